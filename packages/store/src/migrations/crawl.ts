// Version 1: the state of a crawl.
import { type ColumnTypes, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createCrawlTables({ schema }: Db, types: ColumnTypes): Promise<void> {
  await types
    .withId(schema.createTable('frontier'))
    .addColumn('site_id', 'integer', keyOf('sites.id'))
    .addColumn('key', 'text', required)
    .addColumn('url', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('message', 'text')
    .execute();
  await schema.createIndex('frontier_by_key').on('frontier').columns(['site_id', 'key']).unique().execute();
}
