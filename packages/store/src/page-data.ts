// Bodies and links are written by the keys of their pages, so that nobody waits for the ids of new ones.
import { sql } from 'kysely';
import { fromExcluded, inBatches, isServer, prepared } from './prepared.js';
import type { Db } from './schema.js';

type Table = 'bodies' | 'links';
export type PageData = { key: string; data: Uint8Array };

function upsertInto(table: Table) {
  return prepared((db, { siteId, rows }: { siteId: number; rows: PageData[] }) => {
    const bytes = sql.raw(isServer(db) ? 'bytea' : 'blob');
    const given = sql`(values ${sql.join(rows.map(({ key, data }) => sql`(${key}, cast(${data} as ${bytes}))`))})`;
    // Both dialects name the columns of `values` so, and only a cross join keeps SQLite from starting at the site's pages.
    const found = sql`select pages.id, given.column2 from ${given} as given cross join pages
      where pages.site_id = ${siteId} and pages.key = given.column1`;
    return db
      .insertInto(table)
      .columns(['page_id', 'data'])
      .expression(found)
      .onConflict((conflict) => conflict.column('page_id').doUpdateSet(fromExcluded(['data'])));
  });
}

const UPSERTS = { bodies: upsertInto('bodies'), links: upsertInto('links') };

/** The pages must be stored, and no two may have the same key. */
export async function savePageData(trx: Db, table: Table, siteId: number, all: readonly PageData[]): Promise<void> {
  await inBatches(trx, all, (rows) => UPSERTS[table](trx, { siteId, rows }));
}
