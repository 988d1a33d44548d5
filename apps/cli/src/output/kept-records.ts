import type { Site } from '@ternary/store';
import { count, tellWarnings } from '../terminal/messages.js';

/** Says so if a run left some records as they were for want of their pages. That is known only of the latest. */
export async function tellOfKeptRecords(site: Site, run: number | undefined): Promise<void> {
  const [{ number, stage }] = await site.runs();
  const kept = stage === 'finished' && (run ?? number) === number ? await site.keptCount(number) : 0;
  if (kept > 0)
    tellWarnings([
      `Run ${number} did not reach ${count(kept, 'known page')}, so the records from there may be out of date.`,
    ]);
}
