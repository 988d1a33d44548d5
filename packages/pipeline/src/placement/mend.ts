// Repairs a stored wrapper from the pages on which it has begun to fail, with nobody looking.
import { isDeepStrictEqual } from 'node:util';
import type { Site, StoredTable } from '@ternary/store';
import { type PageLimits, type Result, WrapperError } from '@ternary/wrapper';
import { type RepairProposal, repairFrom, type Trial } from '../upkeep/propose-repair.js';

/** What became of an attempt to repair a table. */
export type Mending = Pick<RepairProposal, 'fields' | 'warnings'> | { readonly failure: string };

/** The doubts that a repair leaves for a person are not counted: they are its own account of what it did. */
function doubtsIn({ status, warnings, data }: Result): number {
  if (status === 'unmatched') return Object.keys(data).length + 1;
  return warnings.filter(({ code }) => code !== 'unconfirmed' && code !== 'not-placed').length;
}

function objectionTo({ judged }: Trial): string | undefined {
  const isHarmed = ({ current, repaired }: Trial['judged'][number]) =>
    current.status === 'ok' && !isDeepStrictEqual(current.data, repaired.data);
  const harmed = judged.find(isHarmed);
  if (harmed) return `A repaired wrapper would change the values of ${harmed.current.source}, which is not in doubt.`;
  const gain = judged.reduce((sum, { current, repaired }) => sum + doubtsIn(current) - doubtsIn(repaired), 0);
  return gain > 0 ? undefined : 'A repaired wrapper would do no better on these pages.';
}

/** A new version of the wrapper, if one can be made that does better on pages that it did not learn from. */
export async function mend(
  site: Site,
  table: StoredTable,
  limits: PageLimits,
): Promise<RepairProposal | { failure: string }> {
  try {
    const trial = await repairFrom(site, table, 'ailing', limits);
    const failure = objectionTo(trial);
    return failure === undefined ? trial : { failure };
  } catch (error) {
    if (error instanceof WrapperError) return { failure: error.message };
    throw error;
  }
}
