import { crawl } from '@ternary/crawler';
import { expect, onTestFinished, test } from 'vitest';
import { anyPage, type Handler, httpFetcher, page, send, serve, status } from '../../crawler/test/site.js';
import { openStore } from '../src/index.js';

/** It sets its cookie only with a body. */
const entrance =
  (cookie: string, ...links: string[]): Handler =>
  (response, request) =>
    (request.headers['if-none-match']
      ? status(304)
      : send(page(cookie, ...links), { etag: '"1"', 'set-cookie': `${cookie}=hunter2` }))(response, request);

const forMembers: Handler = (response, request) => {
  if (request.url === '/robots.txt') return status(404)(response, request);
  response.setHeader('set-cookie', 'b=hunter2');
  (request.headers.cookie === 'a=hunter2; b=hunter2' ? anyPage : status(403))(response, request);
};

/** Each sitting has a fetcher of its own, and tells of its requests and pages. */
async function siteWith(routes: Record<string, Handler>) {
  const [{ origin, requests }, store] = [await serve(routes), await openStore(':memory:')];
  onTestFinished(() => store.close());
  const site = await store.site(origin);
  return async () => {
    const run = await site.claimRun({ resume: [] });
    await run.release();
    return async (maxPages?: number) => {
      const options = { delayMs: 0, retryDelayMs: 0, concurrency: 1, sitemaps: false, maxPages };
      const frontier = run.frontier();
      const pages: boolean[] = [];
      for await (const event of crawl(origin, { ...options, frontier, fetcher: httpFetcher() }))
        if (event.type === 'page') pages.push(event.unchanged);
      expect([...(await frontier.recall(['cookie setters'])).values()].join()).not.toContain('hunter2');
      return { asked: requests.splice(0).slice(1).join(' '), pages };
    };
  };
}

test('a crawl that goes on asks again for what set cookies, and a later one takes no 304 for that', async () => {
  let refusals = 0;
  const nextRun = await siteWith({
    '/': (...exchange) => (refusals-- > 0 ? status(500) : entrance('a', '/plain', '/in', '/1', '/2'))(...exchange),
    '/plain': anyPage,
    '/in': (response) => response.writeHead(302, { location: '/hall' }).end(),
    '/hall': entrance('b'),
    '*': forMembers,
  });
  const sit = await nextRun();
  expect((await sit(4)).asked).toBe('/ /plain /in /hall /1');
  refusals = 1;
  expect(await sit()).toEqual({ asked: '/ / /in /hall /2', pages: [false] });
  expect((await sit()).asked).toBe('');
  expect((await (await nextRun())()).pages).toHaveLength(5);
});

test('a page that is read alone may answer 304, although it sets a cookie', async () => {
  const nextRun = await siteWith({ '/': entrance('a') });
  expect((await (await nextRun())()).pages).toEqual([false]);
  expect((await (await nextRun())()).pages).toEqual([true]);
});
