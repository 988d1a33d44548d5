// A whole database into another, of either kind.
import { type Kysely, sql } from 'kysely';
import type { Database } from './dialect.js';
import { StoreError } from './errors.js';
import { runsOf } from './runs.js';
import type { Db, Schema } from './schema.js';

/** Each table with its primary key, after those that it refers to. */
const KEYS: Record<Exclude<keyof Schema, 'ternary_schema'>, readonly string[]> = {
  sites: ['id'],
  runs: ['site_id', 'number'],
  tables: ['id'],
  wrappers: ['id'],
  pages: ['id'],
  bodies: ['page_id'],
  former_pages: ['page_id'],
  links: ['page_id'],
  records: ['id'],
  frontier: ['id'],
  crawl_notes: ['site_id', 'key'],
  search_blobs: ['name'],
  search_backlog: ['page_id'],
  jobs: ['id'],
  rows: ['id'],
  row_versions: ['id'],
  verdicts: ['one_id', 'other_id'],
  watches: ['id'],
  messages: ['id'],
  deliveries: ['message_id', 'target'],
};

/** Rows in one statement. Those that hold a page or a part of the index can have megabytes each. */
const BATCH = { rows: 500, largeRows: 16 };
const LARGE = new Set(['bodies', 'former_pages', 'search_blobs', 'wrappers', 'jobs', 'messages']);

type Row = Record<string, unknown>;
type Untyped = Kysely<Record<string, Row>>;

export interface CopyOptions {
  readonly signal?: AbortSignal;
  onProgress?(rows: number): void;
}

async function* batchesOf(db: Untyped, table: string, key: readonly string[]): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const limit = LARGE.has(table) ? BATCH.largeRows : BATCH.rows;
  const all = db.selectFrom(table).selectAll().orderBy(columns).limit(limit);
  for (let rows = await all.execute(); rows.length > 0; ) {
    yield rows;
    const last = rows[rows.length - 1];
    rows = await all.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`).execute();
  }
}

async function checkIdle(source: Database): Promise<void> {
  for (const { id, address } of await source.db.selectFrom('sites').select(['id', 'address']).execute()) {
    if ((await runsOf(source, id))[0]?.isLive)
      throw new StoreError('busy', `A process is at work on ${address} in ${source.name}. Wait for it, or stop it.`);
  }
}

async function isEmpty(db: Db): Promise<boolean> {
  for (const table of ['sites', 'search_blobs'] as const)
    if (await db.selectFrom(table).select(sql`1`.as('one')).limit(1).executeTakeFirst()) return false;
  return true;
}

async function checkEmpty(db: Db, name: string): Promise<void> {
  if (!(await isEmpty(db)))
    throw new StoreError('not-empty', `${name} already holds sites or documents. Copy into an empty database.`);
}

/** Returns the number of rows. It is one transaction on either side, so the copy is of one moment, and whole or absent. */
export async function copyDatabase(source: Database, target: Database, options: CopyOptions): Promise<number> {
  await checkEmpty(target.db, target.name);
  // The two may be one database, which cannot hold both transactions.
  if (await isEmpty(source.db)) return 0;
  await checkIdle(source);
  let count = 0;
  await target.db.transaction().execute(async (to) => {
    await target.dialect.beginMigration?.(to);
    await checkEmpty(to, target.name);
    await source.dialect.readSnapshot(source.db, async (from) => {
      for (const [table, key] of Object.entries(KEYS)) {
        for await (const rows of batchesOf(from as unknown as Untyped, table, key)) {
          options.signal?.throwIfAborted();
          await (to as unknown as Untyped).insertInto(table).values(rows).execute();
          count += rows.length;
          options.onProgress?.(count);
        }
        if (key[0] === 'id') await target.dialect.resumeIds?.(to, table);
      }
    });
    await to.updateTable('runs').set({ owner: null }).execute();
    await to.updateTable('watches').set({ owner: null }).execute();
  });
  return count;
}
