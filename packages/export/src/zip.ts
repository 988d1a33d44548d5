// ZIP files of entries that are compressed beforehand, in pieces.
import { constants, crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

/** Past these a file needs ZIP64, of which programs read different dialects. */
const MAX_BYTES = 2 ** 32 - 2;
const MAX_ENTRIES = 2 ** 16 - 2;
const DEFLATE = 8;
const OPEN_ENDED = { finishFlush: constants.Z_SYNC_FLUSH };
const FINAL_BLOCK = deflateRawSync('');

export interface ZipEntry {
  readonly name: string;
  /** Each gives a result of `deflateSegment`. */
  readonly segments: readonly (() => Buffer)[];
}

/** Compresses text so that segments, put end to end in any order, are one deflate stream. */
export function deflateSegment(text: string): Buffer {
  return deflateRawSync(text, OPEN_ENDED);
}

export function textEntry(name: string, text: string): ZipEntry {
  return { name, segments: [() => deflateSegment(text)] };
}

export interface ZipWriter {
  add(entry: ZipEntry): Generator<Uint8Array>;
  end(): Generator<Uint8Array>;
}

export function zipWriter(tooLarge: () => Error): ZipWriter {
  const ready: Uint8Array[] = [];
  let [entries, bytes] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    bytes += chunk.length;
    ready.push(chunk);
  });
  return {
    *add({ name, segments }) {
      if (++entries > MAX_ENTRIES) throw tooLarge();
      // With a fixed date, the same rows give the same bytes.
      const file: ZipInputFile = { filename: name, compression: DEFLATE, mtime: new Date(1980, 0, 1), crc: 0, size: 0 };
      zip.add(file);
      for (const segment of segments) {
        const packed = segment();
        // Unpacked once more, because a sheet's start is made last and a checksum runs from the start.
        const plain = inflateRawSync(packed, OPEN_ENDED);
        file.crc = crc32(plain, file.crc);
        file.size += plain.length;
        file.ondata?.(null, packed as Buffer<ArrayBuffer>, false);
        if (Math.max(file.size, bytes) > MAX_BYTES) throw tooLarge();
        yield* ready.splice(0);
      }
      file.ondata?.(null, FINAL_BLOCK, true);
    },
    *end() {
      zip.end();
      yield* ready.splice(0);
    },
  };
}
