// The first half of a scrape, and all of a crawl: from a source to pages in the store.

import { setTimeout } from 'node:timers/promises';
import { type MissCount, type RunInfo, type RunStage, type Site, type Store, StoreError } from '@ternary/store';
import { MAX_AGE_MS, type Run, type RunRequest } from '@ternary/store/internal';
import type { PageLimits } from '@ternary/wrapper';
import { noPagesError } from './arrival.js';
import { PipelineError } from './errors.js';
import { type ScreeningOptions, screen } from './screening/screen.js';
import type { Control, Source } from './source.js';

/** A small scrape by another process is over by then. A long one is not worth waiting for. */
const WAIT_FOR_SITE = { totalMs: 20_000, stepMs: 250 };

/** A run with this many pages took minutes at least, and a mistyped flag must not cost its queue. */
const MIN_PAGES_TO_KEEP = 500;

export interface ReadOptions extends Control {
  /** Start a new run, although the last one is unfinished. */
  readonly restart?: boolean;
  /** Take every answer as its page, also those that look like junk. */
  readonly acceptAll?: boolean;
  /** JSON to store on the site, of how it is scraped. */
  readonly spec?: unknown;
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
    count > 0
      ? [{ type: 'skipped', reason: 'page-limit', source: example ?? '', message, option: 'maxPages', count } as const]
      : [];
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
 * A run that fails for want of pages or tables is given up, so that the next try reads the site again. So is one that
 * fails a second time with all its pages in, whatever the cause. One that has pages, and has not come to the end of
 * its crawl, is never: its queue may stand for days of work.
 */
async function noteFailure(site: Site, run: Run, error: Error, isReading: boolean): Promise<void> {
  const [{ number, stage }] = await site.runs();
  if (!isReading || stage === 'finished' || error instanceof StoreError) return;
  const isOfSite = error instanceof PipelineError;
  const { code, message, option } = isOfSite ? error : { code: 'internal', message: error.message, option: undefined };
  const isFinal =
    stage === 'read'
      ? (isOfSite && code !== 'site-down') || run.info.failure !== null
      : isOfSite && (code === 'junk' || (code !== 'site-down' && (await site.pageCount(number)) === 0));
  await run.fail({ code, message, option }, { isFinal, marksKept: isOfSite });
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
  const keepUnfinished = pagesLeft >= MIN_PAGES_TO_KEEP && latest.failure?.code !== 'site-down' && !options.restart;
  const run = await claim(site, { ...request, keepUnfinished, spec: options.spec }, options);
  try {
    const { info, isResumed } = run;
    const displaced = pagesLeft > 0 && !isResumed && !options.restart && request.resume?.length ? latest : undefined;
    options.onStart?.({ run: info, isResumed, pages: await site.pageCount(info.number), displaced });
    return await work(run);
  } catch (error) {
    // On a full disk these fail too, and would hide the cause. The claim of a dead process holds nobody up.
    if (!options.signal?.aborted) await noteFailure(site, run, error as Error, !request.reopen).catch(() => {});
    throw error;
  } finally {
    await run.release().catch(() => {});
  }
}

/** The run for a source. Besides those at the `usual` stages, one that stopped at a page limit goes on under a higher one. */
export async function runFor(site: Site, source: Source, usual: readonly RunStage[]): Promise<RunRequest> {
  const { settings, widest, maxPages } = source;
  const [latest, ...earlier] = await site.runs();
  // A small stopped run starts afresh if the site has rows: its pages would pass for today's.
  const isOutdated =
    latest?.stage === 'reading' &&
    Date.now() - Date.parse(latest.startedAt) > MAX_AGE_MS &&
    earlier.some(({ stage }) => stage === 'finished') &&
    (await site.pageCount(latest.number)) < MIN_PAGES_TO_KEEP;
  if (isOutdated) return { settings, widest, maxPages, resume: [] };
  const limit = latest && (latest.maxPages ?? (await site.pageCount(latest.number)));
  const hasRoom = latest !== undefined && limit < (maxPages ?? 0) && (await site.queue()).count > 0;
  return { settings, widest, maxPages, resume: hasRoom ? ['reading', 'read', 'finished'] : usual };
}

export async function readInto(
  site: Site,
  run: Run,
  source: Source,
  options: ReadOptions & ScreeningOptions,
): Promise<void> {
  const before = await site.pageCount(run.info.number);
  await source.read(run, options);
  await screen(site, run, options);
  const { pagesRead, misses } = await accountOf(site, run.info.number);
  if (pagesRead === 0) throw noPagesError(misses, misses.length > 1 || misses[0]?.count > 1);
  // Whatever was learnt from part of the pages, the rest may hold other templates.
  await run.markRead(run.info.stage === 'reading' || pagesRead > before);
}

/** Stores a source's pages and learns nothing. A scrape of the same source then starts from them. */
export async function collect(store: Store, source: Source, options: ReadOptions & PageLimits = {}): Promise<Account> {
  const site = await store.site(source.address);
  return withRun(site, await runFor(site, source, ['reading']), options, async (run) => {
    await readInto(site, run, source, options);
    return accountOf(site, run.info.number);
  });
}
