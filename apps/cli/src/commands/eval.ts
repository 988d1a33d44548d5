import { basename, resolve } from 'node:path';
import { htmlReport, type Method, type SiteScore, type Summary, scoreSite, summarize } from '@ternary/evaluation';
import { CliError, EXIT } from '../failure.js';
import { pageLimits } from '../flags.js';
import { findSites, type SiteFolder } from '../labels/find-sites.js';
import { type LabelFlags, readSite } from '../labels/read-site.js';
import { print } from '../output/print.js';
import { checkReportTarget, writeReport } from '../output/report-file.js';
import { type Bounds, noteLines, problemLines, shortfalls, withEvalFlags } from '../output/score-messages.js';
import { drawScores } from '../output/scores.js';
import { clearProgress, count, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { safeJson } from '../terminal/safe-text.js';
import { readWrapper } from '../wrapper-file.js';
import type { MethodName } from './declare-eval.js';

interface EvalFlags extends LabelFlags, Bounds {
  wrapper?: string;
  algorithm?: MethodName[];
  only?: string;
  samples?: number;
  exact?: boolean;
  maxSteps?: number;
  format: 'table' | 'json' | 'html';
  misses?: boolean;
  report?: string;
}

interface Outcome {
  methods: Summary[];
  unreadable: { site: string; message: string }[];
}

/** Only one site's pages are in memory at a time. */
async function scoreAll(folders: readonly SiteFolder[], flags: EvalFlags): Promise<Outcome> {
  const { wrapper, algorithm = ['default'], samples, exact, maxSteps } = flags;
  const methods: [string, Method][] = wrapper
    ? [['wrapper', await readWrapper(wrapper)]]
    : algorithm.map((name) => [name, name]);
  const options = { ...pageLimits(flags), samples, exact, maxSteps };
  const scores = methods.map((): SiteScore[] => []);
  const unreadable: Outcome['unreadable'] = [];
  for (const [done, folder] of folders.entries()) {
    showProgress({ stage: 'score', done, total: folders.length });
    try {
      const site = await readSite(folder, flags);
      for (const [at, [, method]] of methods.entries())
        scores[at].push(withEvalFlags(scoreSite(site, method, options)));
    } catch (error) {
      if (!(error instanceof CliError) || folders.length === 1) throw error;
      unreadable.push({ site: folder.name, message: error.message });
    }
  }
  clearProgress();
  return { methods: methods.map(([name], at) => summarize(name, scores[at])), unreadable };
}

/** Figures would mislead where nothing could be compared. */
function refuseEmpty({ methods }: Outcome, problems: readonly string[]): void {
  const sites = methods.flatMap((method) => method.sites);
  if (sites.some(({ status, problems }) => status !== 'skipped' && problems[0]?.code !== 'other-fields')) return;
  if (problems.length === 1 && sites.length > 0) throw new CliError('failed', sites[0].problems[0].message);
  tellWarnings(problems);
  throw new CliError('failed', 'No site could be scored.');
}

export async function runEval(folder: string, flags: EvalFlags): Promise<void> {
  const folders = findSites(folder, flags);
  if (flags.report) await checkReportTarget(flags.report);
  const outcome = await scoreAll(folders, flags);
  const { methods, unreadable } = outcome;
  const warnings = unreadable.map(({ site, message }) => `${site} is left out. ${message}`);
  const problems = [...warnings, ...problemLines(methods)];
  refuseEmpty(outcome, problems);

  const unmet = shortfalls(methods, flags);
  const report = () => htmlReport(methods, { title: basename(resolve(folder)), warnings });
  // First, since a reader that closes the pipe early ends the process.
  if (unmet.length > 0) process.exitCode = EXIT.drift;
  if (flags.report) await writeReport(flags.report, report());
  if (flags.format === 'json') await print(`${safeJson(outcome)}\n`);
  else if (flags.format === 'html') await print(report());
  else await print(drawScores(methods, widthOf(process.stdout), flags.misses ?? unmet.length > 0));

  for (const problem of problems) tell(`warning: ${problem}`);
  tellWarnings(noteLines(methods));
  if (flags.report) tell(`Wrote ${flags.report}.`);
  for (const line of unmet) tell(line);
  if (unreadable.length > 0 && (flags.minF1 ?? flags.minFieldF1) !== undefined) {
    throw new CliError(
      'failed',
      `The check is incomplete, because ${count(unreadable.length, 'site')} could not be read.`,
    );
  }
}
