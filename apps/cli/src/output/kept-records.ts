import type { Site } from '@ternary/store';
import { count, tellWarnings } from '../terminal/messages.js';

/** Says so if some records are older than a run, or than the latest. */
export async function tellOfKeptRecords(site: Site, run: number | undefined): Promise<void> {
  const kept = await site.keptCount({ run });
  if (kept > 0)
    tellWarnings([`The rows of ${count(kept, 'page')} are kept from an earlier run, and may be out of date.`]);
}
