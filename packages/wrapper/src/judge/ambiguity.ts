// Whether a page has several values where the samples had one.
import {
  formerWordOf,
  reducedPriceBeside,
  replacementsOf,
  salePriceBeside,
  sizeOfAmount,
  unseenNoteAround,
  visibleText,
  wholeAmountAround,
} from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { isBlock } from '@ternary/tokenizer';
import { amountIn, amountsIn, hasCurrency, pricesIn, sameValue } from '@ternary/values';
import type { Field, ValueField, ValueRule } from '../format.js';
import type { Option } from '../recover/slots.js';
import type { Warning } from '../result.js';
import { type Located, readCurrent } from '../run/current.js';
import { isFirstOfKind, nextLike } from '../run/last-landmark.js';
import { locate } from '../run/locate.js';
import { cut } from '../run/read.js';
import { findValue, namesFormerPrice } from '../run/value.js';
import { type Region, regionOf } from '../view/parsed-page.js';
import { quoted } from '../view/quote.js';

/** Learning weighs "the first such token" down to 0.7 where a sample has several. A heavier rule had just one to choose from. */
const WAS_ALONE = 0.75;
const LEAD_LENGTH = 40;
/** The word that introduces an amount is no more tokens than this before it. */
const LEAD_TOKENS = 6;
/** A number, perhaps with a sign or a short unit. */
const NUMBER = /^[^\p{L}\d]*\d[\d.,'\s]*\p{L}{0,3}[^\p{L}\d]*$/u;

const soleRulesOf = byObject(({ rules, cues }: ValueField): ValueRule[] =>
  cues
    ? rules.filter(
        ({ find, weight, source, attribute }) => weight >= WAS_ALONE && !source && !attribute && isFirstOfKind(find),
      )
    : [],
);

const isPrice = byObject(
  ({ samples }: ValueField) => samples.length > 0 && samples.every((text) => amountIn(text) === text),
);

/** A second category or author is usual, and the wrapper does not say whether its samples had one. A second number is a rival. */
const isNumeric = byObject(
  ({ samples }: ValueField) => samples.length > 0 && samples.every((text) => NUMBER.test(text) || amountIn(text)),
);

/** Whether each rule that had one token to choose from, and found this value, now has another beside it with another value. */
function hasRival(field: ValueField, region: Region, { text }: Located): boolean {
  const hasLike = ({ find }: ValueRule) => {
    const mark = locate(find, region);
    return mark >= 0 && nextLike(region, find, mark) >= 0;
  };
  // Most marks have none, and that is the quicker question.
  if (!soleRulesOf(field).some(hasLike)) return false;
  let rivalled = false;
  for (const rule of soleRulesOf(field)) {
    const mark = locate(rule.find, region);
    if (mark < 0 || !sameValue(readCurrent(region, mark, rule).text, text)) continue;
    const next = nextLike(region, rule.find, mark);
    const other = next < 0 || unseenNoteAround(region.page, next) >= 0 ? '' : readCurrent(region, next, rule).text;
    if (!other || sameValue(other, text)) return false;
    rivalled = true;
  }
  return rivalled;
}

const isTaken = (text: string, fields: readonly Field[], region: Region) =>
  fields.some((other) => other.type === 'value' && sameValue(findValue(other, region).found?.text ?? '', text));

const mayBeFormer = byObject(
  (field: ValueField) => namesFormerPrice(field) || field.rules.some(({ struck }) => struck),
);

/** The words that the samples had before a field's values and in the markup around them, and those of its name. */
const knownWordsOf = byObject(({ name, label, cues, rules }: ValueField) => {
  const texts = [
    name,
    label,
    ...Object.keys({ ...cues?.labels, ...cues?.names }),
    ...rules.flatMap(({ after }) => after ?? []),
  ];
  return new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
});

/** The text right before a value on its line. */
function leadOf({ text, at: { page, from, to } }: Located, region: Region): string {
  const { tokens } = page;
  const own = visibleText(tokens, from, to - 1);
  if (own.indexOf(text) > 0) return own.slice(0, own.indexOf(text));
  for (let at = from; at >= Math.max(region.from, from - LEAD_TOKENS); at--) {
    if (!page.isText(at) && isBlock(tokens.name(at))) break;
    if (at < from && page.isText(at)) return `${tokens.text(at)} `;
  }
  return '';
}

/** The price that replaces the amount at a token, unless it is another field's. */
function priceBeside(
  at: number,
  fields: readonly Field[],
  region: Region,
  below = Number.POSITIVE_INFINITY,
): Located | undefined {
  const { page } = region;
  const [first, ...others] = replacementsOf(page.tokens, at, region.from)
    .flatMap(({ at }) => pricesIn(visibleText(page.tokens, at)).map(({ text }) => ({ text, at: regionOf(page, at) })))
    .filter(({ text }) => sizeOfAmount(text) < below);
  if (!first || isTaken(first.text, fields, region)) return undefined;
  return others.every(({ text }) => sameValue(text, first.text)) ? first : { ...first, doubt: 'several-values' };
}

/** The price beside an amount that a word such as `Was` or `Save`, which the samples did not have, tells from the price. */
function priceInstead(
  field: ValueField,
  fields: readonly Field[],
  region: Region,
  found: Located,
): Located | undefined {
  const lead = leadOf(found, region);
  const word = /(\p{L}+)[^\p{L}\d]*$/u.exec(lead.slice(-LEAD_LENGTH))?.[1].toLowerCase();
  if (!word || knownWordsOf(field).has(word) || pricesIn(lead + found.text).some(({ end }) => end > lead.length))
    return undefined;
  return priceBeside(found.at.from, fields, region);
}

/** The lower price beside an amount that a class or a label, which the samples did not have, calls a former one. */
function priceAfterFormer(
  field: ValueField,
  fields: readonly Field[],
  region: Region,
  { text, at: { page, from, to } }: Located,
): Located | undefined {
  for (let at = from; at < to; at++) {
    if (!page.isText(at) || !/\d/.test(page.tokens.text(at))) continue;
    const word = formerWordOf(page.tokens, at, region.from);
    if (!word || knownWordsOf(field).has(word)) continue;
    const whole = wholeAmountAround(page.tokens, at, region.from);
    const former = visibleText(page.tokens, whole);
    if (amountsIn(former).some((amount) => text.includes(amount.text)))
      return priceBeside(
        whole,
        fields.filter((other) => other !== field),
        region,
        sizeOfAmount(former),
      );
  }
  return undefined;
}

/** The price of a sale that stands beside a field's and is no other field's. */
function newSalePrice(fields: readonly Field[], region: Region, found: Located): Located | undefined {
  const { page, from } = found.at;
  const sale = salePriceBeside(page.tokens, from, region.from);
  const text = sale && pricesIn(visibleText(page.tokens, sale.at))[0]?.text;
  if (!sale || !text || sameValue(text, found.text)) return undefined;
  return isTaken(text, fields, region) ? undefined : { text, at: regionOf(page, sale.at), doubt: 'several-values' };
}

/** The price that a stated rate of discount leads to from the one that was found. It is a bare number if that one is. */
function priceAfterRate(fields: readonly Field[], region: Region, found: Located): Located | undefined {
  const { page, from } = found.at;
  const own = page.textAfter(from - 1);
  if (page !== region.page || own < 0 || own >= found.at.to) return undefined;
  const whole = wholeAmountAround(page.tokens, own, Math.max(region.from, from - 1));
  const reduced = reducedPriceBeside(page.tokens, whole, region.from);
  const [price] = reduced ? pricesIn(visibleText(page.tokens, reduced.at)) : [];
  if (!reduced || !price || sizeOfAmount(visibleText(page.tokens, whole)) !== sizeOfAmount(found.text))
    return undefined;
  const text = cut(price.text, hasCurrency(found.text) ? {} : { pick: 'number' });
  return isTaken(text, fields, region) ? undefined : { text, at: regionOf(page, reduced.at) };
}

/** What a field's rules found, as the one value that the page means; with a doubt where nothing tells which that is. */
export function disambiguated(field: ValueField, fields: readonly Field[], region: Region, found: Located): Located {
  if (found.doubt || !isNumeric(field)) return found;
  const isToPay = isPrice(field) && !mayBeFormer(field) && found.at.page === region.page && hasCurrency(found.text);
  const reduced =
    (isToPay && priceAfterFormer(field, fields, region, found)) ||
    (field.kind === 'price' && !mayBeFormer(field) && priceAfterRate(fields, region, found));
  if (reduced) return reduced;
  if (isPrice(field) && amountsIn(found.text).length > 1) {
    const prices = pricesIn(found.text);
    return prices.length === 1 ? { ...found, text: cut(prices[0].text, {}) } : { ...found, doubt: 'several-values' };
  }
  const other = isToPay
    ? (priceInstead(field, fields, region, found) ?? newSalePrice(fields, region, found))
    : undefined;
  return other ?? (hasRival(field, region, found) ? { ...found, doubt: 'several-values' } : found);
}

/** What recovery found, with the price to pay for a former one. That is as like the samples, and often stands where they did. */
export function toPay(
  field: Field,
  fields: readonly Field[],
  regions: readonly Region[],
  option: Option | undefined,
): Option | undefined {
  if (!option || field.type !== 'value' || !isPrice(field) || mayBeFormer(field)) return option;
  const found = option.found.map((candidate, nth) => {
    const { text = '', at } = candidate?.pieces[0] ?? {};
    const price = at?.page === regions[nth].page && disambiguated(field, fields, regions[nth], { text, at });
    return price && !price.doubt && price.text !== text ? { pieces: [price] } : candidate;
  });
  return { ...option, found };
}

export function warningAbout({ text, doubt, other = '' }: Located): Omit<Warning, 'field'> | undefined {
  const messages = {
    'struck-out': `${quoted(text)} is struck out, and no other price stands beside it.`,
    'several-values': `The page has several values where the samples had one, and may not mean ${quoted(text)}.`,
    'two-places': `The example stood in two places, which here have ${quoted(text)} and ${quoted(other)}. Teach this page's value.`,
  };
  return doubt && { code: doubt, message: messages[doubt] };
}
