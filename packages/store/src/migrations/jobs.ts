// Version 1: the server's jobs.
import { type ColumnTypes, keyOf, required } from '../dialect.js';
import type { Db } from '../schema.js';

export async function createJobTable({ schema }: Db, types: ColumnTypes): Promise<void> {
  await types
    .withId(schema.createTable('jobs'))
    .addColumn('site_id', 'integer', keyOf('sites.id'))
    .addColumn('kind', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('ended_at', 'text')
    .addColumn('outcome', 'text')
    .addColumn('request', 'text', required)
    .execute();
}
