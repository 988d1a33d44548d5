import type { BlobReader } from '../storage.js';

/** A write has replaced a segment since the manifest was read. */
export class MissingBlob extends Error {}

interface Entry {
  readonly value: unknown;
  readonly bytes: number;
  isUsed: boolean;
}

/** Decoded blobs, up to a total of their stored sizes. The oldest makes room, with a second chance if it has been used again. */
export class BlobCache {
  readonly #blobs: BlobReader;
  readonly #maxBytes: number;
  readonly #entries = new Map<string, Entry>();
  /** Goes on from where it stopped. A new iterator would first pass over every entry that has been deleted. */
  #hand: Iterator<[string, Entry]> | undefined;
  #bytes = 0;

  constructor(blobs: BlobReader, maxBytes: number) {
    this.#blobs = blobs;
    this.#maxBytes = maxBytes;
  }

  async read(name: string): Promise<Uint8Array> {
    const bytes = await this.#blobs.get(name);
    if (!bytes) throw new MissingBlob(name);
    return bytes;
  }

  /** If it is at hand. Not having to wait for it tells, where a query asks every segment for every word. */
  peek<T>(name: string): T | undefined {
    const known = this.#entries.get(name);
    if (known) known.isUsed = true;
    return known?.value as T | undefined;
  }

  async get<T>(name: string, decode: (bytes: Uint8Array) => T): Promise<T> {
    const known = this.peek<T>(name);
    if (known) return known;
    const bytes = await this.read(name);
    const value = decode(bytes);
    if (!this.#entries.has(name)) this.#bytes += bytes.length;
    this.#entries.set(name, { value, bytes: bytes.length, isUsed: false });
    while (this.#bytes > this.#maxBytes) {
      this.#hand ??= this.#entries.entries();
      const [oldest, entry] = this.#hand.next().value as [string, Entry];
      this.#entries.delete(oldest);
      if (entry.isUsed) this.#entries.set(oldest, { ...entry, isUsed: false });
      else this.#bytes -= entry.bytes;
    }
    return value;
  }
}
