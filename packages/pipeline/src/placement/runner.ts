// Where a pass's pages are extracted. A pool is sent the pages. A runner is sent JSON, and they stay in the store.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store, StoredTable } from '@ternary/store';
import type { PageState, RunView } from '@ternary/store/internal';
import type { ExtractOptions } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { type Chore, IN_TURN, PAGE_FAILED, performHere } from '../running/chore.js';
import type { Job } from './pass.js';
import { type PageToPlace, type Placed, placerOf, readSamples } from './placer.js';

/** Enough for a task's overhead to vanish, and few enough to spread a small site. */
const PAGES_A_TASK = 25;
/** Passes whose parsed wrappers a worker keeps. */
const REMEMBERED_PASSES = 8;

/** What all pages of one pass have in common. */
interface Terms {
  /** Whether the one table is for all pages. */
  readonly isImposed: boolean;
  readonly extraction: ExtractOptions;
}

export interface PlacementTask extends Terms {
  /** The same for all tasks of a pass. */
  readonly pass: string;
  readonly siteId: number;
  readonly run: number;
  readonly tableIds: readonly number[];
  readonly pages: readonly PageState[];
}

/** Has pages extracted elsewhere. A cluster gives one. */
export interface PlacementRunner {
  /**
   * How many tasks to have under way. It is read again for each.
   * @internal
   */
  readonly width: number;
  /**
   * What `placementWorker` gives for the task. Running it twice does no harm.
   * @internal
   */
  run(task: PlacementTask, signal?: AbortSignal): Promise<Placed[]>;
}

type Place = (state: PageState) => Promise<Placed>;

function placing(
  run: RunView,
  tables: readonly StoredTable[],
  { isImposed, extraction }: Terms,
): Chore<PageToPlace, Placed> {
  const setup = { tables, runNumber: run.info.number, options: extraction, isImposed };
  const samples = () => readSamples(run, isImposed ? [] : tables, extraction);
  return {
    name: 'place',
    perform: placerOf({ ...setup, samples }),
    setup: async () => ({ ...setup, samples: await samples() }),
    failed: ({ page }, message) => ({
      tableId: null,
      result: unmatchedResult(page.source, PAGE_FAILED, message),
      isFinal: true,
    }),
  };
}

async function pageToPlace(run: RunView, { id, lastTableId }: PageState): Promise<PageToPlace> {
  // Nothing here need wait for I/O, so without this a signal or another request would wait for the whole site.
  await nextTurn();
  return { page: await run.page(id), lastTableId };
}

/** The other end of a `PlacementRunner`, given the same database. It only reads. */
export function placementWorker(store: Store): (task: PlacementTask) => Promise<Placed[]> {
  const passes = new Map<string, Place>();
  const begin = async (task: PlacementTask): Promise<Place> => {
    const site = await store.siteById(task.siteId);
    const tables = (await site?.tables())?.filter(({ id }) => task.tableIds.includes(id));
    if (!site || tables?.length !== task.tableIds.length) throw new Error("The task's tables have been replaced.");
    const run = site.viewRun(task.run);
    const chore = placing(run, tables, task);
    return async (state) => performHere(chore, await pageToPlace(run, state));
  };
  return async (task) => {
    const place = passes.get(task.pass) ?? (await begin(task));
    passes.set(task.pass, place);
    if (passes.size > REMEMBERED_PASSES) passes.delete([...passes.keys()][0]);
    const placed: Placed[] = [];
    for (const state of task.pages) placed.push(await place(state));
    return placed;
  };
}

async function* batchesOf<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  for await (const item of items) if (batch.push(item) === PAGES_A_TASK) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/** A page that needs a verdict. `done` counts the run's pages up to it. */
interface Outdated {
  readonly state: PageState;
  readonly done: number;
}

async function* errandsOf<Page extends Outdated>(pages: AsyncIterable<Page>, { run, pageCount }: Job) {
  let outdated = 0;
  for await (const page of pages) {
    const input = await pageToPlace(run, page.state);
    // The pages come in a random order, so the rest are as often outdated as these were.
    const queued = (Math.max(0, pageCount - page.done) * outdated++) / page.done;
    yield { input, bytes: input.page.content.length, queued, page };
  }
}

/** Each page with its verdict, in the order given: by the job's runner, or else by its pool. */
export async function* verdictsOn<Page extends Outdated>(
  pages: AsyncIterable<Page>,
  job: Job,
  tables: readonly StoredTable[],
  isImposed: boolean,
): AsyncGenerator<[Page, Placed]> {
  const { run, runner, pool = IN_TURN, extraction, signal } = job;
  if (!runner) {
    const chore = placing(run, tables, { isImposed, extraction });
    for await (const [{ page }, placed] of pool.map(chore, errandsOf(pages, job))) yield [page, placed];
    return;
  }
  const { siteId, number } = run.info;
  const pass = { pass: randomUUID(), siteId, run: number, tableIds: tables.map(({ id }) => id), isImposed, extraction };
  const line: Promise<[Page, Placed][]>[] = [];
  for await (const batch of batchesOf(pages)) {
    const answer = runner
      .run({ ...pass, pages: batch.map(({ state }) => state) }, signal)
      .then((all) => all.map((placed, nth): [Page, Placed] => [batch[nth], placed]));
    // A failure waits for its turn, and must not count as unhandled until then.
    answer.catch(() => {});
    line.push(answer);
    if (line.length >= runner.width) yield* (await line.shift()) ?? [];
  }
  for (const answer of line) yield* await answer;
}
