// Everything in a query that adds to a score.
import { wordnetSynonymsOf } from '../analysis/wordnet.js';
import { chunksOf, plainWordsOf, type Word, wordsOf } from '../analysis/words.js';
import { MAX_TITLE_WORDS } from '../segments/builder.js';
import { PASSAGE_GAP, term } from '../segments/format.js';
import type { Postings } from '../segments/postings.js';
import { bestOf, bm25, idfOf, type Scores, titleBm25 } from './bm25.js';
import { following } from './combine.js';
import type { Lookup } from './lookup.js';
import type { TextTerm } from './parse.js';

/** What each kind of clause counts for, where a word's BM25 counts 1. docs/search.md has what each gains. */
export const WEIGHT = {
  title: 0.5,
  pair: 0.1,
  wordnet: 0.3,
  feedback: 0.3,
  /** The user's own synonyms are meant for these documents, but the word that was typed still comes first. */
  ownSynonym: 0.8,
  /** Of the title's IDF, when the query is all of it: `CREATE TABLE` is then not outranked by `CREATE TABLE AS`. */
  wholeTitle: 1,
  /** One ideograph of several. Their pairs are the nearest thing to words. */
  ideograph: 0.3,
} as const;

export interface Clause extends Scores {
  readonly kind: 'word' | 'title' | 'pair' | 'synonym' | 'whole-title' | 'feedback';
  /** The words of the query that it is for. */
  readonly text: string;
  /** For highlighting. */
  readonly stems: readonly string[];
  /** Of a `synonym`: what it is the best of. */
  readonly alternatives?: readonly Clause[];
}

/** A word of the query, or a phrase. */
export interface Unit {
  readonly text: string;
  readonly kind: Word['kind'] | 'phrase';
  /** Of a phrase: where it must stand. */
  readonly field?: string;
  /** Among all words of the query. */
  readonly position: number;
  readonly postings: Postings;
  readonly stems: readonly string[];
  /** Of an identifier's parts: the whole, which stands in for them. */
  readonly whole?: Unit;
}

export interface SynonymOptions {
  /** Groups of words or phrases that mean the same. */
  readonly synonyms?: readonly (readonly string[])[];
  /** Whether to use WordNet's synonyms for English. Default: true. */
  readonly wordnet?: boolean;
}

/** In the order of the query, without stop words unless there is nothing else. */
export async function unitsOf(lookup: Lookup, terms: readonly TextTerm[]): Promise<Unit[]> {
  const keepsStops = terms.every(
    ({ text, isPhrase }) => !isPhrase && plainWordsOf(text).every((word) => lookup.isStop(word)),
  );
  const units: Unit[] = [];
  let start = 0;
  for (const each of terms) {
    if (each.isPhrase) {
      const words = plainWordsOf(each.text);
      const text = words.join(' ') + (each.isPrefix ? '*' : '');
      units.push({ text, kind: 'phrase', field: each.field, position: start, ...(await lookup.phrase(each)) });
      start += words.length;
      continue;
    }
    for (const chunk of chunksOf(each.text)) {
      const words = wordsOf(chunk);
      let whole: Unit | undefined;
      for (const { text, kind, position } of words) {
        if (!keepsStops && lookup.isStop(text)) continue;
        const isAlone = kind === 'ideograph' && words.length === 1;
        const [postings, stems] = [await lookup.word(text), lookup.stemsOf(text)];
        const unit = { text, kind: isAlone ? 'word' : kind, position: start + position, postings, stems, whole };
        if (kind === 'compound') whole = unit;
        units.push(unit);
      }
      start += words.filter(({ kind }) => kind !== 'compound').length;
    }
  }
  return units;
}

/** Each different item, and how often it occurs. A repeat then multiplies a weight, and takes no list of scores. */
function tallied<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, number][] {
  const tallies = new Map<unknown, [T, number]>();
  for (const item of items) {
    const key = keyOf(item);
    tallies.set(key, [item, (tallies.get(key)?.[1] ?? 0) + 1]);
  }
  return [...tallies.values()];
}

function wordClauses({ snapshot }: Lookup, { text, kind, postings, stems }: Unit, times: number): Clause[] {
  // A phrase counts for as much as its words would.
  const weight = times * (kind === 'ideograph' ? WEIGHT.ideograph : kind === 'phrase' ? text.split(' ').length : 1);
  return [
    { kind: 'word', text, stems, ...bm25(snapshot, postings, weight) },
    { kind: 'title', text, stems, ...titleBm25(snapshot, postings, weight * WEIGHT.title) },
  ];
}

/** Neighbours in the query, with as many stop words between them in the document, and one word more. */
function pairClauses({ snapshot }: Lookup, units: readonly Unit[]): Clause[] {
  const words = units.filter(({ kind }) => kind === 'word');
  const pairs = words.slice(1).map((second, nth) => {
    const first = words[nth];
    const reach = Math.min(PASSAGE_GAP, second.position - first.position + 1);
    return { first, second, reach, text: `${first.text} ${second.text}` };
  });
  return tallied(pairs, ({ text, reach }) => `${text} ${reach}`).map(([{ first, second, reach, text }, times]) => {
    const postings = following(first.postings, second.postings, reach, snapshot.sizes.titleEnds);
    return { kind: 'pair', text, stems: [], ...bm25(snapshot, postings, times * WEIGHT.pair) };
  });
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
async function synonymClauses(
  lookup: Lookup,
  units: readonly Unit[],
  { synonyms = [], wordnet = true }: SynonymOptions,
): Promise<Clause[]> {
  const { snapshot } = lookup;
  const own = ownSynonymsOf(lookup, units, synonyms);
  const asked = new Set(units.flatMap(({ stems }) => stems));
  const isEnglish = wordnet && snapshot.languages.some(({ code }) => code === 'en');
  const clauses: Clause[] = [];
  const keyOf = (unit: Unit) => [unit.kind, unit.text, ...(own.get(unit) ?? [])].join();
  for (const [unit, times] of tallied(units, keyOf)) {
    const general =
      isEnglish && unit.kind === 'word' && !lookup.isStop(unit.text) ? await wordnetSynonymsOf(unit.text) : [];
    const useful = general.filter(
      (word) => !lookup.isStop(word) && !lookup.stemsOf(word).some((stem) => asked.has(stem)),
    );
    const alternatives: Clause[] = [];
    for (const [text, weight] of new Map([
      ...useful.map((word) => [word, WEIGHT.wordnet] as const),
      ...(own.get(unit) ?? []),
    ])) {
      const { postings, stems } = await lookup.phrase({ text });
      const scores = bm25(snapshot, postings, times * weight, idfOf(snapshot, unit.postings.documents.length));
      if (scores.documents.length > 0) alternatives.push({ kind: 'synonym', text, stems, ...scores });
      if (own.get(unit)?.has(text))
        clauses.push({ kind: 'title', text, stems, ...titleBm25(snapshot, postings, times * weight * WEIGHT.title) });
    }
    if (alternatives.length === 0) continue;
    const { documents, values } = (alternatives as Scores[]).reduce(bestOf);
    clauses.push({ kind: 'synonym', text: unit.text, stems: [], alternatives, documents, values });
  }
  return clauses;
}

async function wholeTitleClauses({ snapshot }: Lookup, terms: readonly TextTerm[]): Promise<Clause[]> {
  const words = terms.flatMap(({ text }) => plainWordsOf(text));
  if (words.length > MAX_TITLE_WORDS) return [];
  const { documents } = await snapshot.postings(term.title(words));
  const values = new Float64Array(documents.length).fill(WEIGHT.wholeTitle * idfOf(snapshot, documents.length));
  return [{ kind: 'whole-title', text: words.join(' '), stems: [], documents, values }];
}

/** A word that the query repeats counts each time. */
export async function clausesOf(
  lookup: Lookup,
  terms: readonly TextTerm[],
  units: readonly Unit[],
  options: SynonymOptions,
): Promise<Clause[]> {
  return [
    ...tallied(units, ({ kind, field, text }) => `${kind} ${field ?? ''}:${text}`).flatMap(([unit, times]) =>
      wordClauses(lookup, unit, times),
    ),
    ...pairClauses(lookup, units),
    ...(await synonymClauses(lookup, units, options)),
    ...(await wholeTitleClauses(lookup, terms)),
  ].filter(({ documents }) => documents.length > 0);
}
