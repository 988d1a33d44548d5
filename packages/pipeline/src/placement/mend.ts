// Repairs a stored wrapper from the pages on which it has begun to fail.
import type { StoredTable, TableHealth } from '@ternary/store';
import {
  type ExtractOptions,
  extract,
  type FieldRepair,
  type Page,
  repair,
  type Wrapper,
  WrapperError,
} from '@ternary/wrapper';
import type { Job } from './pass.js';
import { SAMPLE_PAGES } from './round.js';

/** Any site has an odd page now and then. So many ailing pages, and such a share of their table, are a redesign. */
const REDESIGN = { pages: 3, share: 0.1 };

/** What became of an attempt to repair a table. */
export type Mending = { readonly fields: readonly FieldRepair[] } | { readonly failure: string };

export function needsRepair({ pages, ailing }: TableHealth): boolean {
  return ailing > 0 && (ailing >= pages || (ailing >= REDESIGN.pages && ailing >= REDESIGN.share * pages));
}

function doubtsOn(pages: readonly Page[], wrapper: Wrapper, options: ExtractOptions): number {
  return pages.reduce((doubts, page) => {
    const { status, warnings } = extract(wrapper, page, options);
    return doubts + (status === 'unmatched' ? wrapper.fields.length + 1 : warnings.length);
  }, 0);
}

/** Stores a new version of the wrapper, if one can be made that does better. */
export async function mend({ run, extraction }: Job, table: StoredTable): Promise<Mending> {
  const limits = { maxBytes: extraction.maxBytes, maxDepth: extraction.maxDepth };
  const ailing = await run.ailingPages(table, SAMPLE_PAGES);
  const pages = ailing.map(({ page, known }) => ({ ...page, examples: known }));
  try {
    const { wrapper, fields } = repair(table.wrapper, pages, limits);
    if (doubtsOn(pages, wrapper, limits) >= doubtsOn(pages, table.wrapper, limits))
      return { failure: 'A repaired wrapper would do no better on these pages.' };
    await run.saveWrapper(table.name, wrapper, 'repaired');
    return { fields };
  } catch (error) {
    if (error instanceof WrapperError) return { failure: error.message };
    throw error;
  }
}
