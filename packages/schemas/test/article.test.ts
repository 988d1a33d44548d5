import { expect, test } from 'vitest';
import { readRecord, schemaOfNames } from '../src/index.js';

const PROSE =
  '<p>The first leaves are picked by hand in March, when they are still soft, and are dried over a low fire until they smell of malt.</p>';
const page = (head, top, lang = 'en') =>
  `<html lang="${lang}"><title>First flush | Leaf</title>${head}<nav><a href="/">Leaf</a></nav><article>${top}${PROSE.repeat(3)}</article>
  <aside class="related"><h3><a href="/old">Second flush</a></h3><p>By Old Hand, May 2, 2019</p></aside>`;

test('a byline and a dateline are read from the page', () => {
  const { data, confidence } = readRecord(
    'article',
    page('', '<h1>First flush</h1><p class="byline">By Mina Rao | Published March 4th, 2025</p>'),
  );
  expect(data).toMatchObject({ title: 'First flush', author: 'Mina Rao', date: '2025-03-04' });
  expect(Object.keys(confidence)).toEqual(['title', 'author', 'date', 'text', 'markdown']);
  expect(data.text).toContain('picked by hand');
  expect(data.text).not.toContain('Second flush');
});

test('or from what it declares', () => {
  const article = {
    '@type': 'NewsArticle',
    author: [
      { '@type': 'Person', name: 'Mina Rao' },
      { '@type': 'Person', name: 'Jo Li' },
    ],
    datePublished: '2025-03-04T23:30:00-08:00',
    dateModified: '2025-06-01',
  };
  const { data } = readRecord(
    'article',
    page(`<script type="application/ld+json">${JSON.stringify(article)}</script>`, ''),
  );
  expect(data).toMatchObject({ title: 'First flush', author: 'Mina Rao, Jo Li', date: '2025-03-04' });
});

test.each([
  ['de', '4. März 2025'],
  ['en-GB', '04/03/2025'],
  ['ja', '2025年3月4日'],
])('a date in %s', (lang, date) => {
  expect(readRecord('article', page('', `<h1>First flush</h1><p class="date">${date}</p>`, lang)).data.date).toBe(
    '2025-03-04',
  );
});

test.each([
  ['<meta name="twitter:creator" content="MinaRao">', 'By Mina Rao', 'Mina Rao'],
  ['', '<a rel="author" href="/by/mina"><span>Mina</span><span>Rao</span></a>', 'Mina Rao'],
  ['', 'By Mina McRao', 'Mina McRao'],
  ['', 'By <a href="/mina">Mina Rao</a> <a href="/">Leaf News</a>', 'Mina Rao'],
  ['', 'By Mina Rao, for Leaf News', 'Mina Rao'],
  ['', 'By Leaf News', 'Leaf News'],
  ['', 'By Staff of Leaf News', 'Staff of Leaf News'],
])('an author is a name and no more: %s%s', (head, byline, author) => {
  const site = '<meta property="og:site_name" content="Leaf News">';
  const top = `<h1>First flush</h1><p class="byline">${byline}</p>`;
  expect(readRecord('article', page(site + head, top)).data.author).toBe(author);
});

test('what a page does not have is null, with no confidence', () => {
  const { data, confidence } = readRecord('article', `<h1>Tea</h1>${PROSE}`);
  expect([data.author, data.date, confidence.author, confidence.date]).toEqual([null, null, 0, 0]);
});

test('an unknown schema is refused with the known ones', () => {
  expect(() => readRecord('articel', PROSE)).toThrow(
    expect.objectContaining({ code: 'unknown-schema', message: expect.stringContaining('article') }),
  );
});

test.each([1, 4])('an archive of %i posts under the name of its site is no post', (count) => {
  const item = (nth) =>
    `<article itemscope itemtype="https://schema.org/Article"><time>2025-03-0${nth + 1}</time>
    <div><a href="/posts/${nth}">How the leaves of week ${nth + 1} were picked</a></div></article>`;
  const page = `<title>Archive | Leaf notes</title><meta name="author" content="Mina Rao">
    <header><h1><a href="/">Leaf notes</a></h1></header><main>${Array.from({ length: count }, (_, nth) => item(nth)).join('')}</main>
    <aside><h3>Tags</h3><ul><li><a href="/tags/green">green</a><li><a href="/tags/black">black</a></ul></aside>`;
  expect(readRecord(schemaOfNames(['title', 'date', 'tags', 'author']), page).fit).toBeLessThan(0.5);
});

test('the posts that have a tag are no post with that tag', () => {
  const item = (nth) =>
    `<article><time>2025-03-0${nth}</time><div><a href="/posts/${nth}">How the leaves of week ${nth} were picked</a></div></article>`;
  const page = `<title>Tag: green | Leaf notes</title><main><h1>Tag: green</h1>${item(1)}${item(2)}</main>`;
  expect(readRecord(schemaOfNames(['title', 'date', 'tags']), page).fit).toBeLessThan(0.5);
});

test('a page that declares several posts and has no prose is none of them', () => {
  const item = (nth) =>
    `<article itemscope itemtype="https://schema.org/Article"><time>03-0${nth}</time><a href="/posts/${nth}">Week ${nth}</a></article>`;
  const page = `<title>Archive | Leaf notes</title><main><h1>Archive</h1><p class="date">2025-03-01</p>${[1, 2, 3].map(item).join('')}</main>`;
  expect(readRecord(schemaOfNames(['title', 'date']), page).fit).toBeLessThan(0.5);
});
