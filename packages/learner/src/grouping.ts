import { clustersOf } from './clusters.js';
import { checkOption } from './errors.js';
import type { Fingerprint } from './fingerprint.js';
import { likeness } from './likeness.js';
import { Profile } from './profile.js';

export interface GroupOptions {
  /** How likely, from 0 to 1, it must be that pages share a template. Higher gives more groups. Default 0.5. */
  threshold?: number;
  /** How many groups a page is compared with: those that grew last. Default 256. */
  maxCandidates?: number;
}

const THRESHOLD = 0.5;
/** Far more templates than a site has. It keeps a heap of unrelated pages from taking quadratic time. */
const MAX_CANDIDATES = 256;

/**
 * Groups pages by the template that produced them. Returns ascending indices, the largest group first; a page like no
 * other is a group of one. The order of the pages makes no difference.
 */
export function groupByTemplate(
  fingerprints: readonly Fingerprint[],
  { threshold = THRESHOLD, maxCandidates = MAX_CANDIDATES }: GroupOptions = {},
): number[][] {
  checkOption('threshold', threshold, threshold > 0 && threshold <= 1, 'above 0 and at most 1');
  checkOption('maxCandidates', maxCandidates, maxCandidates >= 1, 'at least 1');
  const groups = clustersOf(fingerprints, { threshold, maxCandidates, likeness });
  return groups.map((pages) => pages.sort((a, b) => a - b)).sort((a, b) => b.length - a.length || a[0] - b[0]);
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
    const [first, ...others] = fingerprints.map((each, page) => new Profile(page, each));
    for (const other of others) first.absorb(other);
    return first as Profile | undefined;
  });
  return (page) => {
    const own = new Profile(0, page);
    const scores = profiles.map((profile) => (profile ? likeness(profile, own) : 0));
    return [...scores.keys()].filter((nth) => scores[nth] >= threshold).sort((a, b) => scores[b] - scores[a]);
  };
}
