// Pseudo-relevance feedback: the best documents are taken to be right, and their most telling words join the query.
import { languageOf } from '../analysis/language.js';
import { plainWordsOf } from '../analysis/words.js';
import { passagesOf } from '../document.js';
import { bm25, idfOf } from './bm25.js';
import type { Lookup } from './lookup.js';
import { type Clause, WEIGHT } from './weights.js';

export const FEEDBACK_DOCUMENTS = 10;
const FEEDBACK_WORDS = 20;
/** Only so many of the commonest words are looked up in the index, to learn how rare they are there. */
const CANDIDATES = 100;

export async function feedbackClauses(
  lookup: Lookup,
  best: readonly number[],
  scores: Float64Array,
): Promise<Clause[]> {
  const { snapshot } = lookup;
  const shares = new Map<string, { text: string; share: number }>();
  for (const number of best) {
    const document = await snapshot.document(number);
    const language = languageOf(document.lang);
    const words = [document.title ?? '', ...passagesOf(document)]
      .flatMap(plainWordsOf)
      .filter((word) => !language.isStop(word));
    for (const text of words.filter((word) => /\p{L}/u.test(word))) {
      const seen = shares.get(language.stem(text)) ?? { text, share: 0 };
      shares.set(language.stem(text), { ...seen, share: seen.share + scores[number] / words.length });
    }
  }

  const candidates = [];
  for (const [stem, { text, share }] of [...shares].sort(([, a], [, b]) => b.share - a.share).slice(0, CANDIDATES)) {
    const postings = await lookup.stems([stem]);
    candidates.push({ text, postings, merit: share * idfOf(snapshot, postings.documents.length) });
  }
  const chosen = candidates.sort((a, b) => b.merit - a.merit).slice(0, FEEDBACK_WORDS);
  return chosen.map(({ text, postings, merit }) => ({
    kind: 'feedback',
    text,
    stems: [],
    ...bm25(snapshot, postings, (WEIGHT.feedback * merit) / chosen[0].merit),
  }));
}
