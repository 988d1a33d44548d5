// The search index.
import { sql } from 'kysely';
import { type Dialect, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

/** Version 1. */
export async function createSearchTables({ schema }: Db, dialect: Dialect): Promise<void> {
  await schema
    .createTable('search_blobs')
    .addColumn('name', dialect.orderedText, (column) => column.primaryKey())
    .addColumn('is_packed', 'integer', required)
    .addColumn('data', dialect.bytes, required)
    .execute();
  await schema
    .createTable('search_backlog')
    .addColumn('page_id', dialect.id, (column) => keyOf('pages.id')(column.primaryKey()))
    .addColumn('site_id', dialect.id, required)
    .addColumn('ticket', 'integer', required)
    .execute();
}

/** Version 2 indexes more of a page: its rows, kinds, measures, headings and options. Until then, it is found as before. */
export async function indexAgain(db: Db): Promise<void> {
  await sql`insert into search_backlog (page_id, site_id, ticket)
    select id, site_id, 0 from pages
    where id in (select page_id from records where to_run is null) and id not in (select page_id from search_backlog)`.execute(
    db,
  );
}
