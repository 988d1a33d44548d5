// A field's type and notation, and how its texts are read by them.
import { fieldNamed, fieldOfKind } from '@ternary/schemas';
import { type Column, type ColumnOptions, type ColumnType, columnOf, stockOf, type Typed } from '@ternary/values';
import type { Field, Meaning, Reading, ValueField, ValuesField } from './format.js';
import { pathOf } from './json/paths.js';

export type Leaf = ValueField | ValuesField;

/** Embedded data has JSON's numbers, and schema.org and HTML ask for the same in these attributes. */
const isForPrograms = ({ source, attribute = '' }: Reading) =>
  source !== undefined || /^(content|value|data-.*)$/.test(attribute);

/** How a field's texts are read. A sample that was cut short is long text, and counts as such. */
export function columnFor(field: Leaf, texts: readonly string[], options: ColumnOptions): Column {
  const { name, samples, decimalMark, dateOrder, rules } = field;
  const forPrograms = isForPrograms(rules[0] ?? {}) || pathOf(field) !== undefined;
  return columnOf([...texts, ...samples], { name, decimalMark, dateOrder, forPrograms, ...options });
}

const typeByKind = ({ name, kind }: Leaf): ColumnType | undefined =>
  (kind ? fieldOfKind(name, kind) : fieldNamed(name)).valueType;

/** The column, with another reading for the texts that are not of its type. */
function orElse(column: Column, other: (text: string) => Typed | undefined): Column {
  const read = (text: string) => {
    const typed = column.read(text);
    return (typed.warning?.code === 'odd-value' && other(text)) || typed;
  };
  return { ...column, read };
}

/** A number or a boolean as JSON writes it. An integer that a double cannot hold stays text, with all its digits. */
export function statedValueOf({ valueType }: Leaf, text: string): Typed {
  if (valueType === 'boolean' && /^(true|false)$/.test(text)) return { value: text === 'true' };
  const isExact = /^-?\d+$/.test(text) ? Number.isSafeInteger(Number(text)) : /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i.test(text);
  if (valueType === 'number' && isExact) return { value: Number(text) };
  const message = `${JSON.stringify(text.slice(0, 40))} is no ${valueType} that can be kept exactly, so it stays text.`;
  return { value: text, warning: { code: 'odd-value', message } };
}

/** How a field's texts become values of its type. A price that is to be a number is its amount, and stock may be a boolean. */
export function readerFor(field: Leaf, texts: readonly string[], hints: ColumnOptions): Column {
  const type = field.valueType;
  const column = columnFor(field, texts, { ...hints, type, strict: !type });
  if (field.isTypeStated) return { ...column, read: (text) => statedValueOf(field, text) };
  // Only its name said that a field which was asked for holds measures, so `26 City / 31 Hwy` is nothing odd.
  const isAsked = field.sought !== undefined || field.placedBy === 'name';
  if (type === 'measure' && isAsked) return orElse(column, (value) => ({ value }));
  if (type === 'number' && typeByKind(field) === 'money') {
    const money = columnFor(field, texts, { ...hints, type: 'money' });
    return orElse(column, (text) => {
      const { value, ...rest } = money.read(text);
      return { value: typeof value === 'object' ? value.amount : value, ...rest };
    });
  }
  if (type !== 'boolean') return column;
  // `sold_out` is true of what is not in stock.
  const meant = stockOf(field.name) ?? (typeByKind(field) === 'stock' ? 'InStock' : undefined);
  if (!meant) return column;
  const stock = columnFor(field, texts, { ...hints, type: 'stock' });
  return orElse(column, (text) => {
    const { value, warning } = stock.read(text);
    return warning ? undefined : { value: value === meant };
  });
}

/** The fields with `change` made to each that holds values, at any depth. */
export function mapLeaves(fields: readonly Field[], change: (field: Leaf, path: string) => Leaf, prefix = ''): Field[] {
  return fields.map((field) =>
    'fields' in field
      ? { ...field, fields: mapLeaves(field.fields, change, `${prefix}${field.name}.`) }
      : change(field, prefix + field.name),
  );
}

export function withMeaning(leaf: Leaf, meaning: Meaning): Leaf {
  const { kind, valueType, isTypeChosen, isTypeStated, decimalMark, dateOrder, ...field } = leaf;
  return { ...field, ...Object.fromEntries(Object.entries(meaning).filter(([, value]) => value !== undefined)) };
}
