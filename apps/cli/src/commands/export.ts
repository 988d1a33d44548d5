import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type ArchivedPage,
  chunksOf,
  type ExportTable,
  encodeTables,
  encodeWarc,
  type Output,
  SiteTables,
} from '@ternary/export';
import type { Site, StoredTable } from '@ternary/store';
import manifest from '../../package.json' with { type: 'json' };
import { CliError, systemReason } from '../failure.js';
import type { DbFlags, Format } from '../flags.js';
import { withSite } from '../input/database.js';
import { createEncoder } from '../output/encoders.js';
import { type ExportFormat, isGzipName, type Target, targetOf } from '../output/export-target.js';
import { tellOfKeptRecords } from '../output/kept-records.js';
import { OutFolder } from '../output/out-folder.js';
import { print } from '../output/print.js';
import { replaceFile } from '../output/replace-file.js';
import { UNMATCHED_FILE } from '../output/table-files.js';
import { withFlagsInWarnings } from '../terminal/flag-names.js';
import { count, tell, tellWarnings } from '../terminal/messages.js';
import { Typist } from '../typed.js';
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
  await withSite(siteArgument, flags, async (site) => {
    await checkRun(site, flags.run);
    await (format === 'warc' ? exportPages(site, target) : exportTables(site, target, format, flags));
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

function choose(tables: readonly StoredTable[], name: string | undefined): readonly StoredTable[] {
  if (tables.length === 0) throw new CliError('failed', 'The site has no tables yet. Scrape it to learn them.');
  const chosen = tables.filter((table) => name === undefined || table.name === name);
  if (chosen.length > 0) return chosen;
  throw new CliError('failed', `There is no table ${name}. Choose from ${namesOf(tables)}.`);
}

function namesOf(tables: readonly { name: string | null }[]): string {
  return tables.flatMap(({ name }) => name ?? []).join(', ');
}

async function exportTables(site: Site, target: Target, format: Format, flags: ExportFlags): Promise<void> {
  const all = await site.tables(flags.run);
  const chosen = choose(all, flags.table);
  const isOneParquetFile = format === 'parquet' && target.kind !== 'folder';
  if (isOneParquetFile && chosen.length > 1) {
    const choice = `Give --table and one of ${namesOf(chosen)}; or give -o a folder`;
    throw new CliError('usage', `A Parquet file holds one table. ${choice}.`);
  }
  const typist = new Typist(flags);
  let isAnyJoined = false;
  const stored = new SiteTables(site, all, {
    run: flags.run,
    typing: flags.typed ? ({ name, wrapper }, first) => typist.decide(wrapper, first, `${name}.`) : undefined,
    onJoin(name, { table, link }) {
      isAnyJoined = true;
      tell(`Joined ${name} to ${table} by ${link}.`);
    },
  });
  const tables = await stored.select(chosen, { join: flags.join });
  if (flags.join && !isAnyJoined) {
    tellWarnings([`Nothing was joined: no list in ${namesOf(chosen)} links to the pages of another table.`]);
  }
  const hasUnmatched = flags.table === undefined && !isOneParquetFile;
  if (hasUnmatched) tables.push(stored.unmatched());

  if (target.kind === 'folder') await writeFolder(tables, format, target.path);
  else await deliver(encoded(tables, format, target.kind === 'file' ? target.path : undefined), target);
  tellWarnings(typist.warnings());
  if (target.kind === 'stdout') return;
  tell(`Wrote ${namesOf(chosen)} to ${target.path}.`);
  if (!hasUnmatched || target.kind !== 'file' || flags.run !== undefined) return;
  const { total } = await site.browse({ table: null, limit: 0 });
  if (total > 0) tell(`It also lists ${count(total, 'unmatched page')}, which --table leaves out.`);
}

function encoded(tables: readonly ExportTable[], format: Format, destination?: string): AsyncGenerator<Output> {
  return encodeTables(tables, async (shapes) => {
    const encoder = await createEncoder(format, shapes, destination);
    return { row: (row) => encoder.row(withFlagsInWarnings(row)), end: () => encoder.end() };
  });
}

async function deliver(outputs: AsyncIterable<Output>, target: Target): Promise<void> {
  if (target.kind === 'stdout') {
    for await (const output of outputs) await print(output);
    return;
  }
  async function* chunks(): AsyncGenerator<string | Uint8Array> {
    for await (const output of outputs) yield* chunksOf(output);
  }
  await replaceFile(target.path, chunks()).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new CliError('failed', `Cannot write ${target.path}: ${systemReason(error)}.`) : error;
  });
}

async function writeFolder(tables: readonly ExportTable[], format: Format, path: string): Promise<void> {
  const folder = new OutFolder(path);
  const fileOf = ({ name }: ExportTable) => (name === null ? UNMATCHED_FILE : `${name}.${format}`);
  const obstacle = tables.map(fileOf).find((file) => folder.isForeign(file));
  if (obstacle) {
    const cause = `${join(path, obstacle)} is in the way: Ternary did not write it, or it has been edited`;
    throw new CliError('failed', `${cause}. Move it, or choose another --out.`);
  }
  // Another format or table adds to the folder, and makes nothing in it out of date.
  const keepAll = () => true;
  await folder.replace(async (append) => {
    for (const table of tables) {
      const file = fileOf(table);
      for await (const output of encoded([table], table.name === null ? 'jsonl' : format, file)) append(file, output);
    }
  }, keepAll);
}
