// Microdata (https://html.spec.whatwg.org/multipage/microdata.html) and RDFa Lite, in the shape of JSON-LD.

import type { Json, JsonObject } from '@ternary/tokenizer';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { byPage } from '../memo.js';
import { visibleText } from '../text.js';
import { termOf } from './terms.js';

/** Properties nest, and each has all the text in it. A page's are read up to this many times its tokens. */
const MAX_READINGS = 8;

const VALUE_ATTRIBUTES = new Map([
  ...['a', 'area', 'link'].map((name) => [name, 'href'] as const),
  ...['audio', 'embed', 'iframe', 'img', 'source', 'track', 'video'].map((name) => [name, 'src'] as const),
  ['object', 'data'],
  ['data', 'value'],
  ['meter', 'value'],
  ['time', 'datetime'],
]);

/** The attribute that holds the value of an element with a property, if it is not the element's text. */
export function valueAttributeOf(tokens: Tokens, at: number): string | undefined {
  // The standard has `content` on `meta` alone, and search engines read it anywhere.
  const names = ['content', VALUE_ATTRIBUTES.get(tokens.name(at)), 'resource'];
  return names.find((name) => name !== undefined && tokens.attribute(at, name) !== undefined);
}

interface Syntax {
  readonly scope: string;
  readonly type: string;
  readonly property: string;
  readonly id: string;
}

const termsIn = (list = '') => list.split(/\s+/).filter(Boolean).map(termOf);

function itemsOf(tokens: Tokens, syntax: Syntax): JsonObject[] {
  const items: JsonObject[] = [];
  const open: { readonly end: number; readonly item: Record<string, Json> }[] = [];
  let room = MAX_READINGS * tokens.length;
  const valueAt = (at: number) => {
    const attribute = valueAttributeOf(tokens, at);
    if (attribute) return tokens.attribute(at, attribute)?.trim() ?? '';
    room -= tokens.ends[at] - at;
    return room < 0 ? '' : visibleText(tokens, at);
  };
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] !== TokenKind.Open) continue;
    while (open.length && open[open.length - 1].end < at) open.pop();
    const owner = open.at(-1)?.item;
    const properties = owner ? termsIn(tokens.attribute(at, syntax.property)) : [];
    let value: Json | undefined;
    if (tokens.attribute(at, syntax.scope) !== undefined) {
      const types = termsIn(tokens.attribute(at, syntax.type));
      const id = tokens.attribute(at, syntax.id);
      const item = { ...(types.length && { '@type': types.length > 1 ? types : types[0] }), ...(id && { '@id': id }) };
      open.push({ end: tokens.ends[at], item });
      if (!properties.length) items.push(item);
      value = item;
    }
    for (const name of properties) {
      if (!owner || name === '__proto__') continue;
      value ??= valueAt(at);
      const known = Object.hasOwn(owner, name) ? owner[name] : undefined;
      if (Array.isArray(known)) known.push(value);
      else owner[name] = known === undefined ? value : [known, value];
    }
  }
  return items;
}

/** A page's top-level microdata items. A property that is given twice is a list. `itemref` is not followed. */
export const microdataOf: (tokens: Tokens) => readonly JsonObject[] = byPage((tokens: Tokens) =>
  itemsOf(tokens, { scope: 'itemscope', type: 'itemtype', property: 'itemprop', id: 'itemid' }),
);

/** The same of its RDFa. */
export const rdfaOf: (tokens: Tokens) => readonly JsonObject[] = byPage((tokens: Tokens) =>
  itemsOf(tokens, { scope: 'typeof', type: 'typeof', property: 'property', id: 'resource' }),
);
