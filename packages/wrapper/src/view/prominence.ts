// Where on a page its own content is, as opposed to the site's navigation and promotions.

import {
  declaredKindOf,
  isBoilerplate,
  isLazyImage,
  isUnseen,
  regionKindAt,
  regionKindOf,
  unseenNoteAround,
} from '@ternary/page';
import { byObject, countBelow } from '@ternary/page/internal';
import { wordsOf } from '@ternary/tokenizer';
import { fold } from '@ternary/values';
import { maxBy, meanOf, sumOf } from '../collections.js';
import { labelStemAt } from './labels.js';
import type { ParsedPage } from './parsed-page.js';

/** What remains of a token's prominence inside chrome, and when it is hidden. */
const IN_CHROME = 0.25;
const HIDDEN = 0.4;
/** After this many texts from the headline, prominence has fallen by half of what it can. */
const HALF_DISTANCE = 60;
/** What comes before the headline is mostly the site's header. */
const BEFORE_HEADLINE = 4;

const MAX_HEADLINE_LENGTH = 300;
/** How much standing in a heading adds to a text's claim to be the headline. */
const HEADING = { h1: 1, h2: 0.3 };
/** The score of an `h1` that is the page's own and has a quarter of its title. It is the headline, whatever a teaser repeats better. */
const OWN_H1 = 1;

interface Prominence {
  readonly title: string;
  /** The text that says what the page is about, or -1. */
  readonly headline: number;
  readonly exposure: Float32Array;
}

const stemsOn = byObject((page: ParsedPage) => new Set(page.texts.map((at) => labelStemAt(page, at))));

const stemsInH1 = byObject(
  (page: ParsedPage) =>
    new Set(
      page.index
        .withSymbol('h1')
        .flatMap((at) => page.textsIn(at))
        .map((at) => labelStemAt(page, at)),
    ),
);

/** The text that best repeats the page's own part of its title, a heading if possible, and not the site's name. */
function findHeadline(page: ParsedPage): number {
  const { tokens } = page;
  const peers = page.peers().filter((peer) => peer !== page);
  const others = peers.map((peer) => new Set(wordsOf(peer.title)));
  const sharing = (at: number, stemsOf: typeof stemsOn) =>
    meanOf(peers, (peer) => stemsOf(peer).has(labelStemAt(page, at)));
  const own = new Set(wordsOf(page.title).filter((word) => !others.length || others.some((words) => !words.has(word))));
  const title = fold(page.title);
  const scoreOf = (at: number) => {
    const text = tokens.text(at);
    if (text.length > MAX_HEADLINE_LENGTH) return 0;
    const names = page.ancestors(at).map((up) => tokens.name(up));
    if (names.includes('head') || (!names.includes('h1') && regionKindAt(tokens, at) === 'related')) return 0;
    const words = wordsOf(text);
    const overlap = (2 * new Set(words.filter((word) => own.has(word))).size) / (words.length + own.size || 1);
    // Scripts without spaces have no words to compare.
    const echo = Math.max(overlap, title.includes(fold(text)) ? fold(text).length / (title.length || 1) : 0);
    const heading = names.includes('h1') ? HEADING.h1 : names.includes('h2') ? HEADING.h2 : 0;
    const score = echo + heading * (0.5 + echo) - (names.includes('a') ? 0.2 : 0);
    // A manual's menu has the title of every page, but not as its `h1`.
    return score * (1 - 0.8 * sharing(at, names.includes('h1') && overlap > 0 ? stemsInH1 : stemsOn) ** 2);
  };
  const inH1 = maxBy(
    page.index.withSymbol('h1').flatMap((at) => page.textsIn(at)),
    scoreOf,
  );
  if (inH1 !== undefined && scoreOf(inH1) > OWN_H1) return inH1;
  const best = maxBy(page.texts, scoreOf);
  return best !== undefined && scoreOf(best) > 0.25 ? best : -1;
}

function measure(page: ParsedPage): Prominence {
  const { tokens } = page;
  const title = fold(page.title);
  const headline = findHeadline(page);
  const isNote = (at: number) => isUnseen(tokens, at) && unseenNoteAround(page, at) === at;
  const exposure = new Float32Array(tokens.length).fill(1);
  for (const at of tokens.syntax === 'html' ? page.elements : []) {
    const end = tokens.ends[at];
    // A class such as `with-sidebar` on an element around the content says nothing against it.
    const encloses = at < headline && headline < end;
    if (
      encloses ||
      exposure[at] <= IN_CHROME ||
      (page.textCount(at) * 2 > page.texts.length && !isBoilerplate(declaredKindOf(tokens, at)))
    )
      continue;
    if (isBoilerplate(regionKindOf(tokens, at))) exposure.fill(IN_CHROME, at, end + 1);
    else if ((tokens.isHidden(at) || isNote(at)) && !isLazyImage(tokens, at)) exposure.fill(HIDDEN, at, end + 1);
  }
  return { title, headline, exposure };
}

export const prominenceOf: (page: ParsedPage) => Prominence = byObject(measure);

/** 1 for a token in plain view in the content; less for one in chrome, or hidden. */
export function exposureOf(page: ParsedPage, at: number): number {
  return prominenceOf(page).exposure[at];
}

/** 1 at the headline, falling towards 0 with distance from it. */
export function nearness(page: ParsedPage, at: number): number {
  const { headline } = prominenceOf(page);
  if (headline < 0) return 0.5;
  const distance = countBelow(page.texts, at) - countBelow(page.texts, headline);
  return 1 / (1 + (distance < 0 ? -distance * BEFORE_HEADLINE : distance) / HALF_DISTANCE);
}

/** Whether a token is within a few texts of the headline. */
export function isByHeadline(page: ParsedPage, at: number): boolean {
  return prominenceOf(page).headline >= 0 && nearness(page, at) > 0.9;
}

/** The characters of text on a page that are not in links or in its navigation or footer. */
export function sizeOf(page: ParsedPage): number {
  const isContent = (at: number) => !page.ancestors(at).some((up) => /^(a|nav|footer)$/.test(page.tokens.name(up)));
  return sumOf(page.texts.filter(isContent), (at) => page.tokens.text(at).length);
}

/** Whether a token is in the page's title or metadata. */
export function isInHead(page: ParsedPage, at: number): boolean {
  return page.ancestors(at).some((up) => page.tokens.name(up) === 'head');
}
