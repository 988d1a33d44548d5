import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { serve, TestServer } from '../../server/test/harness.js';
import { button, link, storedPage, tabsOf } from './harness.js';

const PROSE = '<p>It is made by hand, and lasts for many years.</p>'.repeat(40);
const WARES = [
  [
    'Tea Kettle',
    '49.00',
    '1.2 kg',
    'Steel',
    `<p>Mind the limescale.</p>${PROSE}<p>Limescale yields to vinegar.</p>${PROSE}`,
  ],
  ['Copper Kettle', '466.00', '1.6 kg', 'Steel', '<p>To descale it, ask us.</p>'],
  ['Tea Spoon', '4.00', '55 g', 'Beech', '<p>Stirs &lt;b&gt;limescale&lt;/b&gt; away.</p>'],
  ['Tea Tray', '22.00', '260 g', 'Beech and oak', '<p>Carries six cups. Run descale -Fc.</p>'],
  ...'Bowl Board Ladle Rack Scoop Sieve Whisk Tongs'
    .split(' ')
    .map((name, nth) => [
      name,
      `${30 + nth}.00`,
      `2.${nth + 1} kg`,
      nth < 2 ? 'Beech' : 'Steel',
      `<p>A plain ${name}.</p>`,
    ]),
];

function pageAt(path: string): string | undefined {
  const cards = WARES.map(
    ([name, price], nth) =>
      `<li class="card"><h2><a href="/ware/${nth}">${name}</a></h2><span class="price">€${price}</span></li>`,
  );
  if (path === '/') return `<title>Wares</title><h1>Wares</h1><ul>${cards.join('')}</ul>`;
  const nth = Number(/^\/ware\/(\d+)$/.exec(path)?.[1]);
  if (!WARES[nth]) return undefined;
  const [name, price, weight, material, text] = WARES[nth];
  return `<title>${name}</title><main><h1>${name}</h1><dl><dt>Price</dt><dd>€${price}</dd><dt>Weight</dt><dd>${weight}</dd>
    <dt>Material</dt><dd>${material}</dd><dt>Stock</dt><dd>${nth % 4 === 3 ? 'Sold out' : 'In stock'}</dd></dl>
    <div class="description">${text}</div></main>`;
}

describeWithChromium('searching in the studio', (chromium) => {
  const openTab = tabsOf(chromium);
  let server: TestServer;
  let table: string;
  beforeAll(async () => {
    server = await TestServer.start();
    const url = await serve((request, response) => {
      const page = pageAt(request.url);
      response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    });
    const { site } = await server.finish('POST /api/jobs', { url, delayMs: 0 });
    const { tables } = await server.ok(`GET /api/sites/${site}`);
    table = tables.find(({ pages }) => pages === WARES.length).name;
    const rename = { price: 'Sale price', stock: 'stock-level' };
    await server.finish(`PATCH /api/sites/${site}/tables/${table}/fields`, { rename });
  });

  async function open(query: Record<string, string>, width = 1440): Promise<Page> {
    const page = await openTab(server.origin);
    await page.setViewportSize({ width, height: 700 });
    await page.goto(`/search?${new URLSearchParams(query)}`);
    return page;
  }

  const box = (page: Page) => page.getByLabel('Query', { exact: true });
  const titles = (page: Page) => page.locator('.hit h2').allTextContents();
  const total = (page: Page, text: string) => page.locator('.total', { hasText: new RegExp(`^${text}$`) }).waitFor();
  const facet = (page: Page, name: string) => page.locator('.facets').getByRole('link', { name, exact: true });
  const focused = (page: Page) => page.evaluate(() => document.activeElement.textContent);

  async function ask(page: Page, query: string): Promise<void> {
    await box(page).fill(query);
    await box(page).press('Enter');
  }

  test('a facet leaves as many hits as it says, by whole values, whatever its column is called', async () => {
    const page = await open({ q: 'tea', table });
    await total(page, '3 hits');
    await facet(page, 'In stock 2').click();
    await total(page, '2 hits');
    expect(await box(page).inputValue()).toBe('tea stock-level:="In stock"');

    await ask(page, '"Sale price":<50');
    await total(page, '11 hits');
    await facet(page, 'Beech 3').press('Enter');
    await total(page, '3 hits');
    expect((await titles(page)).sort()).toEqual(['Board', 'Bowl', 'Tea Spoon']);
    await link(page, 'Remove material:="Beech"').press('Enter');
    await total(page, '11 hits');
    expect(await focused(page)).toBe('11 hits');
  });

  test('a slip in a filter is understood or named, and a price finds the page, or else the row that repeats it', async () => {
    const page = await open({ q: 'kettle prise:<50' });
    await page.getByText('There is no field prise. The nearest is price.').waitFor();
    await link(page, 'kettle price:<50').click();
    await total(page, '1 hit');
    expect(await titles(page)).toEqual(['Tea Kettle']);
    await ask(page, 'price:<5eur');
    await page.getByText('price:<5eur is no range').waitFor();
    await ask(page, `price < 5 -table:="${table}"`);
    await link(page, 'Remove price < 5').waitFor();
    await page.locator('.hit', { hasText: 'Row of' }).getByRole('link', { name: 'Tea Spoon' }).click();
    expect(await storedPage(page).locator('mark[aria-current]').textContent()).toBe('Tea Spoon');
  });

  test('weights are ordered as quantities, and an order shows until it is removed or the query is new', async () => {
    const page = await open({ q: 'title:tea', table });
    await page.getByLabel('Order').selectOption('weight, lowest first');
    await link(page, 'Remove By weight, lowest first').waitFor();
    expect(await titles(page)).toEqual(['Tea Spoon', 'Tea Tray', 'Tea Kettle']);
    await ask(page, 'descale -Fc');
    await total(page, '2 hits');
    expect([await titles(page), await page.locator('.active-filters').count()]).toEqual([
      ['Tea Tray', 'Copper Kettle'],
      0,
    ]);

    await page.goto('/search?q=tea&sort=stock');
    await page.getByText('No document has a field stock. Did you mean').waitFor();
    await link(page, 'Remove By stock, lowest first').click();
    await total(page, '3 hits');
  });

  test('a hit opens at its marked words, which keys step through', async () => {
    const page = await open({ q: 'limescale vinegar' });
    await link(page, 'Tea Kettle').press('Enter');
    await page.getByText('Match 2 of 3').waitFor();
    const current = storedPage(page).locator('mark[aria-current]');
    const placeOf = () =>
      current.evaluate((mark) => [mark.textContent, scrollY > 500, mark.getBoundingClientRect().top < innerHeight]);
    expect(await placeOf()).toEqual(['Limescale', true, true]);
    await page.keyboard.press('p');
    await page.getByText('Match 1 of 3').waitFor();
    expect(await placeOf()).toEqual(['limescale', false, true]);
    await page.keyboard.press('Escape');
    await link(page, 'Tea Spoon').click();
    await page.getByText('Match 1 of 1').waitFor();
    expect(await storedPage(page).locator('p').innerText()).toBe('Stirs <b>limescale</b> away.');
  });

  test('Back keeps the scroll position and the focus, and paging keeps a place for the keyboard', async () => {
    const page = await open({ q: '*', table });
    const last = page.locator('.hit h2 a').nth(9);
    await last.focus();
    const [name, scrolled] = [await focused(page), await page.evaluate(() => scrollY)];
    expect(scrolled).toBeGreaterThan(300);
    await page.keyboard.press('Enter');
    await link(page, 'See its record').waitFor();
    await page.goBack();
    await last.waitFor();
    expect([await focused(page), await page.evaluate(() => scrollY)]).toEqual([name, scrolled]);

    await button(page, 'Next').press('Enter');
    await page.locator('.total:focus').waitFor();
    await page.keyboard.press('/');
    await page.keyboard.type('tray');
    expect(await box(page).inputValue()).toBe('tray');
    await page.goto(`/search?q=*&table=${table}&offset=90`);
    await page.getByText('Hits 11–12 of 12').waitFor();
    expect(await titles(page)).toHaveLength(2);
  });

  test('on a phone the facets and the active filters are in the first screen, above the hits', async () => {
    const page = await open({ q: 'price:<50', table }, 390);
    const topOf = async (target) => (await target.boundingBox()).y;
    const firstHit = await topOf(page.locator('.hit').first());
    expect(firstHit).toBeLessThan(500);
    for (const target of [facet(page, 'Beech 3'), link(page, 'Remove price:<50'), link(page, `Remove Table ${table}`)])
      expect(await topOf(target)).toBeLessThan(firstHit);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
