// The chunks of text that one segment has met in one language, each analysed once. Indexing spends most of its time
// looking them up, and that time is all cache misses. So they are in one flat hash table, and not a Map of objects.
import type { Language } from '../analysis/language.js';
import { chunkEndAt, isOptionAt, plainWordsOf, wordsOf } from '../analysis/words.js';
import { term } from './format.js';
import { EMPTY_HASH, hashOf, hashWith } from './hash.js';
import type { Inversion } from './inversion.js';

/** A slot is this many numbers, which is half a cache line. */
const SLOT = 8;
/** Its chunk's hash, plus 1 so that 0 is an empty slot; and where the chunk's characters start and end in the pool. */
const [HASH, START, END] = [0, 1, 2];
/** The term of its one stem; or for several, the complement of their index in `#compounds`. */
const TERM = 3;
/** The positions that it takes, how many of its words are not stop words, and how often it was met. */
const [POSITIONS, LENGTH, USES] = [4, 5, 6];
/** Its index in `#words`. */
const WORDS = 7;

/** What an ASCII character is to a chunk: no part of one, a letter or digit, or something that may join or end one. */
const [OUTSIDE, ALPHANUMERIC, JOINER] = [0, 1, 2];
const ROLES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[A-Za-z0-9]/.test(character) ? ALPHANUMERIC : /[-_.'/+#]/.test(character) ? JOINER : OUTSIDE;
});
/** Far below the length at which a run becomes several chunks. */
const MAX_PLAIN_LENGTH = 64;
const [SPACE, DASH] = [32, 45];

/** Where a document has got to. */
export interface Cursor {
  readonly document: number;
  position: number;
  length: number;
}

export class Vocabulary {
  readonly #language: Language;
  readonly #inversion: Inversion;
  #slots = new Int32Array(SLOT * 64);
  #pool = new Uint16Array(1024);
  #poolLength = 0;
  readonly #words: string[][] = [];
  /** Two numbers for each stem: its term, and its position in the chunk. */
  readonly #compounds: number[][] = [];

  constructor(language: Language, inversion: Inversion) {
    this.#language = language;
    this.#inversion = inversion;
  }

  /**
   * Adds a text's words to the inversion, and moves the cursor past them. It finds the chunks that `chunksOf` does, but
   * hashes one of plain letters as it reads it, and makes no string of one that it has met before.
   */
  add(text: string, cursor: Cursor): void {
    const { length } = text;
    for (let start = 0; start < length; ) {
      let end = start;
      let hash = EMPTY_HASH;
      let code = SPACE;
      for (const last = Math.min(length, start + MAX_PLAIN_LENGTH + 1); end < last; end++) {
        code = text.charCodeAt(end);
        if (code > 127 || ROLES[code] !== ALPHANUMERIC) break;
        hash = hashWith(hash, code);
      }
      const isEnded = end === length || (code <= 127 && (end === start || ROLES[code] === OUTSIDE));
      const isPlain = isEnded && end - start <= MAX_PLAIN_LENGTH;
      const chunkEnd = isPlain ? end : chunkEndAt(text, start);
      if (chunkEnd === start) {
        start++;
        continue;
      }
      if (start > 0 && text.charCodeAt(start - 1) === DASH && isOptionAt(text, start)) {
        const option = this.#inversion.idOf(term.option(plainWordsOf(text.slice(start, chunkEnd))));
        this.#inversion.add(option, cursor.document, cursor.position);
      }
      const found = chunkEnd === end ? hash >>> 1 : hashOf(text.slice(start, chunkEnd));
      this.#addChunk(this.#slotOf(text, start, chunkEnd, (found + 1) | 0), cursor);
      start = isPlain ? chunkEnd + 1 : chunkEnd;
    }
  }

  #addChunk(at: number, cursor: Cursor): void {
    const slots = this.#slots;
    if (slots[at + TERM] >= 0) {
      this.#inversion.add(slots[at + TERM], cursor.document, cursor.position);
    } else {
      const terms = this.#compounds[~slots[at + TERM]];
      for (let nth = 0; nth < terms.length; nth += 2)
        this.#inversion.add(terms[nth], cursor.document, cursor.position + terms[nth + 1]);
    }
    cursor.position += slots[at + POSITIONS];
    cursor.length += slots[at + LENGTH];
    slots[at + USES]++;
  }

  /** Adds to each word's count how often it was written. */
  countWords(counts: Map<string, number>): void {
    const slots = this.#slots;
    for (let at = 0; at < slots.length; at += SLOT) {
      if (slots[at + HASH] === 0) continue;
      for (const word of this.#words[slots[at + WORDS]]) counts.set(word, (counts.get(word) ?? 0) + slots[at + USES]);
    }
  }

  #slotOf(text: string, start: number, end: number, hash: number): number {
    if (this.#words.length * 2 * SLOT >= this.#slots.length) this.#grow();
    const slots = this.#slots;
    for (let at = (hash * SLOT) & (slots.length - 1); ; at = (at + SLOT) & (slots.length - 1)) {
      if (slots[at + HASH] === 0) this.#fill(at, text.slice(start, end), hash);
      if (slots[at + HASH] === hash && this.#holds(at, text, start, end)) return at;
    }
  }

  #holds(at: number, text: string, start: number, end: number): boolean {
    const pool = this.#pool;
    const shift = this.#slots[at + START] - start;
    if (this.#slots[at + END] !== end + shift) return false;
    for (let nth = start; nth < end; nth++) if (pool[nth + shift] !== text.charCodeAt(nth)) return false;
    return true;
  }

  #fill(at: number, chunk: string, hash: number): void {
    const slots = this.#slots;
    if (this.#poolLength + chunk.length > this.#pool.length) {
      const larger = new Uint16Array(2 * (this.#poolLength + chunk.length));
      larger.set(this.#pool);
      this.#pool = larger;
    }
    slots[at + HASH] = hash;
    slots[at + START] = this.#poolLength;
    for (let nth = 0; nth < chunk.length; nth++) this.#pool[this.#poolLength++] = chunk.charCodeAt(nth);
    slots[at + END] = this.#poolLength;

    const words = wordsOf(chunk);
    const terms: number[] = [];
    for (const word of words) {
      const { text, position, kind } = word;
      for (const stem of this.#language.stemsOf(word)) terms.push(this.#inversion.idOf(term.stem(stem)), position);
      if (kind === 'compound') continue;
      slots[at + POSITIONS]++;
      if (!this.#language.isStop(text)) slots[at + LENGTH]++;
    }
    slots[at + TERM] = terms.length === 2 ? terms[0] : ~(this.#compounds.push(terms) - 1);
    slots[at + WORDS] = this.#words.push(words.map(({ text }) => text)) - 1;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + HASH] === 0) continue;
      let at = (old[from + HASH] * SLOT) & (slots.length - 1);
      while (slots[at + HASH] !== 0) at = (at + SLOT) & (slots.length - 1);
      for (let nth = 0; nth < SLOT; nth++) slots[at + nth] = old[from + nth];
    }
    this.#slots = slots;
  }
}
