// The first half of a scrape, and all of a crawl: from a source to pages in the store.
import { setTimeout } from 'node:timers/promises';
import type { MissCount, RunInfo, Site, Store } from '@ternary/store';
import type { Run, RunRequest } from '@ternary/store/internal';
import { noPagesError } from './arrival.js';
import { PipelineError } from './errors.js';
import type { Control, Source } from './source.js';

/** A small scrape by another process is over by then. A long one is not worth waiting for. */
const WAIT_FOR_SITE = { totalMs: 20_000, stepMs: 250 };

/** A run with this many pages took minutes at least, and a mistyped flag must not cost its queue. */
const MIN_PAGES_TO_KEEP = 500;

export interface ReadOptions extends Control {
  /** Start a new run, although the last one is unfinished. */
  readonly restart?: boolean;
  /** Called once if another process is at work on the site, with the longest that this one waits for it. */
  onBusy?(waitMs: number): void;
  /**
   * Called once the run is this process's, before any page is read. `displaced` is an unfinished run that could not be
   * taken up, because its settings were others.
   */
  onStart?(start: { run: RunInfo; isResumed: boolean; pages: number; displaced?: RunInfo }): void;
}

/** What became of a run's addresses. */
export interface Account {
  readonly run: number;
  readonly pagesRead: number;
  /** By reason, the commonest first. `site.misses()` has each. */
  readonly misses: readonly MissCount[];
}

export async function accountOf(site: Site, run: number): Promise<Account> {
  const { count, example } = await site.queue();
  const message = 'The page limit was reached first.';
  const left =
    count > 0 ? [{ type: 'skipped', reason: 'page-limit', source: example ?? '', message, count } as const] : [];
  return { run, pagesRead: await site.pageCount(run), misses: [...left, ...(await site.missCounts())] };
}

async function claim(site: Site, request: RunRequest, { signal, onBusy, restart }: ReadOptions): Promise<Run> {
  for (let waited = 0; waited < WAIT_FOR_SITE.totalMs; waited += WAIT_FOR_SITE.stepMs) {
    if (!(await site.runs())[0]?.isLive) break;
    if (waited === 0) onBusy?.(WAIT_FOR_SITE.totalMs);
    await setTimeout(WAIT_FOR_SITE.stepMs);
    signal?.throwIfAborted();
  }
  return site.claimRun(restart ? { ...request, resume: [] } : request);
}

/**
 * A run that fails for want of pages or tables is given up, so that the next try reads the site again. One that has
 * pages, and has not come to the end of its crawl, is never: its queue may stand for days of work.
 */
async function isHopeless(site: Site, error: unknown): Promise<boolean> {
  if (!(error instanceof PipelineError) || error.code === 'site-down') return false;
  const [{ number, stage }] = await site.runs();
  return stage === 'read' || (stage === 'reading' && (await site.pageCount(number)) === 0);
}

/** Gives `work` a run of the site to itself. After a failure, the next try goes on with it unless it is hopeless. */
export async function withRun<T>(
  site: Site,
  request: RunRequest,
  options: ReadOptions,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  const [latest] = await site.runs();
  const pagesLeft = latest?.stage === 'reading' && !latest.isLive ? await site.pageCount(latest.number) : 0;
  const keepUnfinished = pagesLeft >= MIN_PAGES_TO_KEEP && !options.restart;
  const run = await claim(site, { ...request, keepUnfinished }, options);
  try {
    const { info, isResumed } = run;
    const displaced = pagesLeft > 0 && !isResumed && !options.restart ? latest : undefined;
    options.onStart?.({ run: info, isResumed, pages: await site.pageCount(info.number), displaced });
    return await work(run);
  } catch (error) {
    if (await isHopeless(site, error)) await run.end('abandoned');
    throw error;
  } finally {
    // On a full disk this fails too, and would hide the cause. The claim of a dead process holds nobody up.
    await run.release().catch(() => {});
  }
}

export async function readInto(site: Site, run: Run, source: Source, control: Control): Promise<void> {
  const before = await site.pageCount(run.info.number);
  await source.read(run, control);
  const { pagesRead, misses } = await accountOf(site, run.info.number);
  if (pagesRead === 0) throw noPagesError(misses, misses.length > 1 || misses[0]?.count > 1);
  // Whatever was learnt from part of the pages, the rest may hold other templates.
  if (run.info.stage === 'reading' || pagesRead > before) await run.setRounds(0);
  await run.markRead();
}

/** Whether the latest run stopped at a page limit that is now higher. */
async function hasRoomForMore(site: Site, { maxPages = 0 }: Source): Promise<boolean> {
  const [latest] = await site.runs();
  return latest !== undefined && (await site.queue()).count > 0 && (await site.pageCount(latest.number)) < maxPages;
}

/** Stores a source's pages and learns nothing. A scrape of the same source then starts from them. */
export async function collect(store: Store, source: Source, options: ReadOptions = {}): Promise<Account> {
  const site = await store.site(source.address);
  const resume = (await hasRoomForMore(site, source)) ? (['reading', 'read'] as const) : (['reading'] as const);
  return withRun(site, { settings: source.settings, resume }, options, async (run) => {
    await readInto(site, run, source, options);
    return accountOf(site, run.info.number);
  });
}
