// The rows of every export: those of `export`, of a download, and of what a scrape writes.
import { type ExportTable, SiteTables, type SiteTablesOptions } from '@ternary/export';
import type { Site, StoredTable } from '@ternary/store';
import { unmatchedResult } from '../arrival.js';
import { tableNamed } from '../spec/stored.js';
import { OperationError } from './errors.js';

export interface ExportOptions extends SiteTablesOptions {
  /** Only the table of this name, or `unmatched`. Default: all of them, and the unmatched pages. */
  readonly table?: string;
  /** In place of the site's: those that a scrape gives, under the names that it gives them. */
  readonly tables?: readonly StoredTable[];
  readonly join?: boolean;
  /** For one Parquet file, which has no place for a second table or for the unmatched pages. */
  readonly isOneTable?: boolean;
}

/** Give it a snapshot of the site, unless its run is this process's. */
export async function tablesToExport(site: Site, options: ExportOptions): Promise<ExportTable[]> {
  const { table: name, run, join, isOneTable } = options;
  const all = options.tables ?? (await site.tables(run));
  if (all.length === 0) throw new OperationError('not-found', 'The site has no tables yet. Scrape it to learn them.');
  const chosen = name === undefined ? all : name === 'unmatched' ? [] : [tableNamed(all, name)];
  if (isOneTable && chosen.length > 1) {
    const message = `A Parquet file holds one table. Export ${chosen.map((each) => each.name).join(', ')} one by one.`;
    throw new OperationError('several-tables', message, 'table');
  }
  const stored = new SiteTables(site, all, options);
  const tables = await stored.select(chosen, { join });
  if (name === undefined ? isOneTable : name !== 'unmatched') return tables;
  const unmatched = stored.unmatched();
  async function* rows() {
    yield* unmatched.rows();
    // Only the latest run's misses are stored.
    for await (const { source, reason, message, option } of run === undefined ? site.misses(['unreadable']) : [])
      yield unmatchedResult(source, reason, message, [], option);
  }
  return [...tables, { ...unmatched, rows }];
}
