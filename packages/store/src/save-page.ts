import { constants, deflateRawSync } from 'node:zlib';
import type { Insertable } from 'kysely';
import { keepFormer } from './former.js';
import { digestOf, sortKeyOf } from './keys.js';
import { prepared } from './prepared.js';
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

const findPage = prepared((db, { siteId, key }: { siteId: number; key: string }) =>
  db
    .selectFrom('pages')
    .select(['id', 'digest', 'fetched_at', 'seen_run'])
    .where('site_id', '=', siteId)
    .where('key', '=', key),
);
const insertPage = prepared((db, row: Insertable<Schema['pages']>) =>
  db.insertInto('pages').values(row).returning('id'),
);
const insertBody = prepared((db, row: Insertable<Schema['bodies']>) => db.insertInto('bodies').values(row));

/** Stores a page as seen in this run, and returns its id. It takes two statements: call it in a transaction. */
export async function savePage(trx: Db, run: RunKey, page: NewPage): Promise<number> {
  const { identity = page.source, url = identity } = page;
  const key = digestOf(identity);
  const row = {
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
  const [earlier] = await findPage(trx, { siteId: run.siteId, key });
  const packed = () => deflateRawSync(page.content, { level: constants.Z_BEST_SPEED });
  if (!earlier) {
    const [{ id }] = await insertPage(trx, { site_id: run.siteId, key, ...row });
    await insertBody(trx, { page_id: id, data: packed() });
    return id;
  }
  if (page.fetchedAt && earlier.seen_run === run.number && earlier.fetched_at > page.fetchedAt) return earlier.id;
  const changed = earlier.digest !== row.digest;
  if (changed) await keepFormer(trx, earlier.id);
  await trx.updateTable('pages').set(row).where('id', '=', earlier.id).execute();
  if (changed) {
    await trx.updateTable('bodies').set({ data: packed() }).where('page_id', '=', earlier.id).execute();
    await trx.deleteFrom('links').where('page_id', '=', earlier.id).execute();
  }
  return earlier.id;
}
