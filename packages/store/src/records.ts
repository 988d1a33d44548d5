// Reading records back: as they are, as they were, and how they changed.
import type { Result } from '@ternary/wrapper';
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { digestOf } from './keys.js';
import { paged } from './paging.js';
import type { Db, Schema } from './schema.js';

export interface StoredRecord {
  readonly result: Result;
  /** The language that its page declares. */
  readonly lang: string | undefined;
  /** Null for an unmatched page. */
  readonly tableId: number | null;
}

export interface RecordQuery {
  /** Null for the unmatched pages. */
  readonly table: { readonly id: number } | null;
  /** The records as they were after this run. Default: as they are. */
  readonly run?: number;
}

/** A page whose record is another after one run than after an earlier one. */
export interface PageChange {
  readonly pageId: number;
  readonly before: NamedRecord | null;
  readonly after: NamedRecord | null;
}

export interface NamedRecord extends StoredRecord {
  /** Null for an unmatched page. */
  readonly table: string | null;
  readonly wrapperId: number | null;
  /** Of the body that it came from, and of that with the options of extraction. Records of format 1 lack the first. */
  readonly digest: string | null;
  readonly basis: string;
}

export const COLUMNS: readonly ['source', 'status', 'data', 'doubts', 'lang', 'last_seen', 'records.table_id'] = [
  'source',
  'status',
  'data',
  'doubts',
  'lang',
  'last_seen',
  'records.table_id',
];

interface Row {
  source: string;
  status: string;
  data: string;
  doubts: string;
  lang: string | null;
  last_seen: string | null;
  table_id: number | null;
}

export function recordOf({ source, status, data, doubts, lang, last_seen, table_id }: Row): StoredRecord {
  const result = { source, status, data: JSON.parse(data), ...JSON.parse(doubts) };
  if (last_seen !== null) result.lastSeen = last_seen;
  if (last_seen !== null && table_id !== null) {
    const cause = status === 'unmatched' ? 'The page no longer fits its table' : 'The page was not read in this run';
    result.status = 'stale';
    result.warnings.push({ field: null, code: 'stale', message: `${cause}. These values are from ${last_seen}.` });
  }
  return { result, lang: lang ?? undefined, tableId: table_id };
}

type Condition = (eb: ExpressionBuilder<Schema, 'records'>) => ExpressionWrapper<Schema, 'records', SqlBool>;

function heldAt(run: number | undefined): Condition {
  return (eb) =>
    run === undefined
      ? eb('to_run', 'is', null)
      : eb.and([eb('from_run', '<=', run), eb.or([eb('to_run', 'is', null), eb('to_run', '>', run)])]);
}

const withPages = (db: Db) => db.selectFrom('pages').innerJoin('records', 'records.page_id', 'pages.id');

/** In the order of their pages' addresses. */
export async function* recordsOf(db: Db, siteId: number, query: RecordQuery): AsyncGenerator<StoredRecord> {
  const { table, run } = query;
  const rows = paged((after) =>
    withPages(db)
      .select([...COLUMNS, 'sort_key as cursor'])
      .where('pages.site_id', '=', siteId)
      .where('sort_key', '>', after)
      .where('records.table_id', table ? '=' : 'is', table?.id ?? null)
      .where(heldAt(run))
      .orderBy('sort_key'),
  );
  for await (const row of rows) yield recordOf(row);
}

/** How many records are kept from an earlier run: of one table, or of all. */
export async function keptCountOf(db: Db, siteId: number, { table, run }: Partial<RecordQuery>): Promise<number> {
  const { count } = await withPages(db)
    .select((eb) => eb.fn.countAll().as('count'))
    .where('pages.site_id', '=', siteId)
    .$if(table !== undefined, (all) => all.where('records.table_id', table ? '=' : 'is', table?.id ?? null))
    .where('last_seen', 'is not', null)
    .where(heldAt(run))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** How many pages were read, no longer fit the table that has their rows, and so keep those from an earlier run. */
export async function unfitCountOf(db: Db, siteId: number): Promise<number> {
  const { count } = await withPages(db)
    .select((eb) => eb.fn.countAll().as('count'))
    .where('pages.site_id', '=', siteId)
    .where('records.table_id', 'is not', null)
    .where('status', '=', 'unmatched')
    .where(heldAt(undefined))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** The record of the page that has this identity: its URL, or the absolute path of its file. */
export async function recordAt(
  db: Db,
  siteId: number,
  identity: string,
  run?: number,
): Promise<StoredRecord | undefined> {
  const held = withPages(db).select(COLUMNS).where('pages.site_id', '=', siteId).where(heldAt(run));
  const by = (column: 'key' | 'url_key') => held.where(column, '=', digestOf(identity)).executeTakeFirst();
  const row = (await by('key')) ?? (await by('url_key'));
  return row && recordOf(row);
}

/** In the order of the pages' addresses. */
export async function* changesOf(db: Db, siteId: number, from: number, to: number): AsyncGenerator<PageChange> {
  const tables = await db.selectFrom('tables').select(['id', 'name']).where('site_id', '=', siteId).execute();
  const names = new Map<number | null, string>(tables.map(({ id, name }) => [id, name]));
  const pages = paged((after) =>
    db
      .selectFrom('pages')
      .select(['id', 'sort_key as cursor'])
      .where('site_id', '=', siteId)
      .where('sort_key', '>', after)
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('records')
            .select('records.id')
            .whereRef('page_id', '=', 'pages.id')
            .where((eb) => eb.or([eb.between('from_run', from + 1, to), eb.between('to_run', from + 1, to)])),
        ),
      )
      .orderBy('sort_key'),
  );
  const at = async (id: number, run: number): Promise<NamedRecord | null> => {
    const row = await withPages(db)
      .select([...COLUMNS, 'wrapper_id', 'records.digest', 'basis'])
      .where('pages.id', '=', id)
      .where(heldAt(run))
      .executeTakeFirst();
    if (!row) return null;
    const { wrapper_id: wrapperId, digest, basis } = row;
    return { ...recordOf(row), table: names.get(row.table_id) ?? null, wrapperId, digest, basis };
  };
  for await (const { id } of pages) yield { pageId: id, before: await at(id, from), after: await at(id, to) };
}
