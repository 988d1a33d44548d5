// What speaks for and against two groups of pages being of one template. likeness.ts weighs it.
import { Zone } from './outline.js';
import type { PathTally, Profile, Tally } from './profile.js';

/** A path on this share of a group's pages is fully part of its template; one stray page teaches it little. */
const USUAL_SHARE = 0.3;
/** Chrome (the same text at the same path) proves the site, not the template. It decides only if there is little else. */
const CHROME_WORTH = 0.005;

const usualness = (pages: number, group: Profile) => Math.min(1, pages / group.pages.length / USUAL_SHARE);
const isChrome = (a: PathTally, b: PathTally) => a.text === b.text && 2 * a.lead > a.pages && 2 * b.lead > b.pages;
const shareOf = (part: number, whole: number) => (whole > 0 ? part / whole : 1);
/** From 0 to 1: a few differences say nearly as much as many. */
const saturated = (count: number) => count / (count + 2);

/** How much of `a` the pages of `b` have too. */
function coverage(a: Profile, b: Profile) {
  const ours = a.pages.length;
  const sums = () => ({ had: 0, missed: 0 });
  const [text, paths, parts] = [sums(), sums(), sums()];
  let [listed, lacked, lackedText] = [0, 0, 0];
  for (const [path, inA] of a.paths) {
    const inB = b.paths.get(path);
    const had = inB ? usualness(inB.pages, b) : 0;
    const worth = inB && isChrome(inA, inB) ? CHROME_WORTH : 1;
    const share = inA.pages / ours;
    text.had += inA.weight * had * worth;
    text.missed += inA.weight * (1 - had);
    paths.had += share * had * worth;
    paths.missed += share * (1 - had);
    if (inA.zone !== Zone.Template || (inB && inB.zone !== Zone.Template)) continue;
    parts.had += share * had * worth;
    parts.missed += share * (1 - had);
    if (!inB && inA.pages === ours) [lacked, lackedText] = [lacked + 1, lackedText + inA.weight];
    if (inB?.repeats && worth === 1 && 2 * inA.repeats > inA.pages) listed += inA.weight * had;
  }
  const [whole, sureness] = [text.had + text.missed || 1, 1 - 1 / Math.sqrt(ours)];
  return {
    /** By the size of the text that varies. */
    text: shareOf(text.had, text.had + text.missed),
    /** By the number of paths whose text varies. */
    paths: shareOf(paths.had, paths.had + paths.missed),
    /** By the number of paths that the template draws, and whose text varies. */
    parts: (parts.had + 1) / (parts.had + parts.missed + 1),
    /** The share of the text that is in a list on both. */
    listed: listed / whole,
    /** Paths on all pages of `a` and none of `b`. They may still be optional, if the pages are few. */
    lacks: sureness * saturated(lacked),
    lacksText: sureness * Math.sqrt(lackedText / whole),
  };
}

/** From -1 to 1: whether `b` has the path of `a`'s main heading. A heading that is chrome, such as a logo, abstains. */
function headingVote(a: Profile, b: Profile): number {
  let vote = 0;
  for (const [path, pages] of a.traits.heading) {
    const [inA, inB] = [a.paths.get(path), b.paths.get(path)];
    if (!inA || (inB && isChrome(inA, inB))) continue;
    vote += (pages / a.pages.length) * (2 * usualness(inB?.pages ?? 0, b) - 1);
  }
  return vote;
}

/** How many of a trait's hashes a page of each group has, and how many of those the other group usually has too. */
function overlapOf(a: Profile, b: Profile, trait: keyof Profile['traits']) {
  const side = (own: Tally, ownGroup: Profile, other: Tally, otherGroup: Profile) => {
    let [count, shared] = [0, 0];
    for (const [hash, pages] of own) {
      count += pages / ownGroup.pages.length;
      shared += (pages / ownGroup.pages.length) * usualness(other.get(hash) ?? 0, otherGroup);
    }
    return { count, shared };
  };
  const sides = [side(a.traits[trait], a, b.traits[trait], b), side(b.traits[trait], b, a.traits[trait], a)];
  const isKnown = sides.every(({ count }) => count > 0);
  const best = Math.max(...sides.map(({ count, shared }) => shareOf(shared, count)));
  return {
    /** From 0 to 1, and 0 if either group has none. */
    same: isKnown ? best : 0,
    other: isKnown ? 1 - best : 0,
    /** How many hashes one has and the other lacks. */
    unshared: sides.reduce((sum, { count, shared }) => sum + count - shared, 0),
  };
}

/** From 0 to 1: how far the items that `a` lists are pages of `b`, and not its own. */
function listing(a: Profile, b: Profile): number {
  const reached = (group: Profile, path: number) => usualness(group.traits.linkers.get(path) ?? 0, group);
  let share = 0;
  for (const [path, pages] of a.traits.itemLink)
    share += (pages / a.pages.length) * Math.max(0, reached(b, path) - reached(a, path));
  return share;
}

/** Whether the groups name different hosts and load nothing in common. That is told without a look at their paths. */
export function areStrangers(a: Profile, b: Profile): boolean {
  return overlapOf(a, b, 'host').other === 1 && overlapOf(a, b, 'assets').same === 0;
}

/** Each is from 0 to 1, and the same whichever group comes first. */
export function evidenceOf(a: Profile, b: Profile): Record<string, number> {
  const [ab, ba] = [coverage(a, b), coverage(b, a)];
  const heading = (headingVote(a, b) + headingVote(b, a)) / 2;
  const [host, assets, declared, section, shape, linkers] = (
    ['host', 'assets', 'declared', 'section', 'shape', 'linkers'] as const
  ).map((trait) => overlapOf(a, b, trait));
  const sameList = Math.min(ab.listed, ba.listed);
  // Pages that are mostly one list are at many addresses, linked from many places, and under many headings.
  const rest = 1 - sameList;
  return {
    // A short page is wholly explained by a long one of its template, whose optional blocks are not explained by it.
    textLeast: Math.min(ab.text, ba.text),
    textMost: Math.max(ab.text, ba.text),
    textRoot: (ab.text * ba.text) ** 0.25,
    pathsLeast: Math.min(ab.paths, ba.paths),
    nearlyAllParts: Math.min(ab.parts, ba.parts) ** 8,
    sameList,
    lacksLeast: rest * Math.min(ab.lacks, ba.lacks),
    lacksMost: rest * Math.max(ab.lacks, ba.lacks),
    lacksText: Math.max(ab.lacksText, ba.lacksText),
    sameHeading: Math.max(0, heading),
    otherHeading: Math.max(0, -heading),
    otherHost: host.other,
    otherSite: host.other * assets.other,
    otherDeclared: rest * saturated(declared.unshared / 2),
    otherSection: rest * section.other,
    sameShape: shape.same,
    sameLinkers: linkers.same,
    otherLinkers: rest * linkers.other,
    listsOther: sameList * Math.max(listing(a, b), listing(b, a)),
    oneUnlinked: rest * Math.abs(a.linked / a.pages.length - b.linked / b.pages.length),
  };
}
