// Amounts of money inside a longer text.
import { currencyBeside, hasCurrency, hasWholePrices, isAlsoWord, isCode, SIGNS } from './currency.js';
import { type Hinted, type Hints, hintedBy } from './locale.js';
import { normalize } from './normalize.js';
import { DECIMAL_MARKS, numberOf } from './quantity.js';
import { meaningsOf, type Readings } from './readings.js';

export interface Money {
  readonly amount: number;
  /** An ISO 4217 code; or the sign as written, if it could be several currencies; or null if there was none. */
  readonly currency: string | null;
}

export interface Amount extends Money {
  /** The number with its currency, as written. It is `slice(start, end)` of the text. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface AmountHints extends Hints {
  /** Numbers with no currency count too, unless they are percentages. */
  readonly bare?: boolean;
}

/** An amount before its decimal mark is settled. */
export interface Written extends Omit<Amount, 'amount'> {
  readonly readings: Readings<number>;
}

/** An amount is sought this far into a text. */
const MAX_SEARCHED_LENGTH = 100_000;
/** A sign with its stop and its space, or with a code beside it, is no longer. */
const SIGN_REACH = 12;

const D = String.raw`\p{Nd}`;
/** Bounded, since the search starts anew at each group of a long number. A leading mark is not a sign's or a sentence's stop. */
const NUMBER = new RegExp(
  String.raw`(?:(?<![\p{L}${D}])\.)?${D}{1,20}(?:[.,'’．，٫٬]${D}{1,20}|(?<![.,]\d\d?)[^\S\n]${D}{3}(?!${D})){0,6}`,
  'gu',
);
/** Cents that markup set apart: `$18 49`, `1.299, 95 €`, `£24⁹⁵`. Before a word, two digits count something else. */
const CENTS = new RegExp(
  String.raw`(?<![.,]\d\d?)(?:[.,]?[⁰¹²³⁴-⁹]{2}|(?: ?[.,] | [.,]?)\d\d(?![\d%]|[.,]\d| %)(?= ?(?:${SIGNS}|ea|each|per\b)|(?! ?\p{L})))`,
  'uy',
);
const NO_CENTS = /[.,:][-–—]{1,2}(?!\d)/y;
const SIGN_BEFORE = new RegExp(String.raw`(${SIGNS})\.?\s?$`, 'u');
/** A sign that touches the next number, and not this one, is the next one's. Between two digits it may be the decimal mark. */
const SIGN_AFTER = new RegExp(
  String.raw`(?!\s\p{Sc}\d)\s?(${SIGNS})(?:(?<![.,]\d\d?\s?.)(?<=\p{Sc})(?: (?=\d\d$))?(\d\d)(?![\d.,]?\d))?`,
  'uy',
);
/** A letter counts where it touches the number, or a sign follows it: `$20 M` may be a size, and `5 m` is a length. */
const MULTIPLIER =
  /(?:[kKMB]|[mb]n|(?<=\p{Sc} ?[\d.,]{1,20})m| ?(?:[kKM]|Mds?)(?= ?\p{Sc}(?!\d))| ?(?:[Tt]housand|[MmBb]illion(?:s|en)?|Milliarden?|(?:Tsd|Mio|Mrd)\.?|bn))(?![\p{L}\p{N}])/uy;
const RANGE_END = /\s?(?:[-–—]|to)\s?\p{Sc}?(\d[\d.,]*)/uy;
const PERCENT = /\s?[%％]/y;
/** What spells a shared sign out: `US $5`, `NZD $5`, `$5 CAD`. */
const CODE_BEFORE = /(?<!\p{L})(?:([A-Z]{3})|(US|AU|CA|NZ|HK))\s?$/u;
const CODE_AFTER = /\s?(?:([A-Z]{3})|(US|AU|CA|NZ|HK))(?!\p{L})/uy;
const MINUS = /(?:^|[^\p{L}\p{Nd}\s]\s*|\p{L}\s+)[-−]$/u;

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Digits that no locale would write, such as `1.234.56` or `09.99`, are read by their last mark. */
function readingsOfDigits(written: string): Readings<number> | undefined {
  const digits = /[^\d.,]/.test(written) ? normalize(`${written}¤`).slice(0, -1) : written;
  const readings = numberOf(digits);
  if (readings) return readings;
  const [, whole, cents] = /^(\.?\d+(?:[.,' ]\d{3})*)[.,](\d\d)$/.exec(digits) ?? [];
  const size = Number(`${whole?.replace(/\D/g, '')}.${cents}`);
  return size < Number.MAX_SAFE_INTEGER
    ? { rivals: DECIMAL_MARKS, under: new Map(DECIMAL_MARKS.map((mark) => [mark, size])) }
    : undefined;
}

const powerOf = (multiplier: string) =>
  /^ ?[kt]/i.test(multiplier) ? 3 : /^ ?(?:b|mr?d|millia)/i.test(multiplier) ? 9 : 6;

/** In `£40-50k` the first number has the second's multiplier. In `$900-1.2k` it has not. */
function sharedMultiplier(text: string, digits: string, end: number): string | undefined {
  const range = at(RANGE_END, text, end);
  const isLower = range && Number(digits.replace(',', '.')) < Number(range[1].replace(',', '.'));
  return isLower
    ? at(MULTIPLIER, `¤${range[1]}${text.substr(end + range[0].length, 2 * SIGN_REACH)}`, range[1].length + 1)?.[0]
    : undefined;
}

/** A mark before a multiplier is a decimal one if it can be: `$1.250M`. */
function multiplied(readings: Readings<number>, multiplier: string): Readings<number> {
  const least = Math.min(...readings.under.values());
  const size = Number((least * 10 ** powerOf(multiplier)).toPrecision(15));
  return { ...readings, under: new Map([...readings.under.keys()].map((mark) => [mark, size])) };
}

function codeAround(text: string, from: number, start: number, end: number): string | undefined {
  const found = CODE_BEFORE.exec(text.slice(Math.max(from, start - SIGN_REACH), start)) ?? at(CODE_AFTER, text, end);
  const code = found ? (found[1] ?? `${found[2]}D`) : '';
  return code && isCode(code) && !isAlsoWord(code) ? code : undefined;
}

export function writtenIn(text: string, { locale }: Hinted, bare = false): Written[] {
  if (text.length > MAX_SEARCHED_LENGTH || !(bare || hasCurrency(text))) return [];
  const found: Written[] = [];
  let from = 0;
  for (let number = at(NUMBER, text, 0); number; number = at(NUMBER, text, from)) {
    const lead = text.slice(Math.max(from, number.index - SIGN_REACH), number.index);
    const before = SIGN_BEFORE.exec(lead);
    const start = number.index - (before?.[0].length ?? 0);
    let end = number.index + number[0].length;
    let digits = number[0] + (at(CENTS, text, end)?.[0] ?? '');
    end = number.index + digits.length;
    const times = at(MULTIPLIER, text, end)?.[0];
    const multiplier = times ?? sharedMultiplier(text, digits, end);
    end += times?.length ?? 0;
    const dash = at(NO_CENTS, text, end)?.[0] ?? '';
    const after = before ? null : at(SIGN_AFTER, text, end + dash.length);
    if (after) end += dash.length + after[0].length;
    if (after?.[2]) digits += ` ${after[2]}`;
    const sign = (before ?? after)?.[1];
    const plain =
      sign || (bare && !at(PERCENT, text, end)) ? readingsOfDigits(dash ? `${digits} 00` : digits) : undefined;
    const written = plain && multiplier ? multiplied(plain, multiplier) : plain;
    if (written) {
      const own = sign ? currencyBeside(sign, locale) : null;
      const currency = sign === '$' || own === sign ? (codeAround(text, from, start, end) ?? own) : own;
      const isLoss = /[-−]/.test(text[start - 1] ?? '') && from === 0 && MINUS.test(text.slice(0, start));
      const readings = isLoss
        ? { ...written, under: new Map([...written.under].map(([mark, size]) => [mark, -size || 0])) }
        : written;
      found.push({ text: text.slice(start, end), start, end, currency, readings });
    }
    from = end;
  }
  return found;
}

/** Of two readings, the one with a thousands separator is the larger. */
export const largestOf = (sizes: readonly number[]): number =>
  sizes.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));

/** Whether three digits after a mark are thousands in this price, whatever language its page declares. */
export function isInThousands({ currency, readings }: Pick<Written, 'currency' | 'readings'>): boolean {
  if (/^(?:KWD|BHD|OMR|JOD|TND)$/.test(currency ?? '')) return false;
  return hasWholePrices(currency ?? '') || largestOf([...readings.under.values()]) % 100 === 0;
}

export function settled(written: Written, { decimalMarks }: Hinted, { forPrograms }: Hints): Amount {
  const { text, start, end, currency, readings } = written;
  const preferences = !forPrograms && isInThousands(written) ? [] : [(mark: string) => decimalMarks.includes(mark)];
  return { text, start, end, amount: largestOf(meaningsOf(readings, preferences)), currency };
}

/** Each number of a text that has a currency beside it. Three digits after a mark are thousands, unless the hints say otherwise. */
export function amountsIn(text: string, hints: AmountHints = {}): Amount[] {
  const hinted = hintedBy(hints);
  return writtenIn(text, hinted, hints.bare).map((each) => settled(each, hinted, hints));
}

/** Where it is the only number, any three capitals pass for a currency's code. */
const SOLE_AMOUNT =
  /^\D*?((?:[-−](?=\p{Sc}))?(?:[A-Z]{0,2}\p{Sc}|\b[A-Z]{3}) ?\d(?:[\d.,'’ ]*\d)?(?:(?:[kKmMB]|[mb]n| [mb]illion)(?![\p{L}\p{N}]))?|(?:(?<!\S)[-−])?\d(?:[\d.,'’ ]*\d)?(?: ?[kKM](?= ?\p{Sc}))? ?(?:\p{Sc}|[A-Z]{3}\b))\D*$/u;

/** A text's amount of money with its currency, if it has one and no other number. */
export function amountIn(text: string): string | undefined {
  return text.length > MAX_SEARCHED_LENGTH ? undefined : SOLE_AMOUNT.exec(text)?.[1];
}
