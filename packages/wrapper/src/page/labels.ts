import { labelKey } from '@ternary/expressions';
import type { ParsedPage, Region } from './parsed-page.js';

/** Longer than this, a text is a sentence, not a label. */
export const MAX_LABEL_LENGTH = 48;

const LABEL_TAGS = new Set(['dt', 'th', 'label', 'legend', 'caption']);
const LABEL_WORDS = new Set(['label', 'key', 'term']);

export function canBeLabel(text: string): boolean {
  return text.length <= MAX_LABEL_LENGTH && /\p{L}/u.test(text);
}

/** Whether a text is written or marked up as a label, judging by its own page alone. */
export function looksLikeLabel(page: ParsedPage, at: number): boolean {
  const { tokens } = page;
  const text = tokens.text(at);
  if (!canBeLabel(text)) return false;
  if (/[:：]$/.test(text)) return true;
  for (let next = at + 1; next < Math.min(at + 4, tokens.length); next++) {
    if (!page.isText(next)) continue;
    if (/^[:：]/.test(tokens.text(next))) return true;
    break;
  }
  let up = tokens.parents[at];
  for (let level = 0; level < 2 && up >= 0 && page.textsIn(up).length === 1; level++, up = tokens.parents[up]) {
    if (LABEL_TAGS.has(tokens.name(up))) return true;
    if (page.index.tokens[up].words?.some((word) => LABEL_WORDS.has(word))) return true;
  }
  return false;
}

/** The label that opens a text such as `Price: 12 EUR`, with its colon. */
export function inlineLabel(text: string): string | undefined {
  return /^\p{L}[^:：.!?]{0,30}(?::(?= \S)|：(?=.))/u.exec(text)?.[0];
}

/** The text just before a position in a region, or -1. */
export function textBeforeIn(region: Region, at: number): number {
  const before = region.page.textBefore(at);
  return before >= region.from ? before : -1;
}

/** Whether a label stands so that it can be about the text after it: it is no link, and heads no column of a table. */
export function canIntroduce(page: ParsedPage, label: number, value: number): boolean {
  const { tokens } = page;
  const apart = page.ancestors(label).filter((up) => tokens.ends[up] < value);
  if (apart.some((up) => tokens.name(up) === 'tr' && page.textsIn(up).length > 1)) return false;
  if (/[:：]$/.test(tokens.text(label))) return true;
  const closes = apart.filter((up) => page.textsIn(up).length > 1).length;
  return closes === 0 && !apart.some((up) => /^(a|button)$/.test(tokens.name(up)) && !looksLikeLabel(page, label));
}

/** The same for `Genre:`, `Genres` and `Genre(s)`: a label often agrees in number with its value. */
export function labelStem(text: string): string {
  return labelKey(text).replace(/(?<=\p{L}{3})(s|\(s\))$/u, '');
}
