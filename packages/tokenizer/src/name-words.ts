import { NOT_ASCII } from './source.js';

/** Normalizing takes quadratic time on a run of accents, and no writing has so many on one letter. */
const PILED_MARKS = /\p{M}{200}/gu;

const isLower = (code: number) => code >= 0x61 && code <= 0x7a;
const isUpper = (code: number) => code >= 0x41 && code <= 0x5a;

/** What the patterns below make of ASCII, in one pass. */
function asciiWordsOf(name: string): string[] {
  const lower = name.toLowerCase();
  const words: string[] = [];
  let start = 0;
  for (let at = 0, before = 0; at < name.length; at++) {
    const code = name.charCodeAt(at);
    const isInWord = isLower(code) || isUpper(code) || (code >= 0x30 && code <= 0x39);
    if (!isInWord || (isUpper(code) && isLower(before))) {
      if (at > start) words.push(lower.slice(start, at));
      start = isInWord ? at : at + 1;
    }
    before = code;
  }
  if (start < name.length) words.push(lower.slice(start));
  return words;
}

/** The lower-case words of a class name, id or label: `productTitle`, `product-title` and `Product title` agree. */
export function wordsOf(name: string): string[] {
  if (!NOT_ASCII.test(name)) return asciiWordsOf(name);
  return (
    name
      .replace(PILED_MARKS, '')
      .normalize()
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      // Unbounded, a word of megabytes overflows the matcher's stack.
      .match(/[\p{L}\p{M}\p{N}]{1,10000}/gu) ?? []
  );
}
