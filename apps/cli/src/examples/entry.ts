import type { Examples } from '@ternary/wrapper';
import { CliError } from '../failure.js';

/** What an examples file says about one page. */
export interface Entry {
  /** The page, as the user named it. */
  key: string;
  line: number;
  examples: Examples;
}

/** Twice what a wrapper can hold, so that the learner's own message comes first. */
export const MAX_NESTING = 16;

/** What a column or a key that names the page may be called, the likeliest first. */
export const PAGE_COLUMNS: readonly string[] = ['page', 'source', 'file', 'url'];

/** A fault at one line of an examples file. */
export function faultAt(path: string, line: number, message: string): CliError {
  return new CliError('failed', `${path}, line ${line}: ${message}`);
}
