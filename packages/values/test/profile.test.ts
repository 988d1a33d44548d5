import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likenessTo, profileOf } from '../src/index.js';

test('each value of a column is wholly like it', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), (values) => {
      for (const value of values) expect(likenessTo(profileOf(values), value)).toBe(1);
    }),
  );
});

test('a price is more like prices than a weight is, and a weight more than a sentence', () => {
  const prices = profileOf(['$12.50', '$7.00', '$120.00']);
  expect(likenessTo(prices, '€31.00')).toBeGreaterThan(likenessTo(prices, '980 g'));
  expect(likenessTo(prices, '980 g')).toBeGreaterThan(likenessTo(prices, 'Add this to your basket'));
  expect(likenessTo(prices, '')).toBe(0);
});
