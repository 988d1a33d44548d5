import type { IndexStorage } from '@ternary/search';
import { findPage } from './browse.js';
import { StoreError } from './errors.js';
import { indexStorageIn } from './index-storage.js';
import { JobLog } from './jobs.js';
import { digestOf } from './keys.js';
import type { Db } from './schema.js';
import { Site } from './site.js';
import { openSqlite } from './sqlite.js';

export interface OpenOptions {
  /** Whether to make the database if there is none. Default: true. */
  readonly create?: boolean;
}

/** An open content database. */
export class Store {
  readonly #db: Db;

  /** @internal */
  constructor(db: Db) {
    this.#db = db;
  }

  /** In the order in which they were added. */
  async sites(): Promise<Site[]> {
    const rows = await this.#db.selectFrom('sites').select(['id', 'address']).orderBy('id').execute();
    return rows.map(({ id, address }) => new Site(this.#db, id, address));
  }

  /** The site that has this address, which is added if it is new. */
  async site(address: string): Promise<Site> {
    const key = digestOf(address);
    await this.#db
      .insertInto('sites')
      .values({ address, key })
      .onConflict((conflict) => conflict.column('key').doNothing())
      .execute();
    const { id } = await this.#db.selectFrom('sites').select('id').where('key', '=', key).executeTakeFirstOrThrow();
    return new Site(this.#db, id, address);
  }

  async siteById(id: number): Promise<Site | undefined> {
    const row = await this.#db.selectFrom('sites').select('address').where('id', '=', id).executeTakeFirst();
    return row && new Site(this.#db, id, row.address);
  }

  /** The page at a URL or an absolute path. Of several sites that have it, the one that read it last. */
  findPage(identity: string): Promise<{ siteId: number; pageId: number } | undefined> {
    return findPage(this.#db, identity);
  }

  jobs(): JobLog {
    return new JobLog(this.#db);
  }

  /** Where a `SearchIndex` keeps the one index of all its sites and documents. */
  indexStorage(): IndexStorage {
    return indexStorageIn(this.#db);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}

/** Opens a SQLite file, or `:memory:`, and brings it up to this version. One from a later version is refused untouched. */
export async function openStore(location: string, { create = true }: OpenOptions = {}): Promise<Store> {
  const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(location)?.[1];
  if (scheme) {
    // The rest of the address may hold a password.
    throw new StoreError(
      'unsupported-database',
      `${scheme}:// databases are not supported. Give the path of a SQLite file.`,
    );
  }
  return new Store(await openSqlite(location, create));
}
