// The parts of a page that its markup names: navigation, header, footer and so on.
import { remembering, TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { byObject, byPage } from './memo.js';

/** A `promotion` is an advert or a plea to share or subscribe, and a `control` a button, a toolbar or a search box. */
export type RegionKind =
  'main' | 'navigation' | 'header' | 'footer' | 'aside' | 'related' | 'comments' | 'promotion' | 'dialog' | 'control';

/** Of a page's texts. A class such as `with-sidebar` on an element around more than this says nothing against it. */
const MAX_NAMED_SHARE = 0.5;

const BY_TAG = new Map<string, RegionKind>([
  ['main', 'main'],
  ['nav', 'navigation'],
  ['header', 'header'],
  ['footer', 'footer'],
  ['aside', 'aside'],
  ['dialog', 'dialog'],
  ['button', 'control'],
  ['search', 'control'],
]);
const BY_ROLE = new Map<string, RegionKind>([
  ...BY_TAG,
  ['navigation', 'navigation'],
  ['menu', 'navigation'],
  ['banner', 'header'],
  ['contentinfo', 'footer'],
  ['complementary', 'aside'],
]);
/** Each is over one word of a class or an id. The first that any word meets decides. */
const BY_WORD: readonly (readonly [RegionKind, RegExp])[] = [
  ['navigation', /^(nav(?!y|al)\w*|\w*nav|\w*menu|dropdown|pagination|pager|breadcrumbs?|toc)$/],
  ['related', /^(related|recommend\w*|similar|recirc\w*|popular|trending|carousel)$/],
  ['promotion', /^(promo\w*|ads?|advert\w*|sponsor\w*|share|sharing|social|newsletter|signup)$/],
  ['dialog', /^(cookies?|consent|login|modal|popup)$/],
  ['aside', /^((sphinx)?sidebar|rail)$/],
  ['control', /^toolbar$/],
  ['footer', /^\w*footer$/],
  ['comments', /^(comments?|commentlist|disqus)$/],
];

/** The place in that list of the first pattern that a word meets, or its length. */
const rankOfWord = remembering((word) => {
  const rank = BY_WORD.findIndex(([, pattern]) => pattern.test(word));
  return rank < 0 ? BY_WORD.length : rank;
});

function kindByNames(names: readonly string[]): RegionKind | null {
  let rank = BY_WORD.length;
  for (const name of names) for (const word of wordsOf(name)) rank = Math.min(rank, rankOfWord(word));
  return rank < BY_WORD.length ? BY_WORD[rank][0] : null;
}

const kindByClasses = byObject(kindByNames);

/** The kind that an element declares by its tag or its role. */
export function declaredKindOf(tokens: Tokens, at: number): RegionKind | undefined {
  if (tokens.kinds[at] !== TokenKind.Open || tokens.syntax !== 'html') return undefined;
  return BY_TAG.get(tokens.name(at)) ?? BY_ROLE.get(tokens.attribute(at, 'role') ?? '');
}

/** The kind that the words of an element's classes or id suggest. */
export function namedKindOf(tokens: Tokens, at: number): RegionKind | undefined {
  if (tokens.kinds[at] !== TokenKind.Open || tokens.syntax !== 'html') return undefined;
  const id = tokens.attribute(at, 'id');
  return kindByClasses(tokens.classes(at)) ?? ((id && kindByNames([id])) || undefined);
}

function isInArticle(tokens: Tokens, at: number): boolean {
  let up = tokens.parents[at];
  while (up >= 0 && !/^(article|main|li)$/.test(tokens.name(up))) up = tokens.parents[up];
  return up >= 0;
}

/** The kind of region that an element opens, judging by that element. An article's own header and footer are none. */
export function regionKindOf(tokens: Tokens, at: number): RegionKind | undefined {
  const declared = declaredKindOf(tokens, at);
  if (declared === 'main') return declared;
  const isOwn = (kind?: RegionKind) => (kind === 'header' || kind === 'footer') && isInArticle(tokens, at);
  if (declared && !isOwn(declared)) return declared;
  const named = namedKindOf(tokens, at);
  return isOwn(named) ? undefined : named;
}

/** Whether a kind of region is the site's, and not the page's own. */
export function isBoilerplate(kind: RegionKind | undefined): boolean {
  return kind !== undefined && kind !== 'main' && kind !== 'comments';
}

export interface PageRegion {
  readonly kind: RegionKind;
  /** Its element's open and close tokens. */
  readonly open: number;
  readonly close: number;
}

/**
 * A page's regions, in its order. They nest in `main` and in `comments`, and in no other. One that is only named so is
 * none if it holds the `main` element or most of the page's texts.
 */
export const regionsOf: (tokens: Tokens) => readonly PageRegion[] = byPage((tokens: Tokens) => {
  const { kinds, ends, length } = tokens;
  const textsBefore = new Int32Array(length + 1);
  let main = -1;
  for (let at = 0; at < length; at++) {
    textsBefore[at + 1] = textsBefore[at] + Number(kinds[at] === TokenKind.Text);
    if (main < 0 && tokens.name(at) === 'main') main = at;
  }
  const regions: PageRegion[] = [];
  for (let open = 0; open < length; open++) {
    const close = ends[open];
    const kind = close > open ? regionKindOf(tokens, open) : undefined;
    if (!kind) continue;
    const isMost = textsBefore[close] - textsBefore[open] > MAX_NAMED_SHARE * textsBefore[length];
    if (open < main && main < close) continue;
    if (isMost && isBoilerplate(kind) && !declaredKindOf(tokens, open)) continue;
    regions.push({ kind, open, close });
    if (isBoilerplate(kind)) open = close;
  }
  return regions;
});

const kindsByToken = byPage((tokens: Tokens) => {
  const kinds = new Array<RegionKind | undefined>(tokens.length).fill(undefined);
  const ends: Partial<Record<RegionKind, number>> = {};
  for (const { kind, open, close } of regionsOf(tokens)) {
    // Replies nest deeply, and each is of the kind that is there already.
    if (open < (ends[kind] ?? 0) && kinds[open] === kind) continue;
    ends[kind] = close;
    kinds.fill(kind, open, close + 1);
  }
  return kinds;
});

/** The kind of the innermost region that a token is in. */
export function regionKindAt(tokens: Tokens, at: number): RegionKind | undefined {
  return kindsByToken(tokens)[at];
}
