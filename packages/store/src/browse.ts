// Today's records for someone who leafs through them.
import type { Data, Result } from '@ternary/wrapper';
import { digestOf } from './keys.js';
import { pageById, type StoredPage } from './pages.js';
import { paged } from './paging.js';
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

/** As much of a record as it takes to choose among many. */
export interface SkimmedRecord extends Pick<PageRecord, 'pageId' | 'lang'> {
  readonly source: string;
  readonly data: Data;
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

type Selection = Pick<BrowseQuery, 'table' | 'status'>;

function selected(db: Db, siteId: number, { table, status }: Selection) {
  const isKept = status === 'stale';
  return inTable(db, siteId, table?.id ?? null)
    .$if(status !== undefined && !isKept, (some) => some.where('status', '=', status ?? ''))
    .$if(status !== undefined && table !== null, (some) => some.where('last_seen', isKept ? 'is not' : 'is', null));
}

export async function browse(
  db: Db,
  siteId: number,
  { offset = 0, limit, ...selection }: BrowseQuery,
): Promise<{ records: PageRecord[]; total: number }> {
  const chosen = selected(db, siteId, selection);
  const { total } = await chosen.select((eb) => eb.fn.countAll().as('total')).executeTakeFirstOrThrow();
  const rows = await chosen
    .select([...COLUMNS, 'pages.id'])
    .orderBy('sort_key')
    .limit(limit)
    .offset(offset)
    .execute();
  return { records: rows.map((row) => ({ ...recordOf(row), pageId: row.id })), total: Number(total) };
}

/** In the order of their pages' addresses. */
export async function* skim(db: Db, siteId: number, query: Selection): AsyncGenerator<SkimmedRecord> {
  const all = selected(db, siteId, query).select(['pages.id', 'source', 'data', 'lang', 'sort_key as cursor']);
  for await (const { id, source, data, lang } of paged((after) =>
    all.where('sort_key', '>', after).orderBy('sort_key'),
  ))
    yield { pageId: id, source, data: JSON.parse(data), lang: lang ?? undefined };
}

export async function recordsOfPages(db: Db, siteId: number, ids: readonly number[]): Promise<Map<number, PageRecord>> {
  if (ids.length === 0) return new Map();
  // With the site named through `pages`, SQLite would go through all of its pages.
  const rows = await db
    .selectFrom('records')
    .innerJoin('pages', 'pages.id', 'records.page_id')
    .select([...COLUMNS, 'pages.id'])
    .where('page_id', 'in', ids)
    .where('records.site_id', '=', siteId)
    .where('to_run', 'is', null)
    .execute();
  return new Map(rows.map((row) => [row.id, { ...recordOf(row), pageId: row.id }]));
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
