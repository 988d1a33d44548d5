import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Site, Store, StoredTable, TableHealth } from '@ternary/store';
import type { PageLimits, Result, Wrapper } from '@ternary/wrapper';
import { unmatchedResult } from './arrival.js';
import { PipelineError } from './errors.js';
import { type Mending, mend } from './placement/mend.js';
import { needsRepair } from './placement/needs-repair.js';
import { type Job, placePages } from './placement/pass.js';
import type { PlacementRunner } from './placement/runner.js';
import { type LearningOptions, tabulate } from './placement/tabulate.js';
import { type Account, accountOf, type ReadOptions, readInto, withRun } from './reading.js';
import type { Pool } from './running/chore.js';
import { indexSite } from './search.js';
import type { Source } from './source.js';
import { withFreeNames } from './table-names.js';

export interface ScrapeOptions extends PageLimits, ReadOptions, LearningOptions {
  /** Read nothing, and work on the pages of the latest run. */
  readonly offline?: boolean;
  /** False leaves the search index to catch up when it is next opened. */
  readonly index?: boolean;
  /** Repair the stored wrappers of tables that need it. */
  readonly repair?: boolean;
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  readonly minConfidence?: number;
  /** This machine's cores, for comparing pages, extracting them and reading them for the index. Default: this thread. */
  readonly pool?: Pool;
  /** Extracts in place of `pool`, on workers that read the store themselves. */
  readonly runner?: PlacementRunner;
  /** Names that a table must not be given under, such as those of files that are in the way. */
  isNameTaken?(name: string): boolean;
}

export interface Table {
  /** Unique, safe as a file name, never `unmatched`, and the same in every scrape of the site. */
  readonly name: string;
  readonly wrapper: Wrapper;
}

export interface TableReport extends TableHealth {
  readonly table: Table;
  /** Whether its wrapper is older than this run. */
  readonly isStored: boolean;
  readonly needsRepair: boolean;
  /** Set if a repair was tried. */
  readonly mending?: Mending;
}

export interface Placement {
  /** Null for an unmatched page, whose warnings say why. */
  readonly table: Table | null;
  readonly result: Result;
  /** The language that the page declares. */
  readonly lang?: string;
}

/** JSON from which `reopenScrape` gives the same results in another process. */
export interface Receipt {
  readonly run: number;
  readonly tables: readonly { readonly id: number; readonly mending?: Mending }[];
}

export interface Scrape extends Account {
  readonly receipt: Receipt;
  /** Those that have rows: any that were learnt from examples, and then the one with the most pages. */
  readonly tables: readonly Table[];
  /** Also for tables that have lost all their rows. */
  readonly reports: readonly TableReport[];
  /** One for each page that was read or is `unreadable`, table by table; or those of the table of this name. */
  placements(table?: string): AsyncGenerator<Placement>;
}

/** Results read between two turns of the event loop. */
const PLACEMENTS_A_TURN = 100;

async function mendAll(job: Job, site: Site, tables: readonly StoredTable[]): Promise<Map<number, Mending>> {
  const mendings = new Map<number, Mending>();
  for (const table of tables) {
    if (!needsRepair(await site.health(table, job.run.info.number))) continue;
    job.onProgress?.({ stage: 'repair', done: mendings.size, total: tables.length });
    await nextTurn();
    job.signal?.throwIfAborted();
    mendings.set(table.id, await mend(job, site, table));
  }
  return mendings;
}

async function outcomeOf(
  site: Site,
  run: number,
  stored: readonly StoredTable[],
  mendings: ReadonlyMap<number, Mending | undefined>,
  options: Pick<ScrapeOptions, 'isNameTaken' | 'signal'>,
): Promise<Scrape> {
  const names = withFreeNames(
    stored.map(({ name }) => name),
    options.isNameTaken,
  );
  const reports: TableReport[] = [];
  for (const [nth, table] of stored.entries()) {
    const health = await site.health(table, run);
    reports.push({
      ...health,
      table: { name: names[nth], wrapper: table.wrapper },
      isStored: table.versionRun < run,
      needsRepair: needsRepair(health),
      mending: mendings.get(table.id),
    });
  }

  async function* placed(table: Table | null, from: StoredTable | null): AsyncGenerator<Placement> {
    let done = 0;
    for await (const { result, lang } of site.records({ table: from, seenIn: run })) {
      if (++done % PLACEMENTS_A_TURN === 0) await nextTurn();
      options.signal?.throwIfAborted();
      yield { table, result, lang };
    }
  }

  async function* placements(only?: string): AsyncGenerator<Placement> {
    for (const [nth, { table }] of reports.entries())
      if ((only ?? table.name) === table.name) yield* placed(table, stored[nth]);
    if (only !== undefined) return;
    yield* placed(null, null);
    for await (const { source, reason, message } of site.misses(['unreadable']))
      yield { table: null, result: unmatchedResult(source, reason, message) };
  }

  const tables = reports.flatMap(({ table, pages }) => (pages > 0 ? [table] : []));
  const receipt = { run, tables: stored.map(({ id }) => ({ id, mending: mendings.get(id) })) };
  return { ...(await accountOf(site, run)), receipt, tables, reports, placements };
}

/** The results of a scrape that was done elsewhere. They hold until the site's next run. */
export async function reopenScrape(
  site: Site,
  { run, tables }: Receipt,
  options: Pick<ScrapeOptions, 'isNameTaken' | 'signal'> = {},
): Promise<Scrape> {
  const mendings = new Map(tables.map(({ id, mending }) => [id, mending]));
  const stored = (await site.tables()).filter(({ id }) => mendings.has(id));
  return outcomeOf(site, run, stored, mendings, options);
}

/**
 * From a site's pages to tables, by way of the store: reads the pages, learns a wrapper for each template that has
 * none, and extracts what has changed. `deliver` is then given the results. Until it has returned, the run counts as
 * unfinished, and the same call goes on with it.
 */
export async function scrape<T>(
  store: Store,
  source: Source,
  options: ScrapeOptions,
  deliver: (scraped: Scrape) => T | Promise<T>,
): Promise<T> {
  const { offline, signal, onProgress, maxBytes, maxDepth, minConfidence, pool, runner } = options;
  const site = await store.site(source.address);
  const [latest] = await site.runs();
  if (offline && (!latest || (await site.pageCount(latest.number)) === 0))
    throw new PipelineError('no-pages', `The database has no pages of ${source.address} to work on. Crawl it first.`);

  return withRun(site, { settings: source.settings, reopen: offline }, options, async (run) => {
    const { number, stage } = run.info;
    if (!offline) await readInto(site, run, source, options);
    const pageCount = await site.pageCount(number);
    const job: Job = {
      run,
      pageCount,
      extraction: { maxBytes, maxDepth, minConfidence },
      pool,
      runner,
      signal,
      onProgress,
    };
    let tables = await tabulate(job, site, source, options);
    const mendings = options.repair && !options.given ? await mendAll(job, site, tables) : new Map<number, Mending>();
    if (mendings.size > 0) {
      tables = await site.tables();
      await placePages(job, tables, 'final');
    }
    // A run that was cut off or failed has not shown which pages are gone.
    const isWhole = !offline || stage === 'read' || stage === 'finished';
    if (isWhole) await run.endGoneRecords();
    if (options.index !== false) await indexSite(site, { maxBytes, maxDepth, pool, signal, onProgress });
    const delivered = await deliver(await outcomeOf(site, number, tables, mendings, options));
    if (isWhole || stage === 'abandoned') await run.end('finished');
    return delivered;
  });
}
