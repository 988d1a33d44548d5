import { checkOption } from './errors.js';
import type { Fingerprint } from './fingerprint.js';
import { likeness } from './likeness.js';
import { Profile } from './profile.js';

export interface GroupOptions {
  /** How alike, from 0 to 1, pages must be to share a group. Higher gives more groups. Default 0.4. */
  threshold?: number;
  /** How many groups a page is compared with: those that grew last. Default 256. */
  maxCandidates?: number;
}

/** Lower joins a manual's reference pages to its chapters; higher splits articles by what their bodies hold. */
const THRESHOLD = 0.4;
/** The first round joins only close pages, so that doubtful ones later choose among all templates, not the first few. */
const CLOSE_THRESHOLD = 0.7;
/** Far more templates than a site has. It keeps a heap of unrelated pages from taking quadratic time. */
const MAX_CANDIDATES = 256;

/**
 * Groups pages by the template that produced them. Returns ascending indices, the largest group first; a page like no
 * other is a group of one.
 */
export function groupByTemplate(
  fingerprints: readonly Fingerprint[],
  { threshold = THRESHOLD, maxCandidates = MAX_CANDIDATES }: GroupOptions = {},
): number[][] {
  checkOption('threshold', threshold, threshold > 0 && threshold <= 1, 'above 0 and at most 1');
  checkOption('maxCandidates', maxCandidates, maxCandidates >= 1, 'at least 1');
  const close = merge(profilesOf(fingerprints), Math.max(threshold, CLOSE_THRESHOLD), maxCandidates);
  // Groups that grew in one round may have become alike, which the next finds.
  const groups = merge(merge(close, threshold, maxCandidates), threshold, maxCandidates);
  return groups.map(({ pages }) => pages.sort((a, b) => a - b)).sort((a, b) => b.length - a.length || a[0] - b[0]);
}

/**
 * Places further pages among groups that are already known, each given by the fingerprints of some of its pages.
 * The function returned gives the indices of the groups that a page is like, the likest first.
 */
export function templateMatcher(
  groups: readonly (readonly Fingerprint[])[],
  { threshold = THRESHOLD }: Pick<GroupOptions, 'threshold'> = {},
): (page: Fingerprint) => number[] {
  checkOption('threshold', threshold, threshold > 0 && threshold <= 1, 'above 0 and at most 1');
  const profiles = groups.map((fingerprints) => {
    const [first, ...others] = profilesOf(fingerprints);
    for (const other of others) first.absorb(other);
    return first as Profile | undefined;
  });
  return (page) => {
    const own = new Profile(0, page);
    const scores = profiles.map((profile) => (profile ? likeness(profile, own, threshold) : 0));
    return [...scores.keys()].filter((nth) => scores[nth] >= threshold).sort((a, b) => scores[b] - scores[a]);
  };
}

/** One at a time, since a profile is many times the size of its fingerprint. */
function* profilesOf(fingerprints: readonly Fingerprint[]): Generator<Profile> {
  for (const [page, fingerprint] of fingerprints.entries()) yield new Profile(page, fingerprint);
}

/** Adds each group to the likest one before it, if that reaches the threshold. Returns the largest first. */
function merge(groups: Iterable<Profile>, threshold: number, maxCandidates: number): Profile[] {
  const merged: Profile[] = [];
  // A set keeps the order of insertion: the first candidate is the one that has waited longest.
  const candidates = new Set<Profile>();
  for (const group of groups) {
    let home = group;
    let best = threshold;
    for (const candidate of candidates) {
      const score = likeness(candidate, group, best);
      if (score < best) continue;
      home = candidate;
      best = score;
    }
    if (home === group) merged.push(group);
    else home.absorb(group);
    candidates.delete(home);
    candidates.add(home);
    const [oldest] = candidates;
    if (candidates.size > maxCandidates) candidates.delete(oldest);
  }
  return merged.sort((a, b) => b.pages.length - a.pages.length);
}
