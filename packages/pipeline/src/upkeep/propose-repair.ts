import type { Site, StoredTable } from '@ternary/store';
import type { PageInDoubt } from '@ternary/store/internal';
import { type Data, extract, type PageLimits, type Repair, type Result, repair } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { SAMPLE_PAGES } from '../placement/round.js';
import { lineagesOf, underTodaysNames } from './lineage.js';

export interface RepairProposal extends Repair {
  /** The pages that it was made from: their last sure values, those that they have now, and those after the repair. */
  readonly pages: readonly { page: number; known: Data | null; current: Result; repaired: Result }[];
}

/** Relearns a table's wrapper from its pages that are in doubt. Nothing is saved. */
export async function repairFrom(
  site: Site,
  table: StoredTable,
  doubtful: readonly PageInDoubt[],
  limits: PageLimits,
): Promise<RepairProposal> {
  const lineages = lineagesOf(await site.versions(table));
  const known = doubtful.map(({ sure }) => {
    const lineage = sure && lineages.get(sure.wrapperId);
    return lineage && underTodaysNames(sure.data, lineage);
  });
  const examples = doubtful.map(({ page }, nth) => ({ ...page, examples: known[nth] }));
  const { wrapper, fields } = repair(table.wrapper, examples, limits);
  const pages = doubtful.map(({ page }, nth) => ({
    page: page.id,
    known: known[nth] ?? null,
    current: extract(table.wrapper, page, limits),
    repaired: extract(wrapper, page, limits),
  }));
  return { wrapper, fields, pages };
}

/** A repair of a stored table, for a person to review. `applyWrapper` accepts it. */
export async function proposeRepair(site: Site, table: StoredTable, limits: PageLimits = {}): Promise<RepairProposal> {
  const doubtful = await site.pagesInDoubt(table, { limit: SAMPLE_PAGES });
  if (doubtful.length === 0)
    throw new PipelineError(
      'nothing-to-repair',
      `No page of ${table.name} is in doubt, so there is nothing to repair.`,
    );
  return repairFrom(site, table, doubtful, limits);
}
