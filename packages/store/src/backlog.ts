// What keeps the search index and the records in step. A record changes in one transaction with its row here, and
// that row goes in one transaction with the index's change. So whatever the index lacks is always on this list.
import { randomInt } from 'node:crypto';
import type { IndexStorage } from '@ternary/search';
import { type SelectQueryBuilder, sql } from 'kysely';
import { StoreError } from './errors.js';
import { indexStorageIn } from './index-storage.js';
import { addLinks, type LinkedPage, linkedPagesOf } from './links.js';
import type { StoredPage, UnreadPage } from './pages.js';
import { BATCH_ROWS } from './paging.js';
import { ReadAhead } from './read-ahead.js';
import { COLUMNS, recordOf, type StoredRecord } from './records.js';
import type { Db, Schema } from './schema.js';
import { transact } from './transact.js';

export interface BacklogEntry {
  readonly pageId: number;
  readonly ticket: number;
  /** The page's URL, or the absolute path of its file. */
  readonly identity: string;
  /** Undefined if the page is gone. */
  readonly record: StoredRecord | undefined;
  /** The body that the record came from, and its size. */
  readonly page: UnreadPage;
  readonly bytes: number;
  /** Whether its links are stored, as those of a crawled page are. */
  readonly hasLinks: boolean;
}

type PageQuery = SelectQueryBuilder<Schema, 'pages', object>;

export async function enqueue(trx: Db, pages: PageQuery): Promise<void> {
  const ticket = randomInt(2 ** 31);
  await trx
    .insertInto('search_backlog')
    .columns(['page_id', 'site_id', 'ticket'])
    .expression(pages.select(['pages.id', 'pages.site_id', sql.lit(ticket).as('ticket')]))
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet({ ticket }))
    .execute();
}

/** The index has one document for an address. If another site still has the page, its version takes over. */
export async function enqueueGone(trx: Db, siteId: number, gone: PageQuery): Promise<void> {
  const withRecord = (pages: PageQuery) =>
    pages.where(({ exists, selectFrom }) =>
      exists(
        selectFrom('records').select('records.id').whereRef('page_id', '=', 'pages.id').where('to_run', 'is', null),
      ),
    );
  const others = trx
    .selectFrom('pages')
    .where('pages.site_id', 'in', trx.selectFrom('sites').select('id').where('id', '!=', siteId));
  const twins = withRecord(others).where('key', 'in', withRecord(gone).select('key'));
  await enqueue(trx, twins);
  await enqueue(trx, withRecord(gone).where('key', 'not in', twins.select('key')));
}

/** The pages of one site that the search index has yet to take in, and all that is needed for that. */
export class Backlog {
  readonly #db: Db;
  readonly #siteId: number;
  readonly #reader: ReadAhead;

  /** @internal */
  constructor(db: Db, siteId: number) {
    this.#db = db;
    this.#siteId = siteId;
    this.#reader = new ReadAhead(db, 'published');
  }

  async size(): Promise<number> {
    const rows = this.#db.selectFrom('search_backlog').where('site_id', '=', this.#siteId);
    return Number((await rows.select((eb) => eb.fn.countAll().as('size')).executeTakeFirstOrThrow()).size);
  }

  /** The first entries after a page, without taking them off. */
  async entries(afterPageId: number, limit: number): Promise<BacklogEntry[]> {
    const rows = await this.#db
      .selectFrom('search_backlog')
      .innerJoin('pages', 'pages.id', 'search_backlog.page_id')
      .leftJoin('records', (join) => join.onRef('records.page_id', '=', 'pages.id').on('to_run', 'is', null))
      .leftJoin('former_pages as former', 'former.page_id', 'pages.id')
      .leftJoin('links', 'links.page_id', 'pages.id')
      .select(['pages.id as pageId', 'ticket', 'identity', 'links.page_id as linked'])
      .select(COLUMNS.map((name) => (name === 'data' ? ('records.data' as const) : name)))
      .select(({ fn }) => [
        fn.coalesce('former.digest', 'pages.digest').as('digest'),
        fn.coalesce('former.size', 'pages.size').as('bytes'),
      ])
      .where('search_backlog.site_id', '=', this.#siteId)
      .where('search_backlog.page_id', '>', afterPageId)
      .orderBy('search_backlog.page_id')
      .limit(limit)
      .execute();
    this.#reader.expect(rows.flatMap(({ pageId, status }) => (status ? pageId : [])));
    return rows.map(({ pageId, ticket, identity, linked, digest, bytes, status, data, doubts, ...row }) => ({
      pageId,
      ticket,
      identity: identity ?? row.source,
      record: status && data && doubts ? recordOf({ ...row, status, data, doubts }) : undefined,
      page: this.#reader.unread(pageId, digest),
      bytes,
      hasLinks: linked !== null,
    }));
  }

  /** Of the tables that its pages are in, with null for unmatched ones. */
  async tableIds(): Promise<(number | null)[]> {
    const rows = await this.#db
      .selectFrom('search_backlog')
      .innerJoin('records', 'records.page_id', 'search_backlog.page_id')
      .select('table_id')
      .distinct()
      .where('search_backlog.site_id', '=', this.#siteId)
      .where('to_run', 'is', null)
      .execute();
    return rows.map(({ table_id }) => table_id);
  }

  page(id: number): Promise<StoredPage> {
    return this.#reader.page(id);
  }

  /** A fair sample of a table's pages or, with no table, of all. */
  async sample(tableId: number | null, limit: number): Promise<number[]> {
    const pages = this.#db
      .selectFrom('pages')
      .select('id')
      .where('site_id', '=', this.#siteId)
      .where('is_gone', '=', 0);
    const rows = await (tableId === null ? pages : pages.where('table_id', '=', tableId))
      .orderBy('key')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** For pages that were not crawled, and so have none. */
  async addLinks(pages: ReadonlyMap<number, readonly string[]>): Promise<void> {
    await transact(this.#db, (trx) => addLinks(trx, pages));
  }

  links(): AsyncGenerator<LinkedPage> {
    return linkedPagesOf(this.#db, this.#siteId);
  }

  /**
   * Storage whose next write also takes these entries off. It fails with `busy` if another process has got to one
   * first. That write may be tried more than once.
   */
  settling(entries: readonly Pick<BacklogEntry, 'pageId' | 'ticket'>[]): IndexStorage {
    return indexStorageIn(this.#db, async (trx) => {
      for (let i = 0; i < entries.length; i += BATCH_ROWS) {
        const tickets = new Map(entries.slice(i, i + BATCH_ROWS).map(({ pageId, ticket }) => [pageId, ticket]));
        const rows = trx.deleteFrom('search_backlog').where('page_id', 'in', [...tickets.keys()]);
        const taken = await rows.returning(['page_id', 'ticket']).execute();
        if (taken.length < tickets.size || taken.some(({ page_id, ticket }) => tickets.get(page_id) !== ticket))
          throw new StoreError('busy', 'Another process is bringing the search index up to date.');
      }
    });
  }
}
