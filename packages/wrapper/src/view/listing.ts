// Whether a page is a list of other pages, in one pass over it.

import { byObject, countBetween } from '@ternary/page/internal';
import { groupBy, meanOf, sumOf } from '../collections.js';
import type { ParsedPage } from './parsed-page.js';
import { exposureOf } from './prominence.js';
import { isLayoutClass } from './words.js';

/** One long text counts no more than this many characters, so that a few paragraphs do not outweigh a table. */
const MAX_TEXT_WEIGHT = 200;
/** A short text counts this many characters more: it is a value all the same. */
const TEXT_WEIGHT = 5;
/** The items of a listing are at least so many, hold this share of the page's text, and this share of them has a link. */
const LISTING = { items: 3, text: 0.45, linked: 0.8 };
/** Items are alike if this share of them opens with a text at the same place. */
const ALIKE = 0.6;

function weightsBefore(page: ParsedPage): Float64Array {
  const sums = new Float64Array(page.tokens.length + 1);
  for (const at of page.texts)
    sums[at + 1] = (TEXT_WEIGHT + Math.min(page.tokens.text(at).length, MAX_TEXT_WEIGHT)) * exposureOf(page, at) ** 2;
  for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
  return sums;
}

/** Whether most of a page is like items that link to other pages. */
export const isListing: (page: ParsedPage) => boolean = byObject(isMostlyItems);

function isMostlyItems(page: ParsedPage): boolean {
  const { tokens } = page;
  const before = weightsBefore(page);
  const links = Array.from(page.index.withSymbol('a')).filter((at) => !tokens.attribute(at, 'href')?.startsWith('#'));
  const kindOf = (at: number) => `${tokens.name(at)}.${tokens.classes(at).find((name) => !isLayoutClass(name)) ?? ''}`;
  const openingOf = (item: number) =>
    page
      .ancestors(page.textAfter(item), item + 1)
      .map((up) => tokens.name(up))
      .join();
  const elements = page.elements.filter(
    (at) => tokens.parents[at] >= 0 && tokens.name(at) !== 'p' && page.textCount(at),
  );
  const families = groupBy(
    elements,
    (at) => `${page.ancestors(at).length} ${kindOf(tokens.parents[at])} ${tokens.name(at)}`,
  );
  return [...families.values()].some(
    (items) =>
      items.length >= LISTING.items &&
      sumOf(items, (at) => before[tokens.ends[at]] - before[at]) >= LISTING.text * before[tokens.length] &&
      meanOf(items, (at) => countBetween(links, at, tokens.ends[at]) > 0) > LISTING.linked &&
      [...groupBy(items, openingOf).values()].some(({ length }) => length >= ALIKE * items.length),
  );
}
