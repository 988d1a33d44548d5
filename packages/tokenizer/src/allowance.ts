// A page's memory grows with its tokens and attributes, and a page of tiny tags has ten times the usual number.
import { TokenizerError } from './errors.js';

/** Ordinary pages have 30 to 100 bytes for each token or attribute. */
const BYTES_PER_PART = 16;
/** A low `maxBytes` refuses no page for its density: this many fit in a few hundred megabytes. */
const LEAST_MAX_PARTS = 2 ** 21;

/** The most tokens, and the most attributes, of a page under a limit on its size. */
export function maxPartsFor(maxBytes: number): number {
  return Math.max(LEAST_MAX_PARTS, Math.floor(maxBytes / BYTES_PER_PART));
}

export function checkParts(count: number, maxParts: number, parts: 'tokens' | 'attributes'): void {
  if (count <= maxParts) return;
  const what = parts === 'tokens' ? 'tags and texts' : parts;
  throw new TokenizerError(
    'page-too-large',
    `The page has more than ${maxParts.toLocaleString('en')} ${what}, one for every ${BYTES_PER_PART} bytes allowed. Raise the size limit to read it.`,
    { option: 'maxBytes' },
  );
}

/** Counts what a reader makes of one page, so that it stops before the memory is spent. */
export class Allowance {
  readonly #maxParts: number;
  #tokens = 0;
  #attributes = 0;

  constructor(maxParts: number) {
    this.#maxParts = maxParts;
  }

  addTokens(count: number): void {
    this.#tokens += count;
    checkParts(this.#tokens, this.#maxParts, 'tokens');
  }

  addAttribute(): void {
    checkParts(++this.#attributes, this.#maxParts, 'attributes');
  }
}
