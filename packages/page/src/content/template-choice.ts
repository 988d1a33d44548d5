// The model's choice for one page, put right by its template.
import { namedKindOf, regionsOf } from '../regions.js';
import { countBelow } from '../sorted.js';
import { Showing } from './blocks.js';
import { type Layout, summer } from './layout.js';
import { headingLevelOf } from './model/surroundings.js';
import { type Allowances, outgrownIn } from './outgrown.js';
import { inStructure } from './selection.js';

/** Plain JSON. Elements are known by hashes of their paths, which may change with any release. */
export interface ContentTemplate {
  /** The element that is content from end to end, but for the frame. A shop's pages, say, have none. */
  readonly holder?: number;
  /** The elements that are not content, while they keep within their allowances. */
  readonly frame: readonly number[];
  /** The elements that are usually content where the one around them is not, or the other way round. */
  readonly turns?: readonly number[];
  /** Of the elements that are left out. One that has more text is judged afresh. */
  readonly allowances?: Allowances;
}

/** What the markup says of a block: nothing against it; that it is hidden or in some region; that it is among links. */
export const Standing = { Own: 0, Doubtful: 1, Navigation: 2 } as const;

/** Shares of links. Lists of links have a few headings among them, and a restaurant's menu has no links. */
const NAVIGATION_LINKS = 0.4;
const CONTENTS_LINKS = 0.6;
/** An entry of such a list may say what its link leads to, in up to this many words. */
const ENTRY_WORDS = 25;

export function standingsOf({ tokens, blocks, boxes, boxOf, wordCounts }: Layout): Uint8Array {
  const standings = Uint8Array.from(blocks, ({ showing }) =>
    showing < Showing.Fallback ? Standing.Own : Standing.Doubtful,
  );
  const starts = blocks.map(({ from }) => from);
  const links = summer(blocks.length, (nth) => +(blocks[nth].linked > 0 && wordCounts[nth] <= ENTRY_WORDS));
  const titles = summer(blocks.length, (nth) => +(headingLevelOf(boxOf[nth]) === 1));
  const linked = summer(blocks.length, (nth) => blocks[nth].linked);
  const written = summer(blocks.length, (nth) => blocks[nth].text.length);
  // A manual's section has an id made of its heading, such as `comments` or `start-menu`.
  const isSection = (element: number, first: number, end: number) =>
    headingLevelOf(boxOf[first]) > 0 &&
    tokens.attribute(element, 'id') !== undefined &&
    linked(first, end) < NAVIGATION_LINKS * written(first, end);
  for (const { kind, open, close } of regionsOf(tokens)) {
    const [first, end] = [countBelow(starts, open + 1), countBelow(starts, close)];
    if (kind === 'main' || first >= end || isSection(open, first, end)) continue;
    const isLinks = kind === 'navigation' && links(first, end) >= NAVIGATION_LINKS * (end - first);
    standings.fill(isLinks ? Standing.Navigation : Standing.Doubtful, first, end);
  }
  // What is most of a page is no region by its name alone, but a page may be little more than a list of contents.
  for (const { element, first, end } of boxes) {
    if (end - first < 2 || links(first, end) < CONTENTS_LINKS * (end - first) || titles(first, end) > 0) continue;
    if (namedKindOf(tokens, element) === 'navigation' && !isSection(element, first, end))
      standings.fill(Standing.Navigation, first, end);
  }
  return standings;
}

export function inFrame(
  { tokens, boxes, boxOf }: Layout,
  { frame, allowances }: ContentTemplate,
): (nth: number) => boolean {
  const [paths, outgrown] = [new Set(frame), outgrownIn(tokens, allowances)];
  const framed: boolean[] = [];
  for (const { path, parent } of boxes)
    framed.push(!outgrown.has(path) && (paths.has(path) || (parent !== undefined && framed[parent.index])));
  return (nth) => framed[boxOf[nth].index];
}

export function keptByTemplate(layout: Layout, chosen: Uint8Array, template: ContentTemplate): Uint8Array {
  const { blocks, boxes, boxOf } = layout;
  const [framed, standings, structured] = [inFrame(layout, template), standingsOf(layout), inStructure(layout)];
  const isOut = (nth: number) => framed(nth) || standings[nth] === Standing.Navigation;
  const box = boxes.find(({ path }) => path === template.holder);
  // The model leaves out a title, which has a field of its own. A page among its site's is a document, and starts with it.
  const start = chosen.findIndex((isChosen, nth) => isChosen === 1 && !isOut(nth));
  const title = boxOf.findLastIndex(
    (each, nth) => nth <= start && headingLevelOf(each) === 1 && standings[nth] === Standing.Own,
  );
  return chosen.map((isChosen, nth) => {
    if (isOut(nth)) return 0;
    if (isChosen || nth === title) return 1;
    if (!box || nth < box.first || nth >= box.end) return 0;
    return +(standings[nth] === Standing.Own || (structured[nth] === 1 && blocks[nth].showing < Showing.Fallback));
  });
}
