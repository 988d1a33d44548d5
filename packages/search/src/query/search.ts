// The query processor: parse, filter, score, order, describe.
import { plainWordsOf } from '../analysis/words.js';
import { DAMPING } from '../link-rank.js';
import { term as indexTerm } from '../segments/format.js';
import type { Snapshot } from '../segments/snapshot.js';
import { adviceOn } from './advice.js';
import { clausesOf } from './clauses.js';
import { withOptionsSettled } from './command-options.js';
import { CHOSEN, type FacetValue, facetsOf, USEFUL_FACETS } from './facets.js';
import { FEEDBACK_DOCUMENTS, feedbackClauses } from './feedback.js';
import { exclusionsOf, isTagTerm } from './filter.js';
import { coverageOf, describerOf, type Hit, partsOf, type ScorePart } from './hit.js';
import { Lookup } from './lookup.js';
import { FieldNames } from './names.js';
import type { SearchOptions } from './options.js';
import { parseQuery } from './parse.js';
import {
  byScore,
  coverageFactorOf,
  firstOf,
  giveBack,
  linkBoostOf,
  type Matches,
  matchesOf,
  paperScoresOf,
  shareOf,
} from './ranking.js';
import type { Span } from './snippet.js';
import { byField } from './sorting.js';
import { suggestionFor } from './spelling.js';
import { plainTerm, type QueryTerm, type TextTerm } from './terms.js';
import { type Unit, unitsOf } from './units.js';
import type { Clause } from './weights.js';

/** A part of a score that is smaller than this comes of adding fractions up. */
const ROUNDING = 1e-12;

export interface SearchResult {
  readonly hits: readonly Hit[];
  /** How many hits there are. */
  readonly total: number;
  readonly facets: Readonly<Record<string, readonly FacetValue[]>>;
  /** Where the query has a filter or an excluded word, if it has any. */
  readonly filters?: readonly Span[];
  /** The query with its slips and unknown words corrected, if it has any. */
  readonly suggestion?: string;
  /** How the query was read, where that may not be what was meant; and why it cannot have a hit. */
  readonly warnings?: readonly string[];
}

/** Finding out which names are still in use may take reading, which a query of mere words is spared. */
async function namesFor(snapshot: Snapshot, query: string, options: SearchOptions): Promise<FieldNames> {
  const { plain, sort, facets = [], where = {} } = options;
  const hasNames = (!plain && /[:<>=≤≥]/.test(query)) || sort || facets.length + Object.keys(where).length > 0;
  return new FieldNames(hasNames ? await snapshot.columns() : []);
}

function termsOf(lookup: Lookup, query: string, names: FieldNames, options: SearchOptions): Promise<QueryTerm[]> {
  const grammar = {
    names,
    quantityOf: (text: string) => options.quantityOf?.(text),
    unitsOf: (field: string) => [...(lookup.snapshot.units.get(field)?.keys() ?? [])],
  };
  return withOptionsSettled(lookup, options.plain ? [plainTerm(query)] : parseQuery(query, grammar));
}

/** The documents that have the words of a query of several, as it has them. */
async function inOrderOf(lookup: Lookup, words: readonly TextTerm[]): Promise<Int32Array> {
  const text = words.map((term) => term.text).join(' ');
  return plainWordsOf(text).length > 1 ? (await lookup.phrase({ text })).postings.documents : new Int32Array();
}

interface Found {
  readonly matches: Matches;
  /** What is looked for outside any field. */
  readonly words: readonly TextTerm[];
  readonly units: readonly Unit[];
  /** Those of the words, and with them those of the filters. */
  readonly admitting: readonly Clause[];
  readonly clauses: readonly Clause[];
}

/** 1 for each document that neither has one of these ids nor is a row of one that has. */
async function allBut(snapshot: Snapshot, ids: readonly string[]): Promise<Uint8Array> {
  const excluded = new Uint8Array(snapshot.size).fill(1);
  for (const nameOf of snapshot.rows ? [indexTerm.id, indexTerm.parent] : [indexTerm.id])
    for (const name of ids.map(nameOf).sort())
      for (const document of (await snapshot.postings(name)).documents) excluded[document] = 0;
  return excluded;
}

/** The words alone decide what can match, and filters then take some away. So a filter only ever narrows. */
async function find(lookup: Lookup, terms: readonly QueryTerm[], options: SearchOptions): Promise<Found> {
  const { snapshot } = lookup;
  const free = terms.filter((term): term is TextTerm => term.field === undefined);
  const filters = terms.filter(({ field }) => field !== undefined);
  const isSought = (term: QueryTerm): term is TextTerm =>
    term.kind === 'text' && term.demand !== 'not' && !isTagTerm(snapshot, term);
  const [words, inFields] = [free.filter(isSought), filters.filter(isSought)];
  const [units, fieldUnits] = [await unitsOf(lookup, words), await unitsOf(lookup, inFields)];
  const admitting = await clausesOf(lookup, words, units, options);
  const ordering = inFields.length > 0 ? await clausesOf(lookup, inFields, fieldUnits, options) : [];
  // With nothing to look for, a query lists all that its filters allow. One of mere punctuation finds nothing.
  const isListing = words.every(({ text }) => /^[\s*]*$/.test(text));
  const unfiltered = await exclusionsOf(
    lookup,
    free,
    options.among ? await allBut(snapshot, options.among) : snapshot.deleted,
  );
  if (options.feedback && !isListing) {
    const { documents, scores } = matchesOf(snapshot, { admitting, ordering: [], isListing }, unfiltered);
    const best = firstOf(documents, FEEDBACK_DOCUMENTS, byScore(snapshot, scores));
    admitting.push(...(await feedbackClauses(lookup, best, scores)));
  }
  const excluded = await exclusionsOf(lookup, filters, unfiltered);
  const matches = matchesOf(snapshot, { admitting, ordering, isListing }, excluded);
  return { matches, words, units: [...units, ...fieldUnits], admitting, clauses: [...admitting, ...ordering] };
}

function explanationOf(
  snapshot: Snapshot,
  { admitting, clauses }: Found,
  number: number,
  inOrder?: Int32Array,
): ScorePart[] {
  const rank = snapshot.ranks[number];
  const text = `${rank.toFixed(2)} times the average rank`;
  if (inOrder) {
    const links = { kind: 'links', text, score: rank / snapshot.live } as const;
    return inOrder.includes(number) ? [links, { kind: 'in-order', text: '', score: DAMPING }] : [links];
  }
  const parts = partsOf(clauses, number);
  const sumOf = (all: ScorePart[]) => all.reduce((total, { score }) => total + score, 0);
  const coverage = coverageOf(admitting, number);
  const lost = sumOf(partsOf(admitting, number)) * (coverageFactorOf(coverage) - 1);
  const [sum, share] = [sumOf(parts) + lost, shareOf(snapshot, number)];
  const changes: ScorePart[] = [
    { kind: 'coverage', text: `${Math.round(100 * coverage)}% of the query`, score: lost },
    { kind: 'row', text: 'of a list', score: sum * (share - 1) },
    { kind: 'links', text, score: sum * share * (linkBoostOf(rank) - 1) },
  ];
  return [...parts, ...changes.filter(({ score }) => Math.abs(score) > ROUNDING)];
}

export async function search(snapshot: Snapshot, query: string, options: SearchOptions): Promise<SearchResult> {
  const { limit = 10, offset = 0, facetLimit = 10, sort, snippets = true, suggest = true, facets = [] } = options;
  const lookup = new Lookup(snapshot, query);
  const names = await namesFor(snapshot, query, options);
  const required = (name: string) => (snapshot.live === 0 ? name : names.required(name));
  const asked = Object.entries(options.where ?? {}).map(
    ([name, text]): TextTerm => ({ ...plainTerm(text), demand: 'must', isPhrase: true, field: required(name) }),
  );
  const terms = [...(await termsOf(lookup, query, names, options)), ...asked];
  const found = await find(lookup, terms, options);
  const { matches, units, clauses } = found;

  const inOrder = options.ranking === 'paper' ? await inOrderOf(lookup, found.words) : undefined;
  const scores = inOrder ? paperScoresOf(snapshot, matches, inOrder) : matches.scores;
  const byRelevance = byScore(snapshot, matches.scores);
  const byRank = inOrder
    ? (one: number, other: number) => scores[other] - scores[one] || byRelevance(one, other)
    : byRelevance;
  const order = sort ? await byField(snapshot, required(sort.replace(/^-/, '')), sort.startsWith('-'), byRank) : byRank;

  const repeats = await snapshot.repeatsFor(matches.documents);
  const listed = repeats?.oneEach(matches.documents, order, !sort) ?? matches.documents;

  const hits: Hit[] = [];
  const describe = describerOf(lookup, { units, clauses, snippets });
  for (const number of firstOf(listed, offset + limit, order).slice(offset)) {
    const hit = await describe(number, scores[number]);
    hits.push(options.explain ? { ...hit, explanation: explanationOf(snapshot, found, number, inOrder) } : hit);
  }
  const total = listed.length;
  const counted = await facetsOf(snapshot, matches.documents, {
    names: new Map(facets.filter((name) => name !== USEFUL_FACETS).map((name) => [name, required(name)])),
    first: facets.includes(USEFUL_FACETS) && total > 0 ? firstOf(listed, CHOSEN.hits, byRelevance) : undefined,
    limit: facetLimit,
    leaders: repeats?.leaders,
    total,
  });
  giveBack(matches);
  const { warnings, mended } = await adviceOn(lookup, query, terms, total > 0);
  const suggestion = suggest ? await suggestionFor(lookup, mended, units) : query;
  const filters = terms.flatMap(({ field, demand, span }) =>
    span && (field !== undefined || demand === 'not') ? [span] : [],
  );
  return {
    hits,
    total,
    facets: counted,
    ...(filters.length > 0 && { filters }),
    ...(suggestion !== query && { suggestion }),
    ...(warnings.length > 0 && { warnings }),
  };
}
