// A record's values as the fields of a search document.
import type { FieldValue } from '@ternary/search';
import type { Data, Field, TypedValue, Typing, Value } from '@ternary/wrapper';

/** The words of a link or an image's address would match pages that say nothing of them. */
function isAddress(field: Field, text: string): boolean {
  return /^https?:\/\/\S*$/.test(text) || ('rules' in field && /^(href|src)$/.test(field.rules[0]?.attribute ?? ''));
}

function fieldValueOf(text: string, typed: TypedValue, isDate: boolean): FieldValue {
  if (typeof typed === 'number') return { text, value: typed };
  if (typeof typed === 'string') return isDate && /^\d{4}-/.test(typed) ? { text, value: typed } : text;
  const amount = typeof typed === 'object' && typed !== null && 'amount' in typed ? typed.amount : undefined;
  return typeof amount === 'number' ? { text, value: amount } : text;
}

/** A field in a list is named as in `reviews.stars`; but the rows of a list page are its table, so theirs go by their own names. */
export function searchFieldsOf(
  fields: readonly Field[],
  data: Data,
  typedData: Record<string, TypedValue>,
  { types }: Typing,
): Record<string, FieldValue[]> {
  const found = new Map<string, FieldValue[]>();
  const visit = (field: Field, value: Value | undefined, typed: TypedValue, path: string): void => {
    if (Array.isArray(value)) {
      for (const [nth, item] of value.entries()) visit(field, item, (typed as TypedValue[])[nth], path);
    } else if (typeof value === 'string') {
      if (isAddress(field, value)) return;
      const values = found.get(path) ?? [];
      found.set(path, values);
      values.push(fieldValueOf(value, typed, types.get(field) === 'date'));
    } else if (value && 'fields' in field) {
      const prefix = field === fields[0] && field.type === 'records' ? '' : `${path}.`;
      for (const inner of field.fields)
        visit(inner, value[inner.name], (typed as Record<string, TypedValue>)[inner.name], prefix + inner.name);
    }
  };
  for (const field of fields) visit(field, data[field.name], typedData[field.name], field.name);
  return Object.fromEntries(found);
}
