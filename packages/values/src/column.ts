// Decides a column's type and conventions from its values, and then reads any value by them.
import { booleanOf } from './boolean.js';
import { hasNoCents, isCode } from './currency.js';
import { dateOf, languagesFor } from './date.js';
import { ValuesError } from './errors.js';
import { areIdentifiers, isIdentifier, namesIdentifier } from './identifiers.js';
import { conventionsOf, localeOf } from './locale.js';
import { normalize } from './normalize.js';
import { type Quantity, quantityOf } from './quantity.js';
import { meaningsOf, type Readings, ruledOutBy } from './readings.js';

export type ColumnType = 'text' | 'number' | 'percent' | 'money' | 'date' | 'boolean';

export interface Money {
  readonly amount: number;
  /** An ISO 4217 code; or the sign as written, if it could be several currencies; or null if there was none. */
  readonly currency: string | null;
}

export interface Typed {
  /** A date is an ISO 8601 string. With a warning, this is the text as it was given. */
  readonly value: string | number | boolean | Money;
  readonly warning?: {
    readonly code: 'ambiguous-value' | 'odd-value';
    readonly message: string;
    /** The option that would settle it. */
    readonly option?: string;
  };
}

export interface ColumnOptions {
  /** A BCP 47 tag such as `de-CH`. It settles only what the values leave open. */
  readonly locale?: string;
  /** The language that the pages declare. It stands in for `locale`, and is ignored if it is no known tag. */
  readonly lang?: string;
  /** The column's name. Under one such as `zip` or `product_id`, plain numbers stay text. */
  readonly name?: string;
  /** The values were written for programs, as those of JSON-LD are: in any locale, `1.759` is less than two. */
  readonly forPrograms?: boolean;
}

export interface Column {
  readonly type: ColumnType;
  /** Types any text, whether or not the column was decided on it. */
  read(text: string): Typed;
}

type Parsed =
  | Quantity
  | { readonly type: 'date'; readonly readings: Readings<string> }
  | { readonly type: 'boolean'; readonly value: boolean };

/** No date or amount is longer, even with weekday and zone. Longer texts are not parsed, which bounds the work. */
const MAX_VALUE_LENGTH = 100;
/** How much of a text a warning quotes. */
const QUOTED_LENGTH = 40;
/** These stand for a missing value, and so say nothing of a column's type. */
const PLACEHOLDER = /^([-?.…]*|n\/?a|n\.a\.|tb[acd]|none|null|unknown)$/i;
/** Where `$` and `£` come first, a comma is never a decimal mark before three digits. */
const PRICE_IN_THOUSANDS = /^-?[$£₹]\d{1,3},\d{3}$/;

const NOUNS = { number: 'a number', percent: 'a percentage', money: 'money', date: 'a date', boolean: 'yes or no' };

function hintOf({ locale, lang }: ColumnOptions): Intl.Locale | undefined {
  if (locale === undefined) return lang === undefined ? undefined : localeOf(lang);
  const hint = localeOf(locale);
  if (hint) return hint;
  throw new ValuesError('invalid-locale', `"${locale}" is no known locale. Give a tag such as de, en-GB or pt-BR.`, {
    option: 'locale',
  });
}

/** Bare numbers among prices are prices whose sign was left out. */
function belongs(parsed: Parsed | undefined, type: ColumnType): parsed is Parsed {
  return parsed?.type === type || (type === 'money' && parsed?.type === 'number');
}

/**
 * The type of most values, counted with repeats or without: neither one price among many `Sold out` nor one `n/a`
 * among many `5` is a reason for text. Half is enough, except for what titles and names can look like (`1984`, `No`).
 */
function typeOf(texts: readonly string[], parsed: ReadonlyMap<string, Parsed | undefined>): ColumnType {
  const distinct = [...parsed.values()];
  const repeated = texts.map((text) => parsed.get(text));
  const isMoney = distinct.some((each) => each?.type === 'money' && !each.doubtful);
  for (const type of [isMoney ? 'money' : 'number', 'percent', 'date', 'boolean'] as const) {
    const shareIn = (all: (Parsed | undefined)[]) => all.filter((each) => belongs(each, type)).length / all.length;
    const share = Math.max(shareIn(distinct), shareIn(repeated));
    if (share > 0.5 || (share === 0.5 && type !== 'number' && type !== 'boolean')) return type;
  }
  return 'text';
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

function leftAsText(text: string, code: 'ambiguous-value' | 'odd-value', why: string): Typed {
  const quoted =
    text.length > QUOTED_LENGTH ? `${[...text.slice(0, 2 * QUOTED_LENGTH)].slice(0, QUOTED_LENGTH).join('')}…` : text;
  return {
    value: text,
    warning: {
      code,
      message: `"${quoted}" stays text: ${why}`,
      ...(code === 'ambiguous-value' && { option: 'locale' }),
    },
  };
}

function ambiguous(text: string, meanings: readonly (string | number)[]): Typed {
  const doubt = `it could be ${meanings.join(' or ')}, and the other values do not settle which.`;
  return leftAsText(text, 'ambiguous-value', `${doubt} Give its locale, such as en-US, en-GB or de-DE.`);
}

/** Decides what a column holds, and how it is written, from all the values given. */
export function columnOf(values: readonly string[], options: ColumnOptions = {}): Column {
  const locale = hintOf(options);
  const languages = languagesFor(locale);
  const cleaned = (text: string) => (text.length > MAX_VALUE_LENGTH ? text : normalize(text));
  const parse = (text: string): Parsed | undefined => {
    if (text.length > MAX_VALUE_LENGTH || isIdentifier(text)) return undefined;
    const value = booleanOf(text);
    if (value !== undefined) return { type: 'boolean', value };
    const readings = dateOf(text, languages);
    return readings ? { type: 'date', readings } : quantityOf(text, locale);
  };

  const texts = values.map(cleaned).filter((text) => !PLACEHOLDER.test(text));
  const parsed = new Map([...new Set(texts)].map((text) => [text, parse(text)]));
  const type = typeOf(texts, parsed);
  if (type === 'text' || (type === 'number' && (namesIdentifier(options.name ?? '') || areIdentifiers(texts)))) {
    return { type: 'text', read: (value) => ({ value }) };
  }

  const members = [...parsed.values()].filter((each) => belongs(each, type));
  const ruledOut = ruledOutBy(members.flatMap((each) => ('readings' in each ? each.readings : [])));
  const hinted = options.forPrograms && type !== 'date' ? ['.'] : locale ? conventionsOf(locale) : [];
  const preferences = [(each: string) => !ruledOut.has(each), (each: string) => hinted.includes(each)];
  const codes = codesOfSigns(members);

  function read(given: string): Typed {
    const text = cleaned(given);
    const found = parsed.get(text) ?? parse(text);
    if (!belongs(found, type)) {
      return leftAsText(
        given,
        'odd-value',
        `it is not ${NOUNS[type as keyof typeof NOUNS]}, as the column's other values are.`,
      );
    }
    if (found.type === 'boolean') return { value: found.value };
    if (found.type === 'date') {
      const dates = meaningsOf(found.readings, preferences);
      return dates.length > 1 ? ambiguous(given, dates) : { value: dates[0] };
    }
    const currency = found.currency ? (codes.get(found.currency) ?? found.currency) : null;
    const amounts = meaningsOf(found.readings, preferences);
    const isWhole = amounts.length > 1 && currency && (PRICE_IN_THOUSANDS.test(text) || hasNoCents(currency));
    if (amounts.length > 1 && !isWhole) return ambiguous(given, amounts);
    // Of two readings, the one with a thousands separator is the larger.
    const amount = amounts.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    return { value: type === 'money' ? { amount, currency } : amount };
  }
  return { type, read };
}
