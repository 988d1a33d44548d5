import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { expect, test } from 'vitest';
import type { ExportField, Row } from '../src/index.js';
import { encode, records, row, value } from './tables.js';

async function table(fields: ExportField[], rows: Row[]) {
  const { bytes, notes } = await encode('parquet', [{ fields }], rows);
  const file = new Uint8Array(bytes).buffer;
  return { rows: await parquetReadObjects({ file }), groups: parquetMetadata(file).row_groups.length, notes };
}

const ORIGIN = { source: 'a.html', status: 'ok', in_doubt: [] };

test('lists, records and money keep their structure and types', async () => {
  const fields: ExportField[] = [
    value('price', 'money'),
    { name: 'tags', type: 'values' },
    records('reviews', value('stars', 'number'), value('on', 'date'), value('kept', 'boolean')),
  ];
  const price = { amount: 24.5, currency: 'EUR' };
  const { rows } = await table(fields, [
    row({ price, tags: ['=steel', '茶'], reviews: [{ stars: 4, on: '1851-10-18', kept: false }] }),
    row({ price: null, tags: [], reviews: [] }),
  ]);
  const reviews = [{ stars: 4, on: new Date('1851-10-18'), kept: false }];
  expect(rows[0]).toEqual({ price, tags: ['=steel', '茶'], reviews, ...ORIGIN, untyped: [] });
  expect(rows[1]).toMatchObject({ tags: [], reviews: [] });
  expect(rows[1].price ?? null).toBeNull();
});

test('a value of another type is null, and its text is kept', async () => {
  const fields = [value('price', 'money'), records('sales', value('at', 'date'))];
  const sales = [{ at: '2025-04-25T15:05:00+02:00' }, { at: 'soon' }];
  const { rows, notes } = await table(fields, [row({ price: 'Call us', sales })]);
  expect(rows[0].sales).toEqual([{ at: new Date('2025-04-25T13:05Z') }, { at: null }]);
  expect(rows[0].untyped).toEqual([
    { field: 'price', text: 'Call us' },
    { field: 'sales[1].at', text: 'soon' },
  ]);
  expect(notes).toEqual([expect.stringContaining('2 values')]);
});

test("a page's main list makes the rows, over as many row groups as it takes", async () => {
  const items = Array.from({ length: 45_000 }, (_, at) => ({ name: `tea ${at}` }));
  const { rows, groups } = await table(
    [records('items', value('name')), value('title')],
    [row({ items, title: 'Teas' })],
  );
  expect(groups).toBe(3);
  expect(rows.map(({ name }) => name)).toEqual(items.map(({ name }) => name));
  expect(rows.at(-1)).toEqual({ name: 'tea 44999', title: 'Teas', ...ORIGIN });
});

test('a table may be empty, but there is only one', async () => {
  expect((await table([value('title')], [])).rows).toEqual([]);
  await expect(encode('parquet', [{ fields: [] }, { fields: [] }], [])).rejects.toMatchObject({
    code: 'several-tables',
  });
});
