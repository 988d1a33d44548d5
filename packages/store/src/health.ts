// How a table's wrapper fares.
import { type RawBuilder, sql } from 'kysely';
import type { Db, RunKey } from './schema.js';
import type { StoredTable } from './tables.js';

export interface TableHealth {
  /** Those in the table; those of them that drifted; and those whose records are kept from an earlier run. */
  readonly pages: number;
  readonly drifted: number;
  readonly kept: number;
  /** Pages that are new in this run, or whose values the site has changed. */
  readonly changed: number;
  /** Pages of its template that have drifted, or ceased to fit, since its rules were made. */
  readonly ailing: number;
}

/**
 * The doubts that a repair or a schema has left stand until a person acts. They are no sign of a redesign, nor
 * is leaving out a value: one that was lost has another warning too.
 */
const STANDING = ['unconfirmed', 'not-placed', 'uncertain', 'not-found', 'low-confidence'];

export function isAiling({ rulesRun }: StoredTable): RawBuilder<boolean> {
  const others = STANDING.reduce(
    (rest, code) => sql`replace(${rest}, ${sql.lit(`"code":"${code}"`)}, '')`,
    sql`doubts`,
  );
  return sql`(status != 'ok' and changed_run > ${rulesRun} and ${others} like '%"code":"%')`;
}

export async function healthOf(db: Db, run: RunKey, table: StoredTable): Promise<TableHealth> {
  const counts = await db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .where('pages.site_id', '=', run.siteId)
    .where('pages.table_id', '=', table.id)
    .where('to_run', 'is', null)
    .select(({ fn }) => {
      const own = fn.countAll().filterWhere('records.table_id', '=', table.id);
      return [
        own.as('pages'),
        own.filterWhere('status', '=', 'drifted').filterWhere('last_seen', 'is', null).as('drifted'),
        own.filterWhere('last_seen', 'is not', null).as('kept'),
        own.filterWhere('changed_run', '=', run.number).as('changed'),
        fn.countAll().filterWhere(isAiling(table)).as('ailing'),
      ];
    })
    .executeTakeFirstOrThrow();
  return counts as TableHealth;
}
