// What a segment's documents say, in the order of their text.
import type { Language } from '../analysis/language.js';
import { chunkEndAt, isOptionAt, plainWordsOf } from '../analysis/words.js';
import { term } from './format.js';
import { Lexicon, TermList, type Vocabulary } from './lexicon.js';

/** For an ASCII letter or digit its code of six bits, whatever its case. The others may join or end a chunk, or do neither. */
const [OUTSIDE, JOINER] = [0, -1];
const CODES = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Za-z0-9]/.test(character)) return Number.parseInt(character, 36) + 1;
  return /[-_.'/+#]/.test(character) ? JOINER : OUTSIDE;
});
/** So many codes fit in three small integers. */
const MAX_PACKED = 15;
const DASH = 45;

export class Occurrences {
  readonly lexicon: Lexicon = Lexicon.recent();
  /** The terms that are no stems, such as ids. Few of them recur in another segment. */
  readonly marks: TermList = new TermList();
  /** Two numbers for each occurrence: its entry in the lexicon, or the complement of its mark; and its position. */
  log: Int32Array = new Int32Array(2048);
  size = 0;
  /** The first occurrence of each document. */
  readonly starts: number[] = [];
  /** Where the latest document has got to, and how many of its words are not stop words. */
  position = 0;
  length = 0;

  startDocument(): void {
    this.starts.push(this.size);
    this.position = 0;
    this.length = 0;
  }

  /** At the present position. */
  mark(name: string): void {
    this.#add(~this.marks.idOf(name), this.position);
  }

  /**
   * Finds the chunks that `chunksOf` does. But it packs a short one of plain letters as it reads it, and makes no string
   * of one that it has met before.
   */
  addText(text: string, language: Language): void {
    const vocabulary = this.lexicon.vocabularyOf(language);
    const { length } = text;
    for (let start = 0; start < length; ) {
      let end = start;
      let high = 0;
      let middle = 0;
      let low = 0;
      let code = OUTSIDE;
      for (const last = Math.min(length, start + MAX_PACKED + 1); end < last; end++) {
        const unit = text.charCodeAt(end);
        code = unit < 128 ? CODES[unit] : JOINER;
        if (code <= 0) break;
        high = (high << 6) | (middle >>> 24);
        middle = ((middle & 0xffffff) << 6) | (low >>> 24);
        low = ((low & 0xffffff) << 6) | code;
      }
      const isPlain = (code === OUTSIDE || end === length) && end - start <= MAX_PACKED;
      const chunkEnd = isPlain ? end : chunkEndAt(text, start);
      if (chunkEnd === start) {
        start++;
        continue;
      }
      if (start > 0 && text.charCodeAt(start - 1) === DASH && isOptionAt(text, start))
        this.mark(term.option(plainWordsOf(text.slice(start, chunkEnd))));
      if (chunkEnd === end && end - start <= MAX_PACKED) {
        let value = vocabulary.plain(high, middle, low);
        if (value < 0) value = vocabulary.addPlain(high, middle, low, text.slice(start, end));
        this.#add(value >> 1, this.position++);
        this.length += value & 1;
      } else this.#addChunk(text.slice(start, chunkEnd), vocabulary);
      start = isPlain ? chunkEnd + 1 : chunkEnd;
    }
  }

  #addChunk(chunk: string, vocabulary: Vocabulary): void {
    const { entries, positions, length } = vocabulary.analysed(chunk);
    for (let nth = 0; nth < entries.length; nth += 2) this.#add(entries[nth], this.position + entries[nth + 1]);
    this.position += positions;
    this.length += length;
  }

  #add(entry: number, position: number): void {
    const at = 2 * this.size++;
    if (at === this.log.length) this.#grow();
    this.log[at] = entry;
    this.log[at + 1] = position;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.log.length);
    larger.set(this.log);
    this.log = larger;
  }
}
