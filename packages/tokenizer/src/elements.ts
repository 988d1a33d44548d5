import type { Attribute } from './tokens.js';

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

// https://html.spec.whatwg.org/multipage/rendering.html: whatever is not laid out inline, plus form controls that
// draw a box of their own around their text.
const BLOCKS = setOf(`address article aside blockquote body br button caption center col colgroup dd details dialog dir
  div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html legend
  li listing main menu nav ol optgroup option p plaintext pre search section select summary table tbody td textarea
  tfoot th thead title tr ul xmp`);

const VOID = setOf(
  'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr',
);
const NEVER_SHOWN = setOf('script style template noscript noembed noframes');
const NEVER_SHOWN_IN_SVG = setOf('title desc metadata');
const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)\s*(?:!\s*important\s*)?(?:;|$)/i;

/** Whether an HTML element breaks the line. Line breaks, table cells, list items and options do too. */
export function isBlock(name: string): boolean {
  return BLOCKS.has(name);
}

export function isVoid(name: string): boolean {
  return VOID.has(name);
}

export function isHiddenElement(name: string, attributes: readonly Attribute[], inSvg: boolean): boolean {
  // A declarative shadow root is written as a template, but rendered.
  if (name === 'template' && attributes.some((attribute) => attribute.name === 'shadowrootmode')) return false;
  if (NEVER_SHOWN.has(name) || (inSvg && NEVER_SHOWN_IN_SVG.has(name))) return true;
  for (const attribute of attributes) {
    if (attribute.name === 'hidden' || (attribute.name === 'style' && HIDING_STYLE.test(attribute.value))) return true;
  }
  return false;
}
