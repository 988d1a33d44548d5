import { constants, deflateRawSync } from 'node:zlib';
import type { Insertable } from 'kysely';
import { keepFormer } from './former.js';
import { digestOf, sortKeyOf } from './keys.js';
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
const insertPages = prepared((db, rows: PageRow[]) => db.insertInto('pages').values(rows).returning(['id', 'key']));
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
const saveBodies = prepared((db, rows: Insertable<Schema['bodies']>[]) =>
  db
    .insertInto('bodies')
    .values(rows)
    .onConflict((conflict) => conflict.column('page_id').doUpdateSet(fromExcluded(['data']))),
);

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

/** Stores pages as seen in this run, and returns their ids. No two may have the same identity. Call it in a transaction. */
export async function savePages(trx: Db, run: RunKey, pages: readonly NewPage[]): Promise<number[]> {
  const rows = pages.map((page) => rowOf(page, run));
  const found = await inBatches(
    trx,
    rows.map(({ key }) => key),
    (keys) => findPages(trx, { siteId: run.siteId, keys }),
  );
  const known = new Map(found.map((row) => [row.key, row]));
  const added = await inBatches(
    trx,
    rows.filter(({ key }) => !known.has(key)),
    (batch) => insertPages(trx, batch),
  );
  const idByKey = new Map([...found, ...added].map(({ key, id }) => [key, id]));
  const ids = rows.map(({ key }) => idByKey.get(key) as number);

  const [updated, changed, bodies]: [PageRow[], number[], Insertable<Schema['bodies']>[]] = [[], [], []];
  for (const [nth, { content, fetchedAt }] of pages.entries()) {
    const [id, row, earlier] = [ids[nth], rows[nth], known.get(rows[nth].key)];
    if (fetchedAt && earlier?.seen_run === run.number && earlier.fetched_at > fetchedAt) continue;
    if (earlier) updated.push({ id, ...row });
    if (earlier?.digest === row.digest) continue;
    if (earlier) changed.push(id);
    bodies.push({ page_id: id, data: deflateRawSync(content, { level: constants.Z_BEST_SPEED }) });
  }
  await inBatches(trx, changed, async (batch) => {
    await keepFormer(trx, batch);
    return trx.deleteFrom('links').where('page_id', 'in', batch).execute();
  });
  await inBatches(trx, updated, (batch) => updatePages(trx, batch));
  await inBatches(trx, bodies, (batch) => saveBodies(trx, batch));
  return ids;
}
