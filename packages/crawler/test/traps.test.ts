import { expect, it } from 'vitest';
import type { CrawlOptions } from '../src/index.js';
import { crawlAll, page, send, serve } from './site.js';

/** Crawls a site that makes up a page for every URL. */
async function crawlEndless(seed: string, pageAt: (url: URL) => string, options?: Partial<CrawlOptions>) {
  const site = await serve({
    '/robots.txt': '',
    '*': (response, request) => send(pageAt(new URL(request.url ?? '', 'http://shop.test')))(response, request),
  });
  const events = await crawlAll(site.origin + seed, options);
  const traps = events.flatMap((event) => (event.type === 'skipped' && event.reason === 'trap' ? event.message : []));
  return { pages: events.filter(({ type }) => type === 'page').length, traps: traps.join('\n') };
}

it.each([
  ['www.partner.test/privacy/', 3],
  ['more/', 5],
])('ends the growing path %s, although its pages differ', async (link, pages) => {
  expect(await crawlEndless('/terms/', (url) => page(url.href, link))).toEqual({
    pages,
    traps: expect.stringContaining('growing path'),
  });
});

it('ends a growing query', async () => {
  const found = await crawlEndless('/?a=1', (url) => page(url.href, `${url.search}&lang=en`));
  expect(found).toEqual({ pages: 3, traps: expect.stringContaining('growing query') });
});

const monthsAround = (url: URL) => {
  const [year, month] = url.pathname.split('/').slice(2).map(Number);
  return [-2, 0].map(
    (step) => `/events/${new Date(Date.UTC(year, month + step)).toISOString().slice(0, 7).replace('-', '/')}`,
  );
};

it('ends an empty calendar', async () => {
  const found = await crawlEndless('/events/2024/06', (url) => page(url.href, ...monthsAround(url)), {
    maxIdleSteps: 5,
  });
  expect(found).toEqual({ pages: 11, traps: expect.stringContaining('calendar') });
});

it('follows a calendar for as long as it has entries', async () => {
  const pageAt = (url: URL) => {
    if (!url.pathname.startsWith('/events')) return page(url.href);
    return page(url.href, ...monthsAround(url), ...(url.pathname.includes('2024') ? [`/talk${url.pathname}/x`] : []));
  };
  expect((await crawlEndless('/events/2024/06', pageAt, { maxIdleSteps: 2 })).pages).toBe(12 + 12 + 2 * 3);
});

it('ends pagination that has run out of items, and not before', async () => {
  const pageAt = (url: URL) => {
    const number = Number(url.searchParams.get('page'));
    return `<p>Page ${number}: ${number <= 20 ? `quote ${number + 100}` : 'nothing here'}</p><a href="?page=${number + 1}">Next</a>`;
  };
  const found = await crawlEndless('/?page=1', pageAt, { maxIdleSteps: 3 });
  expect(found).toEqual({ pages: 25, traps: expect.stringContaining('endless pagination') });
});

it('ends an exploding query', async () => {
  const pageAt = (url: URL) => {
    const links = [...'abcdef'].flatMap((name) =>
      ['1', '2'].map((value) => `?${new URLSearchParams({ ...Object.fromEntries(url.searchParams), [name]: value })}`),
    );
    return page(url.href, ...links);
  };
  const { pages, traps } = await crawlEndless('/list', pageAt, { maxQueryVariants: 10 });
  expect([pages, traps]).toEqual([1 + 12 + 12 * 10 + 10, expect.stringContaining('exploding query')]);
});

it('takes no items for filters where every page has the same path', async () => {
  const pageAt = ({ href, search, searchParams }: URL) => {
    const name = ['route', 'category', 'product_id'][searchParams.size];
    return page(href, ...(name ? [1, 2, 3].map((n) => `${search ? `${search}&` : '?'}${name}=${n}`) : []));
  };
  expect(await crawlEndless('/index.php', pageAt, { maxQueryVariants: 1 })).toEqual({
    pages: 1 + 3 + 9 + 27,
    traps: '',
  });
});

it('ends a growing path on a page whose numbers vary', async () => {
  let request = 0;
  const pageAt = () => `<small>Request ${++request}</small><a href="a.example/x/">A</a><a href="b.example/y/">B</a>`;
  expect(await crawlEndless('/help/', pageAt)).toEqual({ pages: 1, traps: expect.stringContaining('growing path') });
});

const dayAfter = ({ pathname }: URL) => new Date(Date.parse(pathname.slice(-10)) + 864e5).toISOString().slice(0, 10);

it.each([
  ['words', (day: number) => `Walked to ${'ABCDEFG'[day % 7]}by.`, 40],
  ['numbers', (day: number) => `High ${40 + (day % 9)}`, 40],
  ['nothing but its date', (day: number) => `${new Date(2024, 0, day).toDateString()}: no events`, 4],
])('follows a daily archive of %s', async (_, textOf, pages) => {
  let day = 0;
  const pageAt = (url: URL) => `<p>${textOf(++day)}</p>${day < 40 ? `<a href="/day/${dayAfter(url)}">Later</a>` : ''}`;
  expect((await crawlEndless('/day/2024-01-01', pageAt, { maxIdleSteps: 3 })).pages).toBe(pages);
});
