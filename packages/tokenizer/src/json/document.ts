// A JSON or JSON Lines document, with its tables in one shape: lists of objects.
import { decode } from '../encoding.js';
import { TokenizerError } from '../errors.js';
import { isJsonObject, type Json, type JsonObject, parseExactly } from './values.js';

/** Some servers put this before their JSON, so that it cannot be run as a script. */
const START = /^(?:\)\]\}',?)?\s*(?=[{[])/;
const JSON_TYPE = /^\s*[\w.-]+\/(?:[\w.-]+\+|x-)?(?:nd)?json/i;
/** Tables are sought this deep. It also keeps the search within the stack. */
const MAX_TABLE_DEPTH = 32;
/** So many like objects under words are records, and no longer the parts of one thing. */
const MANY_ENTRIES = 8;

export function startsAsJson(text: string): boolean {
  return START.test(text);
}

function attempt(text: string): Json | SyntaxError {
  try {
    return parseExactly(text);
  } catch (error) {
    return error as SyntaxError;
  }
}

function malformed(line: number | undefined): TokenizerError {
  const where = line === undefined ? '' : ` at line ${line}`;
  return new TokenizerError('malformed-json', `The JSON is faulty or cut off${where}. Mend it, or get it again.`);
}

function parsed(text: string): Json | TokenizerError {
  const whole = attempt(text);
  if (!(whole instanceof SyntaxError)) return whole;
  const values: Json[] = [];
  for (const [nth, line] of text.split(/\r\n?|\n/).entries()) {
    const value = line.trim() ? attempt(line) : undefined;
    if (value instanceof SyntaxError && values.length > 0) return malformed(nth + 1);
    if (value instanceof SyntaxError) break;
    if (value !== undefined) values.push(value);
  }
  if (values.length > 0) return values;
  const at = /position (\d+)/.exec(whole.message)?.[1];
  return malformed(at === undefined ? undefined : text.slice(0, Number(at)).split('\n').length);
}

const areNames = (values: Json | undefined): values is string[] =>
  Array.isArray(values) &&
  new Set(values).size === values.length &&
  values.every((value) => typeof value === 'string' && /^\p{L}/u.test(value));

/** `[["name", "price"], ["Mug", 9]]`, or such rows beside the names of their columns. */
function fromRows(list: readonly Json[], columns: Json | undefined): JsonObject[] | undefined {
  const [first] = list;
  if (!Array.isArray(first) || !list.every((row) => Array.isArray(row) && row.length === first.length))
    return undefined;
  const given = Array.isArray(columns) ? columns.map((each) => (isJsonObject(each) ? (each.name ?? null) : each)) : [];
  const isHeaded = given.length !== first.length;
  const names = isHeaded ? first : given;
  if (!areNames(names) || (isHeaded && list.length < 2)) return undefined;
  return list
    .slice(Number(isHeaded))
    .map((row) => Object.fromEntries(names.map((name, nth) => [name, (row as Json[])[nth]])));
}

/** `{"a17": {…}, "b42": {…}}`. Each record gets its `key`, unless it has that among its values. */
function fromEntries(object: JsonObject): JsonObject[] | undefined {
  const entries = Object.entries(object);
  if (entries.length === 0 || !entries.every(([, value]) => isJsonObject(value))) return undefined;
  const records = entries as [string, JsonObject][];
  const isKeyedById = records.every(([key]) => (records.length > 1 ? /\d|^-/ : /^[\d-]|\d{3}/).test(key));
  const [shared] = Object.keys(records[0][1]);
  const areMany = records.length >= MANY_ENTRIES && records.every(([, value]) => shared in value);
  return isKeyedById || areMany
    ? records.map(([key, value]) =>
        Object.values(value).some((own) => String(own) === key)
          ? value
          : { ['key' in value ? '_key' : 'key']: key, ...value },
      )
    : undefined;
}

function withLists(value: Json, depth: number, columns?: Json): Json {
  if (depth > MAX_TABLE_DEPTH) return value;
  const list = Array.isArray(value) ? (fromRows(value, columns) ?? value) : isJsonObject(value) && fromEntries(value);
  if (list) return list.map((item) => withLists(item, depth + 1));
  if (!isJsonObject(value)) return value;
  const names = value.columns ?? value.fields ?? value.headers;
  return Object.fromEntries(Object.entries(value).map(([key, its = null]) => [key, withLists(its, depth + 1, names)]));
}

/** Undefined if the text is no JSON, and is not said to be. */
export function parseDocument(text: string, contentType = ''): Json | undefined {
  const value = parsed(text.replace(/^\)\]\}',?/, ''));
  if (!(value instanceof TokenizerError)) return withLists(value, 0);
  if (JSON_TYPE.test(contentType) || /^\s*(\[\s*)?\{\s*"/.test(text)) throw value;
  return undefined;
}

/** The JSON or JSON Lines document in these bytes, or undefined if they are something else. Throws if it is faulty. */
export function jsonOf(bytes: Uint8Array, contentType?: string): Json | undefined {
  const { text } = decode(bytes, { contentType });
  return startsAsJson(text) ? parseDocument(text, contentType) : undefined;
}
