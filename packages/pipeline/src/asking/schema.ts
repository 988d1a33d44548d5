// From the fields that a user asks for, in any of the ways, to a schema.
import { MAX_FIELDS, type Schema, SchemaError, schemaNamed, schemaOfJsonSchema, schemaOfNames } from '@ternary/schemas';
import { parseWrapper, schemaOfWrapper, schemaSoughtBy, templatesOf } from '@ternary/wrapper';
import { schemaShape } from './schema-shape.js';

/** Longer than any label on a page. */
const MAX_NAME_LENGTH = 100;
/** What keyboards of other scripts type for a comma, and what a row that is copied from a sheet has in its place. */
const SEPARATOR = /[,;，；、،\t\r\n]/;
const QUOTED = /^["'“‘„](.*)["'”’“]$/;

/** The name of a standard schema, a list of names, a JSON Schema, a wrapper, or what one of those has come to. */
export type SchemaSource = string | readonly string[] | object;

function checked(schema: Schema, option: 'fields' | 'schema'): Schema {
  const refuse = (message: string) => new SchemaError('invalid-schema', message, option);
  const names = schema.fields.map(({ name }) => name);
  if (names.length === 0) throw refuse('No field is named. Give names with commas between them, such as title,price.');
  if (names.length > MAX_FIELDS) throw refuse(`${names.length} fields are named. Ask for ${MAX_FIELDS} at most.`);
  for (const [nth, name] of names.entries()) {
    if (name.length > MAX_NAME_LENGTH) throw refuse(`"${name.slice(0, 20)}…" is too long for a name. Shorten it.`);
    if (!/[\p{L}\p{N}]/u.test(name)) throw refuse(`"${name}" has no word to seek. Name it as the page labels it.`);
    if (name.includes('.')) {
      const plain = name.replace(/\.(?=\S)/g, '_').replaceAll('.', '');
      throw refuse(`"${name}" has a dot, which would mean a field inside another. Ask for "${plain}".`);
    }
    if (names.indexOf(name) < nth) throw refuse(`Two fields would be called "${name}". Rename one.`);
  }
  return schema;
}

/** Each text may hold several names. They are kept as they are typed, and each once. */
export function schemaOfFields(texts: readonly string[]): Schema {
  const names = new Map<string, string>();
  for (const part of texts.flatMap((text) => text.split(SEPARATOR))) {
    const name = part.normalize('NFC').trim().replace(QUOTED, '$1').replace(/\s+/g, ' ').trim();
    if (name && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return checked(schemaOfNames([...names.values()]), 'fields');
}

/** Throws a `SchemaError`, or a `WrapperError` for a wrapper that is damaged. */
export function schemaOf(source: SchemaSource): Schema {
  if (typeof source === 'string') return schemaNamed(source.trim().toLowerCase());
  if (Array.isArray(source) && source.every((name) => typeof name === 'string')) return schemaOfFields(source);
  if ('format' in source && source.format === 'ternary-wrapper') {
    const wrapper = parseWrapper(JSON.stringify(source));
    return templatesOf(wrapper) ? schemaOfWrapper(wrapper) : (schemaSoughtBy(wrapper) as Schema);
  }
  return checked(schemaShape.safeParse(source).data ?? schemaOfJsonSchema(source), 'schema');
}
