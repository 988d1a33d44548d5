// The links of stored pages.
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Outline } from '@ternary/crawler';
import { savePageData } from './page-data.js';
import { paged } from './paging.js';
import { inBatches, prepared } from './prepared.js';
import type { Db } from './schema.js';

const linked = prepared((db, ids: number[]) => db.selectFrom('links').select('page_id').where('page_id', 'in', ids));
const insert = prepared((db, rows: { page_id: number; data: Uint8Array }[]) =>
  db
    .insertInto('links')
    .values(rows)
    .onConflict((conflict) => conflict.column('page_id').doNothing()),
);

/** Each link repeats the one before it, so a small window packs as well as a large one and is quicker to set up. */
const PACKING = { level: constants.Z_BEST_SPEED, windowBits: 11, memLevel: 4, chunkSize: 4096 };

const pack = (outline: Outline) => deflateRawSync(JSON.stringify(outline), PACKING);

/** By the keys of their pages. */
export async function saveOutlines(trx: Db, siteId: number, outlines: ReadonlyMap<string, Outline>): Promise<void> {
  const rows = [...outlines].map(([key, outline]) => ({ key, data: pack(outline) }));
  await savePageData(trx, 'links', siteId, rows);
}

export function unpackOutline(data: Uint8Array): Outline {
  return JSON.parse(inflateRawSync(data).toString());
}

/** Leaves those of a crawl as they are. */
export async function addLinks(trx: Db, targets: ReadonlyMap<number, readonly string[]>): Promise<void> {
  const crawled = new Set(
    (await inBatches(trx, [...targets.keys()], (ids) => linked(trx, ids))).map((row) => row.page_id),
  );
  const rows = [...targets].flatMap(([page_id, urls]) =>
    crawled.has(page_id) ? [] : { page_id, data: pack({ links: urls.map((url) => ({ url })), headline: '' }) },
  );
  await inBatches(trx, rows, (batch) => insert(trx, batch));
}

export interface LinkedPage {
  /** Its URL, or the absolute path of its file; and those of the pages that it links to. */
  readonly identity: string;
  targets(): string[];
}

/** Every page that the site still has, in an order that does not depend on the crawl's. */
export async function* linkedPagesOf(db: Db, siteId: number): AsyncGenerator<LinkedPage> {
  const rows = paged((after) =>
    db
      .selectFrom('pages')
      .innerJoin('links', 'links.page_id', 'pages.id')
      .select(['key as cursor', 'identity', 'source', 'data'])
      .where('site_id', '=', siteId)
      .where('is_gone', '=', 0)
      .where('key', '>', after)
      .orderBy('key'),
  );
  for await (const { identity, source, data } of rows)
    yield { identity: identity ?? source, targets: () => unpackOutline(data).links.map(({ url }) => url) };
}
