import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { encodeWarc, isWarcFile, readWarcFile } from '../src/index.js';
import { hasPayloadDigest } from '../src/internal.js';

const folder = mkdtempSync(join(tmpdir(), 'ternary-warc-'));
afterAll(() => rmSync(folder, { recursive: true }));

const HTML = '<p>Kettle</p>';
const TYPE = 'Content-Type: text/html';
type Bytes = string | Uint8Array;
const concat = (...parts: Bytes[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function save(...parts: Bytes[]): string {
  const path = join(folder, 'archive');
  writeFileSync(path, concat(...parts));
  return path;
}

function record(type: string, url: string, block: Bytes, ...fields: string[]): Buffer {
  const head = [`WARC-Type: ${type}`, `WARC-Target-URI: ${url}`, ...fields, `Content-Length: ${concat(block).length}`];
  return concat(`WARC/1.0\r\n${head.join('\r\n')}\r\n\r\n`, block, '\r\n\r\n');
}

function response(body: Bytes, headers: string[] = [TYPE], status = '200 OK'): Buffer {
  return record(
    'response',
    '<http://shop.example/>',
    concat([`HTTP/1.1 ${status}`, ...headers, '', ''].join('\r\n'), body),
  );
}

function chunked(body: Bytes): Buffer {
  const bytes = concat(body);
  return concat(
    '3;x=y\r\n',
    bytes.subarray(0, 3),
    `\r\n${(bytes.length - 3).toString(16)}\r\n`,
    bytes.subarray(3),
    '\r\n0\r\n\r\n',
  );
}

/** Each page's text, or the reason for its absence. */
async function read(path: string, maxBytes?: number): Promise<string[]> {
  const found: string[] = [];
  for await (const entry of readWarcFile(path, { maxBytes })) {
    found.push(entry.type === 'page' ? Buffer.from(entry.page.content).toString() : entry.reason);
  }
  return found;
}

test('an entry without a page says when it was captured, where it leads and what it repeats', async () => {
  const fetchedAt = '2025-04-25T14:00:00Z';
  const path = save(
    response('', ['Location: café#top'], '308 Moved'),
    response('', ['Location: http://['], '302 Found'),
    record('revisit', 'http://shop.example/', '', 'WARC-Payload-Digest: sha1:ABC', `WARC-Date: ${fetchedAt}`),
    response(HTML),
  );
  const entries = [];
  for await (const entry of readWarcFile(path, { maxBytes: 5 })) entries.push(entry);
  expect(entries).toMatchObject([
    { reason: 'redirect', leadsTo: 'http://shop.example/caf%C3%A9', redirect: 'permanent' },
    { reason: 'redirect', leadsTo: undefined, redirect: 'temporary' },
    { reason: 'revisit', payloadDigest: 'sha1:ABC', fetchedAt },
    { reason: 'page-too-large', option: 'maxBytes' },
  ]);
});

test.each([
  'sha1:VGMT4NSHA2AWVOR6EVYXQUGCNSONBWE5',
  'SHA-1:a9993e364706816aba3e25717850c26c9cd0d89d',
  'sha256:XJ4BNP4PAHH6UQKBIDPF3LRCEOYAGYNDSYLXVHFUCD7WD4QACWWQ====',
  'sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
])('%s is the digest of abc only', (digest) => {
  expect(['abc', 'abd'].map((text) => hasPayloadDigest(Buffer.from(text), digest))).toEqual([true, false]);
});

const CHUNKED = 'Transfer-Encoding: chunked';
const coded = (coding: string) => [TYPE, `Content-Encoding: ${coding}`];

test.each<[string, Buffer, string]>([
  ['chunks', response(chunked(HTML), [TYPE, CHUNKED]), HTML],
  ['gzip in chunks', response(chunked(gzipSync(HTML)), [...coded('gzip'), CHUNKED]), HTML],
  ['brotli over gzip', response(brotliCompressSync(gzipSync(HTML)), coded('gzip, br')), HTML],
  ['deflate', response(deflateSync(HTML), coded('deflate')), HTML],
  ['raw deflate', response(deflateRawSync(HTML), coded('deflate')), HTML],
  ['a decoded body under its old headers', response(HTML, [...coded('br'), CHUNKED, 'Content-Length: 99']), HTML],
  ['early hints', response(`HTTP/2 200\n${TYPE}\n\n${HTML}`, [], '103 Early Hints'), HTML],
  ['no type', response(HTML, []), HTML],
  ['a resource', record('resource', 'https://shop.example/', HTML, TYPE), HTML],
  ['an image', response('x'.repeat(400_000), ['Content-Type: image/png']), 'not-a-page'],
  ['an error', response(HTML, [TYPE], '503 Unavailable'), 'http-status'],
  ['a missing page', response(HTML, [TYPE], '404 Not Found'), 'not-found'],
  ['a page that is gone', response(HTML, [TYPE], '410 Gone'), 'not-found'],
  ['a redirect', response('', ['Location: /new'], '301 Moved'), 'redirect'],
  ['a revisit', record('revisit', 'http://shop.example/', ''), 'revisit'],
  ['a short body', response(HTML, [TYPE, 'Content-Length: 99']), 'truncated'],
  ['half of the chunks', response(chunked(HTML).subarray(0, 18), [TYPE, CHUNKED]), 'truncated'],
  ['damaged gzip', response(gzipSync(HTML).subarray(0, 15), coded('gzip')), 'bad-encoding'],
  ['a large page', response('x'.repeat(400_000)), 'page-too-large'],
  ['a compression bomb', response(gzipSync('x'.repeat(400_000)), coded('gzip')), 'page-too-large'],
])('reads %s, and the record after it', async (_, first, expected) => {
  expect(await read(save(first, response('<p>Next')), 1000)).toEqual([expected, '<p>Next']);
});

test("passes over a crawler's own records", async () => {
  const path = save(
    record('request', 'http://shop.example/', 'GET / HTTP/1.1\r\n\r\n'),
    record('response', 'dns:shop.example', '20250101000000'),
    record('resource', 'metadata://gnu.org/software/wget/warc/wget.log', 'log'),
  );
  expect(await read(path)).toEqual([]);
});

const texts = ['<p>One', `<p>Two ${Array.from({ length: 40 }, (_, at) => at * 7919).join(' ')}`, '<p>Three'];
const records = texts.map((text) => response(text));
const members = records.map((each) => gzipSync(each));

describe.each([
  ['plain', records],
  ['gzipped by record', members],
])('a %s archive', (_, parts) => {
  test('that is cut anywhere keeps its whole records, and reports the cut', async () => {
    for (let length = 1; length < parts[1].length - 4; length++) {
      const found = await read(save(parts[0], parts[1].subarray(0, length)));
      expect(found.filter((each) => each !== texts[1])).toEqual([texts[0], 'damaged-archive']);
    }
  });

  test('goes on after rubbish', async () => {
    const found = await read(save(parts[0], 'WARC/ rubbish WARC/1.0 and more', parts[2]));
    expect(found).toEqual([texts[0], 'damaged-archive', texts[2]]);
  });
});

test('any damaged byte of a gzipped record costs that record at most, and never changes a page', async () => {
  for (let at = 0; at < members[1].length; at++) {
    const hurt = Buffer.from(members[1]);
    hurt[at] ^= 0x55;
    const path = save(members[0], hurt, members[2]);
    expect(isWarcFile(path)).toBe(true);
    expect(await read(path)).toEqual([texts[0], expect.toBeOneOf([texts[1], 'damaged-archive']), texts[2]]);
  }
});

test('a record with a wrong length is left out', async () => {
  const wrong = records[1].toString().replace(/Length: \d+/, 'Length: 60');
  expect(await read(save(records[0], wrong, records[2]))).toEqual([texts[0], 'damaged-archive', texts[2]]);
});

test('reads an archive that was gzipped as a whole', async () => {
  expect(await read(save(gzipSync(concat(...records))))).toEqual(texts);
});

test('of a damaged archive that was gzipped as a whole, only the pages that their digests vouch for are read', async () => {
  const page = (content: string) => {
    const digest = `WARC-Block-Digest: sha1:${createHash('sha1').update(content).digest('hex')}`;
    return record('resource', 'http://shop.example/', content, TYPE, digest);
  };
  const packed = gzipSync(concat(page('<p>One'), page('<p>€19'), records[2], page('<p>Four'), records[0]), {
    level: 0,
  });
  packed.write('7', packed.indexOf('€19') + 3);
  expect(await read(save(packed))).toEqual([
    '<p>One',
    'damaged-archive',
    'damaged-archive',
    '<p>Four',
    'damaged-archive',
  ]);
});

test('an archive that is too large to hold is read whole', async () => {
  const filler = record('metadata', 'urn:filler', Buffer.alloc(9 * 2 ** 20));
  expect(await read(save(gzipSync(concat(records[0], filler, records[2]))))).toEqual([texts[0], texts[2]]);
});

test('knows an archive by its bytes', () => {
  expect(isWarcFile(save(records[0]))).toBe(true);
  for (const other of ['', HTML, gzipSync(HTML)]) expect(isWarcFile(save(other))).toBe(false);
  for (const path of [folder, join(folder, 'missing')]) expect(isWarcFile(path)).toBe(false);
});

test('what is written reads back the same', async () => {
  const page = fc.record({
    url: fc.constantFrom('https://shop.example/a?b', 'file:///shop/a.html'),
    content: fc.uint8Array({ maxLength: 100_000, size: 'max' }),
    contentType: fc.constant('text/html; charset=utf-8'),
    fetchedAt: fc.constant('2025-04-25T15:05:00.000Z'),
  });
  const property = fc.asyncProperty(fc.array(page, { maxLength: 3 }), fc.boolean(), async (pages, gzip) => {
    const parts: Uint8Array[] = [];
    for await (const part of encodeWarc(pages, { gzip })) parts.push(part);
    const plain = ({ content, ...rest }: { content: Uint8Array }) => ({
      ...rest,
      hex: concat(content).toString('hex'),
    });
    const found: unknown[] = [];
    for await (const entry of readWarcFile(save(...parts))) found.push(entry.type === 'page' && plain(entry.page));
    expect(found).toEqual(pages.map(plain));
  });
  await fc.assert(property, { numRuns: 15 });
});
