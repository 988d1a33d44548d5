// How likely a page is of a schema's kind.
import type { Reading } from '../reading/reading.js';
import type { Schema } from '../schemas.js';
import type { Choice } from './choose.js';

export function fitOf({ fields }: Schema, _: Reading, choices: readonly Choice[]): number {
  const own = fields.flatMap(({ kind, isIncidental }, nth) =>
    isIncidental || kind === 'markdown' ? [] : kind === 'text' ? 1 : choices[nth].confidence,
  );
  return own.reduce((sum, confidence) => sum + confidence, 0) / own.length;
}
