import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { chunksOf, createEncoder, type ExportFormat, encodeTables, typeTable, zipFiles } from '@ternary/export';
import * as z from 'zod';
import { type RowChoice, rowsAsTable } from '../browsing/as-table.js';
import { tableNamed } from '../spec/stored.js';
import { OperationError } from './errors.js';
import { markdownToExport } from './export-markdown.js';
import { type ExportOptions, tablesToExport } from './export-tables.js';
import { type Operation, operation } from './operation.js';
import { rowQuery } from './rows.js';
import { list, type SiteKey, siteKey, type Typing, typing } from './schemas.js';

type Request = SiteKey &
  Typing &
  RowChoice &
  Pick<ExportOptions, 'table' | 'join'> & { format: ExportFormat | 'markdown'; path: string };

export const exportTables: Operation<Request, { fileName: string }> = operation({
  summary: 'Write tables to a file',
  description: "With any choice of one table's rows, columns or order, each row is a flat record.",
  input: {
    ...siteKey,
    table: z.string().optional(),
    format: z
      .enum(['csv', 'xlsx', 'parquet', 'json', 'jsonl', 'markdown'])
      .default('csv')
      .describe('`markdown` is a ZIP archive with a file for each page.'),
    ...typing,
    join: z.boolean().optional().describe("Add to a list's rows the data of the pages that they link to."),
    ...rowQuery,
    columns: list(z.string()).optional().describe('Only these, in this order.'),
    // The app chooses it, and never a request.
    path: z.string(),
  },
  output: z.object({ fileName: z.string() }),
  async run({ site: name, table, format, locale, typed = locale !== undefined, join, path, ...choice }, context) {
    const site = await context.site(name);
    const options: ExportOptions = {
      ...{ table, join, isOneTable: format === 'parquet' },
      typing: typed ? ({ wrapper }, first) => typeTable(wrapper, first, locale) : undefined,
    };
    if (format === 'markdown' && join)
      throw new OperationError(
        'invalid-request',
        'Markdown has a file for each page, so nothing can be joined.',
        'join',
      );
    const [chosen] = Object.entries(choice).find(([, value]) => value !== undefined) ?? [];
    if (chosen && (table === undefined || join || format === 'markdown'))
      throw new OperationError(
        'invalid-request',
        'Rows and columns can be chosen of one table, but not in Markdown or with a join.',
        chosen,
      );
    await site.snapshot(async (snapshot) => {
      if (format === 'markdown') {
        const { files } = await markdownToExport(snapshot, { ...options, ...context.limits });
        return pipeline(zipFiles(files()), createWriteStream(path));
      }
      const tables =
        chosen && table !== undefined
          ? [await rowsAsTable(snapshot, tableNamed(await snapshot.tables(), table), choice, options.typing)]
          : await tablesToExport(snapshot, options);
      const outputs = encodeTables(tables, (shapes) => createEncoder(format, shapes, { byteOrderMark: true }));
      async function* chunks() {
        for await (const output of outputs) yield* chunksOf(output);
      }
      await pipeline(chunks(), createWriteStream(path));
    });
    const [start] = site.address.split(' ');
    return {
      fileName: `${table ?? (/^https?:/.test(start) && URL.canParse(start) ? new URL(start).hostname : 'tables')}.${format === 'markdown' ? 'zip' : format}`,
    };
  },
});
