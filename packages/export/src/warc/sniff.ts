import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';

export const GZIP_MAGIC: Buffer = Buffer.from([0x1f, 0x8b, 0x08]);
export const VERSION_LINE: RegExp = /^WARC\/\d\.\d+\r?\n/;
export const VERSION_LINE_BYTES: number = 'WARC/0.18\r\n'.length;
/** Holds a gzip header with a long name and the first block's code tables, and unpacks to 4 MB at the worst. */
const SNIFF_BYTES = 4096;

/** Whether a file starts like a WARC, plain or gzipped. A pipe is none, since looking would take its bytes. */
export function isWarcFile(path: string): boolean {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    descriptor = openSync(path, 'r');
    const buffer = Buffer.alloc(SNIFF_BYTES);
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    const isPacked = start.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC);
    return VERSION_LINE.test((isPacked ? unpackStart(start) : start).toString('latin1', 0, VERSION_LINE_BYTES));
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Unpacks as little as will do, so that damage further on does not disown the whole archive. */
function unpackStart(start: Buffer): Buffer {
  const step = 16;
  for (let length = step; ; length += step) {
    const text = gunzipSync(start.subarray(0, length), { finishFlush: constants.Z_SYNC_FLUSH });
    if (text.length >= VERSION_LINE_BYTES || length >= start.length) return text;
  }
}
