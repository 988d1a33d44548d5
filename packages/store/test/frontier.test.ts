import { randomUUID } from 'node:crypto';
import {
  type CrawlEvent,
  type CrawlOptions,
  crawl,
  type Frontier,
  memoryFrontier,
  type QueuedUrl,
} from '@ternary/crawler';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import {
  crawlAll,
  crawlOutline,
  type Handler,
  httpFetcher,
  outline,
  page,
  redirect,
  send,
  serve,
  status,
} from '../../crawler/test/site.js';
import { storedFrontier } from '../src/frontier.js';
import { openPostgres } from '../src/postgres/open.js';
import type { Db, RunKey } from '../src/schema.js';
import { openSqlite } from '../src/sqlite.js';
import { Store } from '../src/store.js';

/** `newSite` gives a function that starts that site's next run. */
async function database(location: string) {
  const opened = await (location === ':memory:' ? openSqlite : openPostgres)(location, true);
  const store = new Store(opened);
  onTestFinished(() => store.close());
  const newSite = async () => {
    const site = await store.site(randomUUID());
    return async () => {
      const run = await site.claimRun({ resume: [] });
      await run.release();
      return run.info;
    };
  };
  return { db: opened.db, newSite };
}

const queued = (url: string, round: number): QueuedUrl => ({
  url,
  state: 'queued',
  round,
  trail: { depth: 1, level: 1 },
});
const urlsOf = (entries: readonly QueuedUrl[]) => entries.map(({ url }) => url);

/** `create` gives a function that returns the same frontier as a restarted process would find it. */
function anyFrontier(create: () => Promise<() => Frontier>, numRuns: number) {
  it('hands out each queued URL once a sitting, by round and then by age', async () => {
    const frontier = (await create())();
    await frontier.open();
    const records = [queued('c', 2), queued('a', 1), queued('d', 5), queued('b', 1)].map((record) => ({ record }));
    expect(await frontier.commit({ records, notes: new Map() })).toEqual({ pages: 0, queued: 4, known: 4 });
    expect(await frontier.take(1, 9)).toEqual([queued('a', 1)]);
    expect(urlsOf(await frontier.take(9, 2))).toEqual(['b', 'c']);
    await frontier.commit({ records: [{ record: queued('a', 2), was: 'queued' }], notes: new Map() });
    expect(urlsOf(await frontier.take(9, 9))).toEqual(['a', 'd']);
    expect(await frontier.open()).toEqual({ pages: 0, queued: 4, known: 4 });
    expect(urlsOf(await frontier.take(9, 9))).toEqual(['b', 'c', 'a', 'd']);
  });

  it('keeps any number of standings and notes', async () => {
    const frontier = (await create())();
    await frontier.open();
    const urls = Array.from({ length: 100 }, (_, n) => `u${n}`);
    const records = urls.map((url) => ({
      record: { url, state: 'skipped', reason: 'robots', message: 'No.' } as const,
    }));
    await frontier.commit({ records, notes: new Map(urls.map((url) => [url, 'old'])) });
    await frontier.commit({ records: [], notes: new Map([['u99', 'new']]) });
    const standings = await frontier.lookUp([...urls, 'other']);
    expect([standings.size, standings.get('u70')]).toMatchObject([100, { state: 'skipped', reason: 'robots' }]);
    const notes = await frontier.recall([...urls, 'other']);
    expect([notes.size, notes.get('u0'), notes.get('u99')]).toEqual([100, 'old', 'new']);
  });

  it('goes on under a higher limit, and makes no request at its limit or when complete', async () => {
    const site = await serve({ '/': page('Home', '/a', '/b'), '/a': page('A'), '/b': page('B') });
    const reopen = await create();
    const again = (maxPages: number) => crawlOutline(site, { frontier: reopen(), maxPages });
    expect(await again(2)).toEqual(['page /', 'page /a', 'skipped page-limit /b']);
    expect(await again(2)).toEqual(['skipped page-limit /b']);
    expect(await again(9)).toEqual(['page /b']);
    expect(await again(9)).toEqual([]);
    expect(site.requests).toEqual(['/robots.txt', '/', '/a', '/robots.txt', '/b']);
  });

  it('tries a bad seed afresh', async () => {
    const routes: Record<string, string> = {};
    const [site, reopen] = [await serve(routes), await create()];
    await expect(crawlOutline(site, { frontier: reopen() })).rejects.toMatchObject({ code: 'not-found' });
    routes['/'] = page('Home');
    expect(await crawlOutline(site, { frontier: reopen() })).toEqual(['page /']);
  });

  it('stops when the site goes down, and loses no page', async () => {
    let answers = 3;
    const paths = Array.from({ length: 40 }, (_, n) => `/${n}`);
    const site = await serve({
      '/robots.txt': status(404),
      '*': (response, request) =>
        (answers-- > 0 ? send(page(request.url ?? '', ...paths)) : status(502))(response, request),
    });
    const reopen = await create();
    for (let sitting = 0; sitting < 4; sitting++) {
      await expect(crawlAll(site.origin, { frontier: reopen(), maxOutageMs: 1 })).rejects.toMatchObject({
        code: 'site-down',
      });
    }
    answers = Infinity;
    expect((await crawlAll(site.origin, { frontier: reopen() })).at(-1)).toMatchObject({ pages: 41, queued: 0 });
  });

  it('gives the same events wherever a commit fails', async () => {
    const routes: Record<string, string | Handler> = {};
    const [site, fetcher] = [await serve(routes), httpFetcher()];
    const paths = [
      '/a',
      '/b',
      '/c',
      '/d/1',
      '/d/2',
      '/d/3',
      '/d/4',
      '/d/5',
      '/d/6',
      '/a?page=2',
      '/a?page=3',
      '/b?x=1',
    ];
    const path = fc.constantFrom(...paths);
    const links = fc.array(path, { maxLength: 8 });
    const handler = fc.oneof(
      { weight: 5, arbitrary: links.map((targets) => send(page('Page', ...targets))) },
      {
        weight: 2,
        arbitrary: fc
          .tuple(path, links)
          .map(([to, targets]) => send(`<link rel=canonical href="${to}">${page('Page', ...targets)}`)),
      },
      { weight: 1, arbitrary: path.map((to) => send(`<a rel=nofollow href="${to}">`)) },
      { weight: 2, arbitrary: path.map(redirect) },
      { weight: 1, arbitrary: fc.constantFrom(status(404), send(page('Copy'))) },
    );
    const handlers = fc.array(handler, { minLength: paths.length, maxLength: paths.length });
    await fc.assert(
      fc.asyncProperty(
        links,
        handlers,
        fc.nat(6),
        fc.integer({ min: 1, max: 14 }),
        async (home, all, life, maxPages) => {
          routes['/'] = page('Home', ...home);
          for (const [i, each] of all.entries()) routes[paths[i]] = each;
          const options: CrawlOptions = { fetcher, maxPages, delayMs: 0, sitemaps: false, concurrency: 3 };
          const undisturbed = await crawlOutline(site, { ...options, concurrency: 1 });
          const reopen = await create();
          const events: CrawlEvent[] = [];
          for (let isDone = false; !isDone; ) {
            const frontier = reopen();
            let commits = 0;
            const commit: Frontier['commit'] = (step) =>
              commits++ > life ? Promise.reject(new RangeError('full')) : frontier.commit(step);
            const { commitAll } = frontier;
            const failing: Frontier = {
              ...frontier,
              commit,
              commitAll:
                commitAll &&
                ((steps) => (commits++ > life ? Promise.reject(new RangeError('full')) : commitAll(steps))),
            };
            try {
              for await (const event of crawl(site.origin, { ...options, frontier: failing })) events.push(event);
              isDone = true;
            } catch (error) {
              if (!(error instanceof RangeError)) throw error;
            }
          }
          expect(outline(events, site.origin)).toEqual(undisturbed);
        },
      ),
      { numRuns },
    );
  });
}

describe('the frontier in memory', () =>
  anyFrontier(async () => {
    const frontier = memoryFrontier();
    return () => frontier;
  }, 40));

describeOnBoth('the stored frontier', (location) => {
  let db: Db;
  let newSite: () => Promise<() => Promise<RunKey>>;
  beforeEach(async () => {
    ({ db, newSite } = await database(await location()));
  });

  anyFrontier(async () => {
    const run = await (await newSite())();
    return () => storedFrontier(db, run);
  }, 25);

  it('asks whether stored pages have changed, and follows the stored links of those that have not', async () => {
    const versions: Record<string, string> = { '/': page('Home', '/a', '/b'), '/a': page('A'), '/b': page('B') };
    const site = await serve({
      '/robots.txt': status(404),
      '*': (response, request) => {
        const body = versions[request.url ?? ''];
        const etag = `"${body.length}"`;
        (request.headers['if-none-match'] === etag ? status(304) : send(body, { etag }))(response, request);
      },
    });
    const nextRun = await newSite();
    await crawlAll(site.origin, { frontier: storedFrontier(db, await nextRun()) });
    Object.assign(versions, { '/b': page('B', '/c'), '/c': page('C') });
    const events = await crawlAll(site.origin, { frontier: storedFrontier(db, await nextRun()) });
    expect(
      events.map((event) => event.type === 'page' && [String(Buffer.from(event.page.body)), event.unchanged]),
    ).toEqual(Object.values(versions).map((body, i) => [body, i < 2]));
    expect(await db.selectFrom('pages').select('seen_run').execute()).toEqual(Array(4).fill({ seen_run: 2 }));
  });

  it('commits waiting answers together, and stores what one commit for each would, also in a second run', async () => {
    const paths = Array.from({ length: 30 }, (_, n) => `/${n}`);
    let day = 1;
    const site = await serve({
      '/robots.txt': status(404),
      '/7': redirect('/shared/7'),
      '/8': status(404),
      '*': (response, request) => {
        const n = Number(request.url?.slice(1) || Number.NaN);
        const hidden = `<a rel=nofollow href="/shared/${(n + 1) % 9}">`;
        // Some pages are copies, some change, and some are the same with or without a tag to say so.
        const own =
          page(n % 10 === 3 ? 'Copy' : `${n} ${n % 2 ? day : ''}`, `/shared/${n % 10}`) + (n % 10 === 3 ? '' : hidden);
        const body = request.url === '/' ? page('Home', ...paths) : Number.isNaN(n) ? page(`${request.url}`) : own;
        const answer =
          n % 4 === 0 ? (request.headers['if-none-match'] ? status(304) : send(body, { etag: '"1"' })) : send(body);
        answer(response, request);
      },
    });
    const sizes: number[] = [];
    const together = (frontier: Frontier): Frontier => ({
      ...frontier,
      commitAll(steps) {
        sizes.push(steps.length);
        return (frontier.commitAll as NonNullable<Frontier['commitAll']>)(steps);
      },
    });
    const singly = (frontier: Frontier): Frontier => ({ ...frontier, commitAll: undefined });
    async function outcome(nextRun: () => Promise<RunKey>, as: typeof singly) {
      const run = await nextRun();
      const options = { frontier: as(storedFrontier(db, run)), concurrency: 8, hostConcurrency: 8 };
      const events = await crawlAll(site.origin, options);
      const urls = db.selectFrom('frontier').select(['url', 'state', 'reason', 'headline', 'leads_to']).orderBy('url');
      const pages = db
        .selectFrom('pages')
        .innerJoin('bodies', 'bodies.page_id', 'pages.id')
        .innerJoin('links', 'links.page_id', 'pages.id')
        .select(['source', 'digest', 'etag', 'seen_run', 'bodies.data as body', 'links.data as links'])
        .orderBy('pages.id');
      const notes = db.selectFrom('crawl_notes').select(['key', 'value']).orderBy('key');
      return {
        events,
        urls: await urls.where('site_id', '=', run.siteId).execute(),
        pages: await pages.where('site_id', '=', run.siteId).execute(),
        notes: await notes.where('site_id', '=', run.siteId).execute(),
      };
    }
    const [one, other] = [await newSite(), await newSite()];
    for (; day <= 2; day++) {
      const expected = await outcome(one, singly);
      expect(expected.pages.length).toBeGreaterThan(30);
      expect(await outcome(other, together)).toEqual(expected);
    }
    expect(Math.max(...sizes)).toBeGreaterThan(1);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(8);
  });

  it('records why each URL was missed, and leaves queued what the page limit cut off', async () => {
    const site = await serve({ '/': page('Home', '/gone', 'x.pdf', '/a', '/b'), '/a': page('A') });
    const nextRun = await newSite();
    await crawlAll(site.origin, { frontier: storedFrontier(db, await nextRun()), maxPages: 2 });
    const rows = await db.selectFrom('frontier').select(['url', 'state', 'reason']).orderBy('url').execute();
    expect(rows.map(({ url, state, reason }) => [url.slice(site.origin.length), state, reason])).toEqual([
      ['/', 'done', null],
      ['/a', 'done', null],
      ['/b', 'queued', null],
      ['/gone', 'failed', 'not-found'],
      ['/x.pdf', 'skipped', 'not-a-page'],
    ]);
  });
});
