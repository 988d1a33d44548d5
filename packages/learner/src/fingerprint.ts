import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { hashText } from './hash.js';
import { outlineOf } from './outline.js';

/**
 * A page's structure in at most 2,188 bytes, independent of any symbol table. The layout is private:
 *
 *     heading's path | host | number of assets | each asset's hash | for each path: its hash, text hash << 16 | weight
 */
export type Fingerprint = Int32Array;

/** Only the heaviest paths are kept: the rest hold a few characters each. */
const MAX_PATHS = 256;
/** Enough to tell two sites apart. */
const MAX_ASSETS = 32;
const HEADER_WORDS = 3;
const WEIGHT_BITS = 16;
const MAX_WEIGHT = (1 << WEIGHT_BITS) - 1;
/** Keeps the weight of a small element in a margin from rounding to nothing. */
const WEIGHT_SCALE = 16;
/** Weight is size to this power, so that one long list or article body does not outweigh the rest of the template. */
const DAMPING = 0.6;

/** Sums up a page for `groupByTemplate`. The tokens need their text: use the granularity `text` or `words`. */
export function fingerprint(tokens: Tokens): Fingerprint {
  const { paths, heading } = outlineOf(tokens);
  const assets = assetsOf(tokens);
  const words = [heading, declaredHost(tokens), assets.length, ...assets];
  const heaviest = [...paths].sort(([, a], [, b]) => b.size - a.size);
  for (const [path, { size, text }] of heaviest.slice(0, MAX_PATHS)) {
    const weight = Math.min(MAX_WEIGHT, Math.ceil(WEIGHT_SCALE * size ** DAMPING));
    words.push(path, (text << WEIGHT_BITS) | weight);
  }
  return Int32Array.from(words);
}

export function readFingerprint(words: Fingerprint): {
  heading: number;
  host: number;
  assets: Int32Array;
  paths: { path: number; text: number; weight: number }[];
} {
  const pathsStart = HEADER_WORDS + words[2];
  const paths = [];
  for (let i = pathsStart; i < words.length; i += 2) {
    paths.push({ path: words[i], text: words[i + 1] >>> WEIGHT_BITS, weight: words[i + 1] & MAX_WEIGHT });
  }
  return { heading: words[0], host: words[1], assets: words.subarray(HEADER_WORDS, pathsStart), paths };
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
