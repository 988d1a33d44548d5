// A table as rows and columns: a row for each page, or for each record of one list.
import type { ExportField } from '@ternary/export';
import { type Data, rowListOf, type TypedValue, type Value } from '@ternary/wrapper';
import { OperationError } from '../operations/errors.js';

/** In place of a list's name, as in an edit of the fields. */
export const BY_PAGE = 'pages';

export interface SheetColumn<Field extends ExportField = ExportField> {
  /** As a file has it: `maker.name` in a group, and `page.title` where the list has a `title` too. */
  readonly name: string;
  /** As a warning and an edit have it, such as `products.price`. */
  readonly path: string;
  readonly field: Field;
  /** It is a field of the list whose records are the rows. */
  readonly isOfItem: boolean;
  /** The names that lead to it, from that record or from the page. */
  readonly steps: readonly string[];
}

export interface Sheet<Field extends ExportField = ExportField> {
  readonly list: string | undefined;
  readonly columns: readonly SheetColumn<Field>[];
}

function leavesOf<Field extends ExportField>(fields: readonly Field[], outer: string[] = []): [string[], Field][] {
  return fields.flatMap((field): [string[], Field][] =>
    field.type === 'group'
      ? leavesOf(field.fields as readonly Field[], [...outer, field.name])
      : [[[...outer, field.name], field]],
  );
}

function listNamed(fields: readonly ExportField[], name: string | undefined): ExportField | undefined {
  if (name === undefined) return rowListOf(fields);
  const lists = fields.filter(({ type }) => type === 'records');
  const list = lists.find((each) => each.name === name);
  if (list || name === BY_PAGE) return list;
  const choices = [BY_PAGE, ...lists.map((each) => each.name)].join(', ');
  throw new OperationError('invalid-request', `The table has no list ${name}. Choose from ${choices}.`, 'rows');
}

/** `rows` names the list, or is `pages` or a full stop. Default: the table's own choice. */
export function sheetOf<Field extends ExportField>(fields: readonly Field[], rows?: string): Sheet<Field> {
  // A list can be called `pages`, but no field has a full stop for its name.
  const list = rows === '.' ? undefined : listNamed(fields, rows);
  const ofItem = leavesOf(list && 'fields' in list ? (list.fields as readonly Field[]) : []).map(([steps, field]) => ({
    ...{ name: steps.join('.'), path: [list?.name, ...steps].join('.') },
    ...{ field, steps, isOfItem: true },
  }));
  const ofPage = leavesOf(fields.filter((field) => field !== list)).map(([steps, field]) => {
    const path = steps.join('.');
    const name = ofItem.some((column) => column.name === path) ? `page.${path}` : path;
    return { name, path, field, steps, isOfItem: false };
  });
  return { list: list?.name, columns: [...ofItem, ...ofPage] };
}

export function noColumnError({ columns }: Sheet, name: string, option: string): OperationError {
  const choices = columns.map((column) => column.name).join(', ');
  return new OperationError('invalid-request', `There is no column ${name}. Choose from ${choices}.`, option);
}

export function columnNamed(sheet: Sheet, name: string, option: string): SheetColumn {
  const column = sheet.columns.find((each) => each.name === name);
  if (!column) throw noColumnError(sheet, name, option);
  return column;
}

function memberOf(value: TypedValue, name: string): TypedValue {
  return value && typeof value === 'object' && Object.hasOwn(value, name) ? (value as Data)[name] : null;
}

/** A page whose list is empty still has a row, so that it does not go missing. */
export function rowCountOf({ list }: Sheet, data: Data): number {
  const items = list === undefined ? null : memberOf(data, list);
  return Array.isArray(items) ? Math.max(1, items.length) : 1;
}

/** A column's value in the `nth` row of a page. It is typed if the data is. */
export function cellOf({ list }: Sheet, { isOfItem, steps }: SheetColumn, data: Data, nth: number): Value {
  const start = isOfItem ? ((memberOf(data, list as string) as Data[] | null)?.[nth] ?? null) : data;
  return steps.reduce<TypedValue>(memberOf, start) as Value;
}

/** The data of a page that has this one cell, in its first row. */
export function dataWith({ list }: Sheet, { isOfItem, steps }: SheetColumn, cell: Value): Data {
  const data = steps.reduceRight<Value>((inner, name) => ({ [name]: inner }), cell) as Data;
  return isOfItem ? { [list as string]: [data] } : data;
}

export function textsIn(value: TypedValue): string[] {
  if (value === null) return [];
  return typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [String(value)];
}

/** Whether a warning about this field is one about the column. */
export function concerns(field: string | null, { path }: SheetColumn): boolean {
  return field !== null && (`${field}.`.startsWith(`${path}.`) || path.startsWith(`${field}.`));
}
