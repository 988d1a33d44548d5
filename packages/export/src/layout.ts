// Which rows and columns a result makes, in every format that has them.
import { rowListOf, type TypedValue } from '@ternary/wrapper';
import { type ExportField, itemsOf, type Row, valueIn } from './table.js';

export interface Column {
  readonly name: string;
  /** The field behind it, named as in a warning. */
  readonly path: string;
  readonly field: ExportField;
  /** Takes its value from a page's data or from a record. */
  read(values: TypedValue): TypedValue;
}

/** The columns that one field makes. */
export type Spread = (field: ExportField) => Column[];

export interface Layout {
  readonly columns: readonly Column[];
  /** The list whose records are the rows, and how many of the first columns are theirs. */
  readonly list?: { readonly name: string; readonly width: number };
  /** At least one row, so that no page goes missing. */
  rowsOf(result: Row): TypedValue[][];
  /** For each column, whether the result has a warning about it. */
  doubtsOf(result: Row): boolean[];
}

/** Where a row came from, and how far to trust it. */
export const ORIGIN_COLUMNS: readonly string[] = ['source', 'status', 'in_doubt'];

/** The last column of a table with rows that were kept from an earlier run. */
export function keptColumns(hasKept: boolean | undefined): string[] {
  return hasKept ? ['last_seen'] : [];
}

export function namesInDoubt(names: readonly string[], doubts: readonly boolean[]): string[] {
  return names.filter((_, at) => doubts[at]);
}

export function wholeColumn(field: ExportField): Column[] {
  return [{ name: field.name, path: field.name, field, read: (values) => valueIn(values, field.name) }];
}

/** Gives out distinct names: one that is taken gets its owner's before it. */
export function nameClaimer(reserved: readonly string[]): (name: string, owner: string) => string {
  const used = new Set(reserved);
  return (name, owner) => {
    let free = name;
    while (used.has(free)) free = `${owner}.${free}`;
    used.add(free);
    return free;
  };
}

/**
 * Where a list has the rows, each of its records is one, followed by the page's other fields.
 * Otherwise the page is the row. No column gets one of the `reserved` names.
 */
export function layoutOf(fields: readonly ExportField[], reserved: readonly string[], spread: Spread): Layout {
  const list = rowListOf(fields);
  const claim = nameClaimer(reserved);
  const ofRecord = list
    ? list.fields
        .flatMap(spread)
        .map((column) => ({ ...column, name: claim(column.name, list.name), path: `${list.name}.${column.path}` }))
    : [];
  const ofPage = fields
    .filter((field) => field !== list)
    .flatMap(spread)
    .map((column) => ({ ...column, name: claim(column.name, 'page') }));
  const columns = [...ofRecord, ...ofPage];
  return {
    columns,
    list: list && { name: list.name, width: ofRecord.length },
    doubtsOf: (result) => columns.map(({ path }) => isInDoubt(path, result)),
    rowsOf({ data }) {
      const pageCells = ofPage.map((column) => column.read(data));
      const records = list ? itemsOf(valueIn(data, list.name)) : [];
      return (records.length > 0 ? records : [null]).map((record) => [
        ...ofRecord.map((column) => column.read(record)),
        ...pageCells,
      ]);
    },
  };
}

export function isInDoubt(path: string, { warnings }: Row): boolean {
  const isWithin = (inner: string, outer: string) => `${inner}.`.startsWith(`${outer}.`);
  return warnings.some(({ field }) => field !== null && (isWithin(path, field) || isWithin(field, path)));
}
