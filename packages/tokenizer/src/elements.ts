import { type Attributes, attributeIn, Flag } from './columns.js';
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
/** Elements that hold markup for browsers that lack a feature. */
export const FALLBACKS: ReadonlySet<string> = setOf('noscript noframes noembed');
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

function isHidden(name: string, attributes: Attributes, inSvg: boolean): boolean {
  // A declarative shadow root is written as a template, but rendered.
  if (NEVER_SHOWN.has(name)) return name !== 'template' || attributeIn(attributes, 'shadowrootmode') === undefined;
  if ((inSvg && NEVER_SHOWN_IN_SVG.has(name)) || attributeIn(attributes, 'hidden') !== undefined) return true;
  const style = attributeIn(attributes, 'style');
  return style !== undefined && HIDING_STYLE.test(style);
}

/** The flags of an element's open token. */
export function flagsOf(name: string, attributes: Attributes, inSvg: boolean): number {
  const separates = inSvg ? name === 'text' : isBlock(name);
  return (separates ? Flag.Separates : 0) | (isHidden(name, attributes, inSvg) ? Flag.Hidden : 0);
}

/** An attribute of SVG or MathML under its whole name, such as `xlink:href`. */
export function qualified({ prefix, name, value }: Attribute & { prefix?: string }): Attribute {
  return { name: prefix ? `${prefix}:${name}` : name, value };
}
