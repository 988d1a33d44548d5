import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { serve, TestServer } from '../../server/test/harness.js';
import { button, link, previewed, storedPage, tabsOf } from './harness.js';

const NAMES = ['anchor', 'barrel', 'candle', 'dagger', 'easel', 'funnel'];
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** Markup that reports to `spy`, or sets `breached`, if any of it comes alive. */
const live = (spy: string) => `
  <script>top.breached = true; fetch('${spy}/script')</script><script src="${spy}/src"></script>
  <img class="hostile" src="${spy}/img" onerror="top.breached = true"><svg onload="top.breached = true"></svg>
  <link rel="stylesheet" href="${spy}/css"><style>body { background: url(${spy}/style) }</style>
  <iframe src="${spy}/frame"></iframe><object data="${spy}/object"></object><video poster="${spy}/poster"></video>
  <p style="background: url(${spy}/inline)" onclick="top.breached = true" data-text>Press me</p>
  <a href="javascript:top.breached = true" data-text>Follow me</a>`;

/** The same as text, so that it gets into titles, values, landmarks and snippets. */
const asText = (spy: string) => escaped(`"><img class=hostile src=${spy}/text onerror=top.breached=true>`);

function pageOf(url: string, spy: string, isRedesigned: boolean): string {
  const text = asText(spy);
  const name = NAMES.find((each) => url === `/items/${each}`);
  const links = [...NAMES, 'login'].map((each) => `<a href="/items/${each}">${each}</a>`).join(' ');
  const item = isRedesigned
    ? `<table><tr><td><b>${name} ${text}</b><tr><td>Costs<td>€${name?.length}${url.charCodeAt(7)}.00
       <tr><td><i>javascript:alert('${name}')</i><td><u>${spy}/${name}.png</u></table>`
    : `<main><h1>${name} ${text}</h1><dl><dt>Price ${text}<dd class="price">€${name?.length}${url.charCodeAt(7)}.00
       <dt>Code<dd class="code">javascript:alert('${name}')<dt>Photo<dd class="photo">${spy}/${name}.png</dl>
       <footer>Made by ${text}</footer></main>`;
  const json = `<script type="application/ld+json">${JSON.stringify({ '@type': '"><img class=hostile>', note: `Noted ${text}` })}</script>`;
  const form = url.endsWith('login') ? '<form><input name=user><input type=password></form>' : `<p>${links}</p>`;
  return `<!doctype html><title>${name} ${text}</title><meta name="${text}" content="Said ${text}">${json}${name ? item : `<p>Lone ${text}</p>${form}`}${live(spy)}`;
}

describeWithChromium('a page with scripts and markup', (chromium) => {
  const openTab = tabsOf(chromium);
  const spied: string[] = [];
  let isRedesigned = false;
  let [server, spy, site, table] = [] as unknown as [TestServer, string, number, string];
  beforeAll(async () => {
    server = await TestServer.start();
    spy = await serve(({ url = '' }, response) => response.end(String(spied.push(url))));
    const url = await serve(({ url = '' }, response) => {
      const exists = url === '/' || url.startsWith('/items/');
      response.writeHead(exists ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(pageOf(url, spy, isRedesigned));
    });
    // The crawler may follow frames. What counts here is what the browser asks for.
    ({ site } = await server.finish('POST /api/jobs', { url, delayMs: 0, include: ['/items/*'] }));
    table = `/sites/${site}/tables/items`;
    spied.length = 0;
  });

  async function expectInert(page: Page) {
    const ownScripts = await page.locator('head > script[src^="/assets/"]').count();
    expect(await page.locator('script, .hostile, [onerror], [href^="javascript"], img:not(.brand img)').count()).toBe(
      ownScripts,
    );
    expect(await page.locator('a[href^="http"]:not([rel="noreferrer noopener"])').count()).toBe(0);
    expect(await page.evaluate(() => 'breached' in window)).toBe(false);
    expect(spied).toEqual([]);
  }

  test('stays inert in every view', async () => {
    const page = await openTab(server.origin);
    /** The markup must be there as text, or the view would pass by showing nothing. */
    const see = async (address?: string, text = '<img class=hostile') => {
      if (address) await page.goto(address);
      await page.getByText(text).filter({ visible: true }).first().waitFor();
      await expectInert(page);
    };
    await see('/', 'Your sites');
    await see(`/sites/${site}`);
    await see(table);
    await button(page, 'Columns').click();
    await see();
    await see(`${table}/rules`);
    await see(`${table}/tree`);
    await see(`${table}/versions`, 'Learnt from the pages');
    await see('/search?q=hostile&explain=true');
    await see(`/sites/${site}/tables/unmatched`, 'Unmatched pages');
    await page.locator('.listing a').click();
    await storedPage(page).getByText('Lone').waitFor();
    await see();

    await see(`${table}/pages`);
    const stored = storedPage(page);
    expect(await page.locator('iframe').getAttribute('sandbox')).toBe('allow-same-origin');
    for (const text of ['Press me', 'Follow me', 'Made by']) await stored.getByText(text).click();
    expect(await stored.locator('body').locator('script, style, img, svg, iframe, [href], [onclick]').count()).toBe(0);
    await page.getByLabel('Name', { exact: true }).fill('maker');
    await button(page, 'Teach').click();
    await previewed(page, 'barrel', '<img class=hostile');
    await see();
    await button(page, 'Data').click();
    for (const text of ['Said', 'Noted']) await stored.getByText(text).click();
    expect(await stored.locator('body').locator('script, img, .hostile').count()).toBe(0);
    await see();

    isRedesigned = true;
    await server.finish('POST /api/jobs', { site });
    spied.length = 0;
    await see(`${table}/health`, 'Latest run');
    await link(page, 'Repair').click();
    await see();
  });

  test('stays inert even if the server passed it on whole', async () => {
    // Chromium reports what it blocks, which the usual tab would count against the test.
    const page = await (await openTab(server.origin)).context().browser()?.newPage({ baseURL: server.origin });
    if (!page) throw new Error('The browser has gone.');
    await page.route(/\/api\/sites\/\d+\/pages\/\d+$/, async (route) => {
      const view = await (await route.fetch()).json();
      await route.fulfill({
        json: { ...view, html: `<meta http-equiv="refresh" content="0;url=${spy}/away">${live(spy)}` },
      });
    });
    await page.goto(`${table}/pages`);
    for (const text of ['Press me', 'Follow me']) await storedPage(page).getByText(text).click();
    await expectInert(page);
    await page.close();
  });
});
