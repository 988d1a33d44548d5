import { constants, deflateRawSync } from 'node:zlib';
import type { Insertable } from 'kysely';
import { keepFormer } from './former.js';
import { digestOf, sortKeyOf } from './keys.js';
import { type PageData, savePageData } from './page-data.js';
import { fromExcluded, inBatches, prepared } from './prepared.js';
import type { Db, RunKey, Schema } from './schema.js';

export interface NewPage {
  /** The final URL, or the path as the user gave it. */
  readonly source: string;
  /** What makes it the same page in another run. Default: `source`. */
  readonly identity?: string;
  readonly url?: string;
  readonly content: Uint8Array;
  readonly contentType?: string;
  readonly etag?: string;
  readonly lastModified?: string;
  readonly visitor?: string;
  /** Default: now. Of two bodies in one run, the later stays. */
  readonly fetchedAt?: string;
}

type PageRow = Insertable<Schema['pages']>;

const findPages = prepared((db, { siteId, keys }: { siteId: number; keys: string[] }) =>
  db
    .selectFrom('pages')
    .select(['id', 'key', 'digest', 'fetched_at', 'seen_run'])
    .where('site_id', '=', siteId)
    .where('key', 'in', keys),
);
const insertPages = prepared((db, rows: PageRow[]) => db.insertInto('pages').values(rows));
/** Each row has the id of one that exists. No other update of many rows is the same in both dialects. */
const updatePages = prepared((db, rows: PageRow[]) =>
  db
    .insertInto('pages')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(fromExcluded(Object.keys(rows[0]).filter((name) => !/^(id|site_id|key)$/.test(name)))),
    ),
);
const deleteLinks = prepared((db, ids: number[]) => db.deleteFrom('links').where('page_id', 'in', ids));

function rowOf(page: NewPage, run: RunKey) {
  const { identity = page.source, url = identity } = page;
  const key = digestOf(identity);
  return {
    site_id: run.siteId,
    key,
    sort_key: sortKeyOf(page.source, key),
    source: page.source,
    identity: identity === page.source ? null : identity,
    url: page.url ?? null,
    url_key: url === identity ? null : digestOf(url),
    content_type: page.contentType ?? null,
    digest: digestOf(page.content),
    size: page.content.length,
    etag: page.etag ?? null,
    last_modified: page.lastModified ?? null,
    visitor: page.visitor ?? null,
    fetched_at: page.fetchedAt ?? new Date().toISOString(),
    seen_run: run.number,
  };
}

/** What is stored of some pages, by their keys. */
export type KnownPages = ReadonlyMap<string, { id: number; digest: string; fetched_at: string; seen_run: number }>;

export async function knownAmong(trx: Db, siteId: number, all: readonly string[]): Promise<KnownPages> {
  const found = await inBatches(trx, all, (keys) => findPages(trx, { siteId, keys }));
  return new Map(found.map((row) => [row.key, row]));
}

/**
 * Stores pages as seen in this run. No two may have the same identity. Call it in a transaction. It reads nothing if
 * it is given what `knownAmong` says of them.
 */
export async function savePages(trx: Db, run: RunKey, pages: readonly NewPage[], given?: KnownPages): Promise<void> {
  const rows = pages.map((page) => rowOf(page, run));
  const keys = rows.map(({ key }) => key);
  const known = given ?? (await knownAmong(trx, run.siteId, keys));
  const [added, updated, changed, bodies]: [PageRow[], PageRow[], number[], PageData[]] = [[], [], [], []];
  for (const [nth, { content, fetchedAt }] of pages.entries()) {
    const [row, earlier] = [rows[nth], known.get(keys[nth])];
    if (fetchedAt && earlier?.seen_run === run.number && earlier.fetched_at > fetchedAt) continue;
    if (earlier) updated.push({ id: earlier.id, ...row });
    else added.push(row);
    if (earlier?.digest === row.digest) continue;
    if (earlier) changed.push(earlier.id);
    bodies.push({ key: row.key, data: deflateRawSync(content, { level: constants.Z_BEST_SPEED }) });
  }
  await inBatches(trx, changed, async (batch) => {
    await keepFormer(trx, batch);
    return deleteLinks(trx, batch);
  });
  await inBatches(trx, added, (batch) => insertPages(trx, batch));
  await inBatches(trx, updated, (batch) => updatePages(trx, batch));
  await savePageData(trx, 'bodies', run.siteId, bodies);
}
