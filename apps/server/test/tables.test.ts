import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { filesOf, REDESIGNED_SHOP, Sandbox, SHOP, serve, TestServer } from './harness.js';

const TABLE = '/api/sites/1/tables/products';
let server: TestServer;
let scratch: string;
let shop: string;
let design = SHOP;

beforeAll(async () => {
  shop = await serve((request, response) => filesOf(design)(request, response));
  const sandbox = new Sandbox();
  scratch = `${sandbox.root}/tmp`;
  mkdirSync(scratch);
  server = await TestServer.start('--allow-private', sandbox, { TMPDIR: scratch });
  await server.finish('POST /api/jobs', { url: shop, delayMs: 0 });
});

const records = async () => (await server.ok(`GET ${TABLE}/records`)).records;
const recordOf = async (name) => (await records()).find(({ source }) => source.endsWith(`/${name}.html`));
const viewOf = async (name) => server.ok(`GET /api/sites/1/pages/${(await recordOf(name)).page}`);
const textsIn = (html) =>
  [...html.matchAll(/data-at="(\d+)" data-text>([^<]*)/g)].map(([, at, text]) => ({ at: +at, text }));

describe('a scraped site', () => {
  test('has tables whose records come in stretches', async () => {
    const { sites } = await server.ok('GET /api/sites');
    expect(sites).toMatchObject([
      { id: 1, isOnWeb: true, tables: [{ name: 'products', pages: 14 }, { pages: 3 }, { pages: 1 }] },
    ]);
    const stretch = await server.ok(`GET ${TABLE}/records?offset=10&limit=3`);
    expect(stretch).toEqual({ records: (await records()).slice(10, 13), offset: 10, total: 14 });
    expect((await server.ok(`GET ${TABLE}/records?status=drifted`)).total).toBe(0);
    const lone = await server.ok('GET /api/sites/1/tables/pages/records');
    expect(lone.records).toMatchObject([{ source: `${shop}/about.html` }]);
    expect(await server.ok('GET /api/sites/1/tables/unmatched/records')).toMatchObject({ total: 0 });
    expect((await server.call('GET /api/sites/1/tables/prods')).body.detail).toMatch(/Choose from products/);
  });

  test('exports what the command line does', async () => {
    const { text, headers } = await server.call(`GET ${TABLE}/export?format=csv&typed=true`);
    expect(headers['content-disposition']).toContain('filename="products.csv"');
    const { stdout } = await server.sandbox.run('export --table products --format csv --typed');
    expect(text).toBe(`\uFEFF${stdout}`);
    expect((await server.ok('GET /api/sites/1/export?format=xlsx')).slice(0, 2)).toBe('PK');
    expect(await server.ok('GET /api/sites/1/export?format=markdown')).toMatch(/^PK.*products\/kettle\.md/s);
    expect(await server.ok('GET /api/sites/1/tables/pages/export?format=jsonl')).toContain('/about.html');
    expect((await server.call('GET /api/sites/1/export?format=parquet')).body.code).toBe('several-tables');
  });

  test('leaves no file of an export whose client hung up', async () => {
    const signal = AbortSignal.timeout(20);
    await fetch(`${server.origin}${TABLE}/export?format=xlsx`, { signal }).catch(() => {});
    await server.ok(`GET ${TABLE}/export?format=xlsx`);
    await vi.waitFor(() => expect(readdirSync(scratch)).toEqual([]), { timeout: 10_000 });
  });

  test('has records as its description has them', async () => {
    const { paths } = await server.ok('GET /openapi.json');
    const { schema } = paths['/api/sites/{site}/tables/{table}/records'].get.responses[200].content['application/json'];
    expect(schema.properties.records.items.required.sort()).toEqual(Object.keys((await records())[0]).sort());
  });

  test('bears with ordinary slips, or says what they are', async () => {
    expect((await server.call(`GET ${TABLE}/export?locale=zz-zzzzzzzz-12`)).status).toBe(422);
    expect((await server.ok('POST /api/jobs/1/cancel', '')).state).toBe('done');
    expect((await server.ok('GET /api/jobs/')).jobs).toHaveLength(1);
    const deep = await server.call('POST /api/learn', { pages: [{ content: '<div>'.repeat(9999) }] });
    expect(deep.body.detail).toContain('--max-nesting');
  });

  test('is searched, and a hit leads to its page', async () => {
    const { hits, facets } = await server.ok('GET /api/search?q=kettle&facet=table');
    expect(hits[0]).toMatchObject({ title: 'Stovetop Kettle', url: `${shop}/products/kettle.html` });
    expect(facets.table).toContainEqual({ value: 'products', count: expect.any(Number), filter: 'table:="products"' });
    const found = await server.ok(`GET /api/pages?id=${encodeURIComponent(hits[0].id)}`);
    expect(found).toEqual({ site: 1, table: 'products', page: (await recordOf('kettle')).page });
    expect((await server.call('GET /api/search?q=x&sort=prize')).status).toBe(400);
    expect((await server.call('GET /api/search?query=kettle')).body.detail).toContain('query');
    expect((await server.ok('GET /api/search?table=wares')).warnings).toEqual([expect.stringContaining('products')]);
  });

  test('shows where each value stands', async () => {
    const { html, places, result } = await viewOf('kettle');
    const textAt = ({ from, to }) => textsIn(html).flatMap(({ at, text }) => (from <= at && at < to ? text : []));
    expect(places.filter(({ field }) => field === 'price').map(textAt)).toEqual([['€49.00']]);
    expect(places.filter(({ field }) => field === 'tags').flatMap(textAt)).toEqual(result.data.tags);
    expect(places.filter(({ field }) => field === 'reviews')).toHaveLength(result.data.reviews.length);
  });

  test('has rules and a tree to draw', async () => {
    const { rules, found } = await server.ok(`GET ${TABLE}/rules?field=price`);
    expect(rules[0]).toMatchObject({ won: true, found, chains: { find: { landmarks: expect.any(Array) } } });
    expect((await server.ok(`GET ${TABLE}/tree`)).tree[0].branch).toBe('root');
  });
});

describe('changing a table', () => {
  test('renames and drops fields in a new version, which the search index follows', async () => {
    await server.finish(`PATCH ${TABLE}/fields`, { rename: { price: 'cost' }, drop: ['weight', 'tags'], basedOn: 1 });
    const { data } = await recordOf('kettle');
    expect(data.cost).toBe('€49.00');
    expect(Object.keys(data)).not.toContain('weight');
    expect((await server.ok('GET /api/search?q=cost:49')).hits[0].title).toBe('Stovetop Kettle');
    expect((await server.ok(`GET ${TABLE}/versions`)).versions).toMatchObject([
      { origin: 'edited' },
      { origin: 'learnt' },
    ]);
    expect(await server.ok(`GET ${TABLE}/wrapper?version=1`)).toHaveProperty('fields.1.name', 'price');
  });

  test('refuses a stale or wrong change', async () => {
    expect((await server.call(`PATCH ${TABLE}/fields`, { drop: ['title'], basedOn: 1 })).body.code).toBe(
      'stale-version',
    );
    expect((await server.call(`PATCH ${TABLE}/fields`, { drop: ['titel'] })).body.detail).toMatch(
      /Did you mean "title"/,
    );
    const damaged = { wrapper: { format: 'ternary-wrapper', version: 1, fields: 7 } };
    expect((await server.call(`PUT ${TABLE}/wrapper`, damaged)).status).toBe(422);
    expect((await server.ok(`GET ${TABLE}`)).version).toBe(2);
  });

  test('learns a value and a list from marks, and saves them only when asked', async () => {
    const { html, page } = await viewOf('kettle');
    const first = (await server.ok(`GET ${TABLE}/wrapper?version=1`)) as object;
    const original = (name) =>
      server.ok('POST /api/extract', { wrapper: first, pages: [{ url: `${shop}/products/${name}.html` }] });
    const [kettle, casserole] = [
      (await original('kettle')).results[0].data,
      (await original('casserole')).results[0].data,
    ];
    const mark = (field, text, isList?) => ({
      page,
      field,
      text,
      isList,
      at: textsIn(html).findLast((each) => each.text === text).at,
    });
    const marks = [mark('mass', kettle.weight), ...kettle.tags.slice(0, 2).map((tag) => mark('labels', tag, true))];
    const draft = await server.ok(`POST ${TABLE}/teach`, { marks });
    const other = draft.preview.find(({ source }) => source.endsWith('casserole.html'));
    expect(other.data).toEqual({ ...other.before, mass: '4.9 kg', labels: casserole.tags });
    expect(draft.places.map(({ field }) => field)).toContain('mass');
    expect((await recordOf('casserole')).data.mass).toBeUndefined();

    await server.finish(`PUT ${TABLE}/wrapper`, { wrapper: draft.wrapper, origin: 'taught', basedOn: draft.basedOn });
    expect((await recordOf('casserole')).data.mass).toBe('4.9 kg');
  });

  test('keeps its changes through a redesign, shows the harm by field, and is repaired', async () => {
    expect((await server.call(`POST ${TABLE}/repair`)).body.code).toBe('nothing-to-repair');
    design = REDESIGNED_SHOP;
    await server.finish('POST /api/jobs', { site: 1 });
    await server.finish(`PATCH ${TABLE}/fields`, { rename: { cost: 'amount' } });
    expect((await server.ok(`GET ${TABLE}`)).needsRepair).toBe(true);
    const { runs } = await server.ok(`GET ${TABLE}/health`);
    expect(runs).toMatchObject([
      { run: 1, drifted: 0, fields: { amount: { filled: 1, doubted: 0 }, 'reviews.stars': { filled: 1 } } },
      { run: 2, drifted: 14 },
    ]);

    const { wrapper, pages, fields } = await server.ok(`POST ${TABLE}/repair`);
    expect(fields.find(({ name }) => name === 'amount').placedBy).not.toBeNull();
    for (const { known, repaired } of pages) expect(repaired.data.title).toBe(known.title);
    expect(pages[0].known.amount).toMatch(/^€/);
    const accept = (await server.ok(`GET ${TABLE}`)).fields.flatMap(({ name }) => (name === 'amount' ? [] : name));
    await server.finish(`PUT ${TABLE}/repair`, { wrapper, accept });
    const repaired = await server.ok(`GET ${TABLE}`);
    expect(repaired).toMatchObject({ needsRepair: false, origin: 'repaired' });
    expect(repaired.deferred).toEqual(['amount']);
    await server.finish(`PATCH ${TABLE}/fields`, { retire: [...repaired.unplaced, 'amount'] });
    expect(await server.ok(`GET ${TABLE}`)).toMatchObject({ unplaced: [], deferred: [], drifted: 0 });
  });
});

describe('pages in a request', () => {
  const page = (folder, name) => ({ source: name, content: readFileSync(`${folder}/products/${name}.html`, 'utf8') });

  test('are learnt from, extracted and repaired', async () => {
    const examples = { name: 'Stovetop Kettle', price: '€49.00' };
    const { wrapper } = await server.ok('POST /api/learn', { pages: [{ ...page(SHOP, 'kettle'), examples }] });
    const pages = [page(SHOP, 'casserole'), { url: `${shop}/missing.html` }];
    const { results } = await server.ok('POST /api/extract', { wrapper, pages, typed: true });
    expect(results).toMatchObject([{ data: { price: { amount: 119, currency: 'EUR' } } }, { status: 'unmatched' }]);

    const later = ['kettle', 'casserole', 'chefs-knife'].map((name) => page(REDESIGNED_SHOP, name));
    const repaired = await server.ok('POST /api/repair', { wrapper, pages: later });
    const again = await server.ok('POST /api/extract', { wrapper: repaired.wrapper, pages: later.slice(0, 1) });
    expect(again.results).toMatchObject([{ status: 'drifted', data: { ...examples, price: '€52.00' } }]);
    expect(again.results[0].warnings.map(({ code }) => code)).toEqual(['unconfirmed', 'unconfirmed']);
  });

  test('are read by a schema', async () => {
    const pages = [{ content: '<title>Tea</title><h1>Tea</h1><p>Boil the <b>water</b> first.' }];
    const { results } = await server.ok('POST /api/extract', { schema: 'article', pages });
    expect(results).toMatchObject([
      { data: { title: 'Tea', markdown: expect.stringContaining('Boil the **water** first.') } },
    ]);
    expect((await server.call('POST /api/extract', { schema: 'articel', pages })).body.code).toBe('unknown-schema');
    expect((await server.call('POST /api/extract', { pages })).body.code).toBe('invalid-request');
  });

  test('meet expressions', async () => {
    const post = (name, body) => server.ok(`POST /api/expressions/${name}`, body);
    expect(await post('check', { expression: '.* <p> .*' })).toMatchObject({ unambiguous: false, maximal: null });
    expect(await post('check', await post('maximize', { expression: 'q <p> r' }))).toEqual({
      unambiguous: true,
      maximal: true,
    });
    const matched = await post('match', { expression: '[^ b]* <b> .*', content: '<p>One <b>two</b> <b>three</b>' });
    expect(matched).toMatchObject({ total: 1, matches: [{ name: 'b', text: 'two' }] });
    expect((await server.call('POST /api/expressions/check', { expression: '((' })).status).toBe(422);
  });
});
