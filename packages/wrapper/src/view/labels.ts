// Labels as rules compare them.
import { labelKey } from '@ternary/expressions';
import { byToken } from '@ternary/page/internal';
import type { ParsedPage, Region } from './parsed-page.js';

/** The text just before a position in a region, or -1. */
export function textBeforeIn(region: Region, at: number): number {
  const before = region.page.textBefore(at);
  return before >= region.from ? before : -1;
}

/** The same for `Genre:`, `Genres` and `Genre(s)`: a label often agrees in number with its value. */
export function labelStem(text: string): string {
  return labelKey(text).replace(/(?<=\p{L}{3})(s|\(s\))$/u, '');
}

export const labelStemAt: (page: ParsedPage, at: number) => string = byToken(({ tokens }, at) =>
  labelStem(tokens.text(at)),
);
