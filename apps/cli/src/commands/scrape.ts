import { basename } from 'node:path';
import { type Placement, type Scrape, type ScrapeOptions, scrape, type Table } from '@ternary/pipeline';
import { CliError, EXIT } from '../failure.js';
import { type Format, type JobsFlags, pageLimits } from '../flags.js';
import { withStore } from '../input/database.js';
import { localPath } from '../input/locations.js';
import { type OpenSite, openSite } from '../input/site.js';
import { DriftReport } from '../output/drift-report.js';
import { createEncoder, refuseTerminal } from '../output/encoders.js';
import { fieldsOf } from '../output/flat.js';
import { Freshness } from '../output/freshness.js';
import { print } from '../output/print.js';
import { ScrapeSummary } from '../output/scrape-summary.js';
import { TableFiles, WRAPPER_SUFFIX } from '../output/table-files.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { withFlagsInWarnings } from '../terminal/flag-names.js';
import { interruptibly } from '../terminal/interrupt.js';
import { about, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { Typist } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { withWorkers } from '../workers.js';
import { readWrapper } from '../wrapper-file.js';
import { farewellFor, type RunFlags, readOptionsOf } from './crawl.js';

interface ScrapeFlags extends JobsFlags, RunFlags, TypedFlags {
  out?: string;
  format?: Format;
  wrapper?: string;
  examples?: string;
  allColumns?: boolean;
  relearn?: boolean;
  repair?: boolean;
  offline?: boolean;
  index: boolean;
  minConfidence?: number;
  strict?: boolean;
}

export function runScrape(args: readonly string[], flags: ScrapeFlags): Promise<void> {
  return interruptibly(async (signal) => {
    if (!flags.out) refuseTerminal(flags.format, 'Add --out DIR to save it');
    const files = flags.out ? new TableFiles(flags.out, flags.format ?? 'jsonl', flags.wrapper) : undefined;
    const site = await openSite(args, flags);
    const warnings: string[] = [];
    try {
      const options = { ...readOptionsOf(flags, signal), ...(await optionsOf(site, flags, files, warnings)) };
      const present = (scraped: Scrape) => {
        tellWarnings(warnings.splice(0));
        return deliver(scraped, options.given && new DriftReport(options.given.wrapper), files, args, flags);
      };
      if (flags.distributed)
        return await (await import('./distribute.js')).scrapeOnWorkers(site, flags, options, present);
      // Pages that come through a pipe have no address, so nothing could ever find them again.
      await withStore(args.includes('-') ? ':memory:' : flags.db, true, (store) =>
        withWorkers(flags, (pool) => scrape(store, site.source, { ...options, pool }, present)),
      );
    } finally {
      tellWarnings(warnings);
      await site.close();
    }
  }, farewellFor(flags));
}

async function optionsOf(
  site: OpenSite,
  flags: ScrapeFlags,
  files: TableFiles | undefined,
  warnings: string[],
): Promise<ScrapeOptions> {
  const warn = (message: string) => warnings.push(message);
  const warnOfExample = (message: string) => {
    warn(message);
    if (flags.strict) process.exitCode = EXIT.drift;
  };
  const shellAdvice = site.locations
    ? 'Scrape the site itself with --render.'
    : 'Try --render, which runs them in Chromium.';
  return {
    ...pageLimits(flags),
    given: flags.wrapper ? { wrapper: await readWrapper(flags.wrapper), name: tableNameIn(flags.wrapper) } : undefined,
    teacher: flags.examples
      ? await (await import('../input/examples.js')).readTeacher(flags.examples, site, flags, warnOfExample)
      : undefined,
    allColumns: flags.allColumns,
    relearn: flags.relearn,
    repair: flags.repair,
    offline: flags.offline,
    index: flags.index,
    minConfidence: flags.minConfidence,
    onWarning({ code, source, field, message }) {
      if (field === undefined)
        warn(code === 'empty-shell' && !flags.render ? `${message} ${shellAdvice}` : about(source, message));
      else warnOfExample(about(source, message));
    },
    isNameTaken(name) {
      const obstacle = files?.obstacleTo(name);
      if (obstacle) warn(`${obstacle} is yours or has been edited, so the table gets another name.`);
      return obstacle !== undefined;
    },
  };
}

function tableNameIn(wrapperPath: string): string | undefined {
  return wrapperPath.endsWith(WRAPPER_SUFFIX) ? basename(wrapperPath, WRAPPER_SUFFIX) : undefined;
}

/** Writes the results, and says what came of the scrape and what to do next. `drift` watches a given wrapper. */
async function deliver(
  asText: Scrape,
  drift: DriftReport | undefined,
  files: TableFiles | undefined,
  args: readonly string[],
  flags: ScrapeFlags,
): Promise<void> {
  const typist = new Typist(flags);
  const freshness = new Freshness(asText);
  const { tables, type } = await typist.scrape(asText);
  const summary = new ScrapeSummary(asText);
  async function* placements(): AsyncGenerator<Placement> {
    for await (const placement of drift ? drift.watch(asText.placements()) : asText.placements()) {
      freshness.add(placement);
      const typed = type(placement);
      summary.add(typed);
      yield { ...typed, result: withFlagsInWarnings(typed.result) };
    }
  }
  const width = widthOf(process.stderr);
  const again = (flag: string) =>
    commandLine([
      ...process.argv.slice(2).filter((word) => word !== '--restart' && word !== '--offline'),
      '--offline',
      flag,
    ]);
  if (tables.length === 0) {
    // An earlier run's files are not replaced by nothing.
    for await (const placement of asText.placements()) summary.add(placement);
    tell([...freshness.drawRepairs(width), ...summary.drawAccount(width, undefined)].join('\n'));
    if (flags.wrapper)
      throw new CliError('failed', `No page fits ${flags.wrapper}. Leave out --wrapper to learn these pages afresh.`);
    const advice = `If the site was redesigned, add --repair to keep the columns, or --relearn to start afresh.`;
    throw new CliError(
      'failed',
      asText.reports.some(({ isStored }) => isStored)
        ? `No page fits the stored wrappers. ${advice}`
        : 'No page fits a template.',
    );
  }
  // On a terminal the previews are the result, unless a format was asked for.
  const format = flags.format ?? (process.stdout.isTTY ? undefined : 'jsonl');
  const note = files ? await files.write(placements()) : await printAll(tables, placements(), format);

  const rowsAreOnScreen = !files && format !== undefined && (process.stdout.isTTY || format === 'table');
  tellWarnings(typist.warnings());
  if (rowsAreOnScreen) tell('');
  const doubts = drift ? [] : [...summary.drawDoubts(width), ...freshness.drawDrift()];
  const drawn = [...summary.drawTables(width, files, !rowsAreOnScreen), ...summary.drawAccount(width, files)];
  tell([...freshness.drawRepairs(width), ...drawn, ...(note ? [note] : []), ...doubts].join('\n'));
  if ((drift ? drift.tell() : doubts.length > 0) && flags.strict) process.exitCode = EXIT.drift;
  if (args.includes('-')) return;

  // `repair` does not crawl, so for a site it is given pages that drifted.
  const pages = args.filter((argument) => localPath(argument) !== undefined);
  const advice = [
    flags.wrapper && drift?.advice(flags.wrapper, pages, flags.baseUrl),
    freshness.wantsRepair &&
      `If the site was redesigned, repair the stored wrappers. That fetches nothing:\n  ${again('--repair')}`,
    freshness.hasChanges &&
      `Next, see what has changed since the last scrape:\n  ${commandLine(['diff', ...dbArguments(flags)])}`,
  ].find(Boolean);
  tell(`\n${advice || nextStep(summary, files, flags.format)}`);
}

async function printAll(
  tables: readonly Table[],
  placements: AsyncIterable<Placement>,
  format?: Format,
): Promise<undefined> {
  const shapes = tables.map((table) => ({ table: table.name, fields: fieldsOf(table) }));
  const encoder = format && (await createEncoder(format, shapes));
  for await (const { table, result } of placements) {
    if (encoder) await print(encoder.row({ table: table?.name ?? null, ...result }));
  }
  if (encoder) await print(encoder.end());
}

function nextStep(summary: ScrapeSummary, files: TableFiles | undefined, format?: Format): string {
  if (!files) {
    // The user's own arguments, so that their limits hold; of two formats, the last counts.
    const asCsv = format === undefined || format === 'table' ? ['--format', 'csv'] : [];
    const again = commandLine([...process.argv.slice(2), '--out', 'tables', ...asCsv]);
    return `Next, save the tables and their wrappers:\n  ${again}`;
  }
  const [[{ name }, { firstSource }]] = summary.previews;
  const extract = commandLine(['extract', files.wrapperPath(name), firstSource ?? '']);
  return `Next, apply a saved wrapper to any page of its kind:\n  ${extract}`;
}
