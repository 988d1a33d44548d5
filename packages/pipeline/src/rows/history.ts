// A row's values over time.
import type { Site, Store } from '@ternary/store';
import { fold } from '@ternary/values';
import { rowListOf, type TypedValue } from '@ternary/wrapper';
import { OperationError } from '../operations/errors.js';
import type { Memory } from '../watch/settings.js';
import { linkIn, textIn } from './cells.js';
import { textsOf } from './identity.js';
import { columnsChanged, followRows } from './ledger.js';
import { type CurrentRow, placeNamed, type RowTable, rowTableOf, rowTablesOf } from './tables.js';

const ROWS_NAMED = 8;

export interface RowName {
  /** It lasts across runs, reordering and a redesign. */
  readonly id: number;
  readonly site: string;
  readonly table: string;
  readonly name: string | null;
  readonly url: string;
}

export interface RowHistory extends RowName {
  /** The column that has its price. */
  readonly price: string | null;
  /** When it was last seen as it stands. */
  readonly seenAt: string;
  /** The oldest first. Values that were in doubt are not among them. */
  readonly versions: readonly {
    readonly run: number;
    readonly at: string;
    readonly change: 'added' | 'changed' | 'removed';
    readonly fields: readonly string[];
    readonly data: Readonly<Record<string, string | null>>;
    readonly typed: Readonly<Record<string, TypedValue>>;
  }[];
}

export function nameOf({ site, table, roles }: RowTable, row: CurrentRow): RowName {
  const cells = { ...row.doubted, ...row.cells };
  return {
    id: row.id,
    site: site.address,
    table: table.name,
    name: textIn(cells, roles.name) ?? null,
    url: linkIn(cells, roles, row.source),
  };
}

/** By its id; or else by its name, its address or a code, or a part of one, in the main table of one site or of each. */
async function rowNamed(store: Store, name: string | number, where?: string | number): Promise<[RowTable, CurrentRow]> {
  const byId = /^\d{1,9}$/.test(String(name)) && where === undefined ? await store.rows().get(Number(name)) : undefined;
  const places = where === undefined ? [] : [await placeNamed(store, where)];
  const tables = byId ? await rowTablesOf(store, (await store.siteById(byId.siteId)) as Site) : [];
  for (const { site, table } of places) tables.push(await rowTableOf(store, site, table));
  for (const site of byId || where !== undefined ? [] : await store.sites())
    if ((await rowTablesOf(store, site)).length > 0) tables.push(await rowTableOf(store, site));
  const all = tables.flatMap((table) => table.rows.map((row): [RowTable, CurrentRow] => [table, row]));
  const namesOf = ([table, row]: (typeof all)[number]) => {
    const { name, url } = nameOf(table, row);
    return [name, url, ...(['sku', 'gtin', 'id'] as const).map((role) => textIn(row.cells, table.roles[role]))].map(
      (text) => fold(text ?? ''),
    );
  };
  const sought = fold(String(name)) || String(name);
  const tests: ((each: (typeof all)[number]) => boolean)[] = [
    ([, { id }]) => String(id) === String(name),
    (each) => namesOf(each).includes(sought),
    (each) => namesOf(each)[0].includes(sought),
    (each) => namesOf(each).some((text) => text.includes(sought)),
  ];
  const found = tests.map((test) => all.filter(test)).find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new OperationError('not-found', `No row is called ${name}. Give a part of its name or address, or its id.`);
  const choices = found.slice(0, ROWS_NAMED).map(([table, row]) => nameOf(table, row));
  const list = choices.map(({ id, name, url }) => `${id} (${name ?? 'no name'}, ${url})`).join('; ');
  throw new OperationError('several-rows', `${name} could be ${found.length} rows. Give the id of one: ${list}.`);
}

export async function rowHistory(
  store: Store,
  row: string | number,
  options: { site?: string | number } = {},
): Promise<RowHistory> {
  return historyOf(store, ...(await rowNamed(store, row, options.site)));
}

/** A row as a table or a diff shows it: the page that it is on, and the texts of its columns. */
export interface Sighting {
  readonly source: string;
  readonly values?: Readonly<Record<string, string>>;
}

/** A page's row is known by its address. A list's may have moved and changed since, so it is the one most like it. */
export async function historyOfSighting(
  store: Store,
  site: Site,
  tableName: string,
  { source, values = {} }: Sighting,
): Promise<RowHistory> {
  const table = (await rowTablesOf(store, site)).find((each) => each.table.name === tableName);
  const agrees = ({ cells, doubted }: CurrentRow, column: string | undefined) =>
    column !== undefined &&
    Object.hasOwn(values, column) &&
    [cells, doubted].some((each) => textIn(each, column) === values[column]);
  const likeness = (row: CurrentRow, { roles, table: { wrapper } }: RowTable): number => {
    if (!rowListOf(wrapper.fields)) return row.source === source ? 1 + Number(row.state !== 'gone') : 0;
    const columns = Object.keys(values);
    const keys = [roles.id, roles.gtin, roles.sku, roles.url, roles.name].filter((key) => agrees(row, key)).length;
    const same = columns.filter((column) => agrees(row, column)).length;
    return keys > 0 || 2 * same > columns.length ? keys * columns.length + same + Number(row.source === source) / 2 : 0;
  };
  const [best] = (table?.rows.map((row) => ({ row, score: likeness(row, table) })) ?? [])
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  if (!table || !best)
    throw new OperationError('not-found', 'This row has no history: no finished scrape has been sure of it.');
  return historyOf(store, table, best.row);
}

async function historyOf(store: Store, table: RowTable, found: CurrentRow): Promise<RowHistory> {
  const stored = (await store.rows().versionsOf(found.id)).map((version) => ({
    ...version,
    cells: table.versions.renamed(version),
  }));
  const versions = stored.map(({ run, at, change, cells }, nth) => ({
    ...({
      run,
      at,
      change: change === 'removed' || change === 'added' ? change : nth === 0 ? 'added' : 'changed',
    } as const),
    fields: nth > 0 ? columnsChanged(stored[nth - 1].cells, cells, table.table, true) : [],
    data: textsOf(cells),
    typed: Object.fromEntries(
      Object.entries(cells).map(([column, cell]) => [column, cell?.value ?? cell?.text ?? null]),
    ),
  }));
  const readAt = (await table.site.runs()).find(({ stage }) => stage === 'finished')?.finishedAt;
  return {
    ...nameOf(table, found),
    price: table.roles.price ?? null,
    seenAt: found.lastSeen ?? readAt ?? '',
    versions,
  };
}

/** Forgets what sites had before a time: all of them, or one. Each row keeps the values that it had at that time. */
export async function pruneHistory(
  store: Store,
  before: Date,
  options: { site?: string | number } = {},
): Promise<{ runs: number; versions: number }> {
  const sites = options.site === undefined ? await store.sites() : [(await placeNamed(store, options.site)).site];
  const memories = (await store.watches().list()).map(({ memory }) => memory as Memory);
  const pruned = { runs: 0, versions: 0 };
  for (const site of sites) {
    await followRows(store, site);
    const told = Math.min(
      await store.rows().latest(site.id),
      ...memories.flatMap(({ sites }) => sites[site.id]?.told ?? []),
    );
    const { runs, versions } = await store.rows().prune(site.id, before.toISOString(), told);
    [pruned.runs, pruned.versions] = [pruned.runs + runs, pruned.versions + versions];
  }
  return pruned;
}
