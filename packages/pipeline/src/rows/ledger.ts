// Follows each row from run to run. A row keeps the values that it was last sure of, so that an outage, a redesign or a
// doubt changes none of them. It is brought up to date from the stored records by whoever needs it.

import { LOOK_AHEAD } from '@ternary/export/internal';
import type { Site, Store, StoredRecord, StoredTable } from '@ternary/store';
import type { RowEntry, StoredRow } from '@ternary/store/internal';
import { valueKey } from '@ternary/values';
import { type Result, rowListOf } from '@ternary/wrapper';
import { fieldsChanged } from '../changes/same-value.js';
import { isPartial, shortfallsOf } from '../partial/partial.js';
import { isLoneTable } from '../placement/lone-pages.js';
import { accountOf } from '../reading.js';
import { retiredIn } from '../upkeep/keep-retired.js';
import { type Cells, cellIn, rolesOf, rowFieldsOf, rowReaderOf } from './cells.js';
import { distinct, identified, type Keyed, recognised } from './identity.js';
import { Versions } from './versions.js';

interface Seen extends Keyed {
  /** Set if its page was not read in the run. */
  readonly lastSeen?: string;
  isInDoubt(column: string): boolean;
}

/** The columns whose values differ, but for retired ones. Across designs, another spelling of a value is no change. */
export function columnsChanged(
  before: Cells,
  after: Cells,
  table: Pick<StoredTable, 'wrapper'>,
  isRedesigned = false,
): string[] {
  const context = { fields: rowFieldsOf(table.wrapper), lang: undefined };
  const retired = retiredIn(context.fields);
  return Object.keys(after).filter((column) => {
    if (retired.some((path) => `${column}.`.startsWith(`${path}.`))) return false;
    const [old, now] = [cellIn(before, column), cellIn(after, column)];
    if (!old || !now || old.text === now.text) return false;
    const isStock = now.value === 'InStock' || now.value === 'OutOfStock';
    if (
      now.value !== undefined &&
      JSON.stringify(old.value) === JSON.stringify(now.value) &&
      (isRedesigned || !isStock)
    )
      return false;
    if (isRedesigned && valueKey(old.text ?? '') === valueKey(now.text ?? '')) return false;
    return fieldsChanged({ [column]: old.text }, { [column]: now.text }, context).length > 0;
  });
}

function doubtsOf({ warnings }: Result, table: StoredTable): Seen['isInDoubt'] {
  const list = rowListOf(table.wrapper.fields)?.name;
  const fields = [...warnings, ...table.shifts].flatMap(({ field, code }) => (code === 'stale' ? [] : [field]));
  const pathOf = (column: string) => (list === undefined ? `${column}.` : `${list}.${column}.`);
  return (column) =>
    fields.some(
      (field) => field === null || pathOf(column).startsWith(`${field}.`) || field.startsWith(pathOf(column)),
    );
}

async function rowsSeen(site: Site, table: StoredTable, run: number): Promise<Seen[]> {
  const records: StoredRecord[] = [];
  for await (const record of site.records({ table, run })) records.push(record);
  const read = rowReaderOf(table.wrapper, records.slice(0, LOOK_AHEAD));
  const rows = records.flatMap(({ result }) => {
    const page = { source: result.source ?? '', lastSeen: result.lastSeen, isInDoubt: doubtsOf(result, table) };
    const own = read(result).map((cells) => ({ ...page, cells }));
    // A list that has lost its rows, and is not sure of that, still stands for them.
    return own.length === 0 && result.status !== 'ok' ? { ...page, cells: {} } : own;
  });
  const [fresh, kept] = [false, true].map((isKept) =>
    rows.filter(({ lastSeen }) => (lastSeen !== undefined) === isKept),
  );
  return [...fresh, ...kept];
}

function entryOf(
  row: Seen,
  table: StoredTable,
  versions: Versions,
  old: (StoredRow & Keyed) | undefined,
  isFirst: boolean,
): RowEntry {
  const head = { id: old?.id, tableId: table.id, wrapperId: table.wrapperId, source: row.source };
  const known = old?.cells ?? {};
  if (old && row.lastSeen)
    return {
      ...head,
      state: old.state === 'gone' ? 'gone' : 'kept',
      sure: known,
      doubted: old.doubted,
      lastSeen: old.lastSeen ?? row.lastSeen,
    };
  const columns = Object.keys(row.cells);
  const sure = Object.fromEntries(
    columns.flatMap((column) => {
      const cell = cellIn(row.isInDoubt(column) ? known : row.cells, column);
      return cell ? [[column, cell]] : [];
    }),
  );
  const doubted = columns.filter(row.isInDoubt).map((column) => [column, row.cells[column]]);
  const isOurs = old && versions.wasTaughtSince(old.wrapperId);
  const hasChanged =
    old && columnsChanged(known, sure, table, old.wrapperId !== table.wrapperId || old.doubted !== null).length > 0;
  const hasGained = Object.keys(sure).some((column) => !Object.hasOwn(known, column));
  const change =
    !old || old.state === 'gone'
      ? isFirst
        ? 'baseline'
        : 'added'
      : hasChanged && !isOurs
        ? 'changed'
        : hasChanged || hasGained
          ? 'baseline'
          : undefined;
  return {
    ...head,
    state: row.lastSeen ? 'kept' : 'present',
    sure,
    doubted: doubted.length > 0 ? Object.fromEntries(doubted) : null,
    lastSeen: row.lastSeen ?? null,
    change,
  };
}

/** What a run makes of one table's rows. `orphans` are those of tables that the site no longer has. */
async function entriesOf(
  site: Site,
  table: StoredTable,
  run: { number: number; isPartial: boolean; lastAt: string },
  stored: readonly StoredRow[],
  orphans: Set<StoredRow>,
): Promise<RowEntry[]> {
  const [versions, roles, isList] = [
    await Versions.of(site, table),
    rolesOf(table.wrapper),
    rowListOf(table.wrapper.fields) !== undefined,
  ];
  const all = await rowsSeen(site, table, run.number);
  const isVague = (row: Seen) => Object.keys(row.cells).length === 0 || row.isInDoubt(roles.name ?? '');
  const seen = (isList ? distinct(all, roles) : all).filter(({ cells }) => Object.keys(cells).length > 0);
  const own = stored.filter(({ tableId }) => tableId === table.id);
  const known = [...own, ...orphans].map((row) => ({ ...row, cells: versions.renamed(row), stored: row }));
  // What is gone may come back, but has no claim before what is there.
  const pairs = new Map<Seen, (typeof known)[number]>();
  const rest = () => seen.filter((row) => !pairs.has(row));
  for (const isGone of [false, true])
    for (const pair of identified(
      known.filter(({ state }) => (state === 'gone') === isGone),
      rest(),
      roles,
      isList,
    ))
      pairs.set(...pair);
  const unpaired = (taken = new Set(pairs.values())) => known.filter((row) => !taken.has(row) && row.state !== 'gone');
  const redesigned = unpaired().filter(({ wrapperId }) => wrapperId !== table.wrapperId);
  for (const pair of recognised(redesigned, rest())) pairs.set(...pair);

  const entries = seen.flatMap((row) => {
    const old = pairs.get(row);
    if (old) orphans.delete(old.stored);
    // A row that cannot be told may be any, and waits for a run that is sure of it.
    if (!old && own.length > 0 && (isVague(row) || row.lastSeen)) return [];
    const entry = entryOf(row, table, versions, old, own.length === 0);
    const { id, change, ...now } = entry;
    const isSame =
      old &&
      !change &&
      Object.entries(now).every(
        ([key, value]) => JSON.stringify(value) === JSON.stringify(old.stored[key as keyof StoredRow]),
      );
    return isSame ? [] : entry;
  });
  // A list's row may have moved to a page that was not read, or not read well.
  // One that has lost most of its rows at once is believed when the next run agrees.
  const hasShrunk = 2 * seen.length < own.filter(({ state }) => state === 'present').length;
  const mayBeElsewhere = isList && (run.isPartial || hasShrunk || all.some((row) => row.lastSeen || isVague(row)));
  for (const { cells, stored: row } of unpaired().filter(({ tableId }) => tableId === table.id)) {
    const left = { ...row, wrapperId: table.wrapperId, sure: cells, lastSeen: row.lastSeen ?? run.lastAt };
    entries.push(mayBeElsewhere ? { ...left, state: 'kept' } : { ...left, state: 'gone', change: 'removed' });
  }
  return entries;
}

/** Takes one step. False if there was none to take. */
async function step(store: Store, live: Site): Promise<boolean> {
  const log = store.rows();
  const was = await log.basis(live.id);
  const [done = 0] = JSON.parse(was ?? '[]') as [number?];
  const finished = (await live.runs()).filter(({ stage }) => stage === 'finished');
  // The run that was followed last may have been repaired, taught or continued since.
  for (const [nth, { number, finishedAt }] of [...finished.entries()]
    .reverse()
    .filter(([, run]) => run.number >= done)) {
    const tables = (await live.tables(number)).filter((table) => !isLoneTable(table));
    const basis = JSON.stringify([number, finishedAt, tables.map(({ wrapperId }) => wrapperId)]);
    if (basis === was) continue;
    const rows = await log.ofSite(live.id);
    const entries = await live.snapshot(async (site) => {
      const shortfalls = nth === 0 ? await shortfallsOf(site, (await accountOf(site, number)).misses) : [];
      const orphans = new Set(rows.filter(({ tableId }) => !tables.some(({ id }) => id === tableId)));
      const lastAt = finished[nth + 1]?.finishedAt ?? finishedAt ?? '';
      const found: RowEntry[][] = [];
      for (const table of tables) {
        // Only the latest run's shifts are known.
        const asItWas = nth === 0 ? table : { ...table, shifts: [] };
        found.push(
          await entriesOf(
            site,
            asItWas,
            { number, lastAt, isPartial: isPartial(table.name, shortfalls) },
            rows,
            orphans,
          ),
        );
      }
      return found.flat();
    });
    await log.save(live.id, [was, basis], { run: number, at: finishedAt ?? '' }, entries);
    return true;
  }
  return false;
}

/** Brings a site's rows up to its latest finished run. Any number of processes may do so at once. */
export async function followRows(store: Store, site: Site): Promise<void> {
  while (await step(store, site));
}
