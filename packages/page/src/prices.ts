// Which of the prices that stand together is the one to pay.

import { isBlock, TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import { amountsIn, hasCurrency, isPriceWord, pricesIn } from '@ternary/values';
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

const NAMES_ANOTHER = /^(save|saved|savings?|unit|shipping|delivery|badge)$/;
const NAMES_SALE = /^(sale|special|now|new|discounted|reduced|final|current|offer|promo)$/;

/** More words than this between two amounts of a line are a sentence about the second. */
const MAX_WORDS_BETWEEN = 3;
/** An amount with words of its own that is less than this share of a price is an extra, and no reduction. */
const LEAST_REDUCED = 0.25;
/** An amount that stands beside a price without being one, with its words: a saving or a rate of discount. */
const DISCOUNT = /(?:\b(?:you )?save:? *)?\d+ ?%(?: off\b)?|\b(?:you )?save\W*$/gi;

/** The whole of a text that gives a sale's rate, and no condition. */
const RATE =
  /^\(?(?:up to |bis zu |jusqu['’]à )?(?:(?:[-−–]|(?:you )?save:?) ?(\d\d?) ?%(?: off)?|(\d\d?) ?% ?(?:off|discount|rabatt|reduziert|sparen|korting|de (?:réduction|remise|descuento|desconto)|di sconto))[)!]?$/i;
/** A sale's rate is no more tokens than this from the price that it reduces. */
const RATE_REACH = 24;

/** The first amount of a text, or else its first number, to compare it with another. */
export function sizeOfAmount(text: string): number {
  return (amountsIn(text)[0] ?? amountsIn(text, { bare: true })[0])?.amount ?? Number.NaN;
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

/** The outermost element or text that shows just the one number that a text is a piece of, inside `box`. */
export function wholeAmountAround(tokens: Tokens, text: number, box: number): number {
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

const breaksLine = (tokens: Tokens, at: number) =>
  tokens.kinds[at] !== TokenKind.Text && (isBlock(tokens.name(at)) || tokens.name(at) === 'br');
const wordsIn = (text: string): string[] => text.replace(DISCOUNT, ' ').match(/\p{L}+/gu) ?? [];
const saysOnlyPrice = (text: string) => wordsIn(text).every(isPriceWord);
const endsInColon = (text: string) => /[:：]\s*$/.test(text);

/** The words between an amount and what is next to it on its line: another amount, the price `own`, or the line's end. */
function wordsBeside(tokens: Tokens, at: number, own: number, box: number) {
  const { ends } = tokens;
  const isEdge = (token: number) => (token >= own && token <= ends[own]) || breaksLine(tokens, token);
  // `visibleText` reads an unseen element that it starts at.
  const textOf = (from: number, to: number): string =>
    from <= to && unseenAround(tokens, from, from) >= 0
      ? textOf(Math.max(from, ends[from]) + 1, to)
      : visibleText(tokens, from, to);
  let [first, last] = [at, ends[at]];
  if (!breaksLine(tokens, at)) {
    while (first - 1 > box && !isEdge(first - 1)) first--;
    while (last + 1 < ends[box] && !isEdge(last + 1)) last++;
  }
  const shown = visibleText(tokens, at);
  const [{ start, end } = { start: 0, end: shown.length }] = pricesIn(shown);
  let lead = `${textOf(first, at - 1)} ${shown.slice(0, start)}`;
  let trail = `${shown.slice(end)} ${textOf(ends[at] + 1, last)}`;
  lead = lead.slice(amountsIn(lead).at(-1)?.end);
  trail = trail.slice(0, amountsIn(trail)[0]?.start);
  return { amount: shown.slice(start, end), lead, trail, first };
}

/** The text that names the line which starts at `first`: one with a colon, a term, or the head of a row or box without `own`. */
function labelAbove(tokens: Tokens, first: number, own: number, box: number): string {
  const { kinds, parents, ends } = tokens;
  let text = first - 1;
  while (text > box && (kinds[text] !== TokenKind.Text || unseenAround(tokens, text, box + 1) >= 0)) text--;
  if (text <= box || hasCurrency(tokens.text(text))) return '';
  let [holder, shared] = [text, parents[text]];
  while (ends[shared] < first) [holder, shared] = [shared, parents[shared]];
  const isApart = own < shared || own > ends[shared];
  return isApart || tokens.name(holder) === 'dt' || endsInColon(tokens.text(text)) ? tokens.text(text) : '';
}

/**
 * How an amount stands to the price `own`. It is `plain` if the words around it say only that it is a price, and
 * `worded` if it has others but shares the line of `own`. In a sentence, under a label, or after words that neither end
 * in one for a price nor are marked up as a sale's, it is the price of something else.
 */
function standingOf(
  tokens: Tokens,
  at: number,
  own: number,
  box: number,
  isNamed: boolean,
): 'plain' | 'worded' | undefined {
  const { amount, lead, trail, first } = wordsBeside(tokens, at, own, box);
  const [start, end] = at < own ? [tokens.ends[at], own] : [tokens.ends[own], at];
  let sharesLine = true;
  for (let token = start; token <= end && sharesLine; token++) sharesLine = !breaksLine(tokens, token);
  const words = wordsIn(lead);
  if (saysOnlyPrice(lead) && saysOnlyPrice(trail))
    return sharesLine || words.length || saysOnlyPrice(labelAbove(tokens, first, own, box)) ? 'plain' : undefined;
  if (!sharesLine || sizeOfAmount(amount) < LEAST_REDUCED * sizeOfAmount(visibleText(tokens, own))) return undefined;
  const isIntroduced = isPriceWord(words.at(-1) ?? '') && !/^(?:for|from|to|on|is)$/i.test(words.at(-1) ?? '');
  const isCaptioned = isNamed && words.length <= MAX_WORDS_BETWEEN && !endsInColon(lead);
  return at < own || saysOnlyPrice(lead) || isIntroduced || isCaptioned ? 'worded' : undefined;
}

export interface Price {
  /** Its element or text. */
  readonly at: number;
  /** The element that holds it and the price that it was sought beside. */
  readonly box: number;
  readonly struck: boolean;
  /** Whether its words add no condition. */
  readonly plain: boolean;
  /** Whether its markup calls it the price of a sale, and its words add no condition. */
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
      const at = wholeAmountAround(tokens, text, box);
      const [shown, words] = [visibleText(tokens, at), wordsAround(tokens, text, box)];
      const struck = struckAround(tokens, text, box + 1) >= 0;
      const isAmount = bare ? /^[\d.,' ]+$/.test(shown) : pricesIn(struck ? shown : `${lead} ${shown}`).length > 0;
      if (isAmount && !words.some((word) => NAMES_ANOTHER.test(word))) {
        const isNamed = words.some((word) => word === 'ins' || NAMES_SALE.test(word));
        const standing = struck ? 'plain' : standingOf(tokens, at, own, box, isNamed);
        const plain = standing === 'plain';
        if (standing) prices.push({ at, box, struck, plain, ofSale: isNamed && plain });
      }
      [text, lead] = [Math.max(text, tokens.ends[at]), ''];
    }
  }
  return prices;
}

/** The other prices of the same thing, in the smallest element around one that has any. No element before `from` is looked at. */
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

/** The price beside another that is lower by the rate which is stated there, as in `16% off`. No markup need tell them apart. */
export function reducedPriceBeside(tokens: Tokens, own: number, from = 0): Price | undefined {
  const rates: number[] = [];
  const end = Math.min(tokens.length, Math.max(own, tokens.ends[own]) + RATE_REACH);
  for (let at = Math.max(from, own - RATE_REACH); at < end; at++) {
    const rate = tokens.kinds[at] === TokenKind.Text && RATE.exec(tokens.text(at));
    if (rate && unseenAround(tokens, at, from) < 0) rates.push(Number(rate[1] ?? rate[2]));
  }
  if (rates.length === 0) return undefined;
  const full = sizeOfAmount(visibleText(tokens, own));
  return pricesBeside(tokens, own, from).find(({ at, plain, struck }) => {
    const cut = 100 * (1 - sizeOfAmount(visibleText(tokens, at)) / full);
    // Shops round the rate either way.
    return plain && !struck && cut > 0 && rates.some((rate) => Math.abs(cut - rate) < 1);
  });
}
