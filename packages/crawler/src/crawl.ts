import { setMaxListeners } from 'node:events';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { CrawlEvent } from './events.js';
import { Ledger } from './ledger.js';
import { limit } from './limits.js';
import { Line } from './line.js';
import { memoryFrontier } from './memory-frontier.js';
import type { CrawlOptions } from './options.js';
import { Requests } from './requests.js';
import { parseSeeds, type Seed } from './seeds.js';
import { Turns } from './turns.js';
import { Visits } from './visits.js';

/**
 * Crawls the sites of the seeds, yielding an event for each URL that it finds. It throws a `CrawlerError` if no seed
 * can be read or a site goes down, and can then go on from the same frontier. No single other URL ends it.
 */
export async function* crawl(seeds: string | readonly Seed[], options: CrawlOptions): AsyncGenerator<CrawlEvent> {
  const { signal } = options;
  const stop = new AbortController();
  // Each request in flight listens, and Node warns of a leak at eleven.
  setMaxListeners(0, stop.signal);
  const forward = () => stop.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', forward);
  try {
    for await (const events of steps(seeds, options, stop.signal)) {
      for (const event of events) {
        yield event;
        signal?.throwIfAborted();
      }
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', forward);
    stop.abort();
  }
}

/** Commits the steps while further turns are taken. So a commit has all that ended during the one before it. */
async function* steps(
  seeds: string | readonly Seed[],
  options: CrawlOptions,
  signal: AbortSignal,
): AsyncGenerator<CrawlEvent[]> {
  const maxPages = limit(options, 'maxPages');
  const starts = parseSeeds(seeds, options.fetcher.showsRoutes);
  const frontier = options.frontier ?? memoryFrontier();
  const ledger = new Ledger(frontier, await frontier.open());
  const requests = new Requests(starts, frontier, ledger, options, signal);
  const visits = new Visits(starts, ledger, requests, options);
  const line = new Line(frontier, ledger);
  const turns = new Turns({ line, ledger, requests, visits }, options, signal);
  await visits.open();
  if (ledger.hasSteps) await ledger.commit();
  if (ledger.progress.queued > 0 && ledger.progress.pages < maxPages) await requests.regainCookies();

  const lastRound = turns.run();
  // What ended before a failure is committed first.
  lastRound.catch(() => {});
  try {
    while (await turns.hasSteps()) {
      // The turns that need not wait for anything join this commit.
      await nextTick();
      const { count, events } = await ledger.commit();
      yield events;
      signal.throwIfAborted();
      turns.release(count);
    }
  } finally {
    await turns.stop();
  }
  try {
    await visits.close(await lastRound);
  } finally {
    while (ledger.hasSteps) await ledger.commit();
  }
  yield* leftOver(line, maxPages);
}

/** These stay queued, for a crawl with a higher limit. */
async function* leftOver(line: Line, maxPages: number): AsyncGenerator<CrawlEvent[]> {
  const message = `The limit of ${maxPages} pages was reached first. Raise the page limit to go further.`;
  for await (const entries of line.drain()) {
    yield entries
      .filter(({ trail }) => trail.role !== 'guess')
      .map(({ url }) => ({ type: 'skipped', url, reason: 'page-limit', message, option: 'maxPages' }));
  }
}
