// Where the cells of a page's data tables stand, with row and column spans worked out as the HTML standard does.
import { readText, TokenKind, type Tokens } from '@ternary/tokenizer';
import { byPage } from './memo.js';

/** The standard's own cap on `colspan`. */
const MAX_COLSPAN = 1000;
/**
 * Spans let a short table cover a quadratic number of slots. One that covers more than this many for each of its tokens,
 * besides a few cells at the widest, is not read as a table.
 */
const SLOTS_PER_TOKEN = 16;
const SPARE_SLOTS = 4 * MAX_COLSPAN;
/** A longer header is cut, since every row of headers adds to it. */
const MAX_HEADER_LENGTH = 1000;
/** With fewer of its rows at the full width, a table is a layout. */
const REGULAR = 0.6;

export interface Cell {
  readonly column: number;
  readonly header: string | undefined;
}

interface Placed {
  readonly at: number;
  readonly column: number;
  readonly width: number;
  /** The first row that it no longer covers. */
  readonly endRow: number;
}

interface Row {
  readonly at: number;
  readonly own: Placed[];
  readonly inherited: Placed[];
}

function childrenOf(tokens: Tokens, at: number, names: RegExp): number[] {
  const found: number[] = [];
  for (let child = at + 1; child < tokens.ends[at]; child = tokens.ends[child] + 1) {
    if (names.test(tokens.name(child))) found.push(child);
  }
  return found;
}

const slotsFor = ({ ends }: Tokens, table: number) => SLOTS_PER_TOKEN * (ends[table] - table) + SPARE_SLOTS;

function rowsOf(tokens: Tokens, table: number): Row[] {
  let slots = slotsFor(tokens, table);
  const span = (at: number, name: string) => Number.parseInt(tokens.attribute(at, name) ?? '', 10);
  const rows = childrenOf(tokens, table, /^t(head|body|foot)$/).flatMap((section) => {
    let reaching: Placed[] = [];
    return childrenOf(tokens, section, /^tr$/).map((at, row) => {
      const inherited = reaching.filter(({ endRow }) => endRow > row).sort((a, b) => a.column - b.column);
      let [column, passed] = [1, 0];
      const own = childrenOf(tokens, at, /^t[dh]$/).map((cell) => {
        for (; inherited[passed]?.column <= column; passed++)
          column = Math.max(column, inherited[passed].column + inherited[passed].width);
        const width = Math.min(MAX_COLSPAN, Math.max(1, span(cell, 'colspan') || 1));
        const height = span(cell, 'rowspan');
        column += width;
        return {
          at: cell,
          column: column - width,
          width,
          endRow: height === 0 ? Number.POSITIVE_INFINITY : row + (height || 1),
        };
      });
      slots -= inherited.length;
      reaching = slots < 0 ? [] : [...inherited, ...own];
      return { at, own, inherited };
    });
  });
  return slots < 0 ? [] : rows;
}

export class Grid {
  /** By the cell's open token. Header cells and cells across a whole row are not among them. */
  readonly cells: Map<number, Cell> = new Map();
  /** For a row, the cells of rows above that reach into it. */
  readonly inherited: Map<number, number[]> = new Map();
  /** The rows that head a table's columns. */
  readonly headerRows: Set<number> = new Set();

  constructor(tokens: Tokens) {
    let table = -1;
    for (let at = 0; at < tokens.length && tokens.syntax === 'html'; at++) {
      if (tokens.name(at) !== 'table') continue;
      // A table with another inside is a layout.
      if (tokens.kinds[at] === TokenKind.Open) table = at;
      else if (table >= 0 && tokens.ends[table] === at) this.#add(tokens, table);
    }
  }

  #add(tokens: Tokens, table: number): void {
    const cellsIn = (row: Row) => row.own.length + row.inherited.length;
    const rows = rowsOf(tokens, table).filter((row) => cellsIn(row) > 1);
    const heads = (row: Row) =>
      tokens.name(tokens.parents[row.at]) === 'thead' ||
      row.own.every(({ at }) => tokens.name(at) === 'th' || tokens.ends[at] === at + 1);
    const firstOfBody = rows.findIndex((row) => !heads(row));
    if (firstOfBody < 0) return;
    const body = rows.slice(firstOfBody).filter((row) => !heads(row));
    const width = body.reduce((most, row) => Math.max(most, cellsIn(row)), 0);
    const regular = body.filter((row) => cellsIn(row) >= width - 1).length >= REGULAR * body.length;
    if (!firstOfBody && !(regular && width > 2 && body.length > 2)) return;

    const heading = rows.slice(0, firstOfBody).flatMap((row) => row.own);
    if (heading.reduce((slots, cell) => slots + cell.width, 0) > slotsFor(tokens, table)) return;
    const headers: string[] = [];
    for (const { at, column, width: across } of heading) {
      const text = readText(tokens, at).slice(0, MAX_HEADER_LENGTH);
      for (let each = column; each < column + across; each++)
        headers[each] = `${headers[each] ?? ''} ${text}`.slice(0, MAX_HEADER_LENGTH).trim();
    }
    for (const row of rows) if (heads(row)) this.headerRows.add(row.at);
    for (const row of body) {
      for (const { at, column } of row.own) this.cells.set(at, { column, header: headers[column] || undefined });
      if (row.inherited.length)
        this.inherited.set(
          row.at,
          row.inherited.map(({ at }) => at),
        );
    }
  }
}

export const gridOf: (tokens: Tokens) => Grid = byPage((tokens: Tokens) => new Grid(tokens));

/** The cell of a data table that a token is, or is in. */
export function cellAround(tokens: Tokens, at: number): Cell | undefined {
  const { cells } = gridOf(tokens);
  let up = cells.size ? at : -1;
  while (up >= 0 && !cells.has(up)) up = tokens.parents[up];
  return cells.get(up);
}
