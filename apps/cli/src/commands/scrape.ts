import { basename } from 'node:path';
import type { ExportTable } from '@ternary/export';
import type { Scrape } from '@ternary/pipeline';
import { type OnceOptions, sureValuesOf, tablesToExport } from '@ternary/pipeline/internal';
import type { Site } from '@ternary/store';
import type { Command } from 'commander';
import { CliError, EXIT } from '../failure.js';
import type { Format, JobsFlags } from '../flags.js';
import { localPath } from '../input/locations.js';
import { DriftReport } from '../output/drift-report.js';
import { encoded, refuseTerminal } from '../output/encoders.js';
import { adviceOnFields, drawFieldDoubts } from '../output/field-doubts.js';
import { print } from '../output/print.js';
import { drawFindings, drawRepairs } from '../output/scrape-findings.js';
import { ScrapeSummary } from '../output/scrape-summary.js';
import { type KnownValues, TableFiles, WRAPPER_SUFFIX } from '../output/table-files.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { ResultTyper } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { withWorkers } from '../workers.js';
import { readWrapper } from '../wrapper-file.js';
import { type RunFlags, runSite } from './run-site.js';

interface ScrapeFlags extends JobsFlags, RunFlags, TypedFlags, Pick<OnceOptions, 'relearn' | 'repair' | 'index'> {
  out?: string;
  format?: Format;
  wrapper?: string;
  examples?: string;
}

const REDESIGN_ADVICE = 'If the site was redesigned, add --repair to keep the columns, or --relearn to start afresh.';

async function onceOptionsOf(flags: ScrapeFlags): Promise<OnceOptions> {
  const { wrapper: path, examples, offline, repair, relearn, index } = flags;
  const name = path?.endsWith(WRAPPER_SUFFIX) ? basename(path, WRAPPER_SUFFIX) : undefined;
  return {
    ...{ offline, repair, relearn, index, dropsSchema: flags.schema === false || undefined },
    given: path ? { wrapper: await readWrapper(path), name } : undefined,
    examples: examples ? await (await import('../input/examples.js')).readExamples(examples, flags) : undefined,
  };
}

export async function runScrape(args: readonly string[], flags: ScrapeFlags, command: Command): Promise<void> {
  if (!flags.out) refuseTerminal(flags.format, 'Add --out DIR to save it');
  const files = flags.out ? new TableFiles(flags.out, flags.format ?? 'jsonl', flags.wrapper) : undefined;
  const [once, warnings] = [await onceOptionsOf(flags), [] as string[]];
  await withWorkers(flags, (pool) =>
    runSite(args, command, {
      ...{ once, warnings, pool },
      isNameTaken(name) {
        const obstacle = files?.obstacleTo(name);
        if (obstacle) warnings.push(`${obstacle} is yours or has been edited, so the table gets another name.`);
        return obstacle !== undefined;
      },
      deliver: (scraped, site, { spec }) => deliver(scraped, site, spec.schema !== undefined, files, args, flags),
    }),
  );
}

/** The tables that have rows, under the names that this scrape gives them, as `export` has them. */
async function tablesOf({ reports, receipt }: Scrape, site: Site, typer: ResultTyper): Promise<ExportTable[]> {
  const stored = await site.tables();
  const tables = reports.flatMap(({ table, pages }, nth) =>
    stored.flatMap((each) => (pages > 0 && each.id === receipt.tables[nth].id ? { ...each, name: table.name } : [])),
  );
  return tablesToExport(site, { tables, typing: typer.typing });
}

/** The last sure values of a table's pages that are in doubt; undefined if none is. */
async function knownIn(name: string, { reports, receipt }: Scrape, site: Site): Promise<KnownValues | undefined> {
  const nth = reports.findIndex(({ table, drifted, kept }) => table.name === name && drifted + kept > 0);
  const table = nth < 0 ? undefined : (await site.tables()).find(({ id }) => id === receipt.tables[nth].id);
  return table && sureValuesOf(site, table, 'doubted');
}

/** Writes the results, and says what came of the scrape and what to do next. */
async function deliver(
  scraped: Scrape,
  site: Site,
  isAsked: boolean,
  files: TableFiles | undefined,
  args: readonly string[],
  flags: ScrapeFlags,
): Promise<CliError | undefined> {
  const [{ reports }, summary, width] = [scraped, new ScrapeSummary(scraped), widthOf(process.stderr)];
  const repairs = drawRepairs(reports, width, [site.address, ...dbArguments(flags)]);
  const wantsRepair = reports.some(({ needsRepair, mending }) => needsRepair && !mending);
  const noFit = new CliError('failed', `No page fits the stored wrappers. ${REDESIGN_ADVICE}`);
  if (scraped.tables.length === 0) {
    // An earlier run's files are not replaced by nothing.
    for await (const { result } of scraped.placements()) summary.addUnmatched(result);
    tell([...repairs, ...summary.drawAccount(width, undefined)].join('\n'));
    return reports.some(({ isStored }) => isStored) ? noFit : new CliError('failed', 'No page fits a template.');
  }
  const typer = new ResultTyper(flags);
  const tables = (await tablesOf(scraped, site, typer)).map((table) => summary.watch(table));
  // On a terminal the previews are the result, unless a format was asked for.
  const format = flags.format ?? (process.stdout.isTTY ? undefined : 'jsonl');
  const note = files
    ? await files.write(tables, scraped.tables, (name) => knownIn(name, scraped, site))
    : await printAll(tables, format, isAsked);
  const drift = flags.wrapper ? new DriftReport(scraped.tables[0].wrapper) : undefined;
  if (drift) for await (const { result } of scraped.placements()) drift.add(result);

  const rowsAreOnScreen = !files && format !== undefined && (process.stdout.isTTY || format === 'table');
  tellWarnings(typer.warnings());
  if (rowsAreOnScreen) tell('');
  const doubts = [
    ...(drift ? [] : summary.drawDoubts(width, flags.examples !== undefined)),
    ...drawFindings(drift ? { ...scraped, reports: [] } : scraped),
  ];
  const drawn = [...summary.drawTables(width, files, !rowsAreOnScreen), ...summary.drawAccount(width, files)];
  const ofFields = reports.flatMap((report) => report.doubts);
  tell([...repairs, ...drawn, ...(note ? [note] : []), ...drawFieldDoubts(ofFields), ...doubts].join('\n'));
  const hasDrifted = reports.some(({ drifted }) => drifted > 0);
  // A page limit is the user's own.
  const isShort = scraped.partial.some(({ code }) => code !== 'page-limit');
  if (((await drift?.tell()) || doubts.length > 0 || hasDrifted || isShort) && flags.strict)
    process.exitCode = EXIT.drift;
  if (reports.some(({ needsRepair }) => needsRepair) && reports.every(({ pages, kept }) => pages === kept))
    return noFit;
  if (args.includes('-')) return undefined;

  const kept = process.argv.slice(2).filter((word) => word !== '--restart' && word !== '--offline');
  // `repair` does not crawl, so for a site it is given pages that drifted.
  const pages = args.filter((argument) => localPath(argument) !== undefined);
  const advice = [
    flags.wrapper && drift?.advice(flags.wrapper, pages, flags.baseUrl),
    wantsRepair &&
      `If the site was redesigned, repair the stored wrappers. That fetches nothing:\n  ${commandLine([...kept, '--offline', '--repair'])}`,
    reports.some(({ isStored, changed }) => isStored && changed > 0) &&
      `Next, see what has changed since the last scrape:\n  ${commandLine(['diff', ...dbArguments(flags)])}`,
    ...reports.map(({ table: { name, wrapper }, doubts }) =>
      adviceOnFields(wrapper, doubts, {
        page: summary.previews.get(name)?.firstSource ?? '',
        teach: ['teach', site.address, name, ...dbArguments(flags)],
        judge: ['repair', site.address, '--table', name, ...dbArguments(flags)],
      }),
    ),
  ].find(Boolean);
  tell(`\n${advice || nextStep(summary, files, flags.format)}`);
  return undefined;
}

async function printAll(
  tables: readonly ExportTable[],
  format: Format | undefined,
  isAsked: boolean,
): Promise<undefined> {
  // In a sheet of the fields that were asked for, a page of another kind would be a blank row.
  const isShown = ({ name }: ExportTable) => format !== undefined && !(isAsked && format === 'csv' && name === null);
  if (format) for await (const output of encoded(tables.filter(isShown), format)) await print(output);
  // The summary sees the rows as they pass, also those that are not printed.
  for (const table of tables.filter((each) => !isShown(each))) for await (const _ of table.rows());
}

function nextStep(summary: ScrapeSummary, files: TableFiles | undefined, format?: Format): string {
  if (!files) {
    // The user's own arguments, so that their limits hold; of two formats, the last counts.
    const asCsv = format === undefined || format === 'table' ? ['--format', 'csv'] : [];
    const again = commandLine([...process.argv.slice(2), '--out', 'tables', ...asCsv]);
    return `Next, save the tables and their wrappers:\n  ${again}`;
  }
  const [[name, { firstSource }]] = summary.previews;
  const extract = commandLine(['extract', files.wrapperPath(name), firstSource ?? '']);
  return `Next, apply a saved wrapper to any page of its kind:\n  ${extract}`;
}
