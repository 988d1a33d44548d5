// The landmark chains that lead to one token of one region.
import { type Chain, labelKey, type TokenTest } from '@ternary/expressions';
import { canBeLabel, cellAround, looksLikeLabel, trailOf } from '@ternary/page';
import { byToken, countBelow, countBetween } from '@ternary/page/internal';
import { isCounted, labelStemAt } from '../view/labels.js';
import { SECTION } from '../view/page-token.js';
import type { Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { keyOf } from '../view/token-index.js';
import { captionOf } from './captions.js';
import type { Sample } from './sample.js';
import { poolOf } from './test-pool.js';
import { NAMING, ownTests, type RatedTest, testsOf } from './tests.js';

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
/** A text is the template's if this share of the regions has it. Half of a site's pages may well link to one author. */
const SHARED = { text: 0.5, link: 0.85 };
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

interface Anchor extends RatedTest {
  readonly at: number;
  /** What the same anchor is on other pages. */
  readonly others?: () => readonly TokenTest[];
}

export function chainKey({ from, landmarks }: Chain): string {
  return from + landmarks.map((landmark) => landmark.map(keyOf).join('|')).join(' ');
}

const repeat = (test: TokenTest, times: number) => new Array<TokenTest[]>(times).fill([test]);
const skipping = (skips: number) => PER_SKIP ** Math.sqrt(skips * 1.5);

/** One object for each text, so that its key is made once. */
const textTestAt = byToken(({ tokens }, at): TokenTest => ({ text: tokens.text(at) }));
const isEmphasized = byToken((page, at) =>
  page.ancestors(at).some((up) => /^(h[2-6]|b|strong)$/.test(page.tokens.name(up))),
);

/** A label's singular and plural, and the label after a divider, where the sample has them. */
function otherForms(sample: Sample, text: string, stem: string): TokenTest[] {
  const key = labelKey(text);
  const forms = [stem, `${stem}s`, ...(stem.endsWith('y') ? ['ie', 'ies'].map((end) => stem.slice(0, -1) + end) : [])];
  const divided = [...'·|•,-–—/'].map((divider) => `${divider} ${stem}`);
  return [...forms, ...divided]
    .map((form) => ({ text: form }))
    .filter((test) => test.text !== key && sample.regions.some(({ page }) => page.index.positions(test).length));
}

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
    const isCaption = step > 0 && gap === 0 && captionOf(sample, page, page.textBefore(at)) === at;
    const label =
      isCaption ||
      looksLikeLabel(page, at) ||
      (step < 0 && gap === 0 && sample.regions.length === 1 && sample.labelsRow(page, at));
    if ((!label && !canBeLabel(text)) || isCounted(text)) continue;
    // A text that only a few regions share is a common value, not the template's; a heading may be optional.
    const heading = isEmphasized(page, at);
    const isLink = /^(a|button|option)$/.test(page.tokens.name(page.tokens.parents[at]));
    const shared = sample.sharing(page, at) >= (heading ? Number.MIN_VALUE : isLink ? SHARED.link : SHARED.text);
    const alone = sample.regions.length === 1 && page.tokens.syntax === 'html' && !page.title.includes(text);
    if (!label && !shared && !alone) continue;
    const strength = label ? 1 : shared ? 0.85 : heading ? 0.7 : 0.45;
    const stem = labelStemAt(page, at);
    anchors.push({
      at,
      test: textTestAt(page, at),
      others: gap ? undefined : () => otherForms(sample, text, stem),
      strength: strength * (gap ? NOT_ADJACENT * 0.9 ** gap : 1) * (step > 0 && !isCaption ? FROM_THE_END : 1),
      family: stem,
    });
  }
  return anchors;
}

function elementAnchors({ page, from, to }: Region, mark: number): Anchor[] {
  const anchors: Anchor[] = [];
  const nearest = countBelow(page.elements, mark) - 1;
  for (let nth = nearest; nth > nearest - 4 * ANCHORS.lookBack && page.elements[nth] >= from; nth--) {
    const at = page.elements[nth];
    const end = page.tokens.ends[at];
    if (end > mark) continue;
    const tests = ownTests(page, at);
    // Of an icon's classes, the one that says what it shows is the one that no other has.
    const isAlone = (each: RatedTest) =>
      each.strength > NAMING && countBetween(page.index.positions(each.test), from, to) === 1;
    const isIcon =
      /^(i|span|svg|img)$/.test(page.tokens.name(at)) &&
      page.textCount(at) === 0 &&
      page.textAfter(at) === page.textAfter(mark - 1);
    const { test, strength, family } = (isIcon && tests.find(isAlone)) || tests[0];
    if (strength <= NAMING) continue;
    const before = page.textBefore(mark);
    const nearness = isIcon || (before >= at && before < end) ? AFTER_ELEMENT : NOT_ADJACENT * 0.9;
    anchors.push({ at, test, others: undefined, strength: strength * nearness, family });
    if (anchors.length === ANCHORS.elements) break;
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
    const narrowed = poolOf(page)[up === parent ? 'childOf' : 'inside'](anchor.test, outer);
    if (skipsTo(narrowed) > 0) continue;
    test = narrowed;
    break;
  }
  if (test)
    return {
      landmarks: [[test, ...(anchor.others?.() ?? []).map((other) => ({ ...test, ...other }))]],
      cost: test === anchor.test ? 1 : 0.95,
    };
  const skips = skipsTo(anchor.test);
  return skips <= 2 ? { landmarks: repeat(anchor.test, skips + 1), cost: skipping(skips) } : undefined;
}

/**
 * Chains that mark this token in this region, each resting on some landmark near it. A landmark is passed over unless its
 * family `isWanted` at the highest prior that it could have, which may change with each lead that the caller takes.
 */
export function* leadsTo(
  sample: Sample,
  region: Region,
  mark: number,
  isWanted: (family: string, prior: number) => boolean = () => true,
): Generator<Lead> {
  const { page, from, to } = region;
  // A record may start in the middle of a line or of a paragraph, and so after the value that those would give.
  if (mark < from || mark >= to) return;
  const count = (test: TokenTest, start: number, end: number) => countBetween(page.index.positions(test), start, end);

  for (const { test, strength, family } of testsOf(page, mark, from, isWanted)) {
    if (!isWanted(family, strength)) continue;
    const positions = page.index.positions(test);
    const before = countBetween(positions, from, mark);
    const after = countBetween(positions, mark + 1, to);
    if (before <= MAX_SKIPS) {
      const chain = { from: 'start', landmarks: repeat(test, before + 1) } as const;
      const prior = before ? strength * ONE_OF_SEVERAL * skipping(before) : strength;
      yield { chain, prior, family, alone: before ? undefined : test };
    }
    if (before && after <= 1) {
      const prior = strength * ONE_OF_SEVERAL * skipping(after) * FROM_THE_END;
      yield { chain: { from: 'end', landmarks: repeat(test, after + 1) }, prior, family };
    }
  }

  const preceding = [...textAnchors(sample, region, mark, -1), ...elementAnchors(region, mark)];
  const following = textAnchors(sample, region, page.tokens.ends[mark] + 1, 1).slice(0, 2);
  for (const anchor of [...preceding, ...following]) {
    const backward = anchor.at > mark;
    if (!isWanted(anchor.family, anchor.strength)) continue;
    const route = routeTo(region, anchor, backward);
    if (!route) continue;
    for (const { test, strength } of ownTests(page, mark)) {
      const skips = backward ? count(test, mark + 1, anchor.at) : count(test, anchor.at + 1, mark);
      if (skips > MAX_SKIPS_FROM_ANCHOR) continue;
      yield {
        chain: { from: backward ? 'end' : 'start', landmarks: [...route.landmarks, ...repeat(test, skips + 1)] },
        prior: anchor.strength * route.cost * (0.92 + 0.08 * strength) * skipping(skips),
        family: anchor.family,
      };
    }
  }
}

/**
 * The name of a page's section moves about in a menu, and where a page is in none, something else has its place. So it is found
 * by what it is, and no other way. Undefined for any other spot.
 */
export function leadsToSection({ page, from }: Region, spot: Spot, mark: number): Lead[] | undefined {
  const holder = page.tokens.parents[spot.first];
  if (from > 0 || spot.attribute || spot.first < spot.last || page.textCount(holder) > 1) return undefined;
  if (trailOf(page.tokens).at(-1) !== spot.first) return undefined;
  const chain: Chain = { from: 'start', landmarks: [[{ attributes: [[SECTION, 'own']] }]] };
  return mark === holder ? [{ chain, prior: 1, family: SECTION }] : [];
}

/** A lead's prior, once it is known how often its mark stands alone in the sample. */
export function priorOf({ prior, alone }: Lead, regions: readonly Region[]): number {
  if (!alone) return prior;
  const crowded = regions.filter(({ page, from, to }) => countBetween(page.index.positions(alone), from, to) > 1);
  return prior * ONE_OF_SEVERAL ** Math.sqrt(crowded.length / regions.length);
}
