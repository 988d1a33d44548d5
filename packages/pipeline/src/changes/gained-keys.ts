// A key that a site's JSON has gained was empty before, although the records of that time have no column for it.
import type { WrapperVersion } from '@ternary/store';
import type { Data, Field, Value } from '@ternary/wrapper';
import { emptyData } from '../arrival.js';
import type { Lineage } from '../upkeep/lineage.js';

/** A version of a table, with those of today's fields that it had. */
export interface Step extends Pick<WrapperVersion, 'origin'> {
  readonly lineage: Lineage | undefined;
}

/**
 * `data` is under today's names, and `steps` lead back from today's version to the one that read it. An edit by a person
 * adds no field, so one that came with an edit is a new key's. The wrapper format bounds the recursion.
 */
export function withGainedKeys(data: Data, fields: readonly Field[], steps: readonly Step[]): Data {
  if (steps.length < 2) return data;
  const filled = fields.flatMap((field): [string, Value][] => {
    const { name } = field;
    if (!Object.hasOwn(data, name))
      return steps.findLast(({ lineage }) => lineage?.has(name))?.origin === 'edited' &&
        !steps.at(-1)?.lineage?.has(name)
        ? Object.entries(emptyData([field]))
        : [];
    const value = data[name];
    if (!('fields' in field) || value === null || typeof value === 'string') return [[name, value]];
    const within = steps.map(({ origin, lineage }) => ({ origin, lineage: lineage?.get(name)?.inner }));
    const inner = (each: unknown) => withGainedKeys(each as Data, field.fields, within);
    return [[name, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return Object.fromEntries(filled);
}

const sizeOf = (fields: readonly Field[]): number =>
  fields.reduce((size, field) => size + 1 + ('fields' in field ? sizeOf(field.fields) : 0), 0);

/** Whether only edits lie between the last of these versions and the first, which is the latest, and one brought a key. */
export function hasGainedKeys(versions: readonly WrapperVersion[]): boolean {
  const steps = versions.slice(0, -1);
  return (
    steps.every(({ origin }) => origin === 'edited') &&
    steps.some(({ wrapper }, nth) => sizeOf(wrapper.fields) > sizeOf(versions[nth + 1].wrapper.fields))
  );
}
