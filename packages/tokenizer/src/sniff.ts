import { TokenizerError } from './errors.js';
import type { Syntax } from './tokens.js';

/** How much of the input decides what it is: enough for a licence comment before the root element. */
const SNIFF_LENGTH = 8192;

/** Random bytes are a tenth control characters. Damaged pages have a few strays, far below this share. */
const MAX_CONTROL_SHARE = 0.05;
/** Keeps a stray or two in a very short input from counting as a share. */
const TOLERATED_CONTROLS = 8;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it counts
const CONTROL = /[\x00-\x08\x0e-\x1f]/g;

/** How files start, in hexadecimal. https://mimesniff.spec.whatwg.org/#matching-a-mime-type-pattern */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^89504e47/, 'a PNG image'],
  [/^ffd8ff/, 'a JPEG image'],
  [/^474946383[79]61/, 'a GIF image'],
  [/^52494646.{8}57454250/, 'a WebP image'],
  [/^0000.{4}66747970/, 'a video or an AVIF or HEIC image'],
  [/^255044462d/, 'a PDF document'],
  [/^504b0[35]0[46]/, 'a zip archive or an office document'],
  [/^d0cf11e0/, 'an office document'],
  [/^1f8b08/, 'gzip-compressed data'],
  [/^28b52ffd/, 'Zstandard-compressed data'],
  [/^7f454c46/, 'a program'],
];
const SIGNATURE_LENGTH = 12;

/** Throws unless the input could be markup. `text` is the text of its `Source`, in which UTF-16 has no NULs left. */
export function refuseBinary(input: string | Uint8Array, text: string): void {
  let hex = '';
  // No signature starts as most pages do.
  const length = text[0] === '<' ? 0 : Math.min(input.length, SIGNATURE_LENGTH);
  for (let i = 0; i < length; i++) {
    hex += (typeof input === 'string' ? input.charCodeAt(i) : input[i]).toString(16).padStart(2, '0');
  }
  const kind = SIGNATURES.find(([start]) => start.test(hex))?.[1] ?? (isControlRidden(text) ? 'binary data' : null);
  if (kind) {
    throw new TokenizerError(
      'not-markup',
      `The input looks like ${kind}, not HTML or XML. Unpack or convert it first, or leave it out.`,
    );
  }
}

function isControlRidden(text: string): boolean {
  const length = Math.min(text.length, SNIFF_LENGTH);
  const controls = text.slice(0, length).match(CONTROL)?.length ?? 0;
  return controls > Math.max(TOLERATED_CONTROLS, length * MAX_CONTROL_SHARE) || (length > 1 && controls === length);
}

const XML_TYPE = /^\s*[\w.-]+\/(?:[\w.-]+\+)?xml\s*(?:;|$)/i;
const XHTML_TYPE = /^\s*application\/xhtml\+xml/i;
/** Roots of feeds and sitemaps, which often come with neither a declaration nor the right content type. */
const XML_ROOTS = new Set(['rss', 'feed', 'rdf:rdf', 'urlset', 'sitemapindex']);
const ROOT = /<(?:!doctype\s+)?([a-z_][\w:.-]*)/i;
/** The same where no comment comes first, as on most pages. */
const OPENING_ROOT = /^[^<]*<(?:!doctype\s+)?([a-z_][\w:.-]*)[\s>]/i;
const HTML_ROOTS = new Set(['html', 'head', 'body']);

/** XHTML is read as HTML, with `xhtml` set so that self-closed tags count. */
export function sniffSyntax(text: string, contentType = ''): { syntax: Syntax; xhtml: boolean } {
  const start = text.slice(0, SNIFF_LENGTH);
  const claimsXml = XML_TYPE.test(contentType) || /^\s*<\?xml\s/.test(start);
  const root = (OPENING_ROOT.exec(start) ?? ROOT.exec(start.replace(/<!--.*?(?:-->|$)/gs, '')))?.[1].toLowerCase();
  if (XHTML_TYPE.test(contentType) || HTML_ROOTS.has(root ?? '')) return { syntax: 'html', xhtml: claimsXml };
  return { syntax: claimsXml || XML_ROOTS.has(root ?? '') ? 'xml' : 'html', xhtml: claimsXml };
}

/** What may stand before JSON: a server's guard against its being run as a script, a code fence, and comments. */
const JSON_PREAMBLE = /^(?:\)\]\}',?)?(?:\s*(?:(?:```\w*|\/\/[^\r\n]*)[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/))*/;

export function jsonPreambleOf(text: string): string {
  return JSON_PREAMBLE.exec(text.slice(0, SNIFF_LENGTH))?.[0] ?? '';
}

export function startsAsJson(text: string): boolean {
  return /^\s*[{[]/.test(text.slice(jsonPreambleOf(text).length));
}
