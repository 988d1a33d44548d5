// Version 1: the search index.
import { type Dialect, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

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
