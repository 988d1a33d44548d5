import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { editFields } from '@ternary/wrapper';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { applyWrapper, openIndex, removeSite, siteStatus, teachTable } from '../src/index.js';
import { all, listPage, pathOf, productPage, SPOILERS, TEAS, TeaShop, themed } from './tea-shop.js';

const folder = mkdtempSync(join(tmpdir(), 'ternary-bad-days-'));
const FIRST_DAY = join(folder, 'first-day.db');
let usualShop: TeaShop;

beforeAll(async () => {
  usualShop = await TeaShop.start(FIRST_DAY);
  await usualShop.scrape();
  await usualShop.reset(':memory:');
});
afterAll(async () => {
  await usualShop.close();
  rmSync(folder, { recursive: true });
});

/** The shop after its first scrape, with a copy of the database that this made. */
async function scraped() {
  const copy = join(folder, `${randomUUID()}.db`);
  copyFileSync(FIRST_DAY, copy);
  await usualShop.reset(copy);
  return { shop: usualShop, first: await usualShop.rows() };
}

async function scrapedAnew(location = undefined, options = {}) {
  const shop = await TeaShop.start(location);
  onTestFinished(() => shop.close());
  await shop.scrape(options);
  return { shop, first: await shop.rows() };
}

const dataOf = (rows) => rows.map(({ data }) => data);
const staleIn = (rows) => rows.flatMap(({ status, data }) => (status === 'stale' ? data.title.split(' ')[0] : []));
const namesIn = (tables) => tables.map(({ name, version }) => `${name} ${version}`);
const briefly = (changes) =>
  changes.map(({ change, before, after, fields }) => [change, Object.values(after ?? before)[0], ...fields]);
const titlesFound = async (shop, query) =>
  (await (await openIndex(shop.store)).search(query)).hits.map(({ title }) => title);

/** Ends a piece of work at its nth step of a stage, as a kill would. */
function killedAt(stage, nth = 2) {
  const stop = new AbortController();
  return {
    signal: stop.signal,
    onProgress: (progress) => progress.stage === stage && --nth === 0 && stop.abort(new Error('killed')),
  };
}

describe('junk in place of known pages', () => {
  test.each(Object.keys(SPOILERS))('%s is a failure, on one page as on all, also under repair', async (name) => {
    const { shop, first } = await scraped();
    const tables = namesIn(await shop.site.tables());
    for (const names of [['Ceylon'], TEAS.slice(0, 9)]) {
      shop.spoil(names, SPOILERS[name]);
      const { unread, kept, placed, misses } = await shop.scrape({ repair: true });
      const rows = await shop.rows();
      expect([unread, kept, staleIn(rows), dataOf(rows)]).toEqual([names.length, names.length, names, dataOf(first)]);
      expect(placed.flatMap(({ table, result }) => (table?.name === 'products' ? result : []))).toEqual(rows);
      expect(misses.find(({ type }) => type === 'failed').reason).toBe(/^\d/.test(name) ? 'http-status' : 'junk');
      expect([await shop.changes(), namesIn(await shop.site.tables())]).toEqual([[], tables]);
      expect(placed.filter(({ table }) => !table || table.name === 'pages')).toHaveLength(1);
    }
    expect(await titlesFound(shop, 'Kandy')).toEqual(['Ceylon tea']);
    shop.spoilt = {};
    expect(await shop.scrape()).toMatchObject({ unread: 0, kept: 0, reports: [{ changed: 0, shifts: [] }, {}, {}] });
    expect([await shop.rows(), await shop.changes()]).toEqual([first, []]);
  });

  test('is not learnt as the price of a taught table, and blocks no later scrape', async () => {
    const teacher = {
      identity: 1,
      async *label(pages) {
        for await (const source of pages.sources())
          if (source.endsWith('assam'))
            yield { ...(await pages.get(source)), examples: { title: 'Assam tea', price: '€3.50' } };
      },
    };
    const { shop, first } = await scrapedAnew(undefined, { teacher, index: true });
    const warnings = [];
    shop.spoilt['*'] = SPOILERS.challenge;
    await expect(shop.scrape({ repair: true, onWarning: ({ code }) => warnings.push(code) })).rejects.toMatchObject({
      code: 'junk',
      option: 'acceptAll',
      message: expect.stringContaining('bot challenge'),
    });
    expect([warnings, dataOf(await shop.rows()), staleIn(await shop.rows()).length]).toEqual([
      ['not-repaired'],
      dataOf(first),
      9,
    ]);
    expect(await titlesFound(shop, 'Kandy')).toEqual(['Ceylon tea']);
    expect(await siteStatus(shop.site)).toMatchObject({
      state: 'failed',
      failure: { code: 'junk' },
      readAt: (await shop.site.runs())[1].finishedAt,
      tables: [{ pages: 9, version: 1 }, {}, {}],
    });
    expect((await shop.scrape({ offline: true })).tables).toHaveLength(3);

    shop.spoilt = { [pathOf('Assam')]: SPOILERS.challenge };
    await shop.scrape({ teacher, relearn: true });
    expect([dataOf(await shop.rows()), await shop.changes()]).toEqual([dataOf(first), []]);
  });

  test.each([
    ['maintenance', SPOILERS.maintenance],
    ['an empty listing', () => themed('Teas', '<h1>All teas</h1><p>No products found</p>')],
    ['an empty list', () => listPage([])],
    ['an error in the theme', SPOILERS['themed error']],
  ])('%s on a list page hides no product behind it', async (_, spoiler) => {
    const { shop, first } = await scraped();
    shop.spoil(['/page-2'], spoiler);
    expect(await shop.scrape()).toMatchObject({ unread: 8 });
    expect([await shop.changes(), dataOf(await shop.rows())]).toEqual([[], dataOf(first)]);
    shop.spoil(['/'], spoiler);
    await expect(shop.scrape()).rejects.toMatchObject({ code: 'junk' });
    shop.spoilt = {};
    await shop.scrape();
    expect([await shop.changes(), await shop.rows()]).toEqual([[], first]);
  });

  test('names an expired log-in, and takes a new page that gives the same wall for none', async () => {
    const { shop } = await scraped();
    shop.prices.set('Jasmine', 20).set('Keemun', 21);
    shop.spoil(TEAS, SPOILERS['log-in form']);
    const { misses, placed } = await shop.scrape();
    expect(misses.find(({ reason }) => reason === 'junk')).toMatchObject({
      count: 11,
      message: expect.stringMatching(/log-in .* expired/),
    });
    expect(placed.filter(({ result }) => /jasmine|keemun/.test(result.source))).toEqual([]);
  });

  test('in place of a lone page does not replace it in the index', async () => {
    const { shop } = await scraped();
    for (const name of ['log-in form', 'maintenance', 'challenge']) {
      shop.spoil(['/about'], SPOILERS[name]);
      expect(await shop.scrape(), name).toMatchObject({ unread: 1 });
    }
    expect(await titlesFound(shop, 'sisters')).toHaveLength(1);
  });

  test('is believed when the user says so', async () => {
    const { shop } = await scraped();
    shop.spoil(['/about'], SPOILERS.maintenance);
    expect(await shop.scrape()).toMatchObject({ unread: 1 });
    expect(await shop.scrape({ acceptAll: true })).toMatchObject({ unread: 0 });
    expect(await titlesFound(shop, 'sisters')).toEqual([]);
  });
});

const clock = (path) =>
  `<h1>Slow down</h1><p>At <code>2026-01-02 14:45:${10 + TEAS.map(pathOf).indexOf(path)} UTC</code></p>`;

test.each(['challenge', 'themed error', 'redirect to a log-in', 'a page with the time'])(
  '%s makes no table in a first scrape either',
  async (name) => {
    const shop = await TeaShop.start();
    onTestFinished(() => shop.close());
    shop.spoil(TEAS, SPOILERS[name] ?? clock);
    const { tables, placed } = await shop.scrape();
    expect(tables.map((table) => table.name)).toEqual(['product-list', 'pages']);
    expect(placed.filter(({ table }) => table?.name === 'pages')).toHaveLength(1);
    shop.spoilt = {};
    expect(await shop.scrape()).toMatchObject({ unread: 0, tables: { length: 3 } });
    expect(await shop.rows()).toHaveLength(9);
  },
);

describe('what is no junk', () => {
  test('a list with all new rows, a rewritten lone page, and a page that leaves out its end tags', async () => {
    const { shop } = await scraped();
    shop.prices = new Map([...TEAS.slice(9).map((name) => [name, 40]), ...shop.prices]);
    shop.spoil(['/about'], () =>
      themed('About', '<section><h3>Our story</h3><p>A cousin runs the place now, from a barge.</p></section>'),
    );
    shop.spoil(['Earl'], (_, html) => html.replace('</body></html>', ''));
    expect(await shop.scrape()).toMatchObject({ unread: 0, kept: 0 });
    expect((await shop.changes()).map(({ change }) => change)).toEqual(['changed', ...Array(6).fill('added')]);
  });

  test('a page that has its values, and no longer fits its table, keeps its row until a repair', async () => {
    const { shop, first } = await scraped();
    shop.product = (name, price) =>
      `<body><table><tr><td>${productPage(name, price)
        .replace(/<head>.*?<\/head>|<header.*?<\/header>/gs, '')
        .replace(/<[^>]*>/g, ' ')}</table></body>`;
    expect(await shop.scrape()).toMatchObject({
      unread: 0,
      kept: 9,
      reports: [{ needsRepair: true, pages: 9 }, {}, {}],
    });
    expect([await shop.changes(), dataOf(await shop.rows())]).toEqual([[], dataOf(first)]);
    const { wrapper } = await shop.table();
    await applyWrapper(shop.site, {
      table: 'products',
      wrapper: editFields(wrapper, { rename: { price: 'cost' } }),
      origin: 'edited',
    });
    expect((await shop.rows())[0]).toMatchObject({ status: 'stale', data: { cost: '€3.50' } });
  });
});

describe('a row is removed', () => {
  const notice = (text) => () => themed('Oops', `<h1>${text}</h1><p>Try the shop.</p>`);
  test.each([
    ['on 404', () => 404, true],
    ['on 410', () => 410, true],
    ["on the site's own notice", notice('This product is no longer available'), true],
    [
      'on one under a banner with a price',
      notice('Page not found</h1><p>Free delivery over <span class="price">€75.00</span>'),
      true,
    ],
    ['on such a notice in German', notice('Seite nicht gefunden'), true],
    ['on a permanent redirect to a list', () => [301, '/'], true],
    ['not on a temporary one', () => [302, '/'], false],
    ["not on a notice that is not the site's", () => '<html><body><h1>404 Not Found</h1></body></html>', false],
    ['not on a fault that says what was not found', notice('Sorry</h1><p>The database could not be found.'), false],
    ['not on a notice of a passing fault', notice('Temporarily unavailable'), false],
  ])('%s', async (_, spoiler, isRemoved) => {
    const { shop } = await scraped();
    shop.spoil(['Earl'], spoiler);
    expect(await shop.scrape()).toMatchObject({ unread: Number(!isRemoved) });
    expect(briefly(await shop.changes())).toEqual(isRemoved ? [['removed', 'Earl tea']] : []);
  });

  test.each([
    ['maintenance', SPOILERS.maintenance],
    ['403', SPOILERS[403]],
    ['its first half', (xml) => xml.slice(0, xml.length >> 1)],
  ])('not when the sitemap that alone leads to it answers with %s', async (_, spoiler) => {
    const shop = await TeaShop.start();
    onTestFinished(() => shop.close());
    const urls = [...shop.prices.keys()].map((name) => `<url><loc>${shop.origin}${pathOf(name)}</loc></url>`);
    const xml = `<urlset>${urls.join('')}</urlset>`;
    shop.spoilt = { '/': () => listPage([...shop.prices].slice(0, 3)), '/sitemap.xml': () => xml };
    await shop.scrape();
    shop.spoilt['/sitemap.xml'] = () => spoiler(xml);
    expect((await shop.scrape()).unread).toBeGreaterThan(3);
    expect([(await shop.rows()).length, await shop.changes()]).toEqual([9, []]);
  });

  test.each([
    ['404', () => 404],
    ['a notice', notice('We could not find any teas')],
  ])('not when the list before it answers with %s', async (_, spoiler) => {
    const { shop } = await scraped();
    shop.spoil(['/page-2'], spoiler);
    expect((await shop.scrape()).unread).toBeGreaterThanOrEqual(6);
    expect(staleIn(await shop.rows())).toEqual(TEAS.slice(3, 9));
  });

  test.each(['maintenance', 'themed error', '503'])(
    'not when it has moved to a new list that gives %s',
    async (name) => {
      const { shop } = await scraped();
      shop.prices = new Map([[TEAS[9], 20], ...shop.prices]);
      shop.spoil(['/page-4'], SPOILERS[name]);
      expect((await shop.scrape()).unread).toBe(1);
      expect(staleIn(await shop.rows())).toEqual([TEAS[8]]);
      shop.spoilt = {};
      expect([(await shop.scrape()).unread, (await shop.rows()).length]).toEqual([0, 10]);
    },
  );

  test('not when most of a table gives that notice at once', async () => {
    const { shop } = await scraped();
    shop.spoil(TEAS.slice(0, 7), notice('Product not found'));
    expect([(await shop.scrape()).unread, await shop.changes()]).toEqual([7, []]);
  });

  test.each([
    { maxLinkDepth: 0 },
    { maxLinkDepth: 1 },
    { exclude: ['/page-2'] },
    { include: ['/products/a*'] },
    { maxPages: 3 },
  ])('not by a narrower scope: %o', async (crawl) => {
    const { shop, first } = await scraped();
    for (const _ of [1, 2]) expect(await shop.scrape({ crawl })).toMatchObject({ unread: 0 });
    expect([await shop.changes({ from: 1 }), dataOf(await shop.rows())]).toEqual([[], dataOf(first)]);
    shop.prices.delete('Irish');
    await shop.scrape({ restart: true });
    expect(briefly(await shop.changes({ table: 'products' }))).toEqual([['removed', 'Irish tea']]);
  });

  test('in doubt from a list, if it may have moved to a page that was not read', async () => {
    const { shop } = await scraped();
    shop.prices = new Map([['Jasmine', 20], ...shop.prices]);
    shop.spoil(['/page-2'], SPOILERS[503]);
    await shop.scrape();
    expect((await shop.changes()).filter(({ change }) => change === 'removed')).toMatchObject([
      { before: { title: 'Ceylon tea' }, inDoubt: true },
    ]);
    expect(await shop.rows()).toHaveLength(10);
  });
});

describe('diff leaves out', () => {
  test('ages that tick and the order of tags, but no real change beside them', async () => {
    const shop = await TeaShop.start();
    onTestFinished(() => shop.close());
    const design = (day) => (name, price) =>
      productPage(name, price, {
        age: 2 + day,
        tags: [...TEAS, ...TEAS]
          .splice(TEAS.indexOf(name) * 2, 2 + (TEAS.indexOf(name) % 4))
          .map((each) => `not ${each}`)
          .sort(() => (day ? -1 : 1)),
      });
    shop.product = design(0);
    await shop.scrape();
    shop.product = design(1);
    shop.prices.set('Earl', 99);
    const [before] = await shop.rows();
    expect(await shop.scrape()).toMatchObject({ reports: [{ changed: 1 }, {}, {}] });
    const [after] = await shop.rows();
    const differing = Object.keys(after.data).filter((name) => String(before.data[name]) !== String(after.data[name]));
    expect(differing.map((name) => String(after.data[name])).join()).toMatch(
      /(?=.*hours ago)(?=.*not Bancha,not Assam)/,
    );
    expect(
      (await shop.changes({ table: 'products' })).map(({ after, fields }) => fields.map((name) => after[name])),
    ).toEqual([['€99.50']]);
  });

  test('a column that was renamed, dropped or taught anew', async () => {
    const { shop } = await scraped();
    shop.prices.set('Earl', 99);
    shop.spoil(['Assam'], (_, html) => `${html}<!-- cached -->`);
    await shop.scrape();
    const wrapper = editFields((await shop.table()).wrapper, { rename: { price: 'cost' }, drop: ['origin'] });
    await applyWrapper(shop.site, { table: 'products', wrapper, origin: 'edited' });
    const page = (await shop.site.browse({ table: await shop.table(), limit: 1 })).records[0].pageId;
    const taught = await teachTable(shop.site, await shop.table(), [{ page, field: 'description', text: 'Dibrugarh' }]);
    await applyWrapper(shop.site, { table: 'products', wrapper: taught.wrapper, origin: 'taught' });
    expect((await shop.rows())[4].data).toMatchObject({ cost: '€99.50', description: 'London' });
    expect(await shop.changes({ table: 'products' })).toMatchObject([
      { fields: ['cost'], before: { cost: '€7.50' }, inDoubt: false },
    ]);
    expect((await siteStatus(shop.site)).tables[0].changed).toBe(1);
  });
});

describeOnBoth('a table is replaced in one step', (location) => {
  test('by an edit, which a reader in the middle of it does not notice', async () => {
    const { shop, first } = await scrapedAnew(await location());
    const wrapper = editFields((await shop.table()).wrapper, { rename: { price: 'cost' } });
    const change = { table: 'products', wrapper, origin: 'edited' };
    await expect(applyWrapper(shop.site, change, killedAt('extract', 8))).rejects.toThrow('killed');
    expect([(await shop.table()).version, await shop.rows()]).toEqual([1, first]);
    await shop.scrape();
    expect([(await shop.table()).version, await shop.rows()]).toEqual([1, first]);
    await applyWrapper(shop.site, change);
    expect((await shop.rows()).map(({ data }) => data.cost)).toEqual(first.map(({ data }) => data.price));
  });

  test('by learning again, which keeps the versions, and the rows that a stopped scrape had not come to', async () => {
    const { shop, first } = await scrapedAnew(await location());
    const wrapper = editFields((await shop.table()).wrapper, { keep: ['title'] });
    await applyWrapper(shop.site, { table: 'products', wrapper, origin: 'edited' });
    const edited = await shop.rows();
    await expect(shop.scrape(killedAt('read', 3))).rejects.toThrow('killed');
    await expect(shop.scrape({ offline: true, relearn: true, ...killedAt('extract') })).rejects.toThrow('killed');
    expect(await shop.rows()).toEqual(edited);
    await shop.scrape({ offline: true, relearn: true });
    expect(dataOf(await shop.rows())).toEqual(dataOf(first));
    expect((await shop.site.versions(await shop.table())).map(({ origin }) => origin)).toEqual([
      'learnt',
      'edited',
      'learnt',
    ]);
    await shop.scrape();
    expect([await shop.rows(), await shop.changes()]).toEqual([first, []]);
  });

  test('and a site is removed whole, without its id going to the next', async () => {
    const { shop } = await scrapedAnew(await location(), { index: true });
    await removeSite(shop.store, shop.site);
    expect([await shop.store.sites(), await titlesFound(shop, 'tea'), await all(shop.site.pages())]).toEqual([
      [],
      [],
      [],
    ]);
    await shop.scrape();
    expect([(await shop.store.sites())[0].id, await shop.store.siteById(1)]).toEqual([2, undefined]);
  });
});

test('a finished run goes on under a higher page limit, and asks for nothing that it has', async () => {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  await shop.scrape({ crawl: { maxPages: 7 } });
  expect(await shop.scrape({ crawl: { maxPages: 100 } })).toMatchObject({ run: 1, pagesRead: 13 });
  expect([shop.log.length, (await shop.rows()).length]).toEqual([13, 9]);
});

test('a run that fails twice with all its pages in gives way to a new one', async () => {
  const { shop } = await scraped();
  shop.prices.set('Earl', 99);
  const failing = { onProgress: ({ stage }) => stage === 'extract' && JSON.parse('') };
  for (const _ of [1, 2]) await expect(shop.scrape(failing)).rejects.toThrow(SyntaxError);
  expect(await shop.scrape()).toMatchObject({ run: 3 });
});

test("a member's scrape does not get the guest's pages back through a 304", async () => {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  shop.etag = '"same"';
  shop.product = (name, price, _, { cookie }) => productPage(name, cookie === 'member=1' ? price - 2 : price);
  const priceFor = async (headers) => (await shop.scrape({ headers })).placed[0].result.data.price;
  expect([await priceFor(), await priceFor({ cookie: 'member=1' }), await priceFor({ cookie: 'member=0' })]).toEqual([
    '€3.50',
    '€1.50',
    '€3.50',
  ]);
});

test("a small run that was stopped yesterday does not give yesterday's values", async () => {
  const { shop } = await scraped();
  await expect(shop.scrape(killedAt('read', 9))).rejects.toThrow();
  for (const name of shop.prices.keys()) shop.prices.set(name, 40 + TEAS.indexOf(name));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await shop.scrape();
  expect((await shop.rows()).map(({ data }) => data.price)).toEqual(
    [...shop.prices.values()].map((price) => `€${price}.50`),
  );
});

test('the number alone of an age after other words is no change', async () => {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  for (const hours of [2, 4]) {
    const line = (name) => `<p class="updated">Updated ${hours + TEAS.indexOf(name)} hours ago</p><dl`;
    shop.product = (name, price) => productPage(name, price).replace('<dl', line(name));
    await shop.scrape();
  }
  expect(await shop.changes()).toEqual([]);
});
