import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { serve, TestServer } from '../../server/test/harness.js';
import { button, downloadedCsv, expectAccessible, link, PATIENTLY, PHONE, pressByKeyboard, tabsOf } from './harness.js';

const GOODS = [
  ['Norvik Stovetop Kettle', 49, '1.2 kg'],
  ['Halden Iron Skillet', 120, '2.1 kg'],
  ['Tromsa Glass Teapot', 25, '260 g'],
  ['Bergan Classic Garlic Press', 9, '55 g'],
  ['Lofot Linen Apron', 31, '300 g'],
] as const;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
const TABLE = '/sites/1/tables/products';

/** A home page of links, and a page for each of its goods. */
async function openShop(pictures: string, change = (name: string, price: number) => [name, price]) {
  const goods = GOODS.map(([name, price, weight]) => [...change(name, price), weight]);
  const origin = await serve(({ url = '' }, response) => {
    const nth = Number(/^\/products\/(\d)$/.exec(url)?.[1]);
    const [name, price, weight] = goods[nth] ?? [];
    const body = name
      ? `<article><h1>${name}</h1><img src="${pictures}/${nth}.svg"><p class="price">€${price}.00</p>
         <dl><dt>Weight</dt><dd>${weight}</dd></dl></article>`
      : goods.map((_, nth) => `<a href="/products/${nth}">More</a>`).join('');
    response
      .writeHead(name || url === '/' ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
      .end(`<html lang="en"><main>${body}</main>`);
  });
  return { origin, goods, host: new URL(origin).host };
}

const cellsUnder = (page: Page, nth: number) => () => page.locator(`tbody td:nth-of-type(${nth})`).allTextContents();

// Each test finds the shops as the one before left them.
describeWithChromium('shops in the studio', (chromium) => {
  const openTab = tabsOf(chromium);
  const pictured: IncomingHttpHeaders[] = [];
  let [server, pictures, mine, rival] = [] as unknown as [
    TestServer,
    string,
    ...Awaited<ReturnType<typeof openShop>>[],
  ];
  beforeAll(async () => {
    server = await TestServer.start();
    pictures = await serve(({ headers }, response) => {
      pictured.push(headers);
      response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(PICTURE);
    });
    mine = await openShop(pictures);
    rival = await openShop(pictures, (name, price) => [
      name.replace('Classic', 'Alpine'),
      price + (price > 30 ? -2 : 1),
    ]);
  });

  async function open(path: string, ...origins: string[]) {
    const page = await openTab(server.origin, ...origins);
    await page.goto(path);
    return page;
  }

  test('are started from a pasted list, with faults in the words of the form', async () => {
    const page = await open('/');
    const [box, options] = [page.getByLabel('Address of the site'), page.getByText('Crawl options')];
    await box.fill(`url\n${mine.origin}`);
    await box.press('Enter');
    await page.getByText('“url” is no web address').waitFor();
    await box.fill(`${mine.origin.replace('://', '//')}\n${rival.origin}`);
    await options.click();
    await page.getByLabel('Delay in ms').fill('0');
    await page.getByLabel('Links deep').fill('5000');
    await box.press('Enter');
    await page.getByText('Links deep: Give at most 1,000.').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Links deep').fill('');
    await page.getByLabel('Pages at most').fill('0');
    await options.click();
    await button(page, 'Get tables').click();
    await page.locator('details[open] input:invalid:focus').fill('');
    await button(page, 'Get tables').click();
    await page.getByText('Healthy').nth(1).waitFor();
    const { sites } = await server.ok('GET /api/sites');
    expect(sites.map(({ address }) => address).sort()).toEqual([`${mine.origin}/`, `${rival.origin}/`].sort());
  });

  test('have records that are sorted, filtered and arranged by keyboard, and downloaded as they are shown', async () => {
    const page = await open(TABLE);
    const choose = async (column: string, item: string) => {
      await pressByKeyboard(button(page, column));
      await pressByKeyboard(button(page, item));
    };
    await choose('weight', 'Sort highest first');
    await choose('image', 'Hide');
    await choose('weight', 'Move left');
    await expect.poll(cellsUnder(page, 2), PATIENTLY).toEqual(['2.1 kg', '1.2 kg', '300 g', '260 g', '55 g']);
    await choose('price', 'Filter…');
    await page.locator('dialog input:focus').fill('cheap');
    await page.keyboard.press('Enter');
    await page.getByText('price cannot be compared with "cheap"').waitFor();
    await page.getByLabel('Value').fill('100');
    await page.keyboard.press('Enter');
    await button(page, 'Remove: price is under 100').waitFor();
    await page.getByLabel('Find rows').fill('ss');
    await page.getByText('Rows 1–2 of 2').waitFor();

    await page.reload();
    await button(page, 'Arrange (1 hidden)').waitFor();
    await expectAccessible(page);
    expect((await downloadedCsv(page)).replace(/,http.*/g, '').split('\n')).toEqual([
      '\ufefftitle,weight,price,source,status,in_doubt',
      'Tromsa Glass Teapot,260 g,€25.00',
      'Bergan Classic Garlic Press,55 g,€9.00',
      '',
    ]);
  });

  test('show images only when asked, only from their host, and with no referrer', async () => {
    const page = await open(TABLE, pictures);
    const policyOf = async (answer) => /img-src [^;]*/.exec((await answer).headers()['content-security-policy'])[0];
    await button(page, 'Show images').click();
    await page.locator('dialog').getByText(new URL(pictures).host).waitFor();
    expect(pictured).toEqual([]);
    const [allowing] = [page.waitForResponse(server.origin + TABLE), await button(page, 'Load them').click()];
    expect(await policyOf(allowing)).toBe(`img-src 'self' data: ${pictures}`);
    await page.waitForFunction(() => [...document.images].filter((image) => image.naturalWidth === 8).length === 5);
    expect(pictured.map(({ referer }) => referer)).toEqual(Array(5).fill(undefined));
    const [refusing] = [page.waitForResponse(server.origin + TABLE), await button(page, 'Hide images').click()];
    expect(await policyOf(refusing)).toBe("img-src 'self' data:");
    await button(page, 'Show images').waitFor();

    const cookie = "ternary-images=*|https://*.example|https://a.example 'unsafe-inline'";
    expect((await server.call('GET /', undefined, { cookie })).headers['content-security-policy']).toMatch(/data:; /);
  });

  test('are compared on a phone, with the cheapest marked and a doubtful match confirmed or refused', async () => {
    const page = await open('/');
    await page.setViewportSize(PHONE);
    await pressByKeyboard(link(page, 'Compare'));
    const cheapest = (name: string) => page.locator('tr', { hasText: name }).locator('.cheapest');
    expect(await cheapest('Kettle').textContent()).toMatch(/^€47\.00.*Cheapest/);
    expect(await cheapest('Teapot').getAttribute('data-label')).toBe(mine.host);
    expect(await cheapest('Garlic').count()).toBe(0);
    await expectAccessible(page);

    await pressByKeyboard(button(page, 'To confirm 1'));
    await pressByKeyboard(button(page, 'Not the same'));
    await button(page, 'All 6').waitFor();
    await pressByKeyboard(button(page, 'Undo'));
    await button(page, 'To confirm 1').waitFor();
    await expectAccessible(page);
    await pressByKeyboard(button(page, 'The same'));
    await button(page, 'Forget').waitFor();
    await button(page, 'All 5').click();
    expect(await cheapest('Garlic').textContent()).toMatch(/^€9\.00/);
    await page.getByLabel('Find products').fill('garlic');
    await page.getByText('Products 1–1 of 1').waitFor();
    expect((await downloadedCsv(page)).trim().split('\n').slice(1)).toEqual([expect.stringMatching(/^Bergan/)]);
  });

  test('are watched from a comparison or a table: a test, a message, a pause and a removal', async () => {
    const received: string[] = [];
    const hook = await serve(async (request, response) => {
      received.push(JSON.parse(await text(request)).summary);
      response.end();
    });
    const page = await open('/compare');
    await pressByKeyboard(button(page, 'Watch'));
    await page.getByLabel('By at least').fill('10');
    await page.getByLabel('Send to').fill('nowhere');
    await button(page, 'Start watching').click();
    await page.getByText('A message can go to an e-mail address').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Send to').fill(hook);
    [mine.goods[0][1], mine.goods[1][1]] = [40, 119];
    await pressByKeyboard(button(page, 'Start watching'));
    await page.getByText('A price falls by 10%').waitFor();
    await pressByKeyboard(button(page, 'Send a test'));
    await page.getByText('The test reached webhook').waitFor();
    await page.locator('.message', { hasText: /Sent to webhook.*Kettle.*was €49\.00 is €40\.00$/ }).waitFor();
    expect(received.sort()).toEqual(['Prices at 2 shops: 1 price fell', 'Prices at 2 shops: 1 test']);
    await expectAccessible(page);
    await pressByKeyboard(button(page, 'Pause'));
    await page.getByText('Paused').waitFor();
    await pressByKeyboard(button(page, 'Remove…'));
    await pressByKeyboard(button(page, 'Remove it'));
    await page.getByText('Nothing is watched yet').waitFor();

    await page.goto(TABLE);
    await button(page, 'Watch').click();
    await page.getByLabel('A price goes below').check();
    await page.getByLabel('The limit').fill('20');
    await page.getByRole('combobox', { name: 'Scrape' }).selectOption('Every day at a set time');
    await button(page, 'Start watching').click();
    await page.getByText('Every day at 7:00').waitFor();
    expect((await server.ok('GET /api/watches')).watches).toMatchObject([
      { sites: [{ site: 1, table: 'products' }], when: ['changed', 'added', 'removed', 'below:20'], cron: '0 7 * * *' },
    ]);
  });

  test('give just the fields that are asked for, of just the pages that are pasted', async () => {
    const page = await open('/');
    await page
      .getByLabel('Address of the site')
      .fill([0, 1, 2].map((nth) => `${rival.origin}/products/${nth}`).join('\n'));
    await button(page, 'These fields').click();
    await page.getByLabel('Fields, with commas').fill('price, status');
    await page.keyboard.press('Enter');
    await page.getByText('Options: the fields price, status · no links followed').waitFor();
    await page.getByRole('link', { name: /^Open / }).click();
    await expect.poll(cellsUnder(page, 1), PATIENTLY).toEqual(['€47.00', '€118.00', '€26.00']);
    await button(page, 'Download').click();
    await page.getByText('yours is called “page.status”').waitFor();
  });

  test('have no view with a serious fault of accessibility, in the dark either', async () => {
    const page = await open(`${TABLE}/pages`);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator('iframe:not(.loading)').waitFor();
    await expectAccessible(page);
    for (const name of ['Health', 'Repair', 'Rules', 'Tree', 'Versions', 'Watches']) {
      await link(page, name).click();
      await page.locator('[aria-current="page"]', { hasText: name }).waitFor();
      await expectAccessible(page);
    }
    await page.goto('/search?q=kettle');
    await page
      .getByRole('link', { name: /Kettle/ })
      .first()
      .waitFor();
    await expectAccessible(page);
  });
});
