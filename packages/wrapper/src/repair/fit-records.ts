// Rules for a list of records. A record is known by the few of its values that tell it from the others.
import { between } from '@ternary/page/internal';
import { valueKey } from '@ternary/values';
import { maxBy, meanOf, spread, sumOf } from '../collections.js';
import { type Examples, leavesOf } from '../examples.js';
import { type ListRule, type RecordsField, SOURCES, type SourceName } from '../format.js';
import { learnList } from '../rules/list-rules.js';
import type { ListExample } from '../rules/list-scorer.js';
import type { Sample } from '../rules/sample.js';
import { waysToItem } from '../rules/ways.js';
import { findRecords } from '../run/list.js';
import { commonPath } from '../teach/kinship.js';
import { occurrencesOf } from '../teach/occurrences.js';
import { placeRecords } from '../teach/records-list.js';
import { type Region, regionOf, sourceIn } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { type Fit, fit, type Target } from './fit.js';
import { restaterOf, type TextField } from './restate.js';

/** A record is known by this many fields, chosen on this many records. Each must stand on the page for this share of them. */
const KEYS = { fields: 3, records: 12, standing: 0.5 };
/** A list is known by its first records. */
const MAX_RECORDS = 30;
/** What a record that nobody knows counts against a list. It may be new, or have come from another page. */
const STRANGER = 0.25;

export interface KnownList {
  readonly region: Region;
  readonly records: readonly Examples[];
  readonly isMarked?: boolean;
}

interface KnownRecord {
  readonly values: Examples;
  /** Where each of its keys stands. */
  readonly spots: readonly (readonly Spot[])[];
}

export interface ListTarget extends Target {
  readonly records: readonly KnownRecord[];
  /** Whether the list went on past those. */
  readonly isCut: boolean;
}

type Locator = (region: Region, record: Examples) => Spot[];

function keysOf({ fields }: RecordsField, lists: readonly KnownList[]): Locator[] {
  const all = lists.flatMap(({ region, records }) => records.map((record) => ({ region, record })));
  const rated = fields
    .filter((field): field is TextField => 'samples' in field && field.rules.length > 0)
    .map((field) => {
      const textsOf = (record: Examples) => leavesOf(Object.hasOwn(record, field.name) ? record[field.name] : null);
      const restated = restaterOf(
        field,
        all.flatMap(({ record }) => textsOf(record)),
      );
      const locate: Locator = (region, record) =>
        (restated(region, textsOf(record).slice(0, 1)) ?? []).flatMap((text) => occurrencesOf(region, text));
      const distinct =
        sumOf(
          lists,
          ({ records }) => new Set(records.flatMap((record) => textsOf(record).slice(0, 1)).map(valueKey)).size,
        ) / all.length;
      return { locate, distinct };
    })
    .sort((a, b) => b.distinct - a.distinct);
  const keys: Locator[] = [];
  for (const { locate } of rated) {
    const standing = meanOf(spread(all, KEYS.records), ({ region, record }) => locate(region, record).length > 0);
    if (standing >= KEYS.standing && keys.push(locate) === KEYS.fields) break;
  }
  return keys;
}

/** The known records that still stand in each region. A region that has lost them all says nothing. */
export function listTargets(field: RecordsField, lists: readonly KnownList[]): ListTarget[] {
  const keys = keysOf(field, lists);
  return lists.flatMap(({ region, records: all, isMarked }) => {
    const records = all
      .slice(0, MAX_RECORDS)
      .map((values) => ({ values, spots: keys.map((locate) => locate(region, values)) }))
      .filter(({ spots }) => 2 * spots.filter(({ length }) => length).length > keys.length);
    const isCut = all.length > MAX_RECORDS || isMarked === true;
    return records.length || !all.length ? { region, records, size: records.length, isMarked, isCut } : [];
  });
}

/** For each record that rules found, the known one that it is. */
export function paired(
  items: readonly Region[],
  { records }: ListTarget,
  source?: SourceName,
): (Examples | undefined)[] {
  const left = new Set(records);
  return items.map(({ from, to }) => {
    const isIn = (spot: Spot) => spot.source === source && from <= spot.first && spot.last < to;
    const keysIn = ({ spots }: KnownRecord) => spots.filter((each) => each.some(isIn)).length;
    const record = maxBy(left, keysIn);
    if (!record || 2 * keysIn(record) <= record.spots.filter(({ length }) => length).length) return undefined;
    left.delete(record);
    return record.values;
  });
}

export function scoreOfList(rules: readonly ListRule[], targets: readonly ListTarget[]): number {
  const scores = targets.flatMap((target) => {
    const items = findRecords(rules, target.region).found ?? [];
    const hits = paired(items, target, rules[0].source).filter(Boolean).length;
    const strangers = target.isCut && target.size > 0 ? 0 : items.length - hits;
    return items.length + target.size > 0 ? hits / (target.size + STRANGER * strangers) : [];
  });
  return scores.length ? meanOf(scores, Number) : 1;
}

/** The example with the records that have come in before the known ones. */
function withNewcomers({ region, items }: ListExample): ListExample {
  const { page } = region;
  const marks = items.map(({ at }) => at.from);
  const path = commonPath(
    page,
    marks,
    marks.map(() => region.from),
  );
  if (!path || items[0].ways[0].reading.extent) return { region, items };
  const parent = page.tokens.parents[marks[0]];
  const earlier = between(page.index.positions(path), region.from, marks.at(-1) as number)
    .filter((at) => page.tokens.parents[at] === parent && page.textCount(at) > 0 && !marks.includes(at))
    .map((at) => regionOf(page, at))
    .map((at) => ({ at, ways: waysToItem(region, at, {}) }));
  return { region, items: [...earlier, ...items].sort((a, b) => a.at.from - b.at.from) };
}

function learn(sample: Sample, taught: readonly ListTarget[], isQuick: boolean): ListRule[] | undefined {
  const spots = taught.flatMap(({ records }) => records.flatMap((record) => record.spots));
  const source = maxBy(
    [undefined, ...SOURCES],
    (each) => spots.filter((own) => own.some((spot) => spot.source === each)).length,
  );
  const examples = taught.flatMap(({ region, records }) => {
    const own = records.map((record) => ({
      single: record.spots.map((each) => each.filter((spot) => spot.source === source)),
      nested: [],
    }));
    const placed = placeRecords(sourceIn(region, { source }), own);
    return placed ? withNewcomers(placed.example) : [];
  });
  if (examples.length === 0) return undefined;
  const lacking = taught.flatMap(({ region, size }) => (size ? [] : sourceIn(region, { source })));
  const rules = learnList(sample.embedded(source), { examples, lacking, certain: !isQuick });
  return rules.length ? rules.map((rule) => ({ ...rule, ...(source && { source }) })) : undefined;
}

export function fitRecords(
  sample: Sample,
  targets: readonly ListTarget[],
): Fit<ListTarget, readonly ListRule[]> | undefined {
  return fit(targets, { learn: (taught, isQuick) => learn(sample, taught, isQuick), score: scoreOfList });
}
