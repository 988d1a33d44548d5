import type { Dialect } from './dialect.js';
import { required } from './dialect.js';
import { StoreError } from './errors.js';
import { upgradeContent } from './migrations/2-content.js';
import { upgradeJobs } from './migrations/2-jobs.js';
import { createRowTables, createWatchTables } from './migrations/2-watches.js';
import { createContentTables } from './migrations/content.js';
import { createCrawlTables } from './migrations/crawl.js';
import { createJobTable } from './migrations/jobs.js';
import { createSearchTables, indexAgain } from './migrations/search.js';
import type { Db } from './schema.js';
import { transact } from './transact.js';

export type Migration = (db: Db, dialect: Dialect) => Promise<void>;

/** The nth brings a database from version n to n + 1. A released one is never changed: add another. */
export const MIGRATIONS: readonly Migration[] = [
  async (db, dialect) => {
    await db.schema.createTable('ternary_schema').addColumn('version', 'integer', required).execute();
    await db.insertInto('ternary_schema').values({ version: 0 }).execute();
    await createContentTables(db, dialect);
    await createCrawlTables(db, dialect);
    await createSearchTables(db, dialect);
    await createJobTable(db, dialect);
  },
  async (db, dialect) => {
    await upgradeContent(db, dialect);
    await upgradeJobs(db, dialect);
    await createRowTables(db, dialect);
    await createWatchTables(db, dialect);
    await indexAgain(db);
  },
];

/** Reads only. Throws if the database is not one that these migrations can bring up to date. */
export async function versionOf(
  db: Db,
  dialect: Dialect,
  name: string,
  latest: number = MIGRATIONS.length,
): Promise<number> {
  const tables = await dialect.tableNames(db);
  if (tables.length === 0) return 0;
  if (!tables.includes('ternary_schema')) {
    throw new StoreError('not-a-database', `${name} is another program's database. Choose another one.`);
  }
  const { version } = await db.selectFrom('ternary_schema').select('version').executeTakeFirstOrThrow();
  if (version <= latest) return version;
  const cause = `${name} was written by a later Ternary: its version is ${version}, and this one reads up to ${latest}`;
  throw new StoreError('newer-database', `${cause}. It has not been touched. Upgrade Ternary.`);
}

/** Brings a database up to date in one transaction, so that a crash leaves it at the version that it had. */
export async function migrate(
  db: Db,
  dialect: Dialect,
  name: string,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  await transact(db, async (trx) => {
    await dialect.beginMigration?.(trx);
    const version = await versionOf(trx, dialect, name, migrations.length);
    for (const migration of migrations.slice(version)) await migration(trx, dialect);
    await trx.updateTable('ternary_schema').set({ version: migrations.length }).execute();
  });
}
