import { openIndex } from '@ternary/pipeline';
import type { SearchOptions } from '@ternary/search';
import type { Search } from '../api/types.js';
import type { Context } from './context.js';

export interface SearchRequest extends Omit<SearchOptions, 'where' | 'facets'> {
  readonly q: string;
  readonly site?: string;
  readonly table?: string;
  readonly facet?: readonly string[];
}

export async function search({ q, site, table, facet, ...options }: SearchRequest, context: Context): Promise<Search> {
  const where = { ...(site && { site }), ...(table && { table }) };
  return (await context.index()).search(q, { ...options, where, facets: facet });
}

/** Indexes what a scrape that was cut off, or told not to index, has left. */
export async function catchUpIndex(_: null, context: Context): Promise<null> {
  await openIndex(await context.store());
  return null;
}
