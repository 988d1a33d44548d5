// From occurrences in the order of the text to postings in the order of the terms, by a counting sort.
import type { ByteWriter } from './bytes.js';
import { DictionaryWriter } from './dictionary.js';
import { term } from './format.js';

export class Inversion {
  readonly #ids = new Map<string, number>();
  /** Three numbers for each occurrence: its term, its document and its position. */
  #log = new Int32Array(3 * 1024);
  occurrences = 0;

  idOf(name: string): number {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = this.#ids.size;
      this.#ids.set(name, id);
    }
    return id;
  }

  has(name: string): boolean {
    return this.#ids.has(name);
  }

  /** Documents ascend, and so do the positions of a term within one. */
  add(id: number, document: number, position: number): void {
    const at = 3 * this.occurrences++;
    if (at === this.#log.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#log);
      this.#log = larger;
    }
    this.#log[at] = id;
    this.#log[at + 1] = document;
    this.#log[at + 2] = position;
  }

  /** `words` are the counts of the words as they were written. */
  dictionary(titleEnds: readonly number[], words: ReadonlyMap<string, number>): DictionaryWriter {
    const log = this.#log;
    const starts = new Int32Array(this.#ids.size + 1);
    for (let at = 0; at < 3 * this.occurrences; at += 3) starts[log[at] + 1]++;
    for (let id = 0; id < this.#ids.size; id++) starts[id + 1] += starts[id];
    const next = starts.slice();
    const [documents, positions] = [new Int32Array(this.occurrences), new Int32Array(this.occurrences)];
    for (let at = 0; at < 3 * this.occurrences; at += 3) {
      const slot = next[log[at]]++;
      documents[slot] = log[at + 1];
      positions[slot] = log[at + 2];
    }

    const dictionary = new DictionaryWriter();
    for (const name of [...this.#ids.keys()].sort()) {
      const id = this.#ids.get(name) as number;
      const [from, to] = [starts[id], starts[id + 1]];
      dictionary.add(name, to - from, (out) => writePostings(out, documents, positions, from, to, titleEnds));
    }
    // Their terms sort after all others.
    for (const word of [...words.keys()].sort())
      dictionary.add(term.word(word), 1, (out) => out.number(words.get(word) as number));
    dictionary.finish();
    return dictionary;
  }
}

function writePostings(
  out: ByteWriter,
  documents: Int32Array,
  positions: Int32Array,
  from: number,
  to: number,
  titleEnds: readonly number[],
): void {
  let count = 0;
  for (let at = from; at < to; at++) if (at === from || documents[at] !== documents[at - 1]) count++;
  out.number(count);
  for (let [at, previous] = [from, 0]; at < to; ) {
    const document = documents[at];
    const start = at;
    let inTitle = 0;
    for (; at < to && documents[at] === document; at++) if (positions[at] < titleEnds[document]) inTitle++;
    out.number(document - previous);
    out.number(2 * (at - start) + (inTitle > 0 ? 1 : 0));
    if (inTitle > 0) out.number(inTitle);
    previous = document;
  }
  for (let at = from; at < to; at++)
    out.number(at > from && documents[at] === documents[at - 1] ? positions[at] - positions[at - 1] : positions[at]);
}
