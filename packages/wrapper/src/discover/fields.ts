// The fields of a sample of pages, or of the records of a list.
import { findRecords, findValues } from '../apply/list.js';
import { meanOf, spread, sumOf } from '../collections.js';
import type { Region } from '../page/parsed-page.js';
import { countBetween } from '../page/sorted.js';
import { fold } from '../page/words.js';
import { learnList } from '../rules/list-rules.js';
import { Sample } from '../rules/sample.js';
import { spotOf } from '../rules/spot.js';
import { type Found, fillOf, samplesOf } from './found.js';
import { Places } from './keyed-columns.js';
import { type List, listsOf } from './lists.js';
import { nameList, withDistinctNames } from './names.js';
import { exposureOf, nearness } from './prominence.js';
import { isLabelled } from './usefulness.js';
import { type Discount, discoverValues } from './values.js';

/** A page, its records, and theirs. */
const MAX_DEPTH = 2;
/** The fields of a list are learnt from a spread of this many records. */
const RECORDS_SAMPLED = 60;
/** Fields below this usefulness are left out, and so are those past the limit. */
const MIN_USEFULNESS = 0.08;
const MAX_FIELDS = 40;
/** A list that holds this share of the data is what the page is about. */
const MAIN_LIST = 0.45;
/** Two fields that agree on this share of the sample are one. */
const DUPLICATE = 0.9;
/** What a value keeps of its usefulness inside a list that may be none. */
const IN_DOUBTFUL_LIST = 0.5;

function usefulnessOfList(sample: Sample, list: List): number {
  if (list.records && list.share >= MAIN_LIST) return 10 * list.share + 5;
  const appeal = meanOf([...list.items], ([region, [first]]) => {
    const { page } = region;
    const spot = spotOf(first);
    const labelled = spot && !list.records && isLabelled(sample, region, spot);
    const place = region.from ? 1 : exposureOf(page, first.from) * (0.2 + 0.8 * nearness(page, first.from));
    return (
      place *
      (labelled ? 1.8 : 1) *
      (1 - 0.9 * meanOf(list.items.get(region) ?? [], (item) => sample.sharing(page, page.textAfter(item.from)) === 1))
    );
  });
  return (appeal * (list.records ? 0.3 : 0.7) + 3 * list.share) * (list.items.size / sample.regions.length);
}

function learnListField(sample: Sample, list: List, depth: number): Found | undefined {
  const { regions } = sample;
  const examples = [...list.items].map(([region, items]) => ({ region, items }));
  const rules = learnList(sample, {
    examples,
    lacking: regions.filter((region) => !list.items.has(region)),
    reach: list.reach,
  });
  const name = nameList(sample, list.items, list.records);
  const usefulness = usefulnessOfList(sample, list) * (rules[0]?.weight ?? 0) ** 0.3;
  if (usefulness < MIN_USEFULNESS) return undefined;

  if (list.records) {
    const lists = regions.map((region) => findRecords(rules, region).found ?? []);
    const records = lists.flat().filter(spotOf);
    if (records.length < 2) return undefined;
    const fields = discoverFields(new Sample(spread(records, RECORDS_SAMPLED)), depth + 1).map(({ field }) => field);
    const places = lists.flatMap((items) => items.slice(0, 1));
    const field = { name, type: 'records', fill: fillOf(places.length, regions.length), rules, fields } as const;
    return fields.length ? { field, usefulness, folded: [], places } : undefined;
  }
  const lists = regions.map((region) => findValues(rules, region).found ?? []);
  const places = lists.flatMap((items) => items.slice(0, 1).map(({ at }) => at));
  const folded = lists.map((items) => fold(items.map(({ text }) => text).join('')));
  if (regions.length > 1 && new Set(folded.filter(Boolean)).size < 2) return undefined;
  const samples = samplesOf(lists.flat().map(({ text }) => text));
  return {
    field: { name, type: 'values', fill: fillOf(places.length, regions.length), samples, rules },
    usefulness,
    folded,
    places,
  };
}

function repeats(later: Found, earlier: Found): boolean {
  const present = later.folded.filter(Boolean).length;
  const same = sumOf(later.folded.entries(), ([nth, value]) => Number(value !== '' && value === earlier.folded[nth]));
  return present > 0 && same >= DUPLICATE * present && later.field.type === earlier.field.type;
}

/** The sample's fields, most useful first. */
export function discoverFields(sample: Sample, depth = 0): Found[] {
  const places = new Places(sample);
  const lists = (depth < MAX_DEPTH ? listsOf(sample, places) : []).flatMap((list) => {
    const found = learnListField(sample, list, depth);
    return found ? [{ list, found }] : [];
  });
  const discount: Discount = (region: Region, spot) => {
    const holding = lists.find(({ list }) =>
      list.items.get(region)?.some(({ from, to }) => from <= spot.first && spot.last < to),
    );
    if (!holding) return 1;
    const label = isLabelled(sample, region, spot)
      ? region.page.tokens.text(region.page.textBefore(spot.first))
      : undefined;
    const ownLabel =
      label !== undefined &&
      !holding.list.sure &&
      countBetween(region.page.index.positions({ text: label }), region.from, region.to) === 1;
    return ownLabel ? 1 : holding.list.sure || region.from ? 0 : IN_DOUBTFUL_LIST;
  };

  const kept: Found[] = [];
  const all = [...lists.map(({ found }) => found), ...discoverValues(sample, places, discount)];
  for (const found of all.sort((a, b) => b.usefulness - a.usefulness)) {
    if (found.usefulness < MIN_USEFULNESS || kept.length === MAX_FIELDS) break;
    if (!kept.some((earlier) => repeats(found, earlier))) kept.push(found);
  }
  const named = withDistinctNames(kept.map(({ field }) => field));
  return kept.map((found, nth) => ({ ...found, field: named[nth] }));
}
