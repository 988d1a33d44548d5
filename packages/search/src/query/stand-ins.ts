// What counts in the place of a word: the user's synonyms, WordNet's, and words of the same family.
import { wordnetSynonymsOf } from '../analysis/wordnet.js';
import { plainWordsOf } from '../analysis/words.js';
import { bestOf, bm25, idfOf, titleBm25 } from './bm25.js';
import type { Lookup } from './lookup.js';
import { keyOf, tallied, type Unit } from './units.js';
import { type Clause, WEIGHT, weightOf } from './weights.js';

export interface SynonymOptions {
  /** Groups of words or phrases that mean the same. */
  readonly synonyms?: readonly (readonly string[])[];
  /** Whether to use WordNet's synonyms for English, and words of the same family. Default: true. */
  readonly wordnet?: boolean;
}

/** The user's synonyms of each unit. One for several words shares its weight among them. */
function ownSynonymsOf(
  lookup: Lookup,
  units: readonly Unit[],
  groups: readonly (readonly string[])[],
): Map<Unit, Map<string, number>> {
  const words = units.filter(({ kind }) => kind === 'word' || kind === 'ideograph');
  const found = new Map<Unit, Map<string, number>>();
  for (const group of groups) {
    for (const member of group) {
      const wanted = plainWordsOf(member)
        .filter((word) => !lookup.isStop(word))
        .map((word) => lookup.stemsOf(word)[0]);
      for (let from = 0; wanted.length > 0 && from + wanted.length <= words.length; from++) {
        if (!wanted.every((stem, nth) => words[from + nth].stems[0] === stem)) continue;
        for (const unit of words.slice(from, from + wanted.length)) {
          const others = group
            .filter((other) => other !== member)
            .map((other) => [other, WEIGHT.ownSynonym / wanted.length] as const);
          found.set(unit, new Map([...(found.get(unit) ?? []), ...others]));
        }
      }
    }
  }
  return found;
}

/** A synonym that is rarer than the word is no more telling than that. */
export async function standInClauses(
  lookup: Lookup,
  units: readonly Unit[],
  { synonyms = [], wordnet = true }: SynonymOptions,
): Promise<Clause[]> {
  const { snapshot } = lookup;
  const own = ownSynonymsOf(lookup, units, synonyms);
  const asked = new Set(units.flatMap(({ stems }) => stems));
  const isEnglish = wordnet && snapshot.languages.some(({ code }) => code === 'en');
  const clauses: Clause[] = [];
  for (const [unit, times] of tallied(units, (each) =>
    own.has(each) ? [keyOf(each), ...(own.get(each) ?? [])].join() : keyOf(each),
  )) {
    const general =
      isEnglish && unit.kind === 'word' && !lookup.isStop(unit.text) ? await wordnetSynonymsOf(unit.text) : [];
    const useful = general.filter(
      (word) => !lookup.isStop(word) && !lookup.stemsOf(word).some((stem) => asked.has(stem)),
    );
    const alternatives: Clause[] = [];
    const [ofWord, maxIdf] = [weightOf(unit, times), idfOf(snapshot, unit.postings.documents.length)];
    for (const [text, weight] of new Map([
      ...useful.map((word) => [word, WEIGHT.wordnet] as const),
      ...(own.get(unit) ?? []),
    ])) {
      const { postings, stems } = /^[a-z]+$/.test(text)
        ? { postings: await lookup.word(text), stems: lookup.stemsOf(text) }
        : await lookup.phrase({ text });
      const scores = bm25(snapshot, postings, ofWord * weight, maxIdf);
      if (scores.documents.length > 0) alternatives.push({ kind: 'synonym', text, stems, ...scores });
      if (own.get(unit)?.has(text))
        clauses.push({ kind: 'title', text, stems, ...titleBm25(snapshot, postings, ofWord * weight * WEIGHT.title) });
    }
    const isPlain = wordnet && unit.kind === 'word' && !lookup.isStop(unit.text);
    for (const stem of isPlain ? await lookup.kinOf(unit.stems[0]) : []) {
      if (asked.has(stem)) continue;
      const scores = bm25(snapshot, await lookup.stems([stem]), ofWord * WEIGHT.kin, maxIdf);
      if (scores.documents.length > 0)
        alternatives.push({ kind: 'synonym', text: stem, isStem: true, stems: [stem], ...scores });
    }
    if (alternatives.length === 0) continue;
    const { documents, values } = bestOf(alternatives);
    clauses.push({ kind: 'synonym', text: unit.text, stems: [], alternatives, documents, values });
  }
  return clauses;
}
