// Joins groups of pages, the likest first.
import type { Fingerprint } from './fingerprint.js';
import { linkersOf } from './link-graph.js';
import { Profile } from './profile.js';

/** A first pass joins only pages that are beyond doubt, so that the others later choose among all templates. */
const SURE = 0.98;

export interface Clustering {
  readonly threshold: number;
  readonly maxCandidates: number;
  likeness(a: Profile, b: Profile): number;
}

/** An order that only the pages decide. It keeps those of one site and one section together. */
function compare(a: Fingerprint, b: Fingerprint): number {
  for (let at = 0; at < a.length && at < b.length; at++) if (a[at] !== b[at]) return a[at] - b[at];
  return a.length - b.length;
}

/** The indices of each group's pages, in no order. */
export function clustersOf(fingerprints: readonly Fingerprint[], how: Clustering): number[][] {
  const linkers = linkersOf(fingerprints);
  const order = [...fingerprints.keys()].sort((a, b) => compare(fingerprints[a], fingerprints[b]));
  // One at a time, since a profile is many times the size of its fingerprint.
  function* profiles() {
    const profileAt = (at: number) => new Profile(order[at], fingerprints[order[at]], linkers[order[at]]);
    for (let at = 0; at < order.length; at++) {
      const profile = profileAt(at);
      // Equal pages have no order, so they must not be parted.
      while (at + 1 < order.length && compare(fingerprints[order[at]], fingerprints[order[at + 1]]) === 0)
        profile.absorb(profileAt(++at));
      yield profile;
    }
  }
  const { threshold, maxCandidates } = how;
  let groups = joinInTurn(profiles(), { ...how, threshold: Math.max(threshold, SURE) });
  if (groups.length > maxCandidates) groups = joinInTurn(groups, how);
  const joined = joinLikest(groups.slice(0, maxCandidates), how);
  return [...joined, ...groups.slice(maxCandidates)].map(({ pages }) => pages);
}

/** Adds each group to the likest one before it, if that reaches the threshold. Returns the largest first. */
function joinInTurn(groups: Iterable<Profile>, { threshold, maxCandidates, likeness }: Clustering): Profile[] {
  const joined: Profile[] = [];
  // A set keeps the order of insertion: the first candidate is the one that has waited longest.
  const candidates = new Set<Profile>();
  for (const group of groups) {
    let home = group;
    let best = threshold;
    for (const candidate of candidates) {
      const score = likeness(candidate, group);
      if (score >= best) [home, best] = [candidate, score];
    }
    if (home === group) joined.push(group);
    else home.absorb(group);
    candidates.delete(home);
    candidates.add(home);
    const [oldest] = candidates;
    if (candidates.size > maxCandidates) candidates.delete(oldest);
  }
  return joined.sort((a, b) => b.pages.length - a.pages.length);
}

/** Joins the two likest groups, until no two reach the threshold. */
function joinLikest(groups: readonly Profile[], { threshold, likeness }: Clustering): Profile[] {
  const left = new Set(groups);
  const pairsOf = (a: Profile, others: readonly Profile[]) =>
    others.map((b) => ({ a, b, score: likeness(a, b) })).filter(({ score }) => score >= threshold);
  let pairs = groups.flatMap((group, nth) => pairsOf(group, groups.slice(nth + 1)));
  while (pairs.length > 0) {
    const { a, b } = pairs.reduce((best, pair) => (pair.score > best.score ? pair : best));
    a.absorb(b);
    left.delete(b);
    const others = [...left].filter((group) => group !== a);
    const untouched = pairs.filter((pair) => pair.a !== a && pair.a !== b && pair.b !== a && pair.b !== b);
    pairs = [...untouched, ...pairsOf(a, others)];
  }
  return [...left];
}
