// From the lists of a sample to candidates with many values, or with records.

import { gridOf, visibleText } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { readText } from '@ternary/tokenizer';
import { daysOf } from '@ternary/values';
import { meanOf, once, spread } from '../collections.js';
import type { Field, ListRule } from '../format.js';
import { learnList } from '../rules/list-rules.js';
import { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { waysToItem } from '../rules/ways.js';
import { findRecords } from '../run/list.js';
import { isInHeading } from '../view/labels.js';
import { oddItems } from '../view/odd-items.js';
import { type Region, textsOf } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import { type Candidate, cellOf, type Evidence, listCell, present, standOf } from './candidate.js';
import { evidenceOf, scaled } from './evidence.js';
import { hintsOfList } from './name-hints.js';
import { mayBeList } from './no-data.js';
import { areOptions, hasLink, type List } from './weigh-list.js';

/** The fields of a list are learnt from a spread of this many records. */
const RECORDS_SAMPLED = 60;
/** And from at most this many odd ones, which are then still too few to pass for the usual. */
const ODD_RECORDS = 20;
/** A list whose best rule is weaker than this cannot be found again. */
const MIN_WEIGHT = { main: 0.1, other: 0.3 };
/** Records that have no field in common this often are not of one kind. */
const COMMON_FIELD = 0.7;
/** More items than this say nothing new of a list. */
const ITEMS_READ = 20;
const MAX_DATE_LENGTH = 40;

/** The committee that finds a list; none if it cannot be found again. */
export function rulesOf(sample: Sample, list: List): ListRule[] {
  const examples = [...list.items].map(([region, items]) => ({
    region,
    items: items.map((at) => ({ at, ways: waysToItem(region, at, list.reach) })),
  }));
  const lacking = sample.regions.filter((region) => !list.items.has(region));
  // A control goes by its name and a row by its label, so a page without that has none.
  const rules = learnList(sample, { examples, lacking, certain: areOptions(list) || list.terms === 'label' });
  return rules[0]?.weight >= (list.main ? MIN_WEIGHT.main : MIN_WEIGHT.other) ? rules : [];
}

/** A list also in the regions where it was not aligned, but its rules find it. */
export function widened({ regions }: Sample, list: List, rules: readonly ListRule[]): List {
  const items = new Map(list.items);
  for (const region of rules.length ? regions.filter((each) => !items.has(each)) : []) {
    const found = findRecords(rules, region).found ?? [];
    if (found.length > 1) items.set(region, found);
  }
  const share = Math.min(1, (list.share * items.size) / list.items.size);
  return { ...list, items, share, wherever: list.wherever || items.size === regions.length };
}

export function recordsOf(items: readonly Region[]): Sample {
  // A post that several pages list would pass for a text of the template.
  const keyOf = ({ page, from, to }: Region) => readText(page.tokens, from, to - 1);
  const firstOn = new Map(items.toReversed().map((item) => [keyOf(item), item.page]));
  const records = items.filter((item) => spotOf(item) && firstOn.get(keyOf(item)) === item.page);
  if (records.length <= RECORDS_SAMPLED) return new Sample(records);
  const taken = new Set(spread([...records.keys()], RECORDS_SAMPLED));
  const stretches = records.map(({ page, from, to }) => ({ tokens: page.tokens, from, to }));
  for (const nth of oddItems(stretches, (each) => taken.has(each)).slice(0, ODD_RECORDS)) taken.add(nth);
  return new Sample(records.filter((_, nth) => taken.has(nth)));
}

const isDate = (text: string) => text.length <= MAX_DATE_LENGTH && daysOf(text).length > 0;

/** Whether a link to another page opens a line of an item with several words, or has no text and lies over an item with a heading. */
function isTitledByLink(item: Region): boolean {
  const { page, from, to } = item;
  const { tokens } = page;
  return between(page.index.withSymbol('a'), from, to).some((link) => {
    if (!/^[^#]/.test(tokens.attribute(link, 'href') ?? '')) return false;
    if (page.textCount(link) === 0) return textsOf(item).some((at) => isInHeading(page, at));
    const first = page.textAfter(link);
    return page.textBefore(first) < Math.max(from, page.lineStart(first)) && tokens.text(first).includes(' ');
  });
}

/** What a list's items are like, however it was found. */
export function evidenceOfItems(sample: Sample, lists: readonly (readonly Region[])[]): Evidence {
  const items = spread(lists.flat(), ITEMS_READ);
  const shareOf = (holds: (item: Region) => boolean | number) => meanOf(items, holds);
  const has = (name: string) => shareOf(({ page, from, to }) => page.index.seek([{ name }], from, to, false) >= 0);
  return {
    items: scaled(
      meanOf(lists, ({ length }) => length),
      30,
    ),
    fixedCount: Number(lists.length > 1 && lists.every(({ length }) => length === lists[0].length)),
    linkedItems: shareOf(hasLink),
    titledItems: shareOf(isTitledByLink),
    datedItems: shareOf((item) => textsOf(item).some((at) => isDate(item.page.tokens.text(at)))),
    picturedItems: has('img'),
    headedItems: Math.max(has('h2'), has('h3')),
    tabular: shareOf(({ page, from }) => gridOf(page.tokens).cells.has(from + 1)),
    options: shareOf(({ page, from }) => page.tokens.name(from) === 'option'),
    paragraphs: shareOf(({ page, from }) => page.tokens.name(from) === 'p'),
    sharedItems: shareOf(({ page, from }) => sample.sharing(page, page.textAfter(from - 1))),
  };
}

/** `fieldsOf` discovers the fields of its records. */
export function listCandidate(
  sample: Sample,
  list: List,
  rulesFor: (list: List) => readonly ListRule[],
  fieldsOf: (records: Sample, list: Candidate) => Field[],
): Candidate {
  const type = list.records ? 'records' : 'values';
  const cells = sample.regions.map((region) => {
    const items = list.items.get(region) ?? [];
    const texts = items.map(({ page, from, to }) => visibleText(page.tokens, from, to - 1));
    return listCell(items, texts, region);
  });
  const learn = () => {
    const rules = rulesFor(list);
    const head = { name: '', fill: 0, rules };
    const bare: Field = list.records
      ? { ...head, type: 'records', fields: [] }
      : { ...head, type: 'values', samples: [] };
    const found = rules.length ? sample.regions.map((region) => cellOf(bare, region)) : [];
    const items = present(found).flatMap((cell) => cell.items ?? []);
    if (items.length < 2) return undefined;
    const fill = fillOf(present(found).length, found.length);
    const stand = standOf(type, found);
    if (bare.type === 'values')
      return { ...stand, field: { ...bare, fill, samples: samplesOf(present(found).flatMap(({ texts }) => texts)) } };
    const fields = fieldsOf(recordsOf(items), candidate);
    return fields.some(({ fill }) => fill >= COMMON_FIELD) ? { ...stand, field: { ...bare, fill, fields } } : undefined;
  };
  const evidence = {
    ...evidenceOf(sample, cells),
    ...evidenceOfItems(sample, [...list.items.values()]),
    [type]: 1,
    share: list.share,
    shareWherever: list.wherever ? list.share : 0,
    terms: Number(list.terms !== undefined),
    likeness: list.likeness,
    scattered: Number(list.scattered),
    wherever: Number(list.wherever),
    noData: Number(!list.main && !mayBeList(sample, present(cells), list.records)),
  };
  const hints = once(() => hintsOfList(sample, present(cells), list.records));
  const candidate: Candidate = { ...standOf(type, cells), evidence, hints, learn };
  return candidate;
}
