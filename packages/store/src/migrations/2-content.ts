// Version 2: a site's spec, drafts, the former bodies of changed pages, kept records, and marks.
import { type ColumnDataType, type ColumnDefinitionBuilderCallback, sql } from 'kysely';
import { type Dialect, fromZero, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

const FILL = [
  'update sites set draft_recipe = recipe',
  // Each interface had digests of its own, which say nothing now.
  "update runs set settings = ''",
  'update tables set draft_active = active',
  'update pages set draft_table_id = table_id, draft_sample_of = sample_of',
  `update pages set fetched_at = runs.started_at from runs
    where runs.site_id = pages.site_id and number = seen_run and runs.started_at > fetched_at`,
  // Nothing says who they were given to.
  "update pages set visitor = 'unknown'",
  'update records set changed_run = from_run',
  `update records set last_seen = pages.fetched_at from pages where pages.id = page_id and to_run is null
    and seen_run < (select max(number) from runs where runs.site_id = pages.site_id and stage = 'finished')`,
];

export async function upgradeContent(db: Db, dialect: Dialect): Promise<void> {
  const added: [table: string, column: string, ColumnDataType, ColumnDefinitionBuilderCallback?][] = [
    ['sites', 'spec', 'text'],
    ['sites', 'shortfalls', 'text'],
    ['sites', 'draft', 'text'],
    ['sites', 'draft_recipe', 'text'],
    ['runs', 'widest', 'text', (column) => column.notNull().defaultTo('')],
    ['runs', 'max_pages', dialect.id],
    ['runs', 'failure', 'text'],
    ['tables', 'draft_active', 'integer', fromZero],
    ['tables', 'shifts', 'text'],
    ['wrappers', 'is_draft', 'integer', fromZero],
    ['wrappers', 'health_before', 'text'],
    ['wrappers', 'marks', 'text'],
    ['pages', 'visitor', 'text'],
    ['pages', 'draft_table_id', dialect.id],
    ['pages', 'draft_sample_of', dialect.id],
    ['records', 'digest', 'text'],
    ['records', 'changed_run', 'integer', fromZero],
    ['records', 'last_seen', 'text'],
    ['frontier', 'option', 'text'],
    ['frontier', 'leads_to', 'text'],
    ['frontier', 'redirect', 'text'],
    ['frontier', 'is_vacant', 'integer'],
  ];
  for (const [table, ...column] of added)
    await db.schema
      .alterTable(table)
      .addColumn(...column)
      .execute();
  await db.schema
    .createTable('former_pages')
    .addColumn('page_id', dialect.id, (column) => keyOf('pages.id')(column.primaryKey()))
    .addColumn('content_type', 'text')
    .addColumn('digest', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('etag', 'text')
    .addColumn('last_modified', 'text')
    .addColumn('visitor', 'text')
    .addColumn('fetched_at', dialect.orderedText, required)
    .addColumn('seen_run', 'integer', required)
    .addColumn('links', dialect.bytes)
    .addColumn('data', dialect.bytes, required)
    .execute();
  for (const statement of FILL) await sql.raw(statement).execute(db);
}
