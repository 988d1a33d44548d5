import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SPOILERS, TeaShop } from '../../../packages/pipeline/test/tea-shop.js';
import { describeWithChromium } from '../../../test/chromium.js';
import { serve, TestServer } from '../../server/test/harness.js';
import { button, downloadedCsv, expectAccessible, link, PATIENTLY, pressByKeyboard, tabsOf } from './harness.js';

const PRODUCTS = '/sites/1/tables/products';

async function again(page: Page, way: string) {
  await button(page, 'Scrape again').click();
  await page.getByRole('button', { name: way }).click();
}

/** Presses what starts a scrape, and waits until the site's page shows its end. */
async function scraped(page: Page, start: () => Promise<unknown>) {
  await Promise.all([page.waitForURL(/jobs/), start()]);
  // A scrape yields to all else on a busy machine, so it has as long as the test has.
  await page.waitForURL(/sites\/\d+$/, { timeout: 0 });
}

describeWithChromium('a site in the studio', (chromium) => {
  const openTab = tabsOf(chromium);
  let server: TestServer;
  beforeAll(async () => {
    server = await TestServer.start();
  });

  async function open(path: string) {
    const page = await openTab(server.origin);
    await page.goto(path);
    return page;
  }

  // Each test finds the shop as the one before left it.
  describe('over many days', () => {
    let shop: TeaShop;
    beforeAll(async () => {
      shop = await TeaShop.start();
      await server.finish('POST /api/jobs', { url: shop.origin, delayMs: 0, retries: 0, maxPages: 7 });
    });
    afterAll(() => shop.close());

    test('names its page limit, says that a table is partial, and reads only the rest', async () => {
      const page = await open('/sites/1');
      await page.getByText('reached its limit of 7 pages').waitFor();
      await page.getByText('Options: at most 7 pages').waitFor();
      await link(page, 'Open products').click();
      await page.getByText('This table is partial').waitFor();
      await button(page, 'Read the rest').click();
      await page.getByText('13 pages · read just now').waitFor();
      await page.getByText('9 rows from 3 pages').waitFor();
      expect(shop.log).toHaveLength(13);
    });

    test('marks the row of a page that could not be read as old, on screen and in the file', async () => {
      shop.prices.set('Assam', 99).set('Keemun', 20).delete('Irish');
      shop.spoil(['Earl'], SPOILERS['log-in form']);
      const page = await open('/sites/1');
      await again(page, 'Fetch what changed');
      await page.getByText(/1 known page could not be read.*log-in/).waitFor();
      await page
        .locator('li', { hasText: /Assam tea.*was €3\.50 is €99\.50/ })
        .first()
        .waitFor();
      await expectAccessible(page);
      await link(page, 'Open products').click();
      await page.locator('tr', { hasText: /Old: last seen.*Earl tea/ }).waitFor();
      await button(page, 'Old 1').click();
      await page.getByText('Rows 1–1 of 1').waitFor();
      expect(await downloadedCsv(page)).toMatch(/^.*,last_seen\nEarl tea,.*,stale,,20\d\d-.*\n$/);
    });

    test('shows added, removed and changed rows old beside new, and a renamed column as no change', async () => {
      const page = await open(PRODUCTS);
      await button(page, 'Columns').click();
      await page.getByLabel('Name of origin').fill('region');
      await button(page, 'Apply').click();
      await button(page, 'region').waitFor();
      await link(page, 'Changes').click();
      await button(page, 'Changed 1').waitFor();
      expect(await page.locator('.row-change').allTextContents()).toEqual([
        expect.stringMatching(/^changedAssam tea.*assampricewas €3\.50 is €99\.50$/),
        expect.stringMatching(/^removedIrish tea.*was €11\.50/),
        expect.stringMatching(/^addedKeemun tea.* is €20\.50/),
      ]);
    });

    test('compares any two scrapes, filters their changes, and charts a row, all by keyboard', async () => {
      shop.spoilt = {};
      shop.prices.set('Assam', 50).set('Bancha', 2);
      const page = await open('/sites/1');
      await page.getByText('Since the scrape before').waitFor();
      await server.finish('POST /api/jobs', { site: 1 });
      await pressByKeyboard(link(page, 'See all changes'));
      const changes = page.locator('.row-change');
      await changes
        .filter({ hasText: /products.*was €99\.50 is €50\.50/ })
        .first()
        .waitFor();
      await page.getByLabel('From').press('ArrowDown');
      await button(page, 'Removed 2').waitFor();
      await expectAccessible(page);
      await page.getByLabel('What changed').selectOption('The price fell');
      await expect
        .poll(() => changes.locator('strong').allTextContents(), PATIENTLY)
        .toEqual(['Bancha tea', 'Bancha tea']);
      await pressByKeyboard(button(page, 'Remove: The price fell'));
      await page.getByLabel('Find changes').fill('assam');
      await expect
        .poll(() => changes.locator('strong').allTextContents(), PATIENTLY)
        .toEqual(['Assam tea', 'Assam tea']);
      // One is the row of its own page, and the other that of a list.
      for (const change of await changes.all()) {
        expect(await change.textContent()).toMatch(/was €3\.50 is €50\.50/);
        await pressByKeyboard(change.getByRole('button', { name: 'History of Assam tea' }));
        await page.getByRole('img', { name: /over time: €3\.50, then €99\.50, then €50\.50/ }).waitFor();
        expect(await page.locator('.history-chart circle').count()).toBe(3);
        await page.keyboard.press('Escape');
      }
    });

    test('keeps its rows when its address is given with a depth of 0, shows that depth, and can drop it', async () => {
      const page = await open('/');
      await page.getByLabel('Address of the site').fill(shop.origin);
      await link(page, 'scraped this before').waitFor();
      await page.getByText('Crawl options').click();
      expect(await page.getByLabel('Pages at most').inputValue()).toBe('70');
      await page.getByLabel('Links deep').fill('0');
      await scraped(page, () => button(page, 'Get tables').click());
      await page.getByText('no links followed').waitFor();
      await page.getByText('No row has changed').waitFor();
      await page.locator('.table-card', { hasText: /^products9 rows/ }).waitFor();
      await button(page, 'Options').click();
      await page.getByLabel('Links deep').fill('');
      await scraped(page, () => button(page, 'Save and scrape').click());
      expect((await server.ok('GET /api/sites/1')).spec).toEqual({
        urls: [shop.origin],
        delayMs: 0,
        retries: 0,
        maxPages: 70,
      });
    });

    test('shows the last good counts after an outage, and still has its stored pages', async () => {
      shop.spoilt['*'] = SPOILERS[503];
      const page = await open('/sites/1');
      await again(page, 'Fetch what changed');
      await button(page, 'Try again').waitFor();
      await expectAccessible(page);
      await link(page, 'See what was read').click();
      await page.getByText(/13 pages · read (just now|\d+ minutes? ago)/).waitFor();
      await scraped(page, () => again(page, 'Use the stored pages'));
      await page.locator('.table-card', { hasText: /^products9 rows/ }).waitFor();
    });

    test('asks before it learns anew, and keeps the versions and the rows', async () => {
      const page = await open('/sites/1');
      await again(page, 'Learn the tables anew');
      await scraped(page, () => button(page, 'Learn anew').click());
      expect(await server.ok(`GET /api${PRODUCTS}`)).toMatchObject({ version: 3, pages: 9 });
      await page.goto(`${PRODUCTS}/versions`);
      await button(page, 'Restore version 2').waitFor();
    });

    test('asks before it is removed', async () => {
      const page = await open('/sites/1');
      await again(page, 'Remove the site');
      await button(page, 'Remove it').click();
      await page.getByText('Teach by pointing').waitFor();
      expect(await server.ok('GET /api/sites')).toEqual({ sites: [] });
    });
  });

  describe('with hundreds of pages', () => {
    /** From this many pages on, an unfinished crawl is not given up unasked. */
    const WORTH_KEEPING = 500;
    const ITEMS = WORTH_KEEPING + 10;
    let site: number;

    test('offers a new crawl when a stopped one gets other options, and shows its end by itself', async () => {
      const items = Array.from({ length: ITEMS }, (_, n) => `/items/${n}`);
      const links = [...items, '/cart'].map((path) => `<a href="${path}">More</a>`).join('');
      const held: (() => void)[] = [];
      let answersLeft = WORTH_KEEPING + 6;
      const url = await serve(({ url }, response) => {
        const n = items.indexOf(url);
        const answer = () =>
          response
            .writeHead(n >= 0 || url === '/' ? 200 : 404, { 'content-type': 'text/html' })
            .end(n < 0 ? links : `<h1>Item ${n}</h1><p class="price">€${n}.50</p>`);
        if (answersLeft-- > 0) answer();
        else held.push(answer);
      });
      const job = await server.ok('POST /api/jobs', { url, delayMs: 0, depth: 1 });
      site = job.site;
      const page = await open(`/jobs/${job.id}`);
      const stored = () => server.ok(`GET /api/sites/${site}`);
      await expect
        .poll(async () => (await stored()).pages, { ...PATIENTLY, timeout: 150_000 })
        .toBeGreaterThanOrEqual(WORTH_KEEPING);
      await button(page, 'Stop').click();
      await button(page, 'Go on').waitFor();
      await expect.poll(stored, PATIENTLY).toMatchObject({ state: 'interrupted' });
      await link(page, 'See what was read').click();
      await button(page, 'Options').click();
      expect(await page.getByLabel('Links deep').inputValue()).toBe('1');
      await page.getByLabel('But none like').fill('/cart');
      await page.getByText('A new one starts from the beginning').waitFor();
      await expectAccessible(page);
      await button(page, 'Start a new crawl').click();
      await page.waitForURL(/jobs/);
      await page.goto(`/sites/${site}`);
      await page.getByText('A job is under way').waitFor();
      answersLeft = Number.POSITIVE_INFINITY;
      for (const answer of held) answer();
      // A scrape yields to all else on a busy machine, so it has as long as the test has.
      await page.getByText(`${ITEMS} rows`).waitFor({ timeout: 0 });
      await page.getByText('not /cart').waitFor();
    });

    test('gives a whole file while a column is renamed, and stays as it was if that is cancelled', async () => {
      const table = `/sites/${site}/tables/items`;
      const page = await open(table);
      const pricesUnder = async () => {
        const [head, ...rows] = (await server.ok(`GET /api${table}/export`)).trim().split('\n');
        expect(rows.filter((row: string) => /,€\d+\.50,/.test(row))).toHaveLength(ITEMS);
        return head.split(',')[1];
      };
      const rename = async () => {
        await button(page, 'Columns').click();
        await page.getByLabel('Name of price').fill('cost');
        await button(page, 'Apply').click();
      };
      // Cancel is pressed before the job is there, so that it is stopped at once, however quick the machine is.
      await page.route(
        '**/fields',
        (route) =>
          button(page, 'Cancel')
            .click()
            .then(() => route.continue()),
        { times: 1 },
      );
      const [cancelled] = await Promise.all([page.waitForResponse(/cancel$/), rename()]);
      expect(await cancelled.json()).toMatchObject({ state: 'cancelled' });
      expect(await pricesUnder()).toBe('price');

      await Promise.all([page.waitForResponse(/fields$/), rename()]);
      expect(['price', 'cost']).toContain(await pricesUnder());
      await button(page, 'cost').waitFor({ timeout: 0 });
      expect(await pricesUnder()).toBe('cost');
    });
  });
});
