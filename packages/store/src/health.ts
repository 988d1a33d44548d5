// How a table's wrapper fares on the pages of a run.
import type { Db, RunKey } from './schema.js';
import type { StoredTable } from './tables.js';

export interface TableHealth {
  /** Those in the table, and those of them that drifted. */
  readonly pages: number;
  readonly drifted: number;
  /** Pages whose record is new or different in this run. */
  readonly changed: number;
  /** Pages of its template that have drifted, or become unmatched, since its rules were made. */
  readonly ailing: number;
}

function pagesIn(db: Db, run: RunKey) {
  return db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .where('pages.site_id', '=', run.siteId)
    .where('seen_run', '=', run.number)
    .where('to_run', 'is', null);
}

function ailingIn(db: Db, run: RunKey, table: StoredTable) {
  return pagesIn(db, run)
    .where('pages.table_id', '=', table.id)
    .where('status', '!=', 'ok')
    .where('from_run', '>', table.rulesRun);
}

export async function healthOf(db: Db, run: RunKey, table: StoredTable): Promise<TableHealth> {
  const own = pagesIn(db, run).where('records.table_id', '=', table.id);
  const count = async (query: typeof own) =>
    Number((await query.select((eb) => eb.fn.countAll().as('pages')).executeTakeFirstOrThrow()).pages);
  return {
    pages: await count(own),
    drifted: await count(own.where('status', '=', 'drifted')),
    changed: await count(own.where('from_run', '=', run.number)),
    ailing: await count(ailingIn(db, run, table)),
  };
}
