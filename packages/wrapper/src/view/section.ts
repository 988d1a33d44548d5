import { trailOf } from '@ternary/page';
import type { Region } from './parsed-page.js';
import type { Spot } from './spot.js';

/** Whether a spot is an element's one text, and names the section that its page is in. */
export function isSection({ page, from }: Region, { first, last, attribute, source }: Spot): boolean {
  if (from > 0 || attribute || source || first < last || trailOf(page.tokens).at(-1) !== first) return false;
  return page.textCount(page.tokens.parents[first]) === 1;
}
