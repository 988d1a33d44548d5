// From the lists of a sample to fields with many values, or with records.

import { cellAround } from '@ternary/page';
import { valueKey } from '@ternary/values';
import { groupBy, maxBy, meanOf, spread } from '../collections.js';
import type { ListRule } from '../format.js';
import { learnList } from '../rules/list-rules.js';
import { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { waysToItem } from '../rules/ways.js';
import { findRecords, findValues } from '../run/list.js';
import type { Region } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import type { Found } from './found.js';
import { nameList, withDistinctNames } from './names.js';
import { areChoices, MIN_USEFULNESS, usefulnessOfList } from './usefulness.js';
import type { List } from './weigh-list.js';

/** The fields of a list are learnt from a spread of this many records. */
const RECORDS_SAMPLED = 60;
/** A list whose best rule is weaker than this cannot be found again. */
const MIN_WEIGHT = { main: 0.1, other: 0.3 };
/** Records that have no field in common this often are not of one kind. */
const COMMON_FIELD = 0.7;
/** Beside what a page is about, its records are teasers and comments: their best few fields are enough. */
const FIELDS_OF_SIDE_LIST = 6;
/** The share of the records in which a title is linked, and is that of no other. */
const OWN_VALUES = 0.6;
const ACTIONS = { most: 2, records: 10 };

/** Where no heading marks a record's title, it is the longest of the linked texts that differ from record to record. */
function withTitle(found: readonly Found[]): readonly Found[] {
  if (found.some(({ field }) => /^(title|name)$|_(title|name)$/.test(field.name))) return found;
  const isLinked = ({ page, from }: Region) =>
    page.ancestors(page.textAfter(from - 1)).some((up) => page.tokens.name(up) === 'a');
  const linked = found.filter(
    ({ field, folded, places, partOf }) =>
      field.type === 'value' &&
      !field.rules[0].attribute &&
      !partOf &&
      new Set(folded).size >= OWN_VALUES * folded.length &&
      meanOf(places, (at) => isLinked(at) && isLinked({ ...at, from: at.page.textBefore(at.to) })) >= OWN_VALUES,
  );
  const title = maxBy(linked, ({ folded }) => meanOf(folded, (value) => Math.min(value.length, 40)));
  return found.map((each) =>
    each === title && !each.wellNamed ? { ...each, field: { ...each.field, name: 'title' } } : each,
  );
}

/** A record reads best with its title first, then its texts as the page has them, then its links and images. */
function inReadingOrder(found: readonly Found[], records: readonly Region[]): Found[] {
  const startsOn = groupBy(records, ({ page }) => page);
  const placeOf = ({ field, places }: Found) => {
    const offset = meanOf(places.slice(0, 8), ({ page, from }) => {
      const record = startsOn.get(page)?.findLast((each) => each.from <= from) as Region;
      return (cellAround(page.tokens, from)?.column ?? 0) + (from - record.from) / (record.to - record.from);
    });
    return [
      field.name === 'title' && !cellAround(places[0].page.tokens, places[0].from)
        ? 0
        : /^(href|src)$/.test(field.type === 'value' ? (field.rules[0].attribute ?? '') : '')
          ? 2
          : 1,
      offset,
    ];
  };
  const placed = found.map((each) => ({ each, place: placeOf(each) }));
  return placed.sort((a, b) => a.place[0] - b.place[0] || a.place[1] - b.place[1]).map(({ each }) => each);
}

/** The committee that finds a list; none if the list is not worth having, or cannot be found again. */
export function rulesOf(sample: Sample, list: List, all: boolean): ListRule[] {
  if (!all && usefulnessOfList(sample, list) < MIN_USEFULNESS) return [];
  const examples = [...list.items].map(([region, items]) => ({
    region,
    items: items.map((at) => ({ at, ways: waysToItem(region, at, list.reach) })),
  }));
  const lacking = sample.regions.filter((region) => !list.items.has(region));
  const rules = learnList(sample, { examples, lacking, certain: false });
  return rules[0]?.weight >= (list.main ? MIN_WEIGHT.main : MIN_WEIGHT.other) ? rules : [];
}

/** A list's field, unless it turns out to hold nothing. `fieldsOf` discovers the fields of its records. */
export function listField(
  sample: Sample,
  list: List,
  rules: readonly ListRule[],
  all: boolean,
  fieldsOf: (records: Sample) => Found[],
): Found | undefined {
  const { regions } = sample;
  const name = nameList(sample, list.items, list.records);
  const usefulness = usefulnessOfList(sample, list) * rules[0].weight ** 0.5;

  if (list.records) {
    const lists = regions.map((region) => findRecords(rules, region).found ?? []);
    const records = lists.flat().filter(spotOf);
    if (records.length < 2) return undefined;
    const inner = fieldsOf(new Sample(spread(records, RECORDS_SAMPLED)));
    const best = withTitle(inner.slice(0, list.dominant || all ? undefined : FIELDS_OF_SIDE_LIST));
    const fields = withDistinctNames(inReadingOrder(best, records).map(({ field }) => field));
    const places = lists.flatMap((items) => items.slice(0, 1));
    const field = { name, type: 'records', fill: fillOf(places.length, lists.length), rules, fields } as const;
    return fields.some(({ fill }) => fill >= COMMON_FIELD) ? { field, usefulness, folded: [], places } : undefined;
  }

  const lists = regions.map((region) => findValues(rules, region).found ?? []);
  const folded = lists.map((items) => items.map(({ text }) => valueKey(text)).join(''));
  if (
    !all &&
    regions.length > 1 &&
    !areChoices([...list.items.values()][0]) &&
    new Set(folded.filter(Boolean)).size < 2
  )
    return undefined;
  // Each record offers the same few actions, or some of them.
  const vocabulary = new Set(lists.flat().map(({ text }) => text));
  if (!all && sample.ofRecords && vocabulary.size <= ACTIONS.most && folded.filter(Boolean).length >= ACTIONS.records)
    return undefined;
  const places = lists.flatMap((items) => items.slice(0, 1).map(({ at }) => at));
  const samples = samplesOf(lists.flat().map(({ text }) => text));
  const field = { name, type: 'values', fill: fillOf(places.length, lists.length), samples, rules } as const;
  return { field, usefulness, folded, places };
}
