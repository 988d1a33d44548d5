// What the values of a kind look like: their type, and how they are found inside a text.
import { remembering } from '@ternary/tokenizer';
import { amountsIn, stockOf } from '@ternary/values';

export const SHAPE_TYPES = {
  title: 'text',
  /** Of a person or a firm. */
  name: 'text',
  /** A word or a few, as a category is. */
  term: 'text',
  place: 'text',
  /** Any short text. A field of no known kind has this shape. */
  phrase: undefined,
  prose: 'text',
  /** The main content, which `@ternary/page` finds. */
  content: 'text',
  passages: 'text',
  items: 'text',
  options: 'text',
  money: 'money',
  currency: 'text',
  stock: 'stock',
  count: 'number',
  number: undefined,
  /** What a rating is out of, which follows from the rating. */
  scale: 'number',
  measure: 'measure',
  date: 'date',
  year: 'number',
  time: 'text',
  code: 'text',
  barcode: 'text',
  doi: 'text',
  phone: 'text',
  email: 'text',
  link: 'text',
  /** The page's own address. */
  url: 'text',
  image: 'text',
} as const;

export type Shape = keyof typeof SHAPE_TYPES;

/** From `start` up to `end` of a text. */
export interface Match {
  readonly start: number;
  readonly end: number;
}

const YEAR = '(?:19|20)\\d\\d';
const MONTH = '\\p{L}{3,12}\\.?';
const DAY = '[0-3]?\\d(?:st|nd|rd|th|er|\\.)?';
/** Loosely: `@ternary/values` decides which of these are dates. */
export const DATE: RegExp = new RegExp(
  `(?<!\\d)(?:${YEAR} ?[-/.年년] ?\\d\\d? ?[-/.月월] ?\\d\\d?[日일]?|\\d\\d?[-/.]\\d\\d?[-/.]${YEAR}|\\d\\d?[/.]\\d\\d?[/.]\\d\\d|` +
    `${DAY}[ -](?:de |of )?${MONTH},?[ -](?:de )?(?:${YEAR}|['’]\\d\\d)|(?<!\\p{Lu})\\p{Lu}${MONTH.replace('3,12', '2,8')} ${DAY},? ${YEAR})(?!\\d)`,
  'gu',
);
const DAY_OF_ANY_YEAR = `(?<![\\d.,])(?:[0-3]\\d\\.[01]\\d\\.|${DAY} \\p{Lu}\\p{Ll}{2,8}(?!\\p{L}))(?!\\d)|(?<!\\p{L})(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\\.? ${DAY}(?![\\d:])`;
const NUMBER = String.raw`(?<![\d.,:/]|\p{Sc} ?|\p{Lu})\d{1,9}`;
const UNIT = String.raw` ?(?:\p{L}{1,10}(?:/\p{L}{1,4})?[²³2]?(?!\p{L})|['"′″])`;

const matching =
  (pattern: RegExp, holds: (found: string) => boolean = () => true) =>
  (text: string): Match[] => {
    // `matchAll` would copy the pattern for each text.
    const matches: Match[] = [];
    pattern.lastIndex = 0;
    for (let found = pattern.exec(text); found; found = pattern.exec(text))
      if (holds(found[0])) matches.push({ start: found.index, end: pattern.lastIndex });
    return matches;
  };

/** By the check digit of a GTIN, or of an ISBN of ten digits. */
function isBarcode(written: string): boolean {
  const digits = [...written.replace(/[ -]/g, '')].map((digit) => (digit === 'X' ? 10 : Number(digit))).reverse();
  const sum = (weightAt: (nth: number) => number) => digits.reduce((all, digit, nth) => all + digit * weightAt(nth), 0);
  if (digits.length === 10) return sum((nth) => nth + 1) % 11 === 0;
  return [8, 12, 13, 14].includes(digits.length) && sum((nth) => (nth % 2 ? 3 : 1)) % 10 === 0;
}

type Pattern = (text: string) => readonly Match[];

/** A text is asked about several times, for each field of its shape. So many answers are about a page's worth. */
export const ANSWERS_KEPT = 400;

/** `$29 - $59` is one value. */
function pricesAndRangesIn(text: string): Match[] {
  const matches: Match[] = [];
  for (const { start, end } of amountsIn(text)) {
    const last = matches.at(-1);
    const isRange = last && /^ ?(?:[-–—~〜]|to|bis|à|a) ?$/.test(text.slice(last.end, start));
    matches.push({ start: isRange ? (matches.pop() as Match).start : start, end });
  }
  return matches;
}

/** For the shapes that can be told inside a longer text. */
export const PATTERNS: { readonly [Each in Shape]?: Pattern } = {
  money: remembering((text) => (/\p{Nd}/u.test(text) ? pricesAndRangesIn(text) : []), ANSWERS_KEPT),
  stock: remembering((text) => (stockOf(text) ? [{ start: 0, end: text.length }] : []), ANSWERS_KEPT),
  currency: matching(/^[A-Z]{3}$/g),
  count: matching(new RegExp(String.raw`${NUMBER}(?:[.,]\d{3})*(?![.,:/]?\d|%| ?\p{Sc})`, 'gu')),
  number: matching(new RegExp(String.raw`${NUMBER}(?:[.,]\d\d?)?(?![.,:]?\d| ?\p{Sc})(?: ?%)?`, 'gu')),
  measure: matching(new RegExp(String.raw`${NUMBER}(?:[.,]\d+)*${UNIT}(?: ?\d\d?${UNIT}(?<=[mn"″s]))?`, 'gu')),
  date: matching(new RegExp(`${DATE.source}|${DAY_OF_ANY_YEAR}`, 'gu')),
  year: matching(/(?<![\d.,]\d|\d|\p{Sc})(?:1[5-9]|20)\d\d(?![.,]?\d)/gu),
  time: matching(
    /(?<![\d.:+-])(?:[0-2]?\d[:h][0-5]\d(?: ?(?:[ap]\.?m\b\.?|Uhr|uur))?|[0-2]?\d(?:\.[0-5]\d)?(?: ?(?:[ap]\.?m\b\.?|Uhr|uur)|h\b))(?!\d)/gi,
  ),
  code: matching(/(?<![\p{L}\p{N}\p{Sc}.,])[A-Za-z\d]+(?:[-./_][A-Za-z\d]+)*(?![\p{L}\p{N}]|,\d)/gu, (found) =>
    /^(?=.*\d).{3,40}$/.test(found),
  ),
  barcode: matching(/(?<![\d-])\d(?:-?\d){6,12}-?[\dX](?![\d-])/g, isBarcode),
  doi: matching(/(?:https?:\/\/(?:dx\.)?doi\.org\/)?10\.\d{4,9}\/\S*[^\s.,;]/g),
  phone: matching(/(?<![\d.,])\+?\(?\d[\d ()./-]{5,20}\d(?: ?(?:x|ext\.?) ?\d{1,5})?/g, (found) =>
    /^(?:\D*\d){8,20}$/.test(found),
  ),
  email: matching(/[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g),
  link: matching(/(?:https?:\/\/|www\.)\S*[^\s.,;)]|^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,6}(?:\/\S*)?$/gi),
};
