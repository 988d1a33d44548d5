// What examples ask for: their fields, each with its type.
import { WrapperError } from './errors.js';

/** What `data` should be for one page. Numbers and booleans stand for their text; `null` and `[]` say that the page lacks the field. */
export interface Examples {
  readonly [field: string]: ExampleValue;
}

export type ExampleValue = string | number | boolean | null | undefined | readonly ExampleValue[] | Examples;

export type Shape =
  | { readonly name: string; readonly type: 'value' | 'values' }
  | { readonly name: string; readonly type: 'records' | 'group'; readonly fields: readonly Shape[] };

/** More than a wrapper file may hold. */
const MAX_NESTING = 8;

export function isObject(value: ExampleValue): value is Examples {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of a list, or a single value as a list of one; without the empty ones. */
export function itemsOf(value: ExampleValue): ExampleValue[] {
  const items = ([value] as unknown[]).flat(MAX_NESTING) as ExampleValue[];
  return items.filter(
    (item) => item !== null && item !== undefined && (typeof item !== 'string' || item.trim() !== ''),
  );
}

/** A list that is given with at most this many items may be only its beginning. */
export const OPENING = 2;

/** An extracted value as an example: each list by its first items, as a person would give it. */
export function openingOf(value: ExampleValue): ExampleValue {
  if (Array.isArray(value)) return value.slice(0, OPENING).map(openingOf);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, openingOf(inner)]));
}

/** Every text in a value. */
export function leavesOf(value: ExampleValue): string[] {
  return itemsOf(value).flatMap((item) => (isObject(item) ? Object.values(item).flatMap(leavesOf) : [String(item)]));
}

/** The fields that these examples have, in order of first appearance. */
export function shapesOf(all: readonly Examples[], path: readonly string[] = []): Shape[] {
  const invalid = (message: string) => new WrapperError('invalid-examples', message);
  if (path.length > MAX_NESTING)
    throw invalid(`The examples under "${path[0]}" are nested more than ${MAX_NESTING} deep. Flatten them.`);
  return [...new Set(all.flatMap(Object.keys))].map((name): Shape => {
    if (!name.trim()) throw invalid('A field of the examples has no name. Give it one.');
    const values = all.map((examples) => (Object.hasOwn(examples, name) ? examples[name] : undefined));
    const many = values.some(Array.isArray);
    const items = values.flatMap(itemsOf);
    const objects = items.filter(isObject);
    if (!objects.length) return { name, type: many ? 'values' : 'value' };
    if (objects.length < items.length) {
      throw invalid(
        `The examples give "${[...path, name].join('.')}" both as text and as an object with fields. Use one form throughout.`,
      );
    }
    return { name, type: many ? 'records' : 'group', fields: shapesOf(objects, [...path, name]) };
  });
}
