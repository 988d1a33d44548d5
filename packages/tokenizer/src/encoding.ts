import {
  getBOMEncoding,
  isomorphicDecode,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding.js';
import { declaredEncoding } from './prescan.js';
import { NOT_ASCII, type Source } from './source.js';

/**
 * Decodes a page as a browser would: by its byte-order mark, else the Content-Type header, else its own declaration.
 * With none of these it is UTF-8 if valid as such, and windows-1252 otherwise.
 * https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
 */
export function decode(bytes: Uint8Array, options: { contentType?: string } = {}): { text: string; encoding: string } {
  return decodeAs(
    bytes,
    statedEncoding(bytes, options.contentType, () => isomorphicDecode(bytes)),
  );
}

/** The same, but UTF-8 is left as it is where it need not be checked. */
export function sourceOf(bytes: Uint8Array, contentType: string | undefined): Source & { encoding: string } {
  const unmarked = getBOMEncoding(bytes) ? bytes.subarray(3) : bytes;
  let undecoded: string | undefined;
  const textOf = () => (undecoded ??= isomorphicDecode(unmarked));
  const stated = statedEncoding(bytes, contentType, textOf);
  if (stated === 'utf-8' || stated === null) {
    const text = textOf();
    if (stated || !NOT_ASCII.test(text)) return { text, bytes: unmarked, isUtf8: true, encoding: 'utf-8' };
  }
  const decoded = decodeAs(bytes, stated);
  // It has a character for each byte, and only ASCII for ASCII.
  return { ...decoded, bytes: decoded.encoding === 'windows-1252' ? bytes : undefined, isUtf8: false };
}

function statedEncoding(bytes: Uint8Array, contentType: string | undefined, text: () => string): string | null {
  // Markup in a string of JSON declares nothing.
  const declared = () => ('{['.includes(String.fromCharCode(bytes[0])) ? null : declaredEncoding(bytes, text));
  return getBOMEncoding(bytes) ?? headerEncoding(contentType) ?? unmarkedUtf16(bytes) ?? declared();
}

function decodeAs(bytes: Uint8Array, encoding: string | null): { text: string; encoding: string } {
  if (encoding) return { text: legacyHookDecode(bytes, encoding), encoding };
  const text = strictUtf8(bytes);
  if (text !== null) return { text, encoding: 'utf-8' };
  return { text: legacyHookDecode(bytes, 'windows-1252'), encoding: 'windows-1252' };
}

function headerEncoding(contentType = ''): string | null {
  const label = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(contentType)?.[1];
  return label ? normalizeEncoding(label) : null;
}

/** The standard recognises `<?x` in UTF-16; any two characters of plain text are as telling. */
function unmarkedUtf16([a, b, c, d]: Uint8Array): string | null {
  const isPlain = (byte: number) => /[\t\n\r -~]/.test(String.fromCharCode(byte));
  if (b === 0 && d === 0 && isPlain(a) && c > 0) return 'utf-16le';
  if (a === 0 && c === 0 && isPlain(b) && d > 0) return 'utf-16be';
  return null;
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
