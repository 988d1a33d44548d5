// Written by hand, since exceljs and write-excel-file drop control characters, let `_x0041_` read as `A` and cannot keep
// `=1+1` a text when its cell is edited, and xlsx-write-stream has one sheet.
import { ExportError } from '../errors.js';
import { deflateSegment } from '../zip.js';
import { type Cell, textCell } from './cell.js';
import type { Spool } from './spool.js';
import { styleAttribute } from './styles.js';
import { DECLARATION, escapeText, MAIN_NAMESPACE } from './xml.js';

/** Excel's limits. The header is one of the rows. */
const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;
/** At three bytes each, these stay under the 4 GB of a ZIP entry. */
const MAX_XML_CHARACTERS = 2 ** 30;
/** Many times deflate's window, so that starting afresh costs little. */
const SEGMENT_CHARACTERS = 256 * 1024;
/** In characters. The margin allows for bold and broad letters; a wider column would push the others off the screen. */
const WIDTH = { margin: 3, most: 60 };

export function columnLetters(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

/** A text is written as a text, so that nothing in a workbook is a formula. */
function cellXml({ value, style }: Cell, place: string): string {
  if (value === '') return '';
  const start = `<c r="${place}"${styleAttribute(style)}`;
  if (typeof value === 'number') return `${start}><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `${start} t="b"><v>${Number(value)}</v></c>`;
  return `${start} t="inlineStr"><is><t xml:space="preserve">${escapeText(value)}</t></is></c>`;
}

/** One worksheet, compressed as it fills. */
export class Sheet {
  readonly name: string;
  /** With the header. */
  rows = 0;
  readonly #spool: Spool;
  readonly #letters: string[];
  readonly #widths: number[];
  readonly #segments: (() => Buffer)[] = [];
  #pending = '';
  #characters = 0;

  constructor(name: string, header: readonly string[], spool: Spool) {
    if (header.length > MAX_COLUMNS) {
      const cause = `${name} has ${header.length} columns, and a sheet holds ${MAX_COLUMNS}`;
      throw new ExportError('too-many-columns', `${cause}. Drop some fields, or use csv or parquet.`);
    }
    this.name = name;
    this.#spool = spool;
    this.#letters = header.map((_, at) => columnLetters(at));
    this.#widths = header.map(() => 0);
    this.add(header.map((title) => ({ ...textCell(title), style: 'header' })));
  }

  get isFull(): boolean {
    return this.rows >= MAX_ROWS || this.#characters >= MAX_XML_CHARACTERS;
  }

  add(cells: readonly Cell[]): void {
    const row = ++this.rows;
    let xml = `<row r="${row}">`;
    for (const [at, cell] of cells.entries()) {
      xml += cellXml(cell, this.#letters[at] + row);
      this.#widths[at] = Math.max(this.#widths[at], cell.width);
    }
    this.#pending += `${xml}</row>`;
    this.#characters += xml.length;
    if (this.#pending.length < SEGMENT_CHARACTERS) return;
    this.#segments.push(this.#spool.keep(deflateSegment(this.#pending)));
    this.#pending = '';
  }

  /** The sheet's XML as segments of a ZIP entry. The widths come first in it, and are known only now. */
  finish(): (() => Buffer)[] {
    const range = `A1:${this.#letters.at(-1)}${this.rows}`;
    const columns = this.#widths.map((width, at) => {
      const fitted = Math.min(width + WIDTH.margin, WIDTH.most);
      return `<col min="${at + 1}" max="${at + 1}" width="${fitted}" customWidth="1"/>`;
    });
    const start = deflateSegment(
      [
        `${DECLARATION}<worksheet xmlns="${MAIN_NAMESPACE}"><dimension ref="${range}"/>`,
        '<sheetViews><sheetView workbookViewId="0">',
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>',
        `</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`,
      ].join(''),
    );
    const end = deflateSegment(`${this.#pending}</sheetData></worksheet>`);
    return [() => start, ...this.#segments, () => end];
  }
}
