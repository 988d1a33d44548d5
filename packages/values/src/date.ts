// Dates as ISO 8601, from normalized text.
import { dateWordsOf, LANGUAGES, wordsIn } from './date-words.js';
import { normalize } from './normalize.js';
import { type Readings, readingsOf } from './readings.js';
import { splitTime, twoDigits } from './time.js';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
const CERTAIN = ['certain'];
/** No date is longer, even with weekday and zone. */
const MAX_DATE_LENGTH = 100;

/** Outside these, four digits among other numbers are a code, or a year of another calendar. */
const YEARS = { first: 1500, last: 2399 };
/** POSIX's rule for two digits: 69 is 1969, and 68 is 2068. */
const CENTURY_PIVOT = 69;

const CJK = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일号])?$/;
const CJK_WEEKDAY =
  /\([月火水木金土日월화수목금토일]\)|[月火水木金土日]曜日|[월화수목금토일]요일|(?:星期|[周週])[一二三四五六日天]/;
const NUMERIC = /^(\P{N}*)(\d{1,4}) ?([-/.]) ?(\d\d?) ?\3 ?(\d{1,4})(\P{N}*)$/u;
/** What may stand between the parts of a date. Any other sign, such as `<` or `~`, changes its meaning. */
const DATE_CHARACTERS = /^[\p{L}\p{M}\d .,،'׳॰/|·@()-]+$/u;

function isoDate(year: string, month: number, day: string | undefined, time: string): string | undefined {
  const full = year.length === 2 ? Number(year) + (Number(year) < CENTURY_PIVOT ? 2000 : 1900) : Number(year);
  if (full < YEARS.first || full > YEARS.last || !(month >= 1 && month <= 12)) return undefined;
  if (day === undefined) return time ? undefined : `${full}-${twoDigits(month)}`;
  const exists = day.length <= 2 && new Date(Date.UTC(full, month - 1, Number(day))).getUTCMonth() === month - 1;
  return exists ? `${full}-${twoDigits(month)}-${twoDigits(day)}${time}` : undefined;
}

function numericDate(match: RegExpExecArray, time: string, languages: readonly string[]): Readings<string> | undefined {
  const [, before, first, separator, second, third, after] = match;
  const words = wordsIn(`${before} ${after}`);
  const fits = (language: string) => words.every((word) => dateWordsOf(language).others.has(word));
  if (words.length && !languages.some(fits)) return undefined;
  if (first.length === 4) return readingsOf(CERTAIN, () => isoDate(first, Number(second), third, time));
  // 1.2.10 is a version.
  if (separator !== '/' && third.length < 4 && (first + second).length < 4) return undefined;
  const parts = [first, second, third];
  return readingsOf(DATE_ORDERS, (order) => {
    const [year, month, day] = [...'ymd'].map((part) => parts[order.indexOf(part)]);
    return isoDate(year, Number(month), day, time);
  });
}

function monthIn(words: readonly string[], language: string): number | undefined {
  const { months, others } = dateWordsOf(language);
  // The last, since `mar` is Tuesday as well as March in Spanish.
  const at = words.findLastIndex((word) => months.has(word));
  return at >= 0 && words.every((word, i) => i === at || others.has(word)) ? months.get(words[at]) : undefined;
}

function namedDate(text: string, time: string, languages: readonly string[]): Readings<string> | undefined {
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const year = numbers.find(({ length }) => length === 4);
  if (!year || numbers.length > 2) return undefined;
  const day = numbers[1 - numbers.indexOf(year)];
  const words = wordsIn(text);
  if (!words.length) return undefined;
  const read = (language: string) => isoDate(year, monthIn(words, language) ?? 0, day, time);
  // English is tried alone first, which spares most runs the other languages' tables.
  return readingsOf(CERTAIN, () => read('en')) ?? readingsOf(languages, read);
}

/** The languages to try, as one array for all of a column's values. */
export function languagesFor(locale: Intl.Locale | undefined): readonly string[] {
  return locale ? [...new Set([...LANGUAGES, locale.baseName])] : LANGUAGES;
}

export function dateOf(text: string, languages: readonly string[]): Readings<string> | undefined {
  const split = /\d\d/.test(text) ? splitTime(text) : undefined;
  if (!split) return undefined;
  const rest = split.rest.replace(CJK_WEEKDAY, '').trim();
  if (!DATE_CHARACTERS.test(rest)) return undefined;
  const cjk = CJK.exec(rest);
  if (cjk) return readingsOf(CERTAIN, () => isoDate(cjk[1], Number(cjk[2]), cjk[3], split.time));
  const numeric = NUMERIC.exec(rest);
  return numeric ? numericDate(numeric, split.time, languages) : namedDate(rest, split.time, languages);
}

/** The days that a text may mean, as `2024-08-07`; none if it is no date. */
export function daysOf(text: string): string[] {
  const dates = text.length > MAX_DATE_LENGTH ? undefined : dateOf(normalize(text), LANGUAGES);
  return [...new Set(Array.from(dates?.under.values() ?? [], (date) => date.slice(0, 10)))];
}
