import { flatLayout, withoutFormula } from '@ternary/export/internal';
import type { Field, Result } from '@ternary/wrapper';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { runs } from '../../../test/mutations.js';
import { safeJson } from '../src/terminal/safe-text.js';
import { drawRecord, drawTable } from '../src/terminal/table.js';

const text = fc.string({
  unit: fc.constantFrom('a', ' ', '/', '茶', '👩‍🍳', 'e\u0301', '\u001b', '\n', '\u009b'),
  maxLength: 70,
  size: 'max',
});

test('a table never exceeds its width or passes on a control character', () => {
  const cells = fc.array(text, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(cells, cells, fc.integer({ min: 10, max: 160 }), (columns, row, width) => {
      for (const line of [...drawTable({ columns, rows: [row] }, width), ...drawRecord(columns, row, width)]) {
        expect(stringWidth(line)).toBeLessThanOrEqual(width);
        expect(line).not.toMatch(/\p{Cc}/u);
      }
    }),
    runs(30),
  );
});

test('a table aligns wide characters, and names the columns that it leaves out', () => {
  const rows = [
    ['緑茶', '4', 'Steamed, then rolled and dried'],
    ['Assam', '12', 'Malty'],
  ];
  expect(drawTable({ columns: ['name', 'price', 'notes'], rows }, 24)).toEqual([
    'name   price',
    '─────  ─────',
    '緑茶   4',
    'Assam  12',
    '1 more column: notes',
  ]);
});

test('escaped JSON reads back the same', () => {
  fc.assert(fc.property(text, (value) => JSON.parse(safeJson(value)) === value));
});

test('records become rows beside the fields of their page, under distinct names', () => {
  const value = (name: string) => ({ name, type: 'value' });
  const fields = [
    { name: 'teas', type: 'records', fields: [value('name'), value('source')] },
    value('name'),
    value('tags'),
  ];
  const { columns, rowsOf } = flatLayout(fields as unknown as Field[], ['source']);
  const rows = (teas: object[]) => rowsOf({ data: { teas, name: 'Green', tags: ['a', 'b'] } } as unknown as Result);
  expect(columns).toEqual(['name', 'teas.source', 'page.name', 'tags']);
  expect(rows([{ name: 'Sencha', source: null }])).toEqual([['Sencha', '', 'Green', 'a; b']]);
  expect(rows([])).toEqual([['', '', 'Green', 'a; b']]);
});

test('formulas are disarmed, and numbers are not', () => {
  for (const cell of ['=1+1', ' =A1', '+A1', '-1+1', '@SUM(A1)', '\tx']) expect(withoutFormula(cell)).toBe(`'${cell}`);
  for (const cell of ['-4.5', '+1,200', '-15%', 'a=b', '']) expect(withoutFormula(cell)).toBe(cell);
});
