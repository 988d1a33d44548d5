// A table's rows, as a spreadsheet has them.
import type { ColumnType } from '@ternary/values';
import { COLUMN_TYPES } from '@ternary/values';
import type { Field, Result, Value } from '@ternary/wrapper';
import * as z from 'zod';
import type { RowChoice } from '../browsing/as-table.js';
import { FILTERS } from '../browsing/filters.js';
import { rowsAt, selectRows } from '../browsing/select.js';
import { cellOf, concerns, type SheetColumn, sheetOf } from '../browsing/sheet.js';
import { tableNamed } from '../spec/stored.js';
import { type Operation, operation, type Shape } from './operation.js';
import * as is from './schemas.js';

/** Each is tried on every row. */
const MAX_FILTERS = 20;

type Query = Omit<RowChoice, 'columns'>;
type Column = { name: string; field: string; valueType?: ColumnType; isImage: boolean };
type Row = Pick<Result, 'source' | 'status' | 'lastSeen'> &
  Record<'page' | 'nth', number> & { cells: Value[]; doubts: (string | null)[] };
type Rows = Record<'offset' | 'total', number> & { list: string | null; columns: Column[]; rows: Row[] };

export const rowQuery: Shape<Query> = {
  rows: z.string().optional().describe("The list whose records are the rows, or `pages`. Default: the table's own."),
  status: is.status.optional().describe('Only the rows of pages that have this.'),
  q: is.words,
  where: z
    .array(z.string().max(1000))
    .max(MAX_FILTERS)
    .readonly()
    .optional()
    .describe(`Filters such as \`price<50\`, which must all hold. Each is ${FILTERS}.`),
  sort: z.string().optional().describe("A column. Default: the order of the pages' addresses."),
  descending: z.boolean().optional(),
};

function shown({ name, path, field }: SheetColumn<Field>): Column {
  if ('fields' in field) return { name, field: path, isImage: false };
  const isImage = field.kind === 'image' || /src|poster/.test(field.rules[0]?.attribute ?? '');
  return { name, field: path, valueType: field.valueType, isImage };
}

function doubtOf({ warnings }: Result, column: SheetColumn): string | null {
  const own = warnings.filter(({ field }) => concerns(field, column));
  return [...new Set(own.map(({ message }) => message))].join(' ') || null;
}

export const listRows: Operation<is.TableKey & Query & is.Stretch, Rows> = operation({
  summary: "List a table's rows, filtered and sorted",
  description: 'Numbers, money, measures and dates are compared by their size. Empty cells come last.',
  input: { ...is.tableKey, ...rowQuery, ...is.stretch(50) },
  output: z.object({
    list: z.string().nullable().describe('The list whose records are the rows. Null if the pages are.'),
    columns: z.array(
      z.object({
        name: z.string(),
        field: z.string().describe("Its name among the table's fields."),
        valueType: z.enum(COLUMN_TYPES).optional(),
        isImage: z.boolean(),
      }),
    ),
    rows: z.array(
      z.object({
        ...{ page: z.int(), nth: z.int().describe("Its place among its page's rows.") },
        ...{ source: z.string().nullable(), status: is.status, lastSeen: is.lastSeen },
        cells: z.array(z.unknown() as z.ZodType<Value>).describe('In the order of the columns.'),
        doubts: z.array(z.string().nullable()).describe('For each cell, why it is in doubt.'),
      }),
    ),
    offset: z.int(),
    total: z.int(),
  }),
  run: async ({ site: name, table: tableName, ...query }, context) =>
    (await context.site(name)).snapshot(async (site) => {
      const table = tableNamed(await site.tables(), tableName);
      const sheet = sheetOf(table.wrapper.fields, query.rows);
      const { places, total } = await selectRows(site, table, sheet, query);
      const rows: Row[] = [];
      for await (const [{ pageId, result }, nth] of rowsAt(site, places)) {
        rows.push({
          ...{ page: pageId, nth, source: result.source, status: result.status, lastSeen: result.lastSeen },
          cells: sheet.columns.map((column) => cellOf(sheet, column, result.data, nth)),
          doubts: sheet.columns.map((column) => doubtOf(result, column)),
        });
      }
      return { list: sheet.list ?? null, columns: sheet.columns.map(shown), rows, offset: query.offset, total };
    }),
});
