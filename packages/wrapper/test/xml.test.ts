import { describe, expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';

const DECLARATION = '<?xml version="1.0"?>';
const WORDS = ['one', 'two', 'three', 'four', 'five'];

const feed = (item) =>
  `<rss><channel><title>Blog</title>${WORDS.map((word, nth) => `<item>${item(word, nth)}<link>https://blog.test/${nth}</link></item>`).join('')}</channel></rss>`;
const recordsIn = (page) => Object.values(extract(learn([page]), page).data)[0];

describe('XML without examples', () => {
  test.each([
    ['Post one', (word) => `Post ${word}`],
    ['Tip one', (word) => `Tip ${word}`],
    ['Episode 1', (_, nth) => `Episode ${nth + 1}`],
    ['one more thing', (word) => `${word} more thing`],
  ])('the title %s is not cut at the words that all titles share', (title, titleOf) => {
    const [first] = recordsIn(feed((word, nth) => `<title>${titleOf(word, nth)}</title>`));
    expect(first).toEqual({ title, link: 'https://blog.test/0' });
  });

  test('a number keeps its unit', () => {
    const [first] = recordsIn(feed((word, nth) => `<title>${word}</title><weight>${215 + nth} lbs.</weight>`));
    expect(first).toEqual({ title: 'one', weight: '215 lbs.', link: 'https://blog.test/0' });
  });

  test('a few records are a list though the first <title> is in one of them', () => {
    const books = ['Dune', 'Emma', 'Faust'].map(
      (title, nth) => `<book><title>${title}</title><year>${1990 + nth}</year></book>`,
    );
    expect(recordsIn(`${DECLARATION}<catalog>${books.join('')}</catalog>`)).toEqual([
      { title: 'Dune', year: '1990' },
      { title: 'Emma', year: '1991' },
      { title: 'Faust', year: '1992' },
    ]);
  });
});

describe('records with all their values in attributes', () => {
  const rates = [
    { code: 'USD', rate: '1.08' },
    { code: 'GBP', rate: '0.85' },
    { code: 'CHF', rate: '0.96' },
  ];
  const content = `<rates>${rates.map(({ code, rate }) => `<rate currency="${code}" value="${rate}"/>`).join('')}</rates>`;
  const examples = { rates: rates.slice(0, 2) };

  test.each([
    ['that declares itself', { content: DECLARATION + content }],
    ['that only its file name shows', { content, source: 'rates.XML' }],
  ])('are taught in XML %s', (_, page) => {
    expect(extract(learn([{ ...page, examples }]), page).data).toEqual({ rates });
  });

  test('are refused where they nest, as they do when read as HTML', () => {
    expect(() => learn([{ content, examples }])).toThrow(/No field could be learnt/);
  });
});
