import type { ExportField, Row } from '@ternary/export';
import { type FlatLayout, flatLayout } from '@ternary/export/internal';
import { count, localTime } from '../terminal/messages.js';
import { drawTable, wrap } from '../terminal/table.js';
import { DOUBT_LEGEND, markedRows, recordsAsText } from './flat.js';

/** Enough to recognise a table by. */
export const PREVIEW_ROWS = 3;

/** The size and the first rows of a table whose results stream past. */
export class Preview {
  pages = 0;
  drifted = 0;
  kept = 0;
  rows = 0;
  firstSource: string | null = null;
  readonly #layout: FlatLayout;
  readonly #firstRows: string[][] = [];
  #showsDoubt = false;

  constructor(fields: readonly ExportField[]) {
    this.#layout = flatLayout(fields, [], recordsAsText);
  }

  add(result: Row): void {
    const lastSeen = result.lastSeen ? localTime(result.lastSeen) : '';
    const rows = markedRows(this.#layout, result).map((cells) => [lastSeen, ...cells]);
    if (this.#firstRows.length < PREVIEW_ROWS) this.#showsDoubt ||= this.#layout.doubtsOf(result).includes(true);
    this.pages++;
    this.rows += rows.length;
    if (result.status === 'drifted') this.drifted++;
    if (result.status === 'stale') this.kept++;
    this.firstSource ??= result.source;
    this.#firstRows.push(...rows.slice(0, PREVIEW_ROWS - this.#firstRows.length));
  }

  /** Such as "60 rows from 3 pages, 5 columns". */
  size(): string {
    const from = this.rows === this.pages ? '' : ` from ${count(this.pages, 'page')}`;
    const drifted = this.drifted === 0 ? '' : ` (${count(this.drifted, 'page')} drifted)`;
    const kept = this.kept === 0 ? '' : ` (${count(this.kept, 'page')} kept from an earlier run)`;
    return `${count(this.rows, 'row')}${from}, ${count(this.#layout.columns.length, 'column')}${drifted}${kept}`;
  }

  draw(width: number): string[] {
    const from = this.#firstRows.some(([lastSeen]) => lastSeen) ? 0 : 1;
    const [columns, ...rows] = [['last_seen', ...this.#layout.columns], ...this.#firstRows].map((row) =>
      row.slice(from),
    );
    const table = drawTable({ columns, rows }, width - 2);
    return [...table, ...(this.#showsDoubt ? wrap(DOUBT_LEGEND, width - 2) : [])].map((line) => `  ${line}`);
  }
}
