// Markup inside a value, such as a highlighted word or a link in a sentence, must not cut it into columns.

import { looksLikeLabel, unseenNoteAround } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { isBlock } from '@ternary/tokenizer';
import { amountsIn } from '@ternary/values';
import { countOf, meanOf } from '../collections.js';
import { OF_TEMPLATE, type Sample } from '../rules/sample.js';
import { strikerOf } from '../run/current.js';
import { spotText } from '../run/read.js';
import { type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
import { holdersOf, isFormatting, type Spot, shownSpotOf, spotOf } from '../view/spot.js';
import type { Column } from './column.js';

const PASSAGE = new Set(['p', 'blockquote', 'ul', 'ol', 'pre']);
/** An amount set in pieces, such as `$ 24 95`, is no longer than this. */
const MAX_AMOUNT_LENGTH = 14;
const MAX_AMOUNT_PIECES = 4;
/** A longer run is a sentence, whose marked words are no values of their own. */
const MAX_LINE_OF_VALUES = 110;
/** The words between the values of a line are no longer than this. */
const MAX_TEMPLATE_WORDS = 20;
/** When this share of the regions have the same markup in a value, that markup is the template's. */
const SAME_MARKUP = 0.8;

/** Whether an element runs on in its parent's text. */
function runsOn(page: ParsedPage, at: number): boolean {
  const { tokens } = page;
  if (tokens.syntax === 'html' && isBlock(tokens.name(at))) return false;
  if (isFormatting(page, at)) return true;
  const [before, after] = [at - 1, tokens.ends[at] + 1];
  if ([before, after].some((next) => next >= 0 && next < tokens.length && page.isText(next) && page.textCount(next)))
    return true;
  if (page.textCount(tokens.parents[at]) > 2 * MAX_AMOUNT_PIECES) return false;
  const texts = page.textsIn(tokens.parents[at]).filter((text) => unseenNoteAround(page, text) < 0);
  if (texts.length > MAX_AMOUNT_PIECES) return false;
  const whole = texts.map((text) => tokens.text(text)).join('');
  return whole.length <= MAX_AMOUNT_LENGTH && !/\p{L}{4}/u.test(whole) && amountsIn(whole).length === 1;
}

/** The paragraphs that a block is one of, if its parent holds nothing else: a review's text, say. */
export function passageAround({ page, from }: Region, block: number): Spot | undefined {
  const { tokens } = page;
  const isPassage = (at: number) => {
    const parts = page.children(at).filter((child) => page.textCount(child));
    return (
      parts.some((part) => tokens.name(part) === 'p') &&
      parts.every((part) => PASSAGE.has(tokens.name(part)) && !tokens.classes(part).length)
    );
  };
  const parent = page
    .ancestors(block, from + 1)
    .slice(0, 3)
    .find(isPassage);
  return parent === undefined ? undefined : spotOf(regionOf(page, parent));
}

/** The run of text that a text belongs to: within its element, between blocks, and after any label. */
export function runAround(sample: Sample, region: Region, at: number): Spot {
  const { page } = region;
  const { tokens } = page;
  let root = Math.max(region.from, tokens.parents[at]);
  while (root > region.from && runsOn(page, root)) root = tokens.parents[root];
  const passage = sample.ofRecords ? passageAround(region, root) : undefined;
  if (passage) return passage;
  const texts = between(page.texts, root, Math.min(tokens.ends[root] + 1, region.to)).filter(
    (text) => unseenNoteAround(page, text) < 0,
  );
  const isLabel = (text: number) =>
    looksLikeLabel(page, text) && (sample.regions.length === 1 || sample.sharing(page, text) > 0);
  const labelled = texts.some(isLabel);
  const divided = (before: number, after: number) =>
    isLabel(before) ||
    isLabel(after) ||
    (texts.length <= 2 * MAX_AMOUNT_PIECES && strikerOf(page, before) !== strikerOf(page, after)) ||
    between(page.breaks, before, after).some((tag) =>
      tokens.syntax === 'xml'
        ? !runsOn(page, Math.min(tag, tokens.parents[before]))
        : labelled || tokens.name(tag) !== 'br',
    );
  let first = texts.indexOf(at);
  if (first < 0) return { first: at, last: at };
  let last = first;
  while (first > 0 && !divided(texts[first - 1], texts[first])) first--;
  while (last + 1 < texts.length && !divided(texts[last], texts[last + 1])) last++;
  return { first: texts[first], last: texts[last] };
}

function isLeadingLink(page: ParsedPage, spot: Spot, run: Spot): boolean {
  const link = page.index.seek([{ name: 'a' }], page.textBefore(run.first) + 1, run.last, false);
  return link >= 0 && page.textAfter(link) === spot.first && page.textBefore(spot.first) <= run.first;
}

function markupOf(page: ParsedPage, { first, last }: Spot): string {
  return between(page.texts, first, last + 1)
    .map((at) => page.tokens.name(page.tokens.parents[at]))
    .join();
}

export interface ProposedColumn {
  readonly column: Column;
  /** Whether its pieces are columns too. */
  readonly composite: boolean;
}

/** The amount that a text is a piece of, where markup sets its cents apart. The pieces are no values. */
function splitAmountAround({ page, from }: Region, at: number): Spot | undefined {
  for (const up of page.ancestors(at, from)) {
    if (page.textCount(up) > MAX_AMOUNT_PIECES) break;
    const spot = page.textCount(up) > 1 ? shownSpotOf(regionOf(page, up)) : undefined;
    const text = spot ? spotText(page, spot) : '';
    if (!spot || at < spot.first || at > spot.last || amountsIn(text)[0]?.text !== text) continue;
    const numbers = between(page.texts, spot.first, spot.last + 1).filter((each) => /\d/.test(page.tokens.text(each)));
    return numbers.length === 2 ? spot : undefined;
  }
  return undefined;
}

function hasOwnElement(region: Region, spot: Spot): boolean {
  const { tokens } = region.page;
  return holdersOf(region, spot).some(
    (at) => tokens.classes(at).length || tokens.attribute(at, 'itemprop') || tokens.name(at) === 'time',
  );
}

/** A column as a whole run where the markup in the run varies; as a piece and as the run where it is the template's. */
export function wholeValues(sample: Sample, column: Column): ProposedColumn[] {
  const piece = { column, composite: false };
  const entries = [...column];
  if (entries.some(([, spot]) => spot.attribute)) return [piece];
  const amounts = entries.map(([region, spot]) => [region, splitAmountAround(region, spot.first)] as const);
  if (meanOf(amounts, ([, amount]) => amount !== undefined) > 0.5)
    return [
      {
        column: new Map(amounts.map(([region, amount], nth) => [region, amount ?? entries[nth][1]])),
        composite: false,
      },
    ];
  const runs = entries.map(([region, spot]) => [region, runAround(sample, region, spot.first)] as const);
  if (runs.every(([, run]) => run.first === run.last)) return [piece];

  const whole = new Map(runs);
  // An exponent is no value of its own.
  if (runs.every(([{ page }, run]) => /\d\^[-−]?\d/.test(spotText(page, run))))
    return [{ column: whole, composite: false }];

  const markups = countOf(runs.map(([{ page }, run]) => markupOf(page, run)));
  const regular = runs.length > 1 && [...markups.values()].some((count) => count >= SAME_MARKUP * runs.length);
  const length = meanOf(runs, ([{ page }, run]) => spotText(page, run).length);
  const named = meanOf(entries, ([region, spot]) => hasOwnElement(region, spot)) >= SAME_MARKUP;
  // A link that opens every run, or its only link, is a name or a title that the rest comments on.
  const leading =
    meanOf([...entries.keys()], (nth) => isLeadingLink(entries[nth][0].page, entries[nth][1], runs[nth][1])) >=
    SAME_MARKUP;
  // So is an element after a word of the template, as in `opened <time>…</time> by <a>…</a>`.
  const fillsIn = (region: Region, spot: Spot, run: Spot) => {
    const { page } = region;
    const before = page.textBefore(spot.first);
    const isWord =
      before >= run.first &&
      page.tokens.text(before).length <= MAX_TEMPLATE_WORDS &&
      sample.sharing(page, before) >= OF_TEMPLATE;
    return isWord && holdersOf(region, spot).some((at) => !page.isText(at) && !isFormatting(page, at));
  };
  const filled = meanOf([...entries.keys()], (nth) => fillsIn(...entries[nth], runs[nth][1])) >= SAME_MARKUP;
  const standsAlone =
    length > MAX_LINE_OF_VALUES ? (regular || leading) && runs.length >= 4 : regular || named || leading || filled;
  const joined = { column: whole, composite: (regular || filled) && standsAlone && length > MAX_AMOUNT_LENGTH };
  return standsAlone ? [piece, joined] : [joined];
}
