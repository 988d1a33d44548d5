import { extractPages, type Pool } from '@ternary/pipeline';
import type { Result, Wrapper } from '@ternary/wrapper';
import { EXIT } from '../failure.js';
import { type Format, type JobsFlags, type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { listPages } from '../input/read-pages.js';
import { DriftReport } from '../output/drift-report.js';
import { refuseTerminal } from '../output/encoders.js';
import { type Printed, printResults } from '../output/results.js';
import { showProgress, tell, tellWarnings } from '../terminal/messages.js';
import { ResultTyper } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { withWorkers } from '../workers.js';
import { readWrapper } from '../wrapper-file.js';

export interface ExtractFlags extends JobsFlags, LimitFlags, TypedFlags {
  format?: Format;
  minConfidence?: number;
  strict?: boolean;
  baseUrl?: string;
}

/** The `watcher` is given each result before it is typed. */
export function printExtracted(
  wrapper: Wrapper,
  args: readonly string[],
  flags: ExtractFlags,
  watcher: { add(result: Result): void },
): Promise<Printed> {
  const { locations, warnings } = locateAll(args);
  const typer = new ResultTyper(flags);
  async function* watched(pool: Pool) {
    const options = { ...pageLimits(flags), minConfidence: flags.minConfidence, pool, onProgress: showProgress };
    const pages = listPages(locations.map(addresser(args, flags.baseUrl)), flags);
    for await (const each of extractPages(wrapper, pages, options)) {
      watcher.add(each.result);
      yield each;
    }
  }
  return withWorkers(flags, async (pool) => {
    const { fields, extractions } = await typer.extractions(wrapper, watched(pool));
    const printed = await printResults(extractions, fields, flags.format, warnings);
    tellWarnings([...printed.warnings, ...typer.warnings()]);
    return printed;
  });
}

export async function runExtract(wrapperPath: string, args: readonly string[], flags: ExtractFlags): Promise<void> {
  refuseTerminal(flags.format);
  const wrapper = await readWrapper(wrapperPath);
  const drift = new DriftReport(wrapper);
  const printed = await printExtracted(wrapper, args, flags, drift);
  if (!(await drift.tell()) && printed.areAllOk) return;
  tell(printed.tally);
  const advice = drift.advice(wrapperPath, args, flags.baseUrl);
  if (advice) tell(`\n${advice}`);
  if (flags.strict) process.exitCode = EXIT.drift;
}
