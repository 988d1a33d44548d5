import type { Frontier } from '@ternary/crawler';
import type { Wrapper } from '@ternary/wrapper';
import { storedFrontier } from './frontier.js';
import { endGoneRecords } from './gone.js';
import { type Miss, saveMiss } from './misses.js';
import { type PageState, pageIdOf, pageStatesOf } from './pages.js';
import { RunView } from './run-view.js';
import { type Claim, type RunInfo, releaseRun, updateRun } from './runs.js';
import { type NewPage, savePage } from './save-page.js';
import { type NewRecord, saveRecords } from './save-record.js';
import type { Db, WrapperOrigin } from './schema.js';
import { addTable, addVersion, type NewTable, retireTables } from './tables.js';
import { transact } from './transact.js';

/** What one round of learning came to. */
export interface Round {
  readonly tables: readonly NewTable[];
  /** The results of the pages that taught nothing. */
  readonly records: readonly NewRecord[];
  /** If given, these tables replace the site's, and this is a digest of what they were learnt with. */
  readonly recipe?: string;
}

/** The writing side of one run, which this process has to itself until `release`. Each method is one transaction. */
export class Run extends RunView {
  /** As it was when this process took it up. */
  override readonly info: RunInfo;
  readonly isResumed: boolean;
  readonly #claim: Claim;
  readonly #db: Db;
  #rounds: number;

  /** @internal */
  constructor(claim: Claim) {
    const { info, isResumed, hold } = claim;
    super(hold.db, info);
    this.#claim = claim;
    this.#db = hold.db;
    this.info = info;
    this.isResumed = isResumed;
    this.#rounds = info.rounds;
  }

  /** How many times it has learnt templates. */
  get rounds(): number {
    return this.#rounds;
  }

  #write<T>(work: (trx: Db) => Promise<T>): Promise<T> {
    return transact(this.#db, work);
  }

  /** The state of its crawl, which stores each page as it comes in. */
  frontier(): Frontier {
    return storedFrontier(this.#db, this.info);
  }

  /** Forgets which pages it has seen, for a source that is read again from its start. */
  async rewind(): Promise<void> {
    const { siteId, number } = this.info;
    await this.#write(async (trx) => {
      await trx.deleteFrom('frontier').where('site_id', '=', siteId).execute();
      await trx
        .updateTable('pages')
        .set({ seen_run: 0 })
        .where('site_id', '=', siteId)
        .where('seen_run', '=', number)
        .execute();
    });
  }

  /** Stores what was read without a crawl. */
  async add(items: readonly (NewPage | (Miss & { readonly identity?: string }))[]): Promise<void> {
    await this.#write(async (trx) => {
      for (const item of items) {
        if ('content' in item) await savePage(trx, this.info, item);
        else await saveMiss(trx, this.info.siteId, item, item.identity ?? item.source);
      }
    });
  }

  async markRead(): Promise<void> {
    await updateRun(this.#db, this.info, { stage: 'read' });
  }

  /** Its pages or, with a table, all that have its template and a record, whether it has seen them or not. */
  pageStates(table?: { readonly id: number }): AsyncGenerator<PageState> {
    return pageStatesOf(this.#db, this.info, table?.id);
  }

  pageId(identity: string): Promise<number | undefined> {
    return pageIdOf(this.#db, this.info, identity);
  }

  async saveRound({ tables, records, recipe }: Round): Promise<void> {
    const rounds = recipe === undefined ? this.#rounds + 1 : 1;
    await this.#write(async (trx) => {
      if (recipe !== undefined) {
        await retireTables(trx, this.info.siteId);
        await trx.updateTable('sites').set({ recipe }).where('id', '=', this.info.siteId).execute();
      }
      for (const table of tables) await addTable(trx, this.info, table);
      await saveRecords(trx, this.info, records);
      await updateRun(trx, this.info, { rounds });
    });
    this.#rounds = rounds;
  }

  /** Counts it as having learnt this many times, which decides whether it learns again. */
  async setRounds(rounds: number): Promise<void> {
    await updateRun(this.#db, this.info, { rounds });
    this.#rounds = rounds;
  }

  /** Makes a wrapper the latest version of the table of this name, which is created if need be. */
  async saveWrapper(name: string, wrapper: Wrapper, origin: WrapperOrigin): Promise<void> {
    await this.#write(async (trx) => {
      const table = await trx
        .selectFrom('tables')
        .select('id')
        .where('site_id', '=', this.info.siteId)
        .where('name', '=', name)
        .where('active', '=', 1)
        .executeTakeFirst();
      if (table) await addVersion(trx, this.info, table.id, wrapper, origin);
      else await addTable(trx, this.info, { name, wrapper, origin, pageIds: [], sampleIds: [] });
    });
  }

  async saveRecords(records: readonly NewRecord[]): Promise<void> {
    if (records.length > 0) await this.#write((trx) => saveRecords(trx, this.info, records));
  }

  /** Ends the records of the pages that the site no longer has. */
  endGoneRecords(): Promise<void> {
    return this.#write((trx) => endGoneRecords(trx, this.info));
  }

  /** The next scrape then starts a new run. One that is `abandoned` is passed over in comparisons. */
  async end(stage: 'finished' | 'abandoned'): Promise<void> {
    await updateRun(this.#db, this.info, { stage, finished_at: new Date().toISOString() });
  }

  release(): Promise<void> {
    return releaseRun(this.#claim);
  }
}
