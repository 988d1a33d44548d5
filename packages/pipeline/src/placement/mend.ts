// Repairs a stored wrapper from the pages on which it has begun to fail, with nobody looking.
import type { Site, StoredTable } from '@ternary/store';
import { openFieldsOf, type PageLimits, type Result, type Value, type Wrapper, WrapperError } from '@ternary/wrapper';
import { type RepairProposal, repairFrom, type Trial } from '../upkeep/propose-repair.js';
import { isStanding } from '../upkeep/sure-values.js';

/** What became of an attempt to repair a table. */
export type Mending = Pick<RepairProposal, 'fields' | 'warnings'> | { readonly failure: string };

function doubtsIn({ status, warnings, data }: Result): number {
  return status === 'unmatched' ? Object.keys(data).length + 1 : warnings.filter((each) => !isStanding(each)).length;
}

/** Each text with the name of its field. */
function cellsOf(value: Value, path = ''): string[] {
  if (typeof value === 'string') return [`${path}: ${value}`];
  return Object.entries(value ?? {}).flatMap(([key, each]) =>
    cellsOf(each, Array.isArray(value) ? path : `${path}.${key}`),
  );
}

function objectionTo({ judged, wrapper }: Trial, old: Wrapper): string | undefined {
  // To have found that a field is gone is something too.
  let gain = Math.max(0, openFieldsOf(wrapper).unplaced.length - openFieldsOf(old).unplaced.length);
  for (const { known, current, repaired } of judged) {
    const [sure, before, after] = [known, current.data, repaired.data].map((data) => new Set(cellsOf(data)));
    if (current.status === 'ok' && [...before].some((cell) => sure.has(cell) && !after.has(cell)))
      return `A repaired wrapper would lose values of ${current.source}, which is not in doubt.`;
    gain += doubtsIn(current) - doubtsIn(repaired) + Number(after.size > before.size);
  }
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
    const failure = objectionTo(trial, table.wrapper);
    return failure === undefined ? trial : { failure };
  } catch (error) {
    if (error instanceof WrapperError) return { failure: error.message };
    throw error;
  }
}
