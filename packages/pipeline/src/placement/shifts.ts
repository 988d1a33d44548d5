import type { Site, StoredTable } from '@ternary/store';
import type { Run } from '@ternary/store/internal';
import { ShiftDetector } from '@ternary/wrapper';

/** Stores which of a table's fields have shifted. A wrapper has nothing to shift from on the pages that it was learnt from. */
export async function noteShifts(site: Site, run: Run, table: StoredTable): Promise<void> {
  const { number } = run.info;
  if (table.origin !== 'given' && (table.rulesRun >= number || (await site.health(table, number)).changed === 0))
    return;
  const detector = new ShiftDetector(table.wrapper);
  for await (const { result } of site.records({ table })) if (result.status !== 'stale') detector.add(result);
  await run.saveShifts(table, detector.shifts());
}
