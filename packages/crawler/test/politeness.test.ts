import { expect, it, onTestFinished, vi } from 'vitest';
import { crawl } from '../src/index.js';
import { Pacer } from '../src/pacer.js';
import { crawlAll, crawlOutline, httpFetcher, outline, page, redirect, send, serve, status } from './site.js';

const pages = { '/': page('Home', '/staff/a', '/open'), '/open': page('Open'), '/staff/a': page('Staff') };
const NO_STAFF = 'User-agent: *\nDisallow: /staff';

it('reads a robots.txt with a byte-order mark once, and never requests what it bars', async () => {
  const site = await serve({ ...pages, '/robots.txt': send(`\ufeff${NO_STAFF}`) });
  expect(await crawlOutline(site)).toEqual(['page /', 'skipped robots /staff/a', 'page /open']);
  expect(site.requests).toEqual(['/robots.txt', '/', '/open']);
});

it('checks robots.txt at each hop of a redirect', async () => {
  const site = await serve({
    '/robots.txt': NO_STAFF,
    '/': page('Home', '/a'),
    '/a': redirect('/b'),
    '/b': redirect('/staff/a'),
  });
  expect(await crawlOutline(site)).toEqual(['page /', 'skipped robots /a']);
  expect(site.requests).not.toContain('/staff/a');
});

it("obeys the group that names the fetcher's user agent", async () => {
  const site = await serve({
    ...pages,
    '/robots.txt': 'User-agent: *\nDisallow: /\nUser-agent: shopbot\nDisallow: /open',
  });
  const fetcher = httpFetcher({ userAgent: 'ShopBot/2.0' });
  expect(await crawlOutline(site, { fetcher })).toEqual(['page /', 'page /staff/a', 'skipped robots /open']);
});

it.each([
  ['403', status(403)],
  ['404', status(404)],
  ['a redirect loop', redirect('/robots.txt')],
])('allows everything when robots.txt is %s', async (_, robots) => {
  const site = await serve({ ...pages, '/robots.txt': robots });
  expect(await crawlOutline(site)).toEqual(['page /', 'page /staff/a', 'page /open']);
});

it('follows a redirect of robots.txt', async () => {
  const site = await serve({ ...pages, '/robots.txt': redirect('/rules'), '/rules': NO_STAFF });
  expect(await crawlOutline(site)).toContain('skipped robots /staff/a');
});

it('reads the whole lines in the first 512 KiB of a longer robots.txt', async () => {
  const cutAfter = '\nDisallow: /';
  const robots = `${`${NO_STAFF}\n#`.padEnd(512 * 1024 - cutAfter.length, '-')}${cutAfter}archive\n`;
  const site = await serve({ ...pages, '/robots.txt': robots });
  expect(await crawlOutline(site)).toEqual(['page /', 'skipped robots /staff/a', 'page /open']);
});

it.each([
  ['bars it', send('User-agent: *\nDisallow: /'), /robots\.txt bars/],
  ['answers 503', status(503), /503 for .*robots\.txt/],
  ['asks for a day between requests', send('User-agent: *\nCrawl-delay: 86400'), /86400 s.*Raise it/],
])('refuses a seed whose robots.txt %s', async (_, robots, message) => {
  const site = await serve({ ...pages, '/robots.txt': robots });
  await expect(crawlAll(site.origin, { retries: 0 })).rejects.toMatchObject({
    code: 'robots',
    message: expect.stringMatching(message),
  });
  expect(site.requests).toEqual(['/robots.txt']);
});

it('puts every request through one pacer, slowed to the Crawl-delay', async () => {
  const turn = vi.spyOn(Pacer.prototype, 'turn');
  const slowTo = vi.spyOn(Pacer.prototype, 'slowTo');
  onTestFinished(() => void vi.restoreAllMocks());
  const site = await serve({
    ...pages,
    '/open': redirect('/new'),
    '/new': page('New'),
    '/robots.txt': 'User-agent: *\nCrawl-delay: 0.002',
  });
  await crawlAll(site.origin);
  expect(slowTo.mock.calls).toEqual([[2]]);
  expect(turn).toHaveBeenCalledTimes(site.requests.length);
  expect(new Set(turn.mock.contexts).size).toBe(1);
});

it('reads robots.txt again after a day, and keeps the old rules if that fails', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const files = [send(''), send(NO_STAFF), status(500)];
  const site = await serve({
    '/robots.txt': (response, request) => files.shift()?.(response, request),
    '/': page('Home', '/staff/1', '/a'),
    '/a': page('A', '/staff/2'),
  });
  const lines: string[] = [];
  for await (const event of crawl(site.origin, {
    fetcher: httpFetcher(),
    delayMs: 0,
    concurrency: 1,
    sitemaps: false,
  })) {
    lines.push(...outline([event], site.origin));
    if (event.type === 'page') vi.setSystemTime(Date.now() + 25 * 3_600_000);
  }
  expect(lines.sort()).toEqual(['page /', 'page /a', 'skipped robots /staff/1', 'skipped robots /staff/2']);
  expect(files).toEqual([]);
});

it('keeps to the number of requests that one host may have open', async () => {
  const site = await serve({ '/': page('Home', ...'abcdefgh'), '*': status(404) });
  const plain = httpFetcher();
  let [open, most] = [0, 0];
  const fetch: typeof plain.fetch = (url, options) => {
    most = Math.max(most, ++open);
    return plain.fetch(url, options).finally(() => open--);
  };
  await crawlAll(site.origin, { fetcher: { ...plain, fetch }, concurrency: 8, hostConcurrency: 2 });
  expect(most).toBe(2);
});

it('can be aborted while it waits out a delay', async () => {
  const stop = new AbortController();
  const site = await serve(pages);
  const events = crawl(site.origin, { fetcher: httpFetcher(), delayMs: 3_600_000, signal: stop.signal });
  const ended = expect(events.next()).rejects.toThrow('enough');
  await vi.waitFor(() => expect(site.requests).toEqual(['/robots.txt']), 30_000);
  stop.abort(new Error('enough'));
  await ended;
  expect(site.requests).toEqual(['/robots.txt']);
});
