// What is said about one document that a query found.
import type { SearchDocument } from '../document.js';
import { lowerBound } from '../segments/bytes.js';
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

function placeOf(documents: Int32Array, document: number): number {
  const nth = lowerBound(documents, document);
  return documents[nth] === document ? nth : -1;
}

const scoreIn = ({ documents, values }: Clause, document: number) => values[placeOf(documents, document)] ?? 0;

function bestSynonymIn({ alternatives = [] }: Clause, document: number): Clause | undefined {
  return alternatives
    .filter((each) => scoreIn(each, document) > 0)
    .sort((a, b) => scoreIn(b, document) - scoreIn(a, document))[0];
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

export async function hitOf(
  lookup: Lookup,
  number: number,
  score: number,
  { units, clauses, snippets }: { units: readonly Unit[]; clauses: readonly Clause[]; snippets: boolean },
): Promise<Hit> {
  const document = await lookup.snapshot.document(number);
  const has = (unit: Unit | undefined) => unit !== undefined && placeOf(unit.postings.documents, number) >= 0;
  const lacking = new Set(
    tallied(units, keyOf).map(([unit]) => unit)
      .filter((unit) => unit.kind !== 'compound' && unit.kind !== 'option' && !has(unit) && !has(unit.whole))
      .map(({ text }) => text),
  );
  const standIns = clauses.flatMap((clause) => {
    const synonym = lacking.has(clause.text) ? bestSynonymIn(clause, number) : undefined;
    return synonym ? [{ word: clause.text, synonym }] : [];
  });
  const missing = [...lacking].filter((text) => !standIns.some(({ word }) => word === text));
  const stems = new Set([...units, ...standIns.map(({ synonym }) => synonym)].flatMap((each) => each.stems));
  const synonyms: [string, string][] = [];
  for (const { word, synonym } of standIns)
    synonyms.push([word, synonym.isStem ? await lookup.wordOf(synonym.text) : synonym.text]);
  const stops = new Set(clauses.flatMap(({ kind, stems }) => (kind === 'phrase' ? stems : [])));
  const { id, parent, url = id, title = '', fields = {}, tags = {} } = document;
  return {
    id,
    ...(parent !== undefined && { parent }),
    url,
    title,
    score,
    ...(snippets
      ? snippetOf(document, { stems, stops })
      : { snippet: '', highlights: [], titleHighlights: [], marked: [] }),
    match: missing.length > 0 ? 'partial' : lacking.size > 0 ? 'synonym' : 'full',
    missing,
    synonyms: Object.fromEntries(synonyms),
    fields,
    tags,
  };
}
