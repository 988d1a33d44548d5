// Of a comparison's products, those that someone wants to see.
import { hasWords } from '../browsing/filters.js';
import type { Product } from './compare.js';

export interface Narrowing {
  /** Words that the name of one of its offers must have. */
  readonly q?: string;
  /** `shared` products are in several shops, and `doubtful` ones have a match that awaits a person's word. */
  readonly only?: 'shared' | 'doubtful';
}

/** The counts are those of each choice of `only`. */
export function narrowed(
  products: readonly Product[],
  { q = '', only }: Narrowing,
): { products: Product[]; counts: Record<'all' | 'shared' | 'doubtful', number> } {
  const has = hasWords(q);
  const all = products.filter(({ offers }) => has(offers.map(({ name }) => name ?? '')));
  const shared = all.filter(({ offers }) => offers.length > 1);
  const doubtful = shared.filter(({ offers }) => offers.some(({ doubts }) => doubts.includes('match')));
  return {
    products: { all, shared, doubtful }[only ?? 'all'],
    counts: { all: all.length, shared: shared.length, doubtful: doubtful.length },
  };
}
