import { expect, onTestFinished, test } from 'vitest';
import { pathOf, productPage, TeaShop } from './tea-shop.js';

const SALES = {
  Assam: (price) => `<del>${price}</del> <ins>€2.00</ins>`,
  Bancha: (price) => `<span class="list-price">${price}</span> <b>€2.00</b>`,
  Ceylon: (price) => `<span>Was ${price}</span> <span>Now €2.00</span>`,
};

test('a sale that begins after the wrapper was learnt is a change to the price to pay, and so is its end', async () => {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  const nextChanges = async () => {
    await shop.scrape();
    const changes = await shop.changes({ table: 'products' });
    return changes.map(({ source, fields, before, after }) => [source, fields, before.price, after.price]).sort();
  };
  await shop.scrape();
  const prices = Object.keys(SALES).map((name) => [shop.origin + pathOf(name), `€${shop.prices.get(name)}.50`]);

  shop.product = (name, cost) =>
    productPage(name, cost).replace(/<span class="price">.*?<\/span>/, (price) => SALES[name]?.(price) ?? price);
  expect(await nextChanges()).toEqual(prices.map(([source, price]) => [source, ['price'], price, '€2.00']));
  expect(new Set((await shop.rows()).map(({ status }) => status))).toEqual(new Set(['ok']));
  expect((await shop.table()).version).toBe(1);

  shop.product = productPage;
  expect(await nextChanges()).toEqual(prices.map(([source, price]) => [source, ['price'], '€2.00', price]));
});
