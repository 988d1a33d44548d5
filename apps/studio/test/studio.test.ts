import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { filesOf, SHOP, serve, TestServer } from '../../server/test/harness.js';
import { button, link, previewed, storedPage, tabsOf } from './harness.js';

describeWithChromium('the studio', (chromium) => {
  const openTab = tabsOf(chromium);
  let server: TestServer;
  let shop: Promise<{ site: number }> | undefined;
  beforeAll(async () => {
    server = await TestServer.start();
  });

  /** A tab on a table of the one shop that these tests share. Each changes fields of its own. */
  async function openShop(name = 'products') {
    shop ??= serve(filesOf(SHOP)).then((url) => server.finish('POST /api/jobs', { url, delayMs: 0 }));
    const { site } = await shop;
    const page = await openTab(server.origin);
    const table = `/sites/${site}/tables/${name}`;
    await page.goto(table);
    const dataOf = async (source: string) =>
      (await server.ok(`GET /api${table}/records`)).records.find((each) => each.source.endsWith(source)).data;
    return { page, site, dataOf };
  }

  test('goes from a URL through teaching by click to a CSV file and a search', async () => {
    const page = await openTab(server.origin);
    await page.goto('/');
    await page.getByLabel('Address of the site').fill(await serve(filesOf(SHOP)));
    await page.getByText('Crawl options').click();
    await page.getByLabel('Delay in ms').fill('0');
    await button(page, 'Get tables').click();
    // A scrape yields to all else on a busy machine, so it has as long as the test has.
    await link(page, 'Open products').click({ timeout: 0 });
    await page.waitForURL(/products$/);
    shop ??= Promise.resolve({ site: Number(/sites\/(\d+)/.exec(page.url())[1]) });
    await server.finish(`PATCH /api${new URL(page.url()).pathname}/fields`, { drop: ['category'] });
    await page.reload();
    await link(page, 'kettle.html').click();
    expect(await storedPage(page).locator('[data-field="price"]').textContent()).toBe('€49.00');

    await storedPage(page).getByText('Tea and coffee').click();
    await page.getByLabel('Name', { exact: true }).fill('category');
    await button(page, 'Teach').click();
    await previewed(page, 'chefs-knife.html', 'Knives and boards');
    await link(page, 'Records').click();
    await link(page, 'Back to the draft').click();
    await page.reload();
    await page.locator('.dock').getByRole('link', { name: 'casserole.html' }).click();
    await storedPage(page).locator('[data-field="category"]', { hasText: 'Cookware' }).waitFor();
    await button(page, 'Save').click();
    await page.getByText('Saved category').waitFor();

    await button(page, 'Download').click();
    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'CSV .csv').click()]);
    const csv = readFileSync(await download.path(), 'utf8');
    expect(download.suggestedFilename()).toBe('products.csv');
    expect(csv).toMatch(/^.*,category\b/);
    expect(csv).toMatch(/,Knives and boards,\S*chefs-knife\.html,ok/);

    await link(page, 'Search').click();
    await page.getByLabel('Query', { exact: true }).fill('whistle category:tea');
    await page.keyboard.press('Enter');
    await page.locator('.snippet mark', { hasText: 'whistle' }).first().waitFor();
    await page
      .locator('.facets')
      .getByRole('link', { name: /^products \d/ })
      .click();
    await page.locator('.facets [aria-current="true"]').waitFor();
    await link(page, 'Stovetop Kettle').click();
    await link(page, 'See its record').click();
    await storedPage(page).locator('[data-field="category"]').waitFor();
  });

  test('teaches by keyboard, corrects with one click, and undoes', async () => {
    const { page, dataOf } = await openShop();
    const { keyboard } = page;
    await link(page, 'kettle.html').press('Enter');
    await storedPage(page).locator('[data-field="price"]').waitFor();
    await keyboard.press('f');
    await page.locator('.find input:focus').waitFor();
    await keyboard.type('reviews');
    await keyboard.press('Enter');
    await keyboard.press('ArrowDown');
    await keyboard.press('ArrowLeft');
    await expect.poll(() => page.locator('textarea').inputValue()).toBe('4 out of 5 · Verified buyer · 14 March 2025');
    await keyboard.press('Enter');
    await page.locator('#teach-entry:focus').waitFor();
    await keyboard.type('byline');
    await keyboard.press('Enter');
    await previewed(page, 'casserole.html', '30 November 2024');

    await button(page, 'Correct weight').press('Enter');
    await storedPage(page).getByText('1.7 l').dblclick();
    await previewed(page, 'casserole.html', /4\.9 kg\s*4\.7 l/);
    expect(await page.locator('.teach-form').count()).toBe(0);
    await keyboard.press('u');
    await button(page, 'Undo the mark of weight').waitFor({ state: 'detached' });
    await button(page, 'Save').click();
    await page.getByText('Saved reviews.byline').waitFor();
    const { weight, reviews } = await dataOf('casserole.html');
    expect(weight).toBe('4.9 kg');
    expect(reviews[1].byline).toMatch(/^3 out of 5.*3 February 2025$/);
  });

  test('teaches a part of a text, a list of links, and that a page lacks a field', async () => {
    const { page, dataOf } = await openShop();
    await link(page, 'kettle.html').click();
    await storedPage(page).getByText('LL-1040').click();
    await page.locator('textarea').fill('1040');
    for (const name of [' ', 'a.b', 'price']) {
      await page.getByLabel('Name', { exact: true }).fill(name);
      await page.locator('#teach-entry:invalid').waitFor();
    }
    await page.getByLabel('Name', { exact: true }).fill('serial');
    await button(page, 'Teach').click();
    await previewed(page, 'casserole.html', /html\s*1188/);

    await storedPage(page).locator('nav').getByText('Shop').click();
    await button(page, 'Link').click();
    await page.getByLabel('Name', { exact: true }).fill('menu');
    await page.getByLabel('A list').check();
    await button(page, 'Teach').click();
    await previewed(page, 'casserole.html', 'index.html');
    await storedPage(page).locator('nav').getByText('About us').click();
    await previewed(page, 'casserole.html', 'about.html');

    await button(page, 'old_price is not on this page').press('Enter');
    await page.getByText('not on its page').waitFor();
    await button(page, 'Undo the mark of old_price').click();
    await button(page, 'Save').click();
    await page.getByText('Saved serial, menu').waitFor();
    const { serial, menu } = await dataOf('mug.html');
    expect(serial).toBe('1225');
    expect(menu[1]).toMatch(/^http:.*about\.html$/);
  });

  test('moves a lone page to a table, keeps a draft through another save, and says what was saved', async () => {
    const { page, site, dataOf } = await openShop();
    await page.goto(`/sites/${site}/tables/pages`);
    await page.getByRole('link', { name: /about\.html/ }).click();
    await button(page, 'Move to').click();
    await page.getByRole('button', { name: /^products \d/ }).click();
    await page.getByText('Put in this table').waitFor();

    await button(page, 'Correct title').press('Enter');
    await storedPage(page).locator('h1').click();
    await button(page, 'Widen or trim').click();
    await page.locator('textarea').fill('A short shelf');
    await button(page, 'Teach').click();
    await storedPage(page).locator('h1').click();
    await page.locator('textarea').fill('Nowhere on the page');
    await page.getByLabel('Name', { exact: true }).fill('motto');
    await button(page, 'Teach').click();

    await server.finish(`PATCH /api/sites/${site}/tables/products/fields`, { drop: ['care'] });
    await page.reload();
    await previewed(page, 'about.html', 'A short shelf');
    await button(page, 'Save').click();
    await page.getByText('Saved title for every page. motto could not be learnt').waitFor();
    expect([(await dataOf('about.html')).title, (await dataOf('mug.html')).title]).toEqual([
      'A short shelf',
      'Speckled Mug',
    ]);

    await link(page, 'Versions').click();
    await button(page, 'Remove the mark of title').click();
    await button(page, 'Remove it').click();
    await page.getByText('Removed 1 mark').waitFor();
    expect((await page.locator('ol.listing strong').allTextContents()).slice(1, 4)).toEqual([
      'Taught title',
      'Columns edited',
      'Put 1 page in the table',
    ]);
  });

  test('renames, types and drops columns of a list, and restores a version', async () => {
    const { page, site, dataOf } = await openShop('product-list');
    await button(page, 'price').click();
    expect(await page.locator('tbody tr').count()).toBe(14);
    await button(page, 'Rename…').click();
    await page.getByLabel('Name of products.price').fill('title');
    await button(page, 'Apply').click();
    await page.locator('dialog').getByRole('alert').waitFor();
    await page.getByLabel('Name of products.price').fill('cost');
    await page.getByLabel('Keep products.badge').uncheck();
    await page.getByLabel('Type of products.price').selectOption('Text');
    await button(page, 'Apply').click();
    await button(page, 'cost').waitFor();
    const [list] = (await server.ok(`GET /api/sites/${site}/tables/product-list`)).fields;
    expect(list).toMatchObject({
      rows: true,
      fields: expect.arrayContaining([{ name: 'cost', type: 'value', valueType: 'text' }]),
    });
    await button(page, 'rating').click();
    await button(page, 'Drop the column').click();
    await button(page, 'rating').waitFor({ state: 'detached' });
    const names = async () => Object.keys((await dataOf('page-2.html')).products[0]);
    expect((await names()).filter((name) => /^(cost|price|badge|rating)$/.test(name))).toEqual(['cost']);

    await link(page, 'Versions').click();
    await button(page, 'Restore version 1').click();
    await page.locator('ol.listing').getByText('Restored version 1').waitFor();
    expect(await names()).toEqual(expect.arrayContaining(['price', 'badge', 'rating']));
  });

  test('stops a crawl, goes on with it, and waits for a server that is away', async () => {
    const own = await TestServer.start();
    let isHeld = true;
    const url = await serve((request, response) => {
      const name = request.url.split('/products/')[1];
      const links = ['kettle', 'mug', 'pan'].map((each) => `<a href="/products/${each}">${each}</a>`).join(' ');
      const product = `<main><h1>The ${name}</h1><p class="price">€${name?.charCodeAt(0)}.00</p></main>`;
      if (!isHeld || !name) response.setHeader('content-type', 'text/html; charset=utf-8').end(name ? product : links);
    });
    const page = await openTab(own.origin);
    await page.goto('/search?q=kettle');
    await link(page, 'Scrape a site').waitFor();
    await page.goto(`/jobs/${(await own.ok('POST /api/jobs', { url, delayMs: 0 })).id}`);
    await page.locator('.ticker li').first().waitFor();
    await button(page, 'Stop').click();
    await link(page, 'See what was read').waitFor();
    await button(page, 'Go on').click();
    await button(page, 'Stop').waitFor();
    await own.stop();
    await page.getByText('The server does not answer').waitFor();
    isHeld = false;
    await TestServer.start(`--allow-private --port ${new URL(own.origin).port}`, own.sandbox);
    await link(page, 'Open products').waitFor();
  });

  test('asks for the token, says why an address is refused, and keeps the theme', async () => {
    const token = 'a-long-enough-secret-token';
    const guarded = await TestServer.start('', undefined, { TERNARY_TOKEN: token });
    const page = await openTab(guarded.origin);
    await page.goto('/');
    await page.getByLabel('Token').fill('wrong');
    await button(page, 'Sign in').click();
    await page.getByRole('alert').waitFor();
    await page.getByLabel('Token').fill(token);
    await button(page, 'Sign in').click();
    await page.getByLabel('Address of the site').fill(await serve(filesOf(SHOP)));
    await button(page, 'Get tables').click();
    expect(await page.getByRole('alert').textContent()).toMatch(/allow-private/);

    await button(page, 'Switch between light and dark').click();
    await page.goto('/sites/99');
    await page.getByRole('heading', { name: 'Not found' }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe('dark');
  });
});
