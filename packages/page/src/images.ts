// The address of the image that a browser ends up showing.
import { TokenKind, type Tokens } from '@ternary/tokenizer';

/** Where scripts that load images lazily keep the real address, while `src` holds a placeholder. */
const SOURCES = [
  ...['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'data-srcset', 'src', 'srcset'],
  ...['data-lazy-srcset', 'data-lazyload', 'data-original-src', 'data-echo', 'data-url', 'data-image', 'data-img'],
];
const STAND_IN =
  /(?:^|[/_-])(?:blank|spacer|pixel|transparent|placeholder|loading|loader|spinner|lazy(?:load)?|1x1|empty|gr[ae]y)\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)/i;
/** An image's stand-ins are within this many tokens of it. */
const NEAR = 12;

function addressesOf(tokens: Tokens, at: number): string[] {
  return SOURCES.flatMap((name) => {
    const value = tokens.attribute(at, name)?.trim();
    if (!value || /^(data:|about:blank|#$)/.test(value)) return [];
    return name.endsWith('srcset') ? value.split(/,?\s/)[0] : value;
  });
}

/** The image that a `noscript` opens with, perhaps in a link or a `picture`; or -1. A counting pixel is none. */
export function fallbackImageIn(tokens: Tokens, at: number): number {
  if (tokens.name(at) !== 'noscript') return -1;
  let image = at + 1;
  while (image < tokens.ends[at] && tokens.kinds[image] === TokenKind.Open && tokens.name(image) !== 'img') image++;
  if (image >= tokens.ends[at] || tokens.name(image) !== 'img') return -1;
  return /^[01]$/.test(tokens.attribute(image, 'width') ?? '') || tokens.isHidden(image) ? -1 : image;
}

/** Whether an image has its twin in a `noscript`, and so is one that a script shows, even if it is hidden until then. */
export function isLazyImage(tokens: Tokens, at: number): boolean {
  return tokens.name(at) === 'img' && fallbackImageIn(tokens, at + 1) >= 0;
}

/** The image in a `noscript` right beside this one, and the sources of its `picture`. */
function alternativesOf(tokens: Tokens, at: number): number[] {
  const { parents, ends, kinds, length } = tokens;
  const found: number[] = [];
  const picture = parents[at] >= 0 && tokens.name(parents[at]) === 'picture' ? parents[at] : -1;
  for (let near = Math.max(0, at - NEAR); near < Math.min(length, at + NEAR); near++) {
    const parent = parents[near];
    if (kinds[near] !== TokenKind.Open || parent < 0) continue;
    if (tokens.name(near) === 'source' && parent === picture) found.push(near);
    const image = fallbackImageIn(tokens, near);
    if (image < 0) continue;
    if (near === at + 1 || (picture >= 0 && near === ends[picture] + 1)) found.unshift(image);
    // One that follows another image is that image's.
    else if (ends[near] === at - 1 && tokens.name(near - 1) !== 'img') found.push(image);
  }
  return found;
}

/** The address of an image or another element with a `src`, as written. */
export function imageAddressOf(tokens: Tokens, at: number): string | undefined {
  const own = addressesOf(tokens, at);
  const isReal = (address: string) => !STAND_IN.test(address);
  // What a lazy image has in `src` alone stands in for the one in its `noscript`, whatever it is called.
  const isWaiting = own.length === 1 && /lazy/i.test(tokens.attribute(at, 'class') ?? '');
  const fallback = isWaiting && own[0] === tokens.attribute(at, 'src') ? fallbackImageIn(tokens, at + 1) : -1;
  return (
    (fallback < 0 ? own : [...addressesOf(tokens, fallback), ...own]).find(isReal) ??
    alternativesOf(tokens, at)
      .flatMap((other) => addressesOf(tokens, other))
      .find(isReal) ??
    own[0]
  );
}
