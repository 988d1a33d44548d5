import { expect, test } from 'vitest';
import { fetchPage } from '../src/index.js';
import { crawlAll, httpFetcher, page, redirect, send, serve } from './site.js';

test('events and errors carry the option at fault, and their messages do without its name', async () => {
  const long = `/${'x'.repeat(100)}`;
  const site = await serve({
    '/': page('Home', '/to-large', '/to-long', '/near'),
    '/to-large': redirect('/large'),
    '/large': page('x'.repeat(1000)),
    '/to-long': redirect(long),
    '/near': page('Near', '/far'),
  });
  const fetcher = httpFetcher({ maxBytes: 500 });
  const events = await crawlAll(site.origin, { fetcher, maxUrlLength: 80, maxLinkDepth: 1 });
  const faults = events.filter((event) => event.type !== 'page');
  expect(faults.map(({ option }) => option)).toEqual(['maxBytes', 'maxUrlLength', 'maxLinkDepth']);
  for (const { message } of faults) expect(message).not.toMatch(/max[A-Z]/);
  await expect(fetchPage(`${site.origin}/to-large`, { fetcher })).rejects.toMatchObject({ option: 'maxBytes' });
});

test('a crawl that a long Crawl-delay stops names the limit on it', async () => {
  const site = await serve({ '/robots.txt': send('User-agent: *\nCrawl-delay: 86400') });
  await expect(crawlAll(site.origin)).rejects.toMatchObject({ code: 'robots', option: 'maxCrawlDelayMs' });
});
