import type { Candidate, PatternIndex } from './pattern-index.js';

/** A pattern that occurs exactly once in each fragment, at these positions of their texts. */
export interface Anchor {
  readonly length: number;
  readonly places: readonly number[];
}

/**
 * Anchors shorter than this share of the longest wait for a later search. They may be chance, and the smaller
 * fragments of that search have more anchors to outvote them.
 */
const TRUSTED_SHARE = 1 / 4;

/**
 * Picks, from the candidates that occur once in each fragment, anchors that have the same order in all fragments
 * and do not overlap. A block that has moved loses to the text it moved across, if that is longer in total:
 *
 *     A A  x  B B  y  C C  M M M
 *     M M M  A A  z  B B  w  C C      gives A, B and C, although M is the longest.
 */
export function chainAnchors(index: PatternIndex, unique: readonly Candidate[]): Anchor[] {
  let chain = withoutTails(index, unique);
  // The heaviest chain in many dimensions takes quadratic time, so the fragments have their say one after another.
  for (let fragment = 1; fragment < index.fragments.length; fragment++) chain = heaviestChain(chain, fragment);
  const longest = chain.reduce((length, anchor) => Math.max(length, anchor.length), 0);
  return withoutOverlaps(chain.filter((anchor) => anchor.length >= longest * TRUSTED_SHARE));
}

/** Every tail of a shared stretch is a candidate too. This keeps one for each stretch, in the first fragment's order. */
function withoutTails(index: PatternIndex, unique: readonly Candidate[]): Anchor[] {
  const anchors: Anchor[] = [];
  let previous: Candidate | undefined;
  let covered = 0;
  for (const candidate of unique.toSorted((a, b) => a.first - b.first)) {
    const isTail = previous !== undefined && previous.length > 1 && previous.first + 1 === candidate.first;
    previous = candidate;
    if (isTail && candidate.first < covered) continue;
    covered = candidate.first + candidate.length;
    anchors.push({ length: candidate.length, places: index.places(candidate) });
  }
  return anchors;
}

/** The subsequence of greatest total length whose places in `fragment` increase, found with a Fenwick tree. */
function heaviestChain(anchors: Anchor[], fragment: number): Anchor[] {
  const places = anchors.map((anchor) => anchor.places[fragment]);
  if (places.every((place, i) => i === 0 || places[i - 1] < place)) return anchors;

  const ranks = new Map(places.toSorted((a, b) => a - b).map((place, rank) => [place, rank + 1]));
  // Anchors are numbered from 1 here; 0 is the empty chain.
  const weights = new Int32Array(anchors.length + 1);
  const links = new Int32Array(anchors.length + 1);
  const bestEnds = new Int32Array(anchors.length + 1);
  let end = 0;
  for (let i = 1; i <= anchors.length; i++) {
    const rank = ranks.get(places[i - 1]) as number;
    for (let at = rank - 1; at > 0; at -= at & -at) {
      if (weights[bestEnds[at]] > weights[links[i]]) links[i] = bestEnds[at];
    }
    weights[i] = weights[links[i]] + anchors[i - 1].length;
    for (let at = rank; at <= anchors.length; at += at & -at) {
      if (weights[i] > weights[bestEnds[at]]) bestEnds[at] = i;
    }
    if (weights[i] > weights[end]) end = i;
  }
  const chain: Anchor[] = [];
  for (let i = end; i > 0; i = links[i]) chain.push(anchors[i - 1]);
  return chain.reverse();
}

/** Of two anchors that overlap, the longer stays. What is left of the other is found by a later search. */
function withoutOverlaps(chain: readonly Anchor[]): Anchor[] {
  const kept: Anchor[] = [];
  for (const anchor of chain) {
    let last = kept.at(-1);
    while (last && last.length < anchor.length && overlap(last, anchor)) {
      kept.pop();
      last = kept.at(-1);
    }
    if (!last || !overlap(last, anchor)) kept.push(anchor);
  }
  return kept;
}

function overlap(left: Anchor, right: Anchor): boolean {
  return left.places.some((place, fragment) => place + left.length > right.places[fragment]);
}
