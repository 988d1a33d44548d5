// The one test of whether two texts are the same value.
import { compatible, fold } from './fold.js';

/** A longer text is prose, which a sign does not make another text. */
const MAX_NUMERIC_LENGTH = 1000;
const MAY_BE_MARKED = /[-−–.,－．，] ?\p{Sc}?[\d０-９]|\d \d\d/u;
/** A dash after a word or a number is a hyphen, and a stop after a word ends an abbreviation. */
const NUMBER =
  /((?<![\p{L}\p{N}.,)%-])[-−–](?=\p{Sc}?\.?\d))?\p{Sc}?((?:(?<![\p{L}\p{N}.])\.)?\d+(?:[.,]\d+)*)( \d\d(?![\d.,%]))?/gu;
/** One comma before three digits parts thousands. One stop there may as well be a decimal mark, and is kept. */
const WHOLE = /^[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:\.\d{3}){2,})$/;
const FRACTIONAL = /^(\d*|\d+(?:,\d{2,3})+(?=\.)|\d+(?:\.\d{3})+(?=,))[.,](\d+)$/;

function numberKey(digits: string): string {
  const [, whole, fraction] = (!WHOLE.test(digits) && FRACTIONAL.exec(digits)) || [];
  return fraction === undefined ? fold(digits) : `${fold(whole) || '0'}.${fraction}`;
}

/**
 * Equal for texts that are the same value, and empty for one with no letter or digit. Case, spacing, punctuation and the
 * marks between thousands do not count. A number's sign and the place of its decimal mark do.
 */
export function valueKey(text: string): string {
  if (text !== last.text) last = { text, key: keyOf(text) };
  return last.key;
}

/** The rules of a committee mostly ask about one text, one after another. */
let last = { text: '', key: '' };

function keyOf(text: string): string {
  if (text.length > MAX_NUMERIC_LENGTH || !MAY_BE_MARKED.test(text)) return fold(text);
  const plain = compatible(text);
  let [key, end] = ['', 0];
  for (const { 0: all, 1: minus, 2: digits, 3: cents, index } of plain.matchAll(NUMBER)) {
    key += fold(plain.slice(end, index)) + (minus ? '-' : '');
    end = index + all.length;
    // Cents that markup set apart, as in `$24 95`.
    const isSplit = cents && /\p{Sc}/u.test(plain.slice(Math.max(0, index - 2), end + 2));
    key += isSplit ? `${fold(digits)}.${fold(cents)}` : numberKey(digits) + fold(cents ?? '');
  }
  return key + fold(plain.slice(end));
}

/** Whether two texts are the same value: `$1,299.50` and `1299,50` are, `-13.0` and `1.30` are not. */
export function sameValue(one: string, other: string): boolean {
  return one === other || (valueKey(one) || one) === (valueKey(other) || other);
}
