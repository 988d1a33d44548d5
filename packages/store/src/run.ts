import type { Frontier } from '@ternary/crawler';
import type { Shift } from '@ternary/wrapper';
import {
  type Answer,
  answersOf,
  knownPagesOf,
  newcomersOf,
  pagesOfTables,
  saveVerdict,
  type Verdict,
} from './answers.js';
import { Draft, type DraftRequest, type PublishedRecord, publishedRecordOf } from './draft.js';
import { storedFrontier } from './frontier.js';
import { digestOf } from './keys.js';
import { type NewMiss, saveMiss } from './misses.js';
import { pageById, type StoredPage } from './pages.js';
import { publishFailure } from './publish.js';
import { type Claim, type RunFailure, type RunInfo, releaseRun, updateRun } from './runs.js';
import { type NewPage, savePages } from './save-page.js';
import type { Db } from './schema.js';
import { transact } from './transact.js';

/** The writing side of one run, which this process has to itself until `release`. Each method is one transaction. */
export class Run {
  /** As it was when this process took it up. */
  readonly info: RunInfo;
  readonly isResumed: boolean;
  readonly #claim: Claim;
  readonly #db: Db;

  /** @internal */
  constructor(claim: Claim) {
    this.#claim = claim;
    this.#db = claim.hold.db;
    this.info = claim.info;
    this.isResumed = claim.isResumed;
  }

  #write<T>(work: (trx: Db) => Promise<T>): Promise<T> {
    return transact(this.#db, work);
  }

  /** The state of its crawl, which stores each page as it comes in. */
  frontier(): Frontier {
    return storedFrontier(this.#db, this.info, this.#claim.reader);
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
  async add(items: readonly (NewPage | NewMiss)[]): Promise<void> {
    await this.#write(async (trx) => {
      for (const item of items) {
        if ('content' in item) await savePages(trx, this.info, [item]);
        else await saveMiss(trx, this.info.siteId, item);
      }
    });
  }

  /** With `hasNews`, templates are sought again. */
  async markRead(hasNews: boolean): Promise<void> {
    await updateRun(this.#db, this.info, { stage: 'read', ...(hasNews && { rounds: 0 }) });
  }

  page(id: number, which: 'published' | 'latest'): Promise<StoredPage> {
    return pageById(this.#db, id, which);
  }

  /** The latest body that the site has had under this identity, in any run. */
  async pageAt(identity: string): Promise<StoredPage | undefined> {
    const pages = this.#db.selectFrom('pages').select('id').where('site_id', '=', this.info.siteId);
    const row = await pages.where('key', '=', digestOf(identity)).executeTakeFirst();
    return row && this.page(row.id, 'latest');
  }

  published(pageId: number): Promise<PublishedRecord | undefined> {
    return publishedRecordOf(this.#db, pageId);
  }

  /** The known pages that gave another body or led elsewhere. */
  answers(): AsyncGenerator<Answer> {
    return answersOf(this.#db, this.info);
  }

  /** The pages that it has seen, and that have no record. */
  newcomers(): AsyncGenerator<{ id: number; source: string }> {
    return newcomersOf(this.#db, this.info);
  }

  /** The pages that have a record in one of these tables, which are not none. */
  pagesOf(tableIds: readonly number[]): AsyncGenerator<{ id: number; source: string }> {
    return pagesOfTables(this.#db, this.info, tableIds);
  }

  /** Notes that any part of the site may lie behind this address, which has failed. */
  async markGap(url: string): Promise<void> {
    const addresses = this.#db.updateTable('frontier').where('site_id', '=', this.info.siteId);
    await addresses.set({ is_gap: 1 }).where('key', '=', digestOf(url)).execute();
  }

  /** A fair sample of the pages that have a record; with `seenIn`, of those in these tables that it has seen. */
  knownPages(limit: number, seenIn?: readonly number[]): Promise<number[]> {
    return knownPagesOf(this.#db, this.info, limit, seenIn);
  }

  /** Undoes the answers of these pages, and notes why. */
  async saveVerdicts(verdicts: readonly Verdict[]): Promise<void> {
    if (verdicts.length === 0) return;
    await this.#write(async (trx) => {
      for (const verdict of verdicts) await saveVerdict(trx, this.info, verdict);
    });
  }

  draft(request: DraftRequest): Promise<Draft> {
    return Draft.begin(this.#db, this.info, request);
  }

  async saveShifts(table: { readonly id: number }, shifts: readonly Shift[]): Promise<void> {
    await this.#db
      .updateTable('tables')
      .set({ shifts: JSON.stringify(shifts) })
      .where('id', '=', table.id)
      .execute();
  }

  /** JSON of what the site's pages say of records that are in no table. */
  async saveShortfalls(shortfalls: unknown): Promise<void> {
    await this.#db
      .updateTable('sites')
      .set({ shortfalls: JSON.stringify(shortfalls) })
      .where('id', '=', this.info.siteId)
      .execute();
  }

  /** The next scrape then starts a new run. */
  async finish(): Promise<void> {
    await updateRun(this.#db, this.info, { stage: 'finished', failure: null, finished_at: new Date().toISOString() });
  }

  /**
   * Notes why this sitting has ended. With `isFinal`, the next scrape starts a new run, and comparisons pass this one
   * over, unless it had been finished under a lower page limit. With `marksKept`, the records that it has not
   * confirmed say so.
   */
  async fail(failure: RunFailure, { isFinal, marksKept }: { isFinal: boolean; marksKept: boolean }): Promise<void> {
    const stage = this.info.finishedAt ? ('finished' as const) : ('abandoned' as const);
    const ending = { stage, finished_at: this.info.finishedAt ?? new Date().toISOString() };
    await this.#write(async (trx) => {
      if (marksKept) await publishFailure(trx, this.info);
      await updateRun(trx, this.info, { failure: JSON.stringify(failure), ...(isFinal && ending) });
    });
  }

  release(): Promise<void> {
    return releaseRun(this.#claim);
  }
}
