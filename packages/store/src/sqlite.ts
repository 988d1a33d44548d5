// The embedded database.
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import type { Database, Dialect } from './dialect.js';
import { StoreError } from './errors.js';
import { MIGRATIONS, migrate, versionOf } from './migrate.js';
import { processOwnership } from './ownership.js';
import { copyReadOnly, isReadOnly, removeCopy, writeGuard } from './read-only.js';
import type { Db, Schema } from './schema.js';
import { loadSqlite } from './sqlite-module.js';

/** Transactions take milliseconds, so a longer wait than this is for a process that is stuck. */
const BUSY_TIMEOUT_MS = 30_000;
/** Enough for every query that a run repeats, in its usual numbers of rows. */
const MAX_STATEMENTS = 256;

const SQLITE: Dialect = {
  withId: (table) => table.addColumn('id', 'integer', (column) => column.primaryKey()),
  id: 'integer',
  bytes: 'blob',
  orderedText: 'text',
  timeIn: (ms) => sql.val(new Date(Date.now() + ms).toISOString()),
  tableNames: async (db) => (await db.introspection.getTables()).map(({ name }) => name),
  readSnapshot: (db, read) =>
    db.connection().execute(async (snapshot) => {
      // Unlike the other transactions it takes no lock, so writers in other processes go on.
      await sql`begin deferred`.execute(snapshot);
      try {
        return await read(snapshot);
      } finally {
        await sql`rollback`.execute(snapshot);
      }
    }),
};

function explained(error: unknown, path: string): unknown {
  const code = String((error as { code?: unknown }).code);
  const as = (kind: StoreError['code'], message: string) => new StoreError(kind, message, { cause: error });
  const goOn = 'Nothing is lost: the same command goes on from here.';
  if (/^SQLITE_(FULL|IOERR_SHMSIZE)|^ENOSPC/.test(code))
    return as('disk-full', `The disk of ${path} is full. Free some space. ${goOn}`);
  if (/^SQLITE_IOERR/.test(code))
    return as('cannot-write', `Cannot write to ${path}. Check that its disk has space and works. ${goOn}`);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code))
    return as('busy', `Another program keeps ${path} locked. Close it, or choose another database.`);
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code))
    return as('not-a-database', `${path} is damaged, or is no database. Choose another file.`);
  if (/^SQLITE_(CANTOPEN|READONLY|PERM)|^E(ACCES|ROFS|NOTDIR|EXIST|PERM)/.test(code))
    return as('cannot-write', `Cannot open ${path} for writing. Choose a file in a folder that you may write to.`);
  return error;
}

interface Hooks {
  /** Sees each statement that is not a mere read, before it runs. */
  beforeWrite?(sql: string): void;
  afterClose?(): void;
}

/** The connection as Kysely takes it, with prepared statements kept, and errors in the user's terms. */
function adapted(connection: Sqlite.Database, path: string, hooks: Hooks = {}): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const guarded = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw explained(error, path);
    }
  };
  const prepare = (sql: string): SqliteStatement => {
    // A transaction that took the lock only at its first write could not wait for it.
    const statement = guarded(() => connection.prepare(sql === 'begin' ? 'begin immediate' : sql));
    // SQLite rolls back by itself on a full disk, and the error of a second attempt would hide that one.
    const isNeedless = () => sql === 'rollback' && !connection.inTransaction;
    const execute = <T>(work: () => T): T => {
      if (!statement.readonly) hooks.beforeWrite?.(sql);
      return guarded(work);
    };
    return {
      reader: statement.reader,
      all: (values) => execute(() => statement.all(values)),
      run: (values) => (isNeedless() ? { changes: 0, lastInsertRowid: 0 } : execute(() => statement.run(values))),
      iterate: (values) => statement.iterate(values),
    };
  };
  return {
    close() {
      connection.close();
      hooks.afterClose?.();
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(sql);
      if (statements.size >= MAX_STATEMENTS && !statements.has(sql)) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** Sharing a database takes a file beside it. On a full disk, one that is only to be read is locked instead. */
export async function openSqlite(path: string, create: boolean): Promise<Database> {
  const db =
    !create && isReadOnly(path)
      ? await connectToCopy(path)
      : await connect(path, create, 'normal').catch((error) => {
          if (create || error?.cause?.code !== 'SQLITE_IOERR_SHMSIZE') throw error;
          return connect(path, create, 'exclusive');
        });
  return { db, name: path, dialect: SQLITE, ownership: processOwnership(db) };
}

async function connectToCopy(path: string): Promise<Db> {
  const Connection = await loadSqlite();
  let [folder, connection]: [string?, Sqlite.Database?] = [];
  const discard = () => folder && removeCopy(folder);
  try {
    folder = mkdtempSync(join(tmpdir(), 'ternary-'));
    await copyReadOnly(Connection, path, join(folder, 'copy'));
    connection = new Connection(join(folder, 'copy'));
    // With no file beside it, the copy can be unlinked while it is open, and so not even a kill leaves it behind.
    connection.pragma('journal_mode = memory');
    connection.pragma('synchronous = off');
    discard();
    const hooks: Hooks = { afterClose: discard };
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: adapted(connection, path, hooks) }) });
    if ((await versionOf(db, SQLITE, path)) < MIGRATIONS.length) await migrate(db, SQLITE, path);
    hooks.beforeWrite = writeGuard(path);
    return db;
  } catch (cause) {
    connection?.close();
    discard();
    const error = explained(cause, path);
    if (!(error instanceof StoreError) || (error.code !== 'disk-full' && error.code !== 'cannot-write')) throw error;
    const why = `${path} is read-only, and the copy that reading it takes cannot be made in ${tmpdir()}`;
    throw new StoreError(error.code, `${why}. Free some space there, or set TMPDIR.`, { cause });
  }
}

async function connect(path: string, create: boolean, locking: 'normal' | 'exclusive'): Promise<Db> {
  const isFile = path !== ':memory:';
  if (isFile && !create && !existsSync(path)) throw new StoreError('no-database', `There is no database ${path}.`);
  const Connection = await loadSqlite();
  let connection: Sqlite.Database | undefined;
  try {
    if (isFile) mkdirSync(dirname(path), { recursive: true });
    connection = new Connection(path, { timeout: BUSY_TIMEOUT_MS });
    connection.pragma(`locking_mode = ${locking}`);
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: adapted(connection, path) }) });
    // Before anything that writes, so that a file which is refused stays as it was.
    const version = await versionOf(db, SQLITE, path);
    // With a write-ahead log, a killed process loses nothing, and a power cut only the last transactions, whole.
    connection.pragma('journal_mode = wal');
    connection.pragma('synchronous = normal');
    connection.pragma('foreign_keys = on');
    if (version < MIGRATIONS.length) await migrate(db, SQLITE, path);
    return db;
  } catch (error) {
    connection?.close();
    throw explained(error, path);
  }
}
