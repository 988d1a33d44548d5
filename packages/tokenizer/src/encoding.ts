import { getBOMEncoding, isomorphicDecode, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { sniffSyntax, startsAsJson } from './sniff.js';
import { NOT_ASCII, type Source } from './source.js';

/** The standard's prescan reads this many bytes, and nearly every declaration lies within them. */
const PRESCAN_BYTES = 1024;
/** How far a late meta element is sought. The sniffer passes a label's bytes as arguments, so this also bounds its stack. */
const MAX_SNIFFED_BYTES = 64 * 1024;
const CHARSET = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i;
const XML_DECLARATION = /^(\s*)<\?xml\s[^>]*>/;

/**
 * Decodes a page as a browser would: by its byte-order mark, else the Content-Type header, else its own declaration.
 * With none of these it is UTF-8 if valid as such, and windows-1252 otherwise.
 * https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
 */
export function decode(bytes: Uint8Array, options: { contentType?: string } = {}): { text: string; encoding: string } {
  return decodeAs(bytes, statedEncoding(bytes, options.contentType));
}

/** The same, but UTF-8 is left as it is where it need not be checked. */
export function sourceOf(bytes: Uint8Array, contentType: string | undefined): Source & { encoding: string } {
  const stated = statedEncoding(bytes, contentType);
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
  const xml = XML_DECLARATION.exec(start);
  return bytes.subarray(
    xml?.[1].length,
    xml && sniffSyntax(start).syntax === 'xml' ? xml[0].length : MAX_SNIFFED_BYTES,
  );
}

function statedEncoding(bytes: Uint8Array, contentType = ''): string | null {
  const sniffer = new Sniffer({
    transportLayerEncodingLabel: CHARSET.exec(contentType)?.[1],
    maxBytes: MAX_SNIFFED_BYTES,
  });
  const sniffed = declaring(bytes);
  // It would read on after it has its answer.
  for (let at = 0; at < sniffed.length; at += PRESCAN_BYTES) {
    sniffer.write(sniffed.subarray(at, at + PRESCAN_BYTES));
    if (sniffer.resultType <= ResultType.META_TAG) break;
  }
  return sniffer.resultType === ResultType.DEFAULT ? null : sniffer.encoding.toLowerCase();
}

function decodeAs(bytes: Uint8Array, encoding: string | null): { text: string; encoding: string } {
  if (encoding) return { text: legacyHookDecode(bytes, encoding), encoding };
  const text = strictUtf8(bytes);
  if (text !== null) return { text, encoding: 'utf-8' };
  return { text: legacyHookDecode(bytes, 'windows-1252'), encoding: 'windows-1252' };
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
