// Numbers, percentages and money, from normalized text.
import { currencyOf, isAlsoWord, isCode } from './currency.js';
import { type Readings, readingsOf } from './readings.js';

export interface Quantity {
  readonly type: 'number' | 'percent' | 'money';
  readonly readings: Readings<number>;
  /** A code, or a sign that could be several currencies. */
  readonly currency?: string;
  /** The shared sign that stood beside the code, as in `$5 CAD`. */
  readonly sign?: string;
  /** Money only if the rest of its column is: `TOP 10`. */
  readonly doubtful?: boolean;
}

export const DECIMAL_MARKS = ['.', ','] as const;

const UNIT = String.raw`%|[\p{L}\p{Sc}][\p{L}\p{M}\p{Sc}.]{0,6}?`;
const QUANTITY = new RegExp(
  String.raw`^(?<early>[-+])? ?(?:(?<code>[A-Z]{3}) (?=\p{Sc}))?(?<before>${UNIT})? ?(?<late>[-+])?` +
    String.raw`(?<digits>\d(?:[\d.,' ]*\d)?|(?<![\p{L}])[.,]\d+)(?<exponent>[eE][-+]\d{1,3})?(?<whole>[.,:]--?)?` +
    String.raw` ?(?<after>${UNIT})?(?: (?<last>[A-Z]{3}))?(?<footnote> ?\*{1,2})?$`,
  'u',
);

/** Thousands, or the lakhs and crores of India. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;
/** Cents set apart by markup, which a reader sees as smaller or raised: `24 95`, `1.299, 95`. */
const SPLIT_CENTS = /^(.*\d)(?: ?[.,] | [.,]?)(\d\d)$/;
/** The sign in place of the decimal mark: `24€95`. */
const SIGN_AS_MARK = /^([\d.,' ]*\d) ?(\p{Sc}) ?(\d\d)$/u;

/** Canadian French writes `5 $ US`, and marketplaces `US $5`. */
const SPACED_DOLLAR = /\$ (?=[A-Z]{2}$)|(?<=^(?:US|AU|CA?|NZ|HK)) \$/;

/** The digits as JavaScript writes them, if `mark` can be their decimal mark. */
function decimalOf(digits: string, mark: string): string | undefined {
  const [whole, fraction = '0', ...extra] = SPLIT_CENTS.exec(digits)?.slice(1) ?? digits.split(mark);
  if (extra.length || whole.includes(mark) || !/^\d+$/.test(fraction)) return undefined;
  if (!/^(0|[1-9]\d*)?$/.test(whole) && !GROUPED.test(whole)) return undefined;
  const plain = whole.replace(/\D/g, '') || '0';
  return Number.isSafeInteger(Number(plain)) ? `${plain}.${fraction}` : undefined;
}

/** What digits are worth under each decimal mark. */
export function numberOf(digits: string): Readings<number> | undefined {
  return readingsOf(DECIMAL_MARKS, (mark) => {
    const decimal = decimalOf(digits, mark);
    return decimal === undefined ? undefined : Number(decimal);
  });
}

function unitOf(units: readonly string[], locale: Intl.Locale | undefined): Omit<Quantity, 'readings'> | undefined {
  if (units.length === 0) return { type: 'number' };
  if (units.length === 1 && units[0] === '%') return { type: 'percent' };
  const currencies = units.map((unit) => currencyOf(unit, locale));
  if (units.length > 2 || currencies.includes(undefined)) return undefined;
  if (units.length === 1) return { type: 'money', currency: currencies[0] };
  const written = units.filter(isCode);
  if (written.length !== 1) return undefined;
  return { type: 'money', currency: written[0], sign: currencies[1 - units.indexOf(written[0])] };
}

export function quantityOf(text: string, locale: Intl.Locale | undefined): Quantity | undefined {
  // Accountants put a loss in brackets. Without a currency, brackets hold a count or a year.
  const bracketed = /^\((.*)\)$/.exec(text)?.[1];
  const groups = QUANTITY.exec(
    (bracketed ?? text).replace(SPACED_DOLLAR, '$').replace(SIGN_AS_MARK, '$1 $3 $2'),
  )?.groups;
  if (!groups) return undefined;
  const { early, late, code, before, after, last, digits, exponent, whole, footnote } = groups;
  if (early && late) return undefined;
  const readings = readingsOf(DECIMAL_MARKS, (mark) => {
    const decimal = decimalOf(whole ? `${digits}${mark}0` : digits, mark);
    const power = Number(exponent?.slice(1) ?? 0) - (before === '%' || after === '%' ? 2 : 0);
    const size = Number(`${decimal}e${power}`);
    if (!Number.isFinite(size)) return undefined;
    return size && (bracketed || (early ?? late) === '-') ? -size : size;
  });
  const units = [code, before, after, last].filter((each) => each !== undefined);
  const unit = readings && unitOf(units, locale);
  if (!unit || ((bracketed || footnote) && unit.type !== 'money')) return undefined;
  return { ...unit, readings, doubtful: units.some(isAlsoWord) && !/[.,]\d\d/.test(digits) };
}
