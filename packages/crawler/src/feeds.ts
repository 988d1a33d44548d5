// RSS and Atom, as lists of addresses.
import { readText, TokenKind } from '@ternary/tokenizer';
import { startOf } from './page-types.js';
import { parsePage } from './parse-markup.js';

const ROOT = /^[^<]*(?:<[?!][^>]*>\s*)*<(?:rss|feed|rdf:RDF)[\s>]/;

export interface Feed {
  /** The page of each item, as written. */
  readonly locations: readonly string[];
  readonly items: number;
  /** The feed's own next page (RFC 5005 §3). */
  readonly next?: string;
}

/** Undefined if the bytes are no feed. */
export function readFeed(body: Uint8Array): Feed | undefined {
  if (!ROOT.test(startOf(body))) return undefined;
  const tokens = parsePage(body, 'application/xml');
  const nameOf = (at: number) => tokens.name(at).replace(/^atom:/, '');
  const locations = new Map<number, string>();
  let [items, next]: [number, string | undefined] = [0, undefined];
  for (let at = 1; at < tokens.length; at++) {
    if (tokens.kinds[at] !== TokenKind.Open) continue;
    items += Number(/^(item|entry)$/.test(nameOf(at)));
    if (nameOf(at) !== 'link') continue;
    const [item, rel = 'alternate'] = [tokens.parents[at], tokens.attribute(at, 'rel')];
    const location = tokens.attribute(at, 'href') ?? readText(tokens, at);
    if (!/^(item|entry)$/.test(nameOf(item))) next ??= rel === 'next' ? location : undefined;
    else if (rel === 'alternate' && location && !locations.has(item)) locations.set(item, location);
  }
  return { locations: [...locations.values()], items, next };
}
