// Reading pages back.
import { constants, inflateRawSync } from 'node:zlib';
import { paged } from './paging.js';
import { inBatches, prepared } from './prepared.js';
import type { Db, RunKey } from './schema.js';

export interface StoredPage {
  readonly id: number;
  readonly source: string;
  readonly url: string | undefined;
  readonly contentType: string | undefined;
  readonly content: Uint8Array;
  readonly digest: string;
  readonly fetchedAt: string;
  readonly etag: string | undefined;
  readonly lastModified: string | undefined;
}

const BODY = ['content_type', 'digest', 'fetched_at', 'etag', 'last_modified', 'size', 'data'] as const;
const pagesIn = (db: Db, ids: number[]) =>
  db.selectFrom('pages').select(['pages.id', 'source', 'url']).where('pages.id', 'in', ids);
const latestBodies = prepared((db, ids: number[]) =>
  pagesIn(db, ids).innerJoin('bodies', 'page_id', 'pages.id').select(BODY),
);
const formerBodies = prepared((db, ids: number[]) =>
  pagesIn(db, ids)
    .innerJoin('former_pages', 'page_id', 'pages.id')
    .select(BODY.map((name) => `former_pages.${name}` as const)),
);

type Row = Awaited<ReturnType<typeof latestBodies>>[number];

/** `published` is the body that a page's record came from. A run that is under way may have brought a `latest` one. */
export type Edition = 'published' | 'latest';

/** One body of a stored page, by which any process can read it. */
export interface PageKey {
  readonly id: number;
  readonly edition: Edition;
  readonly digest: string;
}

/** A page that is read only by whoever comes to work on it. */
export interface UnreadPage {
  readonly key: PageKey;
  read(): Promise<StoredPage>;
}

/** Those of the pages that exist, each unpacked only when it is called for. */
export async function pagesById(
  db: Db,
  ids: readonly number[],
  which: Edition,
): Promise<Map<number, () => StoredPage>> {
  const former = which === 'published' ? await inBatches(db, ids, (batch) => formerBodies(db, batch)) : [];
  const rest = ids.filter((id) => !former.some((row) => row.id === id));
  const latest = await inBatches(db, rest, (batch) => latestBodies(db, batch));
  return new Map([...former, ...latest].map((row) => [row.id, () => unpacked(row)]));
}

export async function pageById(db: Db, id: number, which: Edition = 'published'): Promise<StoredPage> {
  const page = (await pagesById(db, [id], which)).get(id);
  if (!page) throw new Error(`There is no page ${id}.`);
  return page();
}

function unpacked(row: Row): StoredPage {
  return {
    id: row.id,
    source: row.source,
    url: row.url ?? undefined,
    contentType: row.content_type ?? undefined,
    content: inflateRawSync(row.data, { chunkSize: row.size + constants.Z_MIN_CHUNK }),
    digest: row.digest,
    fetchedAt: row.fetched_at,
    etag: row.etag ?? undefined,
    lastModified: row.last_modified ?? undefined,
  };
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
  for await (const { id } of rows) yield await pageById(db, id, 'latest');
}
