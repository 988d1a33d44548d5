// A table with its rows as they now stand, and which table a name means.
import type { Site, Store, StoredTable } from '@ternary/store';
import type { StoredRow } from '@ternary/store/internal';
import { rowListOf } from '@ternary/wrapper';
import { OperationError } from '../operations/errors.js';
import { isLoneTable } from '../placement/lone-pages.js';
import { siteNamed, tableNamed } from '../spec/stored.js';
import { type Cells, type Roles, rolesOf } from './cells.js';
import { followRows } from './ledger.js';
import { Versions } from './versions.js';

/** The pages of products are preferred to a list of them while they are this share of its rows. */
const ENOUGH_PAGES = 0.8;

export interface CurrentRow extends Pick<StoredRow, 'id' | 'source' | 'state' | 'lastSeen'> {
  /** Those that it was last sure of. */
  readonly cells: Cells;
  /** Later values that are in doubt. */
  readonly doubted: Cells;
}

export interface RowTable {
  readonly site: Site;
  readonly table: StoredTable;
  readonly roles: Roles;
  readonly versions: Versions;
  /** The id of the latest version of any of the site's rows. */
  readonly version: number;
  /** With those that are gone. */
  readonly rows: readonly CurrentRow[];
}

/** Each of a site's tables, but for that of its lone pages. */
export async function rowTablesOf(store: Store, site: Site): Promise<RowTable[]> {
  await followRows(store, site);
  const version = await store.rows().latest(site.id);
  const [stored, tables] = [await store.rows().ofSite(site.id), [] as RowTable[]];
  for (const table of (await site.tables()).filter((each) => !isLoneTable(each))) {
    const versions = await Versions.of(site, table);
    const rows = stored
      .filter(({ tableId }) => tableId === table.id)
      .map((row) => ({
        ...row,
        cells: versions.renamed(row),
        doubted: versions.renamed({ ...row, sure: row.doubted ?? {} }),
      }));
    tables.push({ site, table, versions, version, rows, roles: rolesOf(table.wrapper) });
  }
  return tables;
}

/** The table of this name; or else the one with the most prices, or failing those the most rows. */
export async function rowTableOf(store: Store, site: Site, name?: string): Promise<RowTable> {
  const tables = await rowTablesOf(store, site);
  const named =
    name === undefined
      ? undefined
      : tableNamed(
          tables.map(({ table }) => table),
          name,
        );
  const sizeOf = ({ rows, table }: RowTable) =>
    rows.filter(({ state }) => state !== 'gone').length * (rowListOf(table.wrapper.fields) ? ENOUGH_PAGES : 1);
  const [main] = tables.toSorted(
    (a, b) => Number(b.roles.price !== undefined) - Number(a.roles.price !== undefined) || sizeOf(b) - sizeOf(a),
  );
  const found = named ? tables.find(({ table }) => table === named) : main;
  if (!found) throw new OperationError('not-found', `${site.address} has no table of rows yet. Scrape it first.`);
  return found;
}

/** By the short name that a comparison gives it, or as `siteNamed` has it. */
export function shopNamed(sites: readonly Site[], name: string, where?: string): Site {
  return sites[labelsOf(sites).indexOf(name)] ?? siteNamed(sites, name, where);
}

/** `SITE`, `SITE#TABLE`, or the name of a table that only one site has. */
export async function placeNamed(store: Store, name: string | number): Promise<{ site: Site; table?: string }> {
  const sites = await store.sites();
  const byId = typeof name === 'number' && sites.find(({ id }) => id === name);
  if (byId) return { site: byId };
  const [, part, table] = /^(.*?)(?:#([^#/]+))?$/s.exec(String(name)) ?? [];
  const owners: Site[] = [];
  for (const site of sites) if ((await site.tables()).some((each) => each.name === name)) owners.push(site);
  const isSite = sites.some(({ address }) => address.includes(part));
  return owners.length === 1 && !isSite ? { site: owners[0], table: part } : { site: shopNamed(sites, part), table };
}

/** A short name for each site, which tells it from the others. */
export function labelsOf(sites: readonly Pick<Site, 'id' | 'address'>[]): string[] {
  const partsOf = ({ address }: Pick<Site, 'address'>) => {
    const url = /^https?:/.test(address) ? URL.parse(address.split(' ')[0]) : null;
    const folders = (url?.pathname ?? address).split(/[\\/]/).filter(Boolean);
    return url
      ? [url.host.replace(/^www\./, ''), [url.host, ...folders].join('/')]
      : [folders.at(-1), folders.slice(-2).join('/')];
  };
  const labels = sites.map((site) => [...partsOf(site), `site ${site.id}`]);
  return labels.map(
    (own) =>
      own.find((label, nth) => labels.every((other) => other === own || other[nth] !== label)) ??
      (own.at(-1) as string),
  );
}
