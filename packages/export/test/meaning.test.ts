import { editFields, extract, learn, type Wrapper } from '@ternary/wrapper';
import { parquetReadObjects } from 'hyparquet';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { type ExportFormat, typeTable } from '../src/index.js';
import { encode } from './tables.js';

const shelf = (name: string, last: string) =>
  `<h1>${name}</h1><ul><li><b>Mug</b> <i>55 g</i> <u>In stock</u></li><li><b>Jug</b> <i>${last}</i> <u>Sold out</u></li></ul>`;
const items = [
  { name: 'Mug', weight: '55 g', stock: 'In stock' },
  { name: 'Jug', weight: '1.2 kg', stock: 'Sold out' },
];
const learnt = learn([{ content: shelf('Cups', '1.2 kg'), examples: { items, shelf: 'Cups' } }]);
const reordered = editFields(learnt, { keep: ['shelf', 'items'] });

async function typed(format: ExportFormat, wrapper: Wrapper, last = '1.2 kg') {
  const result = extract(wrapper, { content: shelf('Cups', '1.2 kg'), source: 'a' });
  const data = { ...result.data, items: [items[0], { ...items[1], weight: last }] };
  const { fields, type } = typeTable(wrapper, [{ result }]);
  return (await encode(format, [{ fields }], [type({ ...result, data })])).bytes;
}

test('a CSV has a measure in two columns, and the same rows in any order of the fields', async () => {
  const csv = String(await typed('csv', reordered, 'varies'));
  expect(csv.trim().split(/\r?\n/)).toEqual([
    'name,weight,weight_unit,stock,shelf,source,status,in_doubt',
    'Mug,55,g,InStock,Cups,a,ok,weight; weight_unit',
    'Jug,varies,,OutOfStock,Cups,a,ok,weight; weight_unit',
  ]);
  expect(String(await typed('csv', learnt, 'varies'))).toBe(csv);
});

test('a workbook and a Parquet file have its amount as a number', async () => {
  const [{ data }] = await readWorkbook(await typed('xlsx', reordered));
  expect(data[2].slice(0, 5)).toEqual(['Jug', 1.2, 'kg', 'OutOfStock', 'Cups']);
  const rows = await parquetReadObjects({ file: new Uint8Array(await typed('parquet', reordered)).buffer });
  expect(rows[1]).toMatchObject({ weight: { amount: 1.2, unit: 'kg' }, stock: 'OutOfStock', shelf: 'Cups' });
});

test("results that were not typed stay text, whatever the types of the wrapper's fields", async () => {
  const rows = [extract(learnt, { content: shelf('Cups', '1.2 kg'), source: 'a' })];
  const csv = await encode('csv', [{ fields: learnt.fields }], rows);
  expect(String(csv.bytes)).toMatch(/^name,weight,stock,shelf,source,status,in_doubt\r?\nMug,55 g,In stock,/);
  const { bytes } = await encode('parquet', [{ fields: learnt.fields }], rows);
  expect(await parquetReadObjects({ file: new Uint8Array(bytes).buffer })).toMatchObject(items);
});

test('where the pages are the rows, a list that comes first is one cell', async () => {
  expect(String(await typed('csv', editFields(learnt, { rows: 'pages' })))).toMatch(/^items,shelf,source/);
});
