// What a repair comes to for one field.
import type { Field, PlacedBy, RuledField, Unplaced } from '../format.js';
import { plain, unplaced } from '../placement.js';
import type { Target } from './fit.js';

/** Rules that agree this well with what they were not taught are the field's. */
export const CONFIRMED = 0.9;
/** Less likely than this, a guess is more often wrong than right. */
export const LIKELY = 0.5;
/** A field that some pages lack has left the site once it has left this many, and is on no other. */
export const MISSED = 3;
/** However well a guess fares, it stays below a value that recovery is sure of. */
const MOST_FOR_GUESS = 0.84;

export interface Outcome {
  /** As it is to be stored, but for what `fortify` adds. */
  readonly field: Field;
  /** `rules` says that its own still hold. Null if it is not placed. */
  readonly basis: Exclude<PlacedBy, 'name'> | 'rules' | null;
  readonly confidence: number;
  /** On how many pages it was judged that it was not learnt from. */
  readonly judgedOn: number;
  /** Whether it has other rules than it had. */
  readonly isRelearnt: boolean;
  readonly inner?: readonly Outcome[];
}

const pagesOf = (targets: readonly Target[]) => new Set(targets.map(({ region }) => region.page)).size;

export function sure(
  field: RuledField,
  basis: Exclude<PlacedBy, 'likeness' | 'name'>,
  score: number,
  heldOut: readonly Target[],
): Outcome {
  return {
    field: { ...plain(field), placedBy: basis },
    basis,
    confidence: score,
    judgedOn: pagesOf(heldOut),
    isRelearnt: true,
  };
}

export function asGuess(field: RuledField, likelihood: number, heldOut: readonly Target[]): Outcome {
  const confidence = Math.round(100 * Math.min(MOST_FOR_GUESS, likelihood)) / 100;
  const guess = { ...plain(field), placedBy: 'likeness', confidence } as const;
  return { field: guess, basis: 'likeness', confidence, judgedOn: pagesOf(heldOut), isRelearnt: true };
}

/** A field whose rules still hold. `witnesses` are the known values that they give, which lift the doubt of a guess. */
export function keptAsItIs(field: RuledField, witnesses: readonly Target[]): Outcome {
  const judgedOn = pagesOf(witnesses);
  if (field.placedBy !== 'likeness') return { field, basis: 'rules', confidence: 1, judgedOn, isRelearnt: false };
  const basis = witnesses.some(({ isMarked, size }) => isMarked && size > 0) ? 'person' : 'known-values';
  const outcome = judgedOn > 0 ? sure(field, basis, 1, witnesses) : asGuess(field, field.confidence ?? LIKELY, []);
  return { ...outcome, isRelearnt: false };
}

/** A field that has left all or some pages of an unchanged design. It keeps its rules, and is read again if it comes back. */
export function keptAbsent(field: RuledField, share: number): Outcome {
  const fill = Math.floor(100 * field.fill * share) / 100;
  const basis = share > 0 ? 'rules' : null;
  return {
    field: { ...field, fill, optional: true },
    basis,
    confidence: Math.ceil(share),
    judgedOn: 0,
    isRelearnt: false,
  };
}

export function notPlaced(field: Field, why: Unplaced): Outcome {
  return { field: unplaced(field, why), basis: null, confidence: 0, judgedOn: 0, isRelearnt: false };
}
