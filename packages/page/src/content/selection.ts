// From the model's probabilities to the blocks that are kept: nothing hidden or said twice, and no table with holes.
import { byObject } from '../memo.js';
import { regionKindAt } from '../regions.js';
import { Showing } from './blocks.js';
import { type Box, type Layout, summer } from './layout.js';
import { type Choice, choose } from './model/choose.js';
import { judge } from './model/judge.js';
import { headingLevelOf } from './model/surroundings.js';
import { isDataTable, rowsOf } from './render/grid.js';

/** A shorter text may well be said twice, as a price or a cell is. */
const LEAST_COPY_WORDS = 12;
/** A block of this many words is where a text gets going. */
const PROSE_WORDS = 20;
/** A caption is named by an element within so many levels of its text, and has its picture within so many tokens before that. */
const CAPTION = { levels: 4, tokens: 60 };

/** Hidden text is content only where most of the content is hidden, for a script to show. */
function withoutHidden({ blocks, wordCounts }: Layout, probabilities: Float64Array): Float64Array {
  const isHidden = (nth: number) => blocks[nth].showing >= Showing.Fallback;
  const balance = probabilities.reduce((sum, p, nth) => sum + (isHidden(nth) ? p : -p) * wordCounts[nth], 0);
  return balance > 0 ? probabilities : probabilities.map((p, nth) => (isHidden(nth) ? 0 : p));
}

/** For each block, whether it is in a `pre` or in a table of data. */
export function inStructure({ tokens, boxes, blocks }: Layout): Uint8Array {
  const inside = new Uint8Array(blocks.length);
  for (const { tag, element, first, end } of boxes) {
    if (inside[first] || (tag !== 'pre' && tag !== 'table')) continue;
    if (
      tag === 'pre' ||
      isDataTable(
        tokens,
        element,
        rowsOf(tokens, element, () => true),
      )
    )
      inside.fill(1, first, end);
  }
  return inside;
}

function isCaption({ tokens, blocks, boxOf }: Layout, nth: number): boolean {
  let box: Box | undefined = boxOf[nth];
  for (let level = 1; box && !box.names.some((name) => /^(<figcaption>|caption)$/.test(name)); level++)
    box = level < CAPTION.levels ? box.parent : undefined;
  if (!box) return false;
  const start = blocks[box.first].to;
  for (let at = start; at >= Math.max(0, start - CAPTION.tokens); at--)
    if (/^(?:amp-)?(?:img|video|picture|iframe)$/.test(tokens.name(at))) return true;
  return false;
}

/** The picture over an article is no part of its text. In a gallery, where no prose follows, the captions are all there is. */
function dropOpeningCaptions(layout: Layout, kept: Uint8Array): void {
  const { wordCounts, boxOf } = layout;
  const start = kept.findIndex(
    (isKept, nth) =>
      isKept === 1 && wordCounts[nth] >= PROSE_WORDS && !headingLevelOf(boxOf[nth]) && !isCaption(layout, nth),
  );
  for (let nth = 0; nth < start; nth++) if (kept[nth] && isCaption(layout, nth)) kept[nth] = 0;
}

/** A heading over comments, or over the form for one, goes with what it heads. */
function dropIdleHeadings({ tokens, blocks, boxOf }: Layout, kept: Uint8Array): void {
  for (let nth = kept.length - 1; nth >= 0; nth--) {
    if (!kept[nth] || kept[nth + 1] || headingLevelOf(boxOf[nth]) < 2) continue;
    if (regionKindAt(tokens, blocks[nth].element) === 'comments') kept[nth] = 0;
  }
}

/** The model's choice for a page on its own. */
export const choiceOf: (layout: Layout) => Choice = byObject((layout) => selectionOf(layout, judge(layout)));

export function selectionOf(layout: Layout, probabilities: Float64Array): Choice {
  const { blocks, boxes, boxOf, wordCounts } = layout;
  const { kept, confidence } = choose(withoutHidden(layout, probabilities), wordCounts);
  const structured = inStructure(layout);
  const isShown = (nth: number) => blocks[nth].showing < Showing.Fallback;
  const said = new Set<string>();
  for (const [nth, { text }] of blocks.entries()) {
    if (!kept[nth] || structured[nth] || wordCounts[nth] < LEAST_COPY_WORDS) continue;
    // The same in another element, as for another screen. What a text repeats in its own course stays.
    if (said.has(text) && !said.has(`${boxOf[nth].path} ${text}`)) kept[nth] = 0;
    else said.add(text).add(`${boxOf[nth].path} ${text}`);
  }
  const words = summer(blocks.length, (nth) => wordCounts[nth]);
  const keptWords = summer(blocks.length, (nth) => kept[nth] * wordCounts[nth]);
  for (const { tag, first, end } of boxes) {
    if (!structured[first] || (tag !== 'table' && tag !== 'pre')) continue;
    const isWanted = 2 * keptWords(first, end) >= words(first, end) || (kept[first - 1] && kept[end]);
    if (isWanted) for (let nth = first; nth < end; nth++) kept[nth] |= +isShown(nth);
  }
  for (let nth = 1; nth < blocks.length; nth++)
    if (kept[nth - 1] && kept[nth + 1] && isShown(nth) && headingLevelOf(boxOf[nth]) > 0) kept[nth] = 1;
  dropOpeningCaptions(layout, kept);
  dropIdleHeadings(layout, kept);
  return { kept, confidence };
}
