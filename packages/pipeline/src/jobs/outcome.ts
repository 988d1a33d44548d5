import type { Notice } from '../operations/schemas.js';
import type { Receipt } from '../scrape.js';
import type { ChangedRows } from '../upkeep/changed-rows.js';

/** What came of a job, as its row has it. */
export interface Outcome {
  /** What it told along the way, and what its results show. */
  readonly warnings: readonly Notice[];
  readonly findings?: readonly Notice[];
  readonly error: Notice | null;
  /** What teaching has done to the rows. */
  readonly rows?: readonly ChangedRows[];
  /** Where the results of a scrape are, and whether whoever submitted it has fetched them. */
  readonly receipt?: Receipt;
  readonly isDelivered?: boolean;
}

export const CANCELLED: Outcome = { warnings: [], error: null };
