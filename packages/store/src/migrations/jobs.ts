// Version 1: the server's jobs.
import { type Dialect, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createJobTable({ schema }: Db, dialect: Dialect): Promise<void> {
  await dialect
    .withId(schema.createTable('jobs'))
    .addColumn('site_id', dialect.id, keyOf('sites.id'))
    .addColumn('kind', 'text', required)
    .addColumn('state', dialect.orderedText, required)
    .addColumn('created_at', 'text', required)
    .addColumn('ended_at', 'text')
    .addColumn('outcome', 'text')
    .addColumn('request', 'text', required)
    .execute();
}
