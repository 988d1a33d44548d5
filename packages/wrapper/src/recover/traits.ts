// What one piece of a finding is like, by its text and by the markup around it.

import { looksLikeLabel, struckAround } from '@ternary/page';
import { byToken, countBelow } from '@ternary/page/internal';
import { CAPITAL, CURRENCY, classesOf, LETTER, NUMBER } from '../view/characters.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf } from '../view/prominence.js';

/** Whether a stretch is a link is judged by a spread of this many texts. */
const TEXTS_FOR_LINK = 4;
/** How many elements up each kind of tag still says something about a text. */
const LEVELS = { link: 5, ordered: 5, item: 4, paragraph: 3, heading: 3 };

export interface TextTraits {
  readonly length: number;
  readonly digits: number;
  readonly counted: number;
  readonly money: number;
  readonly capitals: number;
  readonly sentence: number;
  readonly signs: number;
}

export function textTraits(text: string): TextTraits {
  let [words, capitalised, digits, letters, opening, all] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code > 0xffff) at++;
    const classes = classesOf(code);
    all |= classes;
    if (classes & NUMBER) digits++;
    letters = classes & LETTER ? letters + 1 : 0;
    if (letters === 1) opening = classes;
    // A word has two letters or more.
    if (letters !== 2) continue;
    words++;
    if (opening & CAPITAL) capitalised++;
  }
  return {
    length: Math.log(text.length),
    digits: Math.sqrt(digits / text.length),
    counted: Number(digits > 0 && /^\W{0,3}\p{N}/u.test(text)),
    money: all & CURRENCY ? 1 : 0,
    capitals: words && capitalised / words,
    sentence: Number(/[.!?。…]["”’»)]?$/.test(text.slice(-2))),
    signs: Math.min(1, (text.match(/[|:·•/@©>›]/g)?.length ?? 0) / 2),
  };
}

export const isHeading: (page: ParsedPage, at: number) => boolean = byToken((page, at) => {
  const { tokens } = page;
  const alone = page.lineStart(at) > page.textBefore(at) && page.lineEnd(at) < page.textAfter(at);
  if (!alone) return false;
  for (let up = tokens.parents[at], level = 0; up >= 0 && level < LEVELS.heading; up = tokens.parents[up], level++) {
    if (/^(h\d|b|strong|dt|summary|legend)$/.test(tokens.name(up))) return true;
    if (page.index.tokens.at(up).words?.some((word) => /^(title|head)/.test(word))) return true;
  }
  return looksLikeLabel(page, at);
});

function isLinked({ tokens }: ParsedPage, at: number): boolean {
  for (let up = tokens.parents[at], level = 0; up >= 0 && level < LEVELS.link; up = tokens.parents[up], level++)
    if (tokens.name(up) === 'a') return true;
  return false;
}

/** Those of metadata, which stands nowhere. */
export const NO_MARKUP = {
  link: 0,
  heading: 0,
  h1: 0,
  paragraph: 0,
  item: 0,
  ordered: 0,
  struck: 0,
  exposure: 1,
  lines: 0,
  partial: 0,
  headed: 0,
};

export type MarkupTraits = Readonly<typeof NO_MARKUP>;

export function markupTraits({ page, from, to }: Region): MarkupTraits {
  const { tokens, texts } = page;
  const start = countBelow(texts, from);
  const count = Math.max(0, countBelow(texts, to) - start);
  const first = count ? texts[start] : from;
  const last = count ? texts[start + count - 1] : from;
  const next = page.textAfter(last);

  const judged = Math.min(count, TEXTS_FOR_LINK);
  let linked = 0;
  for (let nth = 0; nth < judged; nth++)
    if (isLinked(page, texts[start + Math.floor((nth * count) / judged)])) linked++;
  let breaks = 0;
  for (let nth = start + 1; nth < start + count; nth++) if (page.lineEnd(texts[nth - 1]) < texts[nth]) breaks++;

  const traits = {
    link: judged && linked / judged,
    heading: 0,
    h1: 0,
    paragraph: 0,
    item: 0,
    ordered: 0,
    struck: Number(struckAround(tokens, first) >= 0),
    exposure: exposureOf(page, first),
    lines: Math.log(1 + breaks),
    partial: Number(page.textBefore(first) >= page.lineStart(first) || (next >= 0 && next < page.lineEnd(last))),
    headed: Number(first < last && isHeading(page, first)),
  };
  // `level` counts the elements around the first text, and `holders` those of them that hold the last too.
  for (let up = tokens.parents[first], level = 0, holders = 0; up >= 0; up = tokens.parents[up], level++) {
    const name = tokens.name(up);
    if (name === 'head') traits.exposure = 1;
    if (level < LEVELS.ordered && name === 'ol') traits.ordered = 1;
    if (tokens.ends[up] < last) continue;
    if (name.length === 2 && /^h\d$/.test(name)) traits.heading = 1;
    if (name === 'h1') traits.h1 = 1;
    if (holders < LEVELS.paragraph && name === 'p') traits.paragraph = 1;
    if (holders < LEVELS.item && name === 'li') traits.item = 1;
    holders++;
  }
  return traits;
}
