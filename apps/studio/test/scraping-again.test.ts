import { expect, onTestFinished, test } from 'vitest';
import { SPOILERS, TeaShop } from '../../../packages/pipeline/test/tea-shop.js';
import { describeWithChromium } from '../../../test/chromium.js';
import { TestServer } from '../../server/test/harness.js';
import { button, link, tabsOf } from './harness.js';

describeWithChromium('a site in the studio', (chromium) => {
  const openTab = tabsOf(chromium);

  test('goes on past its limit, shows what changed and what was kept, outlasts an outage, and is removed', async () => {
    const [server, shop] = [await TestServer.start(), await TeaShop.start()];
    onTestFinished(() => shop.close());
    await server.finish('POST /api/jobs', { url: shop.origin, delayMs: 0, retries: 0, maxPages: 7 });
    const page = await openTab(server.origin);
    const again = async (way: string) => {
      await button(page, 'Scrape again').click();
      await page.getByRole('button', { name: way }).click();
    };
    await page.goto('/sites/1');
    await page.getByText('reached its limit of 7 pages').waitFor();
    await page.getByText('Options: at most 7 pages').waitFor();
    await button(page, 'Read the rest').click();
    await page.getByText('13 pages · read just now').waitFor();
    expect(shop.log).toHaveLength(13);

    shop.prices.set('Assam', 99).delete('Irish');
    shop.spoil(['Earl'], SPOILERS['log-in form']);
    await again('Fetch what changed');
    await page.getByText(/1 known page could not be read.*log-in/).waitFor();
    await page
      .locator('li', { hasText: /Assam tea.*€3\.50 €99\.50/ })
      .first()
      .waitFor();
    await page
      .locator('li', { hasText: /removed.*Irish tea/ })
      .first()
      .waitFor();
    await link(page, 'Open products').click();
    await page.locator('tr', { hasText: /Last seen.*Earl tea/ }).waitFor();

    shop.spoilt['*'] = SPOILERS[503];
    await page.goto('/sites/1');
    await again('Fetch what changed');
    await link(page, 'See what was read').or(button(page, 'Try again')).waitFor();
    await page.goto('/sites/1');
    await page.getByText('12 pages · read just now').waitFor();
    await again('Learn the tables anew');
    await button(page, 'Learn anew').click();
    await page.waitForURL(/jobs/);
    await page.waitForURL(/sites\/1$/);
    expect((await server.ok('GET /api/sites/1')).tables[1]).toMatchObject({ name: 'products', version: 2, pages: 8 });

    await again('Remove the site');
    await button(page, 'Remove it').click();
    await page.getByText('Teach by pointing').waitFor();
    expect(await server.ok('GET /api/sites')).toEqual({ sites: [] });
  });
});
