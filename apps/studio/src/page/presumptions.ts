// What a click most likely means, so that the user need not say.
import type { Place, Result } from '@ternary/server/types';
import { isWithin, type NamedField, textsOf, valueAt } from '../fields.js';
import { type Pick, type Reading, tokenOf } from './picks.js';

const ADDRESS = /^(https?:|\.{0,2}\/)\S*$|^\S+\.html?$/;

/** The innermost list of records that has the pick in a record, or else values before and after it. */
export function listAround(
  { trail: [first] }: Pick,
  places: readonly Place[],
  fields: readonly NamedField[],
): string | undefined {
  const at = tokenOf(first.closest('.record')?.querySelector<HTMLElement>('[data-field]') ?? first);
  return fields.findLast(({ type, path }) => {
    const own = type === 'records' ? places.filter(({ field }) => isWithin(field, path)) : [];
    return own.some(({ from }) => from <= at) && own.some(({ to }) => to > at);
  })?.path;
}

/** A field that holds addresses takes a link's address, and any other its text. */
export function readingFor(readings: readonly Reading[], { data }: Result, field: string): Reading | undefined {
  const holdsAddresses = ADDRESS.test(textsOf(valueAt(data, field))[0] ?? '');
  return readings.find(({ kind }) => (kind !== 'text') === holdsAddresses) ?? readings[0];
}
