// The words that indexing has met, each analysed once, and numbered so that an occurrence is only a number.
import type { Language } from '../analysis/language.js';
import { wordsOf } from '../analysis/words.js';
import { term } from './format.js';

/** At about 200 bytes each. A lexicon with more entries is not used for another segment. */
const MAX_ENTRIES = 200_000;

/** Terms by number, which can be gone through in their order. */
export class TermList {
  readonly names: string[] = [];
  readonly #ids = new Map<string, number>();
  #sorted: number[] = [];

  has(name: string): boolean {
    return this.#ids.has(name);
  }

  idOf(name: string): number {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = this.names.push(name) - 1;
      this.#ids.set(name, id);
    }
    return id;
  }

  /** Only those that are new since the last call are sorted, and then merged with the others. */
  sorted(): readonly number[] {
    const [{ names }, old] = [this, this.#sorted];
    if (old.length === names.length) return old;
    const merged: number[] = [];
    let at = 0;
    for (const name of names.slice(old.length).sort()) {
      while (at < old.length && names[old[at]] < name) merged.push(old[at++]);
      merged.push(this.#ids.get(name) as number);
    }
    while (at < old.length) merged.push(old[at++]);
    this.#sorted = merged;
    return merged;
  }
}

/** What a chunk of text adds to a document. */
export interface Analysed {
  /** Two numbers for each stem: its entry, and its position in the chunk. */
  readonly entries: readonly number[];
  /** The positions that it takes, and how many of its words are not stop words. */
  readonly positions: number;
  readonly length: number;
}

/** A slot is a word's three packed parts, and then 0 while it is empty, or else 1 more than what `plain` gives. */
const SLOT = 4;

function slotFor(slots: Int32Array, high: number, middle: number, low: number): number {
  const mixed = Math.imul(Math.imul(Math.imul(high, 0x27d4eb2f) ^ middle, 0x85ebca6b) ^ low, 0x9e3779b1);
  const mask = slots.length - 1;
  let at = Math.imul(mixed ^ (mixed >>> 15), SLOT) & mask;
  while (slots[at + 3] !== 0 && (slots[at] !== low || slots[at + 1] !== middle || slots[at + 2] !== high))
    at = (at + SLOT) & mask;
  return at;
}

/** The chunks of one language. Indexing spends most of its time looking them up, and that time is all cache misses. */
export class Vocabulary {
  readonly #language: Language;
  readonly #lexicon: Lexicon;
  /** Short words of letters and digits are their own keys in a flat hash table, so one takes a single read. */
  #slots = new Int32Array(SLOT * 64);
  #size = 0;
  readonly #others = new Map<string, Analysed>();

  constructor(language: Language, lexicon: Lexicon) {
    this.#language = language;
    this.#lexicon = lexicon;
  }

  /** Twice the entry of a word that is packed so, plus 1 unless it is a stop word; or -1 if it is new. */
  plain(high: number, middle: number, low: number): number {
    return this.#slots[slotFor(this.#slots, high, middle, low) + 3] - 1;
  }

  addPlain(high: number, middle: number, low: number, written: string): number {
    if (++this.#size * 2 * SLOT > this.#slots.length) this.#grow();
    const word = detached(written).toLowerCase();
    const value = 2 * this.#lexicon.entryOf(this.#language.stem(word), word) + (this.#language.isStop(word) ? 0 : 1);
    const slots = this.#slots;
    const at = slotFor(slots, high, middle, low);
    [slots[at], slots[at + 1], slots[at + 2], slots[at + 3]] = [low, middle, high, value + 1];
    return value;
  }

  analysed(chunk: string): Analysed {
    return this.#others.get(chunk) ?? this.#analyse(detached(chunk));
  }

  #analyse(chunk: string): Analysed {
    const entries: number[] = [];
    let [positions, length] = [0, 0];
    for (const word of wordsOf(chunk)) {
      for (const [nth, stem] of this.#language.stemsOf(word).entries())
        entries.push(this.#lexicon.entryOf(stem, nth === 0 ? word.text : undefined), word.position);
      if (word.kind === 'compound') continue;
      positions++;
      if (!this.#language.isStop(word.text)) length++;
    }
    const analysed = { entries, positions, length };
    this.#others.set(chunk, analysed);
    return analysed;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] === 0) continue;
      const at = slotFor(slots, old[from + 2], old[from + 1], old[from]);
      for (let nth = 0; nth < SLOT; nth++) slots[at + nth] = old[from + nth];
    }
    this.#slots = slots;
  }
}

/** A copy, since a substring would keep its whole document in memory. */
const detached = (text: string) => ` ${text}`.slice(1);

let spare: WeakRef<Lexicon> | undefined;

export class Lexicon {
  readonly stems: TermList = new TermList();
  readonly words: TermList = new TermList();
  /** For each entry, its stem; and the word that it counts as written, or -1. */
  readonly stemOf: number[] = [];
  readonly wordOf: number[] = [];
  readonly #vocabularies = new Map<Language, Vocabulary>();

  /**
   * The one of the last segment, unless the garbage collector has taken it. It holds nothing of any one segment and only
   * grows, so writers can share it.
   */
  static recent(): Lexicon {
    const last = spare?.deref();
    const lexicon = last && last.stemOf.length < MAX_ENTRIES ? last : new Lexicon();
    spare = new WeakRef(lexicon);
    return lexicon;
  }

  vocabularyOf(language: Language): Vocabulary {
    let vocabulary = this.#vocabularies.get(language);
    if (!vocabulary) {
      vocabulary = new Vocabulary(language, this);
      this.#vocabularies.set(language, vocabulary);
    }
    return vocabulary;
  }

  entryOf(stem: string, word: string | undefined): number {
    this.wordOf.push(word === undefined ? -1 : this.words.idOf(term.word(word)));
    return this.stemOf.push(this.stems.idOf(term.stem(stem))) - 1;
  }
}
