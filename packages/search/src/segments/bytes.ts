// Whole numbers below 2³¹ as LEB128: seven bits a byte, the lowest first, and the high bit set on all bytes but the last.

const [encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })];

export const MAX_NUMBER_BYTES = 5;

/** Returns where it ends. */
export function putNumber(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest > 0x7f; rest >>>= 7) bytes[at++] = (rest & 0x7f) | 0x80;
  bytes[at] = rest;
  return at + 1;
}

export class ByteWriter {
  #bytes = new Uint8Array(1 << 14);
  length = 0;

  /** Its bytes, with room for so many more. Whoever writes to them moves `length` on. */
  reserve(more: number): Uint8Array {
    if (this.length + more > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.length + more));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }

  number(value: number): void {
    this.length = putNumber(this.reserve(MAX_NUMBER_BYTES), this.length, value);
  }

  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  /** In UTF-8. */
  text(text: string): void {
    this.length += encoder.encodeInto(text, this.reserve(3 * text.length).subarray(this.length)).written;
  }

  /** What was written, after which it starts again. */
  take(): Uint8Array {
    const taken = this.#bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.at = at;
  }

  number(): number {
    let byte = this.#bytes[this.at++];
    let value = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = this.#bytes[this.at++];
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  bytes(length: number): Uint8Array {
    this.at += length;
    return this.#bytes.subarray(this.at - length, this.at);
  }
}

export const encodeText = (text: string): Uint8Array => encoder.encode(text);
export const decodeText = (bytes: Uint8Array): string => decoder.decode(bytes);
export const encodeJson = (value: unknown): Uint8Array => encodeText(JSON.stringify(value));
export const decodeJson = <T>(bytes: Uint8Array): T => JSON.parse(decodeText(bytes));

/** The index of the first of the sorted items that is not less than `value`. */
export function lowerBound<T>(sorted: ArrayLike<T>, value: T, from = 0): number {
  let [low, high] = [from, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
