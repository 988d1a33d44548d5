// Finds the table in a CSV file, as spreadsheets and people save one.

import { withoutFormula } from '@ternary/export/internal';
import { CsvError, parse } from 'csv-parse/sync';
import { PipelineError } from '../errors.js';
import { faultAt, namesPage, pageIndex } from './entry.js';
import { ANY_PAGE } from './selectors.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Titles and notes above a header take a few rows. */
export const MAX_TITLE_ROWS = 50;

export interface Row {
  line: number;
  cells: string[];
}

export interface Sheet {
  header: Row;
  /** The column that names the page. */
  pageColumn: number;
  /** None is blank. */
  rows: Row[];
}

/** Without what keeps a spreadsheet from taking a text for a formula or a number. */
function plainCell(cell: string): string {
  if (cell.startsWith("'") && withoutFormula(cell.slice(1)) === cell) return cell.slice(1).trim();
  return cell.trim().replace(/^="([^"]*)"$/, '$1');
}

/** The rows, up to the line on which a quote opens and never closes, if there is one. */
export function rowsOf(text: string, delimiter: string): { rows: Row[]; unclosedAt?: number } {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      // With a tab as the separator, trimming would swallow empty cells.
      ltrim: delimiter !== '\t',
      on_record(record: string[], { lines }) {
        const cells = record.map(plainCell);
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, unclosedAt: line };
  }
  return { rows };
}

/** A header and a row of selectors need no column for the page. */
function sheetOfSelectors([header, row, ...more]: readonly Row[]): Sheet | undefined {
  if (!row || more.length > 0 || row.cells.length !== header.cells.length) return undefined;
  if (!row.cells.every((cell) => /^([[{].*")?css:/.test(cell))) return undefined;
  const withCell = ({ line, cells }: Row, cell: string) => ({ line, cells: [...cells, cell] });
  return { header: withCell(header, 'page'), pageColumn: header.cells.length, rows: [withCell(row, ANY_PAGE)] };
}

/** Those that the text may have. */
export function separatorsOf(text: string): readonly string[] {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  return declared ? [declared] : SEPARATORS;
}

export function readSheet(text: string, path: string): Sheet {
  const readings = separatorsOf(text).map((separator) => rowsOf(text, separator));
  const ofSelectors = readings.flatMap(({ rows }) => sheetOfSelectors(rows) ?? []);
  if (ofSelectors.length > 0) return ofSelectors.reduce((a, b) => (b.pageColumn > a.pageColumn ? b : a));
  const headers = readings.flatMap(({ rows, unclosedAt }) =>
    rows.slice(0, MAX_TITLE_ROWS).flatMap((header, at) => {
      const below = rows[at + 1]?.cells ?? [];
      const pageColumn = pageIndex(header.cells, below);
      const width = header.cells.filter(Boolean).length;
      // A note such as "Source, our shop" has a page's column too, but no page under it.
      const isSure = Number(namesPage(below[pageColumn]));
      return pageColumn >= 0 && width > 1
        ? { header, pageColumn, rows: rows.slice(at + 1), unclosedAt, isSure, width }
        : [];
    }),
  );
  const [best] = headers.sort((a, b) => b.isSure - a.isSure || b.width - a.width);
  const { unclosedAt } = best ?? readings[0];
  if (unclosedAt) throw faultAt(path, unclosedAt, 'A quote opens in this row and is never closed.');
  if (best) return best;
  throw new PipelineError(
    'invalid-examples',
    `${path} has no header row with a column named page, url, file or source, and a column for each field. Add one, such as: page,title,price`,
  );
}
