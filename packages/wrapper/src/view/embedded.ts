// The JSON that a page carries in its scripts, as an XML document, so that the same expressions read it:
// {"@type": "Offer", "price": 9} becomes <json type="Offer"><price>9</price></json>.
// Stored rules count these elements. What is learnt of one besides is an attribute, and never another element.
import { plainText, stateOf, termOf } from '@ternary/page';
import { byString, hasUnreadScripts, jsonLdScriptsOf, referenceOf } from '@ternary/page/internal';
import {
  type Attribute,
  isJsonObject,
  type Json,
  listOf,
  type Tokens,
  type TokenWriter,
  writeTokens,
} from '@ternary/tokenizer';
import type { SourceName } from '../format.js';

/** The attribute that names an element whose tag cannot: a key with a prefix, or the key that refers to a thing by its `@id`. */
export const PROPERTY = 'property';

/** Values nested deeper than this are a framework's own bookkeeping. */
const MAX_NESTING = 40;
/** Each value or bracket becomes up to three tokens. Those past this many are left out. */
const MAX_PIECES = 300_000;

const NONE: readonly Attribute[] = [];

/** As XML reads an attribute, with spaces for line breaks. */
const withAttribute = (others: readonly Attribute[], name: string, value: Json | undefined) =>
  typeof value === 'string' && value ? [...others, { name, value: value.replace(/\r\n|[\t\n\r]/g, ' ') }] : others;

/** A key that is an id differs from page to page. */
const isTag = (key: string) => /^@?[a-z_][\w-]{0,60}$/i.test(key) && !/\d{3}/.test(key);

function elementFor(key: string): { name: string; attributes: readonly Attribute[] } {
  if (isTag(key)) return { name: key.replace('@', '_'), attributes: NONE };
  return { name: 'entry', attributes: isTag(termOf(key)) ? withAttribute(NONE, PROPERTY, termOf(key)) : NONE };
}

/** For each `@id`, the first key that refers to it. */
function noteReferences(value: Json | undefined, key: string, depth: number, keys: Map<string, string>): void {
  for (const each of depth > MAX_NESTING ? [] : listOf(value)) {
    const id = referenceOf(each);
    if (id !== undefined && isTag(key) && !key.startsWith('@') && !keys.has(id)) keys.set(id, key);
    if (isJsonObject(each))
      for (const [inner, its] of Object.entries(each)) noteReferences(its, termOf(inner), depth + 1, keys);
  }
}

const cutShort = new WeakSet<Tokens>();

/** Whether what `embeddedTokens` gave lacks a part of the page's data. */
export const isCutShort = (embedded: Tokens): boolean => cutShort.has(embedded);

/** The page's JSON-LD, or its framework's state. */
export function embeddedTokens(tokens: Tokens, source: SourceName): Tokens {
  const scripts = source === 'json-ld' ? jsonLdScriptsOf(tokens) : stateOf(tokens);
  const referrers = new Map<string, string>();
  if (source === 'json-ld') for (const { value } of scripts) noteReferences(value, '', 0, referrers);
  const elementOf = byString(elementFor);
  let pieces = 1;

  function write(
    out: TokenWriter,
    name: string,
    value: Json | undefined,
    depth: number,
    attributes: readonly Attribute[],
  ): void {
    if (value === null || value === undefined || depth > MAX_NESTING || pieces > MAX_PIECES) return;
    if (Array.isArray(value)) {
      for (const item of value) write(out, name, item, depth + 1, attributes);
      return;
    }
    if (isJsonObject(value)) {
      const id = value['@id'];
      const referrer = name === 'json' && typeof id === 'string' ? referrers.get(id) : undefined;
      out.open(name, withAttribute(withAttribute(attributes, 'type', listOf(value['@type'])[0]), PROPERTY, referrer));
      pieces++;
      for (const key of Object.keys(value)) {
        if (key === '@type' || key === '@context') continue;
        const element = key === '@graph' ? { name, attributes: NONE } : elementOf(key);
        write(out, element.name, value[key], depth + 1, element.attributes);
      }
    } else {
      out.open(name, attributes);
      out.text(typeof value === 'string' ? plainText(value) : String(value));
    }
    out.close();
    pieces++;
  }

  const written = writeTokens((out) => {
    out.open('data');
    for (const { id, value } of scripts)
      write(out, 'json', value, 0, source === 'state' ? withAttribute(NONE, 'id', id) : NONE);
    out.close();
  });
  if (pieces > MAX_PIECES || hasUnreadScripts(tokens, source)) cutShort.add(written);
  return written;
}
