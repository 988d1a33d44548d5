import { cutOff, Fault } from './fault.js';
import type { Piece } from './file-bytes.js';

/** Reads a stream by lengths and marks. Damage is thrown where it lies, and reading can go on behind it. */
export class Cursor {
  readonly #pieces: AsyncIterator<Piece>;
  #ahead: Buffer = Buffer.alloc(0);
  /** Whether the bytes that it came to last may be wrong. */
  isUnsound = false;

  constructor(pieces: AsyncIterator<Piece>) {
    this.#pieces = pieces;
  }

  /** The next bytes, without taking them; fewer only at the end. */
  async peek(length: number): Promise<Buffer> {
    while (this.#ahead.length < length && (await this.#fill()));
    return this.#ahead.subarray(0, length);
  }

  /** Takes lines up to and with an empty one. Takes nothing if there is none within `maxBytes`. */
  async head(maxBytes: number): Promise<string | undefined> {
    for (;;) {
      const within = this.#ahead.subarray(0, maxBytes);
      const end = endOfHead(within);
      if (end !== undefined) return this.#take(end).toString();
      if (within.length === maxBytes) return undefined;
      if (!(await this.#fill())) throw cutOff();
    }
  }

  async read(length: number): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.#pass(length, (chunk) => chunks.push(chunk));
    return Buffer.concat(chunks);
  }

  skip(length: number): Promise<void> {
    return this.#pass(length, () => {});
  }

  /** Stops before the next `mark`, and tells whether there is one. */
  async seek(mark: string): Promise<boolean> {
    do {
      const at = this.#ahead.indexOf(mark);
      this.#take(at >= 0 ? at : Math.max(0, this.#ahead.length - mark.length));
      if (at >= 0) return true;
    } while (await this.#fill());
    return false;
  }

  async #pass(length: number, use: (chunk: Buffer) => void): Promise<void> {
    for (let left = length; left > 0; ) {
      if (this.#ahead.length === 0 && !(await this.#fill())) throw cutOff();
      const chunk = this.#take(left);
      left -= chunk.length;
      use(chunk);
    }
  }

  #take(length: number): Buffer {
    const taken = this.#ahead.subarray(0, length);
    this.#ahead = this.#ahead.subarray(taken.length);
    return taken;
  }

  async #fill(): Promise<boolean> {
    const { done, value } = await this.#pieces.next();
    if (done) return false;
    if (value instanceof Fault) {
      this.#take(this.#ahead.length);
      throw value;
    }
    const bytes = 'unsound' in value ? value.unsound : value;
    this.isUnsound = bytes !== value;
    this.#ahead = this.#ahead.length === 0 ? bytes : Buffer.concat([this.#ahead, bytes]);
    return true;
  }
}

/** Some servers end their lines with a bare line feed. */
export function endOfHead(bytes: Buffer): number | undefined {
  for (let at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) {
    const next = bytes[at + 1] === 0x0d ? at + 2 : at + 1;
    if (bytes[next] === 0x0a) return next + 1;
  }
  return undefined;
}
