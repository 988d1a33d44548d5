// Decides a column's type and conventions from its values, and then reads any value by them.
import { isInThousands, largestOf, type Money, writtenIn } from './amount.js';
import { booleanOf } from './boolean.js';
import { hasCurrency, hasNoCents, isCode } from './currency.js';
import { DATE_ORDERS, dateOf, languagesFor } from './date.js';
import { ValuesError } from './errors.js';
import { areIdentifiers, isIdentifier, namesIdentifier } from './identifiers.js';
import { dateConventionsOf, type Hinted, type Hints, hintedBy } from './locale.js';
import { type Measure, type WrittenMeasure, writtenMeasureOf } from './measure.js';
import { normalize } from './normalize.js';
import { candidatesIn } from './price.js';
import { DECIMAL_MARKS, type Quantity, quantityOf } from './quantity.js';
import { meaningsOf, type Readings, ruledOutBy } from './readings.js';
import { type Stock, stockOf } from './stock.js';

export const COLUMN_TYPES = ['text', 'number', 'percent', 'money', 'measure', 'date', 'boolean', 'stock'] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];

/** How a column is written, as far as its values show it. */
export interface Notation {
  readonly decimalMark?: '.' | ',';
  readonly dateOrder?: (typeof DATE_ORDERS)[number];
}

export interface Typed {
  /** A date is an ISO 8601 string. With a warning, this is the text as it was given, unless it is the first of several prices. */
  readonly value: string | number | boolean | Money | Measure;
  readonly warning?: {
    readonly code: /** The text has several readings, as `1.234` has. Give `--locale`. */
      | 'ambiguous-value'
      /** The text is not of its column's type, as `Call for price` among prices. It stays text. */
      | 'odd-value';
    readonly message: string;
    /** The option that would settle it. */
    readonly option?: string;
  };
}

/** A notation that is given counts where the values leave it open, and before the locale. */
export interface ColumnOptions extends Hints, Notation {
  /** The column's name. Under one such as `zip` or `product_id`, plain numbers stay text. */
  readonly name?: string;
  /** The type, where it is known. The values then decide only the notation. */
  readonly type?: ColumnType;
  /** Only a text that is wholly a number, an amount, a date or a boolean is typed: no measure, stock, or price among words. */
  readonly strict?: boolean;
}

export interface Column extends Notation {
  readonly type: ColumnType;
  /** Types any text, whether or not the column was decided on it. */
  read(text: string): Typed;
}

type Parsed =
  | (Quantity & { readonly isFirstOfSeveral?: boolean })
  | WrittenMeasure
  | { readonly type: 'date'; readonly readings: Readings<string> }
  | { readonly type: 'boolean'; readonly value: boolean }
  | { readonly type: 'stock'; readonly value: Stock };

/** No date or amount is longer, even with weekday and zone. Longer texts are not parsed, which bounds the work. */
const MAX_VALUE_LENGTH = 100;
/** A price or stock is read out of a text of up to this length, once the column is known to hold one. */
const MAX_WORDED_LENGTH = 300;
/** A column is not taken for prices or stock by texts with more words than this beside the amount, or in all. */
const MAX_WORDS = { money: 3, stock: 6 };
/** How much of a text a warning quotes. */
const QUOTED_LENGTH = 40;
/** These stand for a missing value, and so say nothing of a column's type. */
const PLACEHOLDER = /^([-?.…]*|n\/?a|n\.a\.|tb[acd]|none|null|unknown)$/i;
/** Where `$` and `£` come first, a comma is never a decimal mark before three digits. */
const PRICE_IN_THOUSANDS = /^-?[$£₹]\d{1,3},\d{3}$/;
/** Fuel is priced to a tenth of a cent. */
const MAY_BE_FUEL = /(?<![\d.,])\d,\d\d9 ?€|[$£]\d\.\d\d9/;

const NOUNS: Record<Exclude<ColumnType, 'text'>, string> = {
  number: 'a number',
  percent: 'a percentage',
  money: 'money',
  measure: 'a number with a unit',
  date: 'a date',
  boolean: 'yes or no',
  stock: 'in or out of stock',
};

/** Bare numbers among prices are prices whose sign was left out. */
function belongs(parsed: Parsed | undefined, type: ColumnType): parsed is Parsed {
  return parsed?.type === type || (type === 'money' && parsed?.type === 'number');
}

function wholeOf(text: string, locale: Intl.Locale | undefined, languages?: readonly string[]): Parsed | undefined {
  if (text.length > MAX_VALUE_LENGTH || isIdentifier(text)) return undefined;
  const value = booleanOf(text);
  if (value !== undefined) return { type: 'boolean', value };
  const readings = languages && dateOf(text, languages);
  return readings ? { type: 'date', readings } : quantityOf(text, locale);
}

/** A text that is no value as a whole, read as one of the type. */
function wordedOf(text: string, type: ColumnType, hinted: Hinted): Parsed | undefined {
  if (text.length > MAX_WORDED_LENGTH) return undefined;
  if (type === 'measure') return writtenMeasureOf(text);
  if (type === 'stock') {
    const has = booleanOf(text) ?? (/^\d+$/.test(text) ? Number(text) > 0 : undefined);
    const value = has === undefined ? stockOf(text) : has ? 'InStock' : 'OutOfStock';
    return value && { type, value };
  }
  const [first, ...others] = type === 'money' ? candidatesIn(text, hinted) : [];
  if (!first) return undefined;
  const sizeOf = ({ readings }: typeof first) => largestOf([...readings.under.values()]);
  const isFirstOfSeveral = others.some((other) => sizeOf(other) !== sizeOf(first));
  return { type: 'money', readings: first.readings, currency: first.currency ?? undefined, isFirstOfSeveral };
}

/** What a text that is no value as a whole suggests of its column. A title that mentions a price suggests nothing. */
function suggestedBy(text: string, hinted: Hinted): Parsed | undefined {
  if (text.length > MAX_VALUE_LENGTH) return undefined;
  const measure = writtenMeasureOf(text);
  if (measure) return measure;
  const wordsIn = (part: string) => part.match(/\p{L}+/gu)?.length ?? 0;
  const [amount, another] = writtenIn(text, hinted);
  if (!amount) return wordsIn(text) <= MAX_WORDS.stock && stockOf(text) ? wordedOf(text, 'stock', hinted) : undefined;
  const rest = text.slice(0, amount.start) + text.slice(amount.end);
  return another || /\d/.test(rest) || wordsIn(rest) > MAX_WORDS.money ? undefined : wordedOf(text, 'money', hinted);
}

/**
 * The type of most values, counted with repeats or without: neither one price among many `Sold out` nor one `n/a`
 * among many `5` is a reason for text. Half is enough, except for what titles and names can look like (`1984`, `No`).
 */
function typeOf(texts: readonly string[], parsed: ReadonlyMap<string, Parsed | undefined>): ColumnType {
  const distinct = [...parsed.values()];
  const repeated = texts.map((text) => parsed.get(text));
  const isMoney = distinct.some((each) => each?.type === 'money' && !each.doubtful);
  for (const type of [isMoney ? 'money' : 'number', 'percent', 'date', 'boolean', 'measure', 'stock'] as const) {
    const shareIn = (all: (Parsed | undefined)[]) => all.filter((each) => belongs(each, type)).length / all.length;
    const share = Math.max(shareIn(distinct), shareIn(repeated));
    if (share > 0.5 || (share === 0.5 && type !== 'number' && type !== 'boolean')) return type;
  }
  return 'text';
}

/** Words around amounts are a label only if they recur. Where each value has its own, they are part of it: `Oak stool $40`. */
function hasOwnWords(texts: readonly string[]): boolean {
  const distinct = new Set(texts.map((text) => text.replace(/[^\p{L}]/gu, '')));
  return distinct.size > Math.max(2, texts.length / 2);
}

function decide(texts: readonly string[], whole: ReadonlyMap<string, Parsed | undefined>, options: ColumnOptions) {
  let type = typeOf(texts, whole);
  if (type === 'text' && !options.strict) {
    const hinted = hintedBy(options);
    type = typeOf(texts, new Map([...whole].map(([text, parsed]) => [text, parsed ?? suggestedBy(text, hinted)])));
    if (type === 'money' && hasOwnWords([...whole.keys()])) return 'text';
  }
  if ((type === 'number' || type === 'measure') && namesIdentifier(options.name ?? '')) return 'text';
  return type === 'number' && areIdentifiers(texts) ? 'text' : type;
}

/** What each shared sign stands for, where the column spells that out (`$5 CAD`) and in one way only. */
function codesOfSigns(column: readonly Parsed[]): Map<string, string> {
  const codes = new Map<string, string>();
  for (const each of column) {
    if (each.type !== 'money' || !each.sign || !each.currency || isCode(each.sign)) continue;
    codes.set(each.sign, (codes.get(each.sign) ?? each.currency) === each.currency ? each.currency : each.sign);
  }
  return codes;
}

function quoted(text: string): string {
  const isLong = text.length > QUOTED_LENGTH;
  return `"${isLong ? `${[...text.slice(0, 2 * QUOTED_LENGTH)].slice(0, QUOTED_LENGTH).join('')}…` : text}"`;
}

function odd(text: string, type: keyof typeof NOUNS): Typed {
  const message = `${quoted(text)} stays text: it is not ${NOUNS[type]}, as the column's other values are.`;
  return { value: text, warning: { code: 'odd-value', message } };
}

function ambiguous(text: string, meanings: readonly (string | number)[]): Typed {
  const doubt = `it could be ${meanings.join(' or ')}, and the other values do not settle which.`;
  const message = `${quoted(text)} stays text: ${doubt} Give its locale, such as en-US, en-GB or de-DE.`;
  return { value: text, warning: { code: 'ambiguous-value', message, option: 'locale' } };
}

/** The one of the conventions that the values leave. */
function soleOf<T extends string>(conventions: readonly T[], ruledOut: ReadonlySet<string>): T | undefined {
  const left = conventions.filter((each) => !ruledOut.has(each));
  return left.length === 1 ? left[0] : undefined;
}

/** Decides what a column holds, and how it is written, from all the values given. */
export function columnOf(values: readonly string[], options: ColumnOptions = {}): Column {
  const hinted = hintedBy(options);
  if (options.type !== undefined && !COLUMN_TYPES.includes(options.type)) {
    const message = `"${options.type}" is no type. Choose one of ${COLUMN_TYPES.join(', ')}.`;
    throw new ValuesError('invalid-type', message, { option: 'type' });
  }
  const languages = languagesFor(hinted.locale);
  const cleaned = (text: string) => (text.length > MAX_WORDED_LENGTH ? text : normalize(text));
  // Ruling out a date may take the month names of every language, which a known type spares.
  const mayBeDate = (text: string) =>
    !options.type || options.type === 'date' || (options.type === 'money' && !hasCurrency(text));
  const parseWhole = (text: string) => wholeOf(text, hinted.locale, mayBeDate(text) ? languages : undefined);
  const texts = options.type === 'text' ? [] : values.map(cleaned).filter((text) => !PLACEHOLDER.test(text));
  const whole = new Map([...new Set(texts)].map((text) => [text, parseWhole(text)]));
  const type = options.type ?? decide(texts, whole, options);
  if (type === 'text') return { type, read: (value) => ({ value }) };

  function parse(text: string): Parsed | undefined {
    const parsed = whole.has(text) ? whole.get(text) : parseWhole(text);
    const isDate = parsed?.type === 'date';
    if (belongs(parsed, type)) return parsed;
    return options.strict || isDate ? undefined : wordedOf(text, type, hinted);
  }

  const members = [...whole.keys()].flatMap((text) => parse(text) ?? []);
  const ruledOut = ruledOutBy(members.flatMap((each) => ('readings' in each ? each.readings : [])));
  const local = type !== 'date' ? hinted.decimalMarks : hinted.locale ? dateConventionsOf(hinted.locale) : [];
  const shown = [
    (each: string) => !ruledOut.has(each),
    (each: string) => each === options.decimalMark || each === options.dateOrder,
  ];
  const preferences = [...shown, (each: string) => local.includes(each)];
  const codes = codesOfSigns(members);
  // Among hours, `49m` is no length.
  const isOfTime = members.some((each) => each.type === 'measure' && /^(?:s|min|h|d)$/.test(each.unit));
  const isKnownPrice = options.type === 'money' && !options.strict;
  const isTold = options.forPrograms || options.locale !== undefined;

  function readMoney(given: string, text: string, found: Extract<Parsed, Quantity>): Typed {
    const currency = found.currency ? (codes.get(found.currency) ?? found.currency) : null;
    const isOverruled = isKnownPrice && !isTold && isInThousands({ currency, readings: found.readings });
    const amounts = meaningsOf(found.readings, isOverruled ? shown : preferences);
    const isWhole = () =>
      (isKnownPrice && !MAY_BE_FUEL.test(text)) ||
      (currency && (PRICE_IN_THOUSANDS.test(text) || hasNoCents(currency)));
    if (amounts.length > 1 && !isWhole()) return ambiguous(given, amounts);
    const value = { amount: largestOf(amounts), currency };
    if (!found.isFirstOfSeveral) return { value };
    const message = `${quoted(given)} has several prices, of which the first was taken.`;
    return { value, warning: { code: 'ambiguous-value', message } };
  }

  const read = (given: string): Typed => {
    const text = cleaned(given);
    const found = parse(text);
    if (!found) return odd(given, type);
    if ('value' in found) return { value: found.value };
    if (type === 'money') return readMoney(given, text, found as Quantity);
    const meanings = meaningsOf<string | number>(found.readings, preferences);
    if (meanings.length > 1) return ambiguous(given, meanings);
    if (found.type !== 'measure') return { value: meanings[0] };
    return { value: { amount: meanings[0] as number, unit: isOfTime && found.unit === 'm' ? 'min' : found.unit } };
  };
  const decimalMark = soleOf(DECIMAL_MARKS, ruledOut);
  const dateOrder = soleOf(DATE_ORDERS, ruledOut);
  return { type, ...(decimalMark && { decimalMark }), ...(dateOrder && { dateOrder }), read };
}
