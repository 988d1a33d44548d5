// Whether a page has several values where the samples had one.
import { pricesIn, salePriceBeside, unseenNoteAround, visibleText } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { amountIn, amountsIn, sameValue } from '@ternary/values';
import type { Field, ValueField, ValueRule } from '../format.js';
import type { Warning } from '../result.js';
import { type Located, readCurrent } from '../run/current.js';
import { isFirstOfKind, nextLike } from '../run/last-landmark.js';
import { locate } from '../run/locate.js';
import { cut } from '../run/read.js';
import { findValue, namesFormerPrice } from '../run/value.js';
import { type Region, regionOf } from '../view/parsed-page.js';

/** Learning weighs "the first such token" down to 0.7 where a sample has several. A heavier rule had just one to choose from. */
const WAS_ALONE = 0.75;
const QUOTED_LENGTH = 40;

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

/** Whether each rule that had one token to choose from, and found this value, now has another beside it with another value. */
function hasRival(field: ValueField, region: Region, { text }: Located): boolean {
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

/** The price of a sale that stands beside a field's and is no other field's. */
function newSalePrice(
  field: ValueField,
  fields: readonly Field[],
  region: Region,
  found: Located,
): Located | undefined {
  const { page, from } = found.at;
  if (page !== region.page || namesFormerPrice(field) || field.rules.some(({ struck }) => struck)) return undefined;
  const sale = salePriceBeside(page.tokens, from, region.from);
  const [text] = sale ? pricesIn(visibleText(page.tokens, sale.at)) : [];
  if (!sale || !text || sameValue(text, found.text)) return undefined;
  const isTaken = fields.some(
    (other) => other.type === 'value' && sameValue(findValue(other, region).found?.text ?? '', text),
  );
  return isTaken ? undefined : { text, at: regionOf(page, sale.at), doubt: 'several-values' };
}

/** What a field's rules found, as the one value that the page means; with a doubt where nothing tells which that is. */
export function disambiguated(field: ValueField, fields: readonly Field[], region: Region, found: Located): Located {
  if (found.doubt) return found;
  if (isPrice(field) && amountsIn(found.text).length > 1) {
    const prices = pricesIn(found.text);
    return prices.length === 1 ? { ...found, text: cut(prices[0], {}) } : { ...found, doubt: 'several-values' };
  }
  const sale = isPrice(field) ? newSalePrice(field, fields, region, found) : undefined;
  return sale ?? (hasRival(field, region, found) ? { ...found, doubt: 'several-values' } : found);
}

export function warningAbout({ text, doubt }: Located): Omit<Warning, 'field'> | undefined {
  if (!doubt) return undefined;
  const quoted = JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
  const message =
    doubt === 'struck-out'
      ? `${quoted} is struck out, and no other price stands beside it.`
      : `The page has several values where the samples had one, and may not mean ${quoted}.`;
  return { code: doubt, message };
}
