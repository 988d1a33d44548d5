import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A small workbook never touches the disk. */
const MAX_BYTES_IN_MEMORY = 2 ** 20;

/** Keeps bytes for later. Sheets fill side by side, but a ZIP file holds them one after another. */
export class Spool {
  #descriptor: number | undefined;
  #inMemory = 0;
  #onDisk = 0;

  /** Returns the way to get them back. */
  keep(bytes: Buffer): () => Buffer {
    const { length } = bytes;
    if (this.#inMemory + length <= MAX_BYTES_IN_MEMORY) {
      this.#inMemory += length;
      // zlib's small results are views of a larger buffer, which a copy lets go.
      const copy = Buffer.from(bytes);
      return () => copy;
    }
    this.#descriptor ??= openNameless();
    const position = this.#onDisk;
    writeFileSync(this.#descriptor, bytes);
    this.#onDisk += length;
    return reader(this.#descriptor, position, length);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}

function reader(descriptor: number, position: number, length: number): () => Buffer {
  return () => {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
  };
}

/** With its name removed at once, the file goes away however the process ends. */
function openNameless(): number {
  const path = join(tmpdir(), `ternary-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}
