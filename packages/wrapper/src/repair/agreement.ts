// How far what a field gives is what it should give.
import { sameValue, valueKey } from '@ternary/values';
import { countOf, maxBy, sumOf } from '../collections.js';

/** From this length on a text is prose, which is still the same text with a few words more or less. */
export const PROSE_LENGTH = 60;
/** Two texts with less of their words in common than this are two texts. */
const SAME_PROSE = 0.85;

/** A field's texts in one page or record. */
export type Texts = readonly string[];

/** Scripts without spaces have a word in each character. */
export const wordsIn = (text: string): string[] =>
  text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The F1 of two texts' words. */
export function wordsInCommon(one: string, other: string): number {
  const [ours, theirs] = [wordsIn(one), wordsIn(other)];
  const counts = countOf(theirs);
  const shared = sumOf(countOf(ours), ([word, times]) => Math.min(times, counts.get(word) ?? 0));
  return shared && (2 * shared) / (ours.length + theirs.length);
}

function likeness(one: string, other: string): number {
  if (sameValue(one, other)) return 1;
  const [short, long] = [Math.min(one.length, other.length), Math.max(one.length, other.length)];
  // An address is one word, however long.
  if (short < PROSE_LENGTH || 2 * short < long || URL.canParse(one)) return 0;
  const shared = wordsInCommon(one, other);
  return shared >= SAME_PROSE ? shared : 0;
}

/** The F1 of the texts that were found against those that are wanted. Nothing for nothing is right. */
export function agreement(found: Texts, wanted: Texts): number {
  if (found.length + wanted.length === 0) return 1;
  const left = countOf(found.map((text) => valueKey(text) || text));
  const hits = sumOf(wanted, (text) => {
    const key = valueKey(text) || text;
    const times = left.get(key) ?? 0;
    left.set(key, times - 1);
    if (times > 0) return 1;
    const nearest = text.length < PROSE_LENGTH ? undefined : maxBy(found, (each) => likeness(each, text));
    return nearest === undefined ? 0 : likeness(nearest, text);
  });
  return (2 * Math.min(hits, found.length)) / (found.length + wanted.length);
}

/** The mean agreement of pairs. Those that are both empty do not count, or a rare field would do well by finding nothing. */
export function scoreOf(pairs: readonly (readonly [found: Texts, wanted: Texts])[]): number {
  const telling = pairs.filter(([found, wanted]) => found.length + wanted.length > 0);
  return telling.length ? sumOf(telling, (pair) => agreement(...pair)) / telling.length : 1;
}
