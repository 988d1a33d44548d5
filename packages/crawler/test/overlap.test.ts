import { setImmediate as nextTick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crawl, type Frontier, memoryFrontier, type Step } from '../src/index.js';
import { instantFetcher } from './instant-site.js';
import { page } from './site.js';

const SIZE = 40;
const pathOf = (n: number) => (n % 3 === 0 ? `/${n}` : `/folder-${n % 3}/${n}`);
const FAILURE = new Error('The commit has failed.');

/** Each call to the site or the frontier lags before and after its effect. The crawl goes on after a commit that fails. */
async function stepsOf(graph: number[][], concurrency: number, lags: number[], failingCommit?: number) {
  let [calls, commits, requests] = [0, 0, 0];
  const lag = async () => {
    for (let ticks = lags[calls++ % lags.length]; ticks > 0; ticks--) await nextTick();
  };
  const slow =
    <Given extends unknown[], Result>(call: (...given: Given) => Promise<Result>) =>
    (...given: Given) =>
      lag()
        .then(() => call(...given))
        .finally(lag);
  const site = instantFetcher((path) => {
    requests++;
    return page(path, ...graph[Number(path.split('/').at(-1))].map(pathOf));
  });
  const [stored, steps] = [memoryFrontier(), [] as Step[]];
  const frontier: Frontier = {
    ...stored,
    take: slow(stored.take),
    lookUp: slow(stored.lookUp),
    recall: slow(stored.recall),
    commitAll: slow(async (group: readonly Step[]) => {
      if (commits++ === failingCommit) throw FAILURE;
      steps.push(...group);
      return (await Promise.all(group.map(stored.commit)))[group.length - 1];
    }),
  };
  const options = { fetcher: { ...site, fetch: slow(site.fetch) }, frontier, concurrency, delayMs: 0, sitemaps: false };
  const sitting = async () => {
    for await (const _ of crawl('http://shop.test/0', options));
  };
  await sitting().catch(async (error) => {
    expect(error).toBe(FAILURE);
    await sitting();
  });
  return { steps: steps.map(({ records, notes }) => JSON.stringify([records, [...notes]])), requests };
}

it('commits the steps of one request at a time, however reads and commits overlap, and after a commit that fails', async () => {
  const graphs = fc.array(fc.array(fc.nat(SIZE - 1), { minLength: 2 }), { minLength: SIZE, maxLength: SIZE });
  const lags = fc.array(fc.nat(5), { minLength: 7, maxLength: 13 });
  await fc.assert(
    fc.asyncProperty(graphs, fc.constantFrom(4, 16), lags, fc.nat(12), async (graph, concurrency, lags, failing) => {
      const [alone, together] = [await stepsOf(graph, 1, [0]), await stepsOf(graph, concurrency, lags, failing)];
      expect(together.steps).toEqual(alone.steps);
      expect(together.requests - alone.requests).toBeLessThanOrEqual(concurrency);
    }),
    { numRuns: 20 },
  );
});

it('leaves no read behind that would take the URLs of the next crawl on its frontier', async () => {
  const stored = memoryFrontier();
  const take: Frontier['take'] = async (count, lastRound) => {
    for (let ticks = 0; ticks < 20; ticks++) await nextTick();
    return stored.take(count, lastRound);
  };
  const seeds = Array.from({ length: 300 }, (_, n) => `http://shop.test/${n}`);
  const fetcher = instantFetcher((path) => page(path));
  const options = { fetcher, frontier: { ...stored, take }, concurrency: 256, delayMs: 0, sitemaps: false };
  for await (const _ of crawl(seeds, options)) break;
  for await (const _ of crawl(seeds, options));
  expect(await stored.open()).toMatchObject({ pages: 300, queued: 0 });
});
