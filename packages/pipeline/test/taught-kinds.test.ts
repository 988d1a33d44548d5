import { openStore } from '@ternary/store';
import { expect, onTestFinished, test } from 'vitest';
import { parseExamples, savedPages, scrape, teacherOf } from '../src/index.js';

const TITLES = 'Sowing Baking Pruning Brewing Mulching Pickling Weeding Roasting Grafting Smoking'.split(' ');
const article = (n: number) => `<article class="post"><h1 class="title">${TITLES[n]}</h1>
  <time class="day">${n + 1} May 2025</time><div class="text"><p>It is done in ${n + 3} steps that anyone can follow.</p></div></article>`;
const frame = (title: string, main: string) => `<title>${title} | Allotment</title><main>${main}</main>`;
const reply = (n: number) =>
  `<li><section><header><b>Reader ${n}</b><i>day ${n}</i></header><blockquote>${`Reply ${n} goes on. `.repeat(30)}</blockquote><dl><dt>Votes<dd>${n}</dl></section>`;

async function tablesOf(pages: readonly string[][]): Promise<Record<string, string[]>> {
  const store = await openStore(':memory:');
  onTestFinished(() => store.close());
  const teacher = teacherOf(await parseExamples('post-0.html: {title: Sowing, day: 1 May 2025}', { path: 'a.yaml' }));
  const arrivals = () => pages.map(([source, content]) => ({ type: 'page' as const, page: { source, content } }));
  const tables: Record<string, string[]> = {};
  await scrape(store, savedPages('blog', arrivals), { teacher, index: false }, async (scraped) => {
    for await (const { table, result } of scraped.placements())
      tables[table?.name ?? ''] = [...(tables[table?.name ?? ''] ?? []), result.source].sort();
  });
  return tables;
}

test('a taught table has the pages of its kind, however they were grouped, and list pages get their own', async () => {
  const thread = (n: number) =>
    `<ol class="replies">${Array.from({ length: 20 }, (_, at) => reply(n + at)).join('')}</ol>`;
  const pages = [
    ...TITLES.map((title, n) => [`post-${n}.html`, frame(title, article(n) + (n > 7 ? thread(n) : ''))]),
    ...[0, 3, 6].map((n) => [`list-${n}.html`, frame('Home', [n, n + 1, n + 2].map(article).join(''))]),
  ];
  const tables = await tablesOf(pages);
  const sources = pages.map(([source]) => source);
  expect(Object.values(tables).sort((a, b) => b.length - a.length)).toEqual([sources.slice(0, 10), sources.slice(10)]);
});

test('a page of another kind stays out, though the first samples did not show it', async () => {
  const posts = Array.from({ length: 60 }, (_, n) => [
    `post-${n}.html`,
    `<body class="dated">${frame(TITLES[n % 10], article(n % 10))}`,
  ]);
  const about = article(1).replace(/<time.*time>/, '');
  const tables = await tablesOf([...posts, ['post-99.html', frame('Baking', about)]]);
  expect(Object.values(tables).find((sources) => sources.includes('post-0.html'))).toHaveLength(60);
});
