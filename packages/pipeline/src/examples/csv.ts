// From the rows of a sheet to nested examples: the inverse of Ternary's CSV, and what people write by hand.

import { groupBy } from '@ternary/page/internal';
import { type Examples, type ExampleValue, type Field, rowListOf } from '@ternary/wrapper';
import { faultAt, MAX_NESTING, type PageExamples, tooDeepAt } from './entry.js';
import { asWritten } from './order.js';
import { type Row, readSheet, type Sheet } from './sheet.js';

/** Ternary's CSV does not say what the list was called whose records are its rows. */
const LIST_NAME = 'items';
const STATUS = /^(ok|drifted|unmatched|)$/i;
/** `reviews.stars`, but not `No.` or `approx. weight`. */
const NESTING_DOT = /(?<=[^\s.])\.(?=[^\s.])/;

/** A field: one column's cells, or the fields under one name before a dot. */
type Column = { name: string; at: number } | { name: string; isList: boolean; columns: Column[] };

function filled(rows: readonly Row[], at: number): string[] {
  return rows.map(({ cells }) => cells[at]).filter(Boolean);
}

function hasValues(column: Column, rows: readonly Row[]): boolean {
  return 'at' in column ? filled(rows, column.at).length > 0 : column.columns.some((each) => hasValues(each, rows));
}

/** Equal for a value and the same value typed again, in another case or spacing or with a full stop. */
function spellingOf(cell: string): string {
  return cell.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
}

function varies(column: Column, rows: readonly Row[]): boolean {
  if ('columns' in column) return column.columns.some((each) => varies(each, rows));
  return new Set(filled(rows, column.at).map(spellingOf)).size > 1;
}

/** A row is a record; but where records hold lists, a row that adds only to those continues the record above. */
function recordsIn(columns: readonly Column[], rows: readonly Row[]): Row[][] {
  const own = columns.flatMap((column) => ('at' in column ? column.at : []));
  const holdsLists = columns.some((column) => 'isList' in column && column.isList);
  const records: Row[][] = [];
  for (const row of rows.filter((each) => columns.some((column) => hasValues(column, [each])))) {
    const last = records.at(-1);
    if (
      last &&
      holdsLists &&
      own.every((at) => !row.cells[at] || spellingOf(row.cells[at]) === spellingOf(last[0].cells[at] ?? ''))
    )
      last.push(row);
    else records.push([row]);
  }
  return records;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** With its numbers as they are written. */
function jsonIn(cell: string, column: string, path: string, line: number): ExampleValue {
  let value: ExampleValue;
  try {
    value = JSON.parse(
      cell.replace(/"(?:[^"\\]|\\.)*"?|(-?\d[\d.eE+-]*)/g, (all, number) => (number ? `"${all}"` : all)),
    );
  } catch {
    throw faultAt(
      path,
      line,
      `The "${column}" cell starts as JSON, but is not valid JSON. Check its quotes and commas.`,
    );
  }
  if (isDeeperThan(MAX_NESTING, value)) throw tooDeepAt(path, line);
  return value;
}

function examplesIn(columns: readonly Column[], rows: readonly Row[], path: string): Examples {
  const valueIn = (column: Column): ExampleValue => {
    if ('columns' in column) {
      if (!column.isList) return examplesIn(column.columns, rows, path);
      return recordsIn(column.columns, rows).map((record) => examplesIn(column.columns, record, path));
    }
    const cells = filled(rows, column.at);
    if (varies(column, rows)) return cells;
    if (!/^\[\s*\{\s*"|^\{\s*"|^\[\s*".*"\s*\]$|^\[\]$/.test(cells[0] ?? '')) return cells[0] ?? null;
    return jsonIn(cells[0], column.name, path, rows[0].line);
  };
  return asWritten(columns.map((column) => [column.name, valueIn(column)]));
}

function columnsOf(
  { header }: Sheet,
  skipped: readonly number[],
  isOwn: boolean,
  known: readonly Field[],
  path: string,
): Column[] {
  const top: Column[] = [];
  const byPath = new Map<string, Column>();
  for (const [at, title] of header.cells.entries()) {
    if (!title || skipped.includes(at)) continue;
    const names = title.split(NESTING_DOT, MAX_NESTING);
    let columns = top;
    let fields = known;
    for (const [depth, name] of names.entries()) {
      const isLast = depth === names.length - 1;
      const dotted = names.slice(0, depth + 1).join('.');
      const column = byPath.get(dotted);
      if (column && (isLast || 'at' in column)) {
        throw faultAt(
          path,
          header.line,
          `More than one column gives "${dotted}". Rename one; for a list, use several rows.`,
        );
      }
      const field = fields.find((each) => each.name === name);
      // Ternary writes lists of records as JSON, so its dots are groups.
      const isList = field ? field.type !== 'group' : !isOwn;
      const next = column ?? (isLast ? { name, at } : { name, isList, columns: [] });
      if (!column) columns.push(next);
      byPath.set(dotted, next);
      if ('columns' in next) columns = next.columns;
      fields = field && 'fields' in field ? field.fields : [];
    }
  }
  return top;
}

/** Ternary writes a row for each record: first the record's fields, then the page's, which repeat. */
function withLeadingList(columns: readonly Column[], pages: readonly Row[][], fields: readonly Field[]): Column[] {
  const list = rowListOf(fields);
  const isOfRecord = (column: Column) =>
    list?.fields.some(({ name }) => name === column.name) || pages.some((rows) => varies(column, rows));
  const end = columns.findLastIndex(isOfRecord) + 1;
  // Ternary writes `page.title` for a field of the page whose name is taken.
  const ofPage = columns
    .slice(end)
    .flatMap((column) => (column.name === 'page' && 'columns' in column ? column.columns : column));
  if (end === 0) return ofPage;
  let name = list?.name ?? LIST_NAME;
  while (ofPage.some((column) => column.name === name)) name += '_';
  return [{ name, isList: true, columns: columns.slice(0, end) }, ...ofPage];
}

/** The rows below the header, each with its page: a blank cell there, as under a merged one, means the page above. */
function bodyOf({ header, pageColumn, rows }: Sheet, path: string): Row[] {
  let page = '';
  return rows
    .filter(({ cells }) => cells.some((cell, at) => cell && cell !== header.cells[at]))
    .map(({ line, cells }) => {
      // A first column with no name holds row numbers.
      const stray = cells.find((cell, at) => cell && at > 0 && !header.cells[at]);
      if (stray) {
        throw faultAt(
          path,
          line,
          `"${stray}" is in a column with no name. Name the column, or put a value that holds the separator in quotes.`,
        );
      }
      page = cells[pageColumn] || page;
      if (!page) throw faultAt(path, line, `The "${header.cells[pageColumn]}" cell is empty. Name the page.`);
      return { line, cells: Object.assign([...cells], { [pageColumn]: page }) };
    });
}

export function parseCsv(text: string, path: string, known: readonly Field[]): PageExamples[] {
  const found = readSheet(text, path);
  const titles = found.header.cells.map((title) => title.toLowerCase());
  const [source, status, tableColumn, inDoubt] = ['source', 'status', 'table', 'in_doubt'].map((title) =>
    titles.indexOf(title),
  );
  const hasStatus =
    source >= 0 &&
    status >= 0 &&
    found.rows.every(({ cells }) => STATUS.test(cells[status] ?? '') || cells[status] === found.header.cells[status]);
  const sheet = hasStatus ? { ...found, pageColumn: source } : found;
  const { pageColumn } = sheet;
  const isOwn = hasStatus || (pageColumn === source && source === titles.findLastIndex(Boolean));
  const all = columnsOf(sheet, hasStatus ? [source, status, tableColumn, inDoubt] : [pageColumn], isOwn, known, path);

  // A row with no values is one that was not filled in, or a note under the table.
  const pagesIn = (rows: readonly Row[]) =>
    [...groupBy(rows, ({ cells }) => cells[pageColumn]).values()].filter((page) =>
      all.some((column) => hasValues(column, page)),
    );
  const tables = groupBy(bodyOf(sheet, path), ({ cells }) => (hasStatus && cells[tableColumn]) || '');
  return [...tables.values()].flatMap((table) => {
    const pages = pagesIn(table);
    // Tables printed as one CSV have each other's columns.
    const used = hasStatus ? all.filter((column) => hasValues(column, table)) : all;
    const columns = isOwn ? withLeadingList(used, pages, known) : used;
    return pages.map((rows) => {
      const [{ line, cells }] = rows;
      const drifted = hasStatus && cells[status] === 'drifted';
      return { key: cells[pageColumn], line, examples: examplesIn(columns, rows, path), joinsLists: true, drifted };
    });
  });
}
