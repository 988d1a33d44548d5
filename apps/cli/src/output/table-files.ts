import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Encoder } from '@ternary/export';
import type { Placement, Table } from '@ternary/pipeline';
import { serializeWrapper } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import type { Format } from '../flags.js';
import { createEncoder } from './encoders.js';
import { fieldsOf } from './flat.js';
import { OutFolder } from './out-folder.js';

export const WRAPPER_SUFFIX = '.wrapper.json';
export const UNMATCHED_FILE = 'unmatched.jsonl';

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
  async write(placements: AsyncIterable<Placement>): Promise<string | undefined> {
    // A run that learns nothing has no new wrappers, so the earlier ones are not out of date.
    const keep = (name: string) => this.#givenWrapper !== undefined && name.endsWith(WRAPPER_SUFFIX);
    const stale = await this.#folder.replace(async (append) => {
      const encoders = new Map<Table | null, Encoder>([[null, await createEncoder('jsonl', [])]]);
      const fileOf = (table: Table | null) => (table ? this.#rowsFile(table.name) : UNMATCHED_FILE);
      for await (const { table, result } of placements) {
        const shapes = table ? [{ name: table.name, fields: fieldsOf(table) }] : [];
        const encoder = encoders.get(table) ?? (await createEncoder(this.#format, shapes, fileOf(table)));
        encoders.set(table, encoder);
        append(fileOf(table), encoder.row(result));
      }
      for (const [table, encoder] of encoders) {
        append(fileOf(table), encoder.end());
        if (!table || this.#hasGivenWrapper(table.name)) continue;
        append(table.name + WRAPPER_SUFFIX, serializeWrapper(table.wrapper));
      }
    }, keep);
    if (stale.length === 0) return undefined;
    return `Moved to ${this.#folder.previous}, as left from an earlier run: ${stale.join(', ')}`;
  }

  #rowsFile(table: string): string {
    return `${table}.${this.#format}`;
  }

  #hasGivenWrapper(table: string): boolean {
    return this.#givenWrapper !== undefined && this.#folder.holds(table + WRAPPER_SUFFIX, this.#givenWrapper);
  }
}
