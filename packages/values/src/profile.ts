// What the values of a column look like, for telling whether another text could be one of them.

/** A value with more runs of letters, digits and signs than this has no pattern worth keeping. */
const MAX_PATTERN_RUNS = 8;
const MAX_PATTERNS = 6;
/** A text this many times longer or shorter than any value seen is about half as like them. */
const LENGTH_TOLERANCE = { text: 2.5, number: 2 };
/** The likeness left when only the pattern differs. */
const OTHER_PATTERN = 0.7;

/** The shape of a column's values. It is plain JSON. */
export interface Profile {
  /** The shortest and the longest value, in characters. */
  readonly length: readonly [number, number];
  /** The lowest and the highest share of digits among a value's letters and digits. */
  readonly digits: readonly [number, number];
  /** The forms of short values with digits, such as `¤9` for `$12.50`. Empty for other columns. */
  readonly patterns: readonly string[];
}

function digitShare(text: string): number {
  if (!/\p{N}/u.test(text)) return 0;
  let digits = 0;
  let letters = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code < 0x80) {
      if (code >= 0x30 && code <= 0x39) digits++;
      else if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) letters++;
    } else if (/\p{L}/u.test(String.fromCodePoint(code))) letters++;
    else if (/\p{N}/u.test(String.fromCodePoint(code))) digits++;
  }
  return digits && Math.round((100 * digits) / (digits + letters)) / 100;
}

/** A text of megabytes would overflow the matcher's stack, and its start is as telling. */
const MAX_PATTERNED_LENGTH = 10_000;

function patternOf(text: string): string {
  return text
    .slice(0, MAX_PATTERNED_LENGTH)
    .replace(/\p{L}+(?: \p{L}+)*/gu, 'a')
    .replace(/\p{N}+(?:[.,]\p{N}+)*/gu, '9')
    .replace(/\p{Sc}/gu, '¤')
    .replace(/\s/g, '');
}

function rangeOf(numbers: readonly number[]): [number, number] {
  return [numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0), numbers.reduce((a, b) => Math.max(a, b), 0)];
}

export function profileOf(values: readonly string[]): Profile {
  const patterns = [...new Set(values.map(patternOf))].sort();
  const regular =
    patterns.length <= MAX_PATTERNS && patterns.every((each) => each.length <= MAX_PATTERN_RUNS && each.includes('9'));
  return {
    length: rangeOf(values.map((value) => value.length)),
    digits: rangeOf(values.map(digitShare)),
    patterns: regular ? patterns : [],
  };
}

/** How much a text looks like the values of a profile: 1 for any of those values, falling towards 0. */
export function likenessTo(
  { length: [shortest, longest], digits: [fewest, most], patterns }: Profile,
  text: string,
): number {
  if (!text) return 0;
  const off = Math.max(1, shortest / text.length, text.length / Math.max(1, longest));
  const tolerance = patterns.length ? LENGTH_TOLERANCE.number : LENGTH_TOLERANCE.text;
  const share = digitShare(text);
  const digitsOff = Math.max(0, fewest - share, share - most);
  const pattern =
    !patterns.length || patterns.includes(patternOf(text)) ? 1 : share ? OTHER_PATTERN : OTHER_PATTERN / 3;
  return (pattern * (1 - 0.9 * digitsOff ** 1.5)) / (1 + (Math.log(off) / Math.log(tolerance)) ** 3);
}
