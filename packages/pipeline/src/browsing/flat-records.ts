// The records of a table whose rows are a list's: one for each row, under the row's own names.
import type { Site, StoredTable } from '@ternary/store';
import { type Field, type Result, rowListOf } from '@ternary/wrapper';
import { rowResultsOf } from './row-results.js';
import { type RowQuery, rowsAt, selectRows } from './select.js';
import { cellOf, noColumnError, sheetOf } from './sheet.js';

interface FlatQuery extends Pick<RowQuery, 'status'> {
  readonly offset: number;
  readonly limit: number;
  /** Only these columns, or groups of them. */
  readonly names?: readonly string[];
  typed(result: Result, lang: string | undefined): Result;
}

/** Whether one of the names is that of a row's field, and means nothing in a page's record. */
export function namesRowField(fields: readonly Field[], names: readonly string[]): boolean {
  const has = (all: readonly Field[], path: string) => all.some(({ name }) => name === path.split('.')[0]);
  return names.some((name) => has(rowListOf(fields)?.fields ?? [], name) && !has(fields, name));
}

/** Give it a snapshot of the site. */
export async function flatRecords(
  site: Site,
  table: StoredTable,
  { names, typed, ...query }: FlatQuery,
): Promise<{ records: (Result & { page: number })[]; total: number }> {
  const { fields } = table.wrapper;
  const sheet = sheetOf(fields);
  const chosen = names?.flatMap((name) => {
    const columns = sheet.columns.filter((each) => `${each.name}.`.startsWith(`${name}.`));
    if (columns.length === 0) throw noColumnError(sheet, name, 'fields');
    return columns;
  });
  const { places, total } = await selectRows(site, table, sheet, query);
  const records: (Result & { page: number })[] = [];
  let held: { page: number; whole: Result; rows: Result[] } | undefined;
  for await (const [{ pageId: page, result, lang }, nth] of rowsAt(site, places)) {
    if (held?.page !== page) {
      const whole = typed(result, lang);
      held = { page, whole, rows: rowResultsOf(fields, whole) };
    }
    const { data, confidence } = held.whole;
    const cells = chosen && {
      data: Object.fromEntries(chosen.map((column) => [column.name, cellOf(sheet, column, data, nth)])),
      confidence: Object.fromEntries(chosen.map(({ name, path }) => [name, confidence[path.split('.')[0]] ?? 0])),
    };
    records.push({ page, ...held.rows[nth], ...cells });
  }
  return { records, total };
}
