import { openStore, type Site, type StoredTable } from '@ternary/store';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { rowsAsTable } from '../src/browsing/as-table.js';
import { rowsAt, selectRows } from '../src/browsing/select.js';
import { cellOf, sheetOf } from '../src/browsing/sheet.js';
import { savedPages, scrape } from '../src/index.js';
import { all } from './tea-shop.js';

/** More rows than a sort holds at once. */
const [PAGES, ROWS_A_PAGE] = [30, 40];
const WORDS = 'Kettle Café Whisk Sieve Grater Ladle Teapot'.split(' ');

const GOODS = Array.from({ length: PAGES * ROWS_A_PAGE }, (_, n) => {
  const [grams, day] = [1 + ((n * 613) % 2900), new Date(Date.UTC(2024, 0, 1 + ((n * 37) % 700)))];
  return {
    name: `${WORDS[n % WORDS.length]} ${n}`,
    price: n % 11 === 5 ? null : 3 + ((n * 271) % 1500),
    weight: grams,
    added: day.getTime(),
    texts: [
      grams < 1000 ? `${grams} g` : `${grams / 1000} kg`,
      day.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }),
    ],
  };
});
const priceText = (price) => `€${price.toLocaleString('en')}.00`;
const card = ({ name, price, texts }) =>
  `<li><h2>${name}</h2>${price ? `<b class="price">${priceText(price)}</b>` : ''}<i class="weight">${texts[0]}</i><u class="added">${texts[1]}</u></li>`;
const pages = Array.from({ length: PAGES }, (_, nth) => ({
  source: `shelf-${String(nth).padStart(2, '0')}.html`,
  content: `<html lang="en"><h1>Shelf ${nth}</h1><ul>${GOODS.slice(nth * ROWS_A_PAGE, (nth + 1) * ROWS_A_PAGE)
    .map(card)
    .join('')}</ul>`,
}));
const examples = {
  goods: GOODS.slice(0, 2).map(({ name, price, texts: [weight, added] }) => ({
    name,
    price: priceText(price),
    weight,
    added,
  })),
  name: 'Shelf 0',
};

describeOnBoth("a table's rows", (location) => {
  let [site, table, close] = [] as unknown as [Site, StoredTable, () => Promise<void>];
  beforeAll(async () => {
    const store = await openStore(await location());
    const teacher = {
      identity: examples,
      async *label() {
        yield { ...pages[0], examples };
      },
    };
    const source = savedPages('shelves', () => pages.map((page) => ({ type: 'page', page })));
    await scrape(store, source, { teacher, index: false }, () => {});
    site = await store.site('shelves');
    [table] = await site.tables();
    close = () => store.close();
  });
  afterAll(() => close());

  async function namesOf({ rows = 'goods', ...query }) {
    const sheet = sheetOf(table.wrapper.fields, rows);
    const { places, total } = await selectRows(site, table, sheet, query);
    const name = sheet.columns.find((column) => column.name === 'name');
    return {
      total,
      names: (await all(rowsAt(site, places))).map(([{ result }, nth]) => cellOf(sheet, name, result.data, nth)),
    };
  }

  test('are any stretch of what filtering and sorting them all by their quantities gives', async () => {
    const filters = {
      'price<1,000.00': ({ price }) => price !== null && price < 1000,
      'price >= €40': ({ price }) => price >= 40,
      'price=': ({ price }) => price === null,
      'price!=274': ({ price }) => price !== 274,
      'weight>0.5 kg': ({ weight }) => weight > 500,
      'added<=2025-03': ({ added }) => added < Date.UTC(2025, 3),
      'added>3 February 2024': ({ added }) => added > Date.UTC(2024, 1, 3),
      'name!~CAFE': ({ name }) => !name.includes('Café'),
    };
    const query = fc.record({
      where: fc.subarray(Object.keys(filters), { maxLength: 2 }),
      sort: fc.constantFrom(undefined, 'price', 'weight', 'added'),
      descending: fc.boolean(),
      offset: fc.oneof(fc.nat(20), fc.nat(1300)),
      limit: fc.nat(30),
    });
    const agrees = fc.asyncProperty(query, async (each) => {
      const { where, sort, descending, offset, limit } = each;
      const wanted = GOODS.filter((good) => where.every((filter) => filters[filter](good)));
      const [filled, empty] = [true, false].map((has) => wanted.filter((good) => (good[sort] !== null) === has));
      if (sort) filled.sort((a, b) => (a[sort] - b[sort]) * (descending ? -1 : 1));
      const names = [...filled, ...empty].slice(offset, offset + limit).map(({ name }) => name);
      expect(await namesOf(each)).toEqual({ total: wanted.length, names });
    });
    const pruned = { where: [], sort: 'weight', descending: true, offset: 3, limit: 9 };
    await fc.assert(agrees, { numRuns: 15, examples: [[pruned]] });
  });

  test('are found by words, and can be the pages', async () => {
    expect(await namesOf({ q: 'shelf-00 teapot 13' })).toMatchObject({ names: expect.arrayContaining(['Teapot 13']) });
    expect(await namesOf({ where: ['page.name=shelf 3'], limit: 1 })).toEqual({ total: 40, names: ['Café 120'] });
    expect(await namesOf({ rows: 'pages', offset: 28, limit: 5 })).toEqual({
      total: 30,
      names: ['Shelf 28', 'Shelf 29'],
    });
    expect((await namesOf({ rows: 'pages', sort: 'name', offset: 9, limit: 2 })).names).toEqual([
      'Shelf 9',
      'Shelf 10',
    ]);
  });

  test.each([
    [{ where: ['prise<5'] }, 'There is no column prise. Choose from name, price, weight, added, page.name.'],
    [{ where: ['price'] }, '"price" is no filter.'],
    [{ where: ['price<cheap'] }, 'price cannot be compared with "cheap". Give a value such as €3.00.'],
    [{ where: ['weight<5'] }, /weight is in g and kg. Give a unit/],
    [{ sort: 'cost' }, 'There is no column cost.'],
    [{ rows: 'reviews' }, 'The table has no list reviews. Choose from pages, goods.'],
  ])('are refused with a way out for %j', (query, message) => expect(namesOf(query)).rejects.toThrow(message));

  test('are exported flat, with the chosen columns in their order', async () => {
    const choice = { rows: 'goods', where: ['price<=4'], sort: 'price', columns: ['page.name', 'price'] };
    const { fields, rows } = await rowsAsTable(site, table, choice);
    const cheapest = GOODS.filter(({ price }) => price !== null && price <= 4).sort((a, b) => a.price - b.price);
    expect(fields.map(({ name }) => name)).toEqual(choice.columns);
    expect((await all(rows())).map(({ data }) => data)).toEqual(
      cheapest.map((good) => ({
        'page.name': `Shelf ${Math.floor(GOODS.indexOf(good) / ROWS_A_PAGE)}`,
        price: priceText(good.price),
      })),
    );
  });
});
