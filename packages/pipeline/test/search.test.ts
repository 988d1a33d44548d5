import { openStore } from '@ternary/store';
import { editFields } from '@ternary/wrapper';
import { expect, test } from 'vitest';
import { openIndex, savedPages, scrape } from '../src/index.js';
import { subjectsOf, subjectsOfRows } from '../src/indexing/subjects.js';
import { findHits } from '../src/operations/hits.js';
import { applyWrapper } from '../src/upkeep/apply-wrapper.js';

const page = (name, text, price = '€9.50') => ({
  type: 'page',
  page: {
    source: `https://tea.example/${name}`,
    url: `https://tea.example/${name}`,
    content: `<title>${name} | Leaf House</title><nav><a href="/Assam">Bestseller</a></nav><div class="top">Free delivery</div>
      <main><h1>${name}</h1><dl><dt>Price</dt><dd>${price}</dd></dl><p>${text}</p><img src="/photos/${name}.jpg"></main>`,
  },
});
const teas = [
  page('Assam', 'Malty, with free leaves', '€4.20'),
  page('Bancha', 'Grassy', '€12.00'),
  page('Ceylon', 'Brisk'),
  page('Dragon', 'Nutty', '€30.00'),
];

async function scraper() {
  const store = await openStore(':memory:');
  const run = (pages, options = {}, address = 'teas') =>
    scrape(
      store,
      savedPages(address, () => pages),
      options,
      () => {},
    );
  const titles = async (query, options) =>
    (await (await openIndex(store)).search(query, { wordnet: false, ...options })).hits.map(({ title }) => title);
  return { store, run, titles };
}

test("a page's data is indexed, and its template is not", async () => {
  const { run, titles } = await scraper();
  await run(teas);
  expect(await titles('bestseller delivery price house photos')).toEqual([]);
  expect(await titles('free')).toEqual(['Assam']);
  expect(await titles('price:>9 site:tea.example', { sort: '-price' })).toEqual(['Dragon', 'Bancha', 'Ceylon']);
  expect((await titles('', { ranking: 'paper' }))[0]).toBe('Assam');
});

test('the index reads a field as its type says, and follows a change of that', async () => {
  const { store, run, titles } = await scraper();
  const facts = (weight, stock) => `${weight}</dd><dt>Stock</dt><dd>${stock}`;
  const packs = [
    page('Assam', 'Malty', `€4.20</dd><dt>Weight</dt><dd>${facts('50 g', '9 in stock')}`),
    page('Bancha', 'Grassy', `€12.00</dd><dt>Weight</dt><dd>${facts('1.2 kg', 'Sold out')}`),
    page('Ceylon', 'Brisk', `€9.50</dd><dt>Weight</dt><dd>${facts('250 g', 'Only 2 left')}`),
  ];
  await run(packs);
  expect(await titles('weight:>100', { sort: '-weight' })).toEqual(['Bancha', 'Ceylon']);
  expect((await titles('stock_status:InStock')).sort()).toEqual(['Assam', 'Ceylon']);
  expect(await titles('stock_status:OutOfStock')).toEqual(['Bancha']);
  expect(await titles('stock:"sold out"')).toEqual(['Bancha']);

  const site = await store.site('teas');
  const [{ name, wrapper }] = await site.tables();
  await applyWrapper(site, {
    table: name,
    wrapper: editFields(wrapper, { types: { stock: 'text' } }),
    origin: 'edited',
  });
  const { hits } = await (await openIndex(store)).search('grassy');
  expect(hits.map(({ tags }) => Object.keys(tags))).toEqual([['site', 'table']]);
});

test('the index follows the records, wherever a scrape is cut off', async () => {
  const later = [page('Assam', 'Smoky', '€4.20'), ...teas.slice(2)];
  for (const stage of ['extract', 'index', undefined]) {
    const { store, run, titles } = await scraper();
    await run(teas);
    const onProgress = (progress) => {
      if (progress.stage === stage) throw new Error('cut off');
    };
    await run(later, { onProgress }).catch((error) => expect(error.message).toBe('cut off'));
    const site = await store.site('teas');
    const stored = [];
    for await (const { result } of site.records({ table: (await site.tables())[0] })) stored.push(result.data);
    expect((await titles('')).sort()).toEqual(stored.map(({ title }) => title));
    expect(await titles('smoky')).toEqual(stage === 'extract' ? [] : ['Assam']);
    expect(await titles('malty')).toEqual(stage === 'extract' ? ['Assam'] : []);
  }
});

test('a page of two sites is found once, for as long as either has it', async () => {
  const { run, titles } = await scraper();
  await run(teas, { index: false }, 'all');
  await run(teas, {}, 'some');
  expect(await titles('grassy')).toEqual(['Bancha']);
  await run(teas.slice(2), {}, 'some');
  expect(await titles('grassy')).toEqual(['Bancha']);
  await run(teas.slice(2), {}, 'all');
  expect(await titles('grassy')).toEqual([]);
});

test('of two processes that take the same pages off the backlog, the second writes nothing', async () => {
  const { store, run } = await scraper();
  await run(teas, { index: false });
  const backlog = (await store.site('teas')).backlog();
  const late = backlog.settling(await backlog.entries(0, 10));
  await openIndex(store);
  await expect(late.write(async () => {})).rejects.toMatchObject({ code: 'busy' });
});

const listPage = (name, rows) => ({
  type: 'page',
  page: {
    source: `https://pots.example/${name}`,
    url: `https://pots.example/${name}`,
    content: `<title>${name} | Töpfe</title><main><h1>${name}</h1><ul>${rows
      .map(
        ([title, price, weight]) =>
          `<li class="ware"><h2 class="name">${title}</h2><span class="preis">${price}</span> <i class="weight">${weight}</i></li>`,
      )
      .join('')}</ul></main>`,
  },
});

test('each row of a list is a hit, found by the kinds of its fields, and goes when its page loses it', async () => {
  const { store, run } = await scraper();
  const hobs = [
    ['Copper Kettle', '€466.00', '1.2 kg'],
    ['Tin Kettle', '€8.00', '0.4 kg'],
    ['Iron Pan', '€7.00', '2.5 kg'],
  ];
  const shelves = [
    ['Glass Jug', '€15.00', '0.7 kg'],
    ['Clay Mug', '€11.00', '0.3 kg'],
    ['Oak Tray', '€22.00', '0.9 kg'],
  ];
  await run([listPage('Hob', hobs), listPage('Shelf', shelves)], {}, 'pots');
  await run(teas);
  const site = await store.site('pots');
  const [{ name, wrapper }] = await site.tables();
  await applyWrapper(site, {
    table: name,
    wrapper: editFields(wrapper, { rename: { 'products.price': 'Our offer' } }),
    origin: 'edited',
  });
  const hitsOf = async (query, options = {}) => (await findHits(store, await openIndex(store), query, options)).hits;
  const titles = async (query, options?) => (await hitsOf(query, options)).map(({ title }) => title);

  expect(await hitsOf('kettle price:<50')).toMatchObject([
    { title: 'Tin Kettle', parent: 'https://pots.example/Hob', fields: { 'Our offer': [{ value: 8 }] } },
  ]);
  expect(await titles('price:<9', { sort: 'price' })).toEqual(['Assam', 'Iron Pan', 'Tin Kettle']);
  expect(await titles('weight:<500g', { sort: 'weight' })).toEqual(['Clay Mug', 'Tin Kettle']);
  expect(await titles('copper')).toEqual(['Copper Kettle']);
  await run([listPage('Hob', hobs.slice(0, 2)), listPage('Shelf', shelves)], {}, 'pots');
  expect(await titles('iron')).toEqual([]);
});

test('a row repeats the page that has its title, its price and its address', () => {
  const own = { site: 'shop', url: 'shop/goods/pan.html' };
  const [ofPage] = subjectsOf({ title: 'Pan', price: 7, addresses: [own.url] }, own);
  const row = (change = {}) => ({ title: 'Pan', price: 7, addresses: ['goods/pan.html'], data: {}, ...change });
  const repeats = (...rows) =>
    subjectsOfRows(rows, { site: 'shop', url: 'shop/index.html' }).map((each) => each.includes(ofPage));
  expect(repeats(row(), row({ price: 8 }), row({ title: 'Lid' }), row({ addresses: [] }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(repeats(row({ data: { size: 'S' } }), row({ data: { size: 'L' } }))).toEqual([false, false]);
});
