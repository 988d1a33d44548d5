import { readText } from '@ternary/tokenizer';
import type { ItemReading, Reach } from '../format.js';
import { locate, printChain } from '../run/locate.js';
import type { Region } from '../view/parsed-page.js';
import { childHolding, commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { ownTests } from './tests.js';

/** A bare text or a line is cut short by markup that another page adds; its element is not. */
const WITHOUT_ELEMENT = 0.75;

/** One way to read a spot. */
export interface Way {
  readonly mark: number;
  readonly reading: ItemReading;
  /** From 0 to 1. */
  readonly merit: number;
}

/** The ways to stop a stretch that starts at `mark` right after the text `last`, when it could run on to `limit`. */
export function stopsAfter(region: Region, mark: number, last: number, limit: number): Pick<Reach, 'until'>[] {
  const { page } = region;
  const next = page.textAfter(last);
  if (next < 0 || next >= Math.min(limit, region.to)) return [{}];
  const rest = { page, from: page.tokens.ends[mark] + 1, to: limit };
  const between = Array.from({ length: next - last }, (_, nth) => last + 1 + nth);
  const tests = between.flatMap((at) => (page.tokens.ends[at] >= at && page.tokens.name(at) ? ownTests(page, at) : []));
  const chains = [...tests.map(({ test }) => test), { text: page.tokens.text(next) }].map(
    (test) => ({ from: 'start', landmarks: [[test]] }) as const,
  );
  const stopping = chains.filter((chain) => locate(chain, rest) > last && locate(chain, rest) <= next);
  return stopping.slice(0, 2).map((chain) => ({ until: printChain(chain) }));
}

function plainWaysTo(region: Region, spot: Spot): Way[] {
  const { page } = region;
  const { first, last, attribute, part } = spot;
  if (attribute) return [{ mark: first, reading: { attribute, ...part }, merit: 1 }];

  const holders = holdersOf(region, spot);
  const bare = holders.some((at) => !page.isText(at)) ? WITHOUT_ELEMENT : 1;
  const ways: Way[] = holders.map((mark) => ({
    mark,
    reading: { ...part },
    merit: page.isText(mark) ? bare * 0.95 : 1,
  }));
  const lineEnd = page.lineEnd(first);
  if (page.textBefore(Math.min(lineEnd, region.to)) === last) {
    // What another page adds to the line behind a bar is another thing.
    const barred = !part?.before && !readText(page.tokens, first, last).includes('|');
    ways.push({ mark: first, reading: { extent: 'line', ...part, ...(barred && { before: '|' }) }, merit: bare });
  }
  if (!holders.length) {
    const mark = childHolding(page, commonAncestor(page, first, last), first);
    const starts: [number, Reach['extent'], number][] = [];
    if (mark >= region.from && page.textAfter(mark - 1) === first)
      starts.push([mark, 'siblings', page.parentEnd(mark)]);
    if (!ways.length && lineEnd > last) starts.push([first, 'line', lineEnd]);
    for (const [start, extent, limit] of starts) {
      for (const stop of stopsAfter(region, start, last, limit)) {
        ways.push({ mark: start, reading: { extent, ...stop, ...part }, merit: 0.9 });
      }
    }
  }
  return ways;
}

/** Every mark and reading that gives the spot's text. */
export function waysTo(region: Region, spot: Spot): Way[] {
  const { source, merit = 1 } = spot;
  return plainWaysTo(region, spot).map((way) => ({
    ...way,
    reading: { ...way.reading, ...(source && { source }) },
    merit: way.merit * merit,
  }));
}

/** The ways to an item of a list that is one element, or that runs over siblings. */
export function waysToItem(region: Region, item: Region, reach: Reach): Way[] {
  const spot = spotOf(item);
  const wrappers = reach.extent || !spot ? [] : holdersOf(region, spot).filter((at) => !region.page.isText(at));
  return [...new Set([item.from, ...wrappers])].map((mark) => ({ mark, reading: reach, merit: 1 }));
}
