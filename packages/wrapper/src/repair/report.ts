// What a repair says of each field: how it was placed, and its values before and after.
import { samplesOf } from '../discover/found.js';
import { type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import type { Field } from '../format.js';
import type { Guess } from './guesses.js';
import { namesakeIn, within } from './namesakes.js';

/** What became of one field. */
export interface FieldRepair {
  /** A nested field is named `reviews.stars`. */
  readonly name: string;
  /** By what it was placed on the new pages; null if it could not be. */
  readonly placedBy: Guess['basis'] | null;
  readonly confidence: number;
  /** Sample values of the old design and of the new: from the same pages, where their earlier values are known. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const keptSamples = (field: Field | undefined) => (field && 'samples' in field ? field.samples : []);
/** Values that are the same as before come first, and in the same order. */
const rankIn = (field: Field, value: string) => [...keptSamples(field), value].indexOf(value);

/** What one page, or all records of a list on it, had before and has now. */
export type Change = readonly [before: ExampleValue, after: ExampleValue];

function changesIn({ name }: Field, changes: readonly Change[]): Change[] {
  const valuesIn = (value: ExampleValue) =>
    itemsOf(value).flatMap((each) => (isObject(each) && Object.hasOwn(each, name) ? itemsOf(each[name]) : []));
  return changes.map(([before, after]) => [valuesIn(before), valuesIn(after)]);
}

/** Values of different pages would read as changes, so where earlier ones are known, both are from the same pages. */
function beforeAndAfter(field: Field, again: Field | undefined, changes: readonly Change[]) {
  const known = 'samples' in field ? changes.filter(([before]) => leavesOf(before).length > 0) : [];
  const side = (nth: 0 | 1) => samplesOf(known.flatMap((change) => leavesOf(change[nth])));
  if (known.length > 0) return { before: side(0), after: side(1) };
  return {
    before: keptSamples(field),
    after: keptSamples(again).toSorted((a, b) => rankIn(field, a) - rankIn(field, b)),
  };
}

export function reportOn(
  field: Field,
  again: Field | undefined,
  guess: Guess | undefined,
  path: readonly string[],
  around: readonly Change[],
): FieldRepair[] {
  const changes = changesIn(field, around);
  const placed = again && guess;
  const own = {
    name: [...path, field.name].join('.'),
    placedBy: placed ? guess.basis : null,
    confidence: placed ? Math.round(100 * Math.min(0.99, guess.confidence)) / 100 : 0,
    ...beforeAndAfter(field, again, changes),
  };
  return [
    own,
    ...within(field).flatMap((inner) =>
      reportOn(inner, namesakeIn(within(again), inner), guess, [...path, field.name], changes),
    ),
  ];
}
