// Chooses, among everything that repeats, the lists that hold the sample's data.
import { sumOf } from '../collections.js';
import type { Sample } from '../rules/sample.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf } from '../view/prominence.js';
import type { Places } from './keyed-columns.js';
import { type Repeat, repeatsOf } from './repeats.js';
import { hasLink, type List, weighList, withoutStrays } from './weigh-list.js';

/** One long text counts no more than this many characters, so that a few paragraphs do not outweigh a table. */
const MAX_TEXT_WEIGHT = 200;
/** When inner records this alike hold this share of the outer ones' text, the outer ones are only the rows of a grid, or the years of an archive. */
const MERE_GROUPING = { likeness: 0.85, share: 0.97, shareIfLinked: 0.75 };
/** Of lists of terms, and of others. */
const MAX_LISTS = 20;

type Meter = (item: Region) => number;

/** How much a text adds to a table: nothing if the template or the chrome put it there. That some other pages list it too says little. */
function weightOf(sample: Sample, page: ParsedPage, at: number): number {
  const length = Math.min(page.tokens.text(at).length, MAX_TEXT_WEIGHT);
  return (5 + length) * (1 - 0.97 * sample.sharing(page, at) ** 3) * exposureOf(page, at) ** 2;
}

/** Measures the share of the sample's data that a stretch holds. */
function meterOf(sample: Sample): Meter {
  const running = new Map<ParsedPage, Float64Array>();
  for (const page of new Set(sample.regions.map((region) => region.page))) {
    const sums = new Float64Array(page.tokens.length + 1);
    for (const at of page.texts) sums[at + 1] = weightOf(sample, page, at);
    for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
    running.set(page, sums);
  }
  const weight: Meter = ({ page, from, to }) => {
    const sums = running.get(page) as Float64Array;
    return sums[to] - sums[from];
  };
  const total = sumOf(sample.regions, weight) || 1;
  return (item) => weight(item) / total;
}

/** How much of one list's data lies in another's items. */
function within(inner: Repeat, outer: Repeat, shareOf: Meter): number {
  let [inside, all] = [0, 0];
  for (const [region, items] of inner.items) {
    const others = outer.items.get(region) ?? [];
    let nth = 0;
    for (const { page, from, to } of items) {
      while (nth < others.length && others[nth].to <= from) nth++;
      all += shareOf({ page, from, to });
      for (let next = nth; next < others.length && others[next].from < to; next++) {
        inside += shareOf({ page, from: Math.max(from, others[next].from), to: Math.min(to, others[next].to) });
      }
    }
  }
  return all ? inside / all : 0;
}

const sizeOf = (list: Repeat) => sumOf(list.items.values(), (items) => items.length);
const areLinked = (list: Repeat) => [...list.items.values()].flat().every(hasLink);
const largestOf = (list: Repeat) =>
  [...list.items.values()].flat().reduce((most, { from, to }) => Math.max(most, to - from), 0);

/** The sample's lists, best first. None lies within a main one or one of its own sort, unless that is not `accepted`. */
export function listsOf(sample: Sample, places: Places, accepted: (list: List) => boolean = () => true): List[] {
  const shareOf = meterOf(sample);
  const ranked = repeatsOf(sample, places)
    .flatMap((repeat) => weighList(sample, repeat, shareOf) ?? [])
    .sort((a, b) => b.score - a.score);
  const groups = (outer: List, inner: List) =>
    inner.records &&
    !inner.reach.extent &&
    inner.likeness >= MERE_GROUPING.likeness &&
    sizeOf(inner) > 1.5 * sizeOf(outer) &&
    inner.score > outer.score / 2 &&
    within(outer, inner, shareOf) >= MERE_GROUPING[areLinked(inner) ? 'shareIfLinked' : 'share'] &&
    largestOf(inner) < largestOf(outer);
  // A card's link may lie beside the box that has its texts.
  const addsLinks = (outer: List, inner: List) =>
    inner.main &&
    outer.main &&
    sizeOf(outer) === sizeOf(inner) &&
    areLinked(outer) &&
    !areLinked(inner) &&
    within(inner, outer, shareOf) >= MERE_GROUPING.share;
  const chosen: List[] = [];
  for (const list of ranked) {
    if (chosen.filter(({ terms }) => !terms === !list.terms).length === MAX_LISTS) continue;
    // What looks like a few records may be a block of properties, some of which are lists.
    const rivals = chosen.filter((other) => sample.ofRecords || other.main || other.records === list.records);
    if (rivals.some((other) => within(list, other, shareOf) > 0.3 || within(other, list, shareOf) > 0.5)) continue;
    if (ranked.some((other) => groups(list, other) || addsLinks(other, list))) continue;
    const pruned = withoutStrays(sample, list);
    if (accepted(pruned)) chosen.push(pruned);
  }
  return chosen;
}
