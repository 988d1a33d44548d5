// A new design may count a list's items in their text, as `Step 2` does, where the old one left that to the browser.
import type { Field } from '../format.js';
import type { Candidate } from './candidates.js';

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
