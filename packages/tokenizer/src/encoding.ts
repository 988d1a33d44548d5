import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { declaredEncoding } from './prescan.js';

/**
 * Decodes a page as a browser would: by its byte-order mark, else the Content-Type header, else its own declaration.
 * With none of these it is UTF-8 if valid as such, and windows-1252 otherwise.
 * https://html.spec.whatwg.org/multipage/parsing.html#determining-the-character-encoding
 */
export function decode(bytes: Uint8Array, options: { contentType?: string } = {}): { text: string; encoding: string } {
  const encoding =
    getBOMEncoding(bytes) ?? headerEncoding(options.contentType) ?? unmarkedUtf16(bytes) ?? declaredEncoding(bytes);
  if (encoding) return { text: legacyHookDecode(bytes, encoding), encoding };
  const text = strictUtf8(bytes);
  if (text !== null) return { text, encoding: 'utf-8' };
  return { text: legacyHookDecode(bytes, 'windows-1252'), encoding: 'windows-1252' };
}

function headerEncoding(contentType = ''): string | null {
  const label = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(contentType)?.[1];
  return label ? normalizeEncoding(label) : null;
}

/** The standard recognises `<?x` in UTF-16; any other tag is as telling. */
function unmarkedUtf16([a, b, c, d]: Uint8Array): string | null {
  const lessThan = 0x3c;
  if (a === lessThan && b === 0 && c > 0 && d === 0) return 'utf-16le';
  if (a === 0 && b === lessThan && c === 0 && d > 0) return 'utf-16be';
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
