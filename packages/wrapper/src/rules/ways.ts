import { pricesBeside, visibleText } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { hasCurrency, pricesIn, sameValue } from '@ternary/values';
import type { ItemReading, Reach, Reading } from '../format.js';
import { readCurrent, strikesIn } from '../run/current.js';
import { locate, printChain } from '../run/locate.js';
import { spotText } from '../run/read.js';
import type { Region } from '../view/parsed-page.js';
import { childHolding, commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { ownTests } from './tests.js';

/** A bare text or a line is cut short by markup that another page adds; its element is not. */
const WITHOUT_ELEMENT = 0.75;

/** A box with more texts than this holds more than a price and its former one. */
const MAX_TEXTS_OF_PRICES = 8;
/** What a way counts for that rests on the markup of a sale. */
const DURING_A_SALE = 0.55;

/** One way to read a spot. */
export interface Way {
  readonly mark: number;
  readonly reading: ItemReading;
  /** From 0 to 1. */
  readonly merit: number;
}

/** The ways to stop a stretch that starts at `mark` right after the text `last`, when it could run on to `limit`. */
export function stopsAfter(
  region: Region,
  mark: number,
  last: number,
  limit: number,
  byText = true,
): Pick<Reach, 'until'>[] {
  const { page } = region;
  const next = page.textAfter(last);
  if (next < 0 || next >= Math.min(limit, region.to)) return [{}];
  const rest = { page, from: page.tokens.ends[mark] + 1, to: limit };
  const between = Array.from({ length: next - last }, (_, nth) => last + 1 + nth);
  const tests = between.flatMap((at) => (page.tokens.ends[at] >= at && page.tokens.name(at) ? ownTests(page, at) : []));
  const chains = [...tests.map(({ test }) => test), ...(byText ? [{ text: page.tokens.text(next) }] : [])].map(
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
    const barred = !part?.before && !visibleText(page.tokens, first, last).includes('|');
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

function struckOf({ page }: Region, spot: Spot): Reading['struck'] {
  if (spot.attribute || spot.source) return undefined;
  const { strikers, others } = strikesIn({ page, from: spot.first, to: spot.last + 1 });
  if (!strikers.length || !others.length) return strikers.length ? 'only' : undefined;
  // Of a line with both, the spot's part may be either.
  const [text, struck] = [spotText(page, spot), visibleText(page.tokens, strikers[0])];
  return sameValue(text, struck) ? 'only' : text.includes(struck) ? 'kept' : undefined;
}

/** A price on sale is best reached by what the page will still have when the sale is over: the box that holds both prices. */
function lastingWays(region: Region, spot: Spot, ways: readonly Way[]): readonly Way[] {
  const { page } = region;
  const { tokens } = page;
  const text = spot.attribute || spot.source ? '' : spotText(page, spot);
  if (!/\d/.test(text) || !hasCurrency(visibleText(tokens, spot.first, spot.last))) return ways;
  const own = holdersOf(region, spot).at(-1) ?? spot.first;
  const former = pricesBeside(tokens, own, region.from).find(({ struck }) => struck);
  if (!former || former.box === region.from || page.textCount(former.box) > MAX_TEXTS_OF_PRICES) return ways;
  // A field that is taught a saving or a rate wants such amounts. For any other they are no price.
  const isPrice = pricesIn(visibleText(tokens, spot.first, spot.last)).length > 0;
  const reading: Reading = { pick: spot.part?.pick ?? (isPrice ? 'price' : 'amount') };
  const kindOf = (at: number) => `${tokens.name(at)}.${tokens.classes(at)}`;
  const kinds = ways.flatMap(({ mark }) => (tokens.classes(mark).length ? kindOf(mark) : []));
  const twins = between(page.elements, former.at, tokens.ends[former.at]).filter((at) => kinds.includes(kindOf(at)));
  const lasting = [former.box, ...twins]
    .filter((mark) => readCurrent(region, mark, reading).text === text)
    .map((mark) => ({ mark, reading, merit: spot.merit ?? 1 }));
  const isOfSale = pricesBeside(tokens, former.at, region.from).some(({ ofSale }) => ofSale);
  const merit = lasting.length && (isOfSale || twins.length) ? DURING_A_SALE : 1;
  return [...ways.map((way) => ({ ...way, merit: way.merit * merit })), ...lasting];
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

/** The same for a field of one value, which `readCurrent` reads. */
export function waysToValue(region: Region, spot: Spot): readonly Way[] {
  const ways = waysTo(region, spot);
  const struck = struckOf(region, spot);
  return struck
    ? ways.map((way) => ({ ...way, reading: { ...way.reading, struck } }))
    : lastingWays(region, spot, ways);
}

/** The ways to an item of a list that is one element, or that runs over siblings. */
export function waysToItem(region: Region, item: Region, reach: Reach): Way[] {
  const spot = spotOf(item);
  const { page } = region;
  // An element inside the item's link has its texts, but not its address.
  const hasLink = (from: number, to: number) => page.index.seek([{ name: 'a' }], from, to, false) >= 0;
  const isWhole = (at: number) => !page.isText(at) && hasLink(at, page.tokens.ends[at]) === hasLink(item.from, item.to);
  const wrappers = reach.extent || !spot ? [] : holdersOf(region, spot).filter(isWhole);
  return [...new Set([item.from, ...wrappers])].map((mark) => ({ mark, reading: reach, merit: 1 }));
}
