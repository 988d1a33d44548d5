// Reading pages back.
import { inflateRawSync } from 'node:zlib';
import { digestOf } from './keys.js';
import { paged } from './paging.js';
import type { Db, RunKey } from './schema.js';

export interface StoredPage {
  readonly id: number;
  readonly source: string;
  readonly url: string | undefined;
  readonly contentType: string | undefined;
  readonly content: Uint8Array;
  readonly fetchedAt: string;
  readonly etag: string | undefined;
  readonly lastModified: string | undefined;
}

/** A page of a run without its body, and what is known of its result. */
export interface PageState {
  readonly id: number;
  readonly source: string;
  readonly url: string | null;
  readonly digest: string;
  readonly lastTableId: number | null;
  /** Of its current record, if it has one. */
  readonly wrapperId: number | null;
  readonly basis: string | null;
  readonly fromRun: number | null;
}

export async function pageById(db: Db, id: number): Promise<StoredPage> {
  const row = await db
    .selectFrom('pages')
    .innerJoin('bodies', 'bodies.page_id', 'pages.id')
    .select(['source', 'url', 'content_type', 'fetched_at', 'etag', 'last_modified', 'data'])
    .where('pages.id', '=', id)
    .executeTakeFirstOrThrow();
  return {
    id,
    source: row.source,
    url: row.url ?? undefined,
    contentType: row.content_type ?? undefined,
    content: inflateRawSync(row.data),
    fetchedAt: row.fetched_at,
    etag: row.etag ?? undefined,
    lastModified: row.last_modified ?? undefined,
  };
}

/** The id of the page that has this identity in the run. */
export async function pageIdOf(db: Db, run: RunKey, identity: string): Promise<number | undefined> {
  const row = await db
    .selectFrom('pages')
    .select('id')
    .where('site_id', '=', run.siteId)
    .where('key', '=', digestOf(identity))
    .where('seen_run', '=', run.number)
    .executeTakeFirst();
  return row?.id;
}

export async function pageCountOf(db: Db, run: RunKey): Promise<number> {
  const { pages } = await db
    .selectFrom('pages')
    .select((eb) => eb.fn.countAll().as('pages'))
    .where('site_id', '=', run.siteId)
    .where('seen_run', '=', run.number)
    .executeTakeFirstOrThrow();
  return Number(pages);
}

/** A run's pages in an order that looks random, and does not depend on the crawl's: any start of it is a fair sample. */
export function pageStatesOf(db: Db, run: RunKey, tableId?: number): AsyncGenerator<PageState> {
  return paged((after) =>
    db
      .selectFrom('pages')
      .leftJoin('records', (join) => join.onRef('records.page_id', '=', 'pages.id').on('records.to_run', 'is', null))
      .select(['pages.id', 'key as cursor', 'source', 'url', 'digest', 'pages.table_id as lastTableId'])
      .select(['wrapper_id as wrapperId', 'basis', 'from_run as fromRun'])
      .where('pages.site_id', '=', run.siteId)
      .where((eb) =>
        tableId === undefined
          ? eb('seen_run', '=', run.number)
          : eb.and([eb('pages.table_id', '=', tableId), eb('records.id', 'is not', null)]),
      )
      .where('key', '>', after)
      .orderBy('key'),
  );
}

/** The site's pages in the order of their addresses: all but those that a finished run found to be gone. */
export async function* pagesOf(db: Db, siteId: number): AsyncGenerator<StoredPage> {
  const rows = paged((after) =>
    db
      .selectFrom('pages')
      .select(['id', 'sort_key as cursor'])
      .where('site_id', '=', siteId)
      .where('is_gone', '=', 0)
      .where('sort_key', '>', after)
      .orderBy('sort_key'),
  );
  for await (const { id } of rows) yield await pageById(db, id);
}

/** The pages that a template was learnt from, and whether the run has seen each. */
export async function samplesOf(db: Db, run: RunKey, tableId: number): Promise<{ id: number; isSeen: boolean }[]> {
  const rows = await db
    .selectFrom('pages')
    .select(['id', 'seen_run'])
    .where('site_id', '=', run.siteId)
    .where('sample_of', '=', tableId)
    .orderBy('key')
    .execute();
  return rows.map(({ id, seen_run }) => ({ id, isSeen: seen_run === run.number }));
}
