// What a repair says of each field: how it was placed, and its values before and after.

import { type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import type { Field } from '../format.js';
import { samplesOf } from '../rules/summary.js';
import { dataOf } from '../run/fields.js';
import { within } from './namesakes.js';
import type { Outcome } from './outcome.js';
import type { Case } from './scene.js';

/** What became of one field. */
export interface FieldRepair {
  /** A nested field is named `reviews.stars`. */
  readonly name: string;
  /** By what it was placed on the new pages; `rules` if its own still hold; null if it could not be. */
  readonly placedBy: Outcome['basis'];
  /** Why it is not placed: the pages may have it, no longer have it, a person retired it, or it is left to recovery. */
  readonly unplaced?: 'lost' | 'gone' | 'retired' | 'deferred';
  readonly confidence: number;
  /** On how many pages it was judged that it was not learnt from. */
  readonly judgedOn: number;
  /** Sample values of the old design and of the new: from the same pages, where their earlier values are known. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const keptSamples = (field: Field) => ('samples' in field ? field.samples : []);
/** Values that are the same as before come first, and in the same order. */
const rankIn = (field: Field, value: string) => [...keptSamples(field), value].indexOf(value);

/** What one page, or all records of a list on it, had before and has now. */
type Change = readonly [before: ExampleValue, after: ExampleValue];

function changesIn({ name }: Field, changes: readonly Change[]): Change[] {
  const valuesIn = (value: ExampleValue) =>
    itemsOf(value).flatMap((each) => (isObject(each) && Object.hasOwn(each, name) ? itemsOf(each[name]) : []));
  return changes.map(([before, after]) => [valuesIn(before), valuesIn(after)]);
}

/** Values of different pages would read as changes, so where earlier ones are known, both are from the same pages. */
function beforeAndAfter(field: Field, changes: readonly Change[]) {
  if (!('samples' in field)) return { before: [], after: [] };
  const side = (own: readonly Change[], nth: 0 | 1) => own.flatMap((change) => leavesOf(change[nth]));
  const known = changes.filter(([before]) => leavesOf(before).length > 0);
  if (known.length > 0) return { before: samplesOf(side(known, 0)), after: samplesOf(side(known, 1)) };
  return {
    before: field.samples,
    after: samplesOf(side(changes, 1).sort((a, b) => rankIn(field, a) - rankIn(field, b))),
  };
}

function whyUnplaced(field: Field): FieldRepair['unplaced'] {
  if (field.type === 'group') return whyUnplaced(field.fields[0]);
  return field.unplaced === true ? 'lost' : (field.unplaced ?? 'gone');
}

function linesOf(old: Field, outcome: Outcome, prefix: string, around: readonly Change[]): FieldRepair[] {
  const { field, basis, confidence, judgedOn, inner } = outcome;
  const [name, changes] = [prefix + old.name, changesIn(old, around)];
  const own = {
    ...{ name, placedBy: basis, ...(!basis && { unplaced: whyUnplaced(field) }) },
    ...{ confidence: Math.round(100 * Math.min(0.99, confidence)) / 100, judgedOn },
    ...beforeAndAfter(old, changes),
  };
  return [own, ...within(old).flatMap((each, nth) => linesOf(each, inner?.[nth] ?? outcome, `${name}.`, changes))];
}

export function reportOn(old: readonly Field[], outcomes: readonly Outcome[], cases: readonly Case[]): FieldRepair[] {
  const fields = outcomes.map(({ field }) => field);
  const changes = cases.map(({ region, known }): Change => [known, dataOf(fields, region)]);
  return old.flatMap((field, nth) => linesOf(field, outcomes[nth], '', changes));
}
