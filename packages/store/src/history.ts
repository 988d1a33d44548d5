// What a table's pages gave in earlier runs.
import type { Data, Result } from '@ternary/wrapper';
import { pageById, type StoredPage } from './pages.js';
import { COLUMNS, recordOf } from './records.js';
import type { Db } from './schema.js';

export interface PastRecord {
  readonly result: Result;
  /** Null if the page was unmatched. */
  readonly wrapperId: number | null;
  /** It held from this run up to, but not in, that one. */
  readonly fromRun: number;
  readonly toRun: number | null;
}

export interface PageInDoubt {
  readonly page: StoredPage;
  /** Its values when it was last `ok` in the table, and the wrapper that gave them. */
  readonly sure: { readonly data: Data; readonly wrapperId: number } | undefined;
}

export interface DoubtQuery {
  readonly limit: number;
  /** Only pages that have changed in a later run than this. */
  readonly afterRun?: number;
}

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

async function lastSure(db: Db, pageId: number, tableId: number): Promise<PageInDoubt['sure']> {
  const row = await db
    .selectFrom('records')
    .select(['data', 'wrapper_id'])
    .where('page_id', '=', pageId)
    .where('table_id', '=', tableId)
    .where('status', '=', 'ok')
    .orderBy('from_run', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && { data: JSON.parse(row.data), wrapperId: row.wrapper_id as number };
}

export async function pagesInDoubt(db: Db, siteId: number, tableId: number, query: DoubtQuery): Promise<PageInDoubt[]> {
  const { limit, afterRun = 0 } = query;
  const rows = await pagesWith(db, siteId, tableId)
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select('pages.id')
    .where('to_run', 'is', null)
    .where('status', '!=', 'ok')
    .where('changed_run', '>', afterRun)
    .orderBy('key')
    .limit(limit)
    .execute();
  const pages: PageInDoubt[] = [];
  for (const { id } of rows) pages.push({ page: await pageById(db, id), sure: await lastSure(db, id, tableId) });
  return pages;
}
