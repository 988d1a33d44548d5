import { readdirSync, readFileSync } from 'node:fs';
import { openStore } from '@ternary/store';
import { describe, expect, test } from 'vitest';
import { collect, diff, learnWrapper, reopenScrape, savedPages, scrape, siteStatus } from '../src/index.js';

const examples = new URL('../../../examples/', import.meta.url);
const page = (source, content = readFileSync(new URL(`shop/${source}`, examples), 'utf8')) => ({
  type: 'page',
  page: { source, content },
});
const products = readdirSync(new URL('shop/products', examples)).map((name) => page(`products/${name}`));
const site = [...products, ...['index.html', 'page-2.html', 'page-3.html', 'about.html'].map((name) => page(name))];
const lost = { type: 'unreadable', source: 'lost.html', reason: 'missing-file', message: 'It is gone.' };
const edited = (pages, edit) => pages.map(({ page: { source, content } }) => page(source, edit(content, source)));
const without = (pages, name) => pages.filter(({ page: { source } }) => !source.includes(name));

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

/** A store, and a way to scrape one site into it again and again. */
async function scraper() {
  const store = await openStore(':memory:');
  const run = (arrivals, options = {}) =>
    scrape(
      store,
      savedPages('shop', () => arrivals),
      options,
      async (scraped) => ({ ...scraped, placed: await all(scraped.placements()) }),
    );
  const changes = async (runs) => all((await diff(await store.site('shop'), runs)).changes());
  return { store, run, changes };
}

const placementsOf = async (arrivals, options) => (await (await scraper()).run(arrivals, options)).placed;
const stagesOf = (stages) => ({ onProgress: ({ stage }) => stages.push(stage) });

describe('a first scrape', () => {
  test('places every page once, and gives a reason for each unmatched one', async () => {
    const skipped = { type: 'skipped', source: 'basket', reason: 'robots', message: 'Disallowed.' };
    const placed = await placementsOf([...site, lost, skipped, page('blob.html', new Uint8Array(500))]);
    expect(new Set(placed.map(({ result }) => result.source)).size).toBe(site.length + 2);
    expect(placed).toHaveLength(site.length + 2);
    expect(placed.filter(({ table }) => table?.name === 'products')).toHaveLength(products.length);
    expect(placed.filter(({ table }) => !table).map(({ result }) => [result.source, result.warnings[0].code])).toEqual([
      ['blob.html', 'not-markup'],
      ['lost.html', 'missing-file'],
    ]);
  });

  test('does not depend on the order of arrival', async () => {
    expect(await placementsOf(site.toReversed())).toEqual(await placementsOf(site));
  });

  test('is the same when reopened from its receipt', async () => {
    const { store, run } = await scraper();
    const sent = (value) => JSON.parse(JSON.stringify(value));
    const { placed, receipt } = await run(site);
    expect(await all((await reopenScrape(await store.site('shop'), sent(receipt))).placements())).toEqual(placed);
  });

  test('a group that teaches nothing is unmatched, and the rest go on', async () => {
    const copies = ['a.html', 'b.html'].map((name) => page(name, '<center><h3>Moved</h3></center>'));
    const unmatched = (await placementsOf([...products, ...copies])).filter(({ table }) => !table);
    expect(unmatched.map(({ result }) => result.warnings[0].code)).toEqual(['no-fields', 'no-fields']);
  });

  test('a lone list page gives its rows, alone or among other pages', async () => {
    expect((await placementsOf([page('index.html')]))[0].table?.wrapper.fields[0].type).toBe('records');
    expect((await placementsOf([...products, page('index.html')])).at(-1)?.table).toMatchObject({
      name: 'product-list',
    });
  });

  test('a page that shares its template with no other gives its title and body, with a warning if all do', async () => {
    const about = (await placementsOf(site)).find(({ result }) => result.source === 'about.html');
    expect(about).toMatchObject({
      table: { name: 'pages' },
      result: { status: 'ok', data: { title: 'About us', body: expect.stringContaining('market stall') } },
    });
    const codes = [];
    const alone = await placementsOf([page('about.html'), page('tea.html', '<h1>Tea</h1><p>Green')], {
      onWarning: ({ code }) => codes.push(code),
    });
    expect([alone[0].result.data, codes]).toEqual([about.result.data, ['lone-pages']]);
  });

  test('uses a given wrapper, and learns nothing', async () => {
    const { wrapper } = await learnWrapper(products);
    const stages = new Set();
    const placed = await placementsOf(site, {
      given: { wrapper, name: 'Wares' },
      onProgress: (p) => stages.add(p.stage),
    });
    expect(placed.filter(({ table }) => table?.name === 'wares')).toHaveLength(products.length);
    expect([...stages]).toEqual(['read', 'extract', 'index']);
  });

  test.each([
    ['no-pages', []],
    ['no-pages', [lost]],
    ['no-tables', [page('a', '<h1>Tea</h1><p>Green')]],
    ['no-tables', ['a', 'b'].map((name) => page(name, '<center><h3>Moved</h3></center>'))],
  ])('fails with %s', async (code, arrivals) => {
    await expect(placementsOf(arrivals)).rejects.toMatchObject({ name: 'PipelineError', code });
  });
});

test('cut off at any step, a scrape goes on to the same results', async () => {
  const few = [...products.slice(0, 3), ...site.slice(-3)];
  const steps = [];
  const undisturbed = await placementsOf(few, stagesOf(steps));
  for (const limit of [3, ...steps.keys()].filter((nth) => steps[nth] !== steps[nth - 1] || nth % 4 === 3)) {
    const { run } = await scraper();
    let step = 0;
    const onProgress = () => {
      if (step++ === limit) throw new Error('cut off');
    };
    await expect(run(few, { onProgress })).rejects.toThrow('cut off');
    expect(await run(few)).toMatchObject({ run: 1, placed: undisturbed });
  }
});

test('a long unfinished run is not given up for other settings, unless that is asked for', async () => {
  const store = await openStore(':memory:');
  function* cutOff() {
    for (let nth = 0; nth < 500; nth++) yield page(`${nth}.html`, '<p>Tea');
    throw new Error('cut off');
  }
  await expect(collect(store, savedPages('shop', cutOff))).rejects.toThrow('cut off');
  const other = { ...savedPages('shop', () => products), settings: 'other' };
  await expect(collect(store, other)).rejects.toMatchObject({ code: 'unfinished-run' });
  expect(await collect(store, other, { restart: true })).toMatchObject({ run: 2, pagesRead: 14 });
});

test('pages that were collected are scraped without being read again', async () => {
  const { store, run } = await scraper();
  await expect(run([], { offline: true })).rejects.toMatchObject({ code: 'no-pages' });
  expect(
    await collect(
      store,
      savedPages('shop', () => products),
    ),
  ).toMatchObject({ pagesRead: 14 });
  expect((await siteStatus(await store.site('shop'))).state).toBe('crawled');
  expect((await run([], { offline: true })).placed).toEqual(await placementsOf(products));
  expect(await siteStatus(await store.site('shop'))).toMatchObject({
    run: 1,
    state: 'finished',
    tables: [{ name: 'products', pages: 14 }],
  });
});

describe('a later scrape', () => {
  test('learns nothing, and extracts only what has changed', async () => {
    const { run, changes } = await scraper();
    const first = await run(products);
    const stages = [];
    const cheaper = edited(products, (html, source) =>
      source.includes('kettle') ? html.replace('€49.00', '€44.00') : html,
    );
    const second = await run(cheaper, stagesOf(stages));
    expect(stages.filter((stage) => stage !== 'read')).toEqual(['extract', 'index']);
    expect(second.tables).toEqual(first.tables);
    expect(await changes()).toMatchObject([
      {
        change: 'changed',
        table: 'products',
        fields: ['price'],
        before: { price: '€49.00' },
        after: { price: '€44.00' },
        inDoubt: false,
      },
    ]);
  });

  test('puts new pages in their tables, learns new templates, and ends the records of pages that are gone', async () => {
    const { run, changes } = await scraper();
    await run(without(products, 'mug'));
    const { tables } = await run(without(site, 'kettle'));
    expect(tables.map(({ name }) => name)[0]).toBe('products');
    expect(tables).toHaveLength(3);
    expect(await changes({ table: 'products' })).toMatchObject([
      { change: 'removed', source: 'products/kettle.html' },
      { change: 'added', source: 'products/mug.html' },
    ]);
  });

  test('keeps the record of a page that was only out of reach', async () => {
    const { run, changes } = await scraper();
    await run(products);
    await run([
      ...products.slice(2),
      { type: 'skipped', source: products[0].page.source, reason: 'page-limit', message: '' },
    ]);
    expect(await changes()).toEqual([]);
    await run([...products.slice(2), { ...lost, source: products[0].page.source }]);
    expect(await changes()).toEqual([]);
  });

  test('tells of the rows of a list that changed, and not of those that only moved', async () => {
    const listing = (...pages) =>
      pages.map((rows, nth) =>
        page(
          `page-${nth}.html`,
          `<h1>Teas</h1><ul>${rows.map(([name, price]) => `<li class="tea"><h2><a href="/tea/${name}">${name} tea</a></h2><p class="price">€${price}</p></li>`).join('')}</ul>`,
        ),
      );
    const [assam, bancha, ceylon, dragon, earl, fujian, green] = [
      'Assam',
      'Bancha',
      'Ceylon',
      'Dragon',
      'Earl',
      'Fujian',
      'Green',
    ].map((name, nth) => [name, `${nth + 3}.50`]);
    const { run, changes } = await scraper();
    await run(listing([bancha, ceylon, dragon], [earl, fujian, green]));
    await run(listing([assam, bancha, ceylon], [['Dragon', '9.90'], earl, fujian]));
    expect(
      (await changes()).map(({ change, before, after, fields }) => [change, (after ?? before).title, fields]),
    ).toEqual([
      ['changed', 'Dragon tea', ['price']],
      ['added', 'Assam tea', []],
      ['removed', 'Green tea', []],
    ]);
  });

  test('notices a redesign, and repairs the wrapper from the values that it knew', async () => {
    const { store, run, changes } = await scraper();
    const first = await run(products);
    const redesigned = edited(products, (_, source) =>
      readFileSync(new URL(`shop-redesigned/${source}`, examples), 'utf8'),
    );
    expect((await run(redesigned)).reports).toMatchObject([{ needsRepair: true, ailing: 14 }]);
    expect((await changes()).every(({ inDoubt }) => inDoubt)).toBe(true);

    const repaired = await run([], { offline: true, repair: true });
    expect(repaired).toMatchObject({
      run: 2,
      reports: [{ needsRepair: false, pages: 14, mending: { fields: expect.any(Array) } }],
    });
    const essentials = ({ placed }) =>
      placed.map(({ result: { data } }) => [Object.keys(data), data.title, data.weight, data.colour]);
    expect(essentials(repaired)).toEqual(essentials(first));
    const shop = await store.site('shop');
    expect((await shop.versions((await shop.tables())[0])).map(({ origin }) => origin)).toEqual(['repaired', 'learnt']);
  });

  test('keeps taught columns until it is told to learn again, and through examples that fail', async () => {
    const { run } = await scraper();
    const teacherOf = (values) => ({
      identity: values,
      async *label(pages) {
        yield { ...(await pages.get('products/kettle.html')), examples: values };
      },
    });
    const columnsAfter = async (options) => Object.keys((await run(products, options)).placed[0].result.data);
    expect(await columnsAfter({ teacher: teacherOf({ cost: '€49.00' }) })).toEqual(['cost']);
    await expect(run(products, { teacher: teacherOf({ maker: 'nowhere on it' }) })).rejects.toMatchObject({
      code: 'no-tables',
    });
    expect(await columnsAfter({})).toEqual(['cost']);
    expect(await columnsAfter({ teacher: teacherOf({ cost: 'out of date' }) })).toEqual(['cost']);
    expect(await columnsAfter({ relearn: true })).toEqual(['cost']);
    expect(await columnsAfter({ relearn: true, allColumns: true })).toEqual(expect.arrayContaining(['cost', 'weight']));
  });

  test('cannot be compared with runs that there are not', async () => {
    const { run, changes } = await scraper();
    await run(products.slice(0, 3));
    await expect(changes()).rejects.toMatchObject({ code: 'no-runs' });
    await expect(changes({ from: 7 })).rejects.toThrow('no finished run 7');
  });
});
