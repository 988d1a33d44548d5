// From clauses to an order. Every match is scored in full, so totals and facets are exact.
import { DAMPING } from '../link-rank.js';
import type { Snapshot } from '../segments/snapshot.js';
import type { Clause } from './weights.js';

/** Links can raise or lower a score by this share at most. They decide between near equals, and no more. */
const MAX_LINK_BOOST = 0.05;
/** A document with all words of the query scores this much more than BM25 alone would give it, beside one with none. */
const COVERAGE_BOOST = 0.3;
/** A row comes after the page that tells all about the same thing, even if that page is long. */
const ROW_SHARE = 0.6;

export interface Matches {
  readonly documents: Int32Array;
  /** By document number. */
  readonly scores: Float64Array;
}

/** 1 for a page of average link rank. */
export function linkBoostOf(rank: number): number {
  return 1 + (MAX_LINK_BOOST * (rank - 1)) / (rank + 1);
}

/** 1 for a document that has all words of the query. */
export function coverageFactorOf(coverage: number): number {
  return (1 + COVERAGE_BOOST * coverage) / (1 + COVERAGE_BOOST);
}

/** What a document's score is multiplied by for being a row. */
export function shareOf({ rows }: Snapshot, document: number): number {
  return rows?.[document] ? ROW_SHARE : 1;
}

interface Wanted {
  /** A document must have one of these, unless the query is a listing. */
  readonly admitting: readonly Clause[];
  readonly isListing: boolean;
  /** These only add to the scores of documents that match anyway. */
  readonly ordering: readonly Clause[];
}

/**
 * For each document its sum and its coverage, side by side so that they share a cache line. It is all zeros between two
 * calls of `matchesOf`, which would spend longer on making it anew than on using it. So are the scores that are given back.
 */
let sums = new Float64Array();
let spareScores: Float64Array | undefined;

/** When nothing reads them any more. */
export function giveBack({ scores }: Matches): void {
  spareScores = scores.fill(0);
}

/** Returns how many documents `found` has now. */
function addClause(
  { documents, values, coverage = 0 }: Clause,
  into: Float64Array,
  found: Int32Array,
  known: number,
): number {
  let size = known;
  for (let nth = 0; nth < documents.length; nth++) {
    const at = 2 * documents[nth];
    if (into[at] === 0) found[size++] = documents[nth];
    into[at] += values[nth];
    into[at + 1] += coverage;
  }
  return size;
}

/** Moves the sums of the documents that are not excluded to `scores`. Returns how many those are, now first in `found`. */
function settle(from: Float64Array, found: Int32Array, excluded: Uint8Array, scores: Float64Array): number {
  let size = 0;
  for (let nth = 0; nth < found.length; nth++) {
    const document = found[nth];
    if (excluded[document] === 0) {
      scores[document] = from[2 * document] * coverageFactorOf(from[2 * document + 1]);
      found[size++] = document;
    }
    from[2 * document] = 0;
    from[2 * document + 1] = 0;
  }
  return size;
}

export function matchesOf(
  snapshot: Snapshot,
  { admitting, ordering, isListing }: Wanted,
  excluded: Uint8Array,
): Matches {
  const scores = spareScores?.length === snapshot.size ? spareScores : new Float64Array(snapshot.size);
  spareScores = undefined;
  if (sums.length < 2 * snapshot.size) sums = new Float64Array(2 * snapshot.size);
  const most = isListing ? Infinity : admitting.reduce((sum, { documents }) => sum + documents.length, 0);
  const found = new Int32Array(Math.min(most, snapshot.size));
  const met = admitting.reduce((known, clause) => addClause(clause, sums, found, known), 0);
  let size = settle(sums, found.subarray(0, met), excluded, scores);
  for (let document = 0; isListing && document < snapshot.size; document++)
    if (!excluded[document] && scores[document] === 0) found[size++] = document;
  for (const { documents, values } of ordering)
    for (let nth = 0; nth < documents.length; nth++) scores[documents[nth]] += values[nth];
  const documents = found.subarray(0, size);
  if (snapshot.hasRanks || snapshot.rows)
    for (const document of documents)
      scores[document] *= linkBoostOf(snapshot.ranks[document]) * shareOf(snapshot, document);
  return { documents, scores };
}

/** The paper's score: the link rank, and d more where the query's words occur in their order. */
export function paperScoresOf(snapshot: Snapshot, { documents }: Matches, inOrder: Int32Array): Float64Array {
  const scores = new Float64Array(snapshot.size);
  for (const document of documents) scores[document] = snapshot.ranks[document] / snapshot.live;
  for (const document of inOrder) scores[document] += DAMPING;
  return scores;
}

export interface Order {
  /** Negative when the first document comes before the second. */
  (one: number, other: number): number;
  /** If a lower one of these always comes later, which spares most calls. */
  readonly scores?: Float64Array;
}

export function byScore({ sizes: { hashes }, rows }: Snapshot, scores: Float64Array): Order {
  const ties: Order = (one, other) => (rows ? rows[one] - rows[other] : 0) || hashes[one] - hashes[other];
  return Object.assign((one: number, other: number) => scores[other] - scores[one] || ties(one, other), { scores });
}

/** The first `count` in this order. Whatever comes after the last of those kept so far is passed over unsorted. */
export function firstOf(documents: Int32Array, count: number, order: Order): number[] {
  const { scores } = order;
  let kept: number[] = [];
  let last = -1;
  for (let nth = 0; count > 0 && nth < documents.length; nth++) {
    const document = documents[nth];
    if (last >= 0 && ((scores !== undefined && scores[document] < scores[last]) || order(document, last) >= 0))
      continue;
    if (kept.push(document) < 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    last = kept[count - 1];
  }
  return kept.sort(order).slice(0, count);
}
