// Today's records for someone who leafs through them.
import type { Result } from '@ternary/wrapper';
import { digestOf } from './keys.js';
import { pageById, type StoredPage } from './pages.js';
import { COLUMNS, recordOf, type StoredRecord } from './records.js';
import type { Db } from './schema.js';

export interface BrowseQuery {
  /** Null for the unmatched pages. */
  readonly table: { readonly id: number } | null;
  readonly status?: Result['status'];
  readonly offset?: number;
  readonly limit: number;
}

export interface PageRecord extends StoredRecord {
  readonly pageId: number;
}

export interface PageEntry extends PageRecord {
  readonly page: StoredPage;
  /** The table that it is in or, if it is unmatched, was last in. */
  readonly lastTableId: number | null;
  /** The pages of the records before and after it. */
  readonly previous: number | null;
  readonly next: number | null;
}

function current(db: Db, siteId: number) {
  return db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .where('pages.site_id', '=', siteId)
    .where('to_run', 'is', null);
}

const inTable = (db: Db, siteId: number, tableId: number | null) =>
  current(db, siteId).where('records.table_id', tableId === null ? 'is' : '=', tableId);

export async function browse(
  db: Db,
  siteId: number,
  { table, status, offset = 0, limit }: BrowseQuery,
): Promise<{ records: PageRecord[]; total: number }> {
  const all = inTable(db, siteId, table?.id ?? null);
  const isKept = status === 'stale';
  const chosen = all
    .$if(status !== undefined && !isKept, (some) => some.where('status', '=', status ?? ''))
    .$if(status !== undefined && table !== null, (some) => some.where('last_seen', isKept ? 'is not' : 'is', null));
  const { total } = await chosen.select((eb) => eb.fn.countAll().as('total')).executeTakeFirstOrThrow();
  const rows = await chosen
    .select([...COLUMNS, 'pages.id'])
    .orderBy('sort_key')
    .limit(limit)
    .offset(offset)
    .execute();
  return { records: rows.map((row) => ({ ...recordOf(row), pageId: row.id })), total: Number(total) };
}

export async function entryOf(db: Db, siteId: number, pageId: number): Promise<PageEntry | undefined> {
  const row = await current(db, siteId)
    .select([...COLUMNS, 'sort_key', 'pages.table_id as lastTableId'])
    .where('pages.id', '=', pageId)
    .executeTakeFirst();
  if (!row) return undefined;
  const neighbour = async (side: '<' | '>') => {
    const query = inTable(db, siteId, row.table_id).select('pages.id').where('sort_key', side, row.sort_key);
    const found = await query
      .orderBy('sort_key', side === '<' ? 'desc' : 'asc')
      .limit(1)
      .executeTakeFirst();
    return found?.id ?? null;
  };
  const [page, previous, next] = [await pageById(db, pageId), await neighbour('<'), await neighbour('>')];
  return { ...recordOf(row), pageId, page, lastTableId: row.lastTableId, previous, next };
}

export function findPage(db: Db, identity: string): Promise<{ siteId: number; pageId: number } | undefined> {
  return db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select(['pages.site_id as siteId', 'pages.id as pageId'])
    .where('pages.site_id', 'in', db.selectFrom('sites').select('id'))
    .where('key', '=', digestOf(identity))
    .where('to_run', 'is', null)
    .orderBy('fetched_at', 'desc')
    .executeTakeFirst();
}

/** For those of these pages whose records are kept from an earlier run, when that was. */
export async function lastSeenOf(db: Db, identities: readonly string[]): Promise<Map<string, string>> {
  if (identities.length === 0) return new Map();
  const rows = await db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select(['identity', 'source', 'last_seen'])
    .where('pages.site_id', 'in', db.selectFrom('sites').select('id'))
    .where('key', 'in', identities.map(digestOf))
    .where('to_run', 'is', null)
    .orderBy('fetched_at')
    .execute();
  const latest = new Map(rows.map(({ identity, source, last_seen }) => [identity ?? source, last_seen]));
  return new Map([...latest].filter((entry): entry is [string, string] => entry[1] !== null));
}
