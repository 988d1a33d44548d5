// Weighs what repeats, and keeps the lists that hold the sample's data.
import { labelKey } from '@ternary/expressions';
import { countOf, meanOf, spread, sumOf } from '../collections.js';
import { inlineLabel, looksLikeLabel } from '../page/labels.js';
import { type ParsedPage, type Region, textsOf } from '../page/parsed-page.js';
import type { Sample } from '../rules/sample.js';
import { isLayoutClass } from '../rules/tests.js';
import type { Places } from './keyed-columns.js';
import { exposureOf, outlineOf } from './prominence.js';
import { runAround } from './prose.js';
import { type Repeat, repeatsOf } from './repeats.js';

/** Items are compared on a spread of this many. */
const ITEMS_COMPARED = 40;
/** Below this likeness, siblings are the parts of a layout, not the items of a list. */
const MIN_LIKENESS = 0.55;
/** One long text counts no more than this many characters, so that a few paragraphs do not outweigh a table. */
const MAX_TEXT_WEIGHT = 200;
/** When inner records hold this share of the outer ones' text, the outer ones are only the rows of a grid. */
const MERE_GROUPING = 0.97;
const MAX_LISTS = 12;

export interface List extends Repeat {
  /** Whether its items have several values each. */
  readonly records: boolean;
  /** The share of the sample's data that it holds. */
  readonly share: number;
  readonly score: number;
}

/** How much a text adds to a table: nothing if the template or the chrome put it there. */
function worthOf(sample: Sample, page: ParsedPage, at: number): number {
  const length = Math.min(page.tokens.text(at).length, MAX_TEXT_WEIGHT);
  return (5 + length) * (1 - 0.97 * sample.sharing(page, at)) * exposureOf(page, at) ** 2;
}

/** The places in an item that hold a value. */
function slotsOf(sample: Sample, item: Region): string[] {
  const { page } = item;
  const { tokens } = page;
  const slots: string[] = [];
  for (let at = page.textAfter(item.from - 1); at >= 0 && at < item.to && slots.length < 100; ) {
    const run = runAround(sample, item, at);
    const holders = page.ancestors(run.first, item.from + 1).filter((up) => tokens.ends[up] > run.last);
    const named = holders.map((up) => tokens.classes(up).find((name) => !isLayoutClass(name))).find(Boolean);
    const tags = holders.map((up) => tokens.name(up)).filter((name) => !/^(b|i|em|strong)$/.test(name));
    slots.push(named?.replace(/\d+/g, '') ?? tags.join('<'));
    at = page.textAfter(run.last);
  }
  return slots;
}

/** How alike the items are inside, from 0 to 1. */
function likenessOf(slots: readonly string[][]): number {
  const sets = slots.map((each) => new Set(each));
  const counts = countOf(sets.flatMap((set) => [...set]));
  // Of an item's slots, how many do the other items have?
  return meanOf(sets, (set) =>
    meanOf([...set], (slot) => Math.min(1, (1.5 * ((counts.get(slot) as number) - 1)) / (sets.length - 1))),
  );
}

/** Whether the items are the rows of a label–value block: each opens with another label, and those recur across regions. */
function isLabelled(sample: Sample, lists: readonly (readonly Region[])[]): boolean {
  const share = meanOf(lists, (items) => {
    const labels = items.flatMap((item) => {
      const { page } = item;
      const [first, ...rest] = textsOf(item);
      if (!rest.length)
        return inlineLabel(page.tokens.text(first)) && page.tokens.text(first).length < 80
          ? [inlineLabel(page.tokens.text(first))]
          : [];
      const label =
        sample.regions.length > 1
          ? sample.isLabel(page, first) && sample.sharing(page, first) > 0
          : looksLikeLabel(page, first) && (rest.length === 1 || /[:：]$/.test(page.tokens.text(first)));
      return label ? [labelKey(page.tokens.text(first))] : [];
    });
    return new Set(labels).size / items.length;
  });
  return share > 0.55;
}

function weigh(sample: Sample, repeat: Repeat, worth: (item: Region) => number, total: number): List | undefined {
  const lists = [...repeat.items.values()];
  const items = lists.flat();
  const volume = sumOf(items, worth);
  const length = items.length / lists.length;
  if (volume < total / 500 || lists.length * 3 < sample.regions.length) return undefined;
  if (
    meanOf(lists, (list) =>
      list.some(
        ({ page, from, to }) => to - from > 2 && from < outlineOf(page).headline && outlineOf(page).headline < to,
      ),
    ) > 0.5 &&
    length < 4
  )
    return undefined;
  const slots = spread(items, ITEMS_COMPARED).map((item) => slotsOf(sample, item));
  const likeness = likenessOf(slots);
  const width = meanOf(slots, (each) => each.length);
  if (likeness < MIN_LIKENESS || isLabelled(sample, lists)) return undefined;
  // A fixed, small number of siblings is what a record or a layout looks like; a list's length varies.
  const fixed = lists.length > 1 && meanOf(lists, (list) => list.length === lists[0].length) > 0.9;
  const inRecord = sample.regions[0].from > 0;
  if (fixed && (inRecord || length < 4)) return undefined;
  if (lists.length === 1 && length < 3) return undefined;
  const records = meanOf(slots, (each) => each.length > 1) >= 0.5;
  const score =
    volume *
    likeness ** 2 *
    (1 - 1 / (1 + length)) ** 2 *
    (1 + Math.min(width, 6) / 6) *
    (repeat.reach.extent ? 0.9 : 1);
  return { ...repeat, records, share: volume / total, score };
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
    for (const at of page.texts) sums[at + 1] = worthOf(sample, page, at);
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
