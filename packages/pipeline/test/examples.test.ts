import { chunksOf, createEncoder } from '@ternary/export';
import { openStore } from '@ternary/store';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify as toYaml } from 'yaml';
import {
  learnWrapper,
  PipelineError,
  parseExamples,
  savedPages,
  scrape,
  teacherOf,
  withExamples,
} from '../src/index.js';

const RUNS = { numRuns: 300 };
const PATHS = ['e.json', 'e.jsonl', 'e.yaml', 'e.csv', 'no-extension'];

const SOUND = [
  '{"mug.html": {"name": "Mug", "price": 9.50, "tags": ["a", "b"], "reviews": [{"stars": 4}], "note": null}}',
  '{"source": "mug.html", "status": "ok", "data": {"name": "Mug"}}\n{"page": "jug.html", "name": "Jug"}\n',
  'mug.html: &mug\n  name: Mug\n  tags: [a, b]\n  reviews:\n    - {stars: 4}\njug.html: *mug\n',
  'page,name,reviews.stars,reviews.text\nmug.html,Mug,4,"Good, solid"\n,,2,Leaks\n',
  'stars,tags,page.name,source,status,in_doubt\n4,"[""a""]",Mug,mug.html,ok,\n2,"{""a"":1}",Mug,mug.html,drifted,\n',
];
const PIECES = [
  ...'{}[]:,;|"\'\\#&*!?-.=>%@`\t\n\r \0\uFEFF\uD800',
  ...['page', 'source', 'status', 'data', '__proto__', 'constructor', 'null', 'mug.html', 'sep=', '*mug', '&mug '],
  ...['!!binary ', '!!set ', '<<: ', '---\n', '\n  ', '\n- ', '/*', '//', '```', '1e999', 'file:///%', 'file:///%00'],
];
const piece = fc.constantFrom(...PIECES);
const damaged = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { minLength: 1, maxLength: 4 }))
  .map(([sound, edits]) =>
    edits.reduce((text, [place, cut, put]) => {
      const at = place % text.length;
      return text.slice(0, at) + put + text.slice(at + cut);
    }, sound),
  );

const refusal = { name: 'PipelineError', code: 'invalid-examples' };
const html = (name: string) => `<h1>${name}</h1><p class="price">${name.length}.50</p><p class="note">Of ${name}</p>`;
const PAGES = ['mug', 'jug', 'teapot'].map((name) => ({ source: `shop/${name}.html`, content: html(name) }));

async function readsOrRefuses(content: string | Uint8Array, path: string): Promise<void> {
  try {
    const file = await parseExamples(content, { path });
    expect(file.entries.length).toBeGreaterThan(0);
    for (const { key, line, examples } of file.entries) {
      expect([typeof key, line >= 1, Object.getPrototypeOf(examples)]).toEqual(['string', true, Object.prototype]);
      // A scrape stores them as JSON.
      expect(JSON.parse(JSON.stringify(examples))).toEqual(examples);
    }
    withExamples(PAGES, file);
  } catch (error) {
    if (!(error instanceof PipelineError)) throw error;
    expect(error).toMatchObject({ ...refusal, message: expect.stringContaining(path) });
  }
}

describe.each(PATHS)('as %s', (path) => {
  test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
    ['any bytes', fc.uint8Array({ maxLength: 200, size: 'max' })],
    ['pieces of syntax', fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''))],
    ['damaged files', damaged],
  ])('%s give examples or a coded error', (_, contents) =>
    fc.assert(
      fc.asyncProperty(contents, (content) => readsOrRefuses(content, path)),
      RUNS,
    ),
  );
});

describe('what is odd or large', () => {
  const MANY = 100_000;
  const numbered = (count: number, each: (nth: number) => string) =>
    Array.from({ length: count }, (_, nth) => each(nth));
  const aliases = numbered(12, (nth) => `  k${nth + 1}: &a${nth + 1} [${Array(4).fill(`*a${nth}`)}]\n`).join('');

  test.each([
    ['a YAML value that holds itself', 'e.yaml', 'mug.html: &a\n  name: *a\n'],
    ['YAML aliases that multiply', 'e.yaml', `mug.html:\n  k0: &a0 x\n${aliases}`],
    ['deep YAML', 'e.yaml', `mug.html:\n  a: ${'['.repeat(MANY / 10)}${']'.repeat(MANY / 10)}\n`],
    ['deep JSON in a cell', 'e.csv', `page,a\nmug.html,"${'{""a"":'.repeat(MANY)}1${'}'.repeat(MANY)}"\n`],
    ['JSON that closes more than it opens', 'e.json', '[}'.repeat(MANY)],
    ['a YAML name given twice', 'e.yaml', 'mug.html:\n  a: b\n  a: c\n'],
  ])('%s is refused', (_, path, content) => expect(parseExamples(content, { path })).rejects.toMatchObject(refusal));

  test.each([
    ['a wide sheet', 'e.csv', `page,${numbered(MANY / 2, (nth) => `c${nth}`)}\nmug.html,x\n`],
    ['a long cell', 'e.csv', `page,a\nmug.html,"[""${'x""'.repeat(MANY)}"\n`],
    ['a long key', 'e.json', `{"${'a/'.repeat(MANY)}mug.html": {"a": "b"}, "jug.html": {}}`],
    [
      'many YAML pages',
      'e.yaml',
      `mug.html: &a\n  a: b\n${numbered(MANY / 20, (nth) => `p${nth}.html: *a\n`).join('')}`,
    ],
    ['a broken escape in a key', 'e.json', '{"file:///%": {"a": "b"}}'],
    ['a line of braces', 'no-extension', `{${'} '.repeat(MANY)}`],
  ])('%s comes to an end', (_, path, content) => readsOrRefuses(content, path));
});

describe('written examples read back equal', () => {
  // As in a wrapper's values, there is no control character, and no space at either end.
  const unit = fc.oneof(
    fc.constantFrom(...'a1 ,;:#"\'-=\n'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }).filter((each) => !/[\p{C}\p{Zl}\p{Zp}]/u.test(each)),
  );
  const text = fc.string({ unit }).map((each) => each.trim());
  const name = fc.stringMatching(/^f[a-z_]{0,5}$/).filter((each) => each !== 'file');
  const objectOf = <T>(value: fc.Arbitrary<T>) =>
    fc.dictionary(name, value, { minKeys: 1, maxKeys: 4, noNullPrototype: true });
  const pagesOf = <T>(examples: fc.Arbitrary<T>) =>
    fc
      .array(examples, { minLength: 1, maxLength: 4 })
      .map((all) => all.map((each, nth) => [`p${nth}.html`, each] as const));
  const nested = objectOf(
    fc.oneof(text, fc.constant(null), fc.array(text), objectOf(text), fc.array(objectOf(text), { maxLength: 3 })),
  );
  const readBack = async (content: string | Uint8Array, path: string) =>
    (await parseExamples(content, { path })).entries.map(({ key, examples }) => [key, examples]);

  test.each<[string, (pages: (readonly [string, object])[]) => string]>([
    ['e.json', (pages) => JSON.stringify(Object.fromEntries(pages), null, 2)],
    [
      'e.jsonl',
      (pages) => pages.map(([source, data]) => `${JSON.stringify({ source, status: 'ok', data })}\n`).join(''),
    ],
    [
      'list.jsonl',
      (pages) =>
        JSON.stringify(
          pages.map(([source, data]) => ({ source, status: 'ok', data })),
          null,
          2,
        ),
    ],
    ['e.yaml', (pages) => toYaml(Object.fromEntries(pages))],
  ])('from %s, with its extension or without', (path, write) =>
    fc.assert(
      fc.asyncProperty(pagesOf(nested), fc.constantFrom('utf8', 'utf16le'), async (pages, encoding) => {
        expect(await readBack(Buffer.from(`\uFEFF${write(pages)}`, encoding), path)).toEqual(pages);
        expect(await readBack(write(pages), 'no-extension')).toEqual(pages);
      }),
      { numRuns: 100 },
    ),
  );

  test("from Ternary's own CSV", () => {
    const cell = text.filter((each) => each !== '' && !each.startsWith("'"));
    const fields = ['a', 'b'].map((each) => ({ name: each, type: 'value' }) as const);
    return fc.assert(
      fc.asyncProperty(pagesOf(fc.record({ a: cell, b: cell }, { noNullPrototype: true })), async (pages) => {
        const encoder = await createEncoder('csv', [{ fields }]);
        const rows = pages.map(([source, data]) =>
          encoder.row({ source, status: 'ok', data, confidence: {}, warnings: [] }),
        );
        const chunks = [...rows, encoder.end()].flatMap((output) => [...chunksOf(output)]);
        expect(await readBack(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))), 'e.csv')).toEqual(pages);
      }),
      RUNS,
    );
  });
});

describe('a file teaches', () => {
  const CSV = 'page,cost\nmug.html,3.50\ncup.html,1.00\n';
  const arrivalsOf = (pages: typeof PAGES) => pages.map((page) => ({ type: 'page', page }) as const);

  test('one wrapper', async () => {
    const warnings: object[] = [];
    const pages = withExamples(PAGES, await parseExamples(CSV), { onWarning: (each) => warnings.push(each) });
    const { wrapper } = await learnWrapper(arrivalsOf(pages));
    expect(wrapper.fields.map(({ name }) => name)).toEqual(['cost']);
    expect(warnings).toEqual([{ code: 'unused-examples', message: expect.stringContaining('line 3: "cup.html"') }]);
  });

  test('a scrape', async () => {
    const store = await openStore(':memory:');
    const options = { teacher: teacherOf(await parseExamples(CSV)), index: false };
    const costs: unknown[] = [];
    await scrape(
      store,
      savedPages('shop', () => arrivalsOf(PAGES)),
      options,
      async ({ placements }) => {
        for await (const { result } of placements()) costs.push(result.data.cost);
      },
    );
    await store.close();
    expect(costs).toEqual(['3.50', '3.50', '6.50']);
  });
});
