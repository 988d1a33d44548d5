import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ExportTable } from '@ternary/export';
import type { Table } from '@ternary/pipeline';
import { type Data, serializeWrapper } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import type { Format } from '../flags.js';
import { encoded } from './encoders.js';
import { type Append, OutFolder } from './out-folder.js';

export const WRAPPER_SUFFIX = '.wrapper.json';
/** Not `.jsonl`, which would pass for a table. */
export const KNOWN_SUFFIX = '.known.ndjson';
const UNMATCHED_FILE = 'unmatched.jsonl';

export type KnownValues = AsyncIterable<{ source: string; data: Data | undefined }>;

export function fileOf(table: string | null, format: Format): string {
  return table === null ? UNMATCHED_FILE : `${table}.${format}`;
}

/** A file for each table, for `scrape --out` and `export -o` alike. */
export async function appendTables(tables: readonly ExportTable[], format: Format, append: Append): Promise<void> {
  for (const table of tables) {
    const file = fileOf(table.name, format);
    for await (const output of encoded([table], table.name === null ? 'jsonl' : format, file)) append(file, output);
  }
}

/** The files that `scrape --out` writes: rows and a wrapper for each table, and the unmatched pages. */
export class TableFiles {
  readonly #folder: OutFolder;
  readonly #format: Format;
  readonly #givenWrapper: string | undefined;

  /** `givenWrapper` is the file of `--wrapper`, which may be in this very folder. */
  constructor(path: string, format: Format, givenWrapper?: string) {
    if (format === 'table')
      throw new CliError('usage', 'A table is for the screen. With --out, use jsonl, json, csv, xlsx or parquet.');
    if (/\.(jsonl?|csv|xlsx|parquet)$/i.test(path) && !existsSync(path)) {
      const choice = `Name one and give --format; or, for one file, scrape first and then run: export -o ${path}`;
      throw new CliError('usage', `--out is a folder, with a file for each table. ${choice}`);
    }
    this.#folder = new OutFolder(path);
    this.#format = format;
    this.#givenWrapper = givenWrapper;
    if (this.#folder.isForeign(UNMATCHED_FILE)) {
      const cause = `${this.unmatchedPath} is in the way: Ternary did not write it, or it has been edited`;
      throw new CliError('failed', `${cause}. Move it, or choose another --out.`);
    }
  }

  get unmatchedPath(): string {
    return join(this.#folder.path, UNMATCHED_FILE);
  }

  rowsPath(table: string): string {
    return join(this.#folder.path, this.#rowsFile(table));
  }

  wrapperPath(table: string): string {
    return join(this.#folder.path, table + WRAPPER_SUFFIX);
  }

  /** The path of a user's file that a table of this name would overwrite. */
  obstacleTo(table: string): string | undefined {
    if (this.#folder.isForeign(this.#rowsFile(table))) return this.rowsPath(table);
    const isInTheWay = !this.#hasGivenWrapper(table) && this.#folder.isForeign(table + WRAPPER_SUFFIX);
    return isInTheWay ? this.wrapperPath(table) : undefined;
  }

  /** Writes all the files or none. Returns a note for the user if earlier ones were set aside. */
  async write(
    tables: readonly ExportTable[],
    wrappers: readonly Table[],
    knownIn: (table: string) => Promise<KnownValues | undefined>,
  ): Promise<string | undefined> {
    // A run that learns nothing has no new wrappers, so the earlier ones are not out of date.
    const keep = (name: string) => this.#givenWrapper !== undefined && name.endsWith(WRAPPER_SUFFIX);
    const stale = await this.#folder.replace(async (append) => {
      await appendTables(tables, this.#format, append);
      for (const { name, wrapper } of wrappers) {
        if (!this.#hasGivenWrapper(name)) append(name + WRAPPER_SUFFIX, serializeWrapper(wrapper));
        const known = await knownIn(name);
        if (known) await this.#keepKnown(name, known, append);
      }
    }, keep);
    if (stale.length === 0) return undefined;
    return `Moved to ${this.#folder.previous}, as left from an earlier run: ${stale.join(', ')}`;
  }

  /** A repair needs the values that this run's rows replace. A new database lacks them, and then the folder's own are kept. */
  async #keepKnown(table: string, known: KnownValues, append: Append): Promise<void> {
    const file = table + KNOWN_SUFFIX;
    if (this.#folder.isForeign(file)) return;
    let hasAny = false;
    for await (const { source, data } of known) {
      if (data) append(file, `${JSON.stringify({ source, data })}\n`);
      hasAny ||= data !== undefined;
    }
    const earlier = [file, fileOf(table, 'jsonl')].map((name) => join(this.#folder.path, name)).find(existsSync);
    if (earlier && !hasAny) for await (const text of createReadStream(earlier, 'utf8')) append(file, text);
  }

  #rowsFile(table: string): string {
    return fileOf(table, this.#format);
  }

  #hasGivenWrapper(table: string): boolean {
    return this.#givenWrapper !== undefined && this.#folder.holds(table + WRAPPER_SUFFIX, this.#givenWrapper);
  }
}
