import { expect, test } from 'vitest';
import { type Frontier, type HttpFetcherOptions, memoryFrontier, type Step } from '../src/index.js';
import { crawlAll, crawlOutline, type Handler, httpFetcher, page, send, serve, status } from './site.js';

const moved =
  (code: number, location: string): Handler =>
  (response) =>
    response.writeHead(code, { location }).end();

function recording(steps: Step[]): Frontier {
  const frontier = memoryFrontier();
  return {
    ...frontier,
    commit(step) {
      steps.push(step);
      return frontier.commit(step);
    },
  };
}

test('a URL without a page of its own says where it leads', async () => {
  const routes = {
    '/a': page('A'),
    '/copy': page('A'),
    '/alias': `<link rel=canonical href=/a>${page('A')}<p>Printable`,
    '/old': moved(302, '/older'),
    '/to-known': moved(308, '/a'),
    '/to-copy': moved(301, '/other-copy'),
    '/to-missing': moved(301, '/missing'),
    '/to-busy': moved(307, '/busy'),
    '/to-barred': moved(302, '/barred'),
    '/away': moved(301, 'http://elsewhere.invalid/?utm_source=x'),
    '/respelt': moved(301, '/respelt?utm_source=x'),
  };
  const site = await serve({
    ...routes,
    '/': page('Home', ...Object.keys(routes)),
    '/robots.txt': send('User-agent: *\nDisallow: /barred'),
    '/older': moved(301, '/new'),
    '/new': page('New'),
    '/other-copy': page('A'),
    '/busy': status(503),
    '/respelt?utm_source=x': page('Respelt'),
  });
  const steps: Step[] = [];
  await crawlAll(site.origin, { frontier: recording(steps), maxOutageMs: 0 });
  const leads = steps.flatMap(({ records }) =>
    records.flatMap(({ record }) =>
      record.state !== 'queued' && record.leadsTo
        ? `${record.url} ${record.state} ${record.redirect ?? 'same'} ${record.leadsTo}`.replaceAll(site.origin, '')
        : [],
    ),
  );
  expect(leads.sort()).toEqual([
    '/alias skipped same /a',
    '/away skipped permanent http://elsewhere.invalid/',
    '/copy skipped same /a',
    '/old done temporary /new',
    '/older done permanent /new',
    '/other-copy done same /a',
    '/to-barred skipped temporary /barred',
    '/to-busy failed temporary /busy',
    '/to-copy skipped permanent /a',
    '/to-known skipped permanent /a',
    '/to-missing failed permanent /missing',
  ]);
});

test('an empty 200 is junk, and a 204 is no page', async () => {
  const site = await serve({ '/': page('Home', '/empty', '/ping'), '/empty': '', '/ping': status(204) });
  expect(await crawlOutline(site)).toEqual(['page /', 'failed junk /empty', 'skipped not-a-page /ping']);
});

test('whatever may change an answer makes another visitor', () => {
  const cookie = { name: 'id', value: '1', domain: 'shop.test', path: '/', secure: false, httpOnly: false };
  const visitorOf = (options: HttpFetcherOptions) => httpFetcher(options).visitor;
  const visitors = [
    { userAgent: 'ShopBot' },
    { headers: { Cookie: 'id=1' } },
    { headers: { Cookie: 'id=2' } },
    { namedUrls: ['http://me:secret@shop.test/'] },
    { login: { cookies: [cookie], origins: [] } },
    { login: { cookies: [{ ...cookie, value: '2' }], origins: [] } },
  ].map(visitorOf);
  expect(new Set(visitors).size).toBe(6);
  for (const visitor of visitors) expect(visitor).toMatch(/^[\da-f]{12}$/);
  expect(visitorOf({ headers: { A: '1', B: '2' } })).toBe(visitorOf({ headers: { b: '2', a: '1' } }));
  expect(visitorOf({ namedUrls: ['http://shop.test/'], timeoutMs: 5, headers: {} })).toBeUndefined();
});

test('the frontier is told which visitor asks for validators, and which one got a page', async () => {
  const site = await serve({ '/': page('Home') });
  const fetcher = httpFetcher({ headers: { 'Accept-Language': 'de' } });
  const steps: Step[] = [];
  const askers: unknown[] = [];
  const frontier: Frontier = { ...recording(steps), validatorsOf: async (_, visitor) => void askers.push(visitor) };
  await crawlAll(site.origin, { fetcher, frontier });
  expect([...askers, steps.at(-1)?.page?.visitor]).toEqual([fetcher.visitor, fetcher.visitor]);
});

test('the fetcher says when a request has left', async () => {
  let onSent = () => {};
  const sent = new Promise<void>((resolve) => (onSent = resolve));
  const site = await serve({ '/': (response) => void sent.then(() => response.end('late')) });
  const response = await httpFetcher().fetch(site.origin, { kind: 'file', named: true, onSent });
  expect(Buffer.from(response.body).toString()).toBe('late');
});
