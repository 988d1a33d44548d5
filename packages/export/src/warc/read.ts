// Reads WARC 1.0 and 1.1: https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/
import { closeSync, openSync } from 'node:fs';
import { bytesWanted, capturedUrl, pageIn } from './capture.js';
import { Cursor } from './cursor.js';
import { hasPayloadDigest } from './digest.js';
import { damaged, Fault, type WarcDetails, type WarcReason } from './fault.js';
import { fileBytes } from './file-bytes.js';
import { MAX_HEAD_BYTES, parseHead } from './head.js';
import type { ArchivedPage } from './page.js';
import { VERSION_LINE, VERSION_LINE_BYTES } from './sniff.js';

const MARK = 'WARC/';
const RECORD_END = '\r\n\r\n';
const DEFAULT_MAX_BYTES = 32 * 2 ** 20;
const UNPROVEN =
  'It was compressed together with data that is damaged, and no digest shows it to be sound, so it is left out. Copy or download the archive again.';

export interface WarcOptions {
  /** The largest page, as stored and after each layer of compression. The default is 32 MiB. */
  readonly maxBytes?: number;
}

/** A page, or the reason why a record gave none. Damage between records has no `url`. */
export type WarcEntry =
  | { readonly type: 'page'; readonly page: ArchivedPage }
  | (WarcDetails & {
      readonly type: 'skipped';
      readonly url?: string;
      /** When it was captured, in ISO 8601. */
      readonly fetchedAt?: string;
      readonly reason: WarcReason;
      readonly message: string;
    });

/** The captures of an archive in order, one in memory at a time. After damage it goes on with the next sound record. */
export async function* readWarcFile(path: string, options: WarcOptions = {}): AsyncGenerator<WarcEntry> {
  const descriptor = openSync(path, 'r');
  const pieces = fileBytes(descriptor);
  try {
    yield* entriesIn(new Cursor(pieces), options.maxBytes ?? DEFAULT_MAX_BYTES);
  } finally {
    await pieces.return(undefined);
    closeSync(descriptor);
  }
}

async function* entriesIn(cursor: Cursor, maxBytes: number): AsyncGenerator<WarcEntry> {
  // From damage until the next record's header, so that one stretch of it is reported once.
  let isLost = false;
  for (;;) {
    let url: string | undefined;
    let fetchedAt: string | undefined;
    try {
      if (!(await (isLost ? cursor.seek(MARK) : skipBlankLines(cursor)))) return;
      const { head, length } = await recordHead(cursor);
      isLost = false;
      url = capturedUrl(head);
      fetchedAt = head.fields.get('warc-date');
      const block = await cursor.read(url ? bytesWanted(length, maxBytes) : 0);
      await cursor.skip(length - block.length);
      if (url && cursor.isUnsound && !hasPayloadDigest(block, head.fields.get('warc-block-digest') ?? ''))
        throw damaged(UNPROVEN);
      if (!/^(\r?\n){2}|^(\r?\n)?(WA|\r?$)/.test((await cursor.peek(RECORD_END.length)).toString('latin1'))) {
        throw damaged('A record is not as long as it says, so it is left out.');
      }
      if (url) yield { type: 'page', page: pageIn(head, url, block, maxBytes) };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (!isLost)
        yield { type: 'skipped', url, fetchedAt, reason: error.reason, message: error.message, ...error.details };
      isLost = error.reason === 'damaged-archive';
    }
  }
}

/** Tells whether anything follows. */
async function skipBlankLines(cursor: Cursor): Promise<boolean> {
  for (;;) {
    const [byte] = await cursor.peek(1);
    if (byte !== 0x0d && byte !== 0x0a) return byte !== undefined;
    await cursor.skip(1);
  }
}

/** Takes at least a byte even when it fails, so that the search for the next record moves on. */
async function recordHead(cursor: Cursor) {
  const isRecord = VERSION_LINE.test((await cursor.peek(VERSION_LINE_BYTES)).toString('latin1'));
  await cursor.skip(1);
  const text = isRecord ? await cursor.head(MAX_HEAD_BYTES) : '';
  // Passing over what was searched in vain keeps the time linear.
  if (text === undefined) await cursor.skip(MAX_HEAD_BYTES);
  const head = parseHead(text ?? '');
  const length = head.fields.get('content-length') ?? '';
  if (!/^\d{1,15}$/.test(length)) throw damaged("A record's header is damaged, so the record is left out.");
  return { head, length: Number(length) };
}
