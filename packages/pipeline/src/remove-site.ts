import type { Site, Store } from '@ternary/store';
import { openIndex } from './search.js';

/** Removes a site's pages, tables, history, jobs and search documents, all or none. Fails with `busy` while it is scraped. */
export async function removeSite(store: Store, site: Site): Promise<void> {
  const { SearchIndex } = await import('@ternary/search');
  const run = await site.claimRun({ reopen: true });
  try {
    const { ids, storage } = await site.removal();
    await new SearchIndex(storage).update({ remove: ids });
  } finally {
    await run.release();
  }
  // Another site may have some of the same pages.
  await openIndex(store);
}
