// The query processor: parse, filter, score, order, describe.
import { plainWordsOf } from '../analysis/words.js';
import { DAMPING } from '../link-rank.js';
import type { Snapshot } from '../segments/snapshot.js';
import { clausesOf, unitsOf } from './clauses.js';
import { byField, type FacetValue, facetOf } from './columns.js';
import { FEEDBACK_DOCUMENTS, feedbackClauses } from './feedback.js';
import { exclusionsOf, isTagTerm, rangeWarningsOf, tagWarningsOf } from './filter.js';
import { type Hit, hitOf, partsOf, type ScorePart } from './hit.js';
import { Lookup } from './lookup.js';
import { fieldNamed, requiredField, type SearchOptions } from './options.js';
import { parseQuery, plainTerm, type QueryTerm, type TextTerm } from './parse.js';
import { byScore, firstOf, linkBoostOf, matchesOf, paperScoresOf } from './ranking.js';
import { suggestionFor } from './spelling.js';

export interface SearchResult {
  readonly hits: readonly Hit[];
  /** How many documents match. */
  readonly total: number;
  readonly facets: Readonly<Record<string, readonly FacetValue[]>>;
  /** The query with its unknown words corrected, if it has any. */
  readonly suggestion?: string;
  /** Why there is no hit, where the query cannot have any. */
  readonly warnings?: readonly string[];
}

function termsOf(snapshot: Snapshot, query: string, { plain, where = {} }: SearchOptions): QueryTerm[] {
  const named = (name: string) => fieldNamed(snapshot, name) ?? (name.toLowerCase() === 'title' ? 'title' : undefined);
  const filters = Object.entries(where).map(
    ([name, text]): TextTerm => ({
      ...plainTerm(text),
      demand: 'must',
      isPhrase: true,
      field: requiredField(snapshot, name),
    }),
  );
  return [...(plain ? [plainTerm(query)] : parseQuery(query, named)), ...filters];
}

/** The documents that have the words of a query of several, as it has them. */
async function inOrderOf(lookup: Lookup, terms: readonly TextTerm[]): Promise<Int32Array> {
  const text = terms.flatMap((term) => (term.field === undefined ? [term.text] : [])).join(' ');
  return plainWordsOf(text).length > 1 ? (await lookup.phrase({ text })).postings.documents : new Int32Array();
}

export async function search(snapshot: Snapshot, query: string, options: SearchOptions): Promise<SearchResult> {
  const { limit = 10, offset = 0, facetLimit = 10, sort, snippets = true, suggest = true } = options;
  const lookup = new Lookup(snapshot, query);
  const terms = termsOf(snapshot, query, options);
  const scored = terms.filter(
    (term): term is TextTerm => term.kind === 'text' && term.demand !== 'not' && !isTagTerm(snapshot, term),
  );
  const excluded = await exclusionsOf(lookup, terms);
  const units = await unitsOf(lookup, scored);
  let clauses = await clausesOf(lookup, scored, units, options);
  // With no word to look for, a query lists all that its filters allow. One of mere punctuation finds nothing.
  const isListing = units.length === 0 && (query.trim() === '' || terms.some(({ demand }) => demand !== 'should'));
  let matches = matchesOf(snapshot, clauses, excluded, isListing);
  if (options.feedback && !isListing) {
    const best = firstOf(matches.documents, FEEDBACK_DOCUMENTS, byScore(snapshot, matches.scores));
    clauses = [...clauses, ...(await feedbackClauses(lookup, best, matches.scores))];
    matches = matchesOf(snapshot, clauses, excluded, false);
  }

  const inOrder = options.ranking === 'paper' ? await inOrderOf(lookup, scored) : undefined;
  const scores = inOrder ? paperScoresOf(snapshot, matches, inOrder) : matches.scores;
  const byRelevance = byScore(snapshot, matches.scores);
  const byRank = inOrder
    ? (one: number, other: number) => scores[other] - scores[one] || byRelevance(one, other)
    : byRelevance;
  const order = sort
    ? await byField(snapshot, requiredField(snapshot, sort.replace(/^-/, '')), sort.startsWith('-'), byRank)
    : byRank;

  const explain = (number: number): ScorePart[] => {
    const rank = snapshot.ranks[number];
    const text = `${rank.toFixed(2)} times the average rank`;
    if (inOrder) {
      const links = { kind: 'links', text, score: rank / snapshot.live } as const;
      return inOrder.includes(number) ? [links, { kind: 'in-order', text: '', score: DAMPING }] : [links];
    }
    const boost = scores[number] * (1 - 1 / linkBoostOf(rank));
    return [...partsOf(clauses, number), ...(boost === 0 ? [] : [{ kind: 'links', text, score: boost } as const])];
  };
  const hits: Hit[] = [];
  for (const number of firstOf(matches.documents, offset + limit, order).slice(offset)) {
    const hit = hitOf(await snapshot.document(number), number, scores[number], { units, clauses, snippets });
    hits.push(options.explain ? { ...hit, explanation: explain(number) } : hit);
  }
  const facets: [string, FacetValue[]][] = [];
  for (const name of options.facets ?? [])
    facets.push([name, await facetOf(snapshot, requiredField(snapshot, name), matches.documents, facetLimit)]);
  const suggestion = suggest ? await suggestionFor(lookup, query, units) : undefined;
  const warnings =
    matches.documents.length === 0
      ? [...(await tagWarningsOf(snapshot, terms)), ...(await rangeWarningsOf(snapshot, terms))]
      : [];
  return {
    hits,
    total: matches.documents.length,
    facets: Object.fromEntries(facets),
    ...(suggestion && { suggestion }),
    ...(warnings.length > 0 && { warnings }),
  };
}
