import { setImmediate as nextTick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crawl, type Frontier, memoryFrontier, type QueuedUrl } from '../src/index.js';
import { Ledger } from '../src/ledger.js';
import { Line } from '../src/line.js';
import { instantFetcher, listsAndItems } from './instant-site.js';

/** Its commits take several turns of the event loop, and reads see them before they have returned. */
function slowFrontier(onCommitted: (steps: number) => void = () => {}): Frontier {
  const frontier = memoryFrontier();
  return {
    ...frontier,
    async commitAll(steps) {
      await nextTick();
      const progress = await Promise.all(steps.map(frontier.commit));
      for (let ticks = 0; ticks < 3; ticks++) await nextTick();
      onCommitted(steps.length);
      return progress[steps.length - 1];
    },
  };
}

it('gives the order of a plain sorted queue, whenever steps are committed', async () => {
  const turn = fc.record({
    found: fc.oneof({ weight: 6, arbitrary: fc.nat(3) }, fc.constantFrom(260, 600)),
    spread: fc.constantFrom(1, 3, 200),
    isRetried: fc.boolean(),
    width: fc.constantFrom(1, 8, 300, 700),
    ticks: fc.nat(3),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 20, maxLength: 40 }), async (turns) => {
      const frontier = slowFrontier();
      const ledger = new Ledger(frontier, await frontier.open());
      const line = new Line(frontier, ledger);
      const trail = { depth: 0, level: 0 };
      const plain: QueuedUrl[] = [{ url: 'seed', state: 'queued', round: 0, trail }];
      const urlsOf = (entries: readonly QueuedUrl[]) => entries.map(({ url }) => url).join();
      ledger.record(plain[0], undefined);
      ledger.endStep();
      let isCommitting = false;
      for (const [nth, { found, spread, isRetried, width, ticks }] of turns.entries()) {
        await line.fill(width);
        expect(urlsOf(line.entries)).toBe(urlsOf(plain.slice(0, Math.max(width, line.entries.length))));
        const entry = plain.shift();
        if (!entry) break;
        const again = { ...entry, round: entry.round + 1 };
        ledger.settle(isRetried ? again : { url: entry.url, state: 'done' });
        if (isRetried) plain.push(again);
        for (let i = 0; i < found; i++) {
          plain.push({ ...again, url: `${nth}/${i}`, round: again.round + (i % spread) });
          ledger.record(plain[plain.length - 1], undefined);
        }
        plain.sort((a, b) => a.round - b.round);
        line.follow(ledger.endStep(), 1);
        if (!isCommitting) void ledger.commit().then(() => (isCommitting = false));
        isCommitting = true;
        for (let i = 0; i < ticks; i++) await nextTick();
      }
      while (isCommitting) await nextTick();
      if (ledger.hasSteps) await ledger.commit();
      const rest: QueuedUrl[] = [];
      for await (const entries of line.drain()) rest.push(...entries);
      expect(urlsOf(rest)).toBe(urlsOf(plain));
    }),
    { numRuns: 40 },
  );
});

async function crawlLists(concurrency: number, maxPages?: number) {
  let [requests, committed, mostOpen] = [0, -1, 0];
  const fetcher = instantFetcher((path) => {
    mostOpen = Math.max(mostOpen, ++requests - committed);
    return listsAndItems(path, 5);
  });
  const frontier = slowFrontier((steps) => (committed += steps));
  const events = [];
  const options = { fetcher, frontier, concurrency, maxPages, delayMs: 0, sitemaps: false };
  for await (const event of crawl('http://shop.test/', options)) events.push(event);
  return { events, requests, mostOpen };
}

it.each([undefined, 90])('runs many rounds ahead, within the concurrency and a limit of %s', async (maxPages) => {
  const [alone, together] = [await crawlLists(1, maxPages), await crawlLists(32, maxPages)];
  expect(together.events).toEqual(alone.events);
  expect(together.requests).toBe(alone.requests);
  expect(alone.mostOpen).toBe(1);
  // Two rounds hold at most ten of its pages.
  expect(together.mostOpen).toBeGreaterThanOrEqual(24);
  expect(together.mostOpen).toBeLessThanOrEqual(32);
});
