// The records that the site added, removed and changed between two scrapes. What we changed, by renaming, teaching,
// retiring or learning again, is left out.
import type { NamedRecord, PageChange, Site, StoredTable, WrapperVersion } from '@ternary/store';
import { type Data, extract, type Field, isRetired, type RecordsField, rowListOf, type Value } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { isThinned } from '../placement/repeats.js';
import { areOfOneBody } from '../placement/succession.js';
import { type Lineage, lineagesOf, underTodaysNames } from '../upkeep/lineage.js';
import { hasGainedKeys, withGainedKeys } from './gained-keys.js';
import { type Change, changeOf, type Row, rowChanges } from './rows.js';
import { fieldsChanged } from './same-value.js';
import { type Selection, selected } from './select.js';

export type { Change };

export interface Diff {
  readonly from: number;
  readonly to: number;
  /** Those of pages as they come, and then those of the rows of lists. */
  changes(): AsyncGenerator<Change>;
}

export interface DiffOptions extends Selection {
  readonly from?: number;
  readonly to?: number;
  /** Only the changes of the table of this name. */
  readonly table?: string;
}

/** A table's versions up to the later run, the latest first, and how to read each one's records by the latest's names. */
interface History {
  readonly table: StoredTable;
  readonly versions: readonly WrapperVersion[];
  readonly lineages: ReadonlyMap<number | null, Lineage>;
}

async function historiesOf(site: Site, runs: readonly number[]): Promise<Map<number | null, History>> {
  const histories = new Map<number | null, History>();
  for (const run of runs) {
    for (const table of await site.tables(run)) {
      const versions = (await site.versions(table)).filter(({ version }) => version <= table.version);
      histories.set(table.id, { table, versions, lineages: lineagesOf(versions) });
    }
  }
  return histories;
}

/** A retired field is empty by our doing, and so counts as empty in every run. */
function withoutRetired(data: Data, fields: readonly Field[]): Data {
  const emptied = fields.flatMap((field): [string, Value][] => {
    const value = Object.hasOwn(data, field.name) ? data[field.name] : null;
    if (value === null) return [];
    if (isRetired(field)) return [[field.name, null]];
    if (!('fields' in field) || typeof value === 'string') return [];
    const inner = (each: unknown) => withoutRetired(each as Data, field.fields);
    return [[field.name, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return emptied.length > 0 ? { ...data, ...Object.fromEntries(emptied) } : data;
}

function renamed(data: Data, { wrapperId }: NamedRecord, { table, versions, lineages }: History): Data {
  const [lineage, { fields }] = [lineages.get(wrapperId), table.wrapper];
  const since = versions.slice(0, versions.findIndex((each) => each.wrapperId === wrapperId) + 1);
  const steps = since.map((each) => ({ origin: each.origin, lineage: lineages.get(each.wrapperId) }));
  return withoutRetired(lineage ? withGainedKeys(underTodaysNames(data, lineage), fields, steps) : data, fields);
}

/** From the version that read the later record back to the one that read the earlier. */
function versionsOf({ before, after }: PageChange, { versions }: History): WrapperVersion[] {
  const [later, earlier] = [after, before].map((record) =>
    versions.findIndex(({ wrapperId }) => wrapperId === record?.wrapperId),
  );
  return later < 0 ? [] : versions.slice(later, earlier + 1);
}

/**
 * Where the rules have been changed too, the site's part is what the earlier rules make of the later page. Undefined
 * if they have not; null if that cannot be told, since only the latest body is stored.
 */
async function byEarlierRules(site: Site, change: PageChange, history: History): Promise<Data | null | undefined> {
  const { pageId, before, after } = change;
  const steps = versionsOf(change, history);
  const earlier = steps.pop();
  if (!before || !after || !earlier || steps.every(({ origin }) => origin === 'edited' || origin === 'repaired'))
    return undefined;
  const entry = await site.entry(pageId);
  if (entry?.page.digest !== after.digest) return null;
  const { status, data } = extract(earlier.wrapper, entry.page);
  return status === 'ok' ? renamed(data, before, history) : null;
}

function rowsIn(page: Row, list: string): Row[] {
  const { fields } = page.fields.find(({ name }) => name === list) as RecordsField;
  return ((page.data[list] ?? []) as Data[]).map((data) => ({ ...page, data, fields }));
}

async function* changesOf(site: Site, from: number, to: number, only: string | undefined): AsyncGenerator<Change> {
  const histories = await historiesOf(site, [from, to]);
  // Only the rows of list pages that changed are held.
  const lists = new Map<History, { rows: [Row[], Row[]]; sources: Set<string | null> }>();
  for await (const change of site.changes(from, to)) {
    const { before, after } = change;
    // A row may pass between a page that has changed and one that has not, if both have it.
    const hasTraded = before?.wrapperId === after?.wrapperId && [before, after].some((each) => each && isThinned(each));
    const [old, now] = [before, after].map((record) => histories.get(record?.tableId ?? null));
    const versions = old && old === now ? versionsOf(change, old) : [];
    // A page that has only gained a key gave the old rules the same record, which then took the new body for its own.
    const hasGained = hasGainedKeys(versions);
    if (before && after && areOfOneBody(before, after) && !hasTraded && !hasGained) continue;
    const again = old && old === now ? await byEarlierRules(site, change, old) : undefined;
    const inDoubt =
      again === null ||
      // What learnt a wrapper of the first format may have overlooked a key that was there.
      (hasGained && versions.at(-1)?.wrapper.version === 1) ||
      [before, after].some((record) => record?.result.warnings.some(({ code }) => code !== 'stale'));
    const split = (record: NamedRecord | null, history: History | undefined, side: 0 | 1) => {
      if (!record || !history || history.table.name !== (only ?? history.table.name)) return undefined;
      const { source, data } = record.result;
      const row = {
        source: source ?? '',
        data: renamed(data, record, history),
        inDoubt,
        lang: record.lang,
        fields: history.table.wrapper.fields,
      };
      const list = rowListOf(history.table.wrapper.fields)?.name;
      if (list === undefined) return { table: history.table.name, row };
      const held = lists.get(history) ?? { rows: [[], []], sources: new Set() };
      lists.set(history, held);
      held.sources.add(source);
      for (const each of rowsIn(side === 1 && again?.[list] ? { ...row, data: again } : row, list))
        held.rows[side].push(each);
      return undefined;
    };
    const [one, other] = [split(before, old, 0), split(after, now, 1)];
    if (one && other && old === now) {
      const fields = fieldsChanged(one.row.data, other.row.data, other.row);
      const sites = again ? fieldsChanged(one.row.data, again, other.row) : fields;
      yield* changeOf(
        other.table,
        one.row,
        other.row,
        fields.filter((name) => sites.includes(name)),
      );
      continue;
    }
    if (one) yield* changeOf(one.table, one.row, undefined);
    if (other) yield* changeOf(other.table, undefined, other.row);
  }
  for (const [{ table }, { rows, sources }] of lists) {
    async function* others() {
      for await (const { result, lang } of site.records({ table, run: to })) {
        const row = {
          source: result.source ?? '',
          data: result.data,
          inDoubt: false,
          lang,
          fields: table.wrapper.fields,
        };
        for (const each of sources.has(result.source)
          ? []
          : rowsIn(row, rowListOf(table.wrapper.fields)?.name as string))
          yield { ...each, isKept: result.status === 'stale' };
      }
    }
    yield* await rowChanges(table.name, rows, others());
  }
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
  return { from, to, changes: () => selected(site, [from, to], changesOf(site, from, to, runs.table), runs) };
}
