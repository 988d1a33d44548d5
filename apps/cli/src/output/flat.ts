// Results as flat rows, for the formats that cannot nest.
import type { Data, Field, Result, Value } from '@ternary/wrapper';

const LIST_SEPARATOR = '; ';

export interface FlatLayout {
  columns: string[];
  /** At least one row, so that no page goes missing. */
  rowsOf(result: Result): string[][];
}

/**
 * When the first field is a list of records, each record is a row, followed by the page's other fields.
 * Otherwise the page is the row. No column gets one of the `reserved` names.
 * Records have no flat form, so any others are put in one cell by `recordsCell`.
 */
export function flatLayout(
  fields: readonly Field[],
  reserved: readonly string[] = [],
  recordsCell: (records: Value) => string = JSON.stringify,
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
  return {
    columns: [
      ...recordFields.map(({ name }) => claim(name, list?.name ?? '')),
      ...pageFields.map(({ name }) => claim(name, 'page')),
    ],
    rowsOf({ data }) {
      const pageCells = pageFields.map(({ name }) => cellOf(data[name], recordsCell));
      const records = list ? ((data[list.name] ?? []) as Data[]) : [];
      return (records.length > 0 ? records : [{}]).map((record: Data) => [
        ...recordFields.map(({ name }) => cellOf(record[name], recordsCell)),
        ...pageCells,
      ]);
    },
  };
}

/** Records for the eye: their values alone, as the names and braces of JSON would fill a narrow cell. */
export function recordsAsText(value: Value): string {
  if (value === null || typeof value === 'string') return value ?? '';
  return Object.values(value)
    .map(recordsAsText)
    .filter(Boolean)
    .join(Array.isArray(value) ? LIST_SEPARATOR : ', ');
}

function cellOf(value: Value | undefined, recordsCell: (records: Value) => string): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isTexts ? value.join(LIST_SEPARATOR) : recordsCell(value);
}

/**
 * Puts an apostrophe before text that a spreadsheet would run as a formula.
 * A signed number is left alone: it calls nothing, and should stay a number.
 */
export function withoutFormula(cell: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^[+-]\d[\d.,]*%?$/.test(cell) ? `'${cell}` : cell;
}
