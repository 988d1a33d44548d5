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

export const ANY_TOKEN: SymbolSet = { kind: 'set', negated: true, tests: [] };
export const ANY_WORD: Regex = { kind: 'star', body: ANY_TOKEN };
/** `. - .`, because `[]` is not in the core syntax. */
export const NO_WORD: Regex = { kind: 'difference', parts: [ANY_TOKEN, ANY_TOKEN] };

export function setOf(tests: Landmark): SymbolSet {
  return { kind: 'set', negated: false, tests };
}

/** The parts one after another, flat, and without empty words. */
export function sequence(parts: readonly Regex[]): Regex {
  const flat = parts.flatMap((part) => operands(part, 'concatenation')).filter(({ kind }) => kind !== 'empty-word');
  return flat.length === 0 ? EMPTY_WORD : combine('concatenation', flat);
}

/** The operands of an associative operator, from left to right, through any grouping. */
export function operands(regex: Regex, kind: 'concatenation' | 'union'): Regex[] {
  const found: Regex[] = [];
  const pending = [regex];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === kind) for (const part of next.parts.toReversed()) pending.push(part);
    else found.push(next);
  }
  return found;
}
