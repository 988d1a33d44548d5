import type { Examples } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';

/** What an examples file says about one page. */
export interface PageExamples {
  /** The page, as the user named it. */
  key: string;
  line: number;
  examples: Examples;
  /** Whether a text may be a list with semicolons between its items, as in a CSV cell. */
  joinsLists?: boolean;
  /** It is a result that `extract` called `drifted`. */
  drifted?: boolean;
  /** The fields that a result's warnings are about; null stands for the whole page. */
  doubted?: readonly (string | null)[];
}

export interface ExamplesFile {
  /** Names it in messages. A page's path may be relative to it. */
  path: string;
  entries: readonly PageExamples[];
  /** What it gives for no page in particular: CSS selectors. */
  selectors?: Examples;
  /** Its fields in the order of their first mention, a nested one as `reviews.stars`. */
  order?: readonly string[];
}

/** Twice what a wrapper can be taught, so that the learner's own message comes first. */
export const MAX_NESTING = 16;

/** What the column or key that names the page may be called, the likeliest first. */
const PAGE_NAMES = ['page', 'source', 'file', 'url'];

/** Whether a text is a path, a file name or an address. */
export function namesPage(text: unknown): boolean {
  return typeof text === 'string' && /\w[/\\]\w|^https?:\/\/|\.(html?|xhtml|shtml|xml|php|aspx?|jsp)$/i.test(text);
}

/** Which of the names stands for the page, or -1. `source` and `url` can be data too, so the values have a say. */
export function pageIndex(names: readonly string[], values: readonly unknown[]): number {
  const plain = names.map((name) => name.trim().toLowerCase());
  const candidates = PAGE_NAMES.map((name) => plain.indexOf(name)).filter((index) => index >= 0);
  return candidates.find((index) => namesPage(values[index])) ?? candidates[0] ?? -1;
}

/** A fault at one line of an examples file. */
export function faultAt(path: string, line: number, message: string): PipelineError {
  return new PipelineError('invalid-examples', `${path}, line ${line}: ${message}`);
}

export function tooDeepAt(path: string, line: number): PipelineError {
  return faultAt(path, line, `This is nested more than ${MAX_NESTING} deep. Flatten it.`);
}
