// Labels as rules compare them.

import { labelKey } from '@ternary/expressions';
import { canBeLabel, unseenNoteAround } from '@ternary/page';
import { byToken } from '@ternary/page/internal';
import type { ParsedPage, Region } from './parsed-page.js';

/** The text just before a position in a region, or -1. */
export function textBeforeIn(region: Region, at: number): number {
  const { page } = region;
  let before = page.textBefore(at);
  // A hidden sort key does not part a value from its label.
  if (before >= 0 && !canBeLabel(page.tokens.text(before)) && unseenNoteAround(page, before) >= 0)
    before = page.textBefore(before);
  return before >= region.from ? before : -1;
}

const COUNT = /^\d{1,4} (?=\p{L}[^:]{0,30}:$)|(?<=\p{L}) ?\(\d{1,4}\)(?= ?:$)/u;

/** Whether a label says how many values follow, as `2 authors:` and `Authors (2):` do. */
export const isCounted = (text: string): boolean => text.endsWith(':') && COUNT.test(text);

/** The same for `Genre:`, `Genres`, `Genre(s)`, `| Genre` and `2 genres:`: a label often agrees in number with its value. */
export function labelStem(text: string): string {
  return labelKey(isCounted(text) ? text.replace(COUNT, '') : text)
    .replace(/^[-·|•,–—/] (?=\p{L})/u, '')
    .replace(/(?<=\p{L}{3})(s|\(s\))$/u, '')
    .replace(/(?<=\p{L}{4})ie$/u, 'y');
}

export const labelStemAt: (page: ParsedPage, at: number) => string = byToken(({ tokens }, at) =>
  labelStem(tokens.text(at)),
);

export const isInHeading: (page: ParsedPage, at: number) => boolean = byToken((page, at) =>
  page.ancestors(at).some((up) => /^h[2-6]$/.test(page.tokens.name(up))),
);
