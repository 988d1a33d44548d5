// A block of terms: the length of their text, that text with a term on each line, each one's size, and their payloads.
import { ByteReader, ByteWriter, decodeText, encodeText } from './bytes.js';

/** A query reads one block for each of its words in each segment. Smaller blocks would make the list of them long. */
const BLOCK_BYTES = 8192;

export class DictionaryWriter {
  readonly blocks: Uint8Array[] = [];
  readonly firstTerms: string[] = [];
  readonly #payload = new ByteWriter();
  readonly #block = new ByteWriter();
  #terms: string[] = [];
  #starts: number[] = [];
  #textLength = 0;

  /**
   * Gives what the term's payload is to be written to. Terms ascend. `occurrences` is about how long the payload will
   * be, so that a long one gets a block of its own.
   */
  start(term: string, occurrences: number): ByteWriter {
    if (this.#payload.length + this.#textLength + occurrences > BLOCK_BYTES) this.finish();
    this.#terms.push(term);
    this.#starts.push(this.#payload.length);
    this.#textLength += term.length + 2;
    return this.#payload;
  }

  finish(): void {
    if (this.#terms.length === 0) return;
    const text = encodeText(this.#terms.join('\n'));
    this.#block.number(text.length);
    this.#block.bytes(text);
    const starts = this.#starts;
    starts.push(this.#payload.length);
    for (let nth = 1; nth < starts.length; nth++) this.#block.number(starts[nth] - starts[nth - 1]);
    this.#block.bytes(this.#payload.reserve(0).subarray(0, this.#payload.length));
    this.#payload.length = 0;
    this.blocks.push(this.#block.take());
    this.firstTerms.push(this.#terms[0]);
    [this.#terms, this.#starts, this.#textLength] = [[], [], 0];
  }
}

/** A query wants a term or two of a block's hundreds, so they are searched for in its text, which is not split. */
export class TermBlock {
  /** With a line break before and after each term. */
  readonly #text: string;
  readonly #bytes: Uint8Array;
  /** For each term, where the line break before it is, and where its payload starts. Each has one more for the end. */
  readonly #breaks: number[] = [];
  readonly #starts: number[] = [0];

  constructor(bytes: Uint8Array) {
    const reader = new ByteReader(bytes);
    const text = `\n${decodeText(reader.bytes(reader.number()))}\n`;
    for (let at = 0; at >= 0; at = text.indexOf('\n', at + 1)) this.#breaks.push(at);
    for (let nth = 0; nth < this.size; nth++) this.#starts.push(this.#starts[nth] + reader.number());
    this.#text = text;
    this.#bytes = bytes.subarray(reader.at);
  }

  get size(): number {
    return this.#breaks.length - 1;
  }

  termAt(nth: number): string {
    return this.#text.slice(this.#breaks[nth] + 1, this.#breaks[nth + 1]);
  }

  /** The index of the first term that is not less than this. */
  placeOf(term: string): number {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.termAt(middle) < term) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  payloadAt(nth: number): Uint8Array {
    return this.#bytes.subarray(this.#starts[nth], this.#starts[nth + 1]);
  }

  payloadOf(term: string): Uint8Array | undefined {
    const nth = this.placeOf(term);
    return nth < this.size && this.termAt(nth) === term ? this.payloadAt(nth) : undefined;
  }
}
