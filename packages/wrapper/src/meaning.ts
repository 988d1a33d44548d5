// A field's type and notation, and how its texts are read by them.
import { type Column, type ColumnOptions, columnOf } from '@ternary/values';
import type { Field, Meaning, Reading, ValueField, ValuesField } from './format.js';

export type Leaf = ValueField | ValuesField;

/** Embedded data has JSON's numbers, and schema.org and HTML ask for the same in these attributes. */
const isForPrograms = ({ source, attribute = '' }: Reading) =>
  source !== undefined || /^(content|value|data-.*)$/.test(attribute);

/** How a field's texts are read. A sample that was cut short is long text, and counts as such. */
export function columnFor(field: Leaf, texts: readonly string[], options: ColumnOptions): Column {
  const { name, samples, decimalMark, dateOrder, rules } = field;
  const forPrograms = isForPrograms(rules[0] ?? {});
  return columnOf([...texts, ...samples], { name, decimalMark, dateOrder, forPrograms, ...options });
}

/** The fields with `change` made to each that holds values, at any depth. */
export function mapLeaves(fields: readonly Field[], change: (field: Leaf, path: string) => Leaf, prefix = ''): Field[] {
  return fields.map((field) =>
    'fields' in field
      ? { ...field, fields: mapLeaves(field.fields, change, `${prefix}${field.name}.`) }
      : change(field, prefix + field.name),
  );
}

export function withMeaning({ kind, valueType, decimalMark, dateOrder, ...field }: Leaf, meaning: Meaning): Leaf {
  return { ...field, ...Object.fromEntries(Object.entries(meaning).filter(([, value]) => value !== undefined)) };
}
