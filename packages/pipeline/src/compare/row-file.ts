// The rows of a CSV, JSON or JSON Lines file, as people save one.
import type { Row } from '@ternary/matching';
import { isJsonObject, type Json, jsonOf, recordsIn, TokenizerError } from '@ternary/tokenizer';
import { hasCurrency, measureOf } from '@ternary/values';
import jsonc from 'jsonc-parser';
import { textOf } from '../examples/parse.js';
import { MAX_TITLE_ROWS, rowsOf, separatorsOf } from '../examples/sheet.js';
import { OperationError } from '../operations/errors.js';

/** The separator is told from so many characters. */
const SNIFFED_LENGTH = 65_536;
const USUAL_HEADING = /^(id|name|title|product|price|sku)$/i;
const NUMBER = /^[^\p{L}\d]*\d\P{L}*$/u;
/** A string, which stays; a comma before a closing bracket; or a number that only Python takes for JSON. */
const NOT_JSON = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(,)(?=\s*[\]}])|NaN|-?Infinity/g;

export interface RowFile {
  /** Each row's `id`; or, if the file has no such column, its number from 1. */
  readonly ids: readonly string[];
  /** Without their ids. */
  readonly rows: readonly Row[];
}

const refusal = (path: string, complaint: string) => new OperationError('invalid-request', `${path} ${complaint}.`);

const isUsualHeading = (cell: string) => USUAL_HEADING.test(cell);
const hasUsualHeadings = (cells: readonly string[]) => cells.filter(isUsualHeading).length > 1;

/** Such as `,kg,EUR`: it has nothing but dashes, and units or currencies above numbers. */
function isUnitsRow([first = [], ...below]: readonly (readonly string[])[]): boolean {
  const isUnit = (cell: string, nth: number) => {
    const values = below.flatMap((cells) => cells[nth] || []);
    const one = `1 ${cell.replace(/^[([](.*)[)\]]$/, '$1')}`;
    const isKnown = one === '1 %' || measureOf(one) !== undefined || hasCurrency(one);
    return (
      isKnown && !/^\P{L}*\d/u.test(cell) && 2 * values.filter((value) => NUMBER.test(value)).length > values.length
    );
  };
  return (
    first.length > 1 && below.length > 0 && first.every((cell, nth) => /^\p{Pd}*$/u.test(cell) || isUnit(cell, nth))
  );
}

function csvRows(text: string, path: string): Row[] {
  const readings = separatorsOf(text).map((separator) => {
    const rows = rowsOf(text.slice(0, SNIFFED_LENGTH), separator).rows.filter(({ cells }) => !/^sep=/i.test(cells[0]));
    const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
    const width = widths[widths.length >> 1] ?? 0;
    // A title has one cell, however many separators a spreadsheet has put after it.
    const [first, second] = rows
      .slice(0, MAX_TITLE_ROWS)
      .filter(({ cells }) => cells.length >= width && 2 * cells.filter(Boolean).length > width);
    // Above the names of the columns may be those of their groups.
    const header = second && hasUsualHeadings(second.cells) && !first.cells.some(isUsualHeading) ? second : first;
    return {
      separator,
      header,
      score: width > 1 ? widths.filter((each) => each === width).length / widths.length + width / 1000 : 0,
    };
  });
  const [{ separator, header }] = readings.sort((a, b) => b.score - a.score);
  const { rows, unclosedAt } = rowsOf(text, separator);
  if (unclosedAt) throw refusal(path, `has a quote that opens on line ${unclosedAt} and is never closed. Close it`);
  const names =
    header?.cells.map((name, nth, all) => (name && all.indexOf(name) === nth ? name : `${name} ${nth + 1}`)) ?? [];
  const body = rows.filter(({ line }) => header && line > header.line).map(({ cells }) => cells);
  return body
    .slice(Number(isUnitsRow(body.slice(0, MAX_TITLE_ROWS))))
    .map((cells) => Object.fromEntries(names.map((name, nth) => [name, cells[nth]])));
}

function flat(value: Json | undefined, path: string, depth = 0): [string, string][] {
  if (isJsonObject(value) && depth < 8)
    return Object.entries(value).flatMap(([key, inner]) => flat(inner, path ? `${path}.${key}` : key, depth + 1));
  const texts = [value]
    .flat()
    .filter((each) => each !== null && each !== undefined && !isJsonObject(each) && !Array.isArray(each));
  return texts.length > 0 ? [[path, texts.join('; ')]] : [];
}

/** Ternary's own results give the rows of their `data`. */
function jsonRows(document: Json): Row[] {
  const isResult = (value: Json | undefined) => isJsonObject(value) && 'status' in value && isJsonObject(value.data);
  const found = isResult(document) ? undefined : recordsIn(document)?.records;
  return (found ?? [document].filter(isJsonObject)).flatMap((record): Row[] => {
    if (!isResult(record) || !isJsonObject(record.data)) return [Object.fromEntries(flat(record, ''))];
    const [first] = Object.values(record.data);
    const rows = Array.isArray(first) && first.length > 0 && first.every(isJsonObject) ? first : [record.data];
    return record.status === 'unmatched' ? [] : rows.map((row) => Object.fromEntries(flat(row, '')));
  });
}

/** Numbers stay as they are written, since an id may have more digits than a double holds. */
function strictJson(text: string): string {
  return jsonc.stripComments(text).replace(NOT_JSON, (_, string, comma) => string ?? (comma ? '' : 'null'));
}

export function readRowFile(bytes: Uint8Array, path: string): RowFile {
  const text = textOf(bytes);
  if (/^(PK\p{Cc}{2}|ÐÏ\p{Cc}à|PAR1|\s*<|\{\\rtf|%PDF)/u.test(text))
    throw refusal(path, 'is neither CSV nor JSON. Save it as one of those');
  // A stray zero byte is padding. Beside every letter it is UTF-16 that has no mark.
  if (/(?:[^\0]\0){4}/.test(text)) throw refusal(path, 'is not text in a known encoding. Save it as UTF-8');
  let document: Json | undefined;
  try {
    document = /^\s*([[{]|\/[/*])/.test(text) ? jsonOf(Buffer.from(strictJson(text))) : undefined;
  } catch (error) {
    throw error instanceof TokenizerError ? new OperationError('invalid-request', `${path}: ${error.message}`) : error;
  }
  const rows = document === undefined ? csvRows(text, path) : jsonRows(document);
  if (rows.length === 0)
    throw refusal(path, 'has no rows. Give a header with the names of its columns, and a row for each thing');
  const key = Object.keys(rows[0]).find((name) => /^id$/i.test(name)) ?? '';
  return { ids: rows.map((row, nth) => row[key] || String(nth + 1)), rows: rows.map(({ [key]: _, ...row }) => row) };
}
