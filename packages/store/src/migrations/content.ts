// Version 1: sites, their runs and pages, and what was extracted from those.
import { type ColumnTypes, fromZero, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createContentTables({ schema }: Db, types: ColumnTypes): Promise<void> {
  const table = (name: string) => types.withId(schema.createTable(name));
  const index = (name: string, on: string, columns: string[]) => schema.createIndex(name).on(on).columns(columns);
  const statements = [
    table('sites')
      .addColumn('address', 'text', required)
      .addColumn('key', 'text', (column) => column.notNull().unique())
      .addColumn('recipe', 'text'),
    schema
      .createTable('runs')
      .addColumn('site_id', 'integer', keyOf('sites.id'))
      .addColumn('number', 'integer', required)
      .addColumn('stage', 'text', required)
      .addColumn('settings', 'text', required)
      .addColumn('rounds', 'integer', fromZero)
      .addColumn('owner', 'text')
      .addColumn('started_at', 'text', required)
      .addColumn('finished_at', 'text')
      .addPrimaryKeyConstraint('runs_key', ['site_id', 'number']),
    table('templates')
      .addColumn('site_id', 'integer', keyOf('sites.id'))
      .addColumn('name', 'text', required)
      .addColumn('run', 'integer', required)
      .addColumn('active', 'integer', required),
    table('wrappers')
      .addColumn('template_id', 'integer', keyOf('templates.id'))
      .addColumn('version', 'integer', required)
      .addColumn('origin', 'text', required)
      .addColumn('run', 'integer', required)
      .addColumn('text', 'text', required)
      .addColumn('created_at', 'text', required),
    index('wrappers_by_version', 'wrappers', ['template_id', 'version']).unique(),
    table('pages')
      .addColumn('site_id', 'integer', keyOf('sites.id'))
      .addColumn('key', types.orderedText, required)
      .addColumn('sort_key', types.orderedText, required)
      .addColumn('source', 'text', required)
      .addColumn('identity', 'text')
      .addColumn('url', 'text')
      .addColumn('url_key', 'text')
      .addColumn('content_type', 'text')
      .addColumn('digest', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('etag', 'text')
      .addColumn('last_modified', 'text')
      .addColumn('fetched_at', 'text', required)
      .addColumn('seen_run', 'integer', required)
      .addColumn('template_id', 'integer')
      .addColumn('sample_of', 'integer')
      .addColumn('is_gone', 'integer', fromZero),
    index('pages_by_key', 'pages', ['site_id', 'key']).unique(),
    index('pages_by_url', 'pages', ['site_id', 'url_key']).where('url_key', 'is not', null),
    index('pages_in_order', 'pages', ['site_id', 'sort_key']),
    schema
      .createTable('bodies')
      .addColumn('page_id', 'integer', (column) => keyOf('pages.id')(column.primaryKey()))
      .addColumn('data', types.bytes, required),
    table('records')
      .addColumn('site_id', 'integer', keyOf('sites.id'))
      .addColumn('page_id', 'integer', keyOf('pages.id'))
      .addColumn('template_id', 'integer')
      .addColumn('wrapper_id', 'integer')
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
