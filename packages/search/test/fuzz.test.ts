import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutated, runs, soupOf } from '../../../test/mutations.js';
import { SearchIndex } from '../src/index.js';

const WORDS =
  'kettle steel the red pg_dump LL-1188 Häuser 東京都 茶 ข้าว ﬁle ㎏ shop.example constructor __proto__'.split(' ');
const NAMES = 'title price PRICE date colour site stock none constructor'.split(' ');
const OPERANDS = ['20', '-5', '$19.99', '1,000', '.5', '9'.repeat(400), '2024', '2024-06', '2024-13-45T25:61'];
const PIECES = [...'"“”„«»+-*:<>=., /', '..', ...WORDS, ...NAMES, ...OPERANDS];

const word = fc.constantFrom(...WORDS);
const operand = fc.constantFrom(...OPERANDS);
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
const term = joined(
  fc.constantFrom('', '', '+', '-'),
  fc.constantFrom(...NAMES.flatMap((name) => ['', `${name}:`])),
  fc.oneof(
    joined(word, fc.constantFrom('', '*')),
    fc.array(word, { maxLength: 3 }).map((words) => `"${words.join(' ')}"`),
    joined(fc.constantFrom('', '<', '<=', '>', '>=', '=', '..'), operand),
    joined(operand, fc.constant('..'), operand),
  ),
);
const valid = fc.array(term, { maxLength: 4 }).map((terms) => terms.join(' '));
const options = fc.record(
  {
    plain: fc.boolean(),
    feedback: fc.boolean(),
    explain: fc.boolean(),
    ranking: fc.constant('paper' as const),
    sort: fc.constantFrom('price', '-date', 'site'),
    facets: fc.constant(['colour', 'site']),
    synonyms: fc.constant([['kettle', 'the red', '"', '']]),
  },
  { requiredKeys: [] },
);

test('any text is a query, with distinct hits, real scores, and highlights inside their snippets', async () => {
  const index = new SearchIndex();
  const documents = WORDS.map((title, nth) => ({
    id: String(nth),
    title,
    lang: ['en', 'de', 'ja'][nth % 3],
    text: WORDS.filter((_, other) => (other * nth) % 4 < 2).join(' '),
    fields: {
      price: nth * 5,
      date: { text: 'June', value: `202${nth % 6}-06-30` },
      colour: ['red', title],
      stock: nth > 4,
    },
    tags: { site: nth % 2 ? 'shop.example' : 'other.example' },
  }));
  await index.update({ add: documents.slice(0, 9) });
  await index.update({ add: documents.slice(8), remove: ['3'] });

  let answered = 0;
  const queries = fc.oneof(valid, mutated(valid, PIECES), soupOf(PIECES, 10));
  const property = fc.asyncProperty(queries, options, async (query, given) => {
    const { hits, total } = await index.search(query, { ...given, limit: 20, maxQueryLength: 100_000 });
    answered += Number(total > 0);
    expect(new Set(hits.map(({ id }) => id)).size).toBe(total);
    expect(hits.filter(({ id, score }) => id === '3' || !Number.isFinite(score))).toEqual([]);
    for (const { snippet, highlights } of hits)
      expect(highlights.filter(([start, end]) => !(start >= 0 && start < end && end <= snippet.length))).toEqual([]);
  });
  await fc.assert(property, runs(800));
  expect(answered).toBeGreaterThan(runs(800).numRuns / 10);
});
