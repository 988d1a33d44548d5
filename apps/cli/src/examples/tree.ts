// What JSON and YAML files have in common once they are parsed.
import type { Examples } from '@ternary/wrapper';
import { type Entry, faultAt } from './entry.js';

/** A member of the file's top-level object. */
export interface Member {
  key: string;
  line: number;
  value: unknown;
}

export const EXPECTED_FORM = 'Map each page to its fields, as in {"kettle.html": {"title": "Kettle"}}.';

export function isObject(value: unknown): value is Examples {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function entriesOf(members: readonly Member[], path: string): Entry[] {
  return members.map(({ key, line, value }) => {
    if (isObject(value)) return { key: key.trim(), line, examples: value };
    const advice = Array.isArray(value) && value.some(isObject) ? 'Give the list a name, as in {"items": […]}.' : '';
    throw faultAt(path, line, `"${key}" is not a page with its fields. ${advice || EXPECTED_FORM}`);
  });
}
