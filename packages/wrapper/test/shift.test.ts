import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Data, extract, learn, type Result, ShiftDetector } from '../src/index.js';
import { chanceOfAsMany } from '../src/shift.js';

const NAMES = ['Kettle', 'Teapot', 'Skillet', 'Ladle', 'Whisk', 'Grater', 'Sieve'];
const pageOf = (
  n: number,
) => `<main><h1>${NAMES[n % 7]} ${NAMES[(n * 3 + 1) % 5]}</h1><b class="price">€${10 + n}.50</b>
  ${n % 4 === 3 ? '' : `<i class="colour">${['Red', 'Blue', 'Green'][n % 3]}</i>`}
  <ul>${[0, 1, 2].map((k) => `<li><em>${1 + ((n + k) % 5)}</em><p>Good for ${NAMES[(n + k) % 7]}</p></li>`).join('')}</ul></main>`;
const reviews = [
  { stars: '1', text: 'Good for Kettle' },
  { stars: '2', text: 'Good for Teapot' },
];
const examples = { name: 'Kettle Teapot', price: '€10.50', colour: 'Red', reviews };
const wrapper = learn(Array.from({ length: 20 }, (_, n) => ({ content: pageOf(n), ...(n === 0 && { examples }) })));
const batch = Array.from({ length: 60 }, (_, n) => extract(wrapper, pageOf(20 + n)));

function shiftsIn(results: readonly Result[], change: (data: Data) => Data = () => ({})): string[] {
  const detector = new ShiftDetector(wrapper);
  for (const result of results) detector.add({ ...result, data: { ...result.data, ...change(result.data) } });
  return detector.shifts().map(({ field, code }) => `${field} ${code}`);
}

test("Fisher's test agrees with counting every way to deal the pages", () => {
  const pages = fc.array(fc.boolean(), { minLength: 1, maxLength: 6 });
  const countOf = (hits: boolean[]) => ({ hits: hits.filter(Boolean).length, pages: hits.length });
  fc.assert(
    fc.property(pages, pages, (samples, others) => {
      const all = [...samples, ...others];
      const deals = Array.from({ length: 2 ** all.length }, (_, mask) =>
        all.filter((_, at) => mask & (1 << at)),
      ).filter((deal) => deal.length === samples.length);
      const asMany = deals.filter((deal) => countOf(deal).hits >= countOf(samples).hits);
      expect(chanceOfAsMany(countOf(samples), countOf(others))).toBeCloseTo(asMany.length / deals.length, 9);
    }),
  );
});

test('no part of an unchanged site raises anything', () => {
  fc.assert(fc.property(fc.subarray(batch), (results) => void expect(shiftsIn(results)).toEqual([])));
});

test.each<[string, (data: Data) => Data]>([
  ['colour fill-rate', () => ({ colour: null })],
  ['price unlike-values', ({ name }) => ({ price: name })],
  ['price constant', () => ({ price: '€75.00' })],
  [
    'reviews.stars fill-rate',
    (data) => ({ reviews: (data.reviews as Data[]).map((each) => ({ ...each, stars: null })) }),
  ],
  ['reviews fill-rate', () => ({ reviews: [] })],
])('%s is raised by a batch, and not by one page', (shift, change) => {
  expect(shiftsIn(batch, change)).toEqual([shift]);
  expect(shiftsIn(batch.slice(0, 1), change)).toEqual([]);
});

test('unmatched pages and withheld values are not missing values', () => {
  const warnings = [{ field: 'price', code: 'low-confidence', message: '' }];
  const empty = () => ({ price: null });
  expect(
    shiftsIn(
      batch.map((result) => ({ ...result, warnings })),
      empty,
    ),
  ).toEqual([]);
  expect(
    shiftsIn(
      batch.map((result) => ({ ...result, status: 'unmatched' })),
      empty,
    ),
  ).toEqual([]);
});
