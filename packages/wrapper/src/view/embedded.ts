// The JSON that a page carries in its scripts, as an XML document, so that the same expressions read it:
// {"@type": "Offer", "price": 9} becomes <json type="Offer"><price>9</price></json>.
// Stored rules count these elements. What is learnt of one besides is an attribute, and never another element.
import { isJsonObject, type Json, listOf, plainText, stateOf, termOf } from '@ternary/page';
import { jsonLdScriptsOf, referenceOf } from '@ternary/page/internal';
import { type Tokens, tokenize } from '@ternary/tokenizer';
import type { SourceName } from '../format.js';

/** The attribute that names an element whose tag cannot: a key with a prefix, or the key that refers to a thing by its `@id`. */
export const PROPERTY = 'property';

/** Values nested deeper than this are a framework's own bookkeeping. */
const MAX_NESTING = 40;
/** Each value or bracket becomes up to three tokens. Those past this many are left out. */
const MAX_PIECES = 300_000;

const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const attribute = (name: string, value: Json | undefined) =>
  typeof value === 'string' && value ? ` ${name}="${escaped(value)}"` : '';

/** A key that is an id differs from page to page. */
const isTag = (key: string) => /^@?[a-z_][\w-]{0,60}$/i.test(key) && !/\d{3}/.test(key);

/** For each `@id`, the first key that refers to it. */
function noteReferences(value: Json | undefined, key: string, depth: number, keys: Map<string, string>): void {
  for (const each of depth > MAX_NESTING ? [] : listOf(value)) {
    const id = referenceOf(each);
    if (id !== undefined && isTag(key) && !key.startsWith('@') && !keys.has(id)) keys.set(id, key);
    if (isJsonObject(each))
      for (const [inner, its] of Object.entries(each)) noteReferences(its, termOf(inner), depth + 1, keys);
  }
}

/** The page's JSON-LD, or its framework's state. */
export function embeddedTokens(tokens: Tokens, source: SourceName): Tokens {
  const scripts = source === 'json-ld' ? jsonLdScriptsOf(tokens) : stateOf(tokens);
  const referrers = new Map<string, string>();
  if (source === 'json-ld') for (const { value } of scripts) noteReferences(value, '', 0, referrers);
  const out = ['<data>'];

  function write(name: string, value: Json | undefined, depth: number, attributes: string): void {
    if (value === null || value === undefined || depth > MAX_NESTING || out.length > MAX_PIECES) return;
    if (Array.isArray(value)) {
      for (const item of value) write(name, item, depth + 1, attributes);
    } else if (isJsonObject(value)) {
      const id = value['@id'];
      const referrer = name === 'json' && typeof id === 'string' ? referrers.get(id) : undefined;
      out.push(`<${name}${attributes}${attribute('type', listOf(value['@type'])[0])}${attribute(PROPERTY, referrer)}>`);
      for (const [key, inner] of Object.entries(value)) {
        if (key === '@type' || key === '@context') continue;
        if (key === '@graph') write(name, inner, depth + 1, '');
        else if (isTag(key)) write(key.replace('@', '_'), inner, depth + 1, '');
        else write('entry', inner, depth + 1, isTag(termOf(key)) ? attribute(PROPERTY, termOf(key)) : '');
      }
      out.push(`</${name}>`);
    } else {
      out.push(`<${name}${attributes}>${escaped(plainText(String(value)))}</${name}>`);
    }
  }

  for (const { id, value } of scripts) write('json', value, 0, source === 'state' ? attribute('id', id) : '');
  return tokenize(`${out.join('')}</data>`, { syntax: 'xml', maxBytes: Number.MAX_SAFE_INTEGER });
}
