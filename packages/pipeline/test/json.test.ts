import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createHttpFetcher } from '@ternary/crawler';
import { openStore } from '@ternary/store';
import { editFields, learn } from '@ternary/wrapper';
import { expect, onTestFinished, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { applyWrapper, diff, schemaOf, scrape, webPages } from '../src/index.js';
import { all, TEAS } from './tea-shop.js';

const tea = (nth: number, more = {}) => ({ id: 100 + nth, name: TEAS[nth], price: nth + 3, ...more });
const teas = (...numbers: number[]) => numbers.map((nth) => tea(nth));

/** An API whose `pages` a test changes between scrapes. */
async function api(pages: object[][], envelope = {}, location = ':memory:') {
  const server = createServer(({ url = '' }, response) => {
    const page = Number(/^\/teas(?:\?page=(\d))?$/.exec(url)?.map((part) => part ?? 1)[1]);
    const next = page < pages.length ? `/teas?page=${page + 1}` : null;
    if (!page) response.writeHead(404).end();
    else
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ ...envelope, items: pages[page - 1], next }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/teas`;
  const [store, fetcher] = [await openStore(location), createHttpFetcher()];
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await Promise.all([store.close(), fetcher.close()]);
  });
  const source = webPages({ seeds: [url], fetcher, options: { delayMs: 0 } });
  const notices: { message: string }[] = [];
  const run = (options = {}) =>
    scrape(
      store,
      source,
      { index: false, onWarning: (each) => notices.push(each), ...options },
      async ({ placements, partial, reports }) => {
        const results = (await all(placements())).map(({ result }) => result);
        return { results, rows: results.flatMap(({ data }) => data.items), partial, reports };
      },
    );
  const site = await store.site(url);
  return { run, site, notices, changes: async () => all((await diff(site)).changes()) };
}

const namesOf = ({ rows }) => rows.map(({ name }) => name).sort();

describeOnBoth('a record that two pages give', (location) => {
  test('is one row, whichever of them keeps it', async () => {
    const pages = [teas(0, 1, 2), teas(2, 3, 4), teas(5, 1)];
    const { run, changes } = await api(pages, {}, await location());
    expect(namesOf(await run())).toEqual(TEAS.slice(0, 6));
    expect([namesOf(await run()), await changes()]).toEqual([TEAS.slice(0, 6), []]);
    pages[0] = teas(0, 2);
    expect([namesOf(await run()), await changes()]).toEqual([TEAS.slice(0, 6), []]);
    pages[0] = teas(0, 1, 2);
    expect([namesOf(await run()), await changes()]).toEqual([TEAS.slice(0, 6), []]);
  });
});

test('records of one id that differ are all kept', async () => {
  const { run } = await api([teas(0, 1, 2), [tea(2, { price: 9 }), tea(3), tea(1, { price: 1 })]]);
  expect((await run()).rows.map(({ price }) => Number(price))).toEqual([3, 4, 5, 9, 6, 1]);
});

test('a key that is null when it first comes has the shape of its first value', async () => {
  const pages = [teas(0, 1, 2), teas(3, 4), teas(5, 6)];
  const { run, site } = await api(pages);
  await run();
  pages[1][0] = tea(3, { maker: null, stock: null });
  await run();
  pages[2][0] = tea(5, { maker: { city: 'Lund' }, stock: 5 });
  expect((await run()).rows[5]).toMatchObject({ maker: { city: 'Lund' }, stock: '5' });
  const [{ wrapper }] = await site.tables();
  expect(wrapper.fields[0].fields.at(-1)).toMatchObject({ name: 'stock', valueType: 'number' });
});

test.for([
  [
    'several overlap',
    [
      [1, 2, 3],
      [2, 3, 4, 1, 5],
      [5, 5, 6],
    ],
    undefined,
    '123415556',
    '2 records were',
  ],
  [
    'one is on both',
    [
      [1, 2, 3],
      [3, 4, 5],
    ],
    undefined,
    '123345',
    undefined,
  ],
  [
    'the total has no room for one',
    [
      [1, 2, 3],
      [3, 4, 5],
    ],
    5,
    '12345',
    '1 record was',
  ],
  [
    'the total counts them all',
    [
      [1, 2, 3],
      [2, 3, 4],
    ],
    6,
    '123234',
    undefined,
  ],
] as const)('records with no id, where %s', async ([, pages, total, days, merged]) => {
  const { run, notices } = await api(
    pages.map((each) => each.map((day) => ({ place: 'Uji', day }))),
    { total },
  );
  expect((await run()).rows.map(({ day }) => day).join('')).toBe(days);
  expect(notices).toEqual(merged ? [{ code: 'merged-records', message: expect.stringContaining(merged) }] : []);
});

test('a key that a record gains is a change of that record alone', async () => {
  const made = (nth: number, maker = {}, more = {}) => tea(nth, { maker: { name: 'Lind', ...maker }, ...more });
  const pages = [[0, 1, 2, 3].map((nth) => made(nth))];
  const { run, changes } = await api(pages);
  await run();
  pages[0].splice(1, 2, made(1, {}, { recall: 'Unsafe' }), made(2, { city: 'Lund' }));
  await run();
  expect(await changes()).toMatchObject([
    { change: 'changed', fields: ['recall'], before: { recall: null }, after: { recall: 'Unsafe' } },
    { change: 'changed', fields: ['maker'], after: { id: '102' } },
  ]);
});

test('repeats do not count towards the total that an API states', async () => {
  const { run } = await api([teas(0, 1, 2), teas(2, 3, 4)], { total: 6 });
  expect((await run()).partial).toMatchObject([
    { code: 'stated-total', message: expect.stringMatching(/counts 6 records.* has 5/) },
  ]);
});

test('a key that comes later gets its column, and one that was dropped does not return', async () => {
  const pages = [[0, 1, 2].map((nth) => tea(nth, { maker: { name: 'Lind' } })), [tea(3, { maker: null }), tea(4)]];
  const { run, site } = await api(pages);
  await run();
  const [{ name: table, wrapper }] = await site.tables();
  await applyWrapper(site, { table, wrapper: editFields(wrapper, { drop: ['items.price'] }), origin: 'edited' });
  pages[1][1] = tea(4, { maker: { name: 'Holt', city: 'Lund' }, recall: true, sizes: [{ grams: 50 }] });
  const { rows, results } = await run();
  expect(rows[4]).toEqual({
    ...{ id: '104', name: 'Earl', maker: { name: 'Holt', city: 'Lund' } },
    ...{ recall: 'true', sizes: [{ grams: '50' }] },
  });
  expect([rows[0].recall, results.map(({ status }) => status)]).toEqual([null, ['ok', 'ok']]);
  await run();
  const [later] = await site.tables();
  expect([later.version, later.wrapper.fields[0].fields[3]]).toMatchObject([3, { valueType: 'boolean' }]);
});

test('of the keys that come later, a table that was asked for fields takes only those', async () => {
  const pages = [teas(0, 1, 2)];
  const { run } = await api(pages);
  const schema = schemaOf(['name', 'price', 'origin']);
  await run({ schema });
  pages[0][1] = tea(1, { origin: 'Shizuoka', recall: true });
  expect(Object.keys((await run()).rows[1])).toEqual(['name', 'price', 'origin']);
  expect((await run({ schema })).rows[1]).toEqual({ name: 'Bancha', price: '4', origin: 'Shizuoka' });
});

test('a wrapper has the keys of the documents beyond its sample', () => {
  const documents = Array.from({ length: 60 }, (_, nth) =>
    JSON.stringify({ id: nth, name: `Tea ${nth}`, price: nth, ...(nth === 38 && { recall: 'Unsafe' }) }),
  );
  expect(learn(documents.map((content) => ({ content }))).fields.map(({ name }) => name)).toEqual([
    'id',
    'name',
    'price',
    'recall',
  ]);
});
