import type { Placement, Scrape, Table } from '@ternary/pipeline';
import { FLAG_FOR_REASON } from '../flags.js';
import { count, flagNamedIn } from '../terminal/messages.js';
import { fit } from '../terminal/table.js';
import { fieldsOf } from './flat.js';
import { Preview } from './preview.js';
import type { TableFiles } from './table-files.js';

/** Tables past these get one line each, so that the largest stay on the screen. */
const MAX_PREVIEWS = 5;
/** On a very narrow screen, a line that wraps is better than an address cut to nothing. */
const MIN_EXAMPLE_WIDTH = 20;

interface Cause {
  source: string;
  reason: string;
  message?: string;
}

/** Watches a scrape's results go by, and tells what became of every page. */
export class ScrapeSummary {
  /** Only tables that have rows. */
  readonly previews: Map<Table, Preview> = new Map();
  readonly #unmatched: Cause[] = [];
  readonly #scrape: Scrape;

  constructor(scrape: Scrape) {
    this.#scrape = scrape;
  }

  add({ table, result }: Placement): void {
    if (!table) {
      this.#unmatched.push({ source: result.source ?? '', reason: result.warnings[0]?.code ?? 'unmatched' });
      return;
    }
    const preview = this.previews.get(table) ?? new Preview(fieldsOf(table));
    this.previews.set(table, preview);
    preview.add(result);
  }

  drawTables(width: number, files: TableFiles | undefined, withRows: boolean): string[] {
    return [...this.previews].flatMap(([{ name }, preview], index) => {
      const heading = `${files?.rowsPath(name) ?? name}: ${preview.size()}`;
      if (withRows && index < MAX_PREVIEWS) return [heading, ...preview.draw(width), ''];
      return index === this.previews.size - 1 ? [heading, ''] : [heading];
    });
  }

  drawAccount(width: number, files: TableFiles | undefined): string[] {
    const { pagesRead, misses } = this.#scrape;
    const placed = [...this.previews.values()].reduce((sum, { pages }) => sum + pages, 0);
    const missed = (type: string) => misses.filter((miss) => miss.type === type);
    const unreadable = missed('unreadable').length;
    const read = `Read ${count(pagesRead, 'page')}${unreadable > 0 ? ` and could not read ${unreadable}` : ''}`;
    const where = files && this.#unmatched.length > 0 ? ` (${files.unmatchedPath})` : '';
    const tables = `${placed.toLocaleString('en')} in ${count(this.previews.size, 'table')}`;
    return [
      `${read}: ${tables}, ${this.#unmatched.length.toLocaleString('en')} unmatched${where}.`,
      ...drawCauses('unmatched', this.#unmatched, width),
      ...drawCauses('skipped', missed('skipped'), width),
      ...drawCauses('failed', missed('failed'), width),
    ];
  }
}

/** A line for each reason, the commonest first, with one example and any flag that would help. */
function drawCauses(outcome: string, causes: readonly Cause[], width: number): string[] {
  const byReason = new Map<string, { pages: number; example: Cause; flag?: string }>();
  for (const cause of causes) {
    // Two limits can share a reason code, and then only the message tells them apart.
    const flag = FLAG_FOR_REASON[cause.reason] ?? flagNamedIn(cause.message ?? '');
    const key = `${cause.reason} ${flag}`;
    const { pages, example } = byReason.get(key) ?? { pages: 0, example: cause };
    byReason.set(key, { pages: pages + 1, example, flag });
  }
  return [...byReason.values()]
    .sort((a, b) => b.pages - a.pages)
    .flatMap(({ pages, example, flag }) => {
      const advice = flag ? ` (raise ${flag})` : '';
      const start = `  ${pages.toLocaleString('en')} ${outcome}, ${example.reason}${advice}: ${pages > 1 ? 'e.g. ' : ''}`;
      const line = start + fit(example.source, Math.max(width - start.length, MIN_EXAMPLE_WIDTH));
      // A failure's code does not say enough: a 404 is the site's own dead link, and a 429 is our doing.
      return outcome === 'failed' && !flag ? [line, `    ${fit(example.message ?? '', width - 4)}`] : [line];
    });
}
