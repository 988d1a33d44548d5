import { basename } from 'node:path';
import { type Placement, type Scrape, scrape } from '@ternary/pipeline';
import { readLabelledSite } from '../examples/label.js';
import { readExamples } from '../examples/read.js';
import { CliError, EXIT } from '../failure.js';
import { type Format, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { readSite, type SiteFlags } from '../input/read-pages.js';
import { DriftReport } from '../output/drift-report.js';
import { createEncoder } from '../output/encoders.js';
import { fieldsOf } from '../output/flat.js';
import { print } from '../output/print.js';
import { ScrapeSummary } from '../output/scrape-summary.js';
import { TableFiles, WRAPPER_SUFFIX } from '../output/table-files.js';
import { commandLine } from '../terminal/command-line.js';
import { about, showProgress, tell, tellWarnings, widthOf, withFlagsInWarnings } from '../terminal/messages.js';
import { Typist } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { readWrapper } from '../wrapper-file.js';

interface ScrapeFlags extends SiteFlags, TypedFlags {
  out?: string;
  format?: Format;
  wrapper?: string;
  examples?: string;
  allColumns?: boolean;
  minConfidence?: number;
  strict?: boolean;
  baseUrl?: string;
}

export async function runScrape(site: string, flags: ScrapeFlags): Promise<void> {
  const address = addresser([site], flags.baseUrl);
  const locations = locateAll([site]).locations.map(address);
  const examples = flags.examples ? await readExamples(flags.examples, flags) : undefined;
  const given = flags.wrapper
    ? { wrapper: await readWrapper(flags.wrapper), name: tableNameIn(flags.wrapper) }
    : undefined;
  const files = flags.out ? new TableFiles(flags.out, flags.format ?? 'jsonl', flags.wrapper) : undefined;

  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const pages = examples ? readLabelledSite(examples, locations, address, flags, warn) : readSite(locations, flags);
  const typist = new Typist(flags);
  const asText = await scrape(typist.watch(pages), {
    ...pageLimits(flags),
    given,
    all: flags.allColumns,
    minConfidence: flags.minConfidence,
    hasExamples: examples !== undefined,
    onWarning: ({ source, message }) => warn(about(source, message)),
    onProgress: showProgress,
    isNameTaken(name) {
      const obstacle = files?.obstacleTo(name);
      if (obstacle) warnings.push(`${obstacle} is yours or has been edited, so the table gets another name.`);
      return obstacle !== undefined;
    },
  }).finally(() => tellWarnings(warnings));

  // A wrapper that was learnt from these very pages has nothing to shift from.
  const drift = given && new DriftReport(given.wrapper);
  const scraped = await typist.scrape(
    drift ? { ...asText, placements: () => drift.watch(asText.placements()) } : asText,
  );
  const summary = new ScrapeSummary(scraped);
  const placements = watched(scraped, summary, flags);
  // On a terminal the previews are the result, unless a format was asked for.
  const format = flags.format ?? (process.stdout.isTTY ? undefined : 'jsonl');
  const note = files ? await files.write(placements) : await printAll(scraped, placements, format);

  const width = widthOf(process.stderr);
  const rowsAreOnScreen = !files && format !== undefined && (process.stdout.isTTY || format === 'table');
  tellWarnings(typist.warnings());
  if (rowsAreOnScreen) tell('');
  tell([...summary.drawTables(width, files, !rowsAreOnScreen), ...summary.drawAccount(width, files)].join('\n'));
  if (note) tell(note);
  const doubts = drift ? [] : summary.drawDoubts(width);
  if (doubts.length > 0) tell(doubts.join('\n'));
  const hasDrifted = drift ? drift.tell() : doubts.length > 0;
  // `repair` does not crawl, so for a site it is given pages that drifted.
  const repair =
    flags.wrapper && drift?.advice(flags.wrapper, locations[0].kind === 'url' ? [] : [site], flags.baseUrl);
  if (site !== '-') tell(`\n${repair || nextStep(summary, files, flags.format)}`);
  if (flags.strict && hasDrifted) process.exitCode = EXIT.drift;
}

function tableNameIn(wrapperPath: string): string | undefined {
  return wrapperPath.endsWith(WRAPPER_SUFFIX) ? basename(wrapperPath, WRAPPER_SUFFIX) : undefined;
}

/** Fails at the end if no page found a table, so that an earlier run's files are not replaced by nothing. */
async function* watched(scraped: Scrape, summary: ScrapeSummary, flags: ScrapeFlags): AsyncGenerator<Placement> {
  for await (const placement of scraped.placements()) {
    summary.add(placement);
    yield { ...placement, result: withFlagsInWarnings(placement.result) };
  }
  if (summary.previews.size > 0) return;
  tell(summary.drawAccount(widthOf(process.stderr), undefined).join('\n'));
  const advice = flags.wrapper ? `${flags.wrapper}. Leave out --wrapper to learn these pages afresh` : 'a template';
  throw new CliError('failed', `No page fits ${advice}.`);
}

async function printAll(scraped: Scrape, placements: AsyncIterable<Placement>, format?: Format): Promise<undefined> {
  const shapes = scraped.tables.map((table) => ({ template: table.name, fields: fieldsOf(table) }));
  const encoder = format && (await createEncoder(format, shapes));
  for await (const { table, result } of placements) {
    if (encoder) await print(encoder.row({ template: table?.name ?? null, ...result }));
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
