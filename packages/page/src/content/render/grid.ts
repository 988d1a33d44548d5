// A `table` element as rows and columns. https://html.spec.whatwg.org/multipage/tables.html#forming-a-table
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { isUnseen } from '../../visibility.js';

/** Spans and ragged rows may make a grid this many times as large as its cells are many. */
const MAX_PLACES_A_CELL = 20;
/** Without header cells, a table with a cell of more tokens than this is there for the layout. */
const MAX_CELL_TOKENS = 300;

export function childrenOf(tokens: Tokens, element: number): number[] {
  const children: number[] = [];
  for (let at = element + 1; at < tokens.ends[element]; at = tokens.ends[at] + 1) children.push(at);
  return children;
}

/** The cells of each row that `isWanted`. */
export function rowsOf(tokens: Tokens, table: number, isWanted: (at: number) => boolean): number[][] {
  const within = (element: number, names: RegExp) =>
    childrenOf(tokens, element).filter((at) => names.test(tokens.name(at)) && (isWanted(at) || !isUnseen(tokens, at)));
  return within(table, /^t(head|body|foot)$/)
    .flatMap((group) => within(group, /^tr$/).filter(isWanted))
    .map((row) => within(row, /^t[dh]$/))
    .filter((cells) => cells.length > 0);
}

/** Whether it holds data, rather than the parts of a page or the line numbers of a listing. */
export function isDataTable(tokens: Tokens, table: number, rows: readonly number[][]): boolean {
  const cells = rows.flat();
  if (/^(presentation|none)$/.test(tokens.attribute(table, 'role') ?? '') || cells.length < 2) return false;
  if (cells.some((cell) => tokens.name(cell) === 'th')) return true;
  const structure = rows.length === 1 ? /^(table|h[1-3]|pre)$/ : /^(table|h[1-3])$/;
  for (let at = table + 1; at < tokens.ends[table]; at++)
    if (tokens.kinds[at] === TokenKind.Open && structure.test(tokens.name(at))) return false;
  return cells.every((cell) => tokens.ends[cell] - cell <= MAX_CELL_TOKENS);
}

/**
 * The cell at each place. One that spans rows is in each of them, and one that spans columns only in the first.
 * Undefined if the grid would be out of all proportion.
 */
export function gridOf(tokens: Tokens, rows: readonly number[][]): (number | undefined)[][] | undefined {
  const maxWidth = (MAX_PLACES_A_CELL * rows.flat().length) / rows.length;
  const spanOf = (cell: number, name: string) =>
    Math.max(1, Number.parseInt(tokens.attribute(cell, name) ?? '', 10) || 1);
  const above: { cell: number | undefined; until: number }[] = [];
  const grid: (number | undefined)[][] = [];
  for (const [nth, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (above[column]?.until > nth) column++;
      if (column >= maxWidth) return undefined;
      const until = nth + spanOf(cell, 'rowspan');
      // `colspan="100"` is a way to say: to the end of the row.
      const end = Math.min(column + spanOf(cell, 'colspan'), maxWidth);
      for (const first = column; column < end; column++)
        above[column] = { cell: column === first ? cell : undefined, until };
    }
    grid.push(above.map(({ cell, until }) => (until > nth ? cell : undefined)));
  }
  const used = [...above.keys()].filter((column) => grid.some((row) => row[column] !== undefined));
  return grid.map((row) => used.map((column) => row[column]));
}
