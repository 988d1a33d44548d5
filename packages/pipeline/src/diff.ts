// The records that were added, removed and changed between two scrapes of a site.
import type { NamedRecord, Site } from '@ternary/store';
import type { Data, Field, Value } from '@ternary/wrapper';
import { PipelineError } from './errors.js';

export interface Change {
  readonly change: 'added' | 'removed' | 'changed';
  readonly table: string;
  /** The page that has the record, or last had it. */
  readonly source: string;
  readonly before: Data | null;
  readonly after: Data | null;
  /** The fields that differ, in a record that changed. */
  readonly fields: readonly string[];
  /** Whether either page had drifted or was unmatched, so that the change may be the wrapper's and not the site's. */
  readonly inDoubt: boolean;
}

export interface Diff {
  readonly from: number;
  readonly to: number;
  /** Those of pages as they come, and then those of the rows of lists. */
  changes(): AsyncGenerator<Change>;
}

export interface DiffOptions {
  readonly from?: number;
  readonly to?: number;
  /** Only the changes of the table of this name. */
  readonly table?: string;
}

interface Row {
  readonly source: string;
  readonly data: Data;
  readonly inDoubt: boolean;
}

const same = (one: Value | undefined, other: Value | undefined) =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

function changeOf(table: string, before: Row | undefined, after: Row | undefined): Change[] {
  const row = after ?? before;
  const names = before && after ? [...new Set([...Object.keys(after.data), ...Object.keys(before.data)])] : [];
  const fields = names.filter((name) => !same(before?.data[name], after?.data[name]));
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
function keysOf(sides: readonly (readonly Row[])[]): string[] {
  const names = [...new Set(sides.flatMap((rows) => Object.keys(rows[0]?.data ?? {})))];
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

/** A row that only moved, as all do to the next page when one is added before them, has not changed. */
function rowChanges(table: string, earlier: readonly Row[], later: readonly Row[]): Change[] {
  const [before, after] = [new Set(earlier), new Set(later)];
  pairOff(before, after, ({ data }) => JSON.stringify(data));
  const pairs = keysOf([earlier, later]).flatMap((name) =>
    pairOff(before, after, ({ data }) => (typeof data[name] === 'string' ? data[name] : undefined)),
  );
  return [
    ...pairs.flatMap(([one, other]) => changeOf(table, one, other)),
    ...[...after].flatMap((row) => changeOf(table, undefined, row)),
    ...[...before].flatMap((row) => changeOf(table, row, undefined)),
  ];
}

/** A table whose first field is a list of records has those for its rows. */
const listOf = (fields: readonly Field[]) => (fields[0]?.type === 'records' ? fields[0].name : undefined);

async function* changesOf(site: Site, from: number, to: number, only: string | undefined): AsyncGenerator<Change> {
  const listsAt = async (run: number) =>
    new Map((await site.tables(run)).map(({ name, wrapper }) => [name, listOf(wrapper.fields)]));
  const lists = [await listsAt(from), await listsAt(to)];
  // Only the rows of list pages that changed are held.
  const rows = new Map<string, [Row[], Row[]]>();
  for await (const { before, after } of site.changes(from, to)) {
    const inDoubt = [before, after].some((record) => record && record.result.status !== 'ok');
    const split = (record: NamedRecord | null, side: 0 | 1) => {
      if (!record?.table || record.table !== (only ?? record.table)) return undefined;
      const { table, result } = record;
      const row = { source: result.source ?? '', data: result.data, inDoubt };
      const list = lists[side].get(table);
      if (list === undefined) return { table, row };
      const held = rows.get(table) ?? [[], []];
      rows.set(table, held);
      for (const data of (result.data[list] ?? []) as Data[]) held[side].push({ ...row, data });
      return undefined;
    };
    const [old, now] = [split(before, 0), split(after, 1)];
    if (old && old.table !== now?.table) yield* changeOf(old.table, old.row, undefined);
    if (now) yield* changeOf(now.table, old?.table === now.table ? old.row : undefined, now.row);
  }
  for (const [table, [earlier, later]] of rows) yield* rowChanges(table, earlier, later);
}

/** Compares two finished runs: by default, the last with the one before it. */
export async function diff(site: Site, runs: DiffOptions = {}): Promise<Diff> {
  const finished = (await site.runs()).filter(({ stage }) => stage === 'finished').map(({ number }) => number);
  const to = runs.to ?? finished.at(0);
  const from = runs.from ?? finished.find((number) => number < (to ?? 0));
  const unknown = [runs.from, runs.to].find((number) => number !== undefined && !finished.includes(number));
  if (unknown !== undefined) {
    const known = finished.length > 0 ? `Its latest are ${finished.slice(0, 5).join(', ')}.` : 'Scrape it first.';
    throw new PipelineError('no-runs', `${site.address} has no finished run ${unknown}. ${known}`);
  }
  if (from === undefined || to === undefined)
    throw new PipelineError('no-runs', `${site.address} has no earlier scrape to compare with. Scrape it again first.`);
  if (from >= to)
    throw new PipelineError('no-runs', `Run ${from} is not earlier than run ${to}. Give the earlier one first.`);
  const names = new Set([...(await site.tables(from)), ...(await site.tables(to))].map(({ name }) => name));
  if (runs.table !== undefined && !names.has(runs.table))
    throw new PipelineError('no-tables', `There is no table ${runs.table}. Choose from ${[...names].join(', ')}.`);
  return { from, to, changes: () => changesOf(site, from, to, runs.table) };
}
