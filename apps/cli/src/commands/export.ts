import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type ArchivedPage, type ExportTable, encodeWarc, type Output } from '@ternary/export';
import { markdownToExport, tablesToExport } from '@ternary/pipeline/internal';
import type { Site } from '@ternary/store';
import manifest from '../../package.json' with { type: 'json' };
import { CliError } from '../failure.js';
import type { DbFlags, Format } from '../flags.js';
import { withSnapshot } from '../input/database.js';
import { deliver } from '../output/deliver.js';
import { encoded } from '../output/encoders.js';
import { type ExportFormat, isGzipName, type Target, targetOf } from '../output/export-target.js';
import { tellOfKeptRecords } from '../output/kept-records.js';
import { OutFolder } from '../output/out-folder.js';
import { appendTables, fileOf } from '../output/table-files.js';
import { count, tell, tellWarnings } from '../terminal/messages.js';
import { ResultTyper } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';

interface ExportFlags extends DbFlags, TypedFlags {
  table?: string;
  out?: string;
  format?: ExportFormat;
  join?: boolean;
  run?: number;
}

const ONLY_FOR_RECORDS = ['table', 'join', 'run', 'locale', 'typed'] as const;

export async function runExport(siteArgument: string | undefined, flags: ExportFlags): Promise<void> {
  const target = targetOf(flags.out, flags.format);
  const { format } = target;
  const misplaced = format === 'warc' && ONLY_FOR_RECORDS.find((flag) => flags[flag] !== undefined);
  if (misplaced) throw new CliError('usage', `An archive holds the site's latest pages, so leave out --${misplaced}.`);
  const ofRows = format === 'markdown' && (['join', 'run'] as const).find((flag) => flags[flag] !== undefined);
  if (ofRows) throw new CliError('usage', `Markdown holds each of the site's latest pages, so leave out --${ofRows}.`);
  await withSnapshot(siteArgument, flags, async (site) => {
    await checkRun(site, flags.run);
    if (format === 'warc') await exportPages(site, target);
    else if (format === 'markdown') await exportMarkdown(site, flags.out as string, flags);
    else await exportTables(site, target, format, flags);
  });
}

async function checkRun(site: Site, asked: number | undefined): Promise<void> {
  const runs = await site.runs();
  const run = runs.find(({ number }) => asked === undefined || number === asked);
  if (!run) throw new CliError('failed', `The site has no run ${asked}. Its latest is run ${runs[0].number}.`);
  if (run.stage !== 'finished') {
    tellWarnings([`Run ${run.number} was not scraped to its end, so pages or records may be missing or out of date.`]);
  }
  await tellOfKeptRecords(site, asked);
}

async function urlOf(site: Site, source: string): Promise<string> {
  if (/^(https?|file):/i.test(source)) return source;
  return pathToFileURL((await site.findBySource(source))?.address ?? source).href;
}

async function exportPages(site: Site, target: Target): Promise<void> {
  let written = 0;
  async function* pages(): AsyncGenerator<ArchivedPage> {
    for await (const page of site.pages()) {
      written++;
      yield { ...page, url: page.url ?? (await urlOf(site, page.source)) };
    }
  }
  const gzip = target.kind === 'file' && isGzipName(target.path);
  async function* records(): AsyncGenerator<Output> {
    for await (const bytes of encodeWarc(pages(), { gzip, software: `Ternary ${manifest.version}` })) yield [bytes];
  }
  await deliver(records(), target);
  if (target.kind === 'file') tell(`Wrote ${count(written, 'page')} to ${target.path}.`);
}

async function exportMarkdown(site: Site, path: string, flags: ExportFlags): Promise<void> {
  const typer = new ResultTyper(flags);
  const folder = new OutFolder(path);
  const { names, files } = await markdownToExport(site, { table: flags.table, typing: typer.typing });
  const blocked = folder.obstaclesTo(names);
  // In a folder of the user's own, that is no edit but the wrong place.
  if (!folder.isOurs) refuseObstacles(folder, blocked);
  // The file of a page that the site has lost is out of date, which only an export of all pages can tell.
  const keep = (name: string) => flags.table !== undefined || !name.endsWith('.md');
  const stale = await folder.replace(async (append) => {
    for await (const { name, text } of files()) if (!blocked.has(name)) append(name, text);
  }, keep);
  tellWarnings(typer.warnings());
  const obstacles = [...new Set(blocked.values())];
  tellWarnings(
    obstacles.map((each) => `${inTheWay(folder, each)}, so it is left as it is. Move it to have it written.`),
  );
  tell(`Wrote ${count(names.length - blocked.size, 'page')} to ${path}.`);
  if (stale.length > 0) tell(`Moved ${count(stale.length, 'file')} of an earlier export to ${folder.previous}.`);
}

function inTheWay(folder: OutFolder, obstacle: string): string {
  return `${join(folder.path, obstacle)} is in the way: Ternary did not write it, or it has been edited`;
}

function refuseObstacles(folder: OutFolder, blocked: ReadonlyMap<string, string>): void {
  const [obstacle] = blocked.values();
  if (obstacle) throw new CliError('failed', `${inTheWay(folder, obstacle)}. Move it, or choose another --out.`);
}

function namesOf(tables: readonly { name: string | null }[]): string {
  return tables.flatMap(({ name }) => name ?? []).join(', ');
}

async function exportTables(site: Site, target: Target, format: Format, flags: ExportFlags): Promise<void> {
  const typer = new ResultTyper(flags);
  let isAnyJoined = false;
  const tables = await tablesToExport(site, {
    ...{ table: flags.table, run: flags.run, join: flags.join, typing: typer.typing },
    isOneTable: format === 'parquet' && target.kind !== 'folder',
    onJoin(name, { table, link }) {
      isAnyJoined = true;
      tell(`Joined ${name} to ${table} by ${link}.`);
    },
  }).catch((error) => {
    throw error.code === 'several-tables'
      ? new CliError('usage', `${error.message} Give --table, or give -o a folder.`)
      : error;
  });
  if (flags.join && !isAnyJoined) {
    tellWarnings([`Nothing was joined: no list in ${namesOf(tables)} links to the pages of another table.`]);
  }

  if (target.kind === 'folder') await writeFolder(tables, format, target.path);
  else await deliver(encoded(tables, format, target.kind === 'file' ? target.path : undefined), target);
  tellWarnings(typer.warnings());
  if (target.kind === 'stdout') return;
  tell(`Wrote ${namesOf(tables) || 'the unmatched pages'} to ${target.path}.`);
  if (tables.length === 1 || target.kind !== 'file' || flags.run !== undefined) return;
  const { total } = await site.browse({ table: null, limit: 0 });
  if (total > 0) tell(`It also lists ${count(total, 'unmatched page')}, which --table leaves out.`);
}

async function writeFolder(tables: readonly ExportTable[], format: Format, path: string): Promise<void> {
  const folder = new OutFolder(path);
  refuseObstacles(folder, folder.obstaclesTo(tables.map(({ name }) => fileOf(name, format))));
  // Another format or table adds to the folder, and makes nothing in it out of date.
  const keepAll = () => true;
  await folder.replace((append) => appendTables(tables, format, append), keepAll);
}
