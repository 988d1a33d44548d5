// Repairs a stored wrapper from the pages on which it has begun to fail.
import type { Site, StoredTable } from '@ternary/store';
import { type FieldRepair, type PageLimits, type Repair, type Result, WrapperError } from '@ternary/wrapper';
import { repairFrom } from '../upkeep/propose-repair.js';
import { SAMPLE_PAGES } from './round.js';

/** What became of an attempt to repair a table. */
export type Mending = { readonly fields: readonly FieldRepair[] } | { readonly failure: string };

function doubtsIn({ status, warnings, data }: Result): number {
  return status === 'unmatched' ? Object.keys(data).length + 1 : warnings.length;
}

/** A new version of the wrapper, if one can be made that does better. */
export async function mend(site: Site, table: StoredTable, limits: PageLimits): Promise<Repair | { failure: string }> {
  const ailing = await site.pagesInDoubt(table, { limit: SAMPLE_PAGES, afterRun: table.rulesRun });
  try {
    const { wrapper, fields, pages } = await repairFrom(site, table, ailing, limits);
    const gain = pages.reduce((sum, { current, repaired }) => sum + doubtsIn(current) - doubtsIn(repaired), 0);
    if (gain <= 0) return { failure: 'A repaired wrapper would do no better on these pages.' };
    return { wrapper, fields };
  } catch (error) {
    if (error instanceof WrapperError) return { failure: error.message };
    throw error;
  }
}
