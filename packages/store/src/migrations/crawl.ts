// Version 1: the state of a crawl.
import { type Dialect, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createCrawlTables({ schema }: Db, dialect: Dialect): Promise<void> {
  await dialect
    .withId(schema.createTable('frontier'))
    .addColumn('site_id', dialect.id, keyOf('sites.id'))
    .addColumn('key', dialect.orderedText, required)
    .addColumn('url', dialect.orderedText, required)
    .addColumn('state', dialect.orderedText, required)
    .addColumn('reason', dialect.orderedText)
    .addColumn('message', 'text')
    .addColumn('round', 'integer')
    .addColumn('trail', 'text')
    .addColumn('headline', 'text')
    .addColumn('is_gap', 'integer')
    .execute();
  await schema.createIndex('frontier_by_key').on('frontier').columns(['site_id', 'key']).unique().execute();
  await schema
    .createIndex('frontier_in_order')
    .on('frontier')
    .columns(['site_id', 'round', 'id'])
    .where('round', 'is not', null)
    .execute();
  await schema
    .createTable('crawl_notes')
    .addColumn('site_id', dialect.id, keyOf('sites.id'))
    .addColumn('key', dialect.orderedText, required)
    .addColumn('value', 'text', required)
    .addPrimaryKeyConstraint('crawl_notes_key', ['site_id', 'key'])
    .execute();
  await schema
    .createTable('links')
    .addColumn('page_id', dialect.id, (column) => keyOf('pages.id')(column.primaryKey()))
    .addColumn('data', dialect.bytes, required)
    .execute();
}
