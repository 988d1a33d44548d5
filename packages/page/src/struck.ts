// What is struck out, as the price before a sale is.
import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { byObject, byPage } from './memo.js';
import { classAmong, LINE_THROUGH, styledClassesOf } from './style-sheets.js';

/** A line through a value is drawn by an element at most this far above its text. */
const MAX_LEVELS = 5;
/** A class such as `has-old-price` on an element of more tokens than this is about something in it. */
const MAX_NAMED_TOKENS = 24;

const TAGS = new Set(['del', 's', 'strike']);
const FORMER = '(?:old|was|previous|prev|former|before|original|compare(?: at)?|crossed)';
/** Over the words of one class. Style sheets are mostly other files, so the name has to do. */
const STRIKING = new RegExp(
  `\\b(?:line ?through|strike ?(?:through|thru|out)|struck|striked|crossed out|strike$|(?:strike|streich) ?pr|` +
    `${FORMER} ?(?:price|amount)|(?:price|amount) ?(?:item )?(?:${FORMER}|strike))|^(?:was|compare at)$`,
);
const ABOUT_ANOTHER = /^(?:has|with|no|not|show|hover|group)\b/;

const isStrikingName = (words: string) => STRIKING.test(words) && !ABOUT_ANOTHER.test(words);
const strikingAmong = byObject((classes: readonly string[]) =>
  classes.find((name) => isStrikingName(wordsOf(name).join(' '))),
);

/** The tag, style, attribute or class by which an element strikes out what it holds, if it does. */
export function strikeOf(tokens: Tokens, at: number): string | undefined {
  if (tokens.kinds[at] !== TokenKind.Open || tokens.syntax !== 'html') return undefined;
  if (TAGS.has(tokens.name(at))) return tokens.name(at);
  const style = tokens.attribute(at, 'style');
  if (style && LINE_THROUGH.test(style)) return 'line-through';
  if (tokens.ends[at] - at > MAX_NAMED_TOKENS || !tokens.attribute(at, 'class')) return undefined;
  if (tokens.attribute(at, 'data-a-strike') === 'true') return 'data-a-strike';
  return strikingAmong(tokens.classes(at)) ?? classAmong(tokens, at, styledClassesOf(tokens).struck);
}

const [PLAIN, STRUCK] = [1, 2];
/** Which of the two each token is, or 0. Texts share their ancestors. */
const knownOn = byPage((tokens: Tokens) => new Uint8Array(tokens.length));

/** Whether an element itself strikes out what it holds. */
export function isStruck(tokens: Tokens, at: number): boolean {
  const known = knownOn(tokens);
  known[at] ||= strikeOf(tokens, at) === undefined ? PLAIN : STRUCK;
  return known[at] === STRUCK;
}

/** The outermost element near a token that strikes it out, itself included and none before `from`; or -1. */
export function struckAround(tokens: Tokens, at: number, from = 0): number {
  let found = -1;
  for (let up = at, level = 0; up >= from && level <= MAX_LEVELS; up = tokens.parents[up], level++)
    if (isStruck(tokens, up)) found = up;
  return found;
}
