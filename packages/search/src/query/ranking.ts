// From clauses to an order. Every match is scored in full, so totals and facets are exact.
import { DAMPING } from '../link-rank.js';
import type { Snapshot } from '../segments/snapshot.js';
import type { Scores } from './bm25.js';

/** Links can raise or lower a score by this share at most. They decide between near equals, and no more. */
const MAX_LINK_BOOST = 0.05;

export interface Matches {
  readonly documents: Int32Array;
  /** By document number. */
  readonly scores: Float64Array;
}

/** 1 for a page of average link rank. */
export function linkBoostOf(rank: number): number {
  return 1 + (MAX_LINK_BOOST * (rank - 1)) / (rank + 1);
}

/** The documents that are not excluded and have a clause; with `needsNone`, also those that have none. */
export function matchesOf(
  snapshot: Snapshot,
  clauses: readonly Scores[],
  excluded: Uint8Array,
  needsNone: boolean,
): Matches {
  const scores = new Float64Array(snapshot.size);
  const most = needsNone ? Infinity : clauses.reduce((sum, { documents }) => sum + documents.length, 0);
  const found = new Int32Array(Math.min(most, snapshot.size));
  let size = 0;
  for (const { documents, values } of clauses) {
    for (let nth = 0; nth < documents.length; nth++) {
      const document = documents[nth];
      if (excluded[document]) continue;
      if (scores[document] === 0) found[size++] = document;
      scores[document] += values[nth];
    }
  }
  for (let document = 0; needsNone && document < snapshot.size; document++)
    if (!excluded[document] && scores[document] === 0) found[size++] = document;
  const documents = found.subarray(0, size);
  if (snapshot.hasRanks) for (const document of documents) scores[document] *= linkBoostOf(snapshot.ranks[document]);
  return { documents, scores };
}

/** The paper's score: the link rank, and d more where the query's words occur in their order. */
export function paperScoresOf(snapshot: Snapshot, { documents }: Matches, inOrder: Int32Array): Float64Array {
  const scores = new Float64Array(snapshot.size);
  for (const document of documents) scores[document] = snapshot.ranks[document] / snapshot.live;
  for (const document of inOrder) scores[document] += DAMPING;
  return scores;
}

/** Negative when the first document comes before the second. */
export type Order = (one: number, other: number) => number;

export function byScore({ sizes: { hashes } }: Snapshot, scores: Float64Array): Order {
  return (one, other) => scores[other] - scores[one] || hashes[one] - hashes[other];
}

/** The first `count` in this order. Whatever comes after the last of those kept so far is passed over unsorted. */
export function firstOf(documents: Int32Array, count: number, order: Order): number[] {
  let kept: number[] = [];
  let last = -1;
  for (let nth = 0; count > 0 && nth < documents.length; nth++) {
    if (last >= 0 && order(documents[nth], last) >= 0) continue;
    if (kept.push(documents[nth]) < 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    last = kept[count - 1];
  }
  return kept.sort(order).slice(0, count);
}
