import { expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';
import { site } from './pages.js';

const page = (full: string, rate = '', lower = '') =>
  site(`<h1>Mug at ${full.length}</h1><div class="a"><span class="b">${rate}</span><div class="c">${lower && `<b>${lower}</b>`}
    <div class="d"><span class="e">€${full}</span><span class="f">VAT included</span></div></div></div>`);
const taught = (name: string, sign: string) =>
  learn(['344.00', '49.10', '9.90'].map((full) => ({ content: page(full), examples: { [name]: sign + full } })));

test.each([
  ['16% off', '€41.30', '41.30'],
  ['up to 16% off', 'From €41.30', '41.30'],
  ['-15%', '€41.30', '41.30'],
  ['30% off', '€41.30', '49.10'],
  ['16% VAT', '€41.30', '49.10'],
  ['16% off', 'Members: €41.30', '49.10'],
])('with no markup for a sale, "%s" and "%s" beside €49.10 make the price %s', (rate, lower, price) => {
  for (const sign of ['', '€'])
    expect(extract(taught('price', sign), page('49.10', rate, lower)).data).toEqual({ price: sign + price });
});

test('a rate of discount leaves the former price to the field that is named so', () => {
  const { data } = extract(taught('regular_price', '€'), page('49.10', '16% off', '€41.30'));
  expect(data).toEqual({ regular_price: '€49.10' });
});
