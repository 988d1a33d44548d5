import { schemaOfNames } from '@ternary/schemas';
import { openStore } from '@ternary/store';
import { expect, onTestFinished, test } from 'vitest';
import { savedPages, scrape } from '../src/index.js';
import { all } from './tea-shop.js';

const TITLES = ['Sowing', 'Pruning', 'Grafting', 'Mulching', 'Weeding', 'Staking', 'Digging', 'Picking', 'Potting'];
const MENU = ['about', 'contact', 'rules'];
const pathOf = (n: number) => `/2025/0${n + 1}/${TITLES[n].toLowerCase()}/`;
const dateOf = (n: number) => `${n + 11} May 2025`;
const textOf = (topic: string, n: number) =>
  [1, 2, 3]
    .map(
      (nth) =>
        `<p>On ${topic.toLowerCase()} there is much to say, and this is part ${nth} of it, which took ${n + nth} evenings in the shed to write down by hand.</p>`,
    )
    .join('');
const frame = (title: string, main: string) => `<html lang="en"><title>${title} | Allotment</title>
  <nav><a href="/">Allotment</a>${MENU.map((name) => ` <a href="/${name}/">${name}</a>`).join('')}</nav><main>${main}</main>`;
const teaser = (n: number) =>
  `<article class="post"><h2><a href="${pathOf(n)}">${TITLES[n]}</a></h2><time>${dateOf(n)}</time><p class="excerpt">What ${n + 2} seasons have taught me about ${TITLES[n].toLowerCase()}.</p></article>`;
const line = (n: number) => `<tr><td class="day">${dateOf(n)}<td><a href="${pathOf(n)}">${TITLES[n]}</a>`;
const three = (from: number) => [from, from + 1, from + 2];

const PAGES = [
  ...TITLES.map((title, n) => [
    pathOf(n),
    frame(
      title,
      `<article class="single"><h1>${title}</h1><time>${dateOf(n)}</time><div class="entry">${textOf(title, n)}</div></article>`,
    ),
  ]),
  ...[0, 3, 6].map((n) => [n ? `/page/${n}/` : '/', frame('News', three(n).map(teaser).join(''))]),
  ...[0, 4].map((n) => [
    `/archive/${n}/`,
    frame('Archive', `<table class="archive">${[n, ...three(n + 1), n + 4].map(line).join('')}</table>`),
  ]),
  ...MENU.map((name, n) => [
    `/${name}/`,
    frame(name, `<section class="static"><h3>${name}</h3>${textOf(name, n)}</section>`),
  ]),
];

async function ownStore() {
  const store = await openStore(':memory:');
  onTestFinished(() => store.close());
  return store;
}

async function placementsOf(pages, store = undefined, options = {}) {
  const arrivals = pages.map(([path, content]) => ({
    type: 'page',
    page: { source: `https://plot.example${path}`, url: `https://plot.example${path}`, content },
  }));
  return await scrape(
    store ?? (await ownStore()),
    savedPages('plot', () => arrivals),
    { index: false, ...options },
    (scraped) => all(scraped.placements()),
  );
}

test('two lists that give a post different days keep them apart', async () => {
  const placed = await placementsOf(
    PAGES.map(([path, html]) => [path, path.includes('archive') ? html.replaceAll('May', 'June') : html]),
  );
  const [row] = placed.find(({ result }) => result.source.endsWith('/archive/4/')).result.data.posts;
  expect([row.date, Object.values(row)]).toEqual([null, expect.arrayContaining(['15 June 2025'])]);
});

test('the posts come first, their lists are one table, and the pages of the menu give their titles and bodies', async () => {
  const placed = await placementsOf(PAGES);
  const names = placed.map(({ table }) => table?.name);
  expect([...new Set(names)].map((name) => [name, names.filter((each) => each === name).length])).toEqual([
    ['posts', 9],
    ['post-list', 5],
    ['pages', 3],
  ]);
  expect(placed.map(({ result }) => result.status)).toEqual(PAGES.map(() => 'ok'));
  const rowOn = (path: string) => placed.find(({ result }) => result.source.endsWith(path)).result.data;
  const row = { title: 'Weeding', date: '15 May 2025', url: `https://plot.example${pathOf(4)}` };
  expect([rowOn('/page/3/').posts[1], rowOn('/archive/4/').posts[0]]).toMatchObject([row, { ...row, excerpt: null }]);
  expect(rowOn('/rules/')).toEqual({ title: 'rules', body: expect.stringMatching(/^(rules\n)?On rules.*by hand\.$/s) });
});

test('a table of two lists is repaired after a redesign of either', async () => {
  for (const redesign of [
    (html) =>
      html.replace(
        /<article class="post">(.*?)<\/article>/g,
        (_, inner) =>
          `<div class="Card">${inner.replaceAll('h2', 'h4').replace(/<p class="excerpt">(.*)<\/p>/, '<q>$1</q>')}</div>`,
      ),
    (html) =>
      html
        .replace('<table class="archive">', '<ol class="Log">')
        .replaceAll('<tr><td class="day">', '<li><i>')
        .replaceAll('<td>', '</i> ')
        .replace('</table>', '</ol>'),
  ]) {
    const store = await ownStore();
    const postsIn = (placed) => placed.flatMap(({ result }) => result.data.posts ?? []);
    const before = await placementsOf(PAGES, store);
    const after = await placementsOf(
      PAGES.map(([path, html]) => [path, redesign(html)]),
      store,
      { repair: true },
    );
    expect(postsIn(after)).toEqual(postsIn(before));
  }
});

test('the pages of the menu get their table back when a site that was asked for a schema is learnt afresh', async () => {
  const store = await ownStore();
  const tableOfRules = async (options) =>
    (await placementsOf(PAGES, store, options)).find(({ result }) => result.source.endsWith('/rules/')).table?.name;
  expect(await tableOfRules({ schema: schemaOfNames(['title', 'date']) })).toBeUndefined();
  expect(await tableOfRules({ relearn: true })).toBe('pages');
});

test('a list’s column that nothing names is named as on the pages that it leads to', async () => {
  const writerOf = (n: number) => ['Ada Quill', 'Bram Oakes', 'Cleo Marsh', 'Dev Patel'][n % 4];
  const pages = PAGES.filter(([path]) => !path.startsWith('/archive')).map(([path, content]) => [
    path,
    TITLES.reduce(
      (page, title, n) =>
        page
          .replace(`<h1>${title}</h1>`, `$&<p><b>Author:</b> ${writerOf(n)}</p>`)
          .replace(`>${title}</a></h2>`, `$&<div>${writerOf(n)}</div>`),
      content,
    ),
  ]);
  const front = (await placementsOf(pages)).find(({ result }) => result.source === 'https://plot.example/');
  expect(Object.values(front.result.data)[0].map(({ author }) => author)).toEqual([0, 1, 2].map(writerOf));
});

test('an index of tags is no table', async () => {
  const lists = TITLES.slice(0, 6).map((title) => `/tags/${title.toLowerCase()}/`);
  const entry = (name: string) => (path: string, n: number) =>
    `<li class="term"><a href="${path}">${name} ${TITLES[n]}</a><span class="count">${n + name.length} posts</span></li>`;
  const indexes = ['Tags', 'Seasons'].map((name) => [
    `/${name}/`,
    frame(name, `<h1>${name}</h1><ul class="terms">${lists.map(entry(name)).join('')}</ul>`),
  ]);
  const placements = await placementsOf([...PAGES, ...indexes]);
  expect(placements.find(({ result }) => result.source.endsWith('/Tags/')).table.name).toBe('pages');
});
