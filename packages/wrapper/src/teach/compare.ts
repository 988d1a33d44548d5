// Whether what was extracted from a page is what its examples ask for.

import { inOneSpelling } from '@ternary/schemas';
import { fold, sameValue, stockOf } from '@ternary/values';
import { type Examples, type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import type { Data, Value } from '../result.js';
import { isEmpty } from '../run/fields.js';
import { spotText } from '../run/read.js';
import { type Page, type PageLimits, parsePage, type Region, sourceIn } from '../view/parsed-page.js';
import { occurrencesOf } from './occurrences.js';

export interface Comparison {
  /** Whether the value is the example. That of a list need not have all of its items. */
  readonly agrees: boolean;
  /** Whether each text of the example is on the page. */
  readonly isOnPage: boolean;
  /** The value as the example has it, in the page's spelling. Undefined if the example does not say all of it. */
  readonly value: Value | undefined;
}

const isData = (value: Value): value is Data => isObject(value);
const fieldOf = (data: Value, name: string) => (isData(data) && Object.hasOwn(data, name) ? data[name] : null);

/** The texts of a page that a typed one may stand for, the likeliest first. */
function readingsOf(region: Region, typed: string): string[] {
  return occurrencesOf(region, typed).map((spot) => spotText(sourceIn(region, spot).page, spot));
}

/** A schema's table has its dates and stock in one spelling. */
function isRespelt(typed: string, value: string, { page }: Region): boolean {
  if (/^(?:In|OutOf)Stock$/.test(value)) return stockOf(typed) === value;
  const lang = page.tokens.attribute(0, 'lang');
  return (
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    !/\d:\d\d/.test(typed) &&
    (['dmy', 'mdy'] as const).some(
      (dateOrder) => inOneSpelling({ valueType: 'date', dateOrder }, typed, lang) === value,
    )
  );
}

export function agreesWith(region: Region, example: ExampleValue, value: Value): boolean {
  if (example === undefined) return true;
  const items = itemsOf(example);
  if (items.length === 0) return isEmpty(value);
  if (Array.isArray(value)) {
    // A person who types some of a page's tags need not keep their order.
    if (!items.some(isObject))
      return (
        items.length <= value.length && items.every((item) => value.some((each) => agreesWith(region, item, each)))
      );
    let next = 0;
    for (const each of value) if (next < items.length && agreesWith(region, items[next], each)) next++;
    return next === items.length;
  }
  const [item] = items;
  if (isObject(item)) return Object.keys(item).every((name) => agreesWith(region, item[name], fieldOf(value, name)));
  if (typeof value !== 'string') return false;
  const typed = String(item);
  if (sameValue(typed, value) || isRespelt(typed, value, region)) return true;
  // Seeking a text reads the whole page. Only an address, or a text that is cut short or spelt otherwise, needs that.
  const mayBe = typed.includes('/') || value.includes('/') || fold(value).includes(fold(typed).slice(0, 3));
  return mayBe && readingsOf(region, typed).some((text) => sameValue(text, value));
}

function emptied(value: Value): Value {
  if (!isData(value)) return Array.isArray(value) ? [] : null;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, emptied(inner)]));
}

function corrected(region: Region, example: ExampleValue, value: Value): Value | undefined {
  if (agreesWith(region, example, value)) return value;
  const items = itemsOf(example);
  if (items.length === 0) return emptied(value);
  if (Array.isArray(value)) {
    if (items.length > value.length || !items.every(isObject)) return undefined;
    const records = value.map((record, nth) => corrected(region, items[nth], record));
    return records.includes(undefined) ? undefined : (records as Value[]);
  }
  const [item] = items;
  if (!isObject(item)) return isData(value) ? undefined : readingsOf(region, String(item)).at(0);
  if (!isData(value)) return undefined;
  const entries = Object.entries(value).map(
    ([name, inner]) => [name, Object.hasOwn(item, name) ? corrected(region, item[name], inner) : inner] as const,
  );
  return entries.some(([, inner]) => inner === undefined) ? undefined : (Object.fromEntries(entries) as Data);
}

/** By field, how `data` stands to the page's examples. A page that cannot be read throws a `TokenizerError`. */
export function compareExamples(page: Page, data: Data, limits: PageLimits = {}): Map<string, Comparison> {
  const { whole } = parsePage(page, limits);
  return new Map<string, Comparison>(
    Object.entries((page.examples ?? {}) as Examples).map(([name, example]) => {
      const value = fieldOf(data, name);
      if (agreesWith(whole, example, value)) return [name, { agrees: true, isOnPage: true, value }];
      const isOnPage = leavesOf(example).every((text) => occurrencesOf(whole, text).length > 0);
      return [name, { agrees: false, isOnPage, value: corrected(whole, example, value) }];
    }),
  );
}

/** The fields whose marks on a page are not in `data`, though their texts are there. */
export function unfollowed(page: Page, data: Data, limits: PageLimits = {}): string[] {
  const comparisons = compareExamples(page, data, limits);
  return [...comparisons].flatMap(([field, { agrees, isOnPage }]) => (agrees || !isOnPage ? [] : field));
}
