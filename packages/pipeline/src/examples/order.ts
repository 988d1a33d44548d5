// The order in which a user wrote the fields. An object forgets it for names such as `2024`.
import type { Examples, ExampleValue, Field, Wrapper } from '@ternary/wrapper';

const written = new WeakMap<object, readonly string[]>();

/** As `Object.fromEntries`, for an object whose order `entriesAsWritten` knows. */
export function asWritten<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  const object = Object.fromEntries(entries);
  written.set(
    object,
    entries.map(([name]) => name),
  );
  return object;
}

export function entriesAsWritten(examples: Examples): [string, ExampleValue][] {
  return (written.get(examples) ?? Object.keys(examples)).map((name) => [name, examples[name]]);
}

/** The fields of an example, each followed by those in it, as `reviews.stars`. */
export function orderOf(example: ExampleValue): string[] {
  if (typeof example !== 'object' || example === null) return [];
  if (Array.isArray(example)) return [...new Set(example.flatMap(orderOf))];
  return entriesAsWritten(example as Examples).flatMap(([name, inner]) => [
    name,
    ...orderOf(inner).map((path) => `${name}.${path}`),
  ]);
}

function pathsOf(fields: readonly Field[]): string[] {
  return fields.flatMap(({ name, ...field }) => [
    name,
    ...('fields' in field ? pathsOf(field.fields) : []).map((path) => `${name}.${path}`),
  ]);
}

/** The wrapper with its fields in this order: after those that it had `before` they were added, and before any others. */
export function inOrder(wrapper: Wrapper, written: readonly string[], before?: Wrapper): Wrapper {
  const order = [...pathsOf(before?.fields ?? []), ...written];
  const rank = (path: string) => (order.includes(path) ? order.indexOf(path) : order.length);
  const sorted = (fields: readonly Field[], prefix: string): Field[] =>
    fields
      .toSorted((a, b) => rank(prefix + a.name) - rank(prefix + b.name))
      .map((field) =>
        'fields' in field ? { ...field, fields: sorted(field.fields, `${prefix}${field.name}.`) } : field,
      );
  return { ...wrapper, fields: sorted(wrapper.fields, '') };
}
