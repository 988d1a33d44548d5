import { type Data, type Examples, learn } from '@ternary/wrapper';
import { expect, test } from 'vitest';
import {
  type Algorithm,
  algorithms,
  EvaluationError,
  htmlReport,
  type LabelledSite,
  scoreSite,
  summarize,
} from '../src/index.js';

const NAMES = ['Mug', 'Jug', 'Teapot', 'Kettle', 'Skillet', 'Bowl', 'Whisk', 'Ladle'];
const shop: LabelledSite = {
  name: 'shop',
  pages: NAMES.map((name, at) => ({
    source: `${name}.html`,
    content: `<main><h1>${name}</h1><p>Price</p><b class="price">${at + 11}.50</b><p>Free delivery</p></main>`,
    labels: { name, price: `${at + 11}.50` },
  })),
};

/** Each page holds, as JSON, what `echo` extracts from it. */
const siteOf = (...pages: [labels: Examples, data: Data][]): LabelledSite => ({
  name: 'site',
  pages: pages.map(([labels, data], at) => ({ source: `${at}.html`, content: JSON.stringify(data), labels })),
});
const echo: Algorithm = () => (page) => JSON.parse(page.content as string);
const SAMPLES: [Examples, Data][] = [
  [{ tags: 'a' }, { noise: 'x', list: [{ text: 'a' }] }],
  [{ tags: 'b' }, { noise: 'y', list: [{ text: 'b' }] }],
];
const TWO = { samples: 2 };

test.each([...Object.keys(algorithms), 'taught'] as (keyof typeof algorithms)[])(
  '%s reads a plain template',
  (name) => {
    expect(scoreSite(shop, name)).toMatchObject({ status: 'scored', f1: 1, problems: [] });
  },
);

test('counts the values of all pages together, and lists the wrong cells', () => {
  const site = siteOf(
    ...SAMPLES,
    [{ tags: ['Steel', 'tin', 'oak'] }, { list: [{ text: 'ＳＴＥＥＬ!' }, { text: 'steel' }, { text: 'tin' }] }],
    [{ tags: null }, { list: [{ text: 'made up' }, { text: 'too' }] }],
    [{}, { list: [{ text: 'not labelled' }] }],
  );
  expect(scoreSite(site, echo, TWO).fields).toEqual([
    {
      field: 'tags',
      column: 'list.text',
      precision: 2 / 4,
      recall: 2 / 3,
      f1: 4 / 7,
      cells: 2,
      wrong: [
        { page: '2.html', right: 2, missing: ['oak'], extra: [] },
        { page: '3.html', right: 0, missing: [], extra: ['made up', 'too'] },
      ],
    },
  ]);
  expect(scoreSite(site, echo, { ...TWO, exact: true }).recall).toBe(1 / 3);
});

test('chooses a column on the samples alone, and shows an algorithm no labels', () => {
  const site = siteOf(...SAMPLES, [{ tags: 'c' }, { noise: 'c' }]);
  const seen: object[] = [];
  const spy: Algorithm = (pages) => (page) => {
    seen.push(...pages, page);
    return echo(pages)(page);
  };
  expect(scoreSite(site, spy, TWO).f1).toBe(0);
  expect(seen.flatMap(Object.keys)).not.toContain('labels');
});

test('finds a field behind thousands of columns', () => {
  const noise = Object.fromEntries(Array.from({ length: 5000 }, (_, at) => [`c${at}`, `noise ${at}`]));
  const site = siteOf(...NAMES.map((name): [Examples, Data] => [{ name }, { ...noise, last: name }]));
  expect(scoreSite(site, echo).fields).toMatchObject([{ column: 'last', f1: 1 }]);
});

test('a failure costs its site or its page, and a skipped site costs nothing', () => {
  const failed = scoreSite(shop, 'paper', { maxSteps: 1 });
  expect(failed).toMatchObject({ status: 'failed', f1: 0, problems: [{ code: 'over-budget' }] });
  const skipped = scoreSite({ ...shop, pages: shop.pages.slice(0, 2) }, 'paper');
  expect(skipped).toMatchObject({ status: 'skipped', problems: [{ code: 'too-few-pages' }] });
  expect(summarize('paper', [failed, skipped, scoreSite(shop, 'paper')]).f1).toBe(0.5);

  const fragile: Algorithm = (pages) => (page) => {
    if (page.source === 'Ladle.html') throw new EvaluationError('over-budget', 'Out of steps.');
    return algorithms.paper(pages)(page);
  };
  expect(scoreSite(shop, fragile)).toMatchObject({ status: 'scored', f1: 0.8, problems: [{ page: 'Ladle.html' }] });
});

test('a wrapper is scored on every page, also for values that it makes up and fields that it lacks', () => {
  const wrapper = learn(shop.pages.slice(0, 2).map((page) => ({ ...page, examples: page.labels })));
  const pages = shop.pages.map((page) => ({ ...page, labels: { ...page.labels, price: null, colour: 'red' } }));
  const { fields, notes, scoredPages } = scoreSite({ ...shop, pages }, wrapper);
  expect(fields.map(({ field, f1 }) => `${field} ${f1}`)).toEqual(['name 1', 'price 0', 'colour 0']);
  expect(notes).toEqual([expect.stringContaining('no field "colour"')]);
  expect(scoredPages).toBe(NAMES.length);
});

test('a field of signs alone is scored only when matching is exact', () => {
  const site = siteOf(...['★', '★★', '★★★'].map((stars): [Examples, Data] => [{ stars }, { stars }]));
  expect(scoreSite(site, echo)).toMatchObject({ status: 'skipped', notes: [expect.stringContaining('exact')] });
  expect(scoreSite(site, echo, { exact: true }).f1).toBe(1);
});

test("the report keeps a page's text as text", () => {
  const text = '</td><img src="x">\u001b[2J\u202e';
  const site = { ...siteOf(...SAMPLES, [{ tags: 'c' }, { list: [{ text }] }]), name: text };
  const summary = summarize(text, [scoreSite(site, echo, TWO)]);
  for (const summaries of [[summary], [summary, summary]]) {
    const report = htmlReport(summaries, { title: text, warnings: [text] });
    expect(report).toContain('<li><bdi>&#60;/td&#62;&#60;img');
    for (const raw of ['<img', '<script', '\u001b', '\u202e', '://']) expect(report).not.toContain(raw);
  }
});

test('a number with another sign or decimal place is wrong', () => {
  const f1Of = (text: string) => scoreSite(siteOf(...SAMPLES, [{ tags: '9.00' }, { list: [{ text }] }]), echo, TWO).f1;
  expect(['€ 9,00', '900', '-9.00'].map(f1Of)).toEqual([1, 0, 0]);
});
