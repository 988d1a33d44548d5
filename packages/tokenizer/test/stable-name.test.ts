import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stableName, wordsOf } from '../src/index.js';

it.each([
  ['T_price__Qx7c2', 'T_price'],
  ['T_name__a81Zk', 'T_name'],
  ['T_name__p0Lm4', 'T_name'],
  ['Shop_cart__a_9-Z', 'Shop_cart'],
  ['Shop-module__cart___3Xk1a', 'Shop-module__cart'],
  ['price_1x9Kq', 'price'],
  ['_price_1k7xp_83', 'price'],
  ['Cart__Total-sc-8yabqf-0', 'Cart__Total'],
  ['css-1ab2cde-Total', 'Total'],
  ['post-12345', 'post'],
  ['recipe-20417-steps', 'recipe-steps'],
  ['item48213', 'item'],
  ['block-5f3a9c1e', 'block'],
  ['form-0a1b2c3d-1111-4222-8333-abcdefabcdef', 'form'],
])('cuts %s to %s', (name, stable) => expect(stableName(name)).toBe(stable));

it.each('css-1x2y3z sc-bdVaJa jsx-123456 dcr-1qg0p6f _3xk9Z kXqRtZ kfQKBH svelte-1abcxyz 40213 :r1:'.split(' '))(
  'drops %s',
  (name) => expect(stableName(name)).toBeNull(),
);

it.each(
  `col-md-6 h2 card__title card__col-2 product_card__title product_card__isNew productTitle isbn13 ctl00_Main_lblPrice
  text-gray-500 text-2xl w-[1200px] ad300x250 goToTop imgFullscreen storeID js-toggle is-active add2cart цена`.split(
    /\s+/,
  ),
)('keeps %s', (name) => expect(stableName(name)).toBe(name));

it('finds the same words in ASCII as in any other text', () => {
  fc.assert(
    fc.property(fc.string(), (name) => {
      expect([...wordsOf(name), 'é']).toEqual(wordsOf(`${name} é`));
    }),
  );
});
