import { schemaOfNames } from '@ternary/schemas';
import { expect, test } from 'vitest';
import { extract, learn, wrapperForGivenPages } from '../src/index.js';
import { parseTogether, tokensOf } from '../src/view/parsed-page.js';

const page = (name: string, state: object, more = '') =>
  `<html><head><title>${name}</title></head><body><main><h1>${name}</h1><p class="price">€9.50</p>${more}</main>
  <script type="application/json" id="state">${JSON.stringify({ build: 'spring', ...state, locale: 'en' })}</script></body></html>`;

const wrapper = learn([
  { content: page('Assam', { lot: 'A-17' }), examples: { name: 'Assam', lot: 'A-17' } },
  { content: page('Bancha', { lot: 'B-22' }), examples: { name: 'Bancha', lot: 'B-22' } },
  { content: page('Ceylon', {}), examples: { name: 'Ceylon', lot: null } },
]);

test.for([
  ['characters', () => 'x'.repeat(8 * 2 ** 20)],
  ['values', () => Array(300_000).fill(0)],
] as const)('a field in embedded data of too many %s is empty with a warning', ([, filler]) => {
  expect(extract(wrapper, page('Earl', {}))).toMatchObject({ status: 'ok', warnings: [] });
  expect(extract(wrapper, page('Earl', { filler: filler(), lot: 'E-31' }))).toMatchObject({
    status: 'drifted',
    data: { name: 'Earl', lot: null },
    warnings: [{ field: 'lot', code: 'lost', message: expect.stringContaining('too large') }],
  });
});

test('of a page with too many texts and blocks, what is not found and the main content are in doubt', () => {
  const { name, fields } = schemaOfNames(['text', 'sku']);
  const schema = { name: 'article', fields: [fields[0], { ...fields[1], isIncidental: true }] };
  const { status, warnings } = extract(
    wrapperForGivenPages(schema),
    page(name, {}, `${'<p>Tea'.repeat(50_001)}<p>SKU: E-31`),
  );
  expect([status, warnings]).toMatchObject([
    'drifted',
    [
      { field: 'text', code: 'uncertain' },
      { field: 'sku', code: 'not-found', message: expect.stringContaining('too large') },
    ],
  ]);
});

test('samples past the budget of tokens are left out, but never the first two or one with examples', () => {
  const pages = ['a', 'b', 'c', 'd', 'e'].map((source) => ({ source, content: page(source, {}) }));
  const taken = (maxTokens: number) =>
    parseTogether(
      [...pages, { ...pages[0], source: 'taught', examples: {} }],
      {},
      { shorten: (all) => all, maxTokens },
    );
  const sourcesAt = (maxTokens: number) => [...taken(maxTokens).values()].map(({ source }) => source).join(' ');
  expect([1, 3 * tokensOf(pages[0]).length].map(sourcesAt)).toEqual(['a b taught', 'a b c taught']);
});
