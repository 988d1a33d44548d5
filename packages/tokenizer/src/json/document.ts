// A JSON or JSON Lines document, with its tables in one shape: lists of objects.
import { decode } from '../encoding.js';
import { TokenizerError } from '../errors.js';
import { jsonPreambleOf, startsAsJson } from '../sniff.js';
import { isEnvelopeKey, recordsIn } from './records.js';
import { isJsonObject, type Json, type JsonObject, parseExactly } from './values.js';

const JSON_TYPE = /^\s*[\w.-]+\/(?:[\w.-]+\+|x-)?(?:nd)?json/i;
/** Tables are sought this deep. It also keeps the search within the stack. */
const MAX_TABLE_DEPTH = 32;
/** So many like objects under words are records, and no longer the parts of one thing. */
const MANY_ENTRIES = 8;

function attempt(text: string): Json | SyntaxError {
  try {
    return parseExactly(text);
  } catch (error) {
    return error as SyntaxError;
  }
}

/** Where V8 gives no position, as for `NaN` or a comma before `]`, it quotes the text around the fault. */
function malformed(line: number | undefined, { message }: SyntaxError): TokenizerError {
  const near = /^Unexpected token .*?, (?:\.{3})?"(.*)"/s.exec(message)?.[1].replace(/\s+/g, ' ');
  const where = (line === undefined ? '' : ` at line ${line}`) + (near ? ` near \`${near.trim()}\`` : '');
  return new TokenizerError('malformed-json', `The JSON is faulty or cut off${where}. Mend it, or get it again.`);
}

/** Lines that each hold a page of one list are that list. */
function joined(lines: readonly Json[]): Json {
  const pages = lines.map((line) => {
    const { list, records, isUsual } = recordsIn(line) ?? {};
    const isOnlyList =
      !isJsonObject(line) || Object.entries(line).every(([key, value]) => value === list || isEnvelopeKey(key));
    return isUsual && isOnlyList && records?.length === list?.length ? records : undefined;
  });
  return pages.includes(undefined) ? lines : (pages.flat() as Json[]);
}

function parsed(text: string): Json | TokenizerError {
  const whole = attempt(text);
  if (!(whole instanceof SyntaxError)) return whole;
  const values: Json[] = [];
  // One value follows another, each on one line or indented over several.
  const starts = /(?<=[}\]][ \t]{0,80})(?:\r\n?|\n)(?=\s{0,80}[{[]|$)|(?:\r\n?|\n)(?=[{[])/g;
  let from = 0;
  for (const { index: to } of [...text.matchAll(starts), { index: text.length }]) {
    const part = text.slice(from, to);
    const value = part.trim() ? attempt(part) : undefined;
    if (value instanceof SyntaxError) {
      const own = /position (\d+)/.exec((values.length > 0 ? value : whole).message)?.[1];
      if (own === undefined && values.length === 0) return malformed(undefined, whole);
      const at = from + Number(own ?? part.search(/\S/));
      return malformed(text.slice(0, at).split(/\r\n?|\n/).length, values.length > 0 ? value : whole);
    }
    if (value !== undefined) values.push(value);
    from = to;
  }
  return values.length > 0 ? joined(values) : malformed(undefined, whole);
}

const areNames = (values: Json | undefined): values is string[] =>
  Array.isArray(values) &&
  new Set(values).size === values.length &&
  values.every((value) => typeof value === 'string' && /^\p{L}/u.test(value));

/** Whether the first row holds words where the others do not, or keys. A row that may be a record is kept as one. */
function isHeaded([first, ...rows]: readonly (readonly Json[])[]): boolean {
  const isKey = (value: Json) => /^(?:[a-z]\w*|[A-Z\d_]+)$/.test(String(value));
  if (!areNames(first) || rows.length === 0) return false;
  if (first.some((_, nth) => rows.every((row) => !areNames([row[nth]])))) return true;
  return first.every(isKey) && !rows.every((row) => row.every(isKey));
}

/** `[["name", "price"], ["Mug", 9]]`, or such rows beside the names of their columns. A document of rows may have no names. */
function fromRows(list: readonly Json[], columns: Json | undefined, isDocument: boolean): JsonObject[] | undefined {
  const [first] = list;
  if (!Array.isArray(first) || !list.every((row) => Array.isArray(row) && row.length === first.length))
    return undefined;
  const rows = list as readonly (readonly Json[])[];
  const named = (names: readonly string[], from: number) =>
    rows.slice(from).map((row) => Object.fromEntries(names.map((name, nth) => [name, row[nth]])));
  const given = Array.isArray(columns) ? columns.map((each) => (isJsonObject(each) ? (each.name ?? null) : each)) : [];
  if (given.length === first.length) return areNames(given) ? named(given, 0) : undefined;
  if (isHeaded(rows)) return named(first, 1);
  return isDocument && !first.some(isJsonObject)
    ? named(
        first.map((_, nth) => `column_${nth + 1}`),
        0,
      )
    : undefined;
}

/** `{"name": {"0": "Mug", "1": "Jug"}, "price": {"0": 9, "1": 12}}`, as a data frame is saved. */
function fromColumns(object: JsonObject): JsonObject[] | undefined {
  const columns = Object.entries(object);
  if (columns.length === 0 || !columns.every((column): column is [string, JsonObject] => isJsonObject(column[1])))
    return undefined;
  const rows = Object.keys(columns[0][1]);
  const isColumn = ([name, cells]: [string, JsonObject]) =>
    !/^\d+$/.test(name) && Object.keys(cells).join() === rows.join() && !Object.values(cells).some(isJsonObject);
  // Years are keys of their own, and no row numbers.
  if (rows[0] !== '0' || !rows.every((row) => /^\d+$/.test(row)) || !columns.every(isColumn)) return undefined;
  return rows.map((row) => Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])));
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
  const list = Array.isArray(value)
    ? (fromRows(value, columns, depth === 0) ?? value)
    : isJsonObject(value) && ((depth === 0 && fromColumns(value)) || fromEntries(value));
  if (list) return list.map((item) => withLists(item, depth + 1));
  if (!isJsonObject(value)) return value;
  const names = value.columns ?? value.fields ?? value.headers;
  return Object.fromEntries(Object.entries(value).map(([key, its = null]) => [key, withLists(its, depth + 1, names)]));
}

/** Undefined if the text is no JSON, and is not said to be. */
export function parseDocument(text: string, contentType = ''): Json | undefined {
  const preamble = jsonPreambleOf(text);
  // Its line breaks stay, for the line of a fault.
  const rest = preamble.replace(/[^\r\n]/g, '') + text.slice(preamble.length);
  const value = parsed(preamble.includes('```') ? rest.trimEnd().replace(/```$/, '') : rest);
  if (!(value instanceof TokenizerError)) return withLists(value, 0);
  if (JSON_TYPE.test(contentType) || /^\s*(\[\s*)?\{\s*"/.test(rest)) throw value;
  return undefined;
}

/** The JSON or JSON Lines document in these bytes, or undefined if they are something else. Throws if it is faulty. */
export function jsonOf(bytes: Uint8Array, contentType?: string): Json | undefined {
  const { text } = decode(bytes, { contentType });
  return startsAsJson(text) ? parseDocument(text, contentType) : undefined;
}
