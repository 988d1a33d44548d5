import { type Anchor, chainAnchors } from './anchors.js';
import type { Fragment } from './node.js';
import { type Candidate, type Corpus, PatternIndex } from './pattern-index.js';

export interface SearchRules {
  readonly min: number;
  readonly max: number;
  readonly quorum: number;
  readonly uniqueFirst: boolean;
}

/** The pattern chosen for a node. */
export interface Split {
  readonly length: number;
  /** For each non-empty fragment, where in its text the pattern occurs. One with no position goes to `others`. */
  readonly positions: readonly (readonly number[])[];
  /** Anchors that the same search found in the prefixes and in the suffixes, which then need no search of their own. */
  readonly before: readonly Anchor[];
  readonly after: readonly Anchor[];
}

/** Chooses the pattern that splits two or more non-empty fragments, if there is one. */
export function findSplit(corpus: Corpus, fragments: readonly Fragment[], rules: SearchRules): Split | null {
  const index = new PatternIndex(corpus, fragments);
  // The margin keeps 0.28 * 25, which is 7.000000000000001, from asking for 8.
  const minSupport = Math.max(2, Math.ceil(rules.quorum * fragments.length - 1e-9));
  const candidates = index.candidates(rules.min, rules.max, minSupport);
  if (candidates.length === 0) return null;

  const unique = rules.uniqueFirst ? candidates.filter(({ count, support }) => count === support) : [];
  const anchors = unique.filter(({ support }) => support === fragments.length);
  if (anchors.length > 0) return splitAtAnchors(chainAnchors(index, anchors));

  const best = bestOf(index, candidates);
  if (unique.length > 0) {
    const bestUnique = bestOf(index, unique);
    if (best.support < fragments.length) return splitHolders(corpus, index, bestUnique, rules);
  }
  return { length: best.length, positions: index.occurrences(best), before: [], after: [] };
}

/** Splitting at the middle anchor keeps the tree balanced; the leaves are the same in any order. */
export function splitAtAnchors(anchors: readonly Anchor[]): Split {
  const middle = anchors.length >> 1;
  return {
    length: anchors[middle].length,
    positions: anchors[middle].places.map((place) => [place]),
    before: anchors.slice(0, middle),
    after: anchors.slice(middle + 1),
  };
}

/** Aligns the fragments that hold `candidate` once each, by all the anchors they share. */
function splitHolders(corpus: Corpus, index: PatternIndex, candidate: Candidate, rules: SearchRules): Split {
  const holds = index.occurrences(candidate).map((positions) => positions.length > 0);
  const holders = index.fragments.filter((_, i) => holds[i]);
  // The candidate is an anchor of the holders, so this search succeeds and recurses no further.
  const split = findSplit(corpus, holders, { ...rules, quorum: 1 }) as Split;
  let holder = 0;
  return { ...split, positions: holds.map((held) => (held ? split.positions[holder++] : [])) };
}

/**
 * The most widely shared, then the longest. The paper leaves ties open; taking the one nearest the middle halves the
 * work, where taking the first would peel equally long patterns off one at a time, in quadratic time.
 */
function bestOf(index: PatternIndex, candidates: readonly Candidate[]): Candidate {
  return candidates.reduce((best, other) => {
    const lead =
      other.support - best.support ||
      other.length - best.length ||
      index.eccentricity(best) - index.eccentricity(other) ||
      best.first - other.first;
    return lead > 0 ? other : best;
  });
}
