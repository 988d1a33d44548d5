import { SCHEMA_NAMES, schemaNamed } from '@ternary/schemas';
import { openStore } from '@ternary/store';
import { editFields, type Money } from '@ternary/wrapper';
import { afterEach, beforeEach, describe, expect, expectTypeOf, onTestFinished, test } from 'vitest';
import {
  applyWrapper,
  extractBySchema,
  learnWrapper,
  parseSchema,
  savedPages,
  schemaOf,
  scrape,
  teachExamples,
} from '../src/index.js';
import { findingsOf, pagesNamed, planByAddress, planByName, runScrape } from '../src/internal.js';
import { all, listPage, productPage, TEAS, TeaShop, themed } from './tea-shop.js';

const namesOf = ({ fields }) => fields.map(({ name }) => name);
const arrivalsOf = (pages: Record<string, string>) =>
  Object.entries(pages).map(([source, content]) => ({ type: 'page' as const, page: { source, content } }));

/** A product page of a shop that has its own markup. */
function lonePage(name: string, price: string, { lang = 'en', head = '', tag = 'div' } = {}) {
  const own = `${name.toLowerCase().replace(/\W/g, '')}`;
  return `<html lang="${lang}"><head><title>${name}</title>${head}</head><body><${tag} class="${own}-page">
    <h1 class="${own}">${name}</h1><${tag} class="${own}-buy"><span class="price">${price}</span><p class="stock">In stock</p>
    <button>Add to cart</button></${tag}><p class="sku">SKU: <b>00${name.length}7</b></p></${tag}></body></html>`;
}

describe('names and files', () => {
  test('names are kept as they are typed, each once', () => {
    expect(namesOf(schemaOf([' Title ,"Unit  price",', '価格、title;größe\n']))).toEqual([
      'Title',
      'Unit price',
      '価格',
      'größe',
    ]);
    expect(() => schemaOf([' , '])).toThrow(/No field is named/);
    expect(() => schemaOf(['offer.price'])).toThrow('Ask for "offer_price".');
    expect(() => schemaOf(['?'])).toThrow(/no word to seek/);
  });

  test.for([
    '\uFEFF{"properties": {"title": {}, // the name\r\n "price": {},}}',
    'properties:\r\n  title:\r\n  price:\r\n',
    '```json\n["title", "price"]\n```',
    Buffer.from('\uFEFF- title\n- price', 'utf16le'),
  ])('file %# is read', (content) => {
    expect(namesOf(parseSchema(content))).toEqual(['title', 'price']);
  });

  test.for([
    ['', 'a.json is empty.'],
    ['<html>', 'a.json is a page.'],
    ['{\n"a": 1\n"b": 2}', 'a.json: Line 3: This is not valid JSON. A comma is missing'],
    ['a: [', 'a.json: This is not valid YAML'],
    ['{"format": "ternary-wrapper", "version": 2}', 'a.json: The wrapper is damaged'],
  ])('%j is refused', ([content, message]) => {
    expect(() => parseSchema(content, 'a.json')).toThrow(message);
  });
});

describe('pages that are read alone', () => {
  test('are typed each by its own conventions and currency', async () => {
    const head = `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Oak Stool', offers: { '@type': 'Offer', price: '1299.00', priceCurrency: 'CAD' } })}</script>`;
    const pages = [
      lonePage('Oak Stool', '$1,299.00', { lang: 'en-US', head }),
      lonePage('Teekanne Ida', '1.299,50 €', { lang: 'de' }),
      themed('About', '<h1>About us</h1><p>Two sisters and a kettle.</p>'),
    ];
    const [stool, pot, about] = await extractBySchema('product', pages, { typed: true });
    expect(stool.data).toMatchObject({
      price: { amount: 1299, currency: 'CAD' },
      sku: '0097',
      availability: 'InStock',
    });
    expect(pot.data.price).toEqual({ amount: 1299.5, currency: 'EUR' });
    expect([stool.status, about.status, about.warnings[0].code]).toEqual(['ok', 'unmatched', 'other-kind']);
    expect(about.data.name).toBe('About us');
    expectTypeOf(stool.data.price).toEqualTypeOf<Money | string | null>();
  });

  test('say what is a guess, and what was not found', async () => {
    const [{ status, data, warnings }] = await extractBySchema(
      ['title', 'price', 'voltage'],
      [lonePage('Jug', '€9.00')],
    );
    expect([status, data]).toEqual(['drifted', { title: 'Jug', price: '€9.00', voltage: null }]);
    expect(warnings).toMatchObject([
      { field: 'title', code: 'uncertain' },
      { field: 'voltage', code: 'not-found' },
    ]);
    expectTypeOf<keyof typeof data>().toEqualTypeOf<'title' | 'price' | 'voltage'>();
  });

  test('have the lists and the types that TypeScript is told of', () => {
    const fields = SCHEMA_NAMES.flatMap((name) => schemaNamed(name).fields);
    const those = (test) => [...new Set(fields.filter(test).map(({ name }) => name))].sort().join(' ');
    expect(those(({ many }) => many)).toBe('authors cast genres images ingredients instructions variants');
    expect(those(({ valueType }) => valueType === 'money')).toBe('old_price price salary');
    expect(those(({ valueType }) => valueType === 'number')).toBe('pages rating_scale review_count servings year');
    expect(those(({ valueType }) => !['money', 'number', 'text', 'date'].includes(valueType))).toBe(
      'availability cook_time duration opening_hours prep_time rating total_time',
    );
  });
});

describe('a site', () => {
  const schema = schemaOf(['title', 'price', 'origin']);
  let shop: TeaShop;
  beforeEach(async () => {
    shop = await TeaShop.start();
  });
  afterEach(() => shop.close());

  const table = async () => (await shop.site.tables())[0];
  const rows = async () => shop.rows((await table()).name);
  const rowOf = async (name: string) => (await rows()).find(({ source }) => source.endsWith(name));

  async function teach(name: string, examples) {
    const [page] = await pagesNamed(shop.site, [name]);
    const draft = await teachExamples(shop.site, await table(), [{ page, examples }]);
    await applyWrapper(shop.site, { ...draft, table: (await table()).name, origin: 'taught' });
  }

  test('gives one table, which a second scrape leaves as it is, and a third keeps up to date', async () => {
    const { tables, placed } = await shop.scrape({ schema });
    expect(tables.map(({ wrapper }) => namesOf(wrapper))).toEqual([['title', 'price', 'origin']]);
    expect((await rowOf('assam')).data).toEqual({ title: 'Assam tea', price: '€3.50', origin: 'Dibrugarh' });
    expect(placed.map(({ table, result }) => (table ? result.status : result.warnings[0].code))).toEqual([
      ...Array(9).fill('ok'),
      ...Array(4).fill('other-kind'),
    ]);
    await shop.scrape({ schema });
    expect([(await table()).version, await shop.changes()]).toEqual([1, []]);
    shop.prices.set('Assam', 30).set('Jasmine', 12);
    await shop.scrape({ schema });
    expect((await shop.changes()).map(({ change }) => change).sort()).toEqual(['added', 'changed']);
    expect([(await table()).version, (await rows()).length]).toEqual([1, 10]);
  });

  test('drifts when it is redesigned, and is repaired', async () => {
    await shop.scrape({ schema });
    shop.product = (name, price) =>
      productPage(name, price)
        .replace(/class="(\w+)"/g, 'class="new-$1"')
        .replace(/(<\/?)(article|dl)/g, '$1section')
        .replace(/(<\/?)d[td]/g, '$1div');
    expect((await shop.scrape({ schema })).reports[0]).toMatchObject({ needsRepair: true, pages: 9 });
    const { reports } = await shop.scrape({ schema, offline: true, repair: true });
    expect(reports).toMatchObject([{ needsRepair: false, drifted: 0, pages: 9 }]);
    expect((await rowOf('ceylon')).data).toEqual({ title: 'Ceylon tea', price: '€5.50', origin: 'Kandy' });
  });

  test('keeps its marks through other fields', async () => {
    await shop.scrape({ schema });
    await teach('assam', { origin: 'LH-1000' });
    await shop.scrape({ schema: schemaOf(['price', 'title']), offline: true });
    expect((await rowOf('bancha')).data).toEqual({ price: '€4.50', title: 'Bancha tea' });
    await shop.scrape({ schema, offline: true });
    expect((await rowOf('bancha')).data.origin).toBe('LH-1037');
    await teach('assam', { blurb: 'Picked near Dibrugarh and packed as Assam in small tins.' });
    await shop.scrape({ schema, offline: true, relearn: true });
    expect((await rowOf('bancha')).data).toMatchObject({ origin: 'LH-1037', blurb: expect.stringMatching(/Shizuoka/) });
  });

  test.for([[undefined], [schema]])(
    'keeps a field that was taught, whatever it is asked for next: %#',
    async ([first]) => {
      await shop.scrape({ schema: first });
      await teach('assam', { blurb: 'Picked near Dibrugarh and packed as Assam in small tins.' });
      for (const next of [schemaOf(['price', 'title']), schemaOf('product'), undefined, schema]) {
        await shop.scrape({ schema: next, offline: true, relearn: !next });
        const { data } = await rowOf('bancha');
        expect(data.blurb).toBe('Picked near Shizuoka and packed as Bancha in small tins.');
        if (next) expect(Object.keys(data)).toEqual([...namesOf(next), 'blurb']);
      }
    },
  );

  test('stores what it was asked for, unless no page has that', async () => {
    const run = async (planned) =>
      runScrape(shop.store, await planned, { allowPrivate: true }, { onWarning() {} }, (scraped) => scraped);
    const [spec, once] = [{ urls: [`${shop.origin}/`], delayMs: 0 }, { index: false }];
    const scraped = await run(
      planByAddress(shop.store, { ...spec, schema: schemaOf(['title', 'price', 'voltage']) }, once),
    );
    expect(findingsOf(scraped)).toMatchObject([{ code: 'field-not-found', field: 'voltage' }]);
    const offline = { ...once, offline: true };
    await expect(run(planByName(shop.site, { schema: schemaOf('recipe') }, offline))).rejects.toThrow(/No page is/);
    await run(planByAddress(shop.store, spec, { ...once, relearn: true }));
    expect((await shop.site.tables()).map(({ wrapper }) => namesOf(wrapper))).toEqual([['title', 'price', 'voltage']]);
    await run(planByName(shop.site, {}, { ...offline, dropsSchema: true }));
    expect((await shop.site.tables()).map(({ name }) => name).sort()).toEqual(['pages', 'product-list', 'products']);
  });
});

test('templates and lone pages share a table, and a lone page is corrected without loss', async () => {
  const pages = {
    ...Object.fromEntries(TEAS.slice(0, 3).map((name, nth) => [`${name}.html`, productPage(name, nth + 3)])),
    'stool.html': lonePage('Oak Stool', '$40.00'),
    'jug.html': lonePage('Blue Jug', '£12.00', { tag: 'section' }),
  };
  const store = await openStore(':memory:');
  const source = savedPages('shops', () => arrivalsOf(pages));
  const site = await store.site('shops');
  const run = () =>
    scrape(store, source, { schema: schemaOf(['title', 'price', 'sku']), index: false }, (each) => each);
  async function rows() {
    const records = await all(site.records({ table: (await site.tables())[0] }));
    return Object.fromEntries(records.map(({ result }) => [result.source, Object.values(result.data).join('|')]));
  }
  await run();
  const before = await rows();
  expect(before).toMatchObject({ 'Assam.html': 'Assam tea|€3.50|LH-1000', 'stool.html': 'Oak Stool|$40.00|0097' });
  expect(Object.keys(before)).toHaveLength(5);

  const [[page], [table]] = [await pagesNamed(site, ['jug.html']), await site.tables()];
  const draft = await teachExamples(site, table, [{ page, examples: { sku: 'In stock' } }]);
  await applyWrapper(site, { ...draft, table: table.name, origin: 'taught' });
  expect(await rows()).toEqual({ ...before, 'jug.html': 'Blue Jug|£12.00|In stock' });
  pages['jug.html'] = pages['jug.html'].replace('£12', '£13');
  pages['stool.html'] = pages['stool.html'].replace('$40', '$41');
  expect((await run()).reports).toMatchObject([{ needsRepair: false, shifts: [] }]);
  expect(await rows()).toMatchObject({ 'jug.html': 'Blue Jug|£13.00|In stock', 'stool.html': 'Oak Stool|$41.00|0097' });
  await store.close();
});

test('where there are only lists, their items are the rows', async () => {
  const lists = [0, 4, 8].map((from) =>
    listPage(TEAS.slice(from, from + 4).map((name, nth) => [name, from + nth + 3])),
  );
  const arrivals = arrivalsOf(Object.fromEntries(lists.map((page, nth) => [`${nth}.html`, page])));
  const [store, schema] = [await openStore(':memory:'), schemaOf(['Price', 'name', 'sku'])];
  const { placed, findings } = await scrape(
    store,
    savedPages('lists', () => arrivals),
    { schema, index: false },
    async (each) => ({
      placed: await all(each.placements()),
      findings: findingsOf(each),
    }),
  );
  expect(placed.flatMap(({ result }) => result.data.items)).toHaveLength(12);
  expect(placed[0].result.data.items[0]).toEqual({ Price: '€3.50', name: 'Assam tea', sku: null });
  expect(findings).toMatchObject([{ code: 'field-not-found', field: 'items.sku' }]);
  expect(namesOf((await learnWrapper(arrivals, { schema })).wrapper.fields[0])).toEqual(['Price', 'name', 'sku']);
  await store.close();
});

/** Scrapes saved pages into a store of their own, as often as it is called. */
async function savedSite(pages: Record<string, string>) {
  const store = await openStore(':memory:');
  onTestFinished(() => store.close());
  const site = await store.site('saved');
  const source = savedPages('saved', () => arrivalsOf(pages));
  async function rowsFor(asked?: string | string[], more = {}) {
    await scrape(store, source, { schema: asked && schemaOf(asked), index: false, ...more }, (each) => each);
    const records = await all(site.records({ table: (await site.tables())[0] }));
    return Object.fromEntries(records.map(({ result }) => [result.source, result.data]));
  }
  return { site, rowsFor };
}

const teaPages = (pageOf = productPage) =>
  Object.fromEntries(TEAS.slice(0, 3).map((name, nth) => [`${name}.html`, pageOf(name, nth + 3)]));

test('a table that is asked for other fields keeps its rows', async () => {
  const pages = { ...teaPages(), 'stool.html': lonePage('Oak Stool', '$40.00') };
  const { site, rowsFor } = await savedSite(pages);
  const sources = Object.keys(await rowsFor(['title', 'price']));
  expect(sources).toHaveLength(4);
  expect(Object.keys(await rowsFor(['title', 'author']))).toEqual(sources);
  expect(Object.keys(await rowsFor(['title', 'author'], { relearn: true }))).toEqual(sources);
  pages['stool.html'] = lonePage('Ash Stool', '$40.00');
  expect((await rowsFor(['title', 'author']))['stool.html']).toEqual({ title: 'Ash Stool', author: null });
  // No rules are learnt for a lone page, so no limit on templates can cost it its row.
  expect((await site.tables())[0].wrapper.earlier).toHaveLength(1);
});

test('rules and lone pages spell currency, stock and dates alike, and give the scale of a rating', async () => {
  const facts = (day: number, rated: string) =>
    `<p class="released">Released: <b>March ${day}, 2025</b></p><p class="rating">Rating: ${rated}</p>`;
  const { rowsFor } = await savedSite({
    ...teaPages((name, nth) =>
      productPage(name, nth).replace(
        '</h1>',
        `</h1><p class="stock">${nth > 4 ? 'Sold out' : `Only ${nth} left`}</p>${facts(nth, `4.${nth} out of 5`)}`,
      ),
    ),
    'jug.html': lonePage('Blue Jug', '£12.00').replace('</h1>', `</h1>${facts(9, '8.1/10')}`),
  });
  const rows = await rowsFor(['title', 'price', 'currency', 'availability', 'date', 'rating', 'rating_scale']);
  expect(
    [0, 2]
      .map((nth) => `${TEAS[nth]}.html`)
      .concat('jug.html')
      .map((name) => Object.values(rows[name]).slice(2).join()),
  ).toEqual(['EUR,InStock,2025-03-03,4.3,5', 'EUR,OutOfStock,2025-03-05,4.5,5', 'GBP,InStock,2025-03-09,8.1,10']);
});

test.for([[['title', 'price']], [undefined]])('a chosen type outlasts learning again for %j', async ([asked]) => {
  const { site, rowsFor } = await savedSite(teaPages());
  await rowsFor(asked);
  const [{ name, wrapper }] = await site.tables();
  await applyWrapper(site, {
    table: name,
    wrapper: editFields(wrapper, { types: { price: 'text' } }),
    origin: 'edited',
  });
  await rowsFor(asked, { relearn: true });
  const [table] = await site.tables();
  expect(table.wrapper.fields.find((field) => field.name === 'price')).toMatchObject({ valueType: 'text' });
});

test('a column that was taught stays in a list that is asked for fields, and for none again', async () => {
  const listOf = (from: number) =>
    listPage(TEAS.slice(from, from + 4).map((name, nth) => [name, from + nth + 3])).replace(
      /(\w+) tea<\/a><\/h2>/g,
      '$&<small>Lot $1-7 of spring</small>',
    );
  const { site, rowsFor } = await savedSite(
    Object.fromEntries([0, 4, 8].map((from) => [`${from}.html`, listOf(from)])),
  );
  await rowsFor();
  const [[table], [page]] = [await site.tables(), await pagesNamed(site, ['0.html'])];
  const examples = { [table.wrapper.fields[0].name]: [{ batch: 'Assam-7' }, { batch: 'Bancha-7' }] };
  const draft = await teachExamples(site, table, [{ page, examples }]);
  await applyWrapper(site, { ...draft, table: table.name, origin: 'taught' });
  const listsFor = async (asked?: string[]) =>
    Object.values((await rowsFor(asked, { relearn: !asked }))['4.html']).filter(Array.isArray);
  expect((await listsFor(['name', 'price']))[0][0]).toEqual({ name: 'Earl tea', price: '€7.50', batch: 'Earl-7' });
  expect((await listsFor(['cost', 'title']))[0][0]).toEqual({ cost: '€7.50', title: 'Earl tea', batch: 'Earl-7' });
  const lists = await listsFor();
  expect([lists.length, lists[0][0]]).toMatchObject([1, { batch: 'Earl-7' }]);
  expect(Object.values(lists[0][0]).filter((value) => value === 'Earl tea')).toHaveLength(1);
});
