// A user's own schema, from a JSON Schema (https://json-schema.org/draft/2020-12/json-schema-core).
import type { ColumnType } from '@ternary/values';
import { SchemaError } from './errors.js';
import { fieldNamed, type Schema, type SchemaField } from './schemas.js';

type Node = Readonly<Record<string, unknown>>;

/** Each field is sought on every page. References can also multiply a small file's fields without end. */
export const MAX_FIELDS = 200;
/** Objects within objects, and references to references. Only a schema that refers to itself has more. */
const MAX_NESTING = 12;
/** Each reference is followed anew wherever it is used, so a few lines could otherwise stand for billions. */
const MAX_STEPS = 20_000;
/** Within an object, these say no more than the object's own name: `author.name` is the author. */
const SAYS_NOTHING = /^(name|value|amount|text|label)$/i;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && !Array.isArray(value);
const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
const invalid = (message: string) => new SchemaError('invalid-schema', message);
const propertiesOf = ({ properties }: Node) => (isNode(properties) ? Object.entries(properties) : []);

function typesOf(node: Node): unknown[] {
  const implied = node.properties ? 'object' : node.items ? 'array' : [];
  return [node.type ?? implied].flat().map((type) => type ?? 'null');
}

function merged(one: Node, other: Node): Node {
  const properties = [...propertiesOf(one), ...propertiesOf(other)];
  return {
    ...one,
    ...other,
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...(Boolean(one.required && other.required) && { required: [...listIn(one.required), ...listIn(other.required)] }),
  };
}

function valueTypeOf(node: Node, ofKind: ColumnType | undefined): ColumnType | undefined {
  const types = typesOf(node).filter((type) => type !== 'null');
  if (types.length === 0) return ofKind;
  if (types.every((type) => type === 'number' || type === 'integer')) return 'number';
  if (types.length > 1) return ofKind;
  if (types[0] === 'boolean') return 'boolean';
  return node.format === 'date' || node.format === 'date-time' ? 'date' : 'text';
}

class Reader {
  readonly fields: SchemaField[] = [];
  readonly #root: Node;
  #steps = 0;

  constructor(root: Node) {
    this.#root = root;
  }

  /** The node with its reference, its parts and its alternatives folded in. */
  resolve(given: unknown, depth = 0): Node {
    if (depth > MAX_NESTING || ++this.#steps > MAX_STEPS)
      throw invalid('The schema refers to itself, or is nested too deeply. Give the fields of one flat record.');
    // `price: number` is no JSON Schema, but it is plain what it means.
    if (!isNode(given)) return typeof given === 'string' ? { type: given } : {};
    const { $ref, allOf, anyOf, oneOf, ...own } = given;
    const parts = [...(typeof $ref === 'string' ? [this.#target($ref)] : []), ...listIn(allOf)];
    const choices = listIn(anyOf ?? oneOf).map((each) => this.resolve(each, depth + 1));
    const typed = choices.filter((each) => typesOf(each).some((type) => type !== 'null'));
    const either = choices.length > 0 ? [{ ...typed.reduce(merged, {}), type: choices.flatMap(typesOf) }] : [];
    return [...parts.map((each) => this.resolve(each, depth + 1)), ...either, own].reduce(merged);
  }

  /** The record itself, out of the list or the envelope that it may come in. */
  recordIn(node: Node, depth = 0): Node {
    if (typesOf(node).includes('array')) return this.recordIn(this.resolve(node.items, depth + 1), depth + 1);
    const [only, another] = propertiesOf(node);
    const inner = only && !another ? this.recordIn(this.resolve(only[1], depth + 1), depth + 1) : {};
    return propertiesOf(inner).length > 0 ? inner : node;
  }

  addFieldsOf(record: Node, outer: readonly string[] = [], isOptional = false): void {
    for (const [key, given] of propertiesOf(record)) {
      const [path, node] = [[...outer, key], this.resolve(given, outer.length)];
      const isIncidental =
        isOptional ||
        node.nullable === true ||
        typesOf(node).includes('null') ||
        (Array.isArray(record.required) && !record.required.includes(key));
      if (typesOf(node).includes('object') && propertiesOf(node).length > 0) this.addFieldsOf(node, path, isIncidental);
      else this.#add(path, node, isIncidental);
    }
  }

  #add(path: readonly string[], node: Node, isIncidental: boolean): void {
    const isList = typesOf(node).includes('array');
    const value = isList ? this.resolve(node.items, path.length) : node;
    if (typesOf(value).some((type) => type === 'object' || type === 'array')) {
      const what = isList ? 'a list of objects or lists' : 'an object with no properties';
      throw invalid(
        `"${path.join('.')}" is ${what}, which cannot be found by name. Make it a text or a list of texts, or teach it by example.`,
      );
    }
    const own = path.length > 1 ? path.findLast((key) => !SAYS_NOTHING.test(key)) : undefined;
    const texts = [own, node.title, node.description].flatMap(
      (text) => (typeof text === 'string' && text.trim()) || [],
    );
    const { valueType: ofKind, many, ...field } = fieldNamed(path.join('_'), [...new Set(texts)]);
    const valueType = valueTypeOf(value, ofKind);
    const isMany = typesOf(node).length > 0 ? isList : many;
    const count = this.fields.push({
      ...field,
      ...(valueType && { valueType }),
      ...(isMany !== undefined && { many: isMany }),
      ...(isIncidental && { isIncidental }),
    });
    if (count > MAX_FIELDS) throw invalid(`The schema has more than ${MAX_FIELDS} fields. Ask for fewer.`);
  }

  #target(reference: string): unknown {
    if (!/^#(\/|$)/.test(reference))
      throw invalid(`The reference ${reference} leads out of the schema, and is not followed. Copy it into $defs.`);
    let node: unknown = this.#root;
    for (const step of reference.split('/').slice(1)) {
      const key = unescaped(step).replaceAll('~1', '/').replaceAll('~0', '~');
      node = Object.hasOwn(Object(node), key) ? (node as Node)[key] : undefined;
    }
    if (node === undefined) throw invalid(`The schema has nothing at ${reference}. Correct that reference.`);
    return node;
  }
}

function unescaped(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

/**
 * The fields of the object that a JSON Schema describes, alone or in a list. Those of a nested object are named as in
 * `offer_price`. Throws a `SchemaError` for what cannot be sought by name.
 */
export function schemaOfJsonSchema(json: unknown): Schema {
  const reader = new Reader(isNode(json) ? json : {});
  const root = reader.resolve(isNode(json) ? json : {});
  const record = reader.recordIn(root);
  reader.addFieldsOf(record);
  if (reader.fields.length === 0)
    throw invalid(
      'This is no JSON Schema with fields. Name them under "properties", as in {"properties": {"price": {"type": "number"}}}.',
    );
  const title = record.title ?? root.title;
  return { name: typeof title === 'string' && title.trim() ? title.trim() : 'records', fields: reader.fields };
}
