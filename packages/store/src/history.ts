// What a table's pages gave in earlier runs.
import type { Result } from '@ternary/wrapper';
import { isAiling } from './health.js';
import { paged } from './paging.js';
import { COLUMNS, recordOf } from './records.js';
import { DRAFT } from './save-record.js';
import type { Db } from './schema.js';
import type { StoredTable } from './tables.js';

export interface PastRecord {
  readonly result: Result;
  /** Null if the page was unmatched. */
  readonly wrapperId: number | null;
  /** It held from this run up to, but not in, that one. */
  readonly fromRun: number;
  readonly toRun: number | null;
}

export interface PageHistory {
  readonly pageId: number;
  readonly source: string;
  /** Its records in the table that were sure of all fields or of some, the latest first, and the wrappers that gave them. */
  readonly sure: readonly (Pick<Result, 'data' | 'confidence' | 'warnings'> & { readonly wrapperId: number })[];
}

/** `doubted` pages are all that are not `ok`. `ailing` ones are those of them that a table's health counts. */
export type PageKind = 'ok' | 'doubted' | 'ailing';

function pagesWith(db: Db, siteId: number, tableId: number) {
  return db.selectFrom('pages').where('pages.site_id', '=', siteId).where('pages.table_id', '=', tableId);
}

export async function historyOf(db: Db, siteId: number, tableId: number, pages: number): Promise<PastRecord[]> {
  const sample = pagesWith(db, siteId, tableId).select('id').orderBy('key').limit(pages);
  const rows = await db
    .selectFrom('records')
    .innerJoin('pages', 'pages.id', 'records.page_id')
    .select([...COLUMNS, 'wrapper_id', 'from_run', 'to_run'])
    .where('page_id', 'in', sample)
    .where((eb) => eb.or([eb('records.table_id', '=', tableId), eb('records.table_id', 'is', null)]))
    .orderBy('page_id')
    .orderBy('from_run')
    .execute();
  return rows.map((row) => ({
    result: recordOf({ ...row, last_seen: null }).result,
    wrapperId: row.status === 'unmatched' ? null : row.wrapper_id,
    fromRun: row.from_run,
    toRun: row.to_run,
  }));
}

async function sureRecords(db: Db, pageId: number, tableId: number): Promise<PageHistory['sure']> {
  const rows = await db
    .selectFrom('records')
    .select(['data', 'doubts', 'wrapper_id'])
    .where('page_id', '=', pageId)
    .where('table_id', '=', tableId)
    .where('from_run', '!=', DRAFT.from_run)
    .where('status', '!=', 'unmatched')
    .where('doubts', 'not like', '%{"field":null,%')
    .orderBy('from_run', 'desc')
    .execute();
  return rows.map((row) => ({ data: JSON.parse(row.data), ...JSON.parse(row.doubts), wrapperId: row.wrapper_id }));
}

export async function* pageHistories(
  db: Db,
  siteId: number,
  table: StoredTable,
  kind: PageKind,
): AsyncGenerator<PageHistory> {
  const pages = pagesWith(db, siteId, table.id)
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select(['pages.id', 'source', 'key as cursor'])
    .where('to_run', 'is', null)
    .where('status', kind === 'ok' ? '=' : '!=', 'ok')
    .$if(kind === 'ailing', (all) => all.where(isAiling(table)))
    .orderBy('key');
  for await (const { id, source } of paged((after) => pages.where('key', '>', after)))
    yield { pageId: id, source, sure: await sureRecords(db, id, table.id) };
}
