import { type Command, InvalidArgumentError, Option } from 'commander';

const FORMATS = ['table', 'jsonl', 'json', 'csv', 'xlsx', 'parquet'] as const;
export type Format = (typeof FORMATS)[number];

/** The limits that every command takes, as commander names their flags. */
export interface LimitFlags {
  /** In bytes. */
  maxPageSize: number;
  maxNesting: number;
  /** In milliseconds. */
  timeout: number;
  maxRedirects: number;
}

const SIZE_UNITS: Record<string, number> = { '': 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30 };
/** The longest wait that Node's timers take; past it they fire at once. */
const MAX_WHOLE_NUMBER = 2 ** 31 - 1;
/** A page is decoded to one string, and V8's longest is just under 512 MiB. */
const MAX_PAGE_BYTES = 500 * 2 ** 20;
/** The most that the crawler takes. */
const MAX_REDIRECTS = 1024;
/** Each is a process, so a slip of the finger must not start thousands. */
const MAX_JOBS = 256;

export function wholeNumber(least: number, most: number = MAX_WHOLE_NUMBER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = value > most ? `${most} at most` : `${least} or more`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

export function byteSize(text: string): number {
  const match = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/.exec(text.toLowerCase());
  const bytes = match ? Math.floor(Number(match[1]) * SIZE_UNITS[match[2] ?? '']) : 0;
  if (bytes < 1 || bytes > MAX_PAGE_BYTES) throw new InvalidArgumentError('Give a size such as 64MB, up to 500MB.');
  return bytes;
}

export function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('Give a path.');
  return text;
}

export function names(text: string, earlier: string[] = []): string[] {
  const given = text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  if (given.length === 0) throw new InvalidArgumentError('Give names with commas between them, such as title,price.');
  return [...earlier, ...given];
}

export function formatOption(whenAbsent: string, more: readonly string[] = []): Option {
  const formats = [...FORMATS, ...more];
  return new Option('-f, --format <format>', `${formats.join(', ')} (default: ${whenAbsent})`).argParser((text) => {
    const format = formats.find((each) => each === text.toLowerCase());
    if (!format) throw new InvalidArgumentError(`Choose from ${formats.join(', ')}.`);
    return format;
  });
}

export function examplesOption(): Option {
  return new Option('--examples <file>', 'learn the fields in this JSON, YAML or CSV file').argParser(path);
}

export interface SchemaFlags {
  fields?: string[];
  /** False for `--no-schema`. */
  schema?: string | false;
}

/** `--fields` and `--schema`, which go with none of the `conflicting` options. */
export function declareSchema(command: Command, conflicting: string[] = []): Command {
  const fields = new Option('--fields <a,b>', 'find these fields by their names, such as title,price');
  const schema = new Option(
    '--schema <name|file>',
    'the same by a JSON Schema, a wrapper, or one of: product, article, recipe, job, event, book, movie, place',
  );
  return command
    .addOption(fields.argParser(names).conflicts(['schema', ...conflicting]))
    .addOption(schema.argParser(path).conflicts(conflicting));
}

export function allColumnsOption(): Option {
  return new Option('--all-columns', 'keep navigation, boilerplate and duplicates too');
}

export function share(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.8.');
}

export function minConfidenceOption(): Option {
  return new Option('--min-confidence <n>', 'leave out values with less confidence, from 0 to 1').argParser(share);
}

export interface JobsFlags {
  jobs?: number;
}

export function jobsOption(): Option {
  return new Option('-j, --jobs <n>', 'most cores to use for a large batch (default: all)').argParser(
    wholeNumber(1, MAX_JOBS),
  );
}

export const DEFAULT_MAX_PAGES = 1000;

export const DEFAULT_DB = 'ternary.db';

export interface DbFlags {
  db: string;
}

export function confirmOption(): Option {
  return new Option('--confirm <a,b>', 'these fields, placed by likeness, are right: lift their doubt').argParser(
    names,
  );
}

export function retireOption(): Option {
  return new Option(
    '--retire <a,b>',
    'the site no longer has these fields: leave them empty, with no warning',
  ).argParser(names);
}

export function dbOption(): Option {
  return new Option('--db <db>', 'a SQLite file, or a postgres:// URL')
    .argParser(path)
    .env('TERNARY_DB')
    .default(DEFAULT_DB, DEFAULT_DB);
}

export function baseUrlOption(): Option {
  return new Option('--base-url <url>', 'where saved pages came from, to make links absolute').argParser((text) => {
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
    throw new InvalidArgumentError('Give a whole address, such as https://shop.example/.');
  });
}

/** For a command that fetches nothing with flags of its own. */
export function pageLimitOptions(): Option[] {
  return [
    new Option('--max-page-size <size>', 'largest page to read').argParser(byteSize).default(32 * 2 ** 20, '32MB'),
    new Option('--max-nesting <n>', 'deepest nesting of elements').argParser(wholeNumber(1)).default(2048),
  ].map((option) => option.helpGroup('Limits:'));
}

export function limitOptions(): Option[] {
  return [
    ...pageLimitOptions(),
    new Option('--timeout <ms>', 'time allowed for one request').argParser(wholeNumber(1)).default(30_000),
    new Option('--max-redirects <n>', 'redirects to follow for one page')
      .argParser(wholeNumber(0, MAX_REDIRECTS))
      .default(10),
  ].map((option) => option.helpGroup('Limits:'));
}

export function pageLimits(flags: LimitFlags): { maxBytes: number; maxDepth: number } {
  return { maxBytes: flags.maxPageSize, maxDepth: flags.maxNesting };
}

export function textOrJsonOption(help: string): Option {
  return new Option('-f, --format <format>', help).choices(['text', 'jsonl']);
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function whenOption(help: string): Option {
  return new Option('--when <condition>', `${help}; can be repeated`).argParser(repeated);
}

function rates(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const given = text.split(',').map((part) => {
    const [, code, rate] = /^\s*([^\s\d=:]{1,8})\s*[=:]\s*(\d*\.?\d+)\s*$/i.exec(part) ?? [];
    if (!(Number(rate) > 0)) throw new InvalidArgumentError('Give what each currency is worth, as in EUR=1,USD=0.92.');
    return [/^[a-z]{3}$/i.test(code) ? code.toUpperCase() : code, Number(rate)];
  });
  return { ...earlier, ...Object.fromEntries(given) };
}

export function ratesOption(): Option {
  return new Option('--rates <rates>', 'what each currency is worth, such as EUR=1,USD=0.92').argParser(rates);
}
