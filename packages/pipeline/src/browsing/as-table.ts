// Chosen rows and columns as a table to export. Each row is a flat record, whatever list it comes from.
import { type ExportTable, type TableTyping, untypedTable } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { PageRecord, Site, StoredTable } from '@ternary/store';
import type { Result } from '@ternary/wrapper';
import { type RowQuery, rowsAt, selectRows } from './select.js';
import { cellOf, columnNamed, concerns, type SheetColumn, sheetOf } from './sheet.js';

export interface RowChoice extends RowQuery {
  /** The list whose records are the rows, or `pages`. */
  readonly rows?: string;
  /** Only these, in this order. */
  readonly columns?: readonly string[];
}

/** Under the names of the columns, and only of those. */
function doubtsIn({ confidence, warnings }: Result, columns: readonly SheetColumn[]) {
  return {
    confidence: Object.fromEntries(
      columns.flatMap(({ name, path }) => (Object.hasOwn(confidence, path) ? [[name, confidence[path]]] : [])),
    ),
    warnings: warnings.flatMap((warning) =>
      warning.field === null
        ? warning
        : columns.filter((column) => concerns(warning.field, column)).map(({ name }) => ({ ...warning, field: name })),
    ),
  };
}

/** Give it a snapshot of the site. */
export async function rowsAsTable(
  site: Site,
  table: StoredTable,
  choice: RowChoice,
  typingOf?: (table: StoredTable, first: readonly PageRecord[]) => TableTyping,
): Promise<ExportTable> {
  const typing = typingOf
    ? typingOf(table, (await site.browse({ table, limit: LOOK_AHEAD })).records)
    : untypedTable(table.wrapper);
  const stored = sheetOf(table.wrapper.fields, choice.rows);
  const sheet = sheetOf(typing.fields, stored.list ?? '.');
  const columns = choice.columns
    ? [...new Set(choice.columns)].map((name) => columnNamed(sheet, name, 'columns'))
    : sheet.columns;
  const { places } = await selectRows(site, table, stored, choice);
  return {
    name: table.name,
    fields: columns.map(({ name, field }) => ({ ...field, name, ...(field.type === 'records' && { rows: false }) })),
    hasKept: (await site.keptCount({ table })) > 0,
    async *rows() {
      const typed = new WeakMap<PageRecord, Result>();
      for await (const [record, nth] of rowsAt(site, places)) {
        const result = typed.get(record) ?? typing.type(record.result, record.lang);
        typed.set(record, result);
        const cells = columns.map((column) => [column.name, cellOf(sheet, column, result.data, nth)]);
        yield { ...result, data: Object.fromEntries(cells), ...doubtsIn(result, columns) };
      }
    },
  };
}
