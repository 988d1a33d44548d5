import { NOT_ASCII } from './source.js';

/** Normalizing takes quadratic time on a run of accents, and no writing has so many on one letter. */
const PILED_MARKS = /\p{M}{200}/gu;

/** The lower-case words of a class name, id or label: `productTitle`, `product-title` and `Product title` agree. */
export function wordsOf(name: string): string[] {
  if (!NOT_ASCII.test(name))
    return (
      name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? []
    );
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
