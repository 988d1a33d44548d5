// What is said about one document that a query found.
import type { SearchDocument } from '../document.js';
import type { Lookup } from './lookup.js';
import { type Snippet, snippetOf } from './snippet.js';
import { keyOf, tallied, type Unit } from './units.js';
import type { Clause } from './weights.js';

/** One term of the sum that is a hit's score. */
export interface ScorePart {
  readonly kind: Clause['kind'] | 'links' | 'in-order' | 'row' | 'coverage';
  readonly text: string;
  readonly score: number;
}

export interface Hit extends Snippet {
  readonly id: string;
  /** Of a row: the id of its page. */
  readonly parent?: string;
  /** The id, if the document has no URL. */
  readonly url: string;
  readonly title: string;
  readonly score: number;
  /** `full`: it has every word of the query. `synonym`: it has a synonym of each word that it lacks. */
  readonly match: 'full' | 'synonym' | 'partial';
  /** The words that it has in no form, and for the others that it lacks, the synonym that it has. */
  readonly missing: readonly string[];
  readonly synonyms: Readonly<Record<string, string>>;
  readonly fields: NonNullable<SearchDocument['fields']>;
  readonly tags: NonNullable<SearchDocument['tags']>;
  /** Only with the option `explain`. The parts add up to the score. */
  readonly explanation?: readonly ScorePart[];
}

/** `lowerBound` also serves strings, which makes it several times as slow on numbers. */
function placeOf(documents: Int32Array, document: number): number {
  let low = 0;
  for (let high = documents.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (documents[middle] < document) low = middle + 1;
    else high = middle;
  }
  return low < documents.length && documents[low] === document ? low : -1;
}

function scoreIn({ documents, values }: Clause, document: number): number {
  const place = placeOf(documents, document);
  return place < 0 ? 0 : values[place];
}

function bestSynonymIn({ alternatives = [] }: Clause, document: number): Clause | undefined {
  let [best, most]: [Clause | undefined, number] = [undefined, 0];
  for (const each of alternatives) {
    const score = scoreIn(each, document);
    if (score > most) [best, most] = [each, score];
  }
  return best;
}

export function partsOf(clauses: readonly Clause[], document: number): ScorePart[] {
  return clauses.flatMap((clause) => {
    const [score, synonym] = [scoreIn(clause, document), bestSynonymIn(clause, document)];
    return score > 0
      ? [{ kind: clause.kind, text: synonym ? `${synonym.text} for ${clause.text}` : clause.text, score }]
      : [];
  });
}

/** The share of the query's words that a document has, by their IDF. */
export function coverageOf(clauses: readonly Clause[], document: number): number {
  return clauses.reduce((sum, clause) => sum + (scoreIn(clause, document) > 0 ? (clause.coverage ?? 0) : 0), 0);
}

const NO_SNIPPET: Snippet = { snippet: '', highlights: [], titleHighlights: [], marked: [] };

/** Gives what describes each hit of one query. */
export function describerOf(
  lookup: Lookup,
  { units, clauses, snippets }: { units: readonly Unit[]; clauses: readonly Clause[]; snippets: boolean },
): (number: number, score: number) => Promise<Hit> {
  const standIns = new Map(clauses.filter(({ kind }) => kind === 'synonym').map((clause) => [clause.text, clause]));
  const expected = tallied(units, keyOf).flatMap(([unit]) => (unit.kind === 'compound' ? [] : unit));
  const stops = new Set(clauses.flatMap(({ kind, stems }) => (kind === 'phrase' ? stems : [])));
  const sought = units.flatMap(({ stems }) => stems);
  return async (number, score) => {
    const has = (unit: Unit | undefined) => unit !== undefined && placeOf(unit.postings.documents, number) >= 0;
    const [missing, stems, synonyms] = [new Set<string>(), [...sought], new Map<string, string>()];
    for (const unit of expected) {
      if (has(unit) || has(unit.whole)) continue;
      const standIn = standIns.get(unit.text);
      const synonym = standIn && bestSynonymIn(standIn, number);
      if (synonym) {
        synonyms.set(unit.text, synonym.isStem ? await lookup.wordOf(synonym.text) : synonym.text);
        stems.push(...synonym.stems);
      } else missing.add(unit.text);
    }
    const document = await lookup.snapshot.document(number);
    const { id, parent, url = id, title = '', fields = {}, tags = {} } = document;
    const { snippet, highlights, titleHighlights, marked } = snippets
      ? snippetOf(document, { stems: new Set(stems), stops })
      : NO_SNIPPET;
    const hit: Hit = {
      id,
      url,
      title,
      score,
      snippet,
      highlights,
      titleHighlights,
      marked,
      match: missing.size > 0 ? 'partial' : synonyms.size > 0 ? 'synonym' : 'full',
      missing: [...missing],
      synonyms: Object.fromEntries(synonyms),
      fields,
      tags,
    };
    return parent === undefined ? hit : { ...hit, parent };
  };
}
