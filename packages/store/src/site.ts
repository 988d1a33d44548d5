import { Backlog } from './backlog.js';
import {
  type BrowseQuery,
  browse,
  entryOf,
  type PageEntry,
  type PageRecord,
  recordsOfPages,
  type SkimmedRecord,
  skim,
} from './browse.js';
import { findBySource } from './by-source.js';
import type { Database } from './dialect.js';
import { unreadCountOf } from './gone.js';
import { healthOf, type TableHealth } from './health.js';
import { historyOf, type PageHistory, type PageKind, type PastRecord, pageHistories } from './history.js';
import { marksAt, type PageMarks } from './marks.js';
import { type Miss, type MissCount, missCountsOf, missesOf, queueOf } from './misses.js';
import { pageCountOf, pagesOf, type StoredPage } from './pages.js';
import {
  changesOf,
  keptCountOf,
  type PageChange,
  type RecordQuery,
  recordAt,
  recordsOf,
  type StoredRecord,
  unfitCountOf,
} from './records.js';
import { type Removal, removalOf } from './remove.js';
import { Run } from './run.js';
import { claimRun, type RunInfo, type RunRequest, runsOf } from './runs.js';
import type { Db } from './schema.js';
import { type StoredTable, tablesOf, versionsOf, type WrapperVersion } from './tables.js';

/** All that a database holds of one site, folder or archive. Whatever can be long comes as a stream. */
export class Site {
  readonly id: number;
  readonly address: string;
  readonly #database: Database;
  readonly #db: Db;
  #isSnapshot = false;

  /** @internal */
  constructor(database: Database, id: number, address: string) {
    this.#database = database;
    this.#db = database.db;
    this.id = id;
    this.address = address;
  }

  /** The latest first. */
  runs(): Promise<RunInfo[]> {
    return runsOf(this.#database, this.id);
  }

  /**
   * Takes up the latest run or starts the next. Fails with `busy` while another process is at work on the site.
   * @internal
   */
  async claimRun(request: RunRequest = {}): Promise<Run> {
    return new Run(await claimRun(this.#database, this.id, request));
  }

  /** The JSON of how it was last scraped; null if that was not stored. */
  async spec(): Promise<unknown> {
    const query = this.#db.selectFrom('sites').select('spec').where('id', '=', this.id);
    return JSON.parse((await query.executeTakeFirst())?.spec ?? 'null');
  }

  /**
   * What `Run.saveShortfalls` was last given, or null.
   * @internal
   */
  async shortfalls(): Promise<unknown> {
    const query = this.#db.selectFrom('sites').select('shortfalls').where('id', '=', this.id);
    return JSON.parse((await query.executeTakeFirst())?.shortfalls ?? 'null');
  }

  /** @internal */
  async saveSpec(spec: unknown): Promise<void> {
    await this.#db
      .updateTable('sites')
      .set({ spec: JSON.stringify(spec) })
      .where('id', '=', this.id)
      .execute();
  }

  /** Gives `read` the site as it is at one moment, whatever is published meanwhile. Use only that one until it returns. */
  async snapshot<T>(read: (site: Site) => Promise<T>): Promise<T> {
    if (this.#isSnapshot) return read(this);
    let result: T | undefined;
    await this.#database.dialect.readSnapshot(this.#db, async (db) => {
      const site = new Site({ ...this.#database, db }, this.id, this.address);
      site.#isSnapshot = true;
      result = await read(site);
    });
    return result as T;
  }

  /** The oldest first. With `run`, those that had records after that run. */
  tables(run?: number): Promise<StoredTable[]> {
    return tablesOf(this.#db, this.id, run ?? 'published');
  }

  /** Every version of a table's wrapper, the latest first. */
  versions(table: { readonly id: number }): Promise<WrapperVersion[]> {
    return versionsOf(this.#db, table.id, 'published');
  }

  /** What people have taught a table up to this version of it, the oldest first. */
  marks(table: { readonly id: number; readonly version: number }): Promise<PageMarks[]> {
    return marksAt(this.#db, table);
  }

  health(table: StoredTable, run: number): Promise<TableHealth> {
    return healthOf(this.#db, { siteId: this.id, number: run }, table);
  }

  /** In the order of their pages' addresses. */
  records(query: RecordQuery): AsyncGenerator<StoredRecord> {
    return recordsOf(this.#db, this.id, query);
  }

  /** The record of the page at a URL, or in the file at an absolute path. */
  recordAt(address: string, run?: number): Promise<StoredRecord | undefined> {
    return recordAt(this.#db, this.id, address, run);
  }

  /** The record that has this `source`, with its URL or absolute path. */
  findBySource(source: string, run?: number): Promise<{ address: string; record: StoredRecord } | undefined> {
    return findBySource(this, source, run);
  }

  /** A stretch of today's records, in the order of their pages' addresses, and how many there are. */
  browse(query: BrowseQuery): Promise<{ records: PageRecord[]; total: number }> {
    return browse(this.#db, this.id, query);
  }

  /** The values of all the records that `browse` would count, without their doubts. */
  skim(query: Pick<BrowseQuery, 'table' | 'status'>): AsyncGenerator<SkimmedRecord> {
    return skim(this.#db, this.id, query);
  }

  /** Today's records of up to some hundred pages, by the ids of those. */
  recordsOfPages(pageIds: readonly number[]): Promise<Map<number, PageRecord>> {
    return recordsOfPages(this.#db, this.id, pageIds);
  }

  /** Undefined if the site has no such page, or the page no record. */
  entry(pageId: number): Promise<PageEntry | undefined> {
    return entryOf(this.#db, this.id, pageId);
  }

  /**
   * Every record that a fair sample of a table's pages has had.
   * @internal
   */
  history(table: { readonly id: number }, pages: number): Promise<PastRecord[]> {
    return historyOf(this.#db, this.id, table.id, pages);
  }

  /**
   * A table's pages of one kind, each with the values that it was last sure of. Any start of them is a fair sample.
   * @internal
   */
  pageHistories(table: StoredTable, kind: PageKind): AsyncGenerator<PageHistory> {
    return pageHistories(this.#db, this.id, table, kind);
  }

  /** The pages whose record after run `to` is another than after run `from`. */
  changes(from: number, to: number): AsyncGenerator<PageChange> {
    return changesOf(this.#db, this.id, from, to);
  }

  /** The latest version of each page that the site still has, in the order of their addresses. */
  pages(): AsyncGenerator<StoredPage> {
    return pagesOf(this.#db, this.id);
  }

  /** How many pages were last seen in a run. */
  pageCount(run: number): Promise<number> {
    return pageCountOf(this.#db, { siteId: this.id, number: run });
  }

  /** How many pages have a record that is kept from an earlier run: in one table or all, now or after a run. */
  keptCount(query: Partial<RecordQuery> = {}): Promise<number> {
    return keptCountOf(this.#db, this.id, query);
  }

  /** How many known pages the latest run, which has this number, should have read and could not. */
  unreadCount(run: number): Promise<number> {
    return unreadCountOf(this.#db, { siteId: this.id, number: run });
  }

  /** @internal */
  unfitCount(): Promise<number> {
    return unfitCountOf(this.#db, this.id);
  }

  /** @internal */
  removal(): Promise<Removal> {
    return removalOf(this.#db, this.id);
  }

  /** The addresses of the latest run that gave no page. */
  misses(types?: readonly Miss['type'][]): AsyncGenerator<Miss> {
    return missesOf(this.#db, this.id, types);
  }

  /** @internal */
  backlog(): Backlog {
    return new Backlog(this.#db, this.id);
  }

  missCounts(): Promise<MissCount[]> {
    return missCountsOf(this.#db, this.id);
  }

  /** How many addresses of the latest run have not had their turn, and one of them. */
  queue(): Promise<{ count: number; example: string | null }> {
    return queueOf(this.#db, this.id);
  }
}
