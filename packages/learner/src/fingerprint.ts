import { isEnvelopeKey, stableName, TokenKind, type Tokens } from '@ternary/tokenizer';
import { endpointOf, hashAddress, traitsOf } from './address.js';
import { hashText } from './hash.js';
import { type Outline, outlineOf, type Zone } from './outline.js';

/**
 * A page's structure in under 4 kB, independent of any symbol table. The layout is private: each of `PARTS` in turn,
 * after its length.
 */
export type Fingerprint = Int32Array;

/** The parts that are sets of hashes, which a group of pages counts. */
export const TRAITS = ['host', 'section', 'shape', 'heading', 'itemLink', 'assets', 'declared', 'keys'] as const;
export type Trait = (typeof TRAITS)[number];
/**
 * `links` has two words a link: its element's path and its target. `paths` has two a path: its hash, and
 *
 *     text hash (16 bits) | zone (2) | whether it repeats (1) | weight (13)
 */
const PARTS = [...TRAITS, 'address', 'links', 'paths'] as const;
type Parts<Words> = Record<Trait | 'address' | 'links' | 'paths', Words>;

/** Only the heaviest paths are kept: the rest hold a few characters each. */
const MAX_PATHS = 256;
/** Enough to tell two sites apart. */
const MAX_ASSETS = 32;
const MAX_DECLARED = 48;
const MAX_KEYS = 64;
const MAX_LINKS = 192;
const [TEXT_SHIFT, ZONE_SHIFT, REPEAT_SHIFT] = [16, 14, 13];
const MAX_WEIGHT = (1 << REPEAT_SHIFT) - 1;
/** Keeps the weight of a small element in a margin from rounding to nothing. */
const WEIGHT_SCALE = 16;
/** Weight is size to this power, so that one long list or article body does not outweigh the rest of the template. */
const DAMPING = 0.6;

/**
 * Sums up a page for `groupByTemplate`. The tokens need their text: use the granularity `text` or `words`.
 * With the page's `url`, its address and its links count too.
 */
export function fingerprint(tokens: Tokens, url?: string): Fingerprint {
  const address = url !== undefined && URL.canParse(url) ? new URL(url) : undefined;
  if (tokens.isJson) return packed({ keys: keysOf(tokens), section: address ? [endpointOf(address)] : [] });
  const { paths, heading, links } = outlineOf(tokens);
  const traits = address && traitsOf(address);
  const given = (hash: number | undefined) => (hash ? [hash] : []);
  const heaviest = [...paths].sort(([, a], [, b]) => b.size - a.size).slice(0, MAX_PATHS);
  return packed({
    host: given(declaredHost(tokens)),
    section: traits ? [traits.section] : [],
    shape: traits ? [traits.shape] : [],
    heading: given(heading),
    itemLink: given(address && itemLinkOf(links)),
    assets: assetsOf(tokens),
    declared: declarationsOf(tokens),
    address: address ? [hashAddress(address)] : [],
    links: address ? linksWithin(address, links) : [],
    paths: heaviest.flatMap(([path, { size, text, count, zone }]) => {
      const weight = Math.min(MAX_WEIGHT, Math.ceil(WEIGHT_SCALE * size ** DAMPING));
      return [path, (text << TEXT_SHIFT) | (zone << ZONE_SHIFT) | (Number(count > 1) << REPEAT_SHIFT) | weight];
    }),
  });
}

function packed(parts: Partial<Parts<number[]>>): Fingerprint {
  return Int32Array.from(PARTS.flatMap((part) => [parts[part]?.length ?? 0, ...(parts[part] ?? [])]));
}

/** The paths of a JSON document, but for those of the envelope that all of an API's answers have. */
function keysOf(tokens: Tokens): number[] {
  const paths = new Set<string>();
  for (let at = 0; at < tokens.length && paths.size < MAX_KEYS; at++) {
    const path = tokens.attribute(at, 'path');
    if (path !== undefined && isEnvelopeKey(path)) at = tokens.ends[at];
    else if (path !== undefined && (at === 0 || !/^(list|object)$/.test(tokens.attribute(at, 'holds') ?? '')))
      paths.add(path);
  }
  return [...paths].map((path) => hashText(0, path));
}

export function partsOf(words: Fingerprint): Parts<Int32Array> {
  const parts = {} as Parts<Int32Array>;
  let at = 0;
  for (const part of PARTS) {
    parts[part] = words.subarray(at + 1, at + 1 + words[at]);
    at += 1 + words[at];
  }
  return parts;
}

/** The second word of a path. */
export function readPath(word: number): { text: number; zone: Zone; repeats: number; weight: number } {
  const zone = ((word >>> ZONE_SHIFT) & 0b11) as Zone;
  return { text: word >>> TEXT_SHIFT, zone, repeats: (word >>> REPEAT_SHIFT) & 1, weight: word & MAX_WEIGHT };
}

/** The path of the links with the most text. In a list, those lead to its items. */
function itemLinkOf(links: Outline['links']): number | undefined {
  const sizes = new Map<number, number>();
  for (const { path, size } of links) sizes.set(path, (sizes.get(path) ?? 0) + size);
  return [...sizes].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function linksWithin(address: URL, links: Outline['links']): number[] {
  return links.slice(0, MAX_LINKS).flatMap(({ path, href }) => {
    const target = URL.parse(href, address.href);
    return target?.host === address.host ? [path, hashAddress(target)] : [];
  });
}

/** What a page says that it is: the classes of its body, the names of its meta tags and the types of its items. */
function declarationsOf(tokens: Tokens): number[] {
  const said = new Set<string | null | undefined>();
  for (let i = 0; i < tokens.length; i++) {
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    const tag = tokens.name(i);
    if (tag === 'body')
      for (const name of tokens.attribute(i, 'class')?.split(/\s+/) ?? [])
        said.add(stableName(name.replace(/\d+/g, '')));
    const name = tag === 'meta' ? (tokens.attribute(i, 'property') ?? tokens.attribute(i, 'name')) : undefined;
    said.add(name === 'og:type' ? `${name} ${tokens.attribute(i, 'content')}` : name);
    said.add(tokens.attribute(i, 'itemtype'));
  }
  const hashes = [...said].flatMap((each) => (each ? hashText(0, each) : []));
  return hashes.sort((a, b) => a - b).slice(0, MAX_DECLARED);
}

/** The style sheets, icons and scripts that a page loads. The smallest hashes are the same sample on every page. */
function assetsOf(tokens: Tokens): number[] {
  const assets = new Set<number>();
  for (let i = 0; i < tokens.length; i++) {
    const address = tokens.kinds[i] === TokenKind.Open ? assetAddress(tokens, i) : undefined;
    // The way up to the root changes with the page's depth, and the query with each release.
    if (address) assets.add(hashText(0, address.replace(/^(?:https?:)?[./]*|[?#].*/gs, '')));
  }
  return [...assets].sort((a, b) => a - b).slice(0, MAX_ASSETS);
}

/** The hash of the host in the page's canonical address, or 0. */
function declaredHost(tokens: Tokens): number {
  for (let i = 0; i < tokens.length; i++) {
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    let address: string | undefined;
    if (tokens.name(i) === 'link' && tokens.attribute(i, 'rel') === 'canonical') address = tokens.attribute(i, 'href');
    if (tokens.name(i) === 'meta' && tokens.attribute(i, 'property') === 'og:url')
      address = tokens.attribute(i, 'content');
    const host = address?.toLowerCase().match(/^(?:https?:)?\/\/(?:www\.)?([^/:?#]+)/)?.[1];
    if (host) return hashText(0, host);
  }
  return 0;
}

function assetAddress(tokens: Tokens, i: number): string | undefined {
  if (tokens.name(i) === 'script') return tokens.attribute(i, 'src');
  const isAsset = tokens.name(i) === 'link' && /stylesheet|icon/i.test(tokens.attribute(i, 'rel') ?? '');
  return isAsset ? tokens.attribute(i, 'href') : undefined;
}
