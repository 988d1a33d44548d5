// Results as flat rows, for the formats that cannot nest.
import type { TypedValue } from '@ternary/wrapper';
import { type Column, layoutOf, wholeColumn } from './layout.js';
import { type ExportField, type Row, unitKeyOf, valueIn } from './table.js';

export const LIST_SEPARATOR = '; ';

export interface FlatLayout {
  columns: string[];
  /** At least one row, so that no page goes missing. */
  rowsOf(result: Row): string[][];
  /** For each column, whether the result has a warning about it. */
  doubtsOf(result: Row): boolean[];
}

/** A group's fields get a column each, and money and measures get two: the amount, and its currency or unit. */
export function flatColumns(field: ExportField): Column[] {
  const [whole] = wholeColumn(field);
  if (field.type === 'group') {
    return field.fields.flatMap(flatColumns).map((inner) => ({
      field: inner.field,
      name: `${field.name}.${inner.name}`,
      path: `${field.name}.${inner.path}`,
      read: (values) => inner.read(whole.read(values)),
    }));
  }
  const unit = unitKeyOf(field);
  if (!unit) return [whole];
  const part = (name: string, pick: (price: TypedValue) => TypedValue): Column => ({
    ...whole,
    name,
    read(values) {
      const value = whole.read(values);
      return Array.isArray(value) ? value.map(pick) : pick(value);
    },
  });
  return [
    part(field.name, (price) => valueIn(price, 'amount') ?? price),
    part(`${field.name}_${unit}`, (price) => valueIn(price, unit)),
  ];
}

/** Records have no flat form, so `recordsCell` puts them in one cell. */
export function textOf(value: TypedValue, recordsCell: (records: TypedValue) => string = JSON.stringify): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const isTexts = Array.isArray(value) && value.every((item) => typeof item !== 'object' || item === null);
  return isTexts ? value.join(LIST_SEPARATOR) : recordsCell(value);
}

/** Rows of text: one for each record of the list that has the rows, or else one for the page. */
export function flatLayout(
  fields: readonly ExportField[],
  reserved: readonly string[] = [],
  recordsCell?: (records: TypedValue) => string,
): FlatLayout {
  const { columns, rowsOf, doubtsOf } = layoutOf(fields, reserved, flatColumns);
  return {
    columns: columns.map(({ name }) => name),
    rowsOf: (result) => rowsOf(result).map((cells) => cells.map((cell) => textOf(cell, recordsCell))),
    doubtsOf,
  };
}
