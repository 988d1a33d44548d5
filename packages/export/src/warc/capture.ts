// Decides whether a record holds a page, and takes the page out.
import { endOfHead } from './cursor.js';
import { Fault, tooLarge } from './fault.js';
import { type Head, MAX_HEAD_BYTES, parseHead } from './head.js';
import { decodeBody, looksLikeMarkup, truncated } from './http-body.js';
import type { ArchivedPage } from './page.js';

const HTML_TYPES = new Set(['text/html', 'application/xhtml+xml']);
const CAPTURE_TYPES = new Set(['response', 'resource', 'revisit']);

/** The address that a record captured. Requests, metadata, DNS answers and a crawler's logs have none. */
export function capturedUrl({ fields }: Head): string | undefined {
  // WARC 1.0's grammar put the address in angle brackets, and wget follows it.
  const url = fields.get('warc-target-uri')?.replace(/^<(.*)>$/, '$1') ?? '';
  const isCapture = CAPTURE_TYPES.has(fields.get('warc-type')?.toLowerCase() ?? '');
  return isCapture && /^(https?|file):/i.test(url) ? url : undefined;
}

/** How much of a record's block to keep. Of one that is too large, the headers still tell whether it is a page. */
export function bytesWanted(length: number, maxBytes: number): number {
  return length > maxBytes + MAX_HEAD_BYTES ? MAX_HEAD_BYTES : length;
}

/** `block` is the `bytesWanted` of the record. Throws a `Fault` if there is no page in it. */
export function pageIn(record: Head, url: string, block: Buffer, maxBytes: number): ArchivedPage {
  const type = record.fields.get('warc-type')?.toLowerCase();
  if (type === 'revisit') {
    const payloadDigest = record.fields.get('warc-payload-digest');
    throw new Fault('revisit', 'The archive only notes that it repeats an earlier capture.', { payloadDigest });
  }
  const response = type === 'response' && /^http/i.test(url) ? splitResponse(block, url) : undefined;
  const { fields } = response?.head ?? record;
  const contentType = fields.get('content-type');
  const mediaType = contentType?.split(/[;,]/, 1)[0].trim().toLowerCase();
  if (mediaType && !HTML_TYPES.has(mediaType)) throw new Fault('not-a-page', `It is ${mediaType}, not a page.`);
  if (record.fields.has('warc-truncated') || record.fields.has('warc-segment-number')) throw truncated();
  if (block.length < Number(record.fields.get('content-length'))) throw tooLarge(maxBytes);

  const content = response ? decodeBody(response.head, response.body, maxBytes) : block;
  if (content.length > maxBytes) throw tooLarge(maxBytes);
  if (!mediaType && !looksLikeMarkup(content)) throw new Fault('not-a-page', 'It has no type, and is not markup.');
  return {
    url,
    // A copy, since a small buffer lies in Node's shared pool and could not be handed to a worker.
    content: new Uint8Array(content),
    contentType,
    fetchedAt: record.fields.get('warc-date'),
    etag: fields.get('etag'),
    lastModified: fields.get('last-modified'),
  };
}

function splitResponse(block: Buffer, url: string): { head: Head; body: Buffer } {
  for (let rest = block; ; ) {
    const end = endOfHead(rest.subarray(0, MAX_HEAD_BYTES)) ?? Math.min(rest.length, MAX_HEAD_BYTES);
    const head = parseHead(rest.toString('latin1', 0, end));
    const status = Number(/^HTTP\/[\d.]+ +(\d{3})/i.exec(head.firstLine)?.[1]);
    rest = rest.subarray(end);
    if (Number.isNaN(status)) throw new Fault('http-status', 'The record holds no HTTP response.');
    // An interim answer, such as 103 Early Hints, comes before the real one.
    if (status < 200 && rest.length > 0) continue;
    if (status === 200 || status === 203) return { head, body: rest };
    if (status === 206) throw truncated();
    const location = status >= 300 && status < 400 && head.fields.get('location');
    if (location) throw redirect(status, location, url);
    const reason = status === 404 || status === 410 ? 'not-found' : 'http-status';
    throw new Fault(reason, `The server answered with status ${status}.`);
  }
}

function redirect(status: number, location: string, from: string): Fault {
  // The head was read as one character a byte. Escaping the bytes keeps an address that was sent as raw UTF-8.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  return new Fault('redirect', `It redirects to ${escaped}.`, {
    leadsTo: URL.canParse(escaped, from) ? new URL(escaped, from).href.split('#', 1)[0] : undefined,
    redirect: status === 301 || status === 308 ? 'permanent' : 'temporary',
  });
}
