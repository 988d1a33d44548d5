// Rows before and after, and the changes between them.
import type { Data } from '@ternary/wrapper';
import { type Context, fieldsChanged, keyOfValue } from './same-value.js';

export interface Change {
  readonly change: 'added' | 'removed' | 'changed';
  readonly table: string;
  /** The page that has the record, or last had it. */
  readonly source: string;
  readonly before: Data | null;
  readonly after: Data | null;
  /** The fields that differ, in a record that changed. */
  readonly fields: readonly string[];
  /** Whether the change may not be the site's: a page had drifted, or a row may have moved to a page that was not read. */
  readonly inDoubt: boolean;
}

export interface Row extends Context {
  readonly source: string;
  readonly data: Data;
  readonly inDoubt: boolean;
}

export function changeOf(
  table: string,
  before: Row | undefined,
  after: Row | undefined,
  fields: string[] = before && after ? fieldsChanged(before.data, after.data, after) : [],
): Change[] {
  const row = after ?? before;
  if (!row || (before && after && fields.length === 0)) return [];
  const change = !before ? 'added' : !after ? 'removed' : 'changed';
  const inDoubt = Boolean(before?.inDoubt || after?.inDoubt);
  return [
    { change, table, source: row.source, before: before?.data ?? null, after: after?.data ?? null, fields, inDoubt },
  ];
}

/** Takes from both sides the rows that have the same key, in their order, and returns them as pairs. */
function pairOff(before: Set<Row>, after: Set<Row>, keyOf: (row: Row) => string | undefined): [Row, Row][] {
  const waiting = new Map<string | undefined, Row[]>();
  for (const row of [...before].reverse()) if (!waiting.get(keyOf(row))?.push(row)) waiting.set(keyOf(row), [row]);
  waiting.delete(undefined);
  return [...after].flatMap((row) => {
    const earlier = waiting.get(keyOf(row))?.pop();
    return earlier && before.delete(earlier) && after.delete(row) ? [[earlier, row] as [Row, Row]] : [];
  });
}

/** The fields that tell rows apart, best first: a link, and then a text. A number, which may be a rank, only failing that. */
function keysOf(sides: readonly (readonly Row[])[], names: readonly string[]): string[] {
  const valuesOf = (rows: readonly Row[], name: string) =>
    rows.flatMap(({ data }) => (typeof data[name] === 'string' ? [data[name]] : []));
  const isDistinct = (name: string) =>
    sides.every((rows) => new Set(valuesOf(rows, name)).size * 2 > rows.length || rows.length === 0);
  const all = (name: string, test: RegExp) => valuesOf(sides.flat(), name).every((value) => test.test(value));
  const distinct = names.filter(isDistinct);
  const isImage = (name: string) => all(name, /\.(jpe?g|png|gif|webp|avif|svg)\b/i);
  const link = distinct.find((name) => all(name, /^\S*[/?.]\S*\p{L}\S*$/u) && !isImage(name));
  const text =
    distinct.find((name) => name !== link && all(name, /\p{L}{2}/u)) ?? distinct.find((name) => name !== link);
  return [link, text].filter((name) => name !== undefined);
}

/**
 * A row that only moved, as all do to the next page when one is added before them, has not changed. `others` are the
 * rows of the pages that stayed as they were: a kept page may still have a row that has since moved to another.
 */
export async function rowChanges(
  table: string,
  [earlier, later]: readonly (readonly Row[])[],
  others: AsyncIterable<Row & { readonly isKept: boolean }>,
): Promise<Change[]> {
  const [before, after] = [new Set(earlier), new Set(later)];
  const isShared = (name: string) => [earlier, later].every(([row]) => !row || Object.hasOwn(row.data, name));
  const names = Object.keys((later[0] ?? earlier[0])?.data ?? {}).filter(isShared);
  const whole = (row: Row) => JSON.stringify(names.map((name) => keyOfValue(row.data[name], name, row)));
  const keys = keysOf([earlier, later], names).map(
    (name) => (row: Row) => (typeof row.data[name] === 'string' ? keyOfValue(row.data[name], name, row) : undefined),
  );
  const pairs = [whole, ...keys].flatMap((keyOf) => pairOff(before, after, keyOf));
  const [added, removed] = [after, before].map((rows) => new Map([...rows].map((row) => [whole(row), row])));
  let hasKept = false;
  for await (const row of added.size + removed.size > 0 ? others : []) {
    hasKept ||= row.isKept;
    after.delete(added.get(whole(row)) as Row);
    before.delete(removed.get(whole(row)) as Row);
  }
  return [
    ...pairs.flatMap(([one, other]) => changeOf(table, one, other)),
    ...[...after].flatMap((row) => changeOf(table, undefined, row)),
    ...[...before].flatMap((row) => changeOf(table, { ...row, inDoubt: row.inDoubt || hasKept }, undefined)),
  ];
}
