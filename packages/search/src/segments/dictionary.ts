// A block of terms: the length of their text, that text with a term on each line, each one's size, and their payloads.
import { ByteReader, ByteWriter, decodeText, encodeText, lowerBound } from './bytes.js';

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

export class TermBlock {
  readonly terms: readonly string[];
  readonly #bytes: Uint8Array;
  readonly #starts: Int32Array;

  constructor(bytes: Uint8Array) {
    const reader = new ByteReader(bytes);
    this.terms = decodeText(reader.bytes(reader.number())).split('\n');
    this.#starts = new Int32Array(this.terms.length + 1);
    for (let nth = 0; nth < this.terms.length; nth++) this.#starts[nth + 1] = this.#starts[nth] + reader.number();
    this.#bytes = bytes.subarray(reader.at);
  }

  payloadAt(nth: number): Uint8Array {
    return this.#bytes.subarray(this.#starts[nth], this.#starts[nth + 1]);
  }

  payloadOf(term: string): Uint8Array | undefined {
    const nth = lowerBound(this.terms, term);
    return this.terms[nth] === term ? this.payloadAt(nth) : undefined;
  }
}
