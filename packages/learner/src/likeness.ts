import type { PathTally, Profile } from './profile.js';

/** A path on this share of a group's pages is fully part of its template; one stray page teaches it little. */
const USUAL_SHARE = 0.3;
/** Chrome (the same text at the same path) proves the site, not the template. It decides only if there is little else. */
const CHROME_WORTH = 0.005;
/** Different templates often share a title bar, so agreement on the heading says less than disagreement. */
const SAME_HEADING_BONUS = 0.1;
const OTHER_HEADING_PENALTY = 0.15;
/** Unrelated sites that use one plug-in or theme share much structure; this outweighs all but near identity. */
const FOREIGN_PENALTY = 0.5;
/** Pages that share this much of their assets are of one site. If they name different hosts, it takes all of them. */
const SAME_SITE_ASSETS = 0.5;

/**
 * How likely it is that one template produced both groups: about 0 for strangers, and about 1 for twins.
 * It may answer 0 for anything under `floor`, which saves comparing the paths of different sites.
 */
export function likeness(a: Profile, b: Profile, floor: number): number {
  const penalty = foreignness(a, b) * FOREIGN_PENALTY;
  if (1 + SAME_HEADING_BONUS - penalty < floor) return 0;
  const vote = (headingVote(a, b) + headingVote(b, a)) / 2;
  const headings = vote * (vote > 0 ? SAME_HEADING_BONUS : OTHER_HEADING_PENALTY);
  return sharedContent(a, b) + headings - penalty;
}

/**
 * The geometric mean of how much of each group's content lies at paths that the other has too. A short page is wholly
 * explained by a long one of its template, which makes up for the long one's optional blocks.
 */
function sharedContent(a: Profile, b: Profile): number {
  if (b.paths.size < a.paths.size) return sharedContent(b, a);
  if (a.weight === 0 || b.weight === 0) return a.weight === b.weight ? 1 : 0;
  let sharedA = 0;
  let sharedB = 0;
  let restA = a.weight;
  let restB = b.weight;
  for (const [path, inA] of a.paths) {
    const inB = b.paths.get(path);
    if (!inB) continue;
    const weightA = inA.weight * usualness(inB.pages, b);
    const weightB = inB.weight * usualness(inA.pages, a);
    const worth = isChrome(inA, inB) ? CHROME_WORTH : 1;
    sharedA += worth * weightA;
    sharedB += worth * weightB;
    restA -= weightA;
    restB -= weightB;
  }
  return Math.sqrt((sharedA / (sharedA + restA)) * (sharedB / (sharedB + restB)));
}

/** From -1 to 1: whether `b` has the path of `a`'s main heading. A heading that is chrome, such as a logo, abstains. */
function headingVote(a: Profile, b: Profile): number {
  let vote = 0;
  for (const [path, pages] of a.headings) {
    const inA = a.paths.get(path);
    const inB = b.paths.get(path);
    if (!inA || (inB && isChrome(inA, inB))) continue;
    vote += (pages / a.pages.length) * (2 * usualness(inB?.pages ?? 0, b) - 1);
  }
  return vote;
}

/** From 0 to 1: the evidence that the groups come from different sites. */
function foreignness(a: Profile, b: Profile): number {
  if (b.assets.size < a.assets.size) return foreignness(b, a);
  for (const host of a.hosts.keys()) if (b.hosts.has(host)) return 0;
  const hostsDiffer = a.hosts.size > 0 && b.hosts.size > 0;
  if (a.assetCount === 0) return hostsDiffer ? 1 : 0;
  let shared = 0;
  for (const [asset, pages] of a.assets) {
    shared += Math.min(pages / a.pages.length, (b.assets.get(asset) ?? 0) / b.pages.length);
  }
  const share = shared / Math.min(a.assetCount / a.pages.length, b.assetCount / b.pages.length);
  return Math.max(0, 1 - share / (hostsDiffer ? 1 : SAME_SITE_ASSETS));
}

function usualness(pages: number, group: Profile): number {
  return Math.min(1, pages / group.pages.length / USUAL_SHARE);
}

function isChrome(a: PathTally, b: PathTally): boolean {
  return a.text === b.text && 2 * a.lead > a.pages && 2 * b.lead > b.pages;
}
