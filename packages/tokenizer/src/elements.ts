import { Flag } from './columns.js';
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

type AttributeOf = (name: string) => string | undefined;

function isHidden(attribute: AttributeOf): boolean {
  if (attribute('hidden') !== undefined) return true;
  const style = attribute('style');
  return style !== undefined && HIDING_STYLE.test(style);
}

/** What the name of an element says, outside SVG. */
export interface Kind {
  readonly flags: number;
  readonly isVoid: boolean;
  /** `raw` is not markup, `unseen` is shown by no browser, and a `fallback` is for browsers that lack a feature. */
  readonly content: 'plain' | 'raw' | 'unseen' | 'fallback';
}

const INLINE: Kind = { flags: 0, isVoid: false, content: 'plain' };
const CONTENTS: Readonly<Record<string, Kind['content']>> = {
  script: 'raw',
  style: 'raw',
  iframe: 'unseen',
  noscript: 'fallback',
  noframes: 'fallback',
  noembed: 'fallback',
};
const KINDS = new Map(
  [...BLOCKS, ...VOID, ...NEVER_SHOWN, ...Object.keys(CONTENTS)].map((name): [string, Kind] => [
    name,
    {
      flags: (BLOCKS.has(name) ? Flag.Separates : 0) | (NEVER_SHOWN.has(name) ? Flag.Hidden : 0),
      isVoid: VOID.has(name),
      content: CONTENTS[name] ?? 'plain',
    },
  ]),
);

export function kindOf(name: string): Kind {
  return KINDS.get(name) ?? INLINE;
}

/** The flags of an element's open token. */
export function flagsOf(name: string, { flags }: Kind, attribute: AttributeOf, inSvg: boolean): number {
  const separates = !inSvg ? flags & Flag.Separates : name === 'text' ? Flag.Separates : 0;
  // A declarative shadow root is written as a template, but rendered.
  const hidden =
    flags & Flag.Hidden
      ? name !== 'template' || attribute('shadowrootmode') === undefined
      : (inSvg && NEVER_SHOWN_IN_SVG.has(name)) || isHidden(attribute);
  return hidden ? separates | Flag.Hidden : separates;
}

/** An attribute of SVG or MathML under its whole name, such as `xlink:href`. */
export function qualified({ prefix, name, value }: Attribute & { prefix?: string }): Attribute {
  return { name: prefix ? `${prefix}:${name}` : name, value };
}
