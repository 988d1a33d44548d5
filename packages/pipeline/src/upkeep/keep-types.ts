// A type that a person has chosen stays when the table is learnt again.
import type { ColumnType } from '@ternary/values';
import { editFields, type Field, type Wrapper } from '@ternary/wrapper';

const samplesOf = (field: Field): readonly string[] =>
  'fields' in field ? field.fields.flatMap(samplesOf) : field.samples;

/** A column that a person has renamed comes back under the learnt name, and is known by its values. */
function heirOf(old: Field, fields: readonly Field[]): Field | undefined {
  const like = fields.filter((field) => 'fields' in field === 'fields' in old);
  const known = new Set(samplesOf(old));
  const hasMost = (field: Field) => 2 * samplesOf(field).filter((text) => known.has(text)).length > known.size;
  return like.find(({ name }) => name === old.name) ?? like.find(hasMost);
}

function chosenTypes(fields: readonly Field[], former: readonly Field[], prefix = ''): [string, ColumnType][] {
  return former.flatMap((old) => {
    const heir = heirOf(old, fields);
    if (!heir) return [];
    if ('fields' in old) return 'fields' in heir ? chosenTypes(heir.fields, old.fields, `${prefix}${heir.name}.`) : [];
    return old.isTypeChosen && old.valueType ? [[prefix + heir.name, old.valueType]] : [];
  });
}

export function keepTypes(wrapper: Wrapper, former: Wrapper | undefined): Wrapper {
  const types = chosenTypes(wrapper.fields, former?.fields ?? []);
  return types.length > 0 ? editFields(wrapper, { types: Object.fromEntries(types) }) : wrapper;
}
