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

/** The warnings that are named after a scrape. The results hold the rest. */
const MAX_DOUBTS = 3;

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
  /** For each warning in a table, the pages that have it: how many, and the first. */
  readonly #doubts = new Map<string, { pages: number; source: string }>();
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
    if (result.status !== 'drifted') return;
    const doubts = result.warnings.map(
      ({ field, code }) => `${code} in ${table.name}${field === null ? '' : `.${field}`}`,
    );
    for (const doubt of new Set(doubts)) {
      const { pages, source } = this.#doubts.get(doubt) ?? { pages: 0, source: result.source ?? '' };
      this.#doubts.set(doubt, { pages: pages + 1, source });
    }
  }

  /** Why pages drifted: the commonest warnings, each with a page to look at. */
  drawDoubts(width: number): string[] {
    const drifted = [...this.previews.values()].reduce((sum, preview) => sum + preview.drifted, 0);
    if (drifted === 0) return [];
    const commonest = [...this.#doubts].sort(([, a], [, b]) => b.pages - a.pages).slice(0, MAX_DOUBTS);
    return [
      `${count(drifted, 'page')} drifted, with values in doubt. The commonest warnings:`,
      ...commonest.map(([doubt, { pages, source }]) => drawCount(pages, doubt, source, width)),
    ];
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
      const line = drawCount(pages, `${outcome}, ${example.reason}${advice}`, example.source, width);
      // A failure's code does not say enough: a 404 is the site's own dead link, and a 429 is our doing.
      return outcome === 'failed' && !flag ? [line, `    ${fit(example.message ?? '', width - 4)}`] : [line];
    });
}

function drawCount(pages: number, what: string, example: string, width: number): string {
  const start = `  ${pages.toLocaleString('en')} ${what}: ${pages > 1 ? 'e.g. ' : ''}`;
  return start + fit(example, Math.max(width - start.length, MIN_EXAMPLE_WIDTH));
}
