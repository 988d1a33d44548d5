import { extractPages, type Pool } from '@ternary/pipeline';
import { CliError, EXIT } from '../failure.js';
import { type Format, type JobsFlags, type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { listPages } from '../input/read-pages.js';
import { DriftReport, doubtAbout } from '../output/drift-report.js';
import { createEncoder, refuseTerminal } from '../output/encoders.js';
import { defaultFormat, print } from '../output/print.js';
import { clearProgress, count, showProgress, tell, tellWarnings } from '../terminal/messages.js';
import { Typist } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { withWorkers } from '../workers.js';
import { readWrapper } from '../wrapper-file.js';

interface ExtractFlags extends JobsFlags, LimitFlags, TypedFlags {
  format?: Format;
  minConfidence?: number;
  strict?: boolean;
  baseUrl?: string;
}

export function runExtract(wrapperPath: string, args: readonly string[], flags: ExtractFlags): Promise<void> {
  return withWorkers(flags, (pool) => extractWith(pool, wrapperPath, args, flags));
}

async function extractWith(
  pool: Pool,
  wrapperPath: string,
  args: readonly string[],
  flags: ExtractFlags,
): Promise<void> {
  refuseTerminal(flags.format);
  const wrapper = await readWrapper(wrapperPath);
  const { locations, warnings } = locateAll(args);
  const typist = new Typist(flags);
  const options = { ...pageLimits(flags), minConfidence: flags.minConfidence, pool, onProgress: showProgress };
  const pages = listPages(locations.map(addresser(args, flags.baseUrl)), flags);
  const drift = new DriftReport(wrapper);
  const asText = drift.watch(extractPages(wrapper, pages, options));
  const { fields, extractions } = await typist.extractions(wrapper, asText);
  const encoder = await createEncoder(flags.format ?? defaultFormat(), [{ fields }]);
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

  if (!anyReadable && warnings.length === 1) throw new CliError('failed', warnings[0]);
  tellWarnings([...warnings, ...typist.warnings()]);
  if (!anyReadable) throw new CliError('failed', 'No page could be read.');
  if (!drift.tell() && statuses.unmatched === 0) return;
  const tally = Object.entries(statuses).flatMap(([status, pages]) => (pages > 0 ? `${pages} ${status}` : []));
  const total = statuses.ok + statuses.drifted + statuses.unmatched;
  tell(`${count(total, 'page')}: ${tally.join(', ')}.`);
  const advice = drift.advice(wrapperPath, args, flags.baseUrl);
  if (advice) tell(`\n${advice}`);
  if (flags.strict) process.exitCode = EXIT.drift;
}
