// The database on a server. Its tables are in a schema of their own, so it may hold other programs' too.
import { sql } from 'kysely';
import type { Database, Dialect } from '../dialect.js';
import { StoreError } from '../errors.js';
import { MIGRATIONS, migrate, versionOf } from '../migrate.js';
import type { Db, Schema } from '../schema.js';
import { postgresAddress } from './address.js';
import { connectPostgres } from './connect.js';
import { CREATE_COMMITS } from './connection.js';
import { LOCK_SPACE, lockOwnership } from './ownership.js';
import type { ReconnectOptions } from './sessions.js';

const SCHEMA = 'ternary';
/** A process runs few queries at a time, and many processes share the server's connections. */
const CONNECTIONS = 3;

const POSTGRES: Dialect = {
  withId: (table) => table.addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity()),
  id: 'bigint',
  bytes: 'bytea',
  orderedText: sql`text collate "C"`,
  timeIn: (ms) =>
    sql`to_char(clock_timestamp() at time zone 'UTC' + ${ms} * interval '1 ms', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`,

  async tableNames(db) {
    const query = sql<{ name: string }>`select tablename as name from pg_tables
      where schemaname = ${SCHEMA} and tablename != 'commits'`;
    return (await query.execute(db)).rows.map(({ name }) => name);
  },

  async beginMigration(trx) {
    await sql`select pg_advisory_xact_lock(${LOCK_SPACE}, 0)`.execute(trx);
    // `if not exists` would ask for the right to create one even where an administrator has done so.
    const { rows } = await sql`select from pg_namespace where nspname = ${SCHEMA}`.execute(trx);
    if (rows.length === 0) await trx.schema.createSchema(SCHEMA).execute();
    await sql.raw(CREATE_COMMITS).execute(trx);
  },

  readSnapshot: (db, read) => db.transaction().setIsolationLevel('repeatable read').execute(read),

  async resumeIds(trx, table) {
    const next = sql`(select coalesce(max(id), 0) + 1 from ${sql.table(table)})`;
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${next}, false)`.execute(trx);
  },
};

async function bringUpToDate(db: Db, name: string, create: boolean): Promise<void> {
  const [{ encoding }] = (await sql<{ encoding: string }>`select getdatabaseencoding() as encoding`.execute(db)).rows;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new StoreError('unsupported-database', `${name} is in ${encoding}. Make one with createdb --encoding UTF8.`);
  const version = await versionOf(db, POSTGRES, name);
  if (version === 0 && !create) throw new StoreError('no-database', `${name} has nothing of Ternary's yet.`);
  if (version < MIGRATIONS.length) await migrate(db, POSTGRES, name);
}

export async function openPostgres(url: string, create: boolean, options: ReconnectOptions = {}): Promise<Database> {
  const address = postgresAddress(url, SCHEMA);
  const first = await connectPostgres<Schema>(address, { ...options, size: 1 });
  await bringUpToDate(first, address.name, create).finally(() => first.destroy());
  const db = await connectPostgres<Schema>(address, { ...options, size: CONNECTIONS, marksCommits: true });
  await sql`select`.execute(db);
  return { db, name: address.name, dialect: POSTGRES, ownership: lockOwnership(address, options) };
}
