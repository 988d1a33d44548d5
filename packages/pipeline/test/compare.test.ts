import { openStore } from '@ternary/store';
import { openFieldsOf } from '@ternary/wrapper';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { readRowFile } from '../src/compare/row-file.js';
import { compare, judgePair, matchTables, pruneHistory, repairTable, rowHistory } from '../src/index.js';
import { identified } from '../src/rows/identity.js';
import { GOODS, openShop } from './rival-shops.js';

async function storeAt(location = ':memory:') {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

const productOf = async (store, name, options = {}) =>
  (await compare(store, options)).products.find((each) => each.name === name);

describeOnBoth('rows', (location) => {
  test('keep their ids, their history and their verdicts when a list is reordered and repriced', async () => {
    const store = await storeAt(await location());
    const [one, other] = [await openShop(store, 'cards'), await openShop(store, 'table', 22)];
    const pairs = () => matchTables(store, one.label, other.label);
    const before = await pairs();
    expect(before.map(({ left, right }) => [left.name, right.name])).toEqual(GOODS.map((name) => [name, name]));
    await judgePair(store, [before[0].left.id, before[0].right.id], false);
    await judgePair(store, [before[1].left.id, before[3].right.id], true);
    await judgePair(store, [before[1].left.id, before[2].right.id], true);

    const [kettle] = one.goods;
    kettle.price = 15;
    one.goods.reverse();
    await one.scrape();
    const ids = (all) => all.map(({ left, right }) => [left.id, right.id]);
    expect(ids(await pairs())).toEqual([[before[1].left.id, before[2].right.id], ...ids(before.slice(3))]);
    expect((await productOf(store, kettle.name)).offers).toHaveLength(1);

    one.goods.pop();
    await one.scrape();
    one.goods.push({ ...kettle, price: 18 });
    await one.scrape();
    const story = async () =>
      (await rowHistory(store, before[0].left.id)).versions.map(
        ({ run, change, data }) => `${run} ${change} ${data.price}`,
      );
    expect(await story()).toEqual(['1 added €20.00', '2 changed €15.00', '3 removed €15.00', '4 added €18.00']);
    await expect(rowHistory(store, 'kettle')).rejects.toMatchObject({ code: 'several-rows' });

    expect(await pruneHistory(store, new Date(0))).toEqual({ runs: 0, versions: 0 });
    expect(await pruneHistory(store, new Date(Date.now() + 1000))).toMatchObject({ runs: 2 });
    expect(await story()).toEqual(['4 added €18.00']);
    one.goods.at(-1).price = 17;
    await one.scrape();
    expect(await story()).toEqual(['4 added €18.00', '5 changed €17.00']);
  });
});

test('the rows of a list keep their ids through a redesign, and take no value from it until its repair is confirmed', async () => {
  const store = await storeAt();
  const shop = await openShop(store, 'cards');
  const { id } = await rowHistory(store, 'teapot');
  const prices = async () => (await rowHistory(store, id)).versions.map(({ data }) => data.price);
  await openShop(store, 'table', 22);
  shop.design = 'table';
  shop.goods[2].price = 33;
  await shop.scrape({ repair: true });
  expect(await prices()).toEqual(['€40.00']);
  expect((await productOf(store, GOODS[2])).offers[0]).toMatchObject({ row: id, text: '€33.00', doubts: ['price'] });
  expect((await productOf(store, GOODS[2])).cheapest).not.toContain(shop.label);

  const [site] = await store.sites();
  const [table] = await site.tables();
  await repairTable(site, table, { confirm: openFieldsOf(table.wrapper).unconfirmed });
  expect(await prices()).toEqual(['€40.00', '€33.00']);
});

test('any order of a list, with any new prices, gives each row the one of its name', () => {
  const row = (name, price) => ({ source: '/', cells: { name: { text: name }, price: { text: `€${price}` } } });
  const day = fc
    .tuple(fc.shuffledSubarray(GOODS), fc.array(fc.nat(3), { minLength: 8 }))
    .map(([names, prices]) => names.map((name, nth) => row(name, prices[nth])));
  fc.assert(
    fc.property(day, day, (known, rows) => {
      const pairs = identified(known, rows, { name: 'name', price: 'price' }, true);
      for (const each of rows)
        expect(pairs.get(each)).toBe(known.find(({ cells }) => cells.name.text === each.cells.name.text));
    }),
  );
});

describe('a comparison', () => {
  test('ranks currencies only by given rates', async () => {
    const store = await storeAt();
    const [euros, pounds] = [await openShop(store, 'table', 20), await openShop(store, 'cards', 19, '£')];
    expect(await productOf(store, GOODS[0])).toMatchObject({ cheapest: [], spread: null, needsRates: true });
    expect(await productOf(store, GOODS[0], { rates: { EUR: 1, GBP: 1.2 } })).toMatchObject({
      cheapest: [euros.label],
      spread: { amount: 2.8, currency: 'EUR' },
    });
    expect((await productOf(store, GOODS[0], { rates: { EUR: 1, GBP: 1 } })).cheapest).toEqual([pounds.label]);
  });

  test('lets no price win that is sold out or old', async () => {
    const store = await storeAt();
    const dear = await openShop(store, 'table', 22);
    await expect(compare(store)).rejects.toThrow('takes two shops');
    const cheap = await openShop(store, 'cards', 20);
    cheap.goods[1].inStock = false;
    await cheap.scrape();
    expect((await productOf(store, GOODS[0])).cheapest).toEqual([cheap.label]);
    expect((await productOf(store, GOODS[1])).cheapest).toEqual([dear.label]);

    cheap.outage = 503;
    await expect(cheap.scrape()).rejects.toThrow('503');
    expect(await productOf(store, GOODS[0])).toMatchObject({
      cheapest: [dear.label],
      offers: [{ doubts: [] }, { doubts: ['old'], text: '€20.00' }],
    });
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000);
    onTestFinished(() => later.mockRestore());
    expect((await productOf(store, GOODS[0])).cheapest).toEqual([]);
  });
});

describe('a file of rows', () => {
  test.each([
    ['id,name\n7,"Mug, red"\n9,Jug\n'],
    ['\ufeffsep=;\r\nID;name\r\n7;Mug, red\r\n9;Jug\r\n'],
    ['{"id":7,"name":"Mug, red"}\n{"id":"9","name":"Jug"}\n'],
    ['{"items":[{"id":7,"name":"Mug, red"},{"id":9,"name":"Jug"}]}'],
    ['{"status":"ok","data":{"id":"7","name":"Mug, red"}}\n{"status":"ok","data":{"id":"9","name":"Jug"}}\n'],
  ])('can be %j', (text) => {
    expect(readRowFile(Buffer.from(text), 'a')).toEqual({
      ids: ['7', '9'],
      rows: [{ name: 'Mug, red' }, { name: 'Jug' }],
    });
  });

  test.each([
    'Goods,,Details\nid,name,price\n12345678901234567890,"NaN // Mug,]",\n',
    '// Mugs\n[{"id": 12345678901234567890, "name": "NaN // Mug,]", "price": NaN,},]',
  ])('can be %j', (text) => {
    const { ids, rows } = readRowFile(Buffer.from(text), 'a');
    expect([ids, rows[0].name, rows[0].price ?? '']).toEqual([['12345678901234567890'], 'NaN // Mug,]', '']);
  });

  test.each([
    ['', 'has no rows'],
    ['id,name\n1,"Mug\n', 'never closed'],
    ['<html>', 'neither CSV nor JSON'],
  ])('cannot be %j', (text, complaint) => {
    expect(() => readRowFile(Buffer.from(text), 'a')).toThrow(complaint);
  });
});
