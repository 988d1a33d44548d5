// Records as the rows and columns of a grid: a row for each page, or for each record of one list.
import type { FieldShape, PageRecord } from '@ternary/server/types';
import { type Value, valueAt } from '../fields.js';

export interface GridColumn {
  readonly path: string;
  readonly label: string;
  /** It is a field of the list whose records are the rows. */
  readonly isOfItem: boolean;
}

export interface Row {
  readonly record: PageRecord;
  readonly item: Value;
  /** Its place among its page's rows. */
  readonly nth: number;
}

export function mainList(fields: readonly FieldShape[]): string | undefined {
  return fields.find(({ rows }) => rows)?.name;
}

function withoutGroups(fields: readonly FieldShape[], prefix = ''): string[] {
  return fields.flatMap(({ name, type, fields = [] }) =>
    type === 'group' ? withoutGroups(fields, `${prefix}${name}.`) : prefix + name,
  );
}

export function columnsOf(fields: readonly FieldShape[], list?: string): GridColumn[] {
  const ofItem = withoutGroups(fields.find(({ name }) => name === list)?.fields ?? []);
  const ofPage = withoutGroups(fields.filter(({ name }) => name !== list));
  return [
    ...ofItem.map((label) => ({ path: `${list}.${label}`, label, isOfItem: true })),
    ...ofPage.map((label) => ({ path: label, label, isOfItem: false })),
  ];
}

export function rowsOf(records: readonly PageRecord[], list?: string): Row[] {
  return records.flatMap((record) => {
    const items = list === undefined ? null : record.data[list];
    return (Array.isArray(items) && items.length > 0 ? items : [null]).map((item, nth) => ({ record, item, nth }));
  });
}

export function cellOf({ record, item }: Row, { label, isOfItem }: GridColumn): Value {
  return valueAt(isOfItem ? item : record.data, label);
}
