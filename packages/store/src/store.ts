import type { IndexStorage } from '@ternary/search';
import { findPage, lastSeenOf } from './browse.js';
import { type CopyOptions, copyDatabase } from './copy.js';
import type { Database } from './dialect.js';
import { StoreError } from './errors.js';
import { HostGate } from './hosts.js';
import { indexStorageIn } from './index-storage.js';
import { JobLog } from './jobs.js';
import { digestOf } from './keys.js';
import { isPostgresUrl } from './postgres/address.js';
import { openPostgres } from './postgres/open.js';
import type { ReconnectOptions } from './postgres/sessions.js';
import { keepPrivate } from './private-file.js';
import { RowLog } from './row-log.js';
import type { Db } from './schema.js';
import { Site } from './site.js';
import { openSqlite } from './sqlite.js';
import { TaskBoard } from './task-board.js';
import { WatchLog } from './watch-log.js';

export interface OpenOptions extends ReconnectOptions {
  /** Whether to make the database if there is none. Default: true. */
  readonly create?: boolean;
}

/** An open content database. */
export class Store {
  /** Its path, or its URL without the password. */
  readonly name: string;
  readonly #database: Database;
  readonly #db: Db;

  /** @internal */
  constructor(database: Database) {
    this.name = database.name;
    this.#database = database;
    this.#db = database.db;
  }

  /** In the order in which they were added. */
  async sites(): Promise<Site[]> {
    const rows = await this.#db
      .selectFrom('sites')
      .select(['id', 'address'])
      .where('address', '!=', '')
      .orderBy('id')
      .execute();
    return rows.map(({ id, address }) => new Site(this.#database, id, address));
  }

  /** The site that has this address, which is added if it is new. */
  async site(address: string): Promise<Site> {
    const key = digestOf(address);
    const known = this.#db.selectFrom('sites').select('id').where('key', '=', key);
    // On PostgreSQL, an insert that comes to nothing still uses up an id.
    if (!(await known.executeTakeFirst())) {
      await this.#db
        .insertInto('sites')
        .values({ address, key })
        .onConflict((conflict) => conflict.column('key').doNothing())
        .execute();
    }
    const { id } = await known.executeTakeFirstOrThrow();
    return new Site(this.#database, id, address);
  }

  async siteById(id: number): Promise<Site | undefined> {
    const row = await this.#db.selectFrom('sites').select('address').where('id', '=', id).executeTakeFirst();
    return row?.address ? new Site(this.#database, id, row.address) : undefined;
  }

  /** The page at a URL or an absolute path. Of several sites that have it, the one that read it last. */
  findPage(identity: string): Promise<{ siteId: number; pageId: number } | undefined> {
    return findPage(this.#db, identity);
  }

  /** Of these pages, or search hits' ids, those whose records are kept from an earlier run, with when they were last seen. */
  lastSeen(identities: readonly string[]): Promise<Map<string, string>> {
    return lastSeenOf(this.#db, identities);
  }

  /** @internal */
  jobs(): JobLog {
    return new JobLog(this.#database);
  }

  /** @internal */
  rows(): RowLog {
    return new RowLog(this.#db);
  }

  /** @internal */
  watches(): WatchLog {
    return new WatchLog(this.#db);
  }

  /** @internal */
  hosts(): HostGate {
    return new HostGate(this.#db);
  }

  /**
   * Only processes that name the same `release` see each other's chunks.
   * @internal
   */
  taskBoard(release: string): TaskBoard {
    return new TaskBoard(this.#db, release);
  }

  /** Where a `SearchIndex` keeps the one index of all its sites and documents. */
  indexStorage(): IndexStorage {
    return indexStorageIn(this.#db);
  }

  /**
   * Closes a SQLite file to other users. Call it before the file gets its first secret of a kind, and not again: its
   * owner may open it on purpose.
   * @internal
   */
  keepPrivate(): void {
    if (!isPostgresUrl(this.name) && this.name !== ':memory:') keepPrivate(this.name);
  }

  /** Copies all that it holds into an empty database, and returns the number of rows. */
  async copyTo(target: Store, options: CopyOptions = {}): Promise<number> {
    const ofVisitor = this.#db.selectFrom('pages').select('id').where('visitor', 'is not', null).limit(1);
    const mayHaveSecrets = (await this.watches().list()).length > 0 || (await ofVisitor.executeTakeFirst());
    if (mayHaveSecrets && (await target.sites()).length === 0) target.keepPrivate();
    return copyDatabase(this.#database, target.#database, options);
  }

  async close(): Promise<void> {
    await this.#database.ownership.close();
    await this.#db.destroy();
  }
}

/** Opens a SQLite file, `:memory:` or a `postgres://` URL, and brings it up to this version. A later one is refused untouched. */
export async function openStore(location: string, { create = true, ...reconnect }: OpenOptions = {}): Promise<Store> {
  if (isPostgresUrl(location)) return new Store(await openPostgres(location, create, reconnect));
  const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(location)?.[1];
  if (scheme) {
    // The rest of the address may hold a password.
    throw new StoreError(
      'unsupported-database',
      `${scheme}:// databases are not supported. Give the path of a SQLite file, or a postgres:// URL.`,
    );
  }
  return new Store(await openSqlite(location, create));
}
