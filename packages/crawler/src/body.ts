import type { Transform } from 'node:stream';
import * as zlib from 'node:zlib';
import { CrawlerError } from './errors.js';
import type { ResponseHead } from './fetcher.js';

/** A proxy may compress a body a second time. More layers only multiply the work that one response can cause. */
const MAX_CODINGS = 3;

/** Browsers ignore other labels, such as the common mistake `Content-Encoding: utf-8`. */
const CODINGS = new Set(['gzip', 'x-gzip', 'deflate', 'br']);

export interface SizeLimit {
  readonly bytes: number;
  /** Whether a longer body is cut off rather than refused. */
  readonly truncate: boolean;
}

/** Gathers the chunks of a body, up to a limit. */
export class BodyBuffer {
  readonly #limit: SizeLimit;
  readonly #chunks: Uint8Array[] = [];
  #length = 0;

  constructor(limit: SizeLimit) {
    this.#limit = limit;
  }

  /** False once the body has been cut off. Throws for too long a body that may not be. */
  add(chunk: Uint8Array): boolean {
    const room = this.#limit.bytes - this.#length;
    const fits = chunk.length <= room;
    if (!fits && !this.#limit.truncate) throw tooLarge(this.#limit);
    this.#chunks.push(fits ? chunk : chunk.subarray(0, room));
    this.#length += fits ? chunk.length : room;
    return fits;
  }

  /** Buffer.concat would put a small body in Node's shared pool, which cannot be transferred to a worker. */
  bytes(): Uint8Array {
    const bytes = new Uint8Array(this.#length);
    let offset = 0;
    for (const chunk of this.#chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }
}

/** Undoes a body's Content-Encoding. The limit holds after each layer of compression. */
export async function decompress(head: ResponseHead, wire: Uint8Array, limit: SizeLimit): Promise<Uint8Array> {
  const labels = head.headers['content-encoding'];
  if (!labels) return wire;
  const codings = String(labels)
    .split(',')
    .map((label) => label.trim().toLowerCase())
    .filter((label) => CODINGS.has(label));
  if (codings.length > MAX_CODINGS) {
    throw new CrawlerError(
      'bad-encoding',
      `The response is compressed ${codings.length} times over. The server is at fault.`,
    );
  }
  let body = wire;
  for (const coding of codings.reverse()) {
    if (body.length === 0) break;
    const codec = codecFor(coding, body);
    try {
      // In one call where possible: a stream's trips to the thread pool cost more than inflating a page does.
      body = limit.truncate
        ? await startOf(codec.lenientStream().end(body), limit)
        : new Uint8Array(codec.whole(body, { maxOutputLength: limit.bytes }));
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
      throw new CrawlerError('bad-encoding', `The response's ${coding} compression is damaged. Try again later.`, {
        cause,
      });
    }
  }
  return body;
}

async function startOf(stream: AsyncIterable<Buffer>, limit: SizeLimit): Promise<Uint8Array> {
  const buffer = new BodyBuffer(limit);
  for await (const chunk of stream) if (!buffer.add(chunk)) break;
  return buffer.bytes();
}

interface Codec {
  whole(body: Uint8Array, options: { maxOutputLength: number }): Uint8Array;
  /** Takes input that was cut off. */
  lenientStream(): Transform;
}

/** Where the compressed data of a gzip member starts (RFC 1952 §2.3). */
function gzipHeaderLength(body: Uint8Array): number {
  const [flags, extra, name, comment, checksum] = [body[3], 4, 8, 16, 2];
  let at = flags & extra ? 12 + body[10] + 256 * body[11] : 10;
  for (const text of [name, comment]) if (flags & text) at = body.indexOf(0, at) + 1;
  return flags & checksum ? at + 2 : at;
}

/** As browsers do, it takes a body with bytes after it or with no trailer, and one that was flushed and never finished. */
function gunzipped(body: Uint8Array, options: { maxOutputLength: number }): Uint8Array {
  try {
    return zlib.gunzipSync(body, options);
  } catch (error) {
    if (error instanceof RangeError || body[0] !== 0x1f || body[1] !== 0x8b) throw error;
    const isFlushed = Buffer.from(body.subarray(-4)).toString('hex') === '0000ffff';
    const finishFlush = isFlushed ? zlib.constants.Z_SYNC_FLUSH : zlib.constants.Z_FINISH;
    return zlib.inflateRawSync(body.subarray(gzipHeaderLength(body)), { ...options, finishFlush });
  }
}

function codecFor(coding: string, body: Uint8Array): Codec {
  if (coding === 'br') {
    const options = { finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH };
    return { whole: zlib.brotliDecompressSync, lenientStream: () => zlib.createBrotliDecompress(options) };
  }
  const options = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
  if (coding !== 'deflate') return { whole: gunzipped, lenientStream: () => zlib.createGunzip(options) };
  // Some servers leave out the zlib wrapper (RFC 9110 §8.4.1.2), which starts with method 8 in the low four bits.
  return (body[0] & 0x0f) === 8
    ? { whole: zlib.inflateSync, lenientStream: () => zlib.createInflate(options) }
    : { whole: zlib.inflateRawSync, lenientStream: () => zlib.createInflateRaw(options) };
}

export function tooLarge(limit: SizeLimit): CrawlerError {
  return new CrawlerError(
    'page-too-large',
    `The page is larger than the limit of ${limit.bytes} bytes. Raise the size limit to read it.`,
    { option: 'maxBytes' },
  );
}
