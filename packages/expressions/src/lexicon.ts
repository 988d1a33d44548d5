// What the parser and the printer must agree on.
import type { Combination, Repetition } from './expression.js';

/** A symbol of the core syntax. */
export const SYMBOL: RegExp = /\/?[\p{L}\p{N}_]+/uy;

/**
 * A name that needs no quotes in braces. Unlike in CSS it may hold `:` and `/`, since `dc:title` and `md:w-1/2` are
 * common and each backslash would be doubled in JSON.
 */
export const NAME: RegExp = /(?:[\p{L}\p{N}_/-]|:(?!inside\())+/uy;

/** Follows quoted text, with no space between, to make it a prefix. */
export const ELLIPSIS = '...';

/** From loosest to tightest. Juxtaposition has no sign. */
export const INFIX: readonly { readonly kind: Combination['kind']; readonly sign: string }[] = [
  { kind: 'union', sign: '|' },
  { kind: 'difference', sign: '-' },
  { kind: 'intersection', sign: '&' },
  { kind: 'concatenation', sign: '' },
];

export const POSTFIX: Readonly<Record<Repetition['kind'], string>> = { star: '*', plus: '+', optional: '?' };

/** The letter after a backslash, and the character that the two stand for. */
export const ESCAPES: ReadonlyMap<string, string> = new Map([
  ['\\', '\\'],
  ["'", "'"],
  ['"', '"'],
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
]);

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}
