// A quick check that most tokens which fail a test fail too, and none that passes.
import { labelKey, TEXT, type TokenTest } from '@ternary/expressions';
import { byObject } from '@ternary/page/internal';
import type { Tokens } from '@ternary/tokenizer';
import { DERIVED } from './page-token.js';

/** No tag has this name. */
export const ANY_ELEMENT = '*';

export interface Sieve {
  /** That of the tokens to look at. Undefined if tokens of any kind can pass. */
  readonly symbol: string | undefined;
  /** What the key of a text must be, or start with. */
  readonly opening: string;
  readonly attribute: readonly [name: string, value: string | null] | undefined;
  readonly className: string | undefined;
  readonly parent: Sieve | undefined;
}

export const sieveFor: (test: TokenTest) => Sieve = byObject((test: TokenTest): Sieve => {
  const { name, text, startsWith, classes, words, attributes, parent } = test;
  const key = text ?? startsWith;
  const isOfElements = classes?.length || words?.length || attributes?.length;
  return {
    symbol: key !== undefined ? TEXT : (name ?? (isOfElements ? ANY_ELEMENT : undefined)),
    opening: labelKey(key ?? ''),
    attribute: attributes?.find(([each]) => !DERIVED.has(each)),
    className: classes?.[0],
    parent: parent && sieveFor(parent),
  };
});

function hasNamedParents(tokens: Tokens, at: number, sieve: Sieve): boolean {
  let up = at;
  for (let outer = sieve.parent; outer; outer = outer.parent) {
    up = tokens.parents[up];
    if (up < 0 || (outer.symbol !== undefined && outer.symbol !== ANY_ELEMENT && tokens.name(up) !== outer.symbol))
      return false;
  }
  return true;
}

const mayBeAlike = (own: number, wanted: number) => own > 0x7f || wanted > 0x7f || (own | 0x20) === (wanted | 0x20);

/** Compares as far as both are ASCII. A letter may also be composed with an accent after it. */
function mayOpen(text: string, key: string): boolean {
  for (let at = 0; at < key.length; at++) {
    if (at === text.length) return false;
    const own = text.charCodeAt(at);
    const wanted = key.charCodeAt(at);
    if (own > 0x7f || wanted > 0x7f) return true;
    if ((own | 0x20) !== (wanted | 0x20)) return false;
  }
  return true;
}

function mayPassAlone(tokens: Tokens, at: number, { opening, attribute, className }: Sieve): boolean {
  if (opening !== '') return mayBeAlike(tokens.initial(at), opening.charCodeAt(0)) && mayOpen(tokens.text(at), opening);
  if (attribute) {
    const value = attribute[1];
    return value === null
      ? tokens.attribute(at, attribute[0]) !== undefined
      : tokens.hasAttribute(at, attribute[0], value);
  }
  return className === undefined || tokens.classes(at).includes(className);
}

/** For a token that has the sieve's symbol. */
export function mayPass(tokens: Tokens, at: number, sieve: Sieve): boolean {
  if (!sieve.parent) return mayPassAlone(tokens, at, sieve);
  if (!hasNamedParents(tokens, at, sieve)) return false;
  let up = at;
  for (let each: Sieve | undefined = sieve; each; each = each.parent) {
    if (!mayPassAlone(tokens, up, each)) return false;
    up = tokens.parents[up];
  }
  return true;
}
