import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { crawl } from '../src/index.js';
import { crawlOutline, type Handler, httpFetcher, page, redirect, send, serve, status } from './site.js';

const SIZE = 10;
const path = fc.nat(SIZE - 1).map((n) => `/${n}`);
const links = fc.array(path, { maxLength: 5 });
const lags = fc.array(fc.nat(3), { minLength: SIZE, maxLength: SIZE });
const fixed = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: SIZE, maxLength: SIZE });

/** A site whose pages `/0` to `/9` can be replaced, and answer after the given lags. */
async function changingSite() {
  const routes: Record<string, string | Handler> = {};
  const site = await serve(routes);
  const change = (home: string[], handlers: Handler[], lagsMs: number[]) => {
    routes['/'] = page('Home', ...home);
    handlers.forEach((handler, n) => {
      routes[`/${n}`] = (response, request) => setTimeout(handler, lagsMs[n], response, request);
    });
  };
  return { site, change };
}

it('reads under a depth limit what a plain breadth-first search finds, each URL once', async () => {
  const { site, change } = await changingSite();
  const fetcher = httpFetcher();
  await fc.assert(
    fc.asyncProperty(links, fixed(links), lags, fc.nat(4), async (home, graph, lagsMs, maxLinkDepth) => {
      change(
        home,
        graph.map((targets, n) => send(page(`Page ${n}`, ...targets))),
        lagsMs,
      );
      const depths = new Map([['/', 0]]);
      for (const [url, depth] of depths) {
        if (depth === maxLinkDepth) continue;
        for (const target of url === '/' ? home : graph[Number(url.slice(1))]) {
          if (!depths.has(target)) depths.set(target, depth + 1);
        }
      }
      const pages = (await crawlOutline(site, { fetcher, maxLinkDepth })).filter((line) => line.startsWith('page'));
      expect(pages.sort()).toEqual([...depths.keys()].map((url) => `page ${url}`).sort());
    }),
    { numRuns: 30 },
  );
});

it('gives the same events at any concurrency, among redirects, copies and failures', async () => {
  const { site, change } = await changingSite();
  const fetcher = httpFetcher();
  const handler = fc.oneof(
    { weight: 3, arbitrary: links.map((targets) => send(page('Page', ...targets))) },
    { weight: 2, arbitrary: path.map(redirect) },
    { weight: 1, arbitrary: fc.constantFrom(status(404), send(page('Copy'))) },
  );
  await fc.assert(
    fc.asyncProperty(
      links,
      fixed(handler),
      lags,
      fc.integer({ min: 1, max: 12 }),
      async (home, handlers, lagsMs, maxPages) => {
        change(home, handlers, lagsMs);
        site.requests.length = 0;
        const together = await crawlOutline(site, { fetcher, maxPages, concurrency: 6 });
        expect(new Set(site.requests).size).toBe(site.requests.length);
        expect(together).toEqual(await crawlOutline(site, { fetcher, maxPages, concurrency: 1 }));
      },
    ),
    { numRuns: 30 },
  );
});

it('runs ahead of its consumer by less than the concurrency', async () => {
  const paths = Array.from({ length: 30 }, (_, n) => `/${n}`);
  const site = await serve({
    '/': page('Home', ...paths),
    ...Object.fromEntries(paths.map((url) => [url, page(url)])),
  });
  const fetcher = httpFetcher();
  const fetch = vi.spyOn(fetcher, 'fetch');
  const leads: number[] = [];
  for await (const _ of crawl(site.origin, { fetcher, delayMs: 0, sitemaps: false, concurrency: 3 })) {
    await Promise.all(fetch.mock.results.map((result) => result.value));
    const started = fetch.mock.calls.filter(([, options]) => options.kind === 'page').length;
    leads.push(started - (leads.length + 1));
  }
  expect(Math.max(...leads)).toBe(2);
});
