// What a wrapper's fields are, so that another site can be asked for the same.
import { fieldNamed, fieldOfKind, kindNamed, type Schema, type SchemaField } from '@ternary/schemas';
import type { Field, ValueField, ValuesField, Wrapper } from '../format.js';
import { NESTED } from '../run/sought.js';
import { assertWrapper } from '../wrapper-file.js';

/** What held on this share of the samples is true of a field. */
const MOST = 0.8;

/** Its name may be anything, so what it was on its own site counts too: the headline, or the value of a label. */
function schemaFieldOf(field: ValueField | ValuesField): SchemaField {
  const { name, cues, valueType } = field;
  const label = field.type === 'value' ? field.label : undefined;
  const hints = label ? [label] : [];
  const named = fieldNamed(name, hints);
  const isHeadline = (cues?.traits.h1 ?? 0) >= MOST && cues?.traits.partial === undefined;
  const byMarkup = [...(cues?.echoes ?? []), ...Object.keys(cues?.names ?? {})].map(kindNamed).find(Boolean);
  const isAsked = field.placedBy === 'name' || field.kind !== named.kind;
  const kind = (isAsked ? field.kind : undefined) ?? (isHeadline ? 'title' : (named.kind ?? byMarkup));
  const own = kind ? { ...fieldOfKind(name, kind), ...(label && { hints }) } : named;
  return { ...own, ...(!own.valueType && valueType && { valueType }), many: field.type === 'values' };
}

export const isRetired = (field: Field): boolean =>
  field.type === 'group' ? field.fields.every(isRetired) : field.unplaced === 'retired';

/** The fields of a wrapper, in its order. Its lists of records and groups are among them, though they are never found. */
export function schemaOfWrapper(wrapper: Wrapper): Schema {
  assertWrapper(wrapper);
  const fields = wrapper.fields
    .filter((field) => !isRetired(field))
    .map(
      (field): SchemaField =>
        'fields' in field || field.kind === NESTED
          ? { name: field.name, kind: NESTED, many: field.type === 'records' || field.type === 'values' }
          : schemaFieldOf(field),
    );
  return { name: 'records', fields };
}
