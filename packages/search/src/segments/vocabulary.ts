// The chunks of text that one segment has met in one language, each analysed once. Indexing spends most of its time
// looking them up, and that time is all cache misses. So they are in one flat hash table, and not a Map of objects.
import type { Language } from '../analysis/language.js';
import { wordsOf } from '../analysis/words.js';
import { term } from './format.js';
import { hashOf } from './hash.js';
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

  /** Adds a chunk's words to the inversion, and moves the cursor past them. */
  add(chunk: string, cursor: Cursor): void {
    const at = this.#slotOf(chunk);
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

  #slotOf(chunk: string): number {
    if (this.#words.length * 2 * SLOT >= this.#slots.length) this.#grow();
    const slots = this.#slots;
    const hash = (hashOf(chunk) + 1) | 0;
    for (let at = (hash * SLOT) & (slots.length - 1); ; at = (at + SLOT) & (slots.length - 1)) {
      if (slots[at + HASH] === 0) this.#fill(at, chunk, hash);
      if (slots[at + HASH] === hash && this.#holds(at, chunk)) return at;
    }
  }

  #holds(at: number, chunk: string): boolean {
    const start = this.#slots[at + START];
    if (this.#slots[at + END] - start !== chunk.length) return false;
    for (let nth = 0; nth < chunk.length; nth++) if (this.#pool[start + nth] !== chunk.charCodeAt(nth)) return false;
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
