// Removing a site, in one transaction with its documents in the search index.
import type { IndexStorage } from '@ternary/search';
import { enqueueGone } from './backlog.js';
import { indexStorageIn } from './index-storage.js';
import type { Db } from './schema.js';

export interface Removal {
  /** Those of the site's documents. */
  readonly ids: readonly string[];
  /** Its next write also removes the site. */
  readonly storage: IndexStorage;
}

export async function removalOf(db: Db, siteId: number): Promise<Removal> {
  const pagesIn = (each: Db) => each.selectFrom('pages').where('pages.site_id', '=', siteId);
  const pages = await pagesIn(db).select(['identity', 'source']).execute();
  const storage = indexStorageIn(db, async (trx) => {
    await enqueueGone(trx, siteId, pagesIn(trx));
    await trx.deleteFrom('sites').where('id', '=', siteId).execute();
    // A row with no address holds the id, which SQLite would give to the next site.
    await trx
      .insertInto('sites')
      .values({ id: siteId, address: '', key: `removed ${siteId}` })
      .execute();
  });
  return { ids: pages.map(({ identity, source }) => identity ?? source), storage };
}
