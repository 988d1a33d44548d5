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
 */
export function flatLayout(fields: readonly Field[], reserved: readonly string[] = []): FlatLayout {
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
      const pageCells = pageFields.map(({ name }) => cellOf(data[name]));
      const records = list ? ((data[list.name] ?? []) as Data[]) : [];
      return (records.length > 0 ? records : [{}]).map((record: Data) => [
        ...recordFields.map(({ name }) => cellOf(record[name])),
        ...pageCells,
      ]);
    },
  };
}

/** Texts are joined; records have no flat form, so they stay JSON. */
function cellOf(value: Value | undefined): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isTexts ? value.join(LIST_SEPARATOR) : JSON.stringify(value);
}

/**
 * Puts an apostrophe before text that a spreadsheet would run as a formula.
 * A signed number is left alone: it calls nothing, and should stay a number.
 */
export function withoutFormula(cell: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^[+-]\d[\d.,]*%?$/.test(cell) ? `'${cell}` : cell;
}
