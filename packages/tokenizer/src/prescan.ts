import { isomorphicDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';

// https://html.spec.whatwg.org/multipage/parsing.html#prescan-a-byte-stream-to-determine-its-encoding

/** The standard's prescan reads this many bytes, and nearly every declaration lies within them. */
const PRESCAN_BYTES = 1024;

const MARKUP = /<(?:!--|(\/?[a-z][^\t\n\f\r />]*)|[!/?])/gi;
const META = /<meta[\t\n\f\r /]/gi;
const ATTRIBUTE = /[\t\n\f\r /]*(?:([^\t\n\f\r />][^\t\n\f\r />=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?)?/y;
const CHARSET_PARAMETER = /charset\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s;"'][^\s;]*))?/i;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)["']/;
const RAW_TEXT_ELEMENTS = new Set(['script', 'style', 'textarea', 'title', 'xmp']);

/** The encoding that a page declares in a meta element or an XML declaration. `text` gives a character for each byte. */
export function declaredEncoding(bytes: Uint8Array, text: () => string): string | null {
  const start = isomorphicDecode(bytes.subarray(0, PRESCAN_BYTES));
  const xml = usable(XML_DECLARATION.exec(start)?.[1]);
  // A meta element in a feed belongs to some embedded article, not to the feed.
  if (/^\s*<\?xml\s/.test(start) && !/<(?:!doctype\s+html|html|head)[\s>]/i.test(start.split('<![CDATA[')[0]))
    return xml;
  // A browser whose parser meets a later meta element starts again in that encoding.
  return findMeta(start, false) ?? lateEncoding(text()) ?? xml;
}

/** Reading every tag costs more than tokenizing the page, so it is done only where some meta tag would declare one. */
function lateEncoding(text: string): string | null {
  let end = 0;
  for (const { index } of text.matchAll(META)) {
    // One that starts inside another is left to the full reading, which is linear.
    if (index < end || metaEncoding(attributesAt(text, index + '<meta'.length, true))) return findMeta(text, true);
    end = ATTRIBUTE.lastIndex;
  }
  return null;
}

/** The attributes of a tag, or none if they are not wanted. `ATTRIBUTE.lastIndex` is then after them. */
function attributesAt(text: string, from: number, areWanted: boolean): Map<string, string> {
  const attributes = new Map<string, string>();
  ATTRIBUTE.lastIndex = from;
  for (let found = ATTRIBUTE.exec(text); found?.[1]; found = ATTRIBUTE.exec(text)) {
    if (!areWanted) continue;
    const key = found[1].toLowerCase();
    if (!attributes.has(key)) attributes.set(key, found[2] ?? found[3] ?? found[4] ?? '');
  }
  return attributes;
}

/** The prescan knows nothing of scripts; the parser, which finds the late declarations, does. */
function findMeta(text: string, skipRawText: boolean): string | null {
  for (let at = 0; at >= 0; ) {
    MARKUP.lastIndex = at;
    const match = MARKUP.exec(text);
    if (!match) break;
    const name = match[1]?.toLowerCase();
    if (!name) {
      at = text.indexOf(match[0] === '<!--' ? '-->' : '>', match.index + 2);
      continue;
    }
    const attributes = attributesAt(text, MARKUP.lastIndex, name === 'meta');
    at = ATTRIBUTE.lastIndex;
    if (at === text.length) break;
    const encoding = name === 'meta' ? metaEncoding(attributes) : null;
    if (encoding) return encoding;
    if (skipRawText && RAW_TEXT_ELEMENTS.has(name) && text[at - 1] !== '/') {
      const endTag = new RegExp(`</${name}`, 'gi');
      endTag.lastIndex = at;
      at = endTag.exec(text)?.index ?? -1;
    }
  }
  return null;
}

function metaEncoding(attributes: ReadonlyMap<string, string>): string | null {
  if (attributes.has('charset')) return usable(attributes.get('charset'));
  if (attributes.get('http-equiv')?.toLowerCase() !== 'content-type') return null;
  const match = CHARSET_PARAMETER.exec(attributes.get('content') ?? '');
  return usable(match?.[1] ?? match?.[2] ?? match?.[3]);
}

function usable(label: string | undefined): string | null {
  const encoding = label ? normalizeEncoding(label) : null;
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  if (encoding?.startsWith('utf-16')) return 'utf-8';
  return encoding === 'x-user-defined' ? 'windows-1252' : encoding;
}
