// What JSON and YAML files have in common once they are parsed.
import type { Examples, ExampleValue } from '@ternary/wrapper';
import { faultAt, type PageExamples, pageIndex } from './entry.js';
import { asWritten, entriesAsWritten } from './order.js';
import { ANY_PAGE, hasSelectors } from './selectors.js';

/** A member of the file's top-level object or, without a key, an item of its top-level list. */
export interface Member {
  key?: string;
  line: number;
  value: unknown;
}

export const EXPECTED_FORM = 'Map each page to its fields, as in {"kettle.html": {"title": "Kettle"}}.';

export function isObject(value: unknown): value is Examples {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function hasValue(example: ExampleValue): boolean {
  return typeof example === 'object' ? Object.values(example ?? {}).some(hasValue) : example !== undefined;
}

export function entriesOf(members: readonly Member[], path: string): PageExamples[] {
  // A file of selectors needs no page: it may be its fields alone.
  if (members.some(({ key, value }) => key !== undefined && !isObject(value) && hasSelectors(value as ExampleValue))) {
    const examples = asWritten(members.map(({ key = '', value }) => [key, value as ExampleValue]));
    return [{ key: ANY_PAGE, line: members[0].line, examples }];
  }
  return members.flatMap(({ key, line, value }) => {
    if (key === undefined) return entryOfItem(value, line, path);
    if (isObject(value)) return { key: key.trim(), line, examples: value };
    const advice = Array.isArray(value) && value.some(isObject) ? 'Give the list a name, as in {"items": […]}.' : '';
    throw faultAt(
      path,
      line,
      `"${key}" is not a page with its fields. ${advice || `${EXPECTED_FORM} For a selector, write css: before it.`}`,
    );
  });
}

/** An item names its page among its fields, or is a result as `extract` prints it. */
function entryOfItem(item: unknown, line: number, path: string): PageExamples[] {
  const pairs = isObject(item) ? entriesAsWritten(item) : [];
  const at = pageIndex(
    pairs.map(([name]) => name),
    pairs.map(([, value]) => value),
  );
  const key = pairs[at]?.[1];
  if (isObject(item) && hasSelectors(item) && (key === undefined || hasSelectors(key)))
    return [{ key: ANY_PAGE, line, examples: item }];
  if (typeof key !== 'string') throw faultAt(path, line, `This item has no "page". ${EXPECTED_FORM}`);
  const fields = asWritten(pairs.toSpliced(at, 1));
  if (!isObject(fields.data)) return [{ key: key.trim(), line, examples: fields }];
  if (fields.status === 'unmatched') return [];
  const warnings = (Array.isArray(fields.warnings) ? fields.warnings : []).filter(isObject);
  const doubted = warnings.map(({ field }) => (typeof field === 'string' ? field : null));
  return [{ key: key.trim(), line, examples: fields.data, drifted: fields.status === 'drifted', doubted }];
}
