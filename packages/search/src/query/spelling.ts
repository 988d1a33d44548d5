// "Did you mean": for each word that no document has, the commonest of the nearest words that some have.
import { fold, locatedChunksOf } from '../analysis/words.js';
import type { Unit } from './clauses.js';
import type { Lookup } from './lookup.js';

/** From these lengths on, a word may have one slip, and two. Shorter ones are a slip away from too many others. */
const SLIPS_FROM = [4, 7];
/** A query with more unknown words than this is in another language, not mistyped. */
const MAX_CORRECTED = 4;

/** Insertions, deletions, replacements and swaps of neighbours; or any number above `most`. */
export function slipsBetween(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return most + 1;
  let [older, above]: number[][] = [[], Array.from({ length: other.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1])
        row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    if (Math.min(...row) > most) return most + 1;
    [older, above] = [above, row];
  }
  return above[other.length];
}

/** Only words that start with its first or second letter are compared, which is a small part of the dictionary. */
async function correctionOf(lookup: Lookup, word: string): Promise<string | undefined> {
  const most = SLIPS_FROM.filter((length) => word.length >= length).length;
  const candidates: { text: string; count: number; slips: number }[] = [];
  for (const prefix of most > 0 ? new Set([word[0], word[1] + word[0], word.slice(1, 3)]) : []) {
    const near = await lookup.snapshot.words(prefix, (other) => slipsBetween(word, other, most) <= most);
    for (const [text, count] of near) candidates.push({ text, count, slips: slipsBetween(word, text, most) });
  }
  for (const { text } of candidates.sort(
    (a, b) => a.slips - b.slips || b.count - a.count || (a.text < b.text ? -1 : 1),
  ))
    if ((await lookup.word(text)).documents.length > 0) return text;
  return undefined;
}

/** The query with its unknown words corrected, and its operators as they were. */
export async function suggestionFor(
  lookup: Lookup,
  query: string,
  units: readonly Unit[],
): Promise<string | undefined> {
  const words = units
    .filter(({ postings, kind }) => postings.documents.length === 0 && kind !== 'compound')
    .flatMap(({ text }) => text.split(' '));
  const corrections = new Map<string, string>();
  const candidates = new Set(words.filter((word) => /^\p{L}+$/u.test(word)));
  for (const word of candidates.size <= MAX_CORRECTED ? candidates : []) {
    const correction = (await lookup.word(word)).documents.length === 0 && (await correctionOf(lookup, word));
    if (correction) corrections.set(word, correction);
  }
  if (corrections.size === 0) return undefined;
  let suggestion = query;
  for (const { 0: chunk, index } of [...locatedChunksOf(query)].reverse()) {
    const corrected = chunk.replace(/[\p{L}\p{M}]+/gu, (part) => corrections.get(fold(part)) ?? part);
    suggestion = suggestion.slice(0, index) + corrected + suggestion.slice(index + chunk.length);
  }
  return suggestion === query ? undefined : suggestion;
}
