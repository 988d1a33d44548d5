// From values that a person pointed at to the examples of a page.
import type { Data, Examples, ExampleValue, Field, Place, Value } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import { isObject } from '../examples/tree.js';

/** What a field should be on one stored page. */
export interface Mark {
  readonly page: number;
  /** An existing field to correct, or a new one. `reviews.author` is in the record of `reviews` that holds `at`. */
  readonly field: string;
  /** Null says that the page lacks the field. */
  readonly text: string | null;
  /** The token of the element or text that was pointed at, which tells equal texts apart. */
  readonly at?: number;
  /** For a new field: its marks on one page are the first items of a list. */
  readonly isList?: boolean;
  /** For a field of a list that the table lacks: such marks on one page are in its first records, one in each. */
  readonly startsRecord?: boolean;
}

/** The first two records of a list show what its records are. */
const OPENING = 2;

/** The marks of one page or record, with what is extracted from it today. */
interface Scope {
  readonly fields: readonly Field[];
  readonly data: Data;
  readonly places: readonly Place[];
  /** That of its fields' names, such as `reviews.`. */
  readonly prefix: string;
}

function ownValue(field: Field | undefined, marks: readonly Mark[]): ExampleValue {
  const latest = marks[marks.length - 1];
  if (latest.text === null) return null;
  if (field && 'fields' in field) {
    const advice = `Teach one of its fields, such as ${latest.field}.${field.fields[0].name}.`;
    throw new PipelineError('invalid-mark', `${latest.field} has fields of its own. ${advice}`);
  }
  if (!(field ? field.type === 'values' : marks.some(({ isList }) => isList))) return latest.text;
  const items = marks.slice(marks.findLastIndex(({ text }) => text === null) + 1);
  return items.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).map(({ text }) => text);
}

/** Today's records up to the last that has a mark, each with only what is marked in it. */
function recordsWith(marks: readonly Mark[], records: readonly Data[], scope: Omit<Scope, 'data'>): Examples[] {
  const list = scope.prefix.slice(0, -1);
  const spans = scope.places.filter(({ field }) => field === list);
  const numbers = marks.map(({ at = -1, field }) => {
    const span = spans.find(({ from, to }) => from <= at && at < to);
    if (span) return span.items[span.items.length - 1];
    throw new PipelineError(
      'invalid-mark',
      `The value for ${field} is in no record of ${list}. Choose one inside a record.`,
    );
  });
  return records.slice(0, Math.max(OPENING - 1, ...numbers) + 1).map((data, nth) => {
    const span = spans.find(({ items }) => items.at(-1) === nth);
    const places = scope.places.filter(({ from, to }) => span && span.from <= from && to <= span.to);
    const own = marks.filter((_, at) => numbers[at] === nth);
    return examplesOf(own, { ...scope, data, places });
  });
}

/** The records of a new list, of one marked value each. */
function firstRecords(marks: readonly Mark[], list: string): Examples[] {
  const scope = { fields: [], data: {}, places: [], prefix: `${list}.` };
  return marks.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).map((mark) => examplesOf([mark], scope));
}

export function examplesOf(marks: readonly Mark[], { fields, data, places, prefix }: Scope): Examples {
  const headOf = ({ field }: Mark) => field.slice(prefix.length).split('.')[0];
  return Object.fromEntries(
    [...new Set(marks.map(headOf))].map((name) => {
      const field = fields.find((each) => each.name === name);
      const own = marks.filter((mark) => headOf(mark) === name);
      const nested = own.filter((mark) => mark.field !== prefix + name);
      if (nested.length === 0) return [name, ownValue(field, own)];
      if (!field && nested.every(({ startsRecord }) => startsRecord))
        return [name, firstRecords(nested, prefix + name)];
      if (!field || !('fields' in field)) {
        const cause = `${prefix}${name} is no list of records, so ${nested[0].field} cannot be in it`;
        const advice = field
          ? 'Choose a name without a dot'
          : 'Start the list with a value in its first record, or choose a name without a dot';
        throw new PipelineError('invalid-mark', `${cause}. ${advice}.`);
      }
      const inner = { fields: field.fields, places, prefix: `${prefix}${name}.` };
      return field.type === 'group'
        ? [name, examplesOf(nested, { ...inner, data: (data[name] ?? {}) as Data })]
        : [name, recordsWith(nested, (data[name] ?? []) as Data[], inner)];
    }),
  );
}

export function pointersOf(marks: readonly Mark[]): Record<string, number[]> {
  const fields = [...new Set(marks.map(({ field }) => field))];
  const tokensFor = (name: string) => marks.flatMap(({ field, at }) => (field === name ? (at ?? []) : []));
  return Object.fromEntries(fields.map((field) => [field, tokensFor(field)]));
}

const hasRecords = (value: ExampleValue): value is Examples[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

/** A later example in place of an earlier one. Marks on other fields of a record or a group stay. */
export function merged(earlier: ExampleValue, later: ExampleValue): ExampleValue {
  if (hasRecords(earlier) && hasRecords(later))
    return Array.from({ length: Math.max(earlier.length, later.length) }, (_, nth) => merged(earlier[nth], later[nth]));
  if (!isObject(earlier) || !isObject(later)) return later === undefined ? earlier : later;
  const own = (examples: Examples, name: string) => (Object.hasOwn(examples, name) ? examples[name] : undefined);
  const names = new Set([...Object.keys(earlier), ...Object.keys(later)]);
  return Object.fromEntries([...names].map((name) => [name, merged(own(earlier, name), own(later, name))]));
}

/** The paths of the fields that an example gives values, such as `.stars` for a list of reviews. */
export function pathsOf(example: ExampleValue): string[] {
  if (hasRecords(example)) return example.flatMap(pathsOf);
  if (!isObject(example)) return [''];
  return Object.entries(example).flatMap(([name, inner]) => pathsOf(inner).map((path) => `.${name}${path}`));
}

/**
 * A record is found by its values, so one with a mark or two is filled up from what is extracted. The fields that are
 * being taught, as `pathsOf` names them, stay `open`.
 */
export function anchored(
  example: ExampleValue,
  value: Value,
  open: readonly string[] = pathsOf(example),
): ExampleValue {
  const filled = (record: Examples, data: Value | undefined, isRecord: boolean): Examples => {
    const known = isObject(data) ? (data as Data) : {};
    const within = (name: string) =>
      open.flatMap((path) => (`${path}.`.startsWith(`.${name}.`) ? path.slice(name.length + 1) : []));
    return Object.fromEntries([
      ...Object.entries(isRecord ? known : {}).filter(([name]) => within(name).length === 0),
      ...Object.entries(record).map(([name, inner]) => [name, anchored(inner, known[name] ?? null, within(name))]),
    ]);
  };
  if (!hasRecords(example)) return isObject(example) ? filled(example, value, false) : example;
  return example.map((record, nth) => filled(record, Array.isArray(value) ? value[nth] : undefined, true));
}
