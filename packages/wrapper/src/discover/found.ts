import type { Field } from '../format.js';
import type { Region } from '../view/parsed-page.js';

const SAMPLES_KEPT = 3;
const SAMPLE_LENGTH = 80;

/** A field that has been learnt, with what ranking and the template need to know of it. */
export interface Found {
  readonly field: Field;
  readonly usefulness: number;
  readonly labelled?: boolean;
  readonly constant?: boolean;
  /** Whether its name is one that the page gives it, and not a guess from its styling. */
  readonly wellNamed?: boolean;
  /** Nothing on the page suggests a name for it. */
  readonly nameless?: boolean;
  /** The field that is this one with the shared words trimmed. */
  readonly wholeOf?: Found;
  /** The field that this one is a part of. */
  readonly partOf?: Found;
  /** The key of its value in each region of the sample; empty where it has none. */
  readonly folded: readonly string[];
  /** Where it stands: one stretch for each region that has it. */
  readonly places: readonly Region[];
}

/** A few values, for a person who reads the wrapper. */
export function samplesOf(values: readonly string[]): string[] {
  return [...new Set(values)].slice(0, SAMPLES_KEPT).map((value) => {
    const characters = [...value];
    return characters.length > SAMPLE_LENGTH ? `${characters.slice(0, SAMPLE_LENGTH).join('')}…` : value;
  });
}

export function fillOf(present: number, regions: number): number {
  return Math.floor((present / regions) * 100) / 100;
}
