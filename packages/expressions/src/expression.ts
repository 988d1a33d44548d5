import type { Landmark } from './token-test.js';

/** One token that passes some test, or, when negated, none. `.` is the negated set of no tests. */
export interface SymbolSet {
  readonly kind: 'set';
  readonly negated: boolean;
  readonly tests: Landmark;
}

/** `a b c`, `a & b & c`, `a - b - c` (the first without any of the others) or `a | b | c`. */
export interface Combination {
  readonly kind: 'concatenation' | 'intersection' | 'difference' | 'union';
  /** A list rather than a pair, so that a tree is only as deep as its brackets, however long the expression. */
  readonly parts: readonly [Regex, Regex, ...Regex[]];
}

/** `a*`, `a+` or `a?`. */
export interface Repetition {
  readonly kind: 'star' | 'plus' | 'optional';
  readonly body: Regex;
}

/** A regular expression over tokens, as plain data. */
export type Regex = { readonly kind: 'empty-word' } | SymbolSet | Combination | Repetition;

/** `left <mark> right`: extracts a token in `mark` whose prefix matches `left` and whose suffix matches `right`. */
export interface Expression {
  readonly left: Regex;
  readonly mark: Landmark;
  readonly right: Regex;
}

export const EMPTY_WORD: Regex = { kind: 'empty-word' };

/** The combination of one or more parts; a lone part stands for itself. */
export function combine(kind: Combination['kind'], parts: readonly Regex[]): Regex {
  return parts.length === 1 ? parts[0] : { kind, parts: parts as Combination['parts'] };
}
