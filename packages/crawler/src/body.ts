import type { Transform } from 'node:stream';
import { constants, createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from 'node:zlib';
import { CrawlerError } from './errors.js';
import { header, type ResponseHead } from './fetcher.js';

/** A proxy may compress a body a second time. More layers only multiply the work that one response can cause. */
const MAX_CODINGS = 3;

/** Browsers ignore other labels, such as the common mistake `Content-Encoding: utf-8`. */
const CODINGS = new Set(['gzip', 'x-gzip', 'deflate', 'br']);

export interface SizeLimit {
  readonly bytes: number;
  /** Whether a longer body is cut off rather than refused. */
  readonly truncate: boolean;
}

/** Downloads and decompresses a body. The limit holds on the wire and after each layer of compression. */
export async function readBody(head: ResponseHead, wire: AsyncIterable<Buffer>, limit: SizeLimit): Promise<Uint8Array> {
  if (!limit.truncate && Number(header(head, 'content-length')) > limit.bytes) throw tooLarge(limit);
  const codings = String(head.headers['content-encoding'] ?? '')
    .split(',')
    .map((label) => label.trim().toLowerCase())
    .filter((label) => CODINGS.has(label));
  if (codings.length > MAX_CODINGS) {
    throw new CrawlerError(
      'bad-encoding',
      `The response is compressed ${codings.length} times over. The server is at fault.`,
    );
  }
  let body = await collect(wire, limit);
  for (const coding of codings.reverse()) {
    if (body.length === 0) break;
    try {
      body = await collect(decompressor(coding, body, limit.truncate).end(body), limit);
    } catch (cause) {
      if (cause instanceof CrawlerError) throw cause;
      throw new CrawlerError('bad-encoding', `The response's ${coding} compression is damaged. Try again later.`, {
        cause,
      });
    }
  }
  return body;
}

async function collect(stream: AsyncIterable<Buffer>, limit: SizeLimit): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    const room = limit.bytes - length;
    if (chunk.length > room && !limit.truncate) throw tooLarge(limit);
    chunks.push(chunk.subarray(0, room));
    length += Math.min(chunk.length, room);
    if (chunk.length > room) break;
  }
  // Buffer.concat would put a small body in Node's shared pool, which cannot be transferred to a worker.
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function decompressor(coding: string, body: Uint8Array, mayBeCutOff: boolean): Transform {
  if (coding === 'br')
    return createBrotliDecompress(mayBeCutOff ? { finishFlush: constants.BROTLI_OPERATION_FLUSH } : {});
  const options = mayBeCutOff ? { finishFlush: constants.Z_SYNC_FLUSH } : {};
  if (coding !== 'deflate') return createGunzip(options);
  // Some servers leave out the zlib wrapper (RFC 9110 §8.4.1.2), which starts with method 8 in the low four bits.
  return (body[0] & 0x0f) === 8 ? createInflate(options) : createInflateRaw(options);
}

function tooLarge(limit: SizeLimit): CrawlerError {
  return new CrawlerError(
    'too-large',
    `The page is larger than the limit of ${limit.bytes} bytes. Raise the size limit (maxBytes) to read it.`,
  );
}
