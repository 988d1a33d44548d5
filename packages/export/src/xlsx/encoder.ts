// Spreads tables over sheets. A table's own sheet has the rows of its CSV, and each other list of records has a sheet
// whose rows are keyed by their page's `source` and their place in each list on the way down:
//
//   product           title, reviews (how many), source, …
//   product.reviews   stars, text, reviews_no, source, …
import { rowListOf, type TypedValue } from '@ternary/wrapper';
import type { Encoder, EncoderOptions } from '../encoder.js';
import { flatColumns, LIST_SEPARATOR } from '../flat.js';
import { type Column, isInDoubt, keptColumns, layoutOf, nameClaimer, namesInDoubt, ORIGIN_COLUMNS } from '../layout.js';
import { itemsOf, type Row, type Shape, valueIn } from '../table.js';
import { type Cell, cellOf, textCell } from './cell.js';
import { Workbook } from './workbook.js';

const DEFAULT_NAME = 'data';

/** Where a list stands: in which table, under which field, and within which lists' records. */
interface Place {
  readonly table: string;
  readonly path: string;
  readonly keys: readonly string[];
  /** The columns that end each sheet of the table. */
  readonly origin: readonly string[];
}

/** Adds the lists among a row's cells to their sheets. `numbers` are the values of the place's keys. */
type AddLists = (cells: readonly TypedValue[], row: Row, numbers: readonly number[]) => void;

function keyName(path: string): string {
  return `${path}_no`;
}

function originCells(columns: readonly Column[], prefix: string, row: Row, count: number): Cell[] {
  const doubts = columns.map(({ path }) => isInDoubt(prefix + path, row));
  const names = columns.map(({ name }) => name);
  const inDoubt = namesInDoubt(names, doubts).join(LIST_SEPARATOR);
  return [row.source ?? '', row.status, inDoubt, row.lastSeen ?? ''].slice(0, count).map(textCell);
}

/** The recursion follows the fields, whose depth the wrapper format bounds. */
function listSheets(book: Workbook, owners: readonly Column[], within: Place): AddLists {
  const lists = owners.flatMap(({ field, path: ownPath }, at): AddLists[] => {
    if (field.type !== 'records') return [];
    const path = within.path + ownPath;
    const keys = [...within.keys, keyName(path)];
    const claim = nameClaimer([...keys, ...within.origin]);
    const columns = field.fields.flatMap(flatColumns).map((each) => ({ ...each, name: claim(each.name, field.name) }));
    const add = book.grid(`${within.table}.${path}`, [...columns.map(({ name }) => name), ...keys, ...within.origin]);
    const addLists = listSheets(book, columns, { ...within, path: `${path}.`, keys });
    const addRecords: AddLists = (ownerCells, row, outer) => {
      const origin = originCells(columns, `${path}.`, row, within.origin.length);
      for (const [index, record] of itemsOf(ownerCells[at]).entries()) {
        const cells = columns.map((column) => column.read(record));
        const numbers = [...outer, index + 1];
        add([...cells.map((cell, i) => cellOf(cell, columns[i].field)), ...numbers.map((n) => cellOf(n)), ...origin]);
        addLists(cells, row, numbers);
      }
    };
    return [addRecords];
  });
  return (cells, row, numbers) => {
    for (const addRecords of lists) addRecords(cells, row, numbers);
  };
}

function tableSheets(book: Workbook, { fields, table: shared, name, hasKept }: Shape): (row: Row) => void {
  const table = shared ?? name ?? DEFAULT_NAME;
  const origin = [...ORIGIN_COLUMNS, ...keptColumns(hasKept)];
  const main = rowListOf(fields);
  const keys = main?.fields.flatMap(flatColumns).some(({ field }) => field.type === 'records')
    ? [keyName(main.name)]
    : [];
  const { columns, list, rowsOf } = layoutOf(fields, [...keys, ...origin], flatColumns);
  const width = list?.width ?? 0;
  const add = book.grid(table, [...columns.map((column) => column.name), ...keys, ...origin]);
  const addRecordLists = listSheets(book, columns.slice(0, width), { table, path: '', keys, origin });
  const addPageLists = listSheets(book, columns.slice(width), { table, path: '', keys: [], origin });
  return (row) => {
    const ending = originCells(columns, '', row, origin.length);
    const rows = rowsOf(row);
    const hasRecords = list !== undefined && itemsOf(valueIn(row.data, list.name)).length > 0;
    for (const [index, cells] of rows.entries()) {
      const numbers = keys.map(() => cellOf(hasRecords ? index + 1 : null));
      add([...cells.map((cell, at) => cellOf(cell, columns[at].field)), ...numbers, ...ending]);
      addRecordLists(cells, row, [index + 1]);
    }
    addPageLists(rows[0].slice(width), row, []);
  };
}

function unmatchedSheet(book: Workbook): (row: Row) => void {
  const add = book.grid('unmatched', ['source', 'reason']);
  return ({ source, warnings }) => add([source ?? '', warnings.map(({ message }) => message).join(' ')].map(textCell));
}

export function xlsxEncoder(shapes: readonly Shape[], { onNote = () => {} }: EncoderOptions): Encoder {
  const book = new Workbook(onNote);
  const tables = new Map(shapes.map((shape) => [shape.table, tableSheets(book, shape)]));
  let addUnmatched: ((row: Row) => void) | undefined;
  return {
    row(row) {
      const add = tables.get(row.table ?? undefined);
      if (!add) addUnmatched ??= unmatchedSheet(book);
      (add ?? addUnmatched)?.(row);
      return '';
    },
    end() {
      // A workbook without a sheet does not open.
      if (book.isEmpty) book.grid(DEFAULT_NAME, ORIGIN_COLUMNS);
      return book.bytes();
    },
    discard: () => book.close(),
  };
}
