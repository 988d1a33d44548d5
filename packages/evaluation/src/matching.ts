// When two values count as the same, and the measures that follow from it.
import { valueKey } from '@ternary/values';

/** Equal for values that match, and empty for one that is not counted. */
export type KeyOf = (text: string) => string;

/** Labels seldom agree with a page on case, punctuation and spacing. A number's sign and decimal place must agree. */
export const lenientKey: KeyOf = valueKey;

export const exactKey: KeyOf = (text) => text.normalize().replace(/\s+/g, ' ').trim();

/** A cell's distinct values, each under its key. */
export type Cell = ReadonlyMap<string, string>;

export function cellOf(texts: readonly string[], keyOf: KeyOf): Cell {
  const cell = new Map(texts.map((text) => [keyOf(text), text]));
  cell.delete('');
  return cell;
}

export interface Measures {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** Over all values of the pages together. A ratio with nothing to count is 0. */
export function measure(pages: readonly (readonly [found: Cell, expected: Cell])[]): Measures {
  let [right, given, labelled] = [0, 0, 0];
  for (const [found, expected] of pages) {
    given += found.size;
    labelled += expected.size;
    for (const key of found.keys()) if (expected.has(key)) right++;
  }
  if (right === 0) return { precision: 0, recall: 0, f1: 0 };
  return { precision: right / given, recall: right / labelled, f1: (2 * right) / (given + labelled) };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function meanOf(all: readonly Measures[]): Measures {
  const mean = (name: keyof Measures) => sum(all.map((each) => each[name])) / (all.length || 1);
  return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}
