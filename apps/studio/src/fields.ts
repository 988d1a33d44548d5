// Fields by their dotted names, such as `reviews.stars`.
import type { Data, FieldShape, Result } from '@ternary/server/types';

export type Value = Data[string];

export interface NamedField extends FieldShape {
  readonly path: string;
  readonly depth: number;
  /** It has several values on a page: it is a list, or lies in one. */
  readonly repeats: boolean;
}

/** Successive fields are a golden angle apart, so that neighbours never look alike. */
const HUE_STEP = 137.5;
const FIRST_HUE = 250;

/** Every field, each followed by its own. */
export function namedFields(fields: readonly FieldShape[], parent?: NamedField): NamedField[] {
  return fields.flatMap((field) => {
    const named = {
      ...field,
      path: parent ? `${parent.path}.${field.name}` : field.name,
      depth: parent ? parent.depth + 1 : 0,
      repeats: Boolean(parent?.repeats) || field.type === 'values' || field.type === 'records',
    };
    return [named, ...namedFields(field.fields ?? [], named)];
  });
}

export function huesOf(fields: readonly NamedField[]): Map<string, string> {
  return new Map(fields.map(({ path }, at) => [path, String((FIRST_HUE + at * HUE_STEP) % 360)]));
}

/** Through a list of records, it is the list of their values. */
export function valueAt(value: Value, path: string): Value {
  if (value === null || typeof value === 'string') return null;
  if (Array.isArray(value)) return value.flatMap((record) => valueAt(record, path) ?? []);
  if (Object.hasOwn(value, path)) return value[path];
  const holder = Object.keys(value).find((name) => path.startsWith(`${name}.`));
  return holder === undefined ? null : valueAt(value[holder], path.slice(holder.length + 1));
}

export function textsOf(value: Value): string[] {
  if (value === null) return [];
  return typeof value === 'string' ? [value] : Object.values(value).flatMap(textsOf);
}

export const isSame = (a: Value, b: Value): boolean => JSON.stringify(textsOf(a)) === JSON.stringify(textsOf(b));

export const isWithin = (path: string | null, field: string): boolean =>
  path === field || Boolean(path?.startsWith(`${field}.`));

/** Why a field, or one in it, is in doubt. Empty if it is not. */
export function doubtOf({ warnings }: Result, path: string): string {
  return [...new Set(warnings.filter(({ field }) => isWithin(field, path)).map(({ message }) => message))].join(' ');
}
