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
/** Where one name is asked for, several are taken if they stand within this many texts. */
const MAX_NAMES_TEXTS = 40;
const CHOICE = /^(?:option|label|button|li)$/;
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

/** The lists among the elements of one family: those under each ancestor, and their runs. */
function listsIn(texts: Texts, family: readonly number[]): Span[][] {
  const spans = family.map((at) => texts.spanOf(at));
  const lists: Span[][] = [];
  let [above, count] = [family, -1];
  for (let level = 0; level < LEVELS && count !== 1; level++) {
    above = above.map((at) => Math.max(0, texts.tokens.parents[at]));
    const groups = groupsOf(spans, (_, nth) => above[nth]);
    if (groups.length !== count) for (const items of groups) lists.push(items, ...runsOf(items));
    count = groups.length;
  }
  return lists;
}

/** The elements that are alike by their classes or by their tags alone; and those whose lines a break divides. */
export const familiesOn: (texts: Texts) => { families: number[][]; broken: number[] } = byObject((texts: Texts) => {
  const { tokens } = texts;
  const elements = texts.elements.filter((at) => texts.countIn(at) > 0 && texts.countIn(at) <= MAX_SPAN_TEXTS);
  const families = [texts.paths, texts.tagPaths].flatMap((paths) => groupsOf(elements, (at) => paths[at]));
  const broken = new Set(texts.tagged('br').map((at) => tokens.parents[at]));
  return {
    families: families.filter(({ length }) => length > 1),
    broken: [...broken].filter((at) => at > 0 && texts.countIn(at) > 1 && texts.countIn(at) <= MAX_ITEMS),
  };
});

/** The distinct lists, of the families that have a member at which `mayStart` holds. */
function listsOn(texts: Texts, mayStart: (element: number) => boolean): Span[][] {
  const { families, broken } = familiesOn(texts);
  const all = [
    ...families.filter((family) => family.some(mayStart)).flatMap((family) => listsIn(texts, family)),
    ...broken.map((at) => linesOf(texts, at)),
  ];
  const keyOf = (items: readonly Span[]) =>
    [
      items[0].first,
      items[items.length - 1].last,
      items.length,
      items.reduce((sum, { first, last }) => sum + last - first, 0),
    ].join();
  const lists = all.filter(({ length }) => length > 1 && length <= MAX_ITEMS);
  return [...new Map(lists.map((items) => [keyOf(items), items])).values()];
}

export const hasLongItems = ({ shape }: Pick<Sought, 'shape'>): boolean => shape === 'passages' || shape === 'items';

export function shownListsOf(reading: Reading, sought: Sought, zone: Uint8Array): Candidate[] {
  const { texts, tokens, headline } = reading;
  const isLong = hasLongItems(sought);
  const spanOf = (items: readonly Span[]) => ({ first: items[0].first, last: items[items.length - 1].last });
  const least = sought.shape === 'options' || !sought.field.many ? Zone.Named : Zone.Near;
  const isShort = (item: Span) => texts.sizeOf(item) <= MAX_SHORT_ITEM;
  const isChoice = (item: Span) => reading.tagsAround(item, 1).some((tag) => CHOICE.test(tag));
  const mayBe = (item: Span) => isShort(item) && (sought.shape !== 'options' || isChoice(item));
  const mayStart = (at: number) => isLong || (zone[texts.next[at]] >= least && mayBe(texts.spanOf(at)));
  if (!isLong && !zone.some((each) => each >= least)) return [];
  const lists = listsOn(texts, mayStart).filter((items) => {
    const [{ first, holder }] = items;
    if (!isLong) {
      const isTogether = sought.field.many || items[items.length - 1].last - first < MAX_NAMES_TEXTS;
      return zone[first] >= least && isTogether && mayBe(items[0]) && items.every(isShort);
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
  const [text] = candidate.texts;
  // `Rao, Mina` is one person.
  const isInverted = sought.shape === 'name' && /^[^\s,]+, [^,]+$/.test(text);
  return isInverted ? candidate : { ...candidate, texts: text.split(SEPARATOR).filter(Boolean) };
}
