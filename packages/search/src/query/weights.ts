// What the parts of a score count for. The package's README has the whole formula.
import type { Scores } from './bm25.js';
import type { Unit } from './units.js';

/** Of each kind of clause, where a word's BM25 counts 1. */
export const WEIGHT = {
  title: 0.5,
  /** A section that is named so is what a reader of a long page is after. */
  heading: 0.3,
  /** A title that spells an abbreviation out says that its page is about that. */
  initials: 1,
  pair: 0.1,
  /** All of a short query with its stop words, which are all that tells `GROUP BY` from `DROP GROUP`. */
  phrase: 2,
  wordnet: 0.3,
  /** A word of the same family, which the stemmer does not join with it: `aerodynamicist` for `aerodynamic`. */
  kin: 0.4,
  feedback: 0.3,
  /** The user's own synonyms are meant for these documents, but the word that was typed still comes first. */
  ownSynonym: 0.8,
  /** Of the title's IDF, when the query is all of it: `CREATE TABLE` is then not outranked by `CREATE TABLE AS`. */
  wholeTitle: 1.5,
  /** One ideograph of several. Their pairs are the nearest thing to words. */
  ideograph: 0.3,
} as const;

/** A word that a document is about recurs in it; one of mere style, such as `various`, does not. */
const BURSTINESS = 0.25;

export interface Clause extends Scores {
  readonly kind: 'word' | 'title' | 'heading' | 'pair' | 'phrase' | 'synonym' | 'whole-title' | 'feedback';
  /** The words of the query that it is for. */
  readonly text: string;
  /** For highlighting. */
  readonly stems: readonly string[];
  /** Of a `word`: its share of the IDF of all the query's words. */
  readonly coverage?: number;
  /** Of a `synonym`: what it is the best of. The text of one of those may be a mere stem. */
  readonly alternatives?: readonly Clause[];
  readonly isStem?: boolean;
}

/** Of a unit that the query has so many times. Each repeat adds less. */
export function weightOf({ kind, text, postings: { documents, occurrences } }: Unit, times: number): number {
  // A phrase counts for as much as its words would.
  const own = kind === 'ideograph' ? WEIGHT.ideograph : kind === 'phrase' ? text.split(' ').length : 1;
  return own * Math.sqrt(times) * (occurrences / documents.length || 1) ** BURSTINESS;
}
