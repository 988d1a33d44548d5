// How likely a page is of a schema's kind.
import type { Reading } from '../reading/reading.js';
import type { Schema } from '../schemas.js';
import type { Choice } from './choose.js';

export function fitOf({ fields }: Schema, _: Reading, choices: readonly Choice[]): number {
  const own = choices.filter((_, nth) => !fields[nth].isIncidental && fields[nth].kind !== 'markdown');
  return own.reduce((sum, { confidence }, nth) => sum + (fields[nth].kind === 'text' ? 1 : confidence), 0) / own.length;
}
