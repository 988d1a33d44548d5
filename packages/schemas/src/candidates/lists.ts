// The candidates for a field that has a list of values: runs of like elements, and the lines of one.
import { isBoilerplate, regionKindAt } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import type { Reading } from '../reading/reading.js';
import { MAX_SPAN_TEXTS, type Span, type Texts } from '../reading/texts.js';
import type { Candidate, Sought } from './candidate.js';
import { Zone } from './zone.js';

/** Like elements are grouped under each of this many ancestors. */
const LEVELS = 4;
const MAX_ITEMS = 300;
const MAX_LISTS = 250;
/** In characters: of an item that is a name or a term, and the least of a whole list of longer ones. */
const MAX_SHORT_ITEM = 80;
const LEAST_LONG_LIST = 40;
const SEPARATOR = /\s*[,;|·•、]\s*(?:(?:and|&) )?|\s+(?:\/|&|and)\s+/;

function groupsOf<T>(items: readonly T[], keyOf: (item: T, nth: number) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const [nth, item] of items.entries()) {
    const key = keyOf(item, nth);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The runs that no other text interrupts. */
function runsOf(items: readonly Span[]): Span[][] {
  let run = 0;
  return groupsOf(items, ({ first }, nth) => (nth > 0 && items[nth - 1].last + 1 < first ? ++run : run));
}

function linesOf(texts: Texts, element: number): Span[] {
  const { first, last } = texts.spanOf(element);
  const all = Array.from({ length: last - first + 1 }, (_, nth) => first + nth);
  return groupsOf(all, (nth) => texts.lines[nth]).map((line) => texts.span(line[0], line[line.length - 1]));
}

const listsOn = byObject((texts: Texts): Span[][] => {
  const { tokens } = texts;
  const { parents } = tokens;
  const elements = texts.elements.filter((at) => texts.countIn(at) > 0 && texts.countIn(at) <= MAX_SPAN_TEXTS);
  const lists = new Map<string, Span[]>();
  const add = (items: Span[]) => {
    const size = items.reduce((sum, { first, last }) => sum + last - first, 0);
    if (items.length > 1 && items.length <= MAX_ITEMS)
      lists.set(`${items[0].first} ${items[items.length - 1].last} ${items.length} ${size}`, items);
  };
  const families = [texts.paths, texts.tagPaths].flatMap((paths) => groupsOf(elements, (at) => paths[at]));
  const spanOf = new Map<number, Span>();
  for (const family of families.filter(({ length }) => length > 1)) {
    for (const at of family) if (!spanOf.has(at)) spanOf.set(at, texts.spanOf(at));
    let [above, count] = [family, -1];
    for (let level = 0; level < LEVELS && count !== 1; level++) {
      above = above.map((at) => Math.max(0, parents[at]));
      const groups = groupsOf(family, (_, nth) => above[nth]);
      if (groups.length === count) continue;
      count = groups.length;
      for (const items of groups.map((group) => group.map((at) => spanOf.get(at) as Span)))
        for (const each of [items, ...runsOf(items)]) add(each);
    }
  }
  const broken = new Set(texts.elements.filter((at) => tokens.name(at) === 'br').map((at) => parents[at]));
  for (const at of broken)
    if (at > 0 && texts.countIn(at) > 1 && texts.countIn(at) <= MAX_ITEMS) add(linesOf(texts, at));
  return [...lists.values()];
});

export const hasLongItems = ({ shape }: Sought): boolean => shape === 'passages' || shape === 'items';

export function shownListsOf(reading: Reading, sought: Sought, zone: Uint8Array): Candidate[] {
  const { texts, tokens, headline } = reading;
  const isLong = hasLongItems(sought);
  const spanOf = (items: readonly Span[]) => ({ first: items[0].first, last: items[items.length - 1].last });
  const lists = listsOn(texts).filter((items) => {
    const [{ first, holder }] = items;
    if (!isLong) {
      const least = sought.shape === 'options' || !sought.field.many ? Zone.Named : Zone.Near;
      return zone[first] >= least && items.every((item) => texts.sizeOf(item) <= MAX_SHORT_ITEM);
    }
    const region = regionKindAt(tokens, holder);
    const isAway = zone[first] === Zone.Outside && isBoilerplate(region) && region !== 'aside';
    return !isAway && texts.sizeOf(spanOf(items)) >= LEAST_LONG_LIST;
  });
  const distance = ([{ first }]: Span[]) => Math.abs(first - (headline?.first ?? 0)) / (1 + 4 * zone[first]);
  const nearest = lists.length > MAX_LISTS ? lists.sort((a, b) => distance(a) - distance(b)) : lists;
  return nearest.slice(0, MAX_LISTS).map((items) => {
    const { first, last } = spanOf(items);
    return { form: 'list', texts: items.map((item) => texts.written(item)), span: texts.span(first, last), items };
  });
}

/** One text as a list: of the names or terms between its commas, or of itself. */
export function asList(candidate: Candidate, sought: Sought): Candidate {
  if (candidate.texts.length > 1 || hasLongItems(sought) || sought.shape === 'image') return candidate;
  return { ...candidate, texts: candidate.texts[0].split(SEPARATOR).filter(Boolean) };
}
