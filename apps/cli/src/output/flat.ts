// Results as flat rows, for the formats that cannot nest.
import type { Table } from '@ternary/pipeline';
import type { Money } from '@ternary/values';
import type { Data, Field, Result, TypedValue } from '@ternary/wrapper';

const LIST_SEPARATOR = '; ';

/** Money takes two columns: the amount, and its currency. */
export type FlatField = Field & { readonly isMoney?: boolean };

/** `--typed` marks the money in a copy of the fields, so that the wrapper is saved as it was learnt. */
export type FlatTable = Table & { readonly fields?: readonly FlatField[] };

export function fieldsOf(table: FlatTable): readonly FlatField[] {
  return table.fields ?? table.wrapper.fields;
}

export interface FlatLayout {
  columns: string[];
  /** At least one row, so that no page goes missing. */
  rowsOf(result: Result): string[][];
  /** For each column, whether the result has a warning about it. */
  doubtsOf(result: Result): boolean[];
}

/**
 * When the first field is a list of records, each record is a row, followed by the page's other fields.
 * Otherwise the page is the row. No column gets one of the `reserved` names.
 * Records have no flat form, so any others are put in one cell by `recordsCell`.
 */
export function flatLayout(
  fields: readonly FlatField[],
  reserved: readonly string[] = [],
  recordsCell: (records: TypedValue) => string = JSON.stringify,
): FlatLayout {
  const list = fields[0]?.type === 'records' ? fields[0] : undefined;
  const recordFields = list && 'fields' in list ? (list.fields ?? []) : [];
  const pageFields = list ? fields.slice(1) : fields;

  const used = new Set(reserved);
  const claim = (name: string, owner: string) => {
    let column = name;
    while (used.has(column)) column = `${owner}.${column}`;
    used.add(column);
    return column;
  };
  const paths = [
    ...recordFields.flatMap(pathsOf).map((path) => `${list?.name}.${path}`),
    ...pageFields.flatMap(pathsOf),
  ];
  const isWithin = (inner: string, outer: string) => `${inner}.`.startsWith(`${outer}.`);
  return {
    doubtsOf: ({ warnings }) =>
      paths.map((path) =>
        warnings.some(({ field }) => field !== null && (isWithin(path, field) || isWithin(field, path))),
      ),
    columns: [
      ...recordFields.flatMap(namesOf).map((name) => claim(name, list?.name ?? '')),
      ...pageFields.flatMap(namesOf).map((name) => claim(name, 'page')),
    ],
    rowsOf({ data }) {
      const pageCells = pageFields.flatMap((field) => cellsOf(field, data[field.name], recordsCell));
      const records = list ? ((data[list.name] ?? []) as Data[]) : [];
      return (records.length > 0 ? records : [{}]).map((record: Data) => [
        ...recordFields.flatMap((field) => cellsOf(field, record[field.name], recordsCell)),
        ...pageCells,
      ]);
    },
  };
}

export const DOUBT_LEGEND = '? marks a value in doubt, or one that may be missing.';

/** Rows for the eye. The mark goes first, so that it stays when a cell is cut. */
export function markedRows(layout: FlatLayout, result: Result): string[][] {
  const doubts = layout.doubtsOf(result);
  return layout.rowsOf(result).map((cells) => cells.map((cell, at) => (doubts[at] ? `? ${cell}`.trimEnd() : cell)));
}

/** Records for the eye: their values alone, as the names and braces of JSON would fill a narrow cell. */
export function recordsAsText(value: TypedValue): string {
  if (value === null || typeof value !== 'object') return String(value ?? '');
  return Object.values(value)
    .map(recordsAsText)
    .filter(Boolean)
    .join(Array.isArray(value) ? LIST_SEPARATOR : ', ');
}

function namesOf(field: FlatField): string[] {
  const { name, isMoney } = field;
  if (field.type === 'group') return field.fields.flatMap(namesOf).map((inner) => `${name}.${inner}`);
  return isMoney ? [name, `${name}_currency`] : [name];
}

/** The field behind each column, named as in a warning. */
function pathsOf(field: FlatField): string[] {
  if (field.type === 'group') return field.fields.flatMap(pathsOf).map((inner) => `${field.name}.${inner}`);
  return namesOf(field).map(() => field.name);
}

function cellsOf(
  field: FlatField,
  value: TypedValue | undefined,
  recordsCell: (records: TypedValue) => string,
): string[] {
  if (field.type === 'group') {
    return field.fields.flatMap((inner) => cellsOf(inner, (value as Data | undefined)?.[inner.name], recordsCell));
  }
  if (!field.isMoney) return [cellOf(value, recordsCell)];
  const items = (Array.isArray(value) ? value : [value ?? '']) as (Money | string)[];
  return [
    items.map((item) => (typeof item === 'string' ? item : item.amount)).join(LIST_SEPARATOR),
    items.map((item) => (typeof item === 'string' ? '' : item.currency)).join(LIST_SEPARATOR),
  ];
}

function cellOf(value: TypedValue | undefined, recordsCell: (records: TypedValue) => string): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const isTexts = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isTexts ? value.join(LIST_SEPARATOR) : recordsCell(value);
}

/**
 * Puts an apostrophe before text that a spreadsheet would run as a formula.
 * A signed number is left alone: it calls nothing, and should stay a number.
 */
export function withoutFormula(cell: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^[+-]\d[\d.,]*%?$/.test(cell) ? `'${cell}` : cell;
}
