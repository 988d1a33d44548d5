// "Did you mean": for each word that no document has, the likeliest of the near words that some have.
import { fold, locatedChunksOf } from '../analysis/words.js';
import type { Lookup } from './lookup.js';
import { isOmissionFrom, slipsBetween } from './slips.js';
import type { Unit } from './units.js';

/** From these lengths on, a word may have one slip, and two. Shorter ones are a slip away from too many others. */
const SLIPS_FROM = [4, 6];
/** A query with more unknown words than this is in another language, not mistyped. */
const MAX_CORRECTED = 4;

/** What makes a word the likelier correction. Leaving letters out is the commonest slip, and the first letters are mostly right. */
const MERIT = { logOfCount: 0.5, rightLetter: 0.75, omission: -3, otherSlip: -3.5 };

function meritOf(typed: string, word: string, count: number, slips: number): number {
  let right = 0;
  while (right < typed.length && typed[right] === word[right]) right++;
  const slip = isOmissionFrom(typed, word) ? MERIT.omission : MERIT.otherSlip;
  return MERIT.logOfCount * Math.log(count) + MERIT.rightLetter * right + slip * slips;
}

/** Only words that start with its first or second letter are compared, which is a small part of the dictionary. */
async function correctionOf(lookup: Lookup, word: string): Promise<string | undefined> {
  const most = SLIPS_FROM.filter((length) => word.length >= length).length;
  const candidates: { text: string; merit: number }[] = [];
  for (const prefix of most > 0 ? new Set([word[0], word[1] + word[0], word.slice(1, 3)]) : []) {
    const near = await lookup.snapshot.words(prefix, (other) => slipsBetween(word, other, most) <= most);
    for (const [text, count] of near)
      candidates.push({ text, merit: meritOf(word, text, count, slipsBetween(word, text, most)) });
  }
  for (const { text } of candidates.sort((a, b) => b.merit - a.merit || (a.text < b.text ? -1 : 1)))
    if ((await lookup.word(text)).documents.length > 0) return text;
  return undefined;
}

/** The query with its unknown words corrected, and its operators as they were. */
export async function suggestionFor(lookup: Lookup, query: string, units: readonly Unit[]): Promise<string> {
  const words = units
    .filter(({ postings, kind }) => postings.documents.length === 0 && kind !== 'compound')
    .flatMap(({ text }) => text.split(' '));
  const corrections = new Map<string, string>();
  const candidates = new Set(words.filter((word) => /^\p{L}+$/u.test(word)));
  for (const word of candidates.size <= MAX_CORRECTED ? candidates : []) {
    const correction = (await lookup.word(word)).documents.length === 0 && (await correctionOf(lookup, word));
    if (correction) corrections.set(word, correction);
  }
  if (corrections.size === 0) return query;
  let suggestion = query;
  for (const { 0: chunk, index } of [...locatedChunksOf(query)].reverse()) {
    // It may be meant as a field's name, which no word of the documents would mend.
    if (/^:\S/.test(query.slice(index + chunk.length, index + chunk.length + 2))) continue;
    const corrected = chunk.replace(/[\p{L}\p{M}]+/gu, (part) => corrections.get(fold(part)) ?? part);
    suggestion = suggestion.slice(0, index) + corrected + suggestion.slice(index + chunk.length);
  }
  return suggestion;
}
