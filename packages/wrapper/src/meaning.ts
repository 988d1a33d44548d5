// Decides once, when fields are learnt, taught or repaired, what their values are and what the table's rows are.
import { type Column, type ColumnOptions, columnOf } from '@ternary/values';
import { spread } from './collections.js';
import { type NamedField, namedFields, valuesAt } from './field-names.js';
import type { Field, Meaning, Reading, ValueField, ValuesField, Wrapper } from './format.js';
import { rowListOf, withFields, withRows } from './rows.js';
import { layoutFor } from './run/familiarity.js';
import { dataOf } from './run/fields.js';
import type { ParsedPage } from './view/parsed-page.js';

type Leaf = ValueField | ValuesField;

/** More values than this show nothing new of a type. */
const MAX_VALUES = 1000;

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

/** Whether a lesson has moved a field to values of another sort, where its type was only what its old values suggested. */
function isOutgrown(old: Leaf, field: Leaf, texts: readonly string[]): boolean {
  const { valueType: type } = old;
  if (texts.length === 0 || columnFor(old, [], {}).type !== type) return false;
  if (type === 'text') return !texts.some((text) => old.samples.includes(text));
  const column = columnFor(field, texts, { type });
  return texts.filter((text) => column.read(text).warning?.code === 'odd-value').length > texts.length / 2;
}

function meaningOf(field: Leaf, texts: readonly string[], old: Leaf | undefined, mayChange: boolean): Meaning {
  const kind = old?.kind ?? field.kind;
  const isKept = old && !(mayChange && isOutgrown(old, field, texts));
  const type = isKept ? (old.valueType ?? field.valueType) : old ? undefined : field.valueType;
  // A field of format 1 keeps the type that it was given whenever it was read.
  const column = columnFor(field, texts, { type, strict: isKept && !type });
  const { decimalMark = isKept ? old.decimalMark : undefined, dateOrder = isKept ? old.dateOrder : undefined } = column;
  return { kind, valueType: column.type, decimalMark, dateOrder };
}

/**
 * The wrapper with its rows, and with each field's type as its values on the pages show it. What was decided `before`
 * stays, unless it was `taught` anew.
 */
export function decided(wrapper: Wrapper, pages: readonly ParsedPage[], before?: Wrapper, taught = false): Wrapper {
  const found = pages.map((page) => dataOf(layoutFor(wrapper, page).layout.fields, page.whole));
  const textsOf = (named: NamedField) =>
    spread(
      found.flatMap((data) => valuesAt(named, data).flat()).filter((value) => typeof value === 'string'),
      MAX_VALUES,
    );
  const olds = new Map(namedFields(before?.fields ?? []).map(({ path, field }) => [path, field]));
  const meanings = new Map<string, Meaning>();
  for (const named of namedFields(wrapper.fields)) {
    const [{ field, path }, old] = [named, olds.get(named.path)];
    if ('fields' in field) continue;
    meanings.set(path, meaningOf(field, textsOf(named), old && 'samples' in old ? old : undefined, taught));
  }
  const typed = withFields(wrapper, (fields) =>
    mapLeaves(fields, (field, path) => withMeaning(field, meanings.get(path) ?? {})),
  );
  return withRows(typed, rowListOf((before ?? wrapper).fields)?.name);
}
