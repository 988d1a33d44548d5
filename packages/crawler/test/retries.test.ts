import { expect, it, vi } from 'vitest';
import { memoryFrontier } from '../src/index.js';
import { retryAfterMs } from '../src/statuses.js';
import { anyPage, crawlAll, crawlOutline, type Handler, page, serve, status } from './site.js';

const hangUp: Handler = (response) => response.destroy();
const refuse =
  (code: number, retryAfter: string): Handler =>
  (response) =>
    response.writeHead(code, { 'retry-after': retryAfter }).end();

/** Answers with each of these in turn, and with a page from then on. */
function after(...faults: Handler[]): Handler {
  return (response, request) => (faults.shift() ?? anyPage)(response, request);
}

const PATHS = Array.from({ length: 30 }, (_, n) => `/${n}`);

it('asks again after a passing fault, and only then', async () => {
  const site = await serve({
    '/robots.txt': after(status(503)),
    '/': page('Home', '/a', '/b', '/c'),
    '/a': after(hangUp, status(502)),
    '/b': after(status(403)),
    '/c': status(500),
  });
  expect(await crawlOutline(site)).toEqual(['page /', 'failed http-status /b', 'page /a', 'failed http-status /c']);
  expect(site.requests.filter((path) => path === '/c')).toHaveLength(3);
});

it.each([429, 503])('pauses for as long as a %i asks', async (code) => {
  const site = await serve({ '/': after(refuse(code, '0.01')) });
  const onWait = vi.fn();
  expect(await crawlOutline(site, { onWait })).toEqual(['page /']);
  expect(onWait.mock.calls).toMatchObject([[{ ms: 10 }]]);
});

it("reads a date in Retry-After by the server's clock", () => {
  const headers = { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:02:00 GMT' };
  expect(retryAfterMs({ status: 503, headers })).toBe(120_000);
});

it('gives up one page that asks for a day, without asking again', async () => {
  const site = await serve({ '/': page('Home', '/a', '/b'), '/a': refuse(429, '86400'), '/b': page('B') });
  expect(await crawlOutline(site)).toEqual(['page /', 'page /b', 'failed http-status /a']);
  expect(site.requests.filter((path) => path === '/a')).toHaveLength(1);
});

it('stops when the whole site asks for a day, and goes on later', async () => {
  const routes = { '/robots.txt': '', '/': page('Home', ...PATHS), '*': refuse(429, '86400') };
  const [site, frontier] = [await serve(routes), memoryFrontier()];
  await expect(crawlAll(site.origin, { frontier })).rejects.toMatchObject({
    code: 'site-down',
    message: expect.stringContaining('86400 s'),
  });
  routes['*'] = anyPage;
  expect((await crawlAll(site.origin, { frontier })).at(-1)).toMatchObject({ pages: 31 });
});

it.each([1, 30])('waits for a site that comes back, with %i URLs queued', async (count) => {
  let requests = 0;
  const home = page('Home', ...PATHS.slice(0, count));
  const site = await serve({
    '/robots.txt': '',
    '*': (response, request) => {
      if (requests++ === 0) response.end(home);
      else (isBack ? anyPage : hangUp)(response, request);
    },
  });
  let isBack = false;
  const onWait = () => {
    isBack = true;
  };
  expect((await crawlAll(site.origin, { onWait })).map(({ type }) => type)).toEqual(Array(count + 1).fill('page'));
});

it('does not take many broken pages for a broken site', async () => {
  const site = await serve({ '/robots.txt': '', '/': page('Home', ...PATHS), '*': status(500) });
  expect((await crawlOutline(site)).filter((line) => line.startsWith('failed'))).toHaveLength(30);
});
