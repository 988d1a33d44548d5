// Weighs what repeats, and keeps the lists that hold the sample's data.
import { meanOf, spread, sumOf } from '../collections.js';
import type { ParsedPage, Region } from '../page/parsed-page.js';
import type { Sample } from '../rules/sample.js';
import type { Places } from './keyed-columns.js';
import { hasPieces, labelledShare, likenessOf, shareOfRun, slotsOf } from './likeness.js';
import { exposureOf, outlineOf } from './prominence.js';
import { passageAround } from './prose.js';
import { type Repeat, repeatsOf } from './repeats.js';

/** Items are compared on a spread of this many. */
const ITEMS_COMPARED = 20;
const LISTS_COMPARED = 8;
/** A list with less than this share of the data is not worth weighing. */
const NEGLIGIBLE = 0.001;
/** With more labelled items than this, siblings are a label–value block. */
const MAX_LABELLED = 0.4;
/** Where records can be read as single elements or as runs of siblings, the former is likelier. */
const SPANNING = 0.9;
/** Below this likeness, siblings are the parts of a layout, not the items of a list. */
const MIN_LIKENESS = 0.55;
/** Below this share of the running text around them, items are marked words in a sentence. */
const MIN_SHARE_OF_RUN = 0.4;
const SURE_LIKENESS = 0.8;
/** One long text counts no more than this many characters, so that a few paragraphs do not outweigh a table. */
const MAX_TEXT_WEIGHT = 200;
/** When inner records hold this share of the outer ones' text, the outer ones are only the rows of a grid. */
const MERE_GROUPING = 0.97;
/** A list of records that holds this share of the data is what the page is about. */
const MAIN_LIST = 0.45;
const MAX_LISTS = 12;

export interface List extends Repeat {
  /** Whether its items have several values each. */
  readonly records: boolean;
  /** Whether it is so clearly a list that none of its values can be a field of the page. */
  readonly sure: boolean;
  /** Whether it is what the page is about. */
  readonly main: boolean;
  /** The share of the sample's data that it holds. */
  readonly share: number;
  readonly score: number;
}

/** How much a text adds to a table: nothing if the template or the chrome put it there. */
function weightOf(sample: Sample, page: ParsedPage, at: number): number {
  const length = Math.min(page.tokens.text(at).length, MAX_TEXT_WEIGHT);
  return (5 + length) * (1 - 0.97 * sample.sharing(page, at)) * exposureOf(page, at) ** 2;
}

function holdsHeadline({ page, from, to }: Region): boolean {
  const { headline } = outlineOf(page);
  return from < headline && headline < to;
}

function weigh(sample: Sample, repeat: Repeat, worth: (item: Region) => number, total: number): List | undefined {
  const lists = [...repeat.items.values()];
  const several = lists.filter((items) => items.length > 1);
  const volume = sumOf(lists.flat(), worth);
  const length = meanOf(lists, (items) => items.length);
  if (volume < total * NEGLIGIBLE || lists.length * 3 < sample.regions.length) return undefined;
  // A list's length varies; the fields of a record and the parts of a layout are always as many.
  const fixed = meanOf(lists, (items) => items.length === lists[0].length) > 0.9;
  const inRecord = sample.ofRecords;
  if (
    inRecord &&
    meanOf([...repeat.items], ([region, [first]]) => passageAround(region, first.from) !== undefined) > 0.5
  )
    return undefined;
  const tag = lists[0][0].page.tokens.name(lists[0][0].from);
  const listed = /^(li|tr)$/.test(tag);
  if (fixed && length < (inRecord ? (listed ? 4 : Number.POSITIVE_INFINITY) : lists.length > 1 ? 4 : 3))
    return undefined;
  // Blocks that vary a little in number are a record's optional parts.
  if (inRecord && /^(div|section|td)$/.test(tag) && length < 3 && !repeat.named) return undefined;
  if (!inRecord && length < 5 && meanOf(lists, (items) => items.some(holdsHeadline)) > 0.5) return undefined;
  if (meanOf(several, (items) => labelledShare(sample, items)) > MAX_LABELLED) return undefined;

  if (meanOf(spread(several, LISTS_COMPARED), (items) => shareOfRun(sample, items)) < MIN_SHARE_OF_RUN)
    return undefined;

  const slots = spread(several, LISTS_COMPARED).map((items) =>
    spread(items, ITEMS_COMPARED).map((item) => slotsOf(sample, item)),
  );
  const likeness = meanOf(slots, likenessOf);
  if (likeness < MIN_LIKENESS) return undefined;
  const compared = spread(lists.flat(), ITEMS_COMPARED * 2);
  const linked =
    !inRecord &&
    volume / total >= MAIN_LIST &&
    meanOf(compared, ({ page, from, to }) => tag !== 'p' && page.index.seek([{ name: 'a' }], from, to, false) >= 0) >=
      0.8;
  const records =
    meanOf(slots.flat(), (each) => each.length > 1) >= 0.5 || meanOf(compared, hasPieces) >= 0.8 || linked;
  // Bare inline tags under many parents have nothing in common but their look.
  if (!records && repeat.scattered && !repeat.named && !/^(p|li)$/.test(tag)) return undefined;
  // Equally many plain texts under each of several parents are the cells of rows.
  if (!records && repeat.even) return undefined;
  const richness =
    1 +
    Math.min(
      meanOf(slots.flat(), (each) => each.length),
      6,
    ) /
      6;
  const score = volume * likeness ** 2 * (length / (1 + length)) ** 2 * richness * (repeat.reach.extent ? SPANNING : 1);
  const sure = likeness >= SURE_LIKENESS && (length >= 5 || (!fixed && several.length * 2 >= lists.length));
  const main = records && !inRecord && volume / total >= MAIN_LIST;
  return { ...repeat, records, sure, main, share: volume / total, score };
}

/** The share of one list's items that lie in another's, by worth. */
function within(inner: Repeat, outer: Repeat, worth: (item: Region) => number): number {
  let [inside, all] = [0, 0];
  for (const [region, items] of inner.items) {
    const others = outer.items.get(region) ?? [];
    let nth = 0;
    for (const item of items) {
      while (nth < others.length && others[nth].to <= item.from) nth++;
      all += worth(item);
      for (let next = nth; next < others.length && others[next].from < item.to; next++) {
        inside += worth({
          page: item.page,
          from: Math.max(item.from, others[next].from),
          to: Math.min(item.to, others[next].to),
        });
      }
    }
  }
  return all ? inside / all : 0;
}

function worthMeter(sample: Sample): (item: Region) => number {
  const running = new Map<ParsedPage, Float64Array>();
  for (const page of new Set(sample.regions.map((region) => region.page))) {
    const sums = new Float64Array(page.tokens.length + 1);
    for (const at of page.texts) sums[at + 1] = weightOf(sample, page, at);
    for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
    running.set(page, sums);
  }
  return ({ page, from, to }) => {
    const sums = running.get(page) as Float64Array;
    return sums[to] - sums[from];
  };
}

const sizeOf = (list: Repeat) => sumOf(list.items.values(), (items) => items.length);

/** The sample's lists, best first. None lies within another. */
export function listsOf(sample: Sample, places: Places): List[] {
  const worth = worthMeter(sample);
  const total = sumOf(sample.regions, worth);
  const ranked = repeatsOf(sample, places)
    .flatMap((repeat) => weigh(sample, repeat, worth, total) ?? [])
    .sort((a, b) => b.score - a.score);
  const groups = (outer: List, inner: List) =>
    inner.records &&
    !inner.reach.extent &&
    sizeOf(inner) > 1.5 * sizeOf(outer) &&
    inner.score > outer.score / 2 &&
    within(outer, inner, worth) >= MERE_GROUPING;
  const chosen: List[] = [];
  for (const list of ranked) {
    if (chosen.some((other) => within(list, other, worth) > 0.3 || within(other, list, worth) > 0.5)) continue;
    if (ranked.some((inner) => groups(list, inner))) continue;
    if (chosen.push(list) === MAX_LISTS) break;
  }
  return chosen;
}
