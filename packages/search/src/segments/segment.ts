// Reads one segment, a blob at a time.
import type { SearchDocument } from '../document.js';
import { ByteReader, decodeJson, lowerBound } from './bytes.js';
import type { BlobCache } from './cache.js';
import { TermBlock } from './dictionary.js';
import { type Column, type Head, LINE_FEED, type SegmentEntry } from './format.js';

const toTermBlock = (bytes: Uint8Array) => new TermBlock(bytes);

/** A hit needs one line of a block, so no other is decoded, and those after it are not even looked for. */
function toLines(bytes: Uint8Array): { bytes: Uint8Array; startOf(line: number): number } {
  const starts = [0];
  return {
    bytes,
    startOf(line) {
      while (starts.length <= line) starts.push(bytes.indexOf(LINE_FEED, starts[starts.length - 1]) + 1);
      return starts[line];
    },
  };
}

/** The index of the block that would hold something, given the first thing in each. -1 if it would come before all. */
function blockFor<T>(firsts: readonly T[], value: T): number {
  const nth = lowerBound(firsts, value);
  return firsts[nth] === value ? nth : nth - 1;
}

export class Segment {
  readonly entry: SegmentEntry;
  readonly head: Head;
  readonly #cache: BlobCache;
  /** Kept, since a new string would have to be hashed for each look-up. */
  readonly #blockNames: string[] = [];

  private constructor(entry: SegmentEntry, head: Head, cache: BlobCache) {
    this.entry = entry;
    this.head = head;
    this.#cache = cache;
  }

  static async open(entry: SegmentEntry, cache: BlobCache): Promise<Segment> {
    return new Segment(entry, await cache.get(`${entry.name}/head`, decodeJson<Head>), cache);
  }

  #terms(nth: number): TermBlock | Promise<TermBlock> {
    this.#blockNames[nth] ??= `${this.entry.name}/terms/${nth}`;
    return this.#cache.peek<TermBlock>(this.#blockNames[nth]) ?? this.#cache.get(this.#blockNames[nth], toTermBlock);
  }

  /** A promise only if its block has to be read. */
  payloadOf(name: string): Uint8Array | undefined | Promise<Uint8Array | undefined> {
    const nth = blockFor(this.head.firstTerms, name);
    const block = nth < 0 ? undefined : this.#terms(nth);
    return block instanceof Promise ? block.then((read) => read.payloadOf(name)) : block?.payloadOf(name);
  }

  /** Calls back with each term that starts so, without the letter of its kind, and with the first number of its payload. */
  async eachTerm(start: string, visit: (text: string, count: () => number) => void): Promise<void> {
    const { firstTerms } = this.head;
    for (let nth = Math.max(0, blockFor(firstTerms, start)); nth < firstTerms.length; nth++) {
      if (firstTerms[nth] > start && !firstTerms[nth].startsWith(start)) return;
      const pending = this.#terms(nth);
      const block = pending instanceof Promise ? await pending : pending;
      for (let at = block.placeOf(start); at < block.size; at++) {
        const name = block.termAt(at);
        if (!name.startsWith(start)) return;
        visit(name.slice(1), () => new ByteReader(block.payloadAt(at)).number());
      }
    }
  }

  async document(number: number): Promise<SearchDocument> {
    const nth = blockFor(this.head.firstDocuments, number);
    const lines = await this.#cache.get(`${this.entry.name}/documents/${nth}`, toLines);
    const line = number - this.head.firstDocuments[nth];
    return decodeJson(lines.bytes.subarray(lines.startOf(line), lines.startOf(line + 1)));
  }

  async column(name: string): Promise<Column | undefined> {
    const nth = this.head.columns.indexOf(name);
    return nth < 0 ? undefined : this.#cache.get(`${this.entry.name}/columns/${nth}`, decodeJson<Column>);
  }

  async ids(): Promise<string[]> {
    return decodeJson(await this.#cache.read(`${this.entry.name}/ids`));
  }

  async sizes(): Promise<ByteReader> {
    return new ByteReader(await this.#cache.read(`${this.entry.name}/sizes`));
  }

  /** A copy, which the caller may change. */
  async deleted(): Promise<Uint8Array> {
    const { name, deleted, documents } = this.entry;
    return deleted ? new Uint8Array(await this.#cache.read(`${name}/deleted/${deleted}`)) : new Uint8Array(documents);
  }

  async ranks(): Promise<number[]> {
    const { name, ranks, documents } = this.entry;
    return ranks ? decodeJson(await this.#cache.read(`${name}/ranks/${ranks}`)) : new Array(documents).fill(1);
  }
}
