// What `extract` prints, with a wrapper or with a schema.
import type { ExportField } from '@ternary/export';
import type { Extraction } from '@ternary/pipeline';
import { CliError } from '../failure.js';
import type { Format } from '../flags.js';
import { clearProgress, count, tellWarnings } from '../terminal/messages.js';
import { doubtAbout } from './drift-report.js';
import { createEncoder } from './encoders.js';
import { defaultFormat, print } from './print.js';

export interface Printed {
  /** Those given, and one for each unmatched page. */
  readonly warnings: readonly string[];
  readonly areAllOk: boolean;
  /** How many pages had each status. */
  readonly tally: string;
}

/** Fails if no page could be read. */
export async function printResults(
  extractions: AsyncIterable<Extraction>,
  fields: readonly ExportField[],
  format: Format | undefined,
  earlierWarnings: readonly string[],
): Promise<Printed> {
  const encoder = await createEncoder(format ?? defaultFormat(), [{ fields }]);
  const warnings = [...earlierWarnings];
  const statuses: Record<string, number> = { ok: 0, drifted: 0, unmatched: 0 };
  let anyReadable = false;
  for await (const { result, readable } of extractions) {
    statuses[result.status]++;
    anyReadable ||= readable;
    if (result.status === 'unmatched') warnings.push(doubtAbout(result));
    await print(encoder.row(result));
  }
  await print(encoder.end());
  clearProgress();

  if (!anyReadable) {
    if (warnings.length === 1) throw new CliError('failed', warnings[0]);
    tellWarnings(warnings);
    throw new CliError('failed', 'No page could be read.');
  }
  const counts = Object.entries(statuses).flatMap(([status, pages]) => (pages > 0 ? `${pages} ${status}` : []));
  const total = statuses.ok + statuses.drifted + statuses.unmatched;
  return { warnings, areAllOk: statuses.ok === total, tally: `${count(total, 'page')}: ${counts.join(', ')}.` };
}
