import type { Hit, SearchIndex, SearchOptions, SearchResult } from '@ternary/search';
import type { Store } from '@ternary/store';

export interface StoredHit extends Hit {
  /** If its row is kept from an earlier run: when its page was last read. */
  readonly lastSeen?: string;
}

export type StoredHits = Omit<SearchResult, 'hits'> & { readonly hits: readonly StoredHit[] };

export interface HitQuery extends Omit<SearchOptions, 'where'> {
  /** Only pages of this host or folder, or of this table. */
  readonly site?: string;
  readonly table?: string;
}

/** What every interface answers to a query. */
export async function findHits(store: Store, index: SearchIndex, text: string, query: HitQuery): Promise<StoredHits> {
  const { site, table, ...options } = query;
  const found = await index.search(text, { ...options, where: { ...(site && { site }), ...(table && { table }) } });
  const kept = await store.lastSeen(found.hits.map(({ id }) => id));
  return { ...found, hits: found.hits.map((hit) => (kept.has(hit.id) ? { ...hit, lastSeen: kept.get(hit.id) } : hit)) };
}
