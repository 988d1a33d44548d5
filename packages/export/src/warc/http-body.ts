// Undoes what HTTP did to a body. wget and Heritrix store it as it came over the wire, while tools that record a
// browser store it decoded and may leave the headers as they were. So the bytes have the last word.
import * as zlib from 'node:zlib';
import { Fault, tooLarge } from './fault.js';
import type { Head } from './head.js';

/** A proxy may compress a body a second time. More layers only multiply the work that one record can cause. */
const MAX_CODINGS = 3;
/** A chunk's size, with room for extensions. */
const MAX_CHUNK_LINE_BYTES = 1024;
const CHUNK_LINE = /^(?:\r?\n)?([\da-f]{1,12})[ \t]*(?:;[^\n]*)?\r?\n/i;
/** Enough to get past a byte order mark and blank lines. */
const SNIFF_BYTES = 1024;

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Buffer;

const zstd: Decoder = (body, options) => {
  const { zstdDecompressSync } = zlib as { zstdDecompressSync?: Decoder };
  if (zstdDecompressSync) return zstdDecompressSync(body, options);
  throw new Fault('bad-encoding', 'The response is compressed with zstd. Use Node 22.15 or later to read it.');
};

const DECODERS = new Map<string, Decoder>([
  ['gzip', zlib.gunzipSync],
  ['x-gzip', zlib.gunzipSync],
  ['br', zlib.brotliDecompressSync],
  // Some servers leave out the zlib wrapper, which starts with method 8 in the low four bits.
  ['deflate', (body, options) => ((body[0] & 0x0f) === 8 ? zlib.inflateSync : zlib.inflateRawSync)(body, options)],
  ['zstd', zstd],
]);

export function looksLikeMarkup(body: Buffer): boolean {
  return /^\s*</.test(body.toString('utf8', 0, SNIFF_BYTES));
}

export function decodeBody({ fields }: Head, stored: Buffer, maxBytes: number): Buffer {
  const labels = `${fields.get('content-encoding')},${fields.get('transfer-encoding')}`.toLowerCase().split(/\s*,\s*/);
  const codings = labels.filter((label) => DECODERS.has(label));
  if (codings.length > MAX_CODINGS) {
    throw new Fault('bad-encoding', `The response is compressed ${codings.length} times over.`);
  }
  const isChunked = labels.includes('chunked');
  if (!isChunked && codings.length === 0 && stored.length < Number(fields.get('content-length'))) throw truncated();
  return codings.reduceRight((body, coding) => decode(body, coding, maxBytes), isChunked ? unchunk(stored) : stored);
}

function decode(body: Buffer, coding: string, maxBytes: number): Buffer {
  try {
    return DECODERS.get(coding)?.(body, { maxOutputLength: maxBytes }) ?? body;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    if (looksLikeMarkup(body)) return body;
    throw error instanceof Fault ? error : new Fault('bad-encoding', `The response's ${coding} data is damaged.`);
  }
}

function unchunk(stored: Buffer): Buffer {
  const body = Buffer.allocUnsafe(stored.length);
  for (let from = 0, length = 0; ; ) {
    const line = CHUNK_LINE.exec(stored.toString('latin1', from, from + MAX_CHUNK_LINE_BYTES));
    if (!line && from === 0) return stored;
    if (!line) throw truncated();
    const size = Number.parseInt(line[1], 16);
    if (size === 0) return body.subarray(0, length);
    from += line[0].length;
    if (from + size > stored.length) throw truncated();
    length += stored.copy(body, length, from, from + size);
    from += size;
  }
}

export function truncated(): Fault {
  return new Fault('truncated', 'The archive has only a part of the response.');
}
