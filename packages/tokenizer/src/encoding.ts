import { getBOMEncoding, isomorphicDecode, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { sniffSyntax, startsAsJson } from './sniff.js';
import { NOT_ASCII, type Source } from './source.js';

/** The standard's prescan reads this many bytes, and nearly every declaration lies within them. */
const PRESCAN_BYTES = 1024;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;
const XML_DECLARATION = /^(\s*)<\?xml\s[^>]*>/;

/**
 * Decodes a page as a browser would: by its byte-order mark, else the Content-Type header, else a declaration at its start.
 * With none of these it is UTF-8 if valid as such, else what a later meta element says, else windows-1252.
 * https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
 */
export function decode(bytes: Uint8Array, options: { contentType?: string } = {}): { text: string; encoding: string } {
  return decodeAs(bytes, statedEncoding(bytes, PRESCAN_BYTES, options.contentType));
}

/** The same, but UTF-8 is left as it is where it need not be checked. */
export function sourceOf(bytes: Uint8Array, contentType: string | undefined): Source & { encoding: string } {
  const stated = statedEncoding(bytes, PRESCAN_BYTES, contentType);
  if (stated === 'utf-8' || stated === null) {
    const unmarked = getBOMEncoding(bytes) ? bytes.subarray(3) : bytes;
    const text = isomorphicDecode(unmarked);
    if (stated || !NOT_ASCII.test(text)) return { text, bytes: unmarked, isUtf8: true, encoding: 'utf-8' };
  }
  const decoded = decodeAs(bytes, stated);
  // It has a character for each byte, and only ASCII for ASCII.
  return { ...decoded, bytes: decoded.encoding === 'windows-1252' ? bytes : undefined, isUtf8: false };
}

/** The part that may declare an encoding. Markup in a string of JSON, or in a feed's article, is another document's. */
function declaring(bytes: Uint8Array): Uint8Array {
  const start = isomorphicDecode(bytes.subarray(0, PRESCAN_BYTES));
  if (startsAsJson(start)) return bytes.subarray(0, 0);
  const [declaration = '', blanks = ''] = XML_DECLARATION.exec(start) ?? [];
  return bytes.subarray(blanks.length, sniffSyntax(start).syntax === 'xml' ? declaration.length : undefined);
}

function statedEncoding(bytes: Uint8Array, maxBytes: number, contentType = ''): string | null {
  const sniffer = new Sniffer({ transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1], maxBytes: Infinity });
  const sniffed = declaring(bytes).subarray(0, maxBytes);
  try {
    // It would read on after it has its answer.
    for (let at = 0; at < sniffed.length && sniffer.resultType > ResultType.META_TAG; at += PRESCAN_BYTES)
      sniffer.write(sniffed.subarray(at, at + PRESCAN_BYTES));
  } catch (error) {
    // It passes a label's bytes as arguments, and so overflows the stack on one that has no end.
    if (!(error instanceof RangeError)) throw error;
  }
  return getBOMEncoding(bytes) ?? (sniffer.resultType === ResultType.DEFAULT ? null : sniffer.encoding.toLowerCase());
}

function decodeAs(bytes: Uint8Array, stated: string | null): { text: string; encoding: string } {
  const text = stated ? null : strictUtf8(bytes);
  if (text !== null) return { text, encoding: 'utf-8' };
  const encoding = stated ?? statedEncoding(bytes, bytes.length) ?? 'windows-1252';
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

function strictUtf8(bytes: Uint8Array): string | null {
  let text: string;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    text = decoder.decode(bytes, { stream: true });
  } catch {
    return null;
  }
  try {
    return text + decoder.decode();
  } catch {
    // The input ends inside a character: a cut-off download if UTF-8 came before, else a legacy accented letter.
    return /\P{ASCII}/u.test(text) ? `${text}\ufffd` : null;
  }
}
