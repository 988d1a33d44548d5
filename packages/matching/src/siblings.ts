// Two products of one range have nearly one name, and so have a product and what is made for it.
import type { Terms } from './terms.js';

/** What is read of a row for this. */
export interface Named {
  /** Of its name. */
  readonly words: Terms;
  readonly trigrams: Terms;
  /** Of all its texts. */
  readonly text: Terms;
  readonly numbers: readonly string[];
  readonly editions: readonly string[];
  /** The words of its name after `for`. */
  readonly purpose: Terms | undefined;
  readonly price: number;
  readonly currency: string | null;
}

const EDITION =
  /(?<!\p{L})(?:pro|max|plus|ultra|mini|lite|air|slim|se|fe|refurbished|renewed|used|gebraucht|reconditionné)(?!\p{L})|(?<=[\p{L}\d])\+(?![\p{L}\d+])|(?<=\d)[aes](?![\p{L}\d])/gu;
/** A slip of the pen changes no more trigrams than this. */
const MAX_MISSPELT = 4;
/** One shop seldom asks so many times what another does. */
const MAX_PRICE_RATIO = 3;
/** Of a product's words, so many are in the name of what is made for it. */
const NAMED_SHARE = 0.7;

/** The words of a name, in lower case, that make it one of a range: `pro`, `refurbished`, the `+` of `S24+`, the `a` of `8a`. */
export const editionsIn = (name: string): string[] =>
  (name.match(EDITION) ?? []).map((word) => word.replace('+', 'plus'));

const lacked = (some: Terms, all: Terms) => some.reduce((count, term) => count + Number(!all.includes(term)), 0);
const unshared = (one: readonly string[], other: readonly string[]) =>
  [...one, ...other].filter((each) => one.includes(each) !== other.includes(each)).length;
/** Whether each name has just one word that is not in that `part` of the other row. */
const areOneApart = (a: Named, b: Named, part: 'words' | 'text') =>
  lacked(a.words, b[part]) === 1 && lacked(b.words, a[part]) === 1;

/** As in `Case for X`, beside `X`. */
function isMadeFor({ purpose, words }: Named, other: Named): boolean {
  if (!purpose || other.purpose || lacked(other.words, purpose) > (1 - NAMED_SHARE) * other.words.length) return false;
  return words.some((word) => !purpose.includes(word) && !other.text.includes(word));
}

/** Whether the names agree in all but an edition or a number; or one is made for the other. */
export function areSiblings(a: Named, b: Named): boolean {
  const [ours, theirs] = [lacked(a.words, b.text), lacked(b.words, a.text)];
  const editions = unshared(a.editions, b.editions);
  const hasOtherNumber = a.numbers.length === b.numbers.length && unshared(a.numbers, b.numbers) === 2;
  const isPlain = a.editions.every((word) => word === 'plus') && b.editions.every((word) => word === 'plus');
  return (
    (editions > 0 && ours + theirs <= editions && (isPlain || ours + theirs > 0)) ||
    (hasOtherNumber && areOneApart(a, b, 'words')) ||
    isMadeFor(a, b) ||
    isMadeFor(b, a)
  );
}

/** Why two rows may be siblings, however alike they are. Shops also leave such words out, so it takes a person to tell. */
export function doubtOf(a: Named, b: Named): string | undefined {
  const [low, high] = [a.price, b.price].sort((one, other) => one - other);
  if (low > 0 && a.currency === b.currency && high > MAX_PRICE_RATIO * low) return 'but one costs far more';
  if (unshared(a.editions, b.editions) > 0) return 'but it may be another edition';
  const isOneApart = areOneApart(a, b, 'words') && areOneApart(a, b, 'text');
  const isMisspelt = Math.max(lacked(a.trigrams, b.trigrams), lacked(b.trigrams, a.trigrams)) <= MAX_MISSPELT;
  return isOneApart && !isMisspelt ? 'but one word is another' : undefined;
}
