// A quick check that most tokens which fail a test fail too, and none that passes.
import { labelKey, TEXT, type TokenTest } from '@ternary/expressions';
import type { Tokens } from '@ternary/tokenizer';
import { COLUMN, HEADER } from './grid.js';
import { byObject } from './memo.js';

/** No tag has this name. */
export const ANY_ELEMENT = '*';

export interface Sieve {
  /** That of the tokens to look at. */
  readonly symbol: string;
  /** The first character of a text's key, or 0. */
  readonly opening: number;
  readonly attribute: readonly [name: string, value: string | null] | undefined;
  readonly className: string | undefined;
}

function made({ name, text, startsWith, classes, words, attributes }: TokenTest): Sieve | null {
  const key = text ?? startsWith;
  const symbol =
    key !== undefined ? TEXT : (name ?? (classes?.length || words?.length || attributes?.length ? ANY_ELEMENT : ''));
  const attribute = attributes?.find(([each]) => each !== COLUMN && each !== HEADER);
  return symbol
    ? { symbol, opening: labelKey(key ?? '').charCodeAt(0) || 0, attribute, className: classes?.[0] }
    : null;
}

/** Null for a test that tokens of any kind can pass. */
export const sieveFor: (test: TokenTest) => Sieve | null = byObject(made);

export function mayPass(tokens: Tokens, at: number, { opening, attribute, className }: Sieve): boolean {
  if (opening > 0) {
    const first = tokens.text(at).charCodeAt(0);
    // A letter may also be composed with an accent after it.
    return first > 0x7f || opening > 0x7f || (first | 0x20) === (opening | 0x20);
  }
  if (attribute) {
    const value = tokens.attribute(at, attribute[0]);
    return attribute[1] === null ? value !== undefined : value === attribute[1];
  }
  return className === undefined || tokens.classes(at).includes(className);
}
