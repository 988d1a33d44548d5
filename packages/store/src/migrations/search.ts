// Version 1: the search index.
import { type ColumnTypes, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createSearchTables({ schema }: Db, types: ColumnTypes): Promise<void> {
  await schema
    .createTable('search_blobs')
    .addColumn('name', types.orderedText, (column) => column.primaryKey())
    .addColumn('is_packed', 'integer', required)
    .addColumn('data', types.bytes, required)
    .execute();
  await schema
    .createTable('search_backlog')
    .addColumn('page_id', 'integer', (column) => keyOf('pages.id')(column.primaryKey()))
    .addColumn('site_id', 'integer', required)
    .addColumn('ticket', 'integer', required)
    .execute();
}
