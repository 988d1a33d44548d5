// Keeps rows within Excel's limits on names, rows and texts, by moving what does not fit and never by dropping it.

import { ExportError } from '../errors.js';
import { zipWriter } from '../zip.js';
import { type Cell, cellOf, textCell } from './cell.js';
import { partsOf } from './parts.js';
import { columnLetters, Sheet } from './sheet.js';
import { Spool } from './spool.js';

/** Excel's limits, in UTF-16 units. */
const MAX_NAME_LENGTH = 31;
const MAX_TEXT_LENGTH = 32_767;
const NOT_IN_A_NAME = /[\\/?*:[\]\p{Cc}]|^'|'$/gu;
/** Excel keeps this name for tracking changes. */
const RESERVED_NAME = 'history';
const LONG_TEXTS = { name: 'long texts', header: ['sheet', 'cell', 'part', 'text'] };
const TOO_LARGE = 'The workbook is larger than an XLSX file can be. Export one table at a time, or use csv or parquet.';

export type AddRow = (cells: readonly Cell[]) => void;

/** The start of a text, never ending in half a surrogate pair. */
function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

export class Workbook {
  readonly #spool = new Spool();
  /** A grid's sheets stay side by side. */
  readonly #grids: Sheet[][] = [];
  readonly #names = new Set([RESERVED_NAME]);
  readonly #note: (message: string) => void;
  #addLongText: AddRow | undefined;

  constructor(note: (message: string) => void) {
    this.#note = note;
  }

  get isEmpty(): boolean {
    return this.#grids.length === 0;
  }

  /** Starts a sheet, which goes on in another when it is full. */
  grid(name: string, header: readonly string[]): AddRow {
    const open = () => new Sheet(this.#claim(name), header, this.#spool);
    let sheet = open();
    const sheets = [sheet];
    this.#grids.push(sheets);
    return (cells) => {
      if (sheet.isFull) {
        const full = sheet.name;
        sheet = open();
        sheets.push(sheet);
        this.#note(`The sheet "${full}" is as long as Excel allows, so its rows go on in "${sheet.name}".`);
      }
      sheet.add(cells.map((cell, column) => this.#fit(cell, sheet, column)));
    };
  }

  *bytes(): Generator<Uint8Array> {
    try {
      const zip = zipWriter(() => new ExportError('workbook-too-large', TOO_LARGE));
      for (const part of partsOf(this.#grids.flat())) yield* zip.add(part);
      yield* zip.end();
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#spool.close();
  }

  #claim(wanted: string): string {
    for (let copy = 1; ; copy++) {
      const suffix = copy === 1 ? '' : ` (${copy})`;
      const name = (startOf(wanted, MAX_NAME_LENGTH - suffix.length).replace(NOT_IN_A_NAME, '_') || '_') + suffix;
      if (this.#names.has(name.toLowerCase())) continue;
      this.#names.add(name.toLowerCase());
      return name;
    }
  }

  #fit(cell: Cell, sheet: Sheet, column: number): Cell {
    const { value } = cell;
    if (typeof value !== 'string' || value.length <= MAX_TEXT_LENGTH) return cell;
    if (!this.#addLongText) {
      this.#addLongText = this.grid(LONG_TEXTS.name, LONG_TEXTS.header);
      const limit = MAX_TEXT_LENGTH.toLocaleString('en');
      this.#note(`A cell holds ${limit} characters. Longer texts are whole in the sheet "${LONG_TEXTS.name}".`);
    }
    const place = columnLetters(column) + (sheet.rows + 1);
    for (let from = 0, part = 1; from < value.length; part++) {
      const text = startOf(value.slice(from), MAX_TEXT_LENGTH);
      this.#addLongText([textCell(sheet.name), textCell(place), cellOf(part), textCell(text)]);
      from += text.length;
    }
    const mark = `… [cut: see the sheet "${LONG_TEXTS.name}"]`;
    return { ...cell, value: startOf(value, MAX_TEXT_LENGTH - mark.length) + mark };
  }
}
