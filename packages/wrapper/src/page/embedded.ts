// The JSON that a page carries in its scripts, as an XML document, so that the same expressions read it:
// {"@type": "Offer", "price": 9} becomes <json type="Offer"><price>9</price></json>.
import { readText, type Tokens, tokenize } from '@ternary/tokenizer';
import { jsonrepair } from 'jsonrepair';
import type { SourceName } from '../format.js';

/** Values nested deeper than this are a framework's own bookkeeping. */
const MAX_NESTING = 40;
/** Repair is slow on long texts, and those are written by programs that get JSON right. */
const MAX_REPAIRED_LENGTH = 200_000;
/** Parsed JSON takes up to twenty times its length, so a page's scripts are read up to this many characters in all. */
const MAX_JSON_LENGTH = 8 * 2 ** 20;
/** Each value or bracket becomes up to three tokens. Those past this many are left out. */
const MAX_PIECES = 300_000;

const ASSIGNMENT = /^\s*(?:(?:var|let|const)\s+|(?:window|self|globalThis)\.)([\w$.]{1,80})\s*=\s*(?=\{)/;

const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A string as a reader would see it: publishers put markup and entities into JSON. */
function plain(text: string): string {
  if (!/<\/?[a-z][^<>]*>|&#?\w+;/i.test(text)) return text;
  try {
    const tokens = tokenize(`<body>${text}`, { syntax: 'html' });
    return readText(tokens, 0);
  } catch {
    return text;
  }
}

function write(name: string, value: unknown, depth: number, out: string[], attributes = ''): void {
  if (value === null || depth > MAX_NESTING || out.length > MAX_PIECES) return;
  if (Array.isArray(value)) {
    for (const item of value) write(name, item, depth + 1, out, attributes);
  } else if (typeof value === 'object') {
    const type = [(value as Record<string, unknown>)['@type']].flat()[0];
    out.push(`<${name}${attributes}${typeof type === 'string' ? ` type="${escaped(type)}"` : ''}>`);
    for (const [key, inner] of Object.entries(value)) {
      // A key that is an id differs from page to page.
      const tag = /^@?[a-z_][\w-]{0,60}$/i.test(key) && !/\d{3}/.test(key) ? key.replace('@', '_') : 'entry';
      if (key === '@graph') write(name, inner, depth + 1, out);
      else if (key !== '@type' && key !== '@context') write(tag, inner, depth + 1, out);
    }
    out.push(`</${name}>`);
  } else {
    out.push(`<${name}${attributes}>${escaped(plain(String(value)))}</${name}>`);
  }
}

/** Null if the text is beyond repair. */
function parsed(text: string, repair: boolean): unknown {
  const start = text.search(/\{|\[\s*[{"]/);
  const json = text.slice(
    start,
    Math.max(text.lastIndexOf('}'), text[start] === '[' ? text.replace(/\]\]>[\s*/]*$/, '').lastIndexOf(']') : 0) + 1,
  );
  if (start < 0) return null;
  for (const attempt of [
    () => json,
    ...(repair && json.length <= MAX_REPAIRED_LENGTH ? [() => jsonrepair(json)] : []),
  ]) {
    try {
      return JSON.parse(attempt());
    } catch {
      // The next attempt, or the next block.
    }
  }
  return null;
}

/** The page's JSON-LD; or its state, which is JSON blocks such as `__NEXT_DATA__` and objects assigned to a global. */
export function embeddedTokens(tokens: Tokens, scripts: readonly number[], source: SourceName): Tokens {
  const out = ['<data>'];
  let room = MAX_JSON_LENGTH;
  const jsonIn = (text: string, repair: boolean) => {
    if (text.length > room) return null;
    room -= text.length;
    return parsed(text, repair);
  };
  for (const at of scripts) {
    const type = tokens.attribute(at, 'type')?.toLowerCase() ?? '';
    const text = tokens.rawText(at);
    const assigned = ASSIGNMENT.exec(text)?.[1];
    if (type.includes('ld+json')) {
      if (source === 'json-ld') write('json', jsonIn(text, true), 0, out);
    } else if (source === 'state' && (type.includes('json') || assigned)) {
      const id = assigned ?? tokens.attribute(at, 'id');
      write('json', jsonIn(text, false), 0, out, id ? ` id="${escaped(id)}"` : '');
    }
  }
  return tokenize(`${out.join('')}</data>`, { syntax: 'xml', maxBytes: Number.MAX_SAFE_INTEGER });
}
