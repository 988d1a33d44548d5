// A description of several paragraphs is one value, whatever its author put among them.
import { meanOf } from '../collections.js';
import type { Sample } from '../rules/sample.js';
import { elementsOf, type Region, regionOf } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { type Spot, shownSpotOf } from '../view/spot.js';
import { lengthInLetters } from '../view/words.js';
import type { Column } from './column.js';
import type { Places } from './keyed-columns.js';

/** What an editor puts in a text. */
const WRITTEN = /^(p|ul|ol|dl|h[2-6]|blockquote|pre|figure|table|br|hr|img|a|b|strong|em|i)$/;
/** The share of a passage's blocks that are such, and the length of its longest paragraph. */
const LEAST = { written: 0.75, length: 60 };
/** A text that more of the regions have is the template's. */
const MOST = 0.8;

/** The elements that hold a text of paragraphs, by their place in the template. */
export function passageColumns(sample: Sample, places: Places): Column[] {
  const columns = new Map<string, Map<Region, Spot>>();
  for (const region of sample.regions) {
    const { page } = region;
    const { tokens } = page;
    const { headline } = prominenceOf(page);
    const isProse = (at: number) =>
      tokens.name(at) === 'p' &&
      page.textsIn(at).reduce((sum, text) => sum + lengthInLetters(tokens.text(text)), 0) >= LEAST.length;
    for (const holder of new Set(
      elementsOf(region)
        .filter(isProse)
        .map((at) => tokens.parents[at]),
    )) {
      const blocks = page.children(holder).filter((at) => page.textCount(at));
      const isWritten = (at: number) => page.isText(at) || WRITTEN.test(tokens.name(at));
      const start = blocks.findIndex(isProse);
      const hasTitle = sample.ofRecords
        ? blocks.slice(0, start).some((at) => /^h\d$/.test(tokens.name(at)))
        : holder < headline && headline < tokens.ends[holder];
      const isAll =
        holder > region.from && !hasTitle && isWritten(blocks[0]) && meanOf(blocks, isWritten) >= LEAST.written;
      // Where the template puts other things beside it, it runs from its first paragraph to the first of those.
      const end = blocks.findIndex(
        (at, nth) =>
          nth > start &&
          (!isWritten(at) || /^(a|hr)$/.test(tokens.name(at)) || sample.sharing(page, page.textAfter(at - 1)) > MOST),
      );
      const last = blocks[end < 0 ? blocks.length - 1 : end - 1];
      const spot = shownSpotOf(
        isAll ? regionOf(page, holder) : { page, from: blocks[start], to: tokens.ends[last] + 1 },
      );
      const key = `${isAll} ${places.pathOf(region, holder, 1)}`;
      if (spot && holder >= region.from && !columns.get(key)?.has(region))
        columns.set(key, (columns.get(key) ?? new Map()).set(region, spot));
    }
  }
  const isLong = (column: Column) => [...column].some(([{ page }, { first, last }]) => page.lineEnd(first) < last);
  return [...columns.values()].filter(isLong);
}
