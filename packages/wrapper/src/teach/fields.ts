// Fields from examples.

import { maxBy, spread } from '../collections.js';
import { type Examples, type ExampleValue, itemsOf, leavesOf, OPENING, type Shape } from '../examples.js';
import { type Field, type ListRule, SOURCES, type SourceName } from '../format.js';
import { learnList } from '../rules/list-rules.js';
import type { ListExample } from '../rules/list-scorer.js';
import { Sample } from '../rules/sample.js';
import { fillOf, samplesOf } from '../rules/summary.js';
import { findRecords, findValues } from '../run/list.js';
import { findValue } from '../run/value.js';
import { firstNumberOf } from '../view/numbering.js';
import { type Region, sourceIn } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import { meantBy } from './meant.js';
import { occurrencesOf } from './occurrences.js';
import { placeRecords, type RecordSpots } from './records-list.js';
import { teachCommittee } from './value.js';
import { labelOfList, placeValues } from './values-list.js';

const UNLABELLED_RECORDS = 60;

/** A page or a record, and what its data should be. */
export interface Labelled {
  readonly region: Region;
  readonly examples: Examples;
}

/** Where teaching tells what it could not do, and what it found. */
export interface Notes {
  notFound(path: readonly string[], region: Region, typed: string): void;
  notReproduced(path: readonly string[], region: Region): void;
  notLearnt(path: readonly string[], hadValues: boolean): void;
  /** The tokens that a field's examples on a page were taken from, if that is known. */
  pointers(path: readonly string[], region: Region): readonly number[];
  /** The tokens where a field of the page is expected by its name, if anywhere. */
  suggested?(name: string, region: Region): readonly number[];
  /** Where a field of the page stands. */
  readonly places: Region[];
  /** An example may be wrong, so one that no ordinary rule gives is worth no costly search. */
  readonly mayErr?: boolean;
  /** Only the rules that may be the strongest are tried, as without examples. */
  readonly isQuick?: boolean;
}

interface Given {
  readonly region: Region;
  readonly items: readonly ExampleValue[];
}

interface Task {
  readonly sample: Sample;
  readonly path: readonly string[];
  readonly present: readonly Given[];
  readonly lacking: readonly Region[];
  readonly notes: Notes;
}

/** Where an example stands: only where it was pointed at, if it is there. */
function spotsMeant(region: Region, example: string, pointers: readonly number[]): Spot[] {
  const spots = occurrencesOf(region, example);
  const pointedAt = spots.filter((spot) =>
    pointers.some((number) => {
      const at = number - firstNumberOf(region.page, spot.source);
      return spot.first <= sourceIn(region, spot).page.tokens.ends[at] && at <= spot.last;
    }),
  );
  return pointedAt.length ? pointedAt : spots;
}

function occurrences({ path, notes }: Task, region: Region, value: ExampleValue): Spot[] {
  const spots = spotsMeant(region, String(value), notes.pointers(path, region));
  if (!spots.length) notes.notFound(path, region, String(value));
  return spots;
}

function headOf({ path, sample, present }: Task, found: readonly unknown[]) {
  // Two records of the examples can turn out to be one.
  const given = new Set(present.map(({ region }) => region)).size;
  return { name: path.at(-1) as string, fill: fillOf(Math.max(found.length, given), sample.regions.length) };
}

function teachValue(task: Task): Field | undefined {
  const { sample, present, lacking, notes } = task;
  const name = task.path.at(-1) as string;
  const isAlone = present.length === 1;
  const examples = present
    .map(({ region, items }) => {
      const suggested = () => (isAlone && task.path.length === 1 && notes.suggested?.(name, region)) || [];
      const spots = occurrences(task, region, items[0]);
      return {
        region,
        spots: meantBy(name, { sample, region, isAlone: isAlone || sample.ofRecords, suggested }, spots),
      };
    })
    .filter(({ spots }) => spots.length);
  if (!examples.length) return undefined;
  const blocks = examples.some(({ spots }) => spots[0].isPassage);
  const { committee, missed } = teachCommittee(sample, examples, lacking, notes);
  for (const region of committee.rules.length ? missed : []) notes.notReproduced(task.path, region);
  const found = sample.regions.flatMap((region) => findValue(committee, region).found ?? []);
  notes.places.push(
    ...examples.slice(0, 1).flatMap(({ region, spots }) =>
      spots
        .filter((spot) => !spot.source)
        .slice(0, 1)
        // A class that is the value is no landmark of the template.
        .map(({ first, attribute }) => ({
          ...region,
          from: attribute === 'class' ? region.page.tokens.parents[first] : first,
        })),
    ),
  );
  const samples = samplesOf(found.map(({ text }) => text));
  return committee.rules.length
    ? { ...headOf(task, found), type: 'value', ...(blocks && { blocks }), ...committee, samples }
    : undefined;
}

function listRules(
  { sample, lacking, notes }: Task,
  examples: readonly ListExample[],
  source?: SourceName,
): ListRule[] {
  if (!examples.length) return [];
  const training = {
    examples,
    lacking: lacking.map((region) => sourceIn(region, { source })),
    certain: !notes.isQuick,
  };
  return learnList(sample.embedded(source), training).map((rule) => ({ ...rule, ...(source && { source }) }));
}

/** Someone who types more than the opening of one list types all of each, and a list shorter than the others is whole. */
function isOpening({ present }: Task, typed: readonly string[]): boolean {
  const longest = Math.max(...present.map(({ items }) => items.length));
  return longest <= OPENING && typed.length === longest;
}

function teachValues(task: Task): Field | undefined {
  const { sample, present, notes } = task;
  const located = present.map(({ region, items }) => ({
    region,
    typed: items.map(String),
    spots: items.map((item) => occurrences(task, region, item)),
  }));
  const rulesIn = (source?: SourceName) => {
    const examples = located.flatMap(
      ({ region, typed, spots }) => placeValues(sample, region, typed, spots, isOpening(task, typed), source) ?? [],
    );
    const share = examples.length / located.length;
    // Several lists show among them how one goes on.
    const lists = located.length > 1 ? examples.map(({ opening, ...example }) => example) : examples;
    return listRules(task, lists, source).map((rule) => ({
      ...rule,
      weight: Math.max(0.01, Math.round(rule.weight * share * (source ? 80 : 100)) / 100),
    }));
  };
  const rules = [...rulesIn(), ...(sample.ofRecords ? [] : SOURCES.flatMap(rulesIn))].sort(
    (a, b) => b.weight - a.weight,
  );
  const strong = rules.filter(({ weight, covers }) => covers !== undefined || weight * 2 >= rules[0].weight);
  const label = labelOfList(
    sample,
    present.map(({ region }) => ({ region, first: findValues({ rules: strong }, region).found?.[0].at })),
  );
  const committee = { ...(label !== undefined && { label }), rules: strong };
  const found = sample.regions
    .flatMap((region) => [findValues(committee, region).found ?? []])
    .filter((values) => values.length);
  notes.places.push(...found.slice(0, 1).map(([{ at }]) => at));
  return rules.length
    ? {
        ...headOf(task, found),
        type: 'values',
        samples: samplesOf(found.flat().map(({ text }) => text)),
        ...committee,
      }
    : undefined;
}

function recordSpotsOf({ path, notes }: Task, region: Region, records: readonly Examples[]): RecordSpots[] {
  const pointersOf = (name: string) => {
    const pointers = notes.pointers([...path, name], region);
    // Otherwise a record that was not pointed at would be drawn to another's equal text.
    return pointers.length >= records.flatMap((record) => leavesOf(record[name])).length ? pointers : [];
  };
  return records.map((record) => {
    const of = (areLists: boolean) =>
      Object.entries(record)
        .filter(([, value]) => Array.isArray(value) === areLists)
        .flatMap(([name, value]) => leavesOf(value).map((leaf) => spotsMeant(region, leaf, pointersOf(name))));
    return { single: of(false), nested: of(true) };
  });
}

function teachRecords(task: Task, shapes: readonly Shape[]): Field | undefined {
  const { sample, present, path, notes } = task;
  const located = present.map(({ region, items }) => ({
    region,
    items,
    records: recordSpotsOf(task, region, items as readonly Examples[]),
  }));
  const values = located.flatMap(({ records }) => records).flatMap(({ single, nested }) => [...single, ...nested]);
  const foundIn = (source?: SourceName) =>
    values.filter((spots) => spots.some((spot) => spot.source === source)).length;
  const source = maxBy([undefined, ...SOURCES], foundIn);
  const inSource = (all: RecordSpots['single']) => all.map((spots) => spots.filter((spot) => spot.source === source));
  const placed = located.flatMap(({ region, items, records }) => {
    const own = records.map(({ single, nested }) => ({ single: inSource(single), nested: inSource(nested) }));
    const found = placeRecords(sourceIn(region, { source }), own);
    for (const [nth, item] of items.entries())
      if (!found?.given[nth]) notes.notFound(path, region, leavesOf(item)[0] ?? '');
    return found ? [{ ...found, region, items }] : [];
  });
  const rules = listRules(
    task,
    placed.map(({ example }) => example),
    source,
  );
  const lists = new Map(sample.regions.map((region) => [region, findRecords(rules, region).found ?? []]));
  const labelled = placed.flatMap(({ region, given, items }) =>
    given.flatMap((record, nth) => {
      const found = record && lists.get(region)?.find(({ from, to }) => from < record.to && record.from < to);
      return record ? [{ region: found ?? record, examples: items[nth] as Examples }] : [];
    }),
  );
  if (!rules.length || !labelled.length) return undefined;
  const regions = [
    ...new Set([...labelled.map(({ region }) => region), ...spread([...lists.values()].flat(), UNLABELLED_RECORDS)]),
  ];
  const fields = teachFields(new Sample(regions), labelled, shapes, { ...notes, places: [] }, path);
  notes.places.push(labelled[0].region);
  return fields.length
    ? {
        ...headOf(
          task,
          [...lists.values()].filter((list) => list.length),
        ),
        type: 'records',
        rules,
        fields,
      }
    : undefined;
}

function teachField(task: Task, shape: Shape): Field | undefined {
  if (!('fields' in shape)) return shape.type === 'value' ? teachValue(task) : teachValues(task);
  if (shape.type === 'records') return teachRecords(task, shape.fields);
  const absent = Object.fromEntries(shape.fields.map(({ name }) => [name, null]));
  const labelled = [
    ...task.present.map(({ region, items }) => ({ region, examples: items[0] as Examples })),
    ...task.lacking.map((region) => ({ region, examples: absent })),
  ];
  const fields = teachFields(task.sample, labelled, shape.fields, task.notes, task.path);
  return fields.length
    ? { name: shape.name, type: 'group', fill: Math.max(...fields.map(({ fill }) => fill)), fields }
    : undefined;
}

/** The fields that the examples ask for, without those that could not be learnt. */
export function teachFields(
  sample: Sample,
  labelled: readonly Labelled[],
  shapes: readonly Shape[],
  notes: Notes,
  within: readonly string[] = [],
): Field[] {
  return shapes.flatMap((shape) => {
    const path = [...within, shape.name];
    const given = labelled
      .filter(({ examples }) => Object.hasOwn(examples, shape.name) && examples[shape.name] !== undefined)
      .map(({ region, examples }) => ({ region, items: itemsOf(examples[shape.name]) }));
    const present = given.filter(({ items }) => items.length);
    const lacking = given.filter(({ items }) => !items.length).map(({ region }) => region);
    const field = present.length ? teachField({ sample, path, present, lacking, notes }, shape) : undefined;
    if (!field) notes.notLearnt(path, present.length > 0);
    return field ?? [];
  });
}

/** For a caller that has nobody to tell. */
export const unheard = (): Notes => ({
  notFound() {},
  notReproduced() {},
  notLearnt() {},
  pointers: () => [],
  places: [],
});
