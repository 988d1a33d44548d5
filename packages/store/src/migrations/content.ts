// Version 1: sites, their runs and pages, and what was extracted from those.
import { type Dialect, fromZero, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createContentTables({ schema }: Db, dialect: Dialect): Promise<void> {
  const table = (name: string) => dialect.withId(schema.createTable(name));
  const index = (name: string, on: string, columns: string[]) => schema.createIndex(name).on(on).columns(columns);
  const statements = [
    table('sites')
      .addColumn('address', 'text', required)
      .addColumn('key', dialect.orderedText, (column) => column.notNull().unique())
      .addColumn('recipe', 'text'),
    schema
      .createTable('runs')
      .addColumn('site_id', dialect.id, keyOf('sites.id'))
      .addColumn('number', 'integer', required)
      .addColumn('stage', 'text', required)
      .addColumn('settings', 'text', required)
      .addColumn('rounds', 'integer', fromZero)
      .addColumn('owner', 'text')
      .addColumn('started_at', 'text', required)
      .addColumn('finished_at', 'text')
      .addPrimaryKeyConstraint('runs_key', ['site_id', 'number']),
    table('tables')
      .addColumn('site_id', dialect.id, keyOf('sites.id'))
      .addColumn('name', 'text', required)
      .addColumn('run', 'integer', required)
      .addColumn('active', 'integer', required),
    table('wrappers')
      .addColumn('table_id', dialect.id, keyOf('tables.id'))
      .addColumn('version', 'integer', required)
      .addColumn('origin', 'text', required)
      .addColumn('run', 'integer', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'text', required),
    index('wrappers_by_version', 'wrappers', ['table_id', 'version']).unique(),
    table('pages')
      .addColumn('site_id', dialect.id, keyOf('sites.id'))
      .addColumn('key', dialect.orderedText, required)
      .addColumn('sort_key', dialect.orderedText, required)
      .addColumn('source', 'text', required)
      .addColumn('identity', 'text')
      .addColumn('url', 'text')
      .addColumn('url_key', dialect.orderedText)
      .addColumn('content_type', 'text')
      .addColumn('digest', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('etag', 'text')
      .addColumn('last_modified', 'text')
      .addColumn('fetched_at', dialect.orderedText, required)
      .addColumn('seen_run', 'integer', required)
      .addColumn('table_id', dialect.id)
      .addColumn('sample_of', dialect.id)
      .addColumn('is_gone', 'integer', fromZero),
    index('pages_by_key', 'pages', ['site_id', 'key']).unique(),
    index('pages_by_url', 'pages', ['site_id', 'url_key']).where('url_key', 'is not', null),
    index('pages_in_order', 'pages', ['site_id', 'sort_key']),
    schema
      .createTable('bodies')
      .addColumn('page_id', dialect.id, (column) => keyOf('pages.id')(column.primaryKey()))
      .addColumn('data', dialect.bytes, required),
    table('records')
      .addColumn('site_id', dialect.id, keyOf('sites.id'))
      .addColumn('page_id', dialect.id, keyOf('pages.id'))
      .addColumn('table_id', dialect.id)
      .addColumn('wrapper_id', dialect.id)
      .addColumn('status', 'text', required)
      .addColumn('basis', 'text', required)
      .addColumn('lang', 'text')
      .addColumn('from_run', 'integer', required)
      .addColumn('to_run', 'integer')
      .addColumn('doubts', 'text', required)
      .addColumn('data', 'text', required),
    // No page has a record twice in one run, whatever is repeated after a crash.
    index('records_by_page', 'records', ['page_id', 'from_run']).unique(),
  ];
  for (const statement of statements) await statement.execute();
}
