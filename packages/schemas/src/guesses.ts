// All that a field may be on a page, for a caller that has other evidence too.
import type { PageSource } from '@ternary/page';
import type { Tokens } from '@ternary/tokenizer';
import { soughtOf } from './candidates/all.js';
import { fieldModel, scopesOf } from './model/chances.js';
import { optionsOf } from './model/evidence.js';
import { lexiconOf } from './reading/mentions.js';
import { Reading } from './reading/reading.js';
import type { SchemaField } from './schemas.js';

const LEAST_CHANCE = 0.002;

export interface Guess {
  /** As they are written. One, unless it is a list. */
  readonly texts: readonly string[];
  /** That it is the field's value. Several guesses may have the same texts. */
  readonly chance: number;
}

/** Reads a page once, and gives the guesses at any of the `fields`. */
export function guesserOf(
  fields: readonly SchemaField[],
  tokens: Tokens,
  page: PageSource = {},
): (field: SchemaField) => Guess[] {
  const reading = new Reading(tokens, page, lexiconOf(fields));
  return (field) => {
    const sought = soughtOf(field);
    const options = optionsOf(reading, sought);
    const chances = fieldModel().chancesOf(scopesOf(sought), options);
    return options
      .map(({ texts }, nth) => ({ texts, chance: chances[nth] }))
      .filter(({ chance }) => chance >= LEAST_CHANCE);
  };
}
