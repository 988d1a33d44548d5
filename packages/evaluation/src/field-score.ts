import type { Data } from '@ternary/wrapper';
import { type Cell, cellOf, type KeyOf, type Measures, measure } from './matching.js';
import { mentions, type Path, textsAt } from './paths.js';
import type { LabelledPage } from './site.js';

/** One field on one page, where what was extracted is not what was labelled. */
export interface WrongCell {
  readonly page: string;
  /** How many of its values are right all the same. */
  readonly right: number;
  /** Labelled, and not extracted. */
  readonly missing: readonly string[];
  /** Extracted, and not labelled. */
  readonly extra: readonly string[];
}

export interface FieldScore extends Measures {
  /** A field inside a list is named `reviews.stars`. */
  readonly field: string;
  /** Where in the extracted data it was read; null if there was no column. */
  readonly column: string | null;
  /** How many scored pages have a label for it. */
  readonly cells: number;
  readonly wrong: readonly WrongCell[];
}

export interface Extracted {
  readonly page: LabelledPage;
  readonly data: Data;
}

const onlyIn = (cell: Cell, other: Cell) => [...cell].flatMap(([key, text]) => (other.has(key) ? [] : text));

export function scoreField(
  field: Path,
  column: Path | undefined,
  pages: readonly Extracted[],
  keyOf: KeyOf,
): FieldScore {
  const cells = pages.flatMap(({ page, data }, nth) => {
    if (!mentions(page.labels, field)) return [];
    const found = cellOf(column ? textsAt(data, column) : [], keyOf);
    const expected = cellOf(textsAt(page.labels, field), keyOf);
    return { page: page.source ?? page.url ?? `scored page ${nth + 1}`, found, expected };
  });
  const wrong = cells.flatMap(({ page, found, expected }): WrongCell[] => {
    const [missing, extra] = [onlyIn(expected, found), onlyIn(found, expected)];
    return missing.length + extra.length > 0 ? [{ page, right: found.size - extra.length, missing, extra }] : [];
  });
  return {
    field: field.join('.'),
    column: column?.join('.') ?? null,
    ...measure(cells.map(({ found, expected }) => [found, expected])),
    cells: cells.length,
    wrong,
  };
}
