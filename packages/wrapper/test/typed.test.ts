import { expect, test } from 'vitest';
import { type Examples, extract, learn, typeResults } from '../src/index.js';
import { site } from './pages.js';

function typedFrom(taught: string, examples: Examples, ...bodies: string[]) {
  const wrapper = learn([{ content: site(taught), examples }]);
  const results = bodies.map((body) => extract(wrapper, site(body)));
  return typeResults(wrapper, results).results;
}

test.each([
  ['2&nbsp;049,90&nbsp;€', '2 049,90 €', { amount: 2049.9, currency: 'EUR' }],
  ['24 <sup>95</sup>', '24 95', 24.95],
  ['$24<sup>95</sup>', '$24 95', { amount: 24.95, currency: '$' }],
])('the price %s', (markup, price, expected) => {
  const body = `<h1>Mug</h1><span class="price">${markup}</span>`;
  expect(typedFrom(body, { price }, body)[0].data).toEqual({ price: expected });
});

test("the wrapper's samples settle a single page", () => {
  const page = (date: string) => `<h1>Mug</h1><p class="date">${date}</p>`;
  const [{ data }] = typedFrom(page('25/04/2025'), { date: '25/04/2025' }, page('03/04/2025'));
  expect(data).toEqual({ date: '2025-04-03' });
});

test('values in records are typed, and an odd one warns once without drift', () => {
  const page = (...stars: string[]) =>
    `<ul>${stars.map((each, i) => `<li class="review"><b class="stars">${each}</b><p>Text ${i}</p></li>`).join('')}</ul>`;
  const reviews = [
    { stars: '4', text: 'Text 0' },
    { stars: '2', text: 'Text 1' },
  ];
  const [result] = typedFrom(page('4', '2', '3'), { reviews }, page('5', 'unrated', 'unrated', '1'));
  expect(result).toMatchObject({
    status: 'ok',
    data: { reviews: [{ stars: 5, text: 'Text 0' }, { stars: 'unrated' }, { stars: 'unrated' }, { stars: 1 }] },
    warnings: [{ field: 'reviews.stars', code: 'odd-value' }],
  });
});
