import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SearchIndex } from '../src/index.js';

async function indexOf(...documents) {
  const index = new SearchIndex();
  await index.update({
    add: documents.map((each, nth) => ({ id: String(nth), ...(typeof each === 'string' ? { text: each } : each) })),
  });
  return index;
}

const idsOf = ({ hits }) => hits.map(({ id }) => id);
const marked = (text, spans) => spans.map(([start, end]) => text.slice(start, end));

describe('words', () => {
  test.each([
    ['Café CRÈME', 'cafe creme'],
    ['cafe\u0301', 'CAFÉ'],
    ['Straße', 'strasse'],
    ['ｆｕｌｌ ﬁle', 'full file'],
    ['ΟΔΌΣ', 'οδος'],
    ['hy\u00adphen', 'hyphen'],
    ["the chef's knife", 'chefs'],
    ['She was running', 'runs'],
    [{ lang: 'de-AT', text: 'Die Häuser' }, 'Haus'],
    [{ lang: 'fr', text: "l'église et les chevaux" }, 'eglises cheval'],
    [{ lang: 'es', text: 'informaciones' }, 'información'],
    [{ lang: 'es', text: 'Información' }, 'informaciones informacion'],
    [{ lang: 'pt', text: 'as organizações' }, '"as organização"'],
    [{ lang: 'French', text: 'chantées' }, 'chanter'],
    [{ lang: 'hun', text: 'könyvről' }, 'konyv'],
    [{ lang: 'ru', text: 'зелёного чая' }, 'зеленый'],
    [{ lang: 'ja', text: '東京都の天気予報です' }, '天気'],
    ['我喜欢喝绿茶', '茶'],
    ['서울에서 만나요', '서울'],
    ['ฉันชอบกินข้าว', 'ข้าว'],
    ['हिन्दी भाषा', 'हिन्दी'],
    ['run pg_dump nightly', 'pg_dump'],
    ['run pg_dump nightly', 'pgdump'],
    ['run pg_dump nightly', 'dump'],
    ['part LL-1188', 'll1188'],
    ['part LL1188', '+LL-1188'],
    [{ title: 'To Be or Not to Be' }, 'to be or not to be'],
  ])('%j is found by %s', async (document, query) => {
    const { hits } = await (await indexOf(document, 'something else')).search(query);
    expect(hits).toMatchObject([{ id: '0', match: 'full' }]);
  });

  test.each([
    ['pg_dump', 'pg_dump is a tool', 'dump pg, dump pg'],
    ['c++', 'c++ is a tool', 'c, c and c#'],
    ['3.14', 'about 3.14', '314 or 3 or 14'],
    ['京都', '京都の寺を見る', '都の京、都の京'],
    ['the who', { title: 'The Who', text: 'A band.' }, { title: 'Who the man is', text: 'who who the' }],
    [
      'create table',
      { title: 'CREATE TABLE', text: 'Some words.' },
      { title: 'CREATE TABLE AS', text: 'Create table.' },
    ],
    ['green tea', 'green tea, black pot', 'tea black, pot green'],
  ])('%s finds the very thing first', async (query, right, wrong) => {
    expect(idsOf(await (await indexOf(wrong, right, 'filler')).search(query))[0]).toBe('1');
  });
});

test.each([
  ['letters', 'я'.repeat(9_000_000)],
  ['accents', `a${'\u0301\u0316'.repeat(100_000)}`],
  ['Thai', 'ฉันชอบกินข้าว'.repeat(10_000)],
])('an endless run of %s does not hide the word after it', async (_, run) => {
  expect((await (await indexOf(`${run} tea`)).search('tea', { snippets: false })).total).toBe(1);
});

describe('synonyms', () => {
  test('count for less than the word, and are marked, as is a partial match', async () => {
    const index = await indexOf('a red automobile', 'a red car', 'a red door');
    expect((await index.search('red cars')).hits).toMatchObject([
      { id: '1', match: 'full' },
      {
        id: '0',
        match: 'synonym',
        synonyms: { cars: 'automobile' },
        highlights: [
          [2, 5],
          [6, 16],
        ],
      },
      { id: '2', match: 'partial', missing: ['cars'] },
    ]);
    expect(idsOf(await index.search('car', { wordnet: false }))).toEqual(['1']);
    expect(idsOf(await index.search('+car'))).toEqual(['1']);
  });

  test('a rare one is no more telling than the word', async () => {
    const { hits } = await (await indexOf('car', 'car', 'car', 'automobile')).search('car');
    expect(hits[3].score).toBeCloseTo((0.3 * hits[0].score) / 1.3);
  });

  test("the user's own may be phrases, either way round", async () => {
    const index = await indexOf('a dutch oven', 'a cocotte', 'an oven, not dutch at all');
    const synonyms = [['cocotte', 'Dutch oven']];
    expect(idsOf(await index.search('cocottes', { synonyms }))).toEqual(['1', '0']);
    expect((await index.search('dutch oven', { synonyms })).hits.find(({ id }) => id === '1').match).toBe('synonym');
  });
});

test('a repeated word counts for more, but is scored once', async () => {
  const index = await indexOf('a car', 'a door');
  const partsOf = async (query) => (await index.search(query, { explain: true })).hits[0].explanation;
  const [{ score }] = await partsOf('car');
  expect(await partsOf('car car car')).toEqual([
    { kind: 'word', text: 'car', score: expect.closeTo(Math.sqrt(3) * score) },
  ]);
});

test('feedback finds a document through the words of the best ones', async () => {
  const index = await indexOf('oolong leaves steep', 'oolong steep twice', 'steep the leaves', 'iron pan');
  expect(idsOf(await index.search('oolong')).sort()).toEqual(['0', '1']);
  expect(idsOf(await index.search('oolong', { feedback: true })).slice(2)).toEqual(['2']);
});

describe('fields and tags', () => {
  const ware = (title, amount, added, colour, site) => ({
    title,
    fields: { price: amount ? { text: `€${amount}`, value: amount } : 'on request', added, colour },
    tags: { site },
  });
  const shop = indexOf(
    ware('Red mug', 12.5, '2024-03-01', ['blue', 'white'], 'tea.example'),
    ware('Jug', 20, '2024-12-31T10:00', 'red', 'tea.example'),
    ware('Pot', 1200, '2025-01-01', 'blue', 'www.pans.example'),
    ware('Urn', null, '2023-06-01', [], 'www.pans.example'),
  );

  test.each([
    ['colour:red', '1'],
    ['Colour:"blue white"', ''],
    ['title:red', '0'],
    ['price:<20', '0'],
    ['price:<=€20', '01'],
    ['price:>1,000', '2'],
    ['price:=20', '1'],
    ['price:12.50', '0'],
    ['-price:1,200', '013'],
    ['price:<12,6', '0'],
    ['price: < 20', '0'],
    ['price>=20', '12'],
    ['added:2024', '01'],
    ['price:13..', '12'],
    ['-price:10..20', '23'],
    ['added:<=2024', '013'],
    ['added:>=2024-12 added:<2025', '1'],
    ['site:pans.example', '23'],
    ['site:https://tea.example/ blue', '0'],
    ['site:tea site:pans', '0123'],
    ['-site:tea', '23'],
    ['example', ''],
    ['flavour:red', '01'],
    ['', '0123'],
    ['"', ''],
  ])('%s', async (query, ids) => {
    expect(
      idsOf(await (await shop).search(query))
        .sort()
        .join(''),
    ).toBe(ids);
  });

  test('sorting puts untyped values last, and pages follow on', async () => {
    const index = await shop;
    expect(idsOf(await index.search('', { sort: '-price' }))).toEqual(['2', '1', '0', '3']);
    expect(await index.search('', { sort: 'added', offset: 1, limit: 2 })).toMatchObject({
      total: 4,
      hits: [{ id: '0' }, { id: '1' }],
    });
    expect(idsOf(await index.search('', { sort: 'title' }))).toEqual(['1', '2', '0', '3']);
    await expect(index.search('', { sort: 'prize' })).rejects.toThrow('Choose from added, colour, price, site');
  });

  test('a range on a field of texts says why it finds nothing', async () => {
    const index = await shop;
    expect((await index.search('colour:<5')).warnings).toEqual([expect.stringContaining('colour has only texts')]);
    expect((await index.search('price:<5')).warnings).toBeUndefined();
  });

  test('facets count all matches, not only those shown', async () => {
    const { facets } = await (await shop).search('blue', { limit: 1, facets: ['colour'] });
    expect(facets).toEqual({
      colour: [
        { value: 'blue', count: 2, filter: 'colour:="blue"' },
        { value: 'white', count: 1, filter: 'colour:="white"' },
      ],
    });
  });
});

describe('link rank', () => {
  test('only nudges a score, but orders the ranking of the paper', async () => {
    const index = await indexOf('green tea', 'tea green', 'some tea among many other words', 'iron');
    const before = (await index.search('tea')).hits.at(-1).score;
    await index.update({ rankOf: (id) => [0.1, 0.3, 3.2, 0.4][Number(id)] });
    const { hits } = await index.search('tea');
    expect(hits.map(({ id }) => id)).toEqual(['1', '0', '2']);
    expect(hits[2].score / before).toSatisfy((boost) => boost > 1 && boost < 1.05);
    expect(
      (await index.search('green tea', { ranking: 'paper' })).hits.map(({ id, score }) => [id, score.toFixed(3)]),
    ).toEqual([
      ['0', '0.875'],
      ['2', '0.800'],
      ['1', '0.075'],
    ]);
  });
});

test.each([
  ['ketle', 'kettle'],
  ['ektle', undefined],
  ['ekttle +Stovetpo -pan', 'kettle +stovetop -pan'],
  ['"stovetop ketle"', '"stovetop kettle"'],
  ['kettles', undefined],
  ['teapto', undefined],
])('for %s it suggests %s', async (query, suggestion) => {
  const index = await indexOf('stovetop kettle', 'kettle', 'teapot');
  await index.update({ remove: ['2'] });
  expect((await index.search(query)).suggestion).toBe(suggestion);
});

test.each([
  ['partion', 'partition'],
  ['vacume', 'vacuum'],
])('%s is more likely %s than a nearer or commoner word', async (query, suggestion) => {
  const index = await indexOf('partition '.repeat(20), 'portion vacuumed', 'vacuum '.repeat(9), 'value '.repeat(12));
  expect((await index.search(query)).suggestion).toBe(suggestion);
});

describe('technical text', () => {
  const manual = indexOf(
    { title: 'pg_dump', text: 'Run pg_dump -Fc mydb, or [--no-owner].' },
    { title: 'Backups', text: 'Use pg_dump. The FC disk has no owner. pg_dump again.' },
    { title: 'DROP GROUP', text: 'Removes a group. A group is made by the owner.' },
    {
      title: 'Queries',
      text: `Rows.\nThe GROUP BY clause\n${'It joins rows. '.repeat(20)}`,
      headings: ['The GROUP BY clause'],
    },
    { title: 'WITH Queries (Common Table Expressions)', text: `A CTE names a query. ${'It is read once. '.repeat(9)}` },
    {
      title: 'Notes',
      text: 'CTE bugs. Raise work_mem, since work_mem helps. std::vector error: foo at https://x.example/a',
    },
    {
      title: 'Memory',
      text: `See work_mem. ${'Some prose. '.repeat(30)}\nwork_mem (integer)\nSets it.\nauto_work_mem (integer)`,
      headings: ['work_mem (integer)'],
    },
    { title: 'psql', text: 'psql -c runs one command.' },
    { title: 'Clients', text: 'psql is in C, and psql links with C.', fields: { host: 'x' } },
  );

  test.each([
    ['pg_dump -Fc', 'pg_dump', '-Fc'],
    ['--no-owner', 'pg_dump', 'no-owner'],
    ['psql -c', 'psql', '-c'],
    ['group by', 'Queries', '…The GROUP BY clause'],
    ['CTE', 'WITH Queries (Common Table Expressions)', 'CTE'],
    ['work_mem', 'Memory', '…work_mem (integer)'],
    ['std::vector', 'Notes', 'std::vector'],
    ['error: foo', 'Notes', 'error: foo'],
    ['error:foo', 'Notes', 'error: foo'],
    ['https://x.example/a', 'Notes', 'https://x.example/a'],
  ])('%s is found as it is typed', async (query, title, shown) => {
    const { hits, warnings, filters } = await (await manual).search(query);
    expect([hits[0].title, warnings, filters]).toEqual([title, undefined, undefined]);
    expect(hits[0].snippet).toContain(shown);
  });

  test('a dash excludes where no page has that option, or before quotes', async () => {
    const index = await manual;
    expect(idsOf(await index.search('pg_dump -disk'))).toEqual(['0']);
    expect(idsOf(await index.search('pg_dump -"Fc"'))).toEqual([]);
    expect((await index.search('disk -Fc')).warnings).toEqual([expect.stringContaining('-Fc leaves out the pages')]);
  });

  test('a stop word is marked only in its phrase', async () => {
    expect((await (await manual).search('group by')).hits.map((hit) => hit.marked)).toEqual([['group by'], ['group']]);
  });
});

test('a word of the same family stands in, by its own spelling', async () => {
  const index = await indexOf('aerodynamicists', 'aerodynamic', 'aerosol');
  expect((await index.search('aerodynamics')).hits).toMatchObject([
    { id: '1', match: 'full' },
    { id: '0', match: 'synonym', synonyms: { aerodynamics: 'aerodynamicists' } },
  ]);
  expect(idsOf(await index.search('aerodynamics', { wordnet: false }))).toEqual(['1']);
});

test('a snippet shows where most of the words are', async () => {
  const filler = 'Nothing to see here. '.repeat(30);
  const index = await indexOf({ title: 'Brewing', text: `Tea. ${filler}Green teas are <b>brewed</b> cool. ${filler}` });
  const [{ snippet, highlights, title, titleHighlights }] = (await index.search('brew green tea')).hits;
  expect(snippet).toMatch(/^… .* Green teas are <b>brewed<\/b> cool\. .* …$/);
  expect([marked(snippet, highlights), marked(title, titleHighlights)]).toEqual([
    ['Green', 'teas', 'brewed'],
    ['Brewing'],
  ]);
  expect(snippet.length).toBeLessThan(210);
});

test('any text is a document, and any text is a query', async () => {
  const operators = fc.string({
    unit: fc.constantFrom(...'"+-*:<>.= a1東\n', 'title', 'note', '__proto__', 'constructor'),
    maxLength: 12,
  });
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), operators);
  await fc.assert(
    fc.asyncProperty(text, text, text, async (name, body, query) => {
      const document = { id: `x${name}`, title: body, text: query, fields: { note: body, [name]: query } };
      const index = await indexOf(document);
      for (const { snippet, highlights } of (await index.search(query, { feedback: true, explain: true })).hits)
        expect(marked(snippet, highlights)).not.toContain('');
      expect(await index.get(document.id)).toEqual(document);
    }),
    { numRuns: 400 },
  );
});

test('a query past the limit, and a wrong option, are refused with a code', async () => {
  const index = await indexOf('tea');
  await expect(index.search('tea '.repeat(3000))).rejects.toMatchObject({ code: 'query-too-long' });
  expect((await index.search('tea '.repeat(3000), { maxQueryLength: 12_000 })).total).toBe(1);
  await expect(index.search('tea', { limit: -1 })).rejects.toMatchObject({ code: 'invalid-option' });
});
