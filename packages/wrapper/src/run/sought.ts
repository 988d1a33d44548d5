// What of a schema is sought on pages. Another wrapper's lists of records and groups are not: they stay empty until taught.
import { byObject } from '@ternary/page/internal';
import { fieldNamed, type Schema, type SchemaField } from '@ternary/schemas';
import type { Field, Layout } from '../format.js';
import type { Result, Warning } from '../result.js';

/** The kind of a schema's field that has fields of its own. */
export const NESTED = 'nested';

const WHY = 'has fields of its own, which cannot be found by name, and is left empty. Give an example of it.';

const isNested = ({ kind }: SchemaField) => kind === NESTED;

/** A `shipping_price` that is to be a number still looks like money. */
function asSought(field: SchemaField): SchemaField {
  const { name, kind, valueType } = field;
  if (kind) return field;
  return valueType === 'number' && fieldNamed(name).valueType === 'money' ? { ...field, valueType: 'money' } : field;
}

const soughtIn = byObject(
  (schema: Schema): Schema => ({ ...schema, fields: schema.fields.filter((each) => !isNested(each)).map(asSought) }),
);

/** The layout that `ask` gives for the other fields, with the nested ones in their places. */
export function layoutBySchema(
  schema: Schema,
  ask: (flat: Schema) => Layout,
  warn: (warning: { code: 'field-not-found'; message: string; field: string }) => void,
): Layout {
  const layout = ask(soughtIn(schema));
  const asked = schema.fields.map(({ name, many, valueType }): Field => {
    const found = layout.fields.find((field) => field.name === name);
    if (found) return valueType && !('fields' in found) ? { ...found, valueType } : found;
    warn({ code: 'field-not-found', message: `"${name}" ${WHY}`, field: name });
    return { name, type: many ? 'values' : 'value', kind: NESTED, fill: 0, samples: [], rules: [], unplaced: true };
  });
  return {
    ...layout,
    fields: [...asked, ...layout.fields.filter(({ name }) => !asked.some((field) => field.name === name))],
  };
}

/** The result that `read` gives for the other fields, with a warning for each nested one. */
export function resultBySchema(schema: Schema, read: (flat: Schema) => Omit<Result, 'source'>): Omit<Result, 'source'> {
  const result = read(soughtIn(schema));
  const lacking = schema.fields
    .filter(isNested)
    .map(({ name }): Warning => ({ field: name, code: 'not-found', message: `It ${WHY}` }));
  if (lacking.length === 0 || result.status === 'unmatched') return result;
  return { ...result, status: 'drifted', warnings: [...result.warnings, ...lacking] };
}
