import type { Hit, SearchIndex, SearchOptions, SearchResult } from '@ternary/search';
import type { Store } from '@ternary/store';
import { quantityOf } from '../indexing/measures.js';

export interface StoredHit extends Hit {
  /** If its row is kept from an earlier run: when its page was last read. */
  readonly lastSeen?: string;
}

export type StoredHits = Omit<SearchResult, 'hits'> & { readonly hits: readonly StoredHit[] };

export interface HitQuery extends Omit<SearchOptions, 'where' | 'quantityOf'> {
  /** Only pages of this host or folder, or of this table. */
  readonly site?: string;
  readonly table?: string;
}

/** What every interface answers to a query. */
export async function findHits(store: Store, index: SearchIndex, text: string, query: HitQuery): Promise<StoredHits> {
  const { site, table, ...options } = query;
  const where = { ...(site && { site }), ...(table && { table }) };
  const found = await index.search(text, { ...options, where, quantityOf });
  const kept = await store.lastSeen([...new Set(found.hits.map(({ id, parent = id }) => parent))]);
  const hits = found.hits.map((hit) => {
    const lastSeen = kept.get(hit.parent ?? hit.id);
    return lastSeen === undefined ? hit : { ...hit, lastSeen };
  });
  return { ...found, hits };
}
