import { expect, onTestFinished, test } from 'vitest';
import { answerRelayed, createRelayFetcher, createTransport, type RelayedRequest } from '../src/internal.js';
import { crawlAll, httpFetcher, page, redirect, send, serve, stall, status } from './site.js';

const options = { maxBytes: 1000, userAgent: 'Tester' };

function relay() {
  const transport = createTransport(options);
  onTestFinished(() => transport.close());
  const sent: RelayedRequest[] = [];
  const fetcher = createRelayFetcher({
    ...options,
    send: (request) =>
      answerRelayed(transport, JSON.parse(JSON.stringify(request)), { onSent: () => sent.push(request) }),
  });
  return { fetcher, sent };
}

test('a crawl through a relay has the same events, keeps its cookies, and passes on its pace', async () => {
  const site = await serve({
    '/robots.txt': send('User-agent: Tester\nDisallow: /private\nCrawl-delay: 0.01', { 'content-type': 'text/plain' }),
    '/': send(page('Home', '/members', '/private', '/film', '/large', '/data', '/old', '/down'), {
      'set-cookie': 'a=1',
    }),
    '/members': (response, request) => send(page(`Hello ${request.headers.cookie}`))(response, request),
    '/film': stall('video/mp4'),
    '/large': send('<p>'.repeat(500)),
    '/data': send('1,'.repeat(900), { 'content-type': 'text/csv' }),
    '/old': redirect('/new'),
    '/new': page('New'),
    '/down': status(500),
  });
  const { fetcher, sent } = relay();
  const events = await crawlAll(site.origin, { fetcher, concurrency: 1 });
  expect(sent.map(({ pace }) => pace?.gapMs)).toEqual(site.requests.map((_, nth) => (nth === 0 ? 0 : 10)));
  expect(events).toEqual(await crawlAll(site.origin, { fetcher: httpFetcher(options), concurrency: 1 }));
});

test('the far end refuses a private address that the user did not name', async () => {
  const site = await serve({ '/': page('Home') });
  const fetched = relay().fetcher.fetch(site.origin, { kind: 'page', named: false });
  await expect(fetched).rejects.toMatchObject({ name: 'CrawlerError', code: 'private-address' });
  expect(site.requests).toEqual([]);
});
