import type { ExportTable, Row } from '@ternary/export';
import type { Scrape } from '@ternary/pipeline';
import { isPartial } from '@ternary/pipeline/internal';
import type { MissCount } from '@ternary/store';
import { count } from '../terminal/messages.js';
import { drawCause, drawCount, drawMisses, drawPartial } from './account.js';
import { Preview } from './preview.js';
import type { TableFiles } from './table-files.js';

/** Tables past these get one line each, so that the largest stay on the screen. */
const MAX_PREVIEWS = 5;

/** The warnings that are named after a scrape. The results hold the rest. */
const MAX_DOUBTS = 3;

/** In a schema's table, these have a line for each field. */
const TOLD_BY_FIELD = /^(not-found|not-placed|uncertain|unconfirmed|low-confidence|odd-value|ambiguous-value)$/;

const ADVICE_ON_NEW_TABLES =
  'These pages differ from those that were learnt from. To choose the columns, give --examples.';

/** Watches a scrape's results go by, and tells what became of every page. */
export class ScrapeSummary {
  /** Only tables that have rows. */
  readonly previews: Map<string, Preview> = new Map();
  /** By reason. */
  readonly #unmatched = new Map<string, Omit<MissCount, 'type'>>();
  /** For each warning in a table, the pages that have it: how many, and the first. */
  readonly #doubts = new Map<string, { pages: number; source: string }>();
  readonly #scrape: Scrape;

  constructor(scrape: Scrape) {
    this.#scrape = scrape;
  }

  /** The same table, whose rows it sees as they are read. */
  watch(table: ExportTable): ExportTable {
    const add = (row: Row) => (table.name === null ? this.addUnmatched(row) : this.#add(table.name, table.fields, row));
    async function* rows(): AsyncGenerator<Row> {
      for await (const row of table.rows()) {
        add(row);
        yield row;
      }
    }
    return { ...table, rows };
  }

  addUnmatched({ source, warnings: [first] }: Row): void {
    const { code: reason = 'unmatched', option } = first ?? {};
    const cause = this.#unmatched.get(reason) ?? { reason, source: source ?? '', message: '', option, count: 0 };
    this.#unmatched.set(reason, { ...cause, count: cause.count + 1 });
  }

  #add(table: string, fields: ExportTable['fields'], result: Row): void {
    const preview = this.previews.get(table) ?? new Preview(fields);
    this.previews.set(table, preview);
    preview.add(result);
    if (result.status !== 'drifted') return;
    const told = this.#scrape.reports.find((report) => report.table.name === table)?.doubts ?? [];
    const untold = result.warnings.filter(({ code }) => told.length === 0 || !TOLD_BY_FIELD.test(code));
    const doubts = untold.map(({ field, code }) => `${code} in ${table}${field === null ? '' : `.${field}`}`);
    for (const doubt of new Set(doubts)) {
      const { pages, source } = this.#doubts.get(doubt) ?? { pages: 0, source: result.source ?? '' };
      this.#doubts.set(doubt, { pages: pages + 1, source });
    }
  }

  /** Why pages drifted: the commonest warnings, each with a page to look at. */
  drawDoubts(width: number, hasExamples: boolean): string[] {
    const drifted = [...this.previews.values()].reduce((sum, preview) => sum + preview.drifted, 0);
    if (this.#doubts.size === 0) return [];
    const commonest = [...this.#doubts].sort(([, a], [, b]) => b.pages - a.pages).slice(0, MAX_DOUBTS);
    return [
      `${count(drifted, 'page')} drifted, with values in doubt. The commonest warnings:`,
      ...commonest.map(([doubt, { pages, source }]) => drawCount(pages, doubt, source, width)),
      ...(hasExamples || this.#scrape.reports.some(({ isStored }) => isStored) ? [] : [ADVICE_ON_NEW_TABLES]),
    ];
  }

  drawTables(width: number, files: TableFiles | undefined, withRows: boolean): string[] {
    return [...this.previews].flatMap(([name, preview], index) => {
      const heading = `${files?.rowsPath(name) ?? name}: ${preview.size()}${isPartial(name, this.#scrape.partial) ? ' (partial)' : ''}`;
      if (withRows && index < MAX_PREVIEWS) return [heading, ...preview.draw(width), ''];
      return index === this.previews.size - 1 ? [heading, ''] : [heading];
    });
  }

  drawAccount(width: number, files: TableFiles | undefined): string[] {
    const { pagesRead, misses, kept } = this.#scrape;
    const total = (counts: Iterable<{ count: number }>) => [...counts].reduce((sum, each) => sum + each.count, 0);
    const placed = [...this.previews.values()].reduce((sum, { pages, kept }) => sum + pages - kept, 0);
    const unreadable = total(misses.filter(({ type }) => type === 'unreadable'));
    const unmatched = [...this.#unmatched.values()].sort((a, b) => b.count - a.count);
    const read = `Read ${count(pagesRead, 'page')}${unreadable > 0 ? ` and could not read ${unreadable}` : ''}`;
    const where = files && unmatched.length > 0 ? ` (${files.unmatchedPath})` : '';
    const tables = `${placed.toLocaleString('en')} in ${count(this.previews.size, 'table')}`;
    return [
      `${read}: ${tables}, ${total(unmatched).toLocaleString('en')} unmatched${where}.`,
      ...unmatched.flatMap((cause) => drawCause('unmatched', cause, width)),
      ...drawMisses(misses, ['skipped', 'failed'], width),
      ...(kept > 0 ? [`The rows of ${count(kept, 'page')} are kept from an earlier run, and marked as stale.`] : []),
      ...drawPartial(this.#scrape.partial),
    ];
  }
}
