// Extraction in other threads or on other machines. Tasks and their answers are JSON, and pages stay in the store.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PageState, RunView, Store, StoredTable } from '@ternary/store';
import type { ExtractOptions, Result } from '@ternary/wrapper';
import { languageOf } from '../language.js';
import type { Job } from './pass.js';
import { Placer } from './placer.js';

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

/** A page's verdict. */
export interface Placed {
  readonly tableId: number | null;
  readonly result: Result | null;
  readonly isFinal: boolean;
  readonly lang?: string;
}

export interface PlacementRunner {
  /** How many tasks to have under way. It is read again for each. */
  readonly width: number;
  /** What `placementWorker` gives for the task. Running it twice does no harm. */
  run(task: PlacementTask, signal?: AbortSignal): Promise<Placed[]>;
}

type Place = (state: PageState) => Promise<Placed>;

function placing(run: RunView, tables: readonly StoredTable[], { isImposed, extraction }: Terms): Place {
  const placer = new Placer(run, tables, extraction);
  return async (state) => {
    // Nothing here need wait for I/O, so without this a signal or another request would wait for the whole site.
    await nextTurn();
    const page = await run.page(state.id);
    const { table, result, isFinal } = isImposed ? placer.impose(tables[0], page) : await placer.place(state, page);
    return { tableId: table?.id ?? null, result, isFinal, lang: table ? languageOf(page.content) : undefined };
  };
}

/** The other end of a `PlacementRunner`, given the same database. It only reads. */
export function placementWorker(store: Store): (task: PlacementTask) => Promise<Placed[]> {
  const passes = new Map<string, Place>();
  const begin = async (task: PlacementTask) => {
    const site = await store.siteById(task.siteId);
    const tables = (await site?.tables())?.filter(({ id }) => task.tableIds.includes(id));
    if (!site || tables?.length !== task.tableIds.length) throw new Error("The task's tables have been replaced.");
    return placing(site.viewRun(task.run), tables, task);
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

/** Each page with its verdict, in the order given: by the job's runner, or else here. */
export async function* verdictsOn<Page extends { readonly state: PageState }>(
  pages: AsyncIterable<Page>,
  { run, runner, extraction, signal }: Job,
  tables: readonly StoredTable[],
  isImposed: boolean,
): AsyncGenerator<[Page, Placed]> {
  if (!runner) {
    const place = placing(run, tables, { isImposed, extraction });
    for await (const page of pages) yield [page, await place(page.state)];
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
