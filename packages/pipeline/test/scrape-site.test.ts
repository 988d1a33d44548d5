import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { openStore } from '@ternary/store';
import { expect, test } from 'vitest';
import { filesOf, Sandbox, serve } from '../../../apps/cli/test/harness.js';
import { scrapeSite } from '../src/index.js';

const box = new Sandbox();
const shop = await serve(filesOf(box.path('shop')));
const kettleIn = (rows) => rows.find(({ source }) => source.endsWith('kettle.html'));

test('an address gives typed rows of the fields that were asked for, and leaves no file', async () => {
  const before = readdirSync('.');
  const site = await scrapeSite(shop, { fields: ['title', 'price', 'isbn'], typed: true, delayMs: 0 });
  expect(site).toMatchObject({ name: 'products', rows: { length: 14 }, isPartial: false });
  expect(kettleIn(site.rows).data).toEqual({
    title: 'Stovetop Kettle',
    price: { amount: 49, currency: 'EUR' },
    isbn: null,
  });
  expect(site.warnings).toMatchObject([{ field: 'isbn' }]);
  expect(site.unmatched.map(({ source }) => source)).toContain(`${shop}/about.html`);
  expect(readdirSync('.')).toEqual(before);
});

test('a page limit shows, and with a database a higher one goes on from there', async () => {
  const options = { db: box.path('shop.db'), delayMs: 0, schema: 'product' };
  const first = await scrapeSite(new URL(shop), { ...options, maxPages: 9 });
  expect(first.isPartial).toBe(true);
  expect(first.warnings).toContainEqual(expect.objectContaining({ code: 'page-limit', option: 'maxPages' }));
  expect(await scrapeSite(shop, options)).toMatchObject({ isPartial: false, rows: { length: 14 } });
  const store = await openStore(options.db);
  expect(await store.sites()).toHaveLength(1);
  await store.close();
});

test('a folder gives all its tables, and the records of a list are rows', async () => {
  const { tables, rows } = await scrapeSite(pathToFileURL(box.path('shop')));
  expect(rows).toBe(tables[0].rows);
  const list = tables.find(({ rows }) => rows.some(({ source }) => source.endsWith('page-2.html')));
  expect(list.rows).toHaveLength(14);
  const row = list.rows.find(({ data }) => Object.values(data).includes('Stovetop Kettle'));
  expect(row.data.price).toBe('€49.00');
  expect(Object.keys(row.confidence)).toEqual(Object.keys(row.data));
});

test('examples teach the main table, whose wrapper reads a new design and says so in each row', async () => {
  const examples = { 'kettle.html': { name: 'Stovetop Kettle', cost: '€49.00' } };
  const { wrapper, rows, inDoubt } = await scrapeSite(box.path('shop/products'), { examples });
  expect(kettleIn(rows)).toMatchObject({ status: 'ok', data: examples['kettle.html'] });
  const later = await scrapeSite(new URL('../../../examples/shop-redesigned/products', import.meta.url), { wrapper });
  expect(kettleIn(later.rows)).toMatchObject({ status: 'drifted', data: { name: 'Stovetop Kettle', cost: '€52.00' } });
  expect([inDoubt, later.inDoubt]).toEqual([0, later.rows.length]);
});

test('the fields that are asked of a list are those of its rows', async () => {
  const lists = ['index', 'page-2', 'page-3'].map((name) => box.path(`shop/${name}.html`));
  const { rows } = await scrapeSite(lists, { fields: ['name', 'price'] });
  expect(rows).toHaveLength(14);
  expect(rows.map(({ data }) => data)).toContainEqual({ name: 'Stovetop Kettle', price: '€49.00' });
});

test('a pattern is one site, whatever matches it', async () => {
  const [pattern, db] = [box.path('saved[1]/*.html'), box.path('saved.db')];
  await expect(scrapeSite(pattern, { db })).rejects.toThrow('No file or folder matches');
  const save = (name: string) => box.write(`saved[1]/${name}.html`, box.read(`shop/products/${name}.html`));
  for (const name of ['mug', 'kettle']) save(name);
  expect((await scrapeSite(pattern, { db })).rows).toHaveLength(2);
  save('teapot');
  expect((await scrapeSite(pattern, { db })).rows).toHaveLength(3);
  const store = await openStore(db);
  expect((await store.sites()).map(({ address }) => address)).toEqual([pattern]);
  await store.close();
});

test('where a script makes the pages, the error says so', async () => {
  const app = await serve((_, response) =>
    response.setHeader('content-type', 'text/html').end('<div id="root"></div><script src="/app.js"></script>'),
  );
  await expect(scrapeSite(app, { delayMs: 0 })).rejects.toMatchObject({ code: 'no-tables', option: 'render' });
});

test('a pager that a script fills leaves the pages behind it missing', async () => {
  const names = ['mug', 'kettle', 'teapot'];
  const items = names.map((name) => `<li><a href="/${name}">${name}</a></li>`).join('');
  const list = `<ul>${items}</ul><input type="hidden" name="totalItems" value="14"><div id="pager"></div>`;
  const url = await serve(({ url: path = '' }, response) => {
    const page = names.includes(path.slice(1)) && box.read(`shop/products${path}.html`).replaceAll('href', 'id');
    response.writeHead(page || path === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(page || list);
  });
  const { isPartial, warnings } = await scrapeSite(url, { schema: 'product', delayMs: 0 });
  expect([isPartial, warnings.at(-1)?.message]).toEqual([true, expect.stringMatching(/counts 14 .* of 3\./)]);
});

test('a signal stops it', async () => {
  const stop = new AbortController();
  const scraping = scrapeSite(shop, { signal: stop.signal, onProgress: () => stop.abort(new Error('Enough')) });
  await expect(scraping).rejects.toThrow('Enough');
});

test.each([
  ['shop.example', {}, /no file or folder shop.example. A web address starts with https/],
  [[], {}, /Give the address of a site/],
  [[shop, 'shop'], {}, /either addresses or saved pages/],
  [shop, { maxPage: 5 }, /no option maxPage. Choose from .*maxPages/],
  [shop, { maxPages: 0 }, /option maxPages cannot be used/],
  [shop, { fields: ['title'], schema: 'product' }, /either fields or a schema/],
  [shop, { schema: 'produce' }, /no schema named "produce"/],
  [shop, { typed: true, locale: 'no language' }, /language tag/],
  [shop, { render: true }, /createBrowserFetcher/],
  [shop, { wrapper: {} }, /no wrapper/],
])('bad input is refused with the way out (%#)', async (start, options, message) => {
  await expect(scrapeSite(start, options)).rejects.toMatchObject({
    code: expect.any(String),
    message: expect.stringMatching(message),
  });
});
