import { createHash } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import type { Row, Shape } from '../src/index.js';
import { encode, records, row, value } from './tables.js';

async function workbook(shapes: Shape[], rows: Iterable<Row>) {
  const { bytes, notes } = await encode('xlsx', shapes, rows);
  const sheets = Object.fromEntries(
    (await readWorkbook(bytes, { trim: false })).map(({ sheet, data }) => [sheet, data]),
  );
  return { sheets, notes, xml: strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']) };
}

const ORIGIN = ['source', 'status', 'in_doubt'];
const OK = ['a.html', 'ok', null];

test('typed values are numbers, dates and booleans, unless Excel would change them', async () => {
  const fields = [value('price', 'money'), value('at', 'date'), value('sold', 'boolean'), value('count', 'number')];
  const { sheets } = await workbook(
    [{ fields }],
    [
      row({ price: { amount: 24.5, currency: 'EUR' }, at: '2025-04-25', sold: true, count: -3 }),
      row({ price: 'Call us', at: '2025-04-25T14:00:00+02:00', sold: null, count: 1234567890123456 }),
      row({ at: '1851-10-18' }),
    ],
  );
  expect(sheets.data).toEqual([
    ['price', 'price_currency', 'at', 'sold', 'count', ...ORIGIN],
    [24.5, 'EUR', new Date('2025-04-25'), true, -3, ...OK],
    ['Call us', null, new Date('2025-04-25T12:00Z'), null, '1234567890123456', ...OK],
    [null, null, '1851-10-18', null, null, ...OK],
  ]);
});

test('other lists get sheets, keyed to their page and record', async () => {
  const fields = [records('teas', value('name'), records('sizes', value('grams'))), records('notes', value('source'))];
  const data = {
    teas: [
      { name: 'Sencha', sizes: [] },
      { name: 'Assam', sizes: [{ grams: '50' }, { grams: '100' }] },
    ],
    notes: [{ source: 'Ann' }],
  };
  const warnings = [{ field: 'notes.source', code: 'lost', message: '' }];
  const { sheets } = await workbook([{ name: 'shop', fields }], [row(data, { warnings })]);
  expect(sheets).toEqual({
    shop: [
      ['name', 'sizes', 'notes', 'teas_no', ...ORIGIN],
      ['Sencha', 0, 1, 1, 'a.html', 'ok', 'notes'],
      ['Assam', 2, 1, 2, 'a.html', 'ok', 'notes'],
    ],
    'shop.teas.sizes': [
      ['grams', 'teas_no', 'teas.sizes_no', ...ORIGIN],
      ['50', 2, 1, ...OK],
      ['100', 2, 2, ...OK],
    ],
    'shop.notes': [
      ['notes.source', 'notes_no', ...ORIGIN],
      ['Ann', 1, 'a.html', 'ok', 'notes.source'],
    ],
  });
});

test('text stays text, under a frozen header', async () => {
  const texts = ['=1+1', ' <b> & "茶" ', 'one\r\ntwo', 'bell\u0007 _x0041_'];
  const rows = texts.map((text) => row({ text }));
  const { sheets, xml } = await workbook([{ fields: [value('text')] }], rows);
  expect(sheets.data.slice(1, 4).map(([text]) => text)).toEqual(texts.slice(0, 3));
  expect(xml).toContain('one&#13;\ntwo');
  expect(xml).toContain('bell_x0007_ _x005F_x0041_');
  expect(xml).toContain('state="frozen"');
  expect(xml).not.toContain('<f>');
});

test('sheet names are legal and distinct, and unmatched pages are listed', async () => {
  const names = ["'a/b:[c]'", 'History', 'x'.repeat(40), 'X'.repeat(41)];
  const shapes = names.map((table) => ({ table, fields: [] }));
  const { sheets } = await workbook(shapes, [row({}, { table: null })]);
  const expected = ['_a_b__c__', 'History (2)', 'x'.repeat(31), `${'X'.repeat(27)} (2)`, 'unmatched'];
  expect(Object.keys(sheets)).toEqual(expected);
});

test('a text too long for a cell is whole in another sheet', async () => {
  const text = '🫖'.repeat(40_000);
  const { sheets, notes } = await workbook([{ fields: [value('text')] }], [row({ text })]);
  const parts = sheets['long texts'].slice(1);
  expect(parts.map((part) => part.slice(0, 3))).toEqual([1, 2, 3].map((part) => ['data', 'A2', part]));
  expect(parts.map((part) => part[3]).join('')).toBe(text);
  expect(sheets.data[1][0]).toMatch(/🫖… \[cut/u);
  expect(String(sheets.data[1][0]).length).toBeLessThanOrEqual(32_767);
  expect(notes).toHaveLength(1);
});

test('sheets that wait on disk come back in order', async () => {
  const noise = (seed: string) => createHash('shake256', { outputLength: 2000 }).update(seed).digest('base64');
  const data = Array.from({ length: 600 }, (_, at) => ({ text: noise(`a${at}`), notes: [{ text: noise(`b${at}`) }] }));
  const fields = [value('text'), records('notes', value('text'))];
  const { sheets } = await workbook(
    [{ fields }],
    data.map((each) => row(each)),
  );
  expect(sheets.data.slice(1).map(([text]) => text)).toEqual(data.map(({ text }) => text));
  expect(sheets['data.notes'].slice(1).map(([text]) => text)).toEqual(data.map(({ notes }) => notes[0].text));
});

test('rows past the last of a sheet go on in the next', { timeout: 120_000 }, async () => {
  const page = row({ items: Array.from({ length: 1024 }, () => ({})) }, { source: null });
  const { bytes, notes } = await encode('xlsx', [{ fields: [records('items')] }], Array(1024).fill(page));
  const files = unzipSync(bytes, { filter: ({ name }) => name.endsWith('sheet2.xml') });
  expect(strFromU8(files['xl/worksheets/sheet2.xml'])).toContain('<dimension ref="A1:C2"/>');
  expect(notes).toEqual([expect.stringContaining('"data (2)"')]);
});

test('too many columns are refused', async () => {
  const fields = Array.from({ length: 16_384 }, (_, at) => value(`c${at}`));
  await expect(encode('xlsx', [{ fields }], [])).rejects.toMatchObject({ code: 'too-many-columns' });
});
