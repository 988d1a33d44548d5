// The first half of a scrape, and all of a crawl: from a source to pages in the store.
import { setTimeout } from 'node:timers/promises';
import type { MissCount, Run, RunInfo, RunRequest, Site, Store } from '@ternary/store';
import { noPagesError } from './arrival.js';
import { PipelineError } from './error.js';
import type { Control, Source } from './source.js';

/** A small scrape by another process is over by then. A long one is not worth waiting for. */
const WAIT_FOR_SITE = { totalMs: 20_000, stepMs: 250 };

export interface ReadOptions extends Control {
  /** Start a new run, although the last one is unfinished. */
  readonly restart?: boolean;
  /** Called once the run is this process's, before any page is read. */
  onStart?(start: { run: RunInfo; isResumed: boolean; pages: number }): void;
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

async function claim(site: Site, request: RunRequest, signal: AbortSignal | undefined): Promise<Run> {
  for (let waited = 0; waited < WAIT_FOR_SITE.totalMs; waited += WAIT_FOR_SITE.stepMs) {
    if (!(await site.runs())[0]?.isLive) break;
    await setTimeout(WAIT_FOR_SITE.stepMs);
    signal?.throwIfAborted();
  }
  return site.claimRun(request);
}

/**
 * Gives `work` a run of the site to itself. A run that fails for want of pages or tables is abandoned, so that the
 * next try reads the site again; after any other failure, the next try goes on.
 */
export async function withRun<T>(
  site: Site,
  request: RunRequest,
  options: ReadOptions,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  const run = await claim(site, options.restart ? { ...request, resume: [] } : request, options.signal);
  try {
    options.onStart?.({ run: run.info, isResumed: run.isResumed, pages: await site.pageCount(run.info.number) });
    return await work(run);
  } catch (error) {
    const isFinal = error instanceof PipelineError && error.code !== 'site-down' && run.info.stage !== 'finished';
    if (isFinal) await run.end('abandoned');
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

/** Stores a source's pages and learns nothing. A scrape of the same source then starts from them. */
export async function collect(store: Store, source: Source, options: ReadOptions = {}): Promise<Account> {
  const site = await store.site(source.address);
  return withRun(site, { settings: source.settings, resume: ['reading'] }, options, async (run) => {
    await readInto(site, run, source, options);
    return accountOf(site, run.info.number);
  });
}
