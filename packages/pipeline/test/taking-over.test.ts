import { expect, onTestFinished, test } from 'vitest';
import { all, TeaShop } from './tea-shop.js';

/** A shop whose scrape was stopped, with the paths of the pages that it had stored. */
async function stopped(shop: TeaShop, crawl = {}) {
  const stop = new AbortController();
  const onProgress = ({ done }) => done >= 5 && stop.abort();
  await expect(shop.scrape({ crawl: { concurrency: 1, ...crawl }, signal: stop.signal, onProgress })).rejects.toThrow();
  const had: string[] = [];
  for await (const { source } of shop.site.pages()) had.push(new URL(source).pathname);
  shop.log.length = 0;
  return had;
}

async function openShop() {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  return shop;
}

test('a scrape with other restrictions fetches no page again that a stopped run has, and the next one does', async () => {
  const shop = await openShop();
  await stopped(shop);
  const had = await stopped(shop, { exclude: ['/products/irish'] });
  expect(await shop.scrape({ crawl: { exclude: ['/about'] } })).toMatchObject({ run: 3, pagesRead: 12 });
  expect([shop.log.filter((path) => had.includes(path)), (await shop.rows()).length]).toEqual([[], 9]);
  shop.log.length = 0;
  await shop.scrape({ crawl: { exclude: ['/about'] } });
  expect(shop.log).toHaveLength(12);
});

test.for([{ restart: true }, { headers: { 'accept-language': 'de' } }])('with %j, all is fetched', async (options) => {
  const shop = await openShop();
  await stopped(shop);
  await shop.scrape({ crawl: { exclude: ['/about'] }, ...options });
  expect(new Set(shop.log).size).toBe(12);
});

test('a page that is taken over keeps the time at which it was fetched', async () => {
  const shop = await openShop();
  const [first] = await stopped(shop);
  const timeOf = async () =>
    (await all(shop.site.pages())).find(({ source }) => new URL(source).pathname === first).fetchedAt;
  const before = await timeOf();
  await shop.scrape({ crawl: { exclude: ['/about'] } });
  expect([before, await timeOf()]).toEqual([expect.any(String), before]);
});
