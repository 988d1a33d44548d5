// The words of a label, a class or a key, as a field's name.
import { wordsOf } from '@ternary/tokenizer';

const MAX_WORDS = 4;
/** Words of class names that say how something is shown, not what it is. */
const FILLER = new Set(
  `wrapper wrap container inner outer block box row col column cell item items list content contents text txt value val
  field main module component js ui el element div span link lbl ctl info data left right top bottom small large big
  medium bold primary secondary default base root style styles styled typography section area panel group body og entry card layout md sm lg xs
  tiny normal long short wide narrow standard basic grey gray red green blue black white dark light odd even oddrow evenrow
  first last active undefined null margin padding float center centered clear cont txt here class
  fade muted level vert align stretch flex inline mobile desktop truncate markdown hover outline`.split(/\s+/),
);

export function slug(words: readonly string[]): string | undefined {
  const kept = words.slice(0, MAX_WORDS);
  while (words.length > MAX_WORDS && kept.length > 2 && (kept.at(-1) as string).length <= 3) kept.pop();
  return kept.some((word) => /\p{L}/u.test(word)) ? kept.join('_') : undefined;
}

export const fromText = (text: string): string | undefined =>
  slug(wordsOf(text.toLowerCase().replace(/\(s\)|['’]/g, '')));

/** A name that a build tool made up, such as `FCIprz` or `x0m4Ds`, holds between pages and says nothing. */
function isGibberish(word: string): boolean {
  return (
    (/\d\p{L}|[^aeiouy\d]{5}/u.test(word) && /^[a-z\d]+$/.test(word)) ||
    (/^[a-z]{3,}$/.test(word) && !/[aeiouy]/.test(word))
  );
}

/** Whether a short name's capitals fall at random, as in `ewhhUZ`, and not at the starts of words. */
function isScrambled(segment: string): boolean {
  const humps = segment.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [];
  const isWord = (hump: string) =>
    /^[A-Z]?[a-z]{2,}$|^(ID|URL|ISBN|SKU|By|Id|No)$/.test(hump) && /[aeiouy]/i.test(hump);
  return segment.length <= 7 && /[a-z]/.test(segment) && /.[A-Z]/.test(segment) && !humps.every(isWord);
}

export function fromIdentifier(identifier: string): string | undefined {
  if (/^[a-z]{2,4}-(?=\w*\d)[a-z\d]{6,7}$/.test(identifier)) return undefined;
  if (
    identifier.length <= 10 &&
    (/[A-Z]{2}[a-z]|[a-z][A-Z]{2}|[A-Z].*\d|\d.*[A-Z]/.test(identifier) ||
      (/[A-Z]/.test(identifier) && wordsOf(identifier).every((word) => word.length < 4)))
  )
    return undefined;
  // In `card__price--sale`, the element is `price`.
  const element = identifier.includes('__')
    ? (identifier.split('--')[0].split('__').filter(Boolean).at(-1) ?? '')
    : identifier;
  const words = element
    .split(/[-_]/)
    .filter((segment) => !isScrambled(segment))
    .flatMap(wordsOf)
    .filter((word) => !/^\p{L}{0,3}\d+$/u.test(word))
    .map((word) => word.replace(/\d+$/, ''))
    .filter((word) => !FILLER.has(word) && !isGibberish(word) && (word.length > 2 || /^(id|by|no)$/.test(word)));
  return slug(words.slice(-2));
}
