// The search engine brings stemmers for many languages with it, so it is loaded only when it is used.
import type { SearchIndex } from '@ternary/search';
import type { Site, Store } from '@ternary/store';
import type { IndexingOptions } from './indexing/catch-up.js';
import type { Control } from './source.js';

/** Takes into the index whatever has changed in a site's records. */
export async function indexSite(site: Site, options: IndexingOptions): Promise<void> {
  if ((await site.backlog().size()) > 0) await (await import('./indexing/catch-up.js')).catchUp(site, options);
}

/** The store's search index. If a scrape was cut off or did not index, that is made up for first. */
export async function openIndex(store: Store, options: Control = {}): Promise<SearchIndex> {
  for (const site of await store.sites()) if (!(await site.runs())[0]?.isLive) await indexSite(site, options);
  const { SearchIndex } = await import('@ternary/search');
  return new SearchIndex(store.indexStorage());
}
