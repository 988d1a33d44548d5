import { unseenNoteAround } from '@ternary/page';
import { between } from '@ternary/page/internal';
import type { Part, Source } from '../format.js';
import type { ParsedPage, Region } from './parsed-page.js';

/** Elements wrapped around one text more deeply than this add nothing to tell it by. */
const MAX_WRAPPERS = 5;
const FORMATTING = new Set('b strong i em u s mark sub sup code kbd var q abbr wbr'.split(' '));

/** Where a value stands: its first and last text, or the element that has it as an attribute. */
export interface Spot extends Source {
  readonly first: number;
  readonly last: number;
  readonly attribute?: string;
  readonly part?: Part;
  /** It was given by its first and last words. */
  readonly isPassage?: boolean;
  /** How likely it is the place that was meant, where a value stands in several; 1 if not given. */
  readonly merit?: number;
}

/** The spot of the texts in from..to-1, if there are any. */
export function spotOf({ page, from, to }: Region): Spot | undefined {
  const [first, last] = [page.textAfter(from - 1), page.textBefore(to)];
  return first >= 0 && first <= last ? { first, last } : undefined;
}

/** The same without the hidden texts at its ends. */
export function shownSpotOf(region: Region): Spot | undefined {
  const { page, from, to } = region;
  const shown = between(page.texts, from, to).filter((at) => unseenNoteAround(page, at) <= from);
  return shown.length ? { first: shown[0], last: shown[shown.length - 1] } : spotOf(region);
}

/** The smallest token that spans both positions, or -1. */
export function commonAncestor(page: ParsedPage, first: number, last: number): number {
  let up = first;
  while (up >= 0 && page.tokens.ends[up] < last) up = page.tokens.parents[up];
  return up;
}

/** The child of `parent` that holds a position; the position itself if no child does. */
export function childHolding(page: ParsedPage, parent: number, at: number): number {
  let child = at;
  while (page.tokens.parents[child] > parent) child = page.tokens.parents[child];
  return child;
}

/** Whether the texts in from..to-1 are all passed over by a reader of the element `within`. */
function showsNothing(page: ParsedPage, from: number, to: number, within: number): boolean {
  for (let at = page.textAfter(from - 1); at >= 0 && at < to; at = page.textAfter(at))
    if (unseenNoteAround(page, at) <= within) return false;
  return true;
}

/** The tokens that show these texts and no others, innermost first. */
export function holdersOf({ page, from }: Region, { first, last }: Spot): number[] {
  const { parents, ends } = page.tokens;
  const holders: number[] = [];
  // An element around a hidden text would be read without it.
  const note = unseenNoteAround(page, first);
  for (
    let up = commonAncestor(page, first, last);
    up >= Math.max(from, note) && holders.length <= MAX_WRAPPERS;
    up = parents[up]
  ) {
    if (!showsNothing(page, up, first, up) || !showsNothing(page, last + 1, ends[up], up)) break;
    holders.push(up);
  }
  return holders;
}

/** Whether an element only sets its text in another type. */
export function isFormatting({ tokens }: ParsedPage, at: number): boolean {
  return FORMATTING.has(tokens.name(at)) && !tokens.classes(at).length;
}
