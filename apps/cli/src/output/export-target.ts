// What `-o` and `--format` of `export` mean together.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { CliError } from '../failure.js';
import type { Format } from '../flags.js';
import { refuseTerminal } from './encoders.js';
import { defaultFormat } from './print.js';

export type ExportFormat = Format | 'warc' | 'markdown';

export type Target =
  | { readonly kind: 'stdout'; readonly format: ExportFormat }
  | { readonly kind: 'file' | 'folder'; readonly format: ExportFormat; readonly path: string };

const FORMAT_BY_EXTENSION = new Map<string, ExportFormat>([
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.json', 'json'],
  ['.csv', 'csv'],
  ['.xlsx', 'xlsx'],
  ['.parquet', 'parquet'],
  ['.warc', 'warc'],
]);
const SQLITE_MAGIC = Buffer.from('SQLite format 3\0');

export function isGzipName(path: string): boolean {
  return /\.gz$/i.test(path);
}

function isDatabase(path: string): boolean {
  const start = Buffer.alloc(SQLITE_MAGIC.length);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  return start.equals(SQLITE_MAGIC);
}

export function targetOf(path: string | undefined, asked: ExportFormat | undefined): Target {
  const refuse = (message: string) => new CliError('usage', message);
  if (asked === 'markdown') {
    const isFile = (name: string) => statSync(name, { throwIfNoEntry: false })?.isFile() ?? /\.(md|zip)$/i.test(name);
    if (path === undefined || path === '-' || isFile(path))
      throw refuse('Markdown is a file for each page. Name a folder, as in -o pages.');
    return { kind: 'folder', format: asked, path };
  }
  if (path === undefined || path === '-') {
    refuseTerminal(asked, `Add -o data.${asked} to save it`);
    return { kind: 'stdout', format: asked ?? defaultFormat() };
  }
  if (asked === 'table') throw refuse('A table is for the screen. With -o, use jsonl, json, csv, xlsx or parquet.');
  const found = statSync(path, { throwIfNoEntry: false });
  if (found ? found.isDirectory() : /[\\/]$/.test(path) || extname(path) === '') {
    if (asked === 'warc') throw refuse('An archive is one file. Name it, as in -o pages.warc.gz.');
    return { kind: 'folder', format: asked ?? 'jsonl', path };
  }
  if (found?.isFile() && isDatabase(path)) throw refuse(`-o would overwrite the database ${path}. Name another file.`);
  const named = FORMAT_BY_EXTENSION.get(extname(path.replace(/\.gz$/i, '')).toLowerCase());
  const format = asked ?? named;
  if (!format) {
    const endings = [...FORMAT_BY_EXTENSION.keys()].join(', ');
    throw refuse(`The name ${path} does not tell a format. Give --format, or end it in one of ${endings}.`);
  }
  if (named && named !== format) throw refuse(`${path} is named as ${named}, but --format says ${format}. Change one.`);
  if (isGzipName(path) && format !== 'warc') {
    throw refuse(`Only warc is written gzipped. Leave out -o, and add | gzip > ${path}`);
  }
  return { kind: 'file', format, path };
}
