// The TypeScript type of a result's `data`.
import { WrapperError } from './errors.js';
import type { Wrapper } from './format.js';
import { jsonSchemaOf, type RecordOptions, type RecordSchema, rowSchemaOf } from './record-schema.js';

/** No reserved word starts with a capital. */
const TYPE_NAME = /^[A-Z]\w*$/;
const PLAIN_KEY = /^[A-Za-z_]\w*$/;
/** What ends a line, or does not show and can turn the text around it. */
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** A field's name comes from a page, and this is the only place where one enters the source. */
const keyOf = (name: string) => (PLAIN_KEY.test(name) ? name : JSON.stringify(name).replace(UNSEEN, escaped));

const isAmount = ({ properties = {} }: RecordSchema) => properties.amount?.type === 'number';

function membersOf(schema: RecordSchema, indent: string): string {
  const inner = `${indent}  `;
  const members = Object.entries(schema.properties ?? {}).map(([name, each]) => ({
    comment: each.description ? `${inner}/** ${each.description} */\n` : '',
    text: `${keyOf(name)}${schema.required?.includes(name) ? '' : '?'}: ${sourceOf(each, inner)}`,
  }));
  if (isAmount(schema)) return `{ ${members.map(({ text }) => text).join('; ')} }`;
  return `{\n${members.map(({ comment, text }) => `${comment}${inner}${text};\n`).join('')}${indent}}`;
}

function sourceOf(schema: RecordSchema, indent: string): string {
  const { anyOf, items, type = 'unknown' } = schema;
  if (anyOf) {
    // A plain `string` would swallow the texts that an editor can offer.
    const text = anyOf.some((each) => each.enum) ? '(string & {})' : 'string';
    return anyOf.map((each) => (each.type === 'string' && !each.enum ? text : sourceOf(each, indent))).join(' | ');
  }
  if (schema.enum) return schema.enum.map((each) => JSON.stringify(each)).join(' | ');
  if (items) return items.anyOf ? `(${sourceOf(items, indent)})[]` : `${sourceOf(items, indent)}[]`;
  return type === 'object' ? membersOf(schema, indent) : type;
}

/**
 * A module that exports the type of the `data` of the wrapper's results, for `extract<T>`. Where the rows are the records
 * of a list, it has theirs too, for `scrapeSite<T>`: the name with `Row` after it. It imports nothing.
 */
export function typeScriptOf(wrapper: Wrapper, { name = 'Row', typed }: RecordOptions = {}): string {
  if (!TYPE_NAME.test(name)) {
    const message = `${JSON.stringify(name)} cannot name a type. Give a capital and then letters or digits, such as Product.`;
    throw new WrapperError('invalid-argument', message, { option: 'name' });
  }
  // An interface would not pass for `Data`.
  const declared = (called: string, schema: RecordSchema) => `export type ${called} = ${sourceOf(schema, '')};\n`;
  const [page, row] = [declared(name, jsonSchemaOf(wrapper, { typed })), rowSchemaOf(wrapper, { typed })];
  if (!row) return page;
  return `/** A page, as \`extract\` gives it. */\n${page}\n/** A row, as \`scrapeSite\` gives it. */\n${declared(`${name}Row`, row)}`;
}
