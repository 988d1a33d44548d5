import { learn, type Result } from '@ternary/wrapper';
import { parquetReadObjects } from 'hyparquet';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { createEncoder, encodeTables, type RecordSource, SiteTables, typeTable } from '../src/index.js';
import { findJoin } from '../src/join.js';
import { encode, records, row, value } from './tables.js';

const lastSeen = '2025-04-25T14:00:00.000Z';
const KEPT = {
  source: 'b.html',
  status: 'stale',
  lastSeen,
  warnings: [{ field: null, code: 'junk', message: 'It could not be read.' }],
} satisfies Partial<Result>;

test('in a CSV, last_seen comes after table, and a field of that name gives way', async () => {
  const shapes = [
    { table: 'one', fields: [value('last_seen')], hasKept: true },
    { table: 'two', fields: [] },
  ];
  const rows = [row({ last_seen: 'May' }, { ...KEPT, table: 'one' }), row({}, { table: 'two' })];
  expect((await encode('csv', shapes, rows)).bytes.toString()).toBe(
    `page.last_seen,source,status,in_doubt,table,last_seen\nMay,b.html,stale,,one,${lastSeen}\n,a.html,ok,,two,\n`,
  );
});

test('every sheet of a table with kept rows ends in last_seen', async () => {
  const shapes = [{ fields: [value('title'), records('reviews', value('text'))], hasKept: true }];
  const data = { title: 'Mug', reviews: [{ text: 'Good' }] };
  const sheets = await readWorkbook((await encode('xlsx', shapes, [row(data), row(data, KEPT)])).bytes);
  const ends = ['last_seen', null, lastSeen];
  expect(sheets.map((sheet) => sheet.data.map((cells) => cells.at(-1)))).toEqual([ends, ends]);
});

test('a Parquet file with kept rows ends in last_seen', async () => {
  const shapes = [{ fields: [value('count', 'number')], hasKept: true }];
  const { bytes } = await encode('parquet', shapes, [row({ count: 1 }), row({ count: 'many' }, KEPT)]);
  const rows = await parquetReadObjects({ file: new Uint8Array(bytes).buffer });
  expect(Object.keys(rows[0]).slice(-2)).toEqual(['untyped', 'last_seen']);
  expect(rows).toMatchObject([
    { last_seen: null },
    { untyped: [{ field: 'count', text: 'many' }], last_seen: lastSeen },
  ]);
});

test('the columns joined from a kept page are in doubt', async () => {
  const list = row({ items: [{ url: 'b.html' }] });
  const page = { table: 'product', fields: [value('weight')], result: row({ weight: '1 kg' }, KEPT) };
  const join = await findJoin([records('items', value('url'))], [list], () => page);
  if (!join) throw new Error('No link was found.');
  const { bytes } = await encode('csv', [{ fields: join.fields }], [await join.apply(list)]);
  expect(bytes.toString()).toContain('b.html,1 kg,a.html,ok,product.weight\n');
});

test('a joined record says when its own page was last seen', async () => {
  const list = row({ items: [{ url: 'b.html' }, { url: 'c.html' }] });
  const lookup = (source) => ({
    table: 'product',
    fields: [value('weight')],
    hasKept: true,
    result: row({ weight: '1 kg' }, source === 'b.html' ? KEPT : { source }),
  });
  const join = await findJoin([records('items', value('url'))], [list], lookup);
  const { bytes } = await encode('csv', [{ fields: join.fields }], [await join.apply(list)]);
  expect(bytes.toString()).toMatch(
    new RegExp(`^url,product.weight,product.last_seen,.*\nb.html,1 kg,${lastSeen},.*\nc.html,1 kg,,`),
  );
});

test("a site's typed table has the column if the site has kept records", async () => {
  const pages = ['Kettle', 'Mug', 'Teapot'].map((name) => `<h1>${name}</h1><p>Price: <b>$${name.length}.00</b></p>`);
  const wrapper = learn(pages);
  const result: Result = { ...KEPT, data: {}, confidence: {} };
  const site: RecordSource = {
    async *records() {
      yield { result, tableId: 1 };
    },
    findBySource: async () => undefined,
    keptCount: async () => 1,
  };
  const tables = [{ id: 1, name: 'product', wrapper }];
  const stored = new SiteTables(site, tables, { typing: (table, first) => typeTable(table.wrapper, first) });
  let text = '';
  for await (const output of encodeTables(await stored.select(tables), (shapes) => createEncoder('csv', shapes)))
    text += output;
  expect(text).toMatch(new RegExp(`,last_seen\n.*,b.html,stale,,${lastSeen}\n$`));
});
