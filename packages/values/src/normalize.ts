// One spelling for digits, spaces and signs. NFKC will not do: it turns `10²` into `102`.
import { hasCurrency } from './currency.js';

const DIRECTION_MARKS = /[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const FULL_WIDTH = /[\uff01-\uff5e\uffe0-\uffe6]/g;
const RAISED_CENTS = /(?<=\d[.,]?)[⁰¹²³⁴-⁹]{2}(?![⁰¹²³⁴-⁹])/g;

/** Unicode keeps each script's digits in an unbroken run from 0 to 9, though runs may follow one another. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let first = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((point - first) % 10);
}

export function normalize(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .normalize('NFC')
    .replace(DIRECTION_MARKS, '')
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(RAISED_CENTS, (cents) => (hasCurrency(text) ? ` ${cents.normalize('NFKC')}` : cents))
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .replace(/[’ʼ٬]/g, "'")
    .replaceAll('٫', '.')
    .replaceAll('٪', '%')
    .replace(/\s+/g, ' ')
    .trim();
}
