// Version 2: rows that last across runs, and watches with their outbox.
import { type Dialect, fromZero, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createRowTables({ schema }: Db, dialect: Dialect): Promise<void> {
  await schema.alterTable('sites').addColumn('rows_basis', 'text').execute();
  await dialect
    .withId(schema.createTable('rows'))
    .addColumn('site_id', dialect.id, keyOf('sites.id'))
    .addColumn('table_id', dialect.id, required)
    .addColumn('wrapper_id', dialect.id, required)
    .addColumn('source', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('sure', 'text', required)
    .addColumn('doubted', 'text')
    .addColumn('last_seen', 'text')
    .execute();
  await dialect
    .withId(schema.createTable('row_versions'))
    .addColumn('site_id', dialect.id, required)
    .addColumn('row_id', dialect.id, keyOf('rows.id'))
    .addColumn('wrapper_id', dialect.id, required)
    .addColumn('run', 'integer', required)
    .addColumn('at', dialect.orderedText, required)
    .addColumn('change', 'text', required)
    .addColumn('sure', 'text', required)
    .execute();
  await schema
    .createTable('verdicts')
    .addColumn('one_id', dialect.id, keyOf('rows.id'))
    .addColumn('other_id', dialect.id, keyOf('rows.id'))
    .addColumn('is_same', 'integer', required)
    .addPrimaryKeyConstraint('verdicts_key', ['one_id', 'other_id'])
    .execute();
  await schema.createIndex('rows_site').on('rows').columns(['site_id', 'id']).execute();
  await schema.createIndex('row_versions_site').on('row_versions').columns(['site_id', 'id']).execute();
  await schema.createIndex('row_versions_row').on('row_versions').columns(['row_id', 'id']).execute();
  await schema.createIndex('verdicts_other').on('verdicts').column('other_id').execute();
}

export async function createWatchTables({ schema }: Db, dialect: Dialect): Promise<void> {
  await dialect
    .withId(schema.createTable('watches'))
    .addColumn('name', 'text', (column) => column.notNull().unique())
    .addColumn('settings', 'text', required)
    .addColumn('memory', 'text', required)
    .addColumn('turn', 'integer', fromZero)
    .addColumn('is_paused', 'integer', fromZero)
    .addColumn('due_at', dialect.orderedText, required)
    .addColumn('ran_at', 'text')
    .addColumn('owner', 'text')
    .addColumn('leased_until', dialect.orderedText)
    .execute();
  await dialect
    .withId(schema.createTable('messages'))
    .addColumn('watch_id', dialect.id, keyOf('watches.id'))
    .addColumn('body', 'text', required)
    .execute();
  await schema
    .createTable('deliveries')
    .addColumn('message_id', dialect.id, keyOf('messages.id'))
    .addColumn('target', 'integer', required)
    .addColumn('tries', 'integer', fromZero)
    .addColumn('due_at', dialect.orderedText)
    .addColumn('failure', 'text')
    .addPrimaryKeyConstraint('deliveries_key', ['message_id', 'target'])
    .execute();
  await schema.createIndex('messages_watch').on('messages').columns(['watch_id', 'id']).execute();
  await schema.createIndex('deliveries_due').on('deliveries').column('due_at').execute();
}
