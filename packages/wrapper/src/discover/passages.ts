// A description of several paragraphs is one value, whatever its author put among them.
import { meanOf, sumOf } from '../collections.js';
import type { Sample } from '../rules/sample.js';
import { elementsOf, type ParsedPage, type Region, regionOf } from '../view/parsed-page.js';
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

const isProse = (page: ParsedPage, at: number) =>
  page.tokens.name(at) === 'p' &&
  sumOf(page.textsIn(at), (text) => lengthInLetters(page.tokens.text(text))) >= LEAST.length;

/** The text in an element that has a paragraph: all of it, or where the template puts other things beside it, the run from that paragraph on. */
function passageIn(sample: Sample, region: Region, holder: number): { isAll: boolean; spot: Spot | undefined } {
  const { page } = region;
  const { tokens } = page;
  const { headline } = prominenceOf(page);
  const blocks = page.children(holder).filter((at) => page.textCount(at));
  const start = blocks.findIndex((at) => isProse(page, at));
  // In a record, a paragraph with a class of its own is another value.
  const isOwn = (at: number) =>
    sample.ofRecords && tokens.name(at) === 'p' && tokens.classes(at)[0] !== tokens.classes(blocks[start])[0];
  const isWritten = (at: number) => page.isText(at) || (WRITTEN.test(tokens.name(at)) && !isOwn(at));
  const hasTitle = sample.ofRecords
    ? blocks.slice(0, start).some((at) => /^h\d$/.test(tokens.name(at)))
    : holder < headline && headline < tokens.ends[holder];
  if (holder > region.from && !hasTitle && isWritten(blocks[0]) && meanOf(blocks, isWritten) >= LEAST.written)
    return { isAll: true, spot: shownSpotOf(regionOf(page, holder)) };

  const rest = blocks.slice(start);
  const end = rest.findIndex((at) => !isWritten(at) || sample.sharing(page, page.textAfter(at - 1)) > MOST);
  const run = rest.slice(0, end < 0 ? undefined : end);
  const last = run.findLast((at) => isProse(page, at) || /^(ul|ol|blockquote|pre)$/.test(tokens.name(at)));
  return {
    isAll: false,
    spot: last === undefined ? undefined : shownSpotOf({ page, from: rest[0], to: tokens.ends[last] + 1 }),
  };
}

/** The texts of paragraphs, by their place in the template. */
export function passageColumns(sample: Sample, places: Places): Column[] {
  const columns = new Map<string, Map<Region, Spot>>();
  for (const region of sample.regions) {
    const { page } = region;
    const holders = elementsOf(region).flatMap((at) =>
      at > region.from && isProse(page, at) ? page.tokens.parents[at] : [],
    );
    for (const holder of new Set(holders)) {
      if (holder < region.from) continue;
      const { isAll, spot } = passageIn(sample, region, holder);
      const key = `${isAll} ${places.pathOf(region, holder, 1)}`;
      if (spot && !columns.get(key)?.has(region)) columns.set(key, (columns.get(key) ?? new Map()).set(region, spot));
    }
  }
  const isLong = (column: Column) => [...column].some(([{ page }, { first, last }]) => page.lineEnd(first) < last);
  return [...columns.values()].filter(isLong);
}
