// Which of the prices that stand together is the one to pay.

import { TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { amountsIn, hasCurrency } from '@ternary/values';
import { byObject } from './memo.js';
import { isStruck, struckAround } from './struck.js';
import { visibleText } from './text.js';
import { unseenAround } from './visibility.js';

/** Prices that belong together have a common ancestor within so many levels, of no more tokens than this. */
const TOGETHER = { levels: 4, tokens: 90 };
/** In a larger ancestor, they are no further apart than this many tokens. */
const NEAR = 16;
/** A longer text is prose that mentions a number. */
const MAX_PRICE_LENGTH = 60;

/** The words around an amount that is a saving, a former price, a charge or a rate. */
const BEFORE_ANOTHER =
  /(?:\b(?:save[sd]?|savings?|was|rrp|msrp|uvp|list price|statt|sparen?|spart|économisez|ahorra|antes|avant|shipping|delivery|over)\b[^\d\p{L}]*|[-−+])$/iu;
const AFTER_ANOTHER =
  /^\s*(?:off\b|savings?\b|gespart\b|(?:\/|per\b|pro\b) ?(?:\d+ ?)?(?:k?g|m?l|m|oz|lb|unit|mo|month)\b)/i;
const NAMES_ANOTHER = /^(save|saved|savings?|unit|shipping|delivery|badge)$/;
const NAMES_SALE = /^(sale|special|now|new|discounted|reduced|final|current|offer|promo)$/;

/** The amounts in a text that could be the price: not a saving, a former price or a price per kilo, by the words beside them. */
export function pricesIn(text: string): string[] {
  let end = 0;
  return amountsIn(text).filter((amount) => {
    const start = text.indexOf(amount, end);
    const before = text.slice(end, start);
    const isRange = end > 0 && /^\s*[-−]$/.test(before);
    end = start + amount.length;
    return isRange || !(BEFORE_ANOTHER.test(before) || AFTER_ANOTHER.test(text.slice(end)));
  });
}

const namesSale = byObject((classes: readonly string[]) =>
  classes.flatMap(wordsOf).some((word) => NAMES_SALE.test(word)),
);
const isShortNumber = (text: string) => text.length <= MAX_PRICE_LENGTH && /\d/.test(text);

/** The element that strikes out a text, if that text is a number; or -1. */
export function struckNumberAround(tokens: Tokens, at: number, from = 0): number {
  const text = tokens.text(at);
  return isShortNumber(text) || (text.length <= 3 && hasCurrency(text)) ? struckAround(tokens, at, from) : -1;
}

/** The outermost element or text that shows just the one number that a text is a piece of. */
function wholeNumber(tokens: Tokens, text: number, box: number): number {
  let whole = text;
  for (let up = tokens.parents[text]; up > box && tokens.ends[up] - up <= NEAR; up = tokens.parents[up]) {
    const shown = visibleText(tokens, up);
    if (!isShortNumber(shown) || amountsIn(shown).length > 1) break;
    whole = up;
  }
  return whole;
}

function wordsAround(tokens: Tokens, text: number, box: number): string[] {
  const words: string[] = [];
  for (let up = tokens.parents[text]; up > box; up = tokens.parents[up])
    words.push(tokens.name(up), ...tokens.classes(up).flatMap(wordsOf));
  return words;
}

export interface Price {
  /** Its element or text. */
  readonly at: number;
  /** The element that holds it and the price that it was sought beside. */
  readonly box: number;
  readonly struck: boolean;
  /** Whether its markup calls it the price of a sale. */
  readonly ofSale: boolean;
}

function pricesWithin(tokens: Tokens, box: number, from: number, to: number, own: number, bare: boolean): Price[] {
  const prices: Price[] = [];
  let lead = '';
  for (let text = from; text < to; text++) {
    if (text === own) [text, lead] = [tokens.ends[own], ''];
    else if (tokens.kinds[text] === TokenKind.Text && unseenAround(tokens, text, box + 1) < 0) {
      if (!isShortNumber(tokens.text(text))) {
        lead = hasCurrency(tokens.text(text)) ? lead : tokens.text(text);
        continue;
      }
      const at = wholeNumber(tokens, text, box);
      const [shown, words] = [visibleText(tokens, at), wordsAround(tokens, text, box)];
      const struck = struckAround(tokens, text, box + 1) >= 0;
      const isAmount = bare ? /^[\d.,' ]+$/.test(shown) : pricesIn(struck ? shown : `${lead} ${shown}`).length > 0;
      if (isAmount && !words.some((word) => NAMES_ANOTHER.test(word)))
        prices.push({ at, box, struck, ofSale: words.some((word) => word === 'ins' || NAMES_SALE.test(word)) });
      [text, lead] = [Math.max(text, tokens.ends[at]), ''];
    }
  }
  return prices;
}

/** The other prices in the smallest element around one that has any. No element before `from` is looked at. */
export function pricesBeside(tokens: Tokens, own: number, from = 0): Price[] {
  const { parents, ends } = tokens;
  const bare = !hasCurrency(visibleText(tokens, own));
  for (let box = parents[own], level = 0; box >= from && level < TOGETHER.levels; box = parents[box], level++) {
    const isSmall = ends[box] - box <= TOGETHER.tokens;
    const [start, end] = isSmall
      ? [box, ends[box]]
      : [Math.max(box, own - NEAR), Math.min(ends[box], ends[own] + NEAR)];
    const prices = pricesWithin(tokens, box, start + 1, end, own, false);
    const found = prices.length || !bare ? prices : pricesWithin(tokens, box, start + 1, end, own, true);
    if (found.length || !isSmall) return found;
  }
  return [];
}

/** The prices that could replace one that is struck out: those called a sale's, or else all that are not struck out too. */
export function replacementsOf(tokens: Tokens, struck: number, from = 0): Price[] {
  let beside = pricesBeside(tokens, struck, from);
  if (beside.length && beside.every((price) => price.struck)) beside = pricesBeside(tokens, beside[0].box, from);
  const open = beside.filter((price) => !price.struck);
  return open.some(({ ofSale }) => ofSale) ? open.filter(({ ofSale }) => ofSale) : open;
}

/** The text of some tokens without the numbers that are struck out among them. */
export function textNotStruck(tokens: Tokens, from: number, to: number): string {
  return visibleText(tokens, from, to, {
    without: (at) => isStruck(tokens, at) && isShortNumber(visibleText(tokens, at)),
  });
}

/** The price right beside another that its markup calls a sale's. Only a style sheet may strike the other out. */
export function salePriceBeside(tokens: Tokens, own: number, from = 0): Price | undefined {
  const { parents, ends, length } = tokens;
  const isOfSale = (at: number) => tokens.name(at) === 'ins' || namesSale(tokens.classes(at));
  let near = Math.max(from, own - NEAR);
  const end = Math.min(length, ends[own] + NEAR);
  while (near < end && !isOfSale(near)) near++;
  if (near === end) return undefined;
  const outermost = Math.max(from, parents[parents[own]] ?? 0);
  return pricesBeside(tokens, own, outermost).find(({ ofSale, struck }) => ofSale && !struck);
}
