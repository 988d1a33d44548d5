// The JSON Schema of a result's `data`.
import type { ColumnType } from '@ternary/values';
import { groupBy } from './collections.js';
import type { Field, Wrapper } from './format.js';
import type { Leaf } from './meaning.js';
import { rowListOf } from './rows.js';
import { assertWrapper } from './wrapper-file.js';

/** As much of JSON Schema as describes a record. */
export interface RecordSchema {
  readonly $schema?: string;
  readonly title?: string;
  readonly description?: string;
  readonly type?: 'string' | 'number' | 'boolean' | 'null' | 'array' | 'object';
  readonly enum?: readonly string[];
  readonly anyOf?: readonly RecordSchema[];
  readonly items?: RecordSchema;
  readonly properties?: Readonly<Record<string, RecordSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: false;
}

export interface RecordOptions {
  /** What the type is called. */
  readonly name?: string;
  /** Describe the records as `typeResults` and `--typed` give them. */
  readonly typed?: boolean;
}

/** Every validator knows this draft without being told. */
const DRAFT = 'http://json-schema.org/draft-07/schema#';

const TEXT: RecordSchema = { type: 'string' };
const NUMBER: RecordSchema = { type: 'number' };
const NULL: RecordSchema = { type: 'null' };

function objectOf(properties: Record<string, RecordSchema>, required = Object.keys(properties)): RecordSchema {
  return { type: 'object', properties, required, additionalProperties: false };
}

/** What a text becomes. One that cannot be read as its type stays text, with a warning. */
const TYPED: Readonly<Record<Exclude<ColumnType, 'text'>, readonly [schema: RecordSchema, words: string]>> = {
  number: [NUMBER, 'A number'],
  percent: [NUMBER, 'A percentage as a fraction'],
  money: [objectOf({ amount: NUMBER, currency: { anyOf: [TEXT, NULL] } }), 'Money'],
  measure: [objectOf({ amount: NUMBER, unit: TEXT }), 'A measure'],
  date: [TEXT, 'A date in ISO 8601'],
  boolean: [{ type: 'boolean' }, 'True or false'],
  stock: [{ type: 'string', enum: ['InStock', 'OutOfStock'] }, 'Whether it is in stock'],
};

function anyOf(schemas: readonly RecordSchema[]): RecordSchema {
  const flat = schemas.flatMap((each) => each.anyOf ?? each);
  const distinct = [...new Map(flat.map((each) => [JSON.stringify(each), each])).values()];
  return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
}

/** A field's values, and the words for them if they are no plain text. JSON's own numbers and booleans are typed unasked. */
function valuesOf({ valueType, isTypeStated }: Leaf, typed: boolean): [RecordSchema, description?: string] {
  if (valueType === 'text' || !(typed || isTypeStated)) return [TEXT];
  if (valueType) {
    const [schema, words] = TYPED[valueType];
    return [anyOf([schema, TEXT]), `${words}, or the page's text where it cannot be read as that.`];
  }
  const open = [TYPED.number, TYPED.boolean, TYPED.money, TYPED.measure].map(([schema]) => schema);
  return [anyOf([...open, TEXT]), 'The field has no type of its own, so its values decide.'];
}

/** A field in each layout that has it. The first one types the values of all. The wrapper format bounds the recursion. */
function fieldSchemaOf(namesakes: readonly Field[], typed: boolean): RecordSchema {
  const leaf = namesakes.find((field) => 'samples' in field);
  const [values = TEXT, description] = leaf ? valuesOf(leaf, typed) : [];
  const shapes = [...groupBy(namesakes, ({ type }) => type)].map(([type, fields]): RecordSchema => {
    if (type === 'value') return anyOf([values, NULL]);
    if (type === 'values') return { type: 'array', items: values };
    const record = fieldsSchemaOf(
      fields.map((field) => ('fields' in field ? field.fields : [])),
      typed,
    );
    return type === 'group' ? record : { type: 'array', items: record };
  });
  return { ...(description && { description }), ...anyOf(shapes) };
}

/** A record has the fields of the layout that read it, so one that some layout lacks may be absent. */
function fieldsSchemaOf(layouts: readonly (readonly Field[])[], typed: boolean): RecordSchema {
  const named = [...groupBy(layouts.flat(), ({ name }) => name)];
  return objectOf(
    Object.fromEntries(named.map(([name, namesakes]) => [name, fieldSchemaOf(namesakes, typed)])),
    named.flatMap(([name, namesakes]) => (namesakes.length === layouts.length ? name : [])),
  );
}

/** The JSON Schema that the `data` of each of the wrapper's results keeps to. */
export function jsonSchemaOf(wrapper: Wrapper, { name, typed = false }: RecordOptions = {}): RecordSchema {
  assertWrapper(wrapper);
  // Whichever layout reads a page, its record has just the wrapper's own fields.
  const layouts = [wrapper, ...(wrapper.earlier ?? [])].map(({ fields }) =>
    wrapper.fields.map((own) => fields.find((field) => field.name === own.name) ?? own),
  );
  return { $schema: DRAFT, ...(name && { title: name }), ...fieldsSchemaOf(layouts, typed) };
}

/** Of a wrapper whose rows are a list's records: one of those with its page's other fields, a namesake as `page.title`. */
export function rowSchemaOf(wrapper: Wrapper, { typed }: RecordOptions = {}): RecordSchema | undefined {
  const list = rowListOf(wrapper.fields);
  if (!list) return undefined;
  const { [list.name]: records, ...others } = jsonSchemaOf(wrapper, { typed }).properties ?? {};
  const { items } = records.anyOf?.find((each) => each.items?.properties) ?? records;
  const own = list.fields.map(({ name }) => name);
  const shared = Object.entries(others).map(
    ([name, each]) => [own.includes(name) ? `page.${name}` : name, each] as const,
  );
  return objectOf({ ...items?.properties, ...Object.fromEntries(shared) }, [...own, ...shared.map(([name]) => name)]);
}
