import { expect, test } from 'vitest';
import { connectMcp, filesOf, Sandbox, SHOP, serve } from './harness.js';

test('an agent scrapes, reads, searches, learns and extracts', async () => {
  const [shop, call] = [await serve(filesOf(SHOP)), await connectMcp('--allow-private --max-job-pages 50')];
  const { client, progress } = call;
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(
    `add_watch compare diff extract history judge_match learn marks match more pause_watch prune_history read records remove
    remove_watch repair run_watch scrape search sites teach test_watch watch_messages watches`.split(/\s+/),
  );
  expect(tools.filter(({ annotations }) => annotations.destructiveHint)).toMatchObject([
    { name: 'remove' },
    { name: 'prune_history' },
    { name: 'remove_watch' },
  ]);

  for (const { name, inputSchema } of tools)
    for (const [option, { description }] of Object.entries(inputSchema.properties))
      expect(description, `${name}.${option}`).toBeTypeOf('string');

  const { site, tables } = await call('scrape', { url: shop, delayMs: 0 });
  expect(tables[0]).toMatchObject({ name: 'products', pages: 14, sample: { length: 3 } });
  expect(progress).not.toEqual([]);
  expect(await call('records', { site, table: 'products', offset: 12 })).toMatchObject({
    total: 14,
    records: { length: 2 },
  });
  expect((await call('search', { query: 'kettle' })).hits[0]).toMatchObject({
    title: 'Stovetop Kettle',
    table: '1/products',
  });
  expect(tables[0].table).toBe('1/products');
  const chosen = await call('records', { table: '1/products', fields: ['price', 'reviews.stars'], typed: true });
  expect(chosen.records[0].data).toEqual({
    price: { amount: 119, currency: 'EUR' },
    reviews: [{ stars: 5 }, { stars: 3 }],
  });
  expect(await call('records', { table: 'products', fields: ['prise'] })).toMatch(/Did you mean "price"/);
  expect(await call('records', { table: 'products', field: ['price'] })).toMatch(/It has no option field/);
  expect(await call('records', { table: '1/product' })).toMatch(/^not-found: .* Choose from 1\/products, /);
  for (const named of [{ table: '1/products' }, { site: '1/products' }]) {
    expect(await call('sites', named)).toMatchObject({ sites: [{ id: 1 }] });
    expect(await call('history', { ...named, row: 'kettle.html' })).toMatchObject({ table: '1/products' });
    expect(await call('remove', named)).toMatch(/only with its whole site/);
  }
  expect(await call('scrape', { table: '1/products', offline: true })).toMatchObject({ site: 1 });
  const { table: list } = tables[1];
  expect(await call('records', { table: list })).toMatchObject({ total: 3 });
  expect(await call('records', { table: list, flat: true })).toMatchObject({ total: 14 });
  const prices = await call('records', { table: list, fields: ['price'], typed: true, offset: 13 });
  expect(prices.records.map(({ data }) => data)).toEqual([{ price: { amount: expect.any(Number), currency: 'EUR' } }]);
  for (const page of [{ url: `${shop}/products/kettle.html` }, { table: '1/products', url: 'kettle.html' }]) {
    const { title, markdown } = await call('read', page);
    expect([title, markdown]).toEqual(['Stovetop Kettle', expect.stringContaining('## Specifications')]);
    expect(markdown).not.toContain('About us');
  }
  expect(await call('read', { url: `${shop}/none.html` })).toMatch(/^not-found: .*404/);

  const table = { site, table: 'products' };
  const taught = await call('teach', { ...table, examples: { '*': { heading: 'css:h1' } }, pages: ['about.html'] });
  expect(taught).toMatchObject({
    version: 2,
    rows: [{ field: 'heading', filled: 15, changed: 0, emptied: 0 }],
    fields: expect.arrayContaining([{ name: 'heading', type: 'value', valueType: 'text' }]),
  });
  expect((await call('records', table)).total).toBe(15);
  await call('teach', { ...table, remove: [{ page: 'about.html' }] });
  expect((await call('marks', table)).marks.map(({ field }) => field)).toEqual(Array(8).fill('heading'));
  expect(await call('repair', table)).toMatch(/^nothing-to-repair/);
  expect(await call('repair', { ...table, retire: ['heading'] })).toMatchObject({ isSaved: true });
  expect((await call('records', table)).records[0]).toMatchObject({ status: 'ok', data: { heading: null } });

  const examples = { name: 'Stovetop Kettle', price: '€49.00' };
  const { wrapper } = await call('learn', { pages: [{ url: `${shop}/products/kettle.html`, examples }] });
  const pages = [{ url: `${shop}/products/casserole.html` }];
  for (const each of [wrapper, `${site}/products`])
    expect((await call('extract', { wrapper: each, pages })).results).toMatchObject([{ data: { price: '€119.00' } }]);
  expect((await call('extract', { wrapper, pages, locale: 'en' })).results[0].data.price).toBeTypeOf('object');
  expect(await call('extract', { wrapper: 'shop/wrapper.json', pages })).toMatch(/^not-found: There is no wrapper/);
  for (const asked of [
    { fields: ['price'] },
    { schema: wrapper },
    { schema: `${site}/products` },
    { schema: { properties: { price: {} } } },
  ])
    expect((await call('extract', { ...asked, pages })).results).toMatchObject([{ data: { price: '€119.00' } }]);
  expect(await call('extract', { schema: 'package.json', pages })).toMatch(/^unknown-schema/);
  expect((await call('scrape', { site, offline: true, fields: ['title', 'price', 'sku'] })).tables).toMatchObject([
    { name: 'products', pages: 14, fields: [{ name: 'title' }, { name: 'price' }, { name: 'sku' }] },
  ]);
  expect(await call('scrape', {})).toMatch(/Give either a url or a site/);
});

test('it answers what was piped in, fetches no private address, and ends with its input', async () => {
  let requests = 0;
  const url = await serve((_, response) => response.end(String(++requests)));
  const clientInfo = { name: 'test', version: '1' };
  const messages = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
    { id: 2, method: 'tools/call', params: { name: 'scrape', arguments: { url } } },
  ];
  const input = messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
  const { status, stdout } = await new Sandbox().run('mcp', { input });
  const [, answer] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answer.result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('--allow-private') }],
  });
  expect([status, requests]).toEqual([0, 0]);
});
