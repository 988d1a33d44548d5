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

/** The image in a `noscript` right beside this one, and the sources of its `picture`. */
function alternativesOf(tokens: Tokens, at: number): number[] {
  const { parents, ends, kinds, length } = tokens;
  const found: number[] = [];
  const picture = parents[at] >= 0 && tokens.name(parents[at]) === 'picture' ? parents[at] : -1;
  for (let near = Math.max(0, at - NEAR); near < Math.min(length, at + NEAR); near++) {
    const parent = parents[near];
    if (kinds[near] !== TokenKind.Open || parent < 0) continue;
    if (tokens.name(near) === 'source' && parent === picture) found.push(near);
    if (tokens.name(near) !== 'img' || tokens.name(parent) !== 'noscript') continue;
    if (parent === at + 1 || (picture >= 0 && parent === ends[picture] + 1)) found.unshift(near);
    // One that follows another image is that image's.
    else if (ends[parent] === at - 1 && tokens.name(parent - 1) !== 'img') found.push(near);
  }
  return found;
}

/** The address of an image or another element with a `src`, as written. */
export function imageAddressOf(tokens: Tokens, at: number): string | undefined {
  const own = addressesOf(tokens, at);
  const isReal = (address: string) => !STAND_IN.test(address);
  return (
    own.find(isReal) ??
    alternativesOf(tokens, at)
      .flatMap((other) => addressesOf(tokens, other))
      .find(isReal) ??
    own[0]
  );
}
