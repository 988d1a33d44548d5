import { extname } from 'node:path';
import { type Schema, SchemaError } from '@ternary/schemas';
import jsonc, { type ParseError } from 'jsonc-parser';
import { parseDocument } from 'yaml';
import { jsonFault } from '../examples/json.js';
import { textOf } from '../examples/parse.js';
import { schemaOf } from './schema.js';

const WHAT_TO_GIVE = 'Give a JSON Schema, as JSON or YAML, or a wrapper.';

const invalid = (message: string) => new SchemaError('invalid-schema', message);

function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const json = jsonc.parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return json;
  const [{ error, offset }] = errors;
  throw invalid(`Line ${text.slice(0, offset).split('\n').length}: ${jsonFault(error)}`);
}

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true });
  try {
    if (document.errors.length > 0) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    throw invalid(`This is not valid YAML: ${(error as Error).message.replace(/:?\n.*/s, '')}. ${WHAT_TO_GIVE}`);
  }
}

/** Reads a JSON Schema, a list of names or a wrapper, as people and editors save them. `path` names it in messages. */
export function parseSchema(content: string | Uint8Array, path = 'The file'): Schema {
  const text = textOf(content);
  const kind = !text.trim() ? 'empty' : /^\s*</.test(text) ? 'a page' : text.includes('\0') ? 'not text' : undefined;
  if (kind) throw invalid(`${path} is ${kind}. ${WHAT_TO_GIVE}`);
  try {
    const isJson = !/^\.ya?ml$/i.test(extname(path)) && /^\s*[[{/]/.test(text);
    const json = isJson ? parseJson(text) : parseYaml(text);
    if (typeof json !== 'object' || json === null) throw invalid(`This is only a text. ${WHAT_TO_GIVE}`);
    return schemaOf(json);
  } catch (error) {
    if (error instanceof RangeError) throw invalid(`${path} is nested too deeply. ${WHAT_TO_GIVE}`);
    if (!/^(Schema|Wrapper)Error$/.test((error as Error).name)) throw error;
    throw invalid(`${path}: ${(error as Error).message}`);
  }
}
