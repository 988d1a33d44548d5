import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CrawlEvent } from './events.js';
import type { Frontier, QueuedUrl, VisitedPage } from './frontier.js';
import { Ledger } from './ledger.js';
import { limit } from './limits.js';
import { memoryFrontier } from './memory-frontier.js';
import type { CrawlOptions } from './options.js';
import type { Answer } from './request.js';
import { parseSeeds, type Seed } from './seeds.js';
import { Visits } from './visits.js';

/** URLs to take from the frontier at once. */
const BATCH = 64;
/** The largest round that a 32-bit column holds. */
const ANY_ROUND = 2 ** 31 - 1;
/** Of the pages that join a commit. A larger one would save nothing beside the time that its bytes take. */
const GROUP_BYTES = 8 * 2 ** 20;

interface Turn {
  readonly entry: QueuedUrl;
  request?: { readonly answer: Promise<Answer>; readonly startedAt: number };
  /** Set once the answer has come, if it is a page. Such a turn makes no request, and so keeps no other waiting. */
  page?: VisitedPage;
}

/** How many turns from the start of the line can be committed together: the first, and the pages that wait behind it. */
function groupSize(line: readonly Turn[]): number {
  let [size, bytes] = [1, 0];
  for (; size < line.length; size++) {
    bytes += line[size].page?.body.length ?? Number.POSITIVE_INFINITY;
    if (bytes > GROUP_BYTES) break;
  }
  return size;
}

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

/**
 * Only a URL's first request runs ahead. All that reads or changes the frontier, redirects included, happens when the
 * URL's turn comes and makes one step. So the outcome is that of a crawl with one request at a time, however fast each
 * answer is, however the steps are grouped into commits, and wherever the crawl was interrupted. At most `concurrency`
 * URLs have been begun and not committed, which is all that a kill repeats, besides the requests that set cookies.
 */
async function* steps(
  seeds: string | readonly Seed[],
  options: CrawlOptions,
  signal: AbortSignal,
): AsyncGenerator<CrawlEvent[]> {
  const [maxPages, concurrency] = [limit(options, 'maxPages'), limit(options, 'concurrency')];
  const starts = parseSeeds(seeds, options.fetcher.showsRoutes);
  const frontier = options.frontier ?? memoryFrontier();
  const ledger = new Ledger(frontier, await frontier.open());
  const visits = new Visits(starts, frontier, ledger, options, signal);
  await visits.open();
  if (ledger.progress.queued > 0 && ledger.progress.pages < maxPages) await visits.regainCookies();

  const line: Turn[] = [];
  const extend = async (count: number, lastRound: number) => {
    for (const entry of await frontier.take(count, lastRound)) line.push({ entry });
  };
  const begin = (turn: Turn) => {
    if (turn.request) return turn.request;
    turn.request = { answer: visits.begin(turn.entry), startedAt: performance.now() };
    // A failure waits for its turn, and must not count as unhandled until then.
    turn.request.answer.then(
      (answer) => {
        if (answer.type === 'page') turn.page = answer.page;
      },
      () => {},
    );
    return turn.request;
  };
  let round = 0;
  while (ledger.progress.pages < maxPages) {
    if (line.length === 0) await extend(1, ANY_ROUND);
    if (line.length === 0) break;
    const [turn] = line;
    round = turn.entry.round;
    const width = Math.min(concurrency, maxPages - ledger.progress.pages);
    // What this turn finds goes to the end of the next round or later, so nothing can get ahead of these.
    if (line.length < width) await extend(Math.max(BATCH, width), round + 1);
    const first = begin(turn).answer;
    for (const ahead of line.slice(1, width)) if (visits.mayRunAhead(ahead.entry)) begin(ahead);
    await first.catch(() => {});
    // Other answers may lie unread in their sockets.
    if (frontier.commitAll) await nextTurn();
    const group = line.splice(0, frontier.commitAll ? groupSize(line.slice(0, width)) : 1);
    await visits.prepare(group.flatMap(({ entry, page }) => (page ? { entry, page } : [])));
    for (const each of group) {
      const { answer, startedAt } = begin(each);
      round = each.entry.round;
      await visits.finish(each.entry, answer, startedAt);
    }
    yield await ledger.commit();
    signal.throwIfAborted();
  }
  await visits.close(round);
  yield* leftOver(
    frontier,
    line.map(({ entry }) => entry),
    maxPages,
  );
}

/** These stay queued, for a crawl with a higher limit. */
async function* leftOver(frontier: Frontier, taken: QueuedUrl[], maxPages: number): AsyncGenerator<CrawlEvent[]> {
  const message = `The limit of ${maxPages} pages was reached first. Raise the page limit to go further.`;
  let entries = taken;
  do {
    yield entries
      .filter(({ trail }) => trail.role !== 'guess')
      .map(({ url }) => ({ type: 'skipped', url, reason: 'page-limit', message, option: 'maxPages' }));
    entries = await frontier.take(BATCH, ANY_ROUND);
  } while (entries.length > 0);
}
