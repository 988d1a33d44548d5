// Which texts name the value after them.

import { wordsOf } from '@ternary/tokenizer';
import { byToken } from './memo.js';
import type { PageText } from './page-text.js';
import { isShutOut, isWordedText } from './text-tokens.js';

/** Longer than this, a text is a sentence, not a label. */
const MAX_LABEL_LENGTH = 48;

const LABEL_TAGS = new Set(['dt', 'th', 'label', 'legend', 'caption']);
const TYPED_INPUT = /^(text|email|search|number|password)$/;
const LABEL_WORDS = new Set(['label', 'key', 'term']);

export function canBeLabel(text: string): boolean {
  return text.length <= MAX_LABEL_LENGTH && (/[A-Za-z]/.test(text) || /\p{L}/u.test(text));
}

/** Whether a text is written or marked up as a label, judging by its own page alone. */
export const looksLikeLabel: (page: PageText, at: number) => boolean = byToken(isMarkedAsLabel);

/** Looks only at the element itself, where counting its texts would list those of the whole page. */
function holdsOnly({ tokens }: PageText, element: number, text: number): boolean {
  const isShown = (at: number) => isWordedText(tokens, at) && !isShutOut(tokens, at, element);
  for (let at = element; at < tokens.ends[element]; at++) if (at !== text && isShown(at)) return false;
  return true;
}

/** The `label` of a radio button is one of the values to choose from. */
function namesChoice({ tokens }: PageText, at: number): boolean {
  const isRadio = (each: number) =>
    each >= 0 && tokens.name(each) === 'input' && tokens.attribute(each, 'type') === 'radio';
  return tokens.name(at) === 'label' && [at - 1, at + 1].some(isRadio);
}

function isMarkedAsLabel(page: PageText, at: number): boolean {
  const { tokens } = page;
  const text = tokens.text(at);
  if (!canBeLabel(text)) return false;
  if (/[:：]$/.test(text)) return true;
  if (inlineLabel(text)) return false;
  for (let next = at + 1; next < Math.min(at + 4, tokens.length); next++) {
    if (!page.isText(next)) continue;
    if (/^[:：]/.test(tokens.text(next))) return true;
    break;
  }
  // Buttons and bullet points are often styled as labels.
  const isStyledOnly = () =>
    /^\S+ \S+ .*\p{Ll}{3}\.$/u.test(text) || page.ancestors(at).some((up) => tokens.name(up) === 'button');
  let up = tokens.parents[at];
  for (let level = 0; level < 2 && up >= 0 && holdsOnly(page, up, at); level++, up = tokens.parents[up]) {
    if (LABEL_TAGS.has(tokens.name(up))) return !namesChoice(page, up);
    // A link that is called a term or a label is a tag of the page's subject.
    if (tokens.name(up) === 'a' && /^[^#]|^#./.test(tokens.attribute(up, 'href') ?? '')) continue;
    const names = [...tokens.classes(up), tokens.attribute(up, 'id') ?? ''];
    if (names.some((name) => /label|key|term/i.test(name) && wordsOf(name).some((word) => LABEL_WORDS.has(word))))
      return !isStyledOnly();
  }
  return false;
}

/** The row that a text opens, if that has two cells and the text is all of the first; or -1. */
function pairOpenedBy(page: PageText, at: number): number {
  const { parents, ends } = page.tokens;
  const next = page.textAfter(at);
  let cell = at;
  while (parents[cell] >= 0 && ends[parents[cell]] < next) cell = parents[cell];
  const row = parents[cell];
  if (next < 0 || row < 0 || cell === at || page.textAfter(row) !== at) return -1;
  let other = next;
  while (parents[other] > row) other = parents[other];
  return page.textBefore(ends[row]) <= ends[other] ? row : -1;
}

/**
 * Whether a text stands where a label would, though nothing marks it as one: first in a row of two cells, next to a like row.
 * So does a name in a table of names and scores.
 */
export const opensPair: (page: PageText, at: number) => boolean = byToken((page, at) => {
  const { tokens } = page;
  const isWords = (text: number) => canBeLabel(tokens.text(text)) && !/^\P{L}|[.!?]$/u.test(tokens.text(text));
  const row = tokens.syntax === 'html' && isWords(at) ? pairOpenedBy(page, at) : -1;
  if (row < 0 || page.ancestors(at, row).some((up) => /^(a|button|select|h[1-3])$/.test(tokens.name(up)))) return false;
  let before = page.textBefore(row);
  while (before >= 0 && tokens.parents[before] > tokens.parents[row]) before = tokens.parents[before];
  return [before, tokens.ends[row] + 1].some((other) => {
    if (other < 0 || tokens.parents[other] !== tokens.parents[row] || tokens.name(other) !== tokens.name(row))
      return false;
    const opening = page.textAfter(other);
    return opening >= 0 && isWords(opening) && pairOpenedBy(page, opening) === other;
  });
});

/** Whether a text is a few words in running prose, as a product's name is that every page mentions. */
export function isInSentence(page: PageText, at: number): boolean {
  const [before, after] = [page.textBefore(at), page.textAfter(at)];
  const neighbours = [before >= page.lineStart(at) ? before : -1, after < page.lineEnd(at) ? after : -1];
  const [left, right] = neighbours.map((text) => (text < 0 ? '' : page.tokens.text(text)));
  return (
    /\p{Ll}{2,} \p{Ll}+$/u.test(left) || (/^[\p{Ll},.)]/u.test(right) && left.length + right.length > MAX_LABEL_LENGTH)
  );
}

/** The label that opens a text such as `Price: 12 EUR`, with its colon. */
export function inlineLabel(text: string): string | undefined {
  return /^\p{L}[^:：.!?]{0,30}(?::(?= \S)|：(?=.))/u.exec(text)?.[0];
}

function hasControl({ tokens }: PageText, from: number, to: number): boolean {
  for (let at = from; at < to; at++) {
    const name = tokens.name(at);
    if (name === 'select' || name === 'textarea') return true;
    if (name === 'input' && TYPED_INPUT.test(tokens.attribute(at, 'type') ?? '')) return true;
  }
  return false;
}

/** Whether a label stands so that it can be about the text after it: it is no link, and heads no column of a table. */
export function canIntroduce(page: PageText, label: number, value: number): boolean {
  const { tokens } = page;
  const apart = page.ancestors(label).filter((up) => tokens.ends[up] < value);
  if (apart.some((up) => tokens.name(up) === 'tr' && page.textCount(up) > 1)) return false;
  // The label of a form's control is about that control.
  if (hasControl(page, label, value)) return false;
  if (/[:：]$/.test(tokens.text(label))) return true;
  const closes = apart.filter((up) => page.textCount(up) > 1).length;
  return closes === 0 && !apart.some((up) => /^(a|button)$/.test(tokens.name(up)) && !looksLikeLabel(page, label));
}
