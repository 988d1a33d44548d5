// What the way in which a field was placed does to its results.
import { type Field, isGuess, isPlaced, type RuledField } from '../format.js';
import type { Candidate } from '../recover/candidates.js';
import type { Warning } from '../result.js';

/** What was decided about a field in each of the regions that it was sought in. */
interface Decided {
  readonly found: readonly (Candidate | undefined)[];
  readonly confidence: number;
  readonly doubt?: Omit<Warning, 'field'>;
}

const NOT_PLACED = {
  code: 'not-placed',
  message: 'A repair could not place it in this design. Teach it, or retire it.',
};

const NOT_FOUND = { code: 'not-placed', message: 'It was not found by its name. Teach it, or retire it.' };

/** A field that is not placed is empty. That is news only while the page may have it. */
export function leftEmpty({ unplaced, rules }: RuledField, regions: readonly unknown[]): Decided {
  const doubt = rules.length > 0 ? NOT_PLACED : NOT_FOUND;
  return { found: regions.map(() => undefined), confidence: 0, ...(unplaced === true && { doubt }) };
}

/** Rules that were learnt from guesses are no surer than those, however well they agree. */
export function withDoubtOfPlacement(field: RuledField, decided: Decided): Decided {
  const { placedBy, confidence = 0.5 } = field;
  if (placedBy !== 'likeness' && placedBy !== 'name') return decided;
  if (!isGuess(field)) return { ...decided, confidence: Math.min(confidence, decided.confidence) };
  const how = placedBy === 'name' ? 'It was guessed from its name' : 'A repair placed it by likeness';
  const message = `${how}, with ${Math.round(100 * confidence)}% confidence. Confirm it, or teach it.`;
  return {
    found: decided.found,
    confidence: Math.min(confidence, decided.confidence),
    doubt: decided.doubt ?? { code: 'unconfirmed', message },
  };
}

/** The confidences of the fields that are placed. The others say nothing of the list or the group that they are in. */
export function confidencesOf(fields: readonly Field[], confidence: Readonly<Record<string, number>>): number[] {
  const placed = fields.filter(isPlaced).map(({ name }) => confidence[name]);
  return placed.length ? placed : [0];
}
