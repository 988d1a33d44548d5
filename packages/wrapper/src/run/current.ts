// A rule that leads to a price which is struck out means the one that replaces it.
import { replacementsOf, struckNumberAround, textNotStruck, visibleText } from '@ternary/page';
import { byToken } from '@ternary/page/internal';
import { amountsIn, hasCurrency, pricesIn, valueKey } from '@ternary/values';
import type { Reading } from '../format.js';
import { type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import { stretch } from './locate.js';
import { cut, read } from './read.js';

/** A longer text, or a stretch of more tokens, is prose, in which a struck number is a correction for the reader to see. */
const MAX_PRICE = { length: 120, tokens: 90 };

/** A value and the stretch of the page that it was read from. */
export interface Located {
  readonly text: string;
  readonly at: Region;
  /** Why it may not be the value that is meant. */
  readonly doubt?: 'several-values' | 'struck-out' | 'two-places';
  /** With `two-places`: the other place's value. */
  readonly other?: string;
}

/** The element that strikes out a text which is a number, or -1. */
export const strikerOf: (page: ParsedPage, text: number) => number = byToken(({ tokens }, at) =>
  struckNumberAround(tokens, at),
);

/** The elements that strike out numbers of a stretch, and its other texts that are numbers. */
export function strikesIn({ page, from, to }: Region): { strikers: number[]; others: number[] } {
  const found = { strikers: [] as number[], others: [] as number[] };
  if (to - from > MAX_PRICE.tokens) return found;
  for (let at = from; at < to; at++) {
    if (!page.isText(at) || !/\d/.test(page.tokens.text(at))) continue;
    const striker = strikerOf(page, at);
    if (striker >= 0) found.strikers.push(striker);
    else found.others.push(at);
  }
  return found;
}

/** The one price in a text, without words such as `Now` or a saving beside it. */
function priceOf(text: string, { pick }: Reading, at: Region): Located {
  const prices = pricesIn(text).map((price) => price.text);
  const [price = text] = prices;
  const several = new Set(prices.map(valueKey)).size > 1;
  return several ? { text, at, doubt: 'several-values' } : { text: cut(price, { pick }), at };
}

function replaced(region: Region, striker: number, reading: Reading, own: Located): Located {
  const { page } = region;
  const [first, ...others] = replacementsOf(page.tokens, striker, region.from).map(({ at }) =>
    priceOf(visibleText(page.tokens, at), reading, regionOf(page, at)),
  );
  if (!first && !hasCurrency(own.text)) return own;
  if (!first) {
    const [struck = own] = amountsIn(own.text).length > 1 ? amountsIn(visibleText(page.tokens, striker)) : [];
    return { ...own, text: struck.text, doubt: 'struck-out' };
  }
  return others.some(({ text }) => valueKey(text) !== valueKey(first.text))
    ? { ...first, doubt: 'several-values' }
    : first;
}

/** The value at a mark; its text is empty if there is none. `isMeant` tells the strikes that the field had in its samples. */
export function readCurrent(
  region: Region,
  mark: number,
  reading: Reading,
  isMeant?: (striker: number) => boolean,
): Located {
  const own = { text: read(region, mark, reading), at: stretch(region, mark, reading) };
  const { struck, attribute, source, after, before } = reading;
  if (struck === 'kept' || attribute !== undefined || source) return own;
  const isNumber = own.text.length <= MAX_PRICE.length && /\d/.test(own.text);
  if (!isNumber) return struck === 'only' ? { ...own, text: '' } : own;
  const { strikers, others } = strikesIn(own.at);
  if (struck === 'only') return strikers.length ? own : { ...own, text: '' };
  if (!strikers.length || isMeant?.(strikers[0])) return own;
  if (!others.length) return replaced(region, strikers[0], reading, own);

  const { page, from, to } = own.at;
  // A line may start inside what is struck out.
  const start = strikers[0] <= from ? page.tokens.ends[strikers[0]] : from;
  const rest = cut(textNotStruck(page.tokens, start, to - 1), { after, before });
  const isReplacedHere = () =>
    amountsIn(rest).length > 0 && replacementsOf(page.tokens, strikers[0], region.from).some(({ at }) => at < to);
  if (hasCurrency(own.text) && !isReplacedHere()) return replaced(region, strikers[0], reading, own);
  const inside = replacementsOf(page.tokens, strikers[0], from).find(({ at }) => at < to);
  const left: Located = /\d/.test(rest) ? priceOf(rest, reading, regionOf(page, inside?.at ?? others[0])) : own;
  // Of several amounts on the line, the markup may say which replaces it.
  return left.doubt && inside ? replaced(region, strikers[0], reading, own) : left;
}
