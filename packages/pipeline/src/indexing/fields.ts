// A record's values as the fields of a search document.
import { byObject } from '@ternary/page/internal';
import { kindNamed } from '@ternary/schemas';
import type { FieldValue } from '@ternary/search';
import { type ColumnType, measureOf } from '@ternary/values';
import type { Data, Field, TypedValue, Typing, Value } from '@ternary/wrapper';
import { type ColumnTraits, fieldValueOf } from './field-value.js';

export type TypedData = Record<string, TypedValue>;
export type SearchFields = Record<string, FieldValue[]>;

/** The words of a link or an image's address would match pages that say nothing of them. */
function isAddress(field: Field, text: string): boolean {
  return /^https?:\/\/\S*$/.test(text) || ('rules' in field && /^(href|src)$/.test(field.rules[0]?.attribute ?? ''));
}

/** The links and images that a record has outside its lists. */
export function addressesIn(fields: readonly Field[], data: Data): string[] {
  return fields.flatMap((field) => {
    const value = data[field.name];
    return typeof value === 'string' && isAddress(field, value) ? [value] : [];
  });
}

/** A range with no unit compares measures in that of the field's first sample, which no later page changes. */
const unitOf = byObject((field: Field) => {
  const samples = 'samples' in field ? field.samples : [];
  return { unit: samples.flatMap((sample) => measureOf(sample, { lang: 'en' }) ?? [])[0]?.unit };
});

function traitsOf(field: Field, type: ColumnType | undefined): ColumnTraits {
  return { isDate: type === 'date', unit: type === 'measure' ? unitOf(field).unit : undefined };
}

/** A record's stock as a tag, such as `stock_status`, beside the field that has its words. */
export function stockTagsOf(fields: readonly Field[], typedData: TypedData): Record<string, string> {
  const tags = fields.flatMap((field) => {
    const [name, stock] = [`${field.name}_status`, typedData[field.name]];
    const isStock = field.type === 'value' && field.valueType === 'stock' && !Object.hasOwn(typedData, name);
    return isStock && (stock === 'InStock' || stock === 'OutOfStock') ? [[name, stock]] : [];
  });
  return Object.fromEntries(tags);
}

/** For each kind, the first field that is of it. One in a list is about something else: a review's date is not the page's. */
export function fieldsByKind(fields: readonly Field[], prefix = ''): Map<string, string> {
  const entries = fields.flatMap((field): [string, string][] => {
    if (field.type === 'group') return [...fieldsByKind(field.fields, `${prefix}${field.name}.`)];
    // A wrapper of format 1 has no kinds.
    const kind =
      field.type === 'records' ? undefined : (field.kind ?? (field.valueType ? undefined : kindNamed(field.name)));
    return kind === undefined ? [] : [[kind, prefix + field.name]];
  });
  return new Map(entries.reverse());
}

/** A field in a list or a group is named as in `reviews.stars`. */
export function searchFieldsOf(
  fields: readonly Field[],
  data: Data,
  typedData: TypedData,
  { types }: Typing,
): SearchFields {
  const found = new Map<string, FieldValue[]>();
  const visit = (field: Field, value: Value | undefined, typed: TypedValue, path: string): void => {
    if (Array.isArray(value)) {
      for (const [nth, item] of value.entries()) visit(field, item, (typed as TypedValue[])[nth], path);
    } else if (typeof value === 'string') {
      if (isAddress(field, value)) return;
      const values = found.get(path) ?? [];
      found.set(path, values);
      values.push(fieldValueOf(value, typed, traitsOf(field, types.get(field))));
    } else if (value && 'fields' in field) {
      for (const inner of field.fields)
        visit(inner, value[inner.name], (typed as TypedData)[inner.name], `${path}.${inner.name}`);
    }
  };
  for (const field of fields) visit(field, data[field.name], typedData[field.name], field.name);
  return Object.fromEntries(found);
}
