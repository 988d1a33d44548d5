import { expect, test } from 'vitest';
import { amountIn, amountsIn, sameValue } from '../src/index.js';

test.each([
  ['$1,299.50', '1299,50'],
  ['1.299,50 €', '1 299.50'],
  ['48,210', '48210'],
  ['$24 95', '24.95'],
  ['−5 °C', '-5°c'],
  ['.5', '0.5'],
  ['978-0-14', '978 0 14'],
  ['12.03.2024', '12/03/2024'],
  ['No.5, Blue', 'no 5 blue'],
])('%s is the same value as %s', (one, other) => {
  expect(sameValue(one, other)).toBe(true);
});

test.each([
  ['1.30', '-13.0'],
  ['9.00', '900'],
  ['9,00', '900'],
  ['1.759', '1759'],
  ['-$5', '$5'],
  ['up -3%', 'up 3%'],
  ['★★', '★'],
])('%s is another value than %s', (one, other) => {
  expect(sameValue(one, other)).toBe(false);
});

test('amounts are found among words, with their signs', () => {
  expect(amountsIn('Was £42.00, now 32,50 € or 199 kr for 2').map(({ text }) => text)).toEqual([
    '£42.00',
    '32,50 €',
    '199 kr',
  ]);
  expect(['Sale $18 49', 'Change -$5.10', '2 for $5'].map(amountIn)).toEqual(['$18 49', '-$5.10', undefined]);
});
