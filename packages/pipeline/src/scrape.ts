import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Site, Store, StoredTable, TableHealth } from '@ternary/store';
import type { NewPage, Run } from '@ternary/store/internal';
import { type PageLimits, type Result, rowListOf, type Shift, type Wrapper } from '@ternary/wrapper';
import { unmatchedResult } from './arrival.js';
import { FieldDoubts } from './asking/field-doubts.js';
import { PipelineError } from './errors.js';
import type { Notice } from './operations/schemas.js';
import { type Shortfall, shortfallsOf } from './partial/partial.js';
import { surveyed } from './partial/survey.js';
import { type Mending, mend } from './placement/mend.js';
import { needsRepair } from './placement/needs-repair.js';
import { addNewColumns } from './placement/new-columns.js';
import { isSchemaTable } from './placement/placer.js';
import { noteShifts } from './placement/shifts.js';
import { isForFields, type LearningOptions, purposeOf, tabulate } from './placement/tabulate.js';
import { type Account, accountOf, type ReadOptions, readInto, runFor, withRun } from './reading.js';
import type { Pool } from './running/page-task.js';
import { screen } from './screening/screen.js';
import { indexSite } from './search.js';
import type { Source } from './source.js';
import { specOf } from './spec/stored.js';
import { withFreeNames } from './table-names.js';
import { replaceTable } from './upkeep/apply-wrapper.js';
import { isQuietlyOff } from './upkeep/propose-repair.js';
import { returnedFields } from './upkeep/returned-fields.js';

export interface ScrapeOptions extends PageLimits, ReadOptions, LearningOptions {
  /** Read nothing, and work on the stored pages. */
  readonly offline?: boolean;
  /** False leaves the search index to catch up when it is next opened. */
  readonly index?: boolean;
  /** Repair the stored wrappers of tables that need it. */
  readonly repair?: boolean;
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  readonly minConfidence?: number;
  /** This machine's cores, for comparing pages, extracting them and reading them for the index. Default: this thread. */
  readonly pool?: Pool;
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
  readonly shifts: readonly Shift[];
  /** The fields that a repair found gone, and that the pages have again. They are empty until the next repair. */
  readonly returned: readonly string[];
  /** Of a schema's table: the fields that were not found, or are guesses. */
  readonly doubts: readonly Notice[];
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
  /** Why tables may lack rows, and how to get those. */
  readonly partial: readonly Shortfall[];
  /** How many pages have their rows from an earlier run; and how many known pages this one should have read, and could not. */
  readonly kept: number;
  readonly unread: number;
  /** How many of the kept pages were read, and no longer fit their table. */
  readonly unfit: number;
  /** Those that have rows: any that were learnt from examples, and then the one with the most pages. */
  readonly tables: readonly Table[];
  /** Also for tables that have lost all their rows. */
  readonly reports: readonly TableReport[];
  /** One for each page that has a record, kept ones too, or is `unreadable`, table by table; or those of the table of this name. */
  placements(table?: string): AsyncGenerator<Placement>;
}

/** Results read between two turns of the event loop. */
const PLACEMENTS_A_TURN = 100;

async function mendAll(site: Site, run: Run, options: ScrapeOptions): Promise<Map<number, Mending>> {
  const { maxBytes, maxDepth } = options;
  const mendings = new Map<number, Mending>();
  const tables = await site.tables();
  for (const table of tables) {
    const isAiling = needsRepair(await site.health(table, run.info.number));
    if (!isAiling && !(await isQuietlyOff(site, table, { maxBytes, maxDepth }))) continue;
    options.onProgress?.({ stage: 'repair', done: mendings.size, total: tables.length });
    await nextTurn();
    options.signal?.throwIfAborted();
    const mending = await mend(site, table, { maxBytes, maxDepth });
    if ('wrapper' in mending) {
      mendings.set(table.id, { fields: mending.fields, warnings: mending.warnings });
      await replaceTable(site, run, { table: table.name, wrapper: mending.wrapper, origin: 'repaired' }, options);
    } else if (isAiling) mendings.set(table.id, mending);
  }
  return mendings;
}

/** Makes the run's records aside, and publishes them. Returns the ids of the tables that were used, and whether they were asked for fields. */
async function update(
  site: Site,
  run: Run,
  source: Source,
  isWhole: boolean,
  options: ScrapeOptions,
): Promise<{ ids: number[]; isAsked: boolean }> {
  const { signal, onProgress, maxBytes, maxDepth, minConfidence, pool } = options;
  const listIds = (await site.tables()).flatMap(({ id, wrapper }) => (rowListOf(wrapper.fields) ? id : []));
  const draft = await run.draft({ purpose: purposeOf(options), coverage: { isWhole, listIds } });
  const extraction = { maxBytes, maxDepth, minConfidence };
  const job = { draft, pageCount: await draft.pageCount(), extraction, pool, signal, onProgress };
  async function add(page: NewPage): Promise<void> {
    await run.add([page]);
    await screen(site, run, options);
  }
  const tables = await tabulate(job, { site, identityOf: source.identityOf ?? ((page) => page), add }, options);
  await draft.publish();
  return { ids: tables.map(({ id }) => id), isAsked: isForFields(await draft.recipe()) };
}

/** That a start address led to a log-in says more than that there are no tables. */
async function logInError(site: Site): Promise<PipelineError | undefined> {
  const miss = (await site.missCounts()).find(({ reason }) => reason === 'log-in');
  return (
    miss && new PipelineError('bad-seed', `Cannot read ${miss.source.replace(/#rest$/, '')}: ${miss.message}`, miss)
  );
}

async function doubtsIn(site: Site, table: StoredTable, { schema }: Pick<ScrapeOptions, 'schema'>): Promise<Notice[]> {
  // The lists that stand in for a schema's table do not show that they were asked for.
  if (!isSchemaTable(table) && !(schema ?? (await specOf(site)).schema)) return [];
  const doubts = new FieldDoubts(table.wrapper);
  for await (const { result } of site.records({ table })) doubts.add(result);
  return doubts.notices();
}

async function outcomeOf(
  site: Site,
  run: number,
  stored: readonly StoredTable[],
  mendings: ReadonlyMap<number, Mending | undefined>,
  options: Pick<ScrapeOptions, 'isNameTaken' | 'signal' | 'schema' | keyof PageLimits>,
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
      shifts: table.shifts,
      returned: await returnedFields(site, table, { maxBytes: options.maxBytes, maxDepth: options.maxDepth }),
      doubts: await doubtsIn(site, table, options),
      mending: mendings.get(table.id),
    });
  }

  async function* placed(table: Table | null, from: StoredTable | null): AsyncGenerator<Placement> {
    let done = 0;
    for await (const { result, lang } of site.records({ table: from })) {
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
    for await (const { source, reason, message, option } of site.misses(['unreadable']))
      yield { table: null, result: unmatchedResult(source, reason, message, [], option) };
  }

  const tables = reports.flatMap(({ table, pages }) => (pages > 0 ? [table] : []));
  const receipt = { run, tables: stored.map(({ id }) => ({ id, mending: mendings.get(id) })) };
  const [kept, unread] = [await site.keptCount(), await site.unreadCount(run)];
  const account = await accountOf(site, run);
  return {
    ...account,
    partial: await shortfallsOf(site, account.misses),
    kept,
    unread,
    unfit: await site.unfitCount(),
    receipt,
    tables,
    reports,
    placements,
  };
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
  const { offline, signal, onProgress, maxBytes, maxDepth, pool } = options;
  const site = await store.site(source.address);
  if (offline && (await site.pages().next()).done)
    throw new PipelineError('no-pages', `The database has no pages of ${source.address} to work on. Crawl it first.`);

  const request = offline ? { reopen: true } : await runFor(site, source, ['reading', 'read']);
  return withRun(site, request, options, async (run) => {
    const { number, stage, failure } = run.info;
    if (offline) await screen(site, run, { ...options, isLenient: true });
    else await readInto(site, run, source, options);
    // A run that was cut off or failed has not shown which pages are gone.
    const isWhole = !offline || stage === 'read' || stage === 'finished';
    const { ids, isAsked } = await update(site, run, source, isWhole, options).catch(async (error) => {
      throw (error instanceof PipelineError && error.code === 'no-tables' && (await logInError(site))) || error;
    });
    const logIn = ids.length === 0 && (await logInError(site));
    if (logIn) throw logIn;
    const { urls, render = false } = await specOf(site);
    await run.saveShortfalls(urls ? await surveyed(site, render, { maxBytes, maxDepth }) : []);
    const mendings = options.repair && !options.given ? await mendAll(site, run, options) : new Map<number, Mending>();
    const used = async () => (await site.tables()).filter(({ id }) => ids.includes(id));
    for (const table of options.given ? [] : await used())
      await addNewColumns(site, run, table, { ...options, isAsked });
    for (const table of await used()) await noteShifts(site, run, table, { maxBytes, maxDepth });
    if (options.index !== false) await indexSite(site, { maxBytes, maxDepth, pool, signal, onProgress });
    const delivered = await deliver(await outcomeOf(site, number, await used(), mendings, options));
    // Other examples make good a run that had its pages and no tables. Nothing makes good one that had no pages.
    if (isWhole || (stage === 'abandoned' && (await site.pageCount(number)) > 0 && failure?.code !== 'junk'))
      await run.finish();
    return delivered;
  });
}
