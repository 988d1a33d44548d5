// Follows fields through renamings, so that an old record can be read by today's names.
import type { WrapperVersion } from '@ternary/store';
import type { Examples, ExampleValue, Field } from '@ternary/wrapper';
import { isObject } from '../examples/tree.js';

/** An edit renames, drops, confirms and retires fields, and leaves all else in a field as it was. */
function essenceOf(field: Field): string {
  const placement = { placedBy: undefined, confidence: undefined, unplaced: undefined };
  return JSON.stringify({ ...field, ...placement, name: undefined, fields: undefined });
}

/** For each of today's fields that a version had, what it was called there; and the same for the fields in it. */
export type Lineage = ReadonlyMap<string, { readonly name: string; readonly inner?: Lineage }>;

function lineageOf(fields: readonly Field[]): Lineage {
  return new Map(
    fields.map((field) => [
      field.name,
      { name: field.name, inner: 'fields' in field ? lineageOf(field.fields) : undefined },
    ]),
  );
}

/** Where a field's best rule leads, whatever its weight. Learning again finds that anew, under a name of its own. */
function placeOf(field: Field): string | undefined {
  return 'rules' in field ? JSON.stringify({ ...field.rules[0], weight: undefined, resilience: undefined }) : undefined;
}

const isRuleless = (field: Field) => 'rules' in field && field.rules.length === 0;

/** What one of the `later` fields was among the `earlier` ones. */
export function forebearOf(
  field: Field,
  later: readonly Field[],
  earlier: readonly Field[],
  isEdit: boolean,
): Field | undefined {
  const alike = earlier.filter((each) => (isEdit ? essenceOf(each) === essenceOf(field) : each.type === field.type));
  const isRenamed = (each: Field) =>
    isEdit || (!isRuleless(field) && placeOf(each) === placeOf(field) && !later.some(({ name }) => name === each.name));
  return alike.find(({ name }) => name === field.name) ?? alike.find(isRenamed);
}

function stepBack(lineage: Lineage, later: readonly Field[], earlier: readonly Field[], isEdit: boolean): Lineage {
  return new Map(
    [...lineage].flatMap(([today, { name, inner }]) => {
      const field = later.find((each) => each.name === name) as Field;
      const before = forebearOf(field, later, earlier, isEdit);
      if (!before) return [];
      const within =
        inner && 'fields' in field && 'fields' in before
          ? stepBack(inner, field.fields, before.fields, isEdit)
          : undefined;
      return [[today, { name: before.name, inner: within }] as const];
    }),
  );
}

/** A field that was dropped and has come back under its name is the one that it was. */
function withReturned(lineage: Lineage, today: readonly Field[], earlier: readonly Field[]): Lineage {
  const claimed = new Set([...lineage.values()].map(({ name }) => name));
  const free = earlier.filter(({ name }) => !claimed.has(name) && !lineage.has(name));
  return new Map([
    ...stepBack(lineageOf(today.filter(({ name }) => free.some((each) => each.name === name))), today, free, false),
    ...lineage,
  ]);
}

/** Through a lineage from the other end: for each field of `lineage`, the name that `forward` gives it later. */
function stepForth(lineage: Lineage, forward: Lineage | undefined): Lineage {
  return new Map(
    [...lineage].flatMap(([today, { name, inner }]) => {
      const [later, former] = [...(forward ?? [])].find(([, each]) => each.name === name) ?? [];
      return later === undefined
        ? []
        : [[today, { name: later, inner: inner && stepForth(inner, former?.inner) }] as const];
    }),
  );
}

/** The fields of a restored version are those that it had at first, whatever became of them since. */
function beforeRestoring(
  lineage: Lineage,
  [{ origin, wrapper }, ...earlier]: readonly WrapperVersion[],
): Lineage | undefined {
  const text = origin === 'given' && JSON.stringify(wrapper);
  const first = text ? earlier.findIndex((each) => JSON.stringify(each.wrapper) === text) : -1;
  return first < 0
    ? undefined
    : stepForth(lineage, lineagesOf(earlier.slice(0, first + 1)).get(earlier[first].wrapperId));
}

/** By the id of each version's wrapper. `versions` has the latest first. */
export function lineagesOf(versions: readonly WrapperVersion[]): Map<number, Lineage> {
  const lineages = new Map<number, Lineage>();
  let lineage = lineageOf(versions[0].wrapper.fields);
  for (const [nth, { wrapperId, wrapper, origin }] of versions.entries()) {
    lineages.set(wrapperId, lineage);
    const earlier = versions[nth + 1]?.wrapper.fields;
    if (earlier)
      lineage = withReturned(
        beforeRestoring(lineage, versions.slice(nth)) ??
          stepBack(lineage, wrapper.fields, earlier, origin === 'edited'),
        versions[0].wrapper.fields,
        earlier,
      );
  }
  return lineages;
}

/** A record, or a page's examples, with its fields under the names that they have now. */
export function underTodaysNames<Values extends Examples>(values: Values, lineage: Lineage): Values {
  const within = (value: ExampleValue, inner: Lineage): ExampleValue =>
    Array.isArray(value)
      ? value.map((item) => within(item, inner))
      : isObject(value)
        ? underTodaysNames(value, inner)
        : value;
  return Object.fromEntries(
    [...lineage].flatMap(([today, { name, inner }]) =>
      Object.hasOwn(values, name) ? [[today, inner ? within(values[name], inner) : values[name]]] : [],
    ),
  ) as Values;
}
