// What keeps the search index and the records in step. A record changes in one transaction with its row here, and
// that row goes in one transaction with the index's change. So whatever the index lacks is always on this list.
import { randomInt } from 'node:crypto';
import type { IndexStorage } from '@ternary/search';
import { StoreError } from './errors.js';
import { indexStorageIn } from './index-storage.js';
import { addLinks, type LinkedPage, linkedPagesOf } from './links.js';
import { pageById, type StoredPage } from './pages.js';
import { BATCH_ROWS } from './paging.js';
import { COLUMNS, recordOf, type StoredRecord } from './records.js';
import type { Db } from './schema.js';
import { transact } from './transact.js';

export interface BacklogEntry {
  readonly pageId: number;
  readonly ticket: number;
  /** The page's URL, or the absolute path of its file. */
  readonly identity: string;
  /** Undefined if the page is gone. */
  readonly record: StoredRecord | undefined;
}

export async function enqueue(trx: Db, siteId: number, pageIds: readonly number[]): Promise<void> {
  const ticket = randomInt(2 ** 31);
  await trx
    .insertInto('search_backlog')
    .values(pageIds.map((page_id) => ({ page_id, site_id: siteId, ticket })))
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet({ ticket }))
    .execute();
}

/** The index has one document for an address. If another site still has the page, its version takes over. */
export async function enqueueGone(trx: Db, siteId: number, page: { id: number; key: string }): Promise<void> {
  const twin = await trx
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select(['pages.id', 'pages.site_id'])
    .where('pages.site_id', 'in', trx.selectFrom('sites').select('id').where('id', '!=', siteId))
    .where('key', '=', page.key)
    .where('to_run', 'is', null)
    .orderBy('pages.site_id')
    .executeTakeFirst();
  await enqueue(trx, twin?.site_id ?? siteId, [twin?.id ?? page.id]);
}

/** The pages of one site that the search index has yet to take in, and all that is needed for that. */
export class Backlog {
  readonly #db: Db;
  readonly #siteId: number;

  /** @internal */
  constructor(db: Db, siteId: number) {
    this.#db = db;
    this.#siteId = siteId;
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
      .select(['pages.id as pageId', 'ticket', 'identity', ...COLUMNS])
      .where('search_backlog.site_id', '=', this.#siteId)
      .where('search_backlog.page_id', '>', afterPageId)
      .orderBy('search_backlog.page_id')
      .limit(limit)
      .execute();
    return rows.map(({ pageId, ticket, identity, status, data, doubts, ...row }) => ({
      pageId,
      ticket,
      identity: identity ?? row.source,
      record: status && data && doubts ? recordOf({ ...row, status, data, doubts }) : undefined,
    }));
  }

  page(id: number): Promise<StoredPage> {
    return pageById(this.#db, id);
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
    await transact(this.#db, async (trx) => {
      for (const [pageId, targets] of pages) await addLinks(trx, pageId, targets);
    });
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
