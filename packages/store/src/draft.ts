// The writing side of a site's tables, for the process that has claimed its run.
import type { Result } from '@ternary/wrapper';
import { type Coverage, markGone } from './gone.js';
import { digestOf } from './keys.js';
import { marksAt, type PageMarks } from './marks.js';
import type { StoredPage, UnreadPage } from './pages.js';
import { paged } from './paging.js';
import { discardDraft, publishDraft } from './publish.js';
import { ReadAhead } from './read-ahead.js';
import { COLUMNS, recordOf } from './records.js';
import { updateRun } from './runs.js';
import { DRAFT, type NewRecord, saveRecords } from './save-record.js';
import type { Db, RunKey } from './schema.js';
import {
  assignPages,
  type NewTable,
  retireTables,
  type StoredTable,
  saveTable,
  tablesOf,
  versionsOf,
  type WrapperVersion,
} from './tables.js';
import { transact } from './transact.js';

/** What one round of learning came to. */
export interface Round {
  readonly tables: readonly NewTable[];
  /** The results of the pages that taught nothing. */
  readonly records: readonly NewRecord[];
  /** If given, these tables replace the site's, and this is a digest of what they were learnt with. */
  readonly recipe?: string;
}

/** A page without its body, and what is known of its result. */
export interface PageState {
  readonly id: number;
  readonly source: string;
  readonly url: string | null;
  readonly digest: string;
  readonly bytes: number;
  /** The table that it is or was last in: in the draft, and as published. */
  readonly lastTableId: number | null;
  readonly publishedTableId: number | null;
  /** Of its latest record, if it has one. */
  readonly wrapperId: number | null;
  readonly basis: string | null;
  readonly changedRun: number | null;
}

/** A page's record as readers have it, but with the status that it was saved with. */
export interface PublishedRecord extends Omit<NewRecord, 'pageId' | 'digest'> {
  readonly digest: string | null;
  readonly changedRun: number;
  /** When the site last had its values. */
  readonly seenAt: string;
}

export async function publishedRecordOf(db: Db, pageId: number): Promise<PublishedRecord | undefined> {
  const row = await db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .leftJoin('former_pages as former', 'former.page_id', 'pages.id')
    .select(COLUMNS.map((name) => (name === 'data' ? ('records.data' as const) : name)))
    .select(['wrapper_id', 'records.digest', 'basis', 'changed_run'])
    .select((eb) => eb.fn.coalesce('last_seen', 'former.fetched_at', 'pages.fetched_at').as('seenAt'))
    .where('pages.id', '=', pageId)
    .where('to_run', 'is', null)
    .executeTakeFirst();
  if (!row) return undefined;
  const { table_id: id, wrapper_id: wrapperId, digest, basis, changed_run: changedRun, seenAt } = row;
  const { result, lang } = recordOf({ ...row, last_seen: null });
  const saved: Result = row.last_seen ? { ...result, lastSeen: row.last_seen } : result;
  return { table: id && wrapperId ? { id, wrapperId } : null, result: saved, digest, basis, lang, changedRun, seenAt };
}

export interface DraftRequest {
  /** JSON of what it is for. A draft that was left unfinished is taken up if this is the same, and else discarded. */
  readonly purpose: unknown;
  /** What a scrape has read. Without it, the draft is an edit, and works on the bodies that are published. */
  readonly coverage?: Coverage;
}

/** The next state of a site's tables. No reader sees it until `publish`. Each method is one transaction. */
export class Draft {
  readonly run: RunKey;
  readonly isEdit: boolean;
  /** How many times its run has learnt templates. */
  rounds: number;
  readonly #db: Db;
  readonly #reader: ReadAhead;

  private constructor(db: Db, run: RunKey, isEdit: boolean, rounds: number) {
    this.#db = db;
    this.#reader = new ReadAhead(db, isEdit ? 'published' : 'latest');
    this.run = run;
    this.isEdit = isEdit;
    this.rounds = rounds;
  }

  /** @internal */
  static begin(db: Db, run: RunKey, { purpose, coverage }: DraftRequest): Promise<Draft> {
    const draft = digestOf(JSON.stringify([run.number, purpose]));
    return transact(db, async (trx) => {
      const site = await trx.selectFrom('sites').select('draft').where('id', '=', run.siteId).executeTakeFirstOrThrow();
      if (site.draft !== draft && (await discardDraft(trx, run.siteId))) await updateRun(trx, run, { rounds: 0 });
      await trx.updateTable('sites').set({ draft }).where('id', '=', run.siteId).execute();
      if (coverage) await markGone(trx, run, coverage);
      const runs = trx.selectFrom('runs').where('site_id', '=', run.siteId).where('number', '=', run.number);
      return new Draft(db, run, !coverage, (await runs.select('rounds').executeTakeFirstOrThrow()).rounds);
    });
  }

  /** The digest of what its tables were learnt with; null if none has been learnt. */
  async recipe(): Promise<string | null> {
    const query = this.#db.selectFrom('sites').select('draft_recipe').where('id', '=', this.run.siteId);
    return (await query.executeTakeFirstOrThrow()).draft_recipe;
  }

  tables(): Promise<StoredTable[]> {
    return tablesOf(this.#db, this.run.siteId, 'draft');
  }

  versions(table: { readonly id: number }): Promise<WrapperVersion[]> {
    return versionsOf(this.#db, table.id, 'draft');
  }

  marks(table: { readonly id: number; readonly version: number }): Promise<PageMarks[]> {
    return marksAt(this.#db, table);
  }

  page(id: number): Promise<StoredPage> {
    return this.#reader.page(id);
  }

  unread({ id, digest }: PageState): UnreadPage {
    return this.#reader.unread(id, digest);
  }

  /** Says which pages will be asked for next, in order, so that several can be read at once. */
  expectPages(ids: readonly number[]): void {
    this.#reader.expect(ids);
  }

  published(pageId: number): Promise<PublishedRecord | undefined> {
    return publishedRecordOf(this.#db, pageId);
  }

  /** The pages that are to have a record: those that the run has seen, and those that keep theirs. */
  #pages() {
    return this.#db
      .selectFrom('pages')
      .leftJoin('records as old', (join) => join.onRef('old.page_id', '=', 'pages.id').on('old.to_run', 'is', null))
      .where('pages.site_id', '=', this.run.siteId)
      .where('is_gone', '=', 0)
      .where((eb) =>
        eb.or([eb('old.id', 'is not', null), ...(this.isEdit ? [] : [eb('pages.seen_run', '=', this.run.number)])]),
      );
  }

  async pageCount(): Promise<number> {
    const query = this.#pages().select((eb) => eb.fn.countAll().as('count'));
    return Number((await query.executeTakeFirstOrThrow()).count);
  }

  /** Of the page that has this identity, if the run has asked for it. One that failed has its earlier body. */
  async pageId(identity: string): Promise<number | undefined> {
    const key = digestOf(identity);
    const failed = this.#db
      .selectFrom('frontier')
      .select('id')
      .where('site_id', '=', this.run.siteId)
      .where('key', '=', key);
    const row = await this.#pages()
      .select('pages.id')
      .where('key', '=', key)
      .where((eb) => eb.or([eb('seen_run', '=', this.run.number), eb.exists(failed.where('state', '=', 'failed'))]))
      .executeTakeFirst();
    return row?.id;
  }

  /** All, or a table's. Their order looks random, and does not depend on the crawl's: any start of it is a fair sample. */
  async *pageStates(table?: { readonly id: number }): AsyncGenerator<PageState> {
    const states = this.#pages()
      .leftJoin('records as new', (join) =>
        join.onRef('new.page_id', '=', 'pages.id').on('new.from_run', '=', DRAFT.from_run),
      )
      .leftJoin('former_pages as former', 'former.page_id', 'pages.id')
      .select(['pages.id', 'key as cursor', 'source', 'url'])
      .select(['draft_table_id as lastTableId', 'pages.table_id as publishedTableId'])
      .select((eb) => [
        (this.isEdit ? eb.fn.coalesce('former.digest', 'pages.digest') : eb.ref('pages.digest')).as('digest'),
        (this.isEdit ? eb.fn.coalesce('former.size', 'pages.size') : eb.ref('pages.size')).as('bytes'),
        eb
          .case()
          .when('new.id', 'is', null)
          .then(eb.ref('old.wrapper_id'))
          .else(eb.ref('new.wrapper_id'))
          .end()
          .as('wrapperId'),
        eb.fn.coalesce('new.basis', 'old.basis').as('basis'),
        eb.fn.coalesce('new.changed_run', 'old.changed_run').as('changedRun'),
      ])
      .$if(table !== undefined, (all) => all.where('draft_table_id', '=', table?.id ?? 0))
      .orderBy('key');
    try {
      yield* paged(
        (after) => states.where('key', '>', after),
        (rows) => this.expectPages(rows.map(({ id }) => id)),
      );
    } finally {
      this.expectPages([]);
    }
  }

  /** The latest records of a table, in the order of their addresses: of the pages that the run has seen, or of the others. */
  async *records(
    table: { readonly id: number; readonly wrapperId: number },
    isSeen: boolean,
  ): AsyncGenerator<NewRecord & { readonly url: string | null }> {
    const latest = this.#pages()
      .leftJoin('records as new', (join) =>
        join.onRef('new.page_id', '=', 'pages.id').on('new.from_run', '=', DRAFT.from_run),
      )
      .innerJoin('records', (join) => join.on((eb) => eb('records.id', '=', eb.fn.coalesce('new.id', 'old.id'))))
      .select(['pages.id', 'sort_key as cursor', 'source', 'url', 'records.table_id', 'records.status', 'records.data'])
      .select(['records.doubts', 'records.lang', 'records.last_seen', 'records.basis', 'records.changed_run'])
      .select((eb) => eb.fn.coalesce('records.digest', 'pages.digest').as('digest'))
      .where('records.wrapper_id', '=', table.wrapperId)
      .where('seen_run', isSeen ? '=' : '!=', this.run.number)
      .orderBy('sort_key');
    for await (const row of paged((after) => latest.where('sort_key', '>', after))) {
      const { id: pageId, url, digest, basis, changed_run: changedRun } = row;
      const { result, lang } = recordOf({ ...row, last_seen: null });
      const saved = row.last_seen ? { ...result, lastSeen: row.last_seen } : result;
      yield { pageId, url, table, result: saved, digest, basis, lang, changedRun };
    }
  }

  /** The pages that a table was learnt from, and whether the run has seen each. */
  async samplesOf(table: { readonly id: number }): Promise<{ id: number; isSeen: boolean }[]> {
    const rows = await this.#db
      .selectFrom('pages')
      .select(['id', 'seen_run'])
      .where('site_id', '=', this.run.siteId)
      .where('draft_sample_of', '=', table.id)
      .orderBy('key')
      .execute();
    return rows.map(({ id, seen_run }) => ({ id, isSeen: seen_run === this.run.number }));
  }

  /** Has the next pass try these pages in a table; or with null, makes them none's. */
  async movePages(table: { readonly id: number } | null, pageIds: readonly number[]): Promise<void> {
    await transact(this.#db, (trx) => assignPages(trx, pageIds, { draft_table_id: table?.id ?? null }));
  }

  async saveRound({ tables, records, recipe }: Round): Promise<void> {
    const rounds = recipe === undefined ? this.rounds + 1 : 1;
    await transact(this.#db, async (trx) => {
      if (recipe !== undefined) {
        await retireTables(trx, this.run.siteId);
        await trx.updateTable('sites').set({ draft_recipe: recipe }).where('id', '=', this.run.siteId).execute();
      }
      for (const table of tables) await saveTable(trx, this.run, table);
      await saveRecords(trx, this.run, records);
      await updateRun(trx, this.run, { rounds });
    });
    this.rounds = rounds;
  }

  /** Counts it as having learnt this many times, which decides whether it learns again. */
  async setRounds(rounds: number): Promise<void> {
    await updateRun(this.#db, this.run, { rounds });
    this.rounds = rounds;
  }

  /** Makes a wrapper the latest version of the table of this name, which is created if need be. */
  async saveWrapper(table: Omit<NewTable, 'pageIds' | 'sampleIds'>): Promise<StoredTable> {
    await transact(this.#db, (trx) => saveTable(trx, this.run, { ...table, pageIds: [], sampleIds: [] }));
    return (await this.tables()).find(({ name }) => name === table.name) as StoredTable;
  }

  async saveRecords(records: readonly NewRecord[]): Promise<void> {
    if (records.length > 0) await transact(this.#db, (trx) => saveRecords(trx, this.run, records));
  }

  publish(): Promise<void> {
    return transact(this.#db, (trx) => publishDraft(trx, this.run, this.isEdit));
  }
}
