// What a new design puts in a value's text, and the old one did not: a count, as in `Step 2`, or the `By` before a name.
import type { Field } from '../format.js';
import { BYLINE, type Candidate } from './candidates.js';
import type { Described } from './evidence.js';
import { isDetail } from './finding.js';
import { keyOf, type Sought } from './scorer.js';

const NUMBER = /^(?:\p{L}+ ?)?(\d+)[.):]?\s*(?=\p{Lu})/u;

/** The list without its numbers, if they run 1, 2, 3 and the field's samples had none. */
export function numberedAs(field: Field, candidate: Candidate): Candidate {
  const { pieces } = candidate;
  const isCounted =
    field.type === 'values' &&
    pieces.length > 1 &&
    pieces.every(({ text }, nth) => Number(NUMBER.exec(text)?.[1]) === nth + 1) &&
    !field.samples.some((sample) => NUMBER.test(sample));
  return isCounted
    ? { ...candidate, pieces: pieces.map((piece) => ({ ...piece, text: piece.text.replace(NUMBER, '') })) }
    : candidate;
}

/** The name in a byline, if the field's samples had no such word. It then says the same as the name where that stands alone. */
export function withoutByline(field: Sought, candidate: Described): Described {
  const [first] = candidate.pieces;
  const opening = BYLINE.exec(first.text)?.[0];
  if (
    !opening ||
    field.type !== 'value' ||
    !isDetail(field.cues) ||
    field.samples.some((sample) => BYLINE.test(sample))
  )
    return candidate;
  const pieces = [{ ...first, text: first.text.slice(opening.length).trim(), opening }];
  return { ...candidate, pieces, key: keyOf(pieces) };
}
