// A list may draw its records in two designs, such as cards with a picture and without. A value is one column in both.
import { kindNamed } from '@ternary/schemas';
import type { ValueField } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { fillOf } from '../rules/summary.js';
import { cellOf, present, standOf } from './candidate.js';
import type { Chosen } from './selection.js';

/** A rule for one design says nothing by its silence on the other. */
const ONE_DESIGN = 0.5;

/** Both columns as one, if no record has both and the rules of both together still find each. */
function joined(sample: Sample, one: Chosen, other: Chosen): Chosen | undefined {
  const [ours, theirs] = [one.learnt, other.learnt];
  if (ours.field.type !== 'value' || theirs.field.type !== 'value') return undefined;
  if (ours.folded.some((value, nth) => value && theirs.folded[nth]) || ours.field.label !== theirs.field.label)
    return undefined;
  const rules = [...ours.field.rules, ...theirs.field.rules].map((rule) => ({
    ...rule,
    covers: Math.min(ONE_DESIGN, rule.covers ?? 1),
  }));
  const both: ValueField = { ...ours.field, rules };
  const stand = standOf(
    'value',
    sample.regions.map((region) => cellOf(both, region)),
  );
  if (stand.folded.some((value, nth) => value !== (ours.folded[nth] || theirs.folded[nth]))) return undefined;
  const field = { ...both, fill: fillOf(present(stand.cells).length, stand.cells.length) };
  return { ...one, learnt: { ...stand, field } };
}

/** The columns of records, with those joined that `nameOf` gives names of one meaning. */
export function withAlternativesJoined(
  sample: Sample,
  chosen: readonly Chosen[],
  nameOf: (each: Chosen) => string,
): Chosen[] {
  const meaningOf = (each: Chosen) => kindNamed(nameOf(each));
  const columns: Chosen[] = [];
  for (const each of chosen) {
    const meaning = meaningOf(each);
    const all = columns.map((column) => meaning && meaningOf(column) === meaning && joined(sample, column, each));
    const nth = all.findIndex(Boolean);
    if (nth < 0) columns.push(each);
    else columns[nth] = all[nth] as Chosen;
  }
  return columns;
}
