// Which of the fields that were found make the table.
import { sumOf } from '../collections.js';
import type { Field } from '../format.js';
import type { Found } from './found.js';
import { MIN_USEFULNESS } from './usefulness.js';

/** Past this many columns, those of its records included, nobody reads a table. The page's main list is never cut. */
const MAX_COLUMNS = 40;
/** How many of them are kept for values that were the same on every sample. */
const MAX_CONSTANTS = 5;
/** A field must reach this share of the usefulness of the tenth best, so that rich pages do not fill up with scraps. */
const SHARE_OF_TENTH = 0.25;
/** Beside a list that is what the page is about, only this much usefulness earns a column. */
const BESIDE_MAIN_LIST = 1;
/** Two fields that agree on this share of the sample are one. */
const DUPLICATE = 0.75;

function repeats(later: Found, earlier: Found, ofRecords: boolean): boolean {
  const present = later.folded.filter(Boolean).length;
  const same = sumOf(later.folded.entries(), ([nth, value]) => Number(value !== '' && value === earlier.folded[nth]));
  // A label gives a value a meaning of its own: a list price that often equals the price is still another field.
  if (later.labelled && earlier.labelled && later.field.name !== earlier.field.name && (ofRecords || same < present))
    return false;
  return present > 0 && same >= DUPLICATE * present && later.field.type === earlier.field.type;
}

function widthOf(field: Field): number {
  return 'fields' in field ? sumOf(field.fields, widthOf) : 1;
}

/** The fields that a person would keep, most useful first. */
export function select(all: readonly Found[], ofRecords: boolean, besideMainList: boolean): Found[] {
  const distinct: Found[] = [];
  const dropped = new Set<Found | undefined>();
  for (const found of all.toSorted((a, b) => b.usefulness - a.usefulness)) {
    if ((found.wholeOf && dropped.has(found.wholeOf)) || distinct.some((earlier) => repeats(found, earlier, ofRecords)))
      dropped.add(found);
    else distinct.push(found);
  }

  const varying = distinct.filter((found) => !found.constant);
  const constants = besideMainList
    ? []
    : distinct.filter((found) => found.constant && found.usefulness >= MIN_USEFULNESS);
  const least = Math.max(
    MIN_USEFULNESS,
    ofRecords ? 0 : besideMainList ? BESIDE_MAIN_LIST : SHARE_OF_TENTH * (varying[9]?.usefulness ?? 0),
  );
  let room = (ofRecords ? Number.POSITIVE_INFINITY : MAX_COLUMNS) - Math.min(MAX_CONSTANTS, constants.length);
  const kept = varying.filter(({ field, usefulness }, nth) => {
    const fits = usefulness >= least && (nth === 0 || widthOf(field) <= room);
    if (fits) room -= widthOf(field);
    return fits;
  });
  return kept.length === 0 ? [] : [...kept, ...constants.slice(0, MAX_CONSTANTS + Math.max(0, room))];
}
