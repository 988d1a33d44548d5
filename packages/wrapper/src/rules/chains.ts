// The landmark chains that lead to one token of one region.
import { type Chain, labelKey, type TokenTest } from '@ternary/expressions';
import { cellAround } from '../page/grid.js';
import { canBeLabel, labelStem, looksLikeLabel } from '../page/labels.js';
import type { Region } from '../page/parsed-page.js';
import { countBelow, countBetween } from '../page/sorted.js';
import { keyOf } from '../page/token-index.js';
import type { Sample } from './sample.js';
import { NAMING, ownTests, type Trait, testsOf } from './tests.js';

/** The first of several tokens that pass a test is a weaker guess than the only one. */
const ONE_OF_SEVERAL = 0.7;
/** Each token that a chain must count past is a chance for another page to differ. */
const PER_SKIP = 0.7;
/** Counting this far is the last resort on pages with no names and no labels. */
const MAX_SKIPS = 15;
const MAX_SKIPS_FROM_ANCHOR = 7;
/** Anything may be inserted between a landmark and a value that are not neighbours. */
const NOT_ADJACENT = 0.65;
/** An element just before a value is not about it, as a label is, but the two seldom part. */
const AFTER_ELEMENT = 0.8;
/** What follows a value is less often about it than what precedes it. */
const FROM_THE_END = 0.65;
/** How many texts and elements before and after a mark are tried as anchors. */
const ANCHORS = { texts: 3, elements: 2, lookBack: 12 };

export interface Lead {
  readonly chain: Chain;
  /** How likely it is to hold on other pages, before any is tried; from 0 to 1. */
  readonly prior: number;
  readonly family: string;
  /** Set when the prior holds only where this test is passed by one token. */
  readonly alone?: TokenTest;
}

interface Anchor extends Trait {
  readonly at: number;
  /** What the same anchor is on other pages. */
  readonly others?: readonly TokenTest[];
}

export function chainKey({ from, landmarks }: Chain): string {
  return from + landmarks.map((landmark) => landmark.map(keyOf).join('|')).join(' ');
}

const repeat = (test: TokenTest, times: number) => new Array<TokenTest[]>(times).fill([test]);
const skipping = (skips: number) => PER_SKIP ** Math.sqrt(skips * 1.5);

function textAnchors(sample: Sample, region: Region, start: number, step: 1 | -1): Anchor[] {
  const { page, from, to } = region;
  const anchors: Anchor[] = [];
  const nearest = countBelow(page.texts, start) - (step < 0 ? 1 : 0);
  for (let gap = 0; gap < ANCHORS.lookBack && anchors.length < ANCHORS.texts; gap++) {
    const at = page.texts[nearest + gap * step];
    if (!(at >= from && at < to)) break;
    const cell = sample.ofRecords ? cellAround(page.tokens, at) : undefined;
    if (cell && cell !== cellAround(page.tokens, start)) break;
    const text = page.tokens.text(at);
    const label = looksLikeLabel(page, at);
    // A text that only a few regions share is a common value, not the template's; a heading may be optional.
    const heading = page.ancestors(at).some((up) => /^(h[2-6]|b|strong)$/.test(page.tokens.name(up)));
    const shared = sample.sharing(page, at) >= (heading ? Number.MIN_VALUE : 0.5);
    const alone = sample.regions.length === 1 && page.tokens.syntax === 'html' && !page.title.includes(text);
    if (!label && !((shared || alone) && canBeLabel(text))) continue;
    const strength = label ? 1 : shared ? 0.85 : heading ? 0.7 : 0.45;
    const stem = labelStem(text);
    const numbers = gap
      ? []
      : [stem, `${stem}s`].filter(
          (other) =>
            other !== labelKey(text) &&
            sample.regions.some((each) => each.page.index.positions({ text: other }).length),
        );
    anchors.push({
      at,
      test: { text },
      others: numbers.map((other) => ({ text: other })),
      strength: strength * (gap ? NOT_ADJACENT * 0.9 ** gap : 1),
      family: stem,
    });
  }
  return anchors;
}

function elementAnchors({ page, from }: Region, mark: number): Anchor[] {
  const anchors: Anchor[] = [];
  const nearest = countBelow(page.elements, mark) - 1;
  for (let nth = nearest; nth > nearest - 4 * ANCHORS.lookBack && page.elements[nth] >= from; nth--) {
    const at = page.elements[nth];
    const [trait] = ownTests(page, at);
    if (page.tokens.ends[at] > mark || trait.strength <= NAMING) continue;
    if (
      anchors.push({
        ...trait,
        at,
        strength:
          trait.strength *
          (page.textBefore(mark) >= at && page.textBefore(mark) < page.tokens.ends[at]
            ? AFTER_ELEMENT
            : NOT_ADJACENT * 0.9),
      }) === ANCHORS.elements
    )
      break;
  }
  return anchors;
}

/** The landmarks that lead to an anchor, narrowed by its surroundings if something like it comes sooner. */
function routeTo({ page, from, to }: Region, anchor: Anchor, backward: boolean) {
  const skipsTo = (test: TokenTest) =>
    backward
      ? countBetween(page.index.positions(test), anchor.at + 1, to)
      : countBetween(page.index.positions(test), from, anchor.at);
  const parent = page.tokens.parents[anchor.at];
  let test: TokenTest | undefined = skipsTo(anchor.test) === 0 ? anchor.test : undefined;
  for (const up of test ? [] : page.ancestors(anchor.at, from).slice(0, 6)) {
    const outer = ownTests(page, up)[0].test;
    const narrowed = up === parent ? { ...anchor.test, parent: outer } : { ...anchor.test, inside: outer };
    if (skipsTo(narrowed) > 0) continue;
    test = narrowed;
    break;
  }
  if (test)
    return {
      landmarks: [[test, ...(anchor.others ?? []).map((other) => ({ ...test, ...other }))]],
      cost: test === anchor.test ? 1 : 0.95,
    };
  const skips = skipsTo(anchor.test);
  return skips <= 2 ? { landmarks: repeat(anchor.test, skips + 1), cost: skipping(skips) } : undefined;
}

/** Chains that mark this token in this region, each resting on some landmark near it. Those whose prior cannot reach `least` may be left out. */
export function leadsTo(sample: Sample, region: Region, mark: number, least = 0): Lead[] {
  const { page, from, to } = region;
  const count = (test: TokenTest, start: number, end: number) => countBetween(page.index.positions(test), start, end);
  const leads: Lead[] = [];

  for (const { test, strength, family } of testsOf(page, mark, from)) {
    if (strength < least) continue;
    const positions = page.index.positions(test);
    const before = countBetween(positions, from, mark);
    const after = countBetween(positions, mark + 1, to);
    if (before <= MAX_SKIPS) {
      const chain = { from: 'start', landmarks: repeat(test, before + 1) } as const;
      const prior = before ? strength * ONE_OF_SEVERAL * skipping(before) : strength;
      leads.push({ chain, prior, family, alone: before ? undefined : test });
    }
    if (before && after <= 1) {
      const prior = strength * ONE_OF_SEVERAL * skipping(after) * FROM_THE_END;
      leads.push({ chain: { from: 'end', landmarks: repeat(test, after + 1) }, prior, family });
    }
  }

  const preceding = [...textAnchors(sample, region, mark, -1), ...elementAnchors(region, mark)];
  const following = textAnchors(sample, region, page.tokens.ends[mark] + 1, 1).slice(0, 2);
  for (const anchor of [...preceding, ...following]) {
    const backward = anchor.at > mark;
    const route =
      anchor.strength * (backward ? FROM_THE_END : 1) < least ? undefined : routeTo(region, anchor, backward);
    if (!route) continue;
    for (const { test, strength } of ownTests(page, mark)) {
      const skips = backward ? count(test, mark + 1, anchor.at) : count(test, anchor.at + 1, mark);
      if (skips > MAX_SKIPS_FROM_ANCHOR) continue;
      leads.push({
        chain: { from: backward ? 'end' : 'start', landmarks: [...route.landmarks, ...repeat(test, skips + 1)] },
        prior:
          anchor.strength * route.cost * (0.92 + 0.08 * strength) * skipping(skips) * (backward ? FROM_THE_END : 1),
        family: anchor.family,
      });
    }
  }
  return leads;
}

/** A lead's prior, once it is known how often its mark stands alone in the sample. */
export function priorOf({ prior, alone }: Lead, regions: readonly Region[]): number {
  if (!alone) return prior;
  const crowded = regions.filter(({ page, from, to }) => countBetween(page.index.positions(alone), from, to) > 1);
  return prior * ONE_OF_SEVERAL ** Math.sqrt(crowded.length / regions.length);
}
