// Writes WARC 1.1: https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/
import { createHash, randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { ArchivedPage } from './page.js';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export interface WarcWriteOptions {
  /** Compresses each record by itself, as in a `.warc.gz`, so that an index can point at it. */
  readonly gzip?: boolean;
  /** The program's name and version, for the archive's first record. */
  readonly software?: string;
}

type Fields = Record<string, string | undefined>;

/** A line break in a value would start a field of its own. */
function linesOf(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, value]) => (value === undefined ? '' : `${name}: ${value.replace(/\p{Cc}/gu, ' ')}\r\n`))
    .join('');
}

/** SHA-1 in base 32 is what archives' indexes compare. */
function digestOf(bytes: Uint8Array): string {
  const bits = [...createHash('sha1').update(bytes).digest()].map((byte) => byte.toString(2).padStart(8, '0'));
  return `sha1:${bits.join('').replace(/.{5}/g, (five) => BASE32[Number.parseInt(five, 2)])}`;
}

function recordOf(type: string, date: string | undefined, fields: Fields, block: Uint8Array): Buffer {
  const head = linesOf({
    'WARC-Type': type,
    'WARC-Record-ID': `<urn:uuid:${randomUUID()}>`,
    'WARC-Date': new Date(date ?? Date.now()).toISOString(),
    ...fields,
    'WARC-Block-Digest': digestOf(block),
    'Content-Length': String(block.length),
  });
  return Buffer.concat([Buffer.from(`WARC/1.1\r\n${head}\r\n`), block, Buffer.from('\r\n\r\n')]);
}

function pageRecord({ url, content, contentType = 'text/html', fetchedAt, etag, lastModified }: ArchivedPage): Buffer {
  const about = { 'WARC-Target-URI': url, 'WARC-Payload-Digest': digestOf(content) };
  if (!/^https?:/i.test(url))
    return recordOf('resource', fetchedAt, { ...about, 'Content-Type': contentType }, content);
  const headers = linesOf({
    'Content-Type': contentType,
    'Content-Length': String(content.length),
    ETag: etag,
    'Last-Modified': lastModified,
  });
  const block = Buffer.concat([Buffer.from(`HTTP/1.1 200 OK\r\n${headers}\r\n`, 'latin1'), content]);
  return recordOf('response', fetchedAt, { ...about, 'Content-Type': 'application/http;msgtype=response' }, block);
}

/** The bytes of an archive, a record at a time. */
export async function* encodeWarc(
  pages: AsyncIterable<ArchivedPage> | Iterable<ArchivedPage>,
  { gzip = false, software = 'Ternary' }: WarcWriteOptions = {},
): AsyncGenerator<Uint8Array> {
  const pack = (record: Buffer) => (gzip ? gzipSync(record) : record);
  const info = linesOf({
    software,
    format: 'WARC File Format 1.1',
    description: 'Bodies are decoded, and HTTP headers are rebuilt from what was kept of them.',
  });
  yield pack(recordOf('warcinfo', undefined, { 'Content-Type': 'application/warc-fields' }, Buffer.from(info)));
  for await (const page of pages) yield pack(pageRecord(page));
}
