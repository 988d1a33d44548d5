import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { chunksOf, createEncoder, type ExportFormat, encodeTables, SiteTables, typeTable } from '@ternary/export';
import { notFound, Refusal } from '../refusal.js';
import type { Context } from './context.js';

export interface ExportRequest {
  readonly site: number;
  /** Default: all of them, and the unmatched pages. */
  readonly table?: string;
  readonly format: ExportFormat;
  readonly typed?: boolean;
  readonly locale?: string;
  readonly join?: boolean;
}

/** Writes to a file that the server chose. So a failure comes before the download's first byte, and not in its middle. */
export async function exportTo(
  { path, ...request }: ExportRequest & { path: string },
  context: Context,
): Promise<string> {
  const { table: name, format, typed, locale, join } = request;
  const site = await context.site(request.site);
  if (name !== undefined && name !== 'unmatched') await context.table({ ...request, table: name });
  const all = await site.tables();
  const chosen = all.filter((table) => (name ?? table.name) === table.name);
  if (name === undefined && all.length === 0) throw notFound('The site has no tables yet.');
  if (format === 'parquet' && chosen.length > 1)
    throw new Refusal(400, 'several-tables', 'A Parquet file holds one table. Export the tables one by one.');
  const stored = new SiteTables(site, all, {
    typing: typed ? ({ wrapper }, first) => typeTable(wrapper, first, locale) : undefined,
  });
  const tables = await stored.select(chosen, { join });
  if (name === 'unmatched' || (name === undefined && format !== 'parquet')) tables.push(stored.unmatched());
  async function* chunks() {
    for await (const output of encodeTables(tables, (shapes) => createEncoder(format, shapes))) yield* chunksOf(output);
  }
  await pipeline(chunks(), createWriteStream(path));
  return `${name ?? (URL.canParse(site.address) ? new URL(site.address.split(' ')[0]).hostname : 'tables')}.${format}`;
}
