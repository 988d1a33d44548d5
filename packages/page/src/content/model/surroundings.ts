// The sets of blocks by whose company a block is judged.
import { type Box, type Layout, summer } from '../layout.js';

/** The blocks from `first` up to `end`. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
}

export interface Surroundings {
  /** Ever larger elements around each block: the first with a second block, the next, and the first of some sizes. */
  readonly around: Readonly<Record<'up1' | 'up2' | 'up3' | 'section' | 'part', readonly Box[]>>;
  /** For each block, those from the heading before it up to the next. */
  readonly underHeading: readonly Stretch[];
  /** For each block, the number of its group: the blocks with the same path. */
  readonly groupOf: Int32Array;
  readonly words: (first: number, end: number) => number;
}

const SECTION_WORDS = 120;
/** Of the page's words. */
const PART_SHARE = 0.25;

/** For each box, the innermost of it and its ancestors that passes the test, or else the outermost. */
function nearest(boxes: readonly Box[], passes: (box: Box) => boolean): Box[] {
  const found: Box[] = [];
  for (const box of boxes) found.push(!box.parent || passes(box) ? box : found[box.parent.index]);
  return found;
}

export function headingLevelOf(box: Box): number {
  for (let [each, steps]: [Box | undefined, number] = [box, 0]; each && steps < 4; each = each.parent, steps++)
    if (each.tag.length === 2 && /^h[1-6]$/.test(each.tag)) return Number(each.tag[1]);
  return 0;
}

export function surroundingsOf({ boxes, boxOf, wordCounts }: Layout): Surroundings {
  const words = summer(boxOf.length, (nth) => wordCounts[nth]);
  const size = ({ first, end }: Box) => end - first;
  const outermost = nearest(boxes, (box) => size(box.parent as Box) > size(box));
  const larger = (box: Box) => outermost[box.index].parent ?? box;
  const holding = (least: number) => {
    const found = nearest(boxes, (box) => size(box) > 1 && words(box.first, box.end) >= least);
    return boxOf.map(({ index }) => found[index]);
  };
  const up1 = holding(0);
  const up2 = up1.map(larger);
  const part = holding(PART_SHARE * words(0, boxOf.length));

  let stretch = { first: 0, end: 0 };
  const underHeading = boxOf.map((box, nth) => {
    if (headingLevelOf(box) > 0) stretch = { first: nth, end: nth };
    stretch.end = nth + 1;
    return stretch;
  });
  const groups = new Map<number, number>();
  const groupOf = Int32Array.from(boxOf, ({ path }) => {
    if (!groups.has(path)) groups.set(path, groups.size);
    return groups.get(path) as number;
  });
  return {
    around: { up1, up2, up3: up2.map(larger), section: holding(SECTION_WORDS), part },
    underHeading,
    groupOf,
    words,
  };
}

/** For each block, the sum of a value over its group. */
export function groupSums(groupOf: Int32Array, valueAt: (nth: number) => number): (nth: number) => number {
  const sums = new Float64Array(groupOf.length);
  for (let nth = 0; nth < groupOf.length; nth++) sums[groupOf[nth]] += valueAt(nth);
  return (nth) => sums[groupOf[nth]];
}
