// Matching, comparing and watching through the command line, HTTP and MCP.
import { cpSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { results } from '../apps/cli/test/harness.js';
import { connectMcp, Sandbox, SHOP, TestServer } from '../apps/server/test/harness.js';
import { openShop, openWebhook } from '../packages/pipeline/test/rival-shops.js';
import { describeWithPostgres, newDatabase } from './postgres.js';

async function succeed(box: Sandbox, line: string) {
  const run = await box.run(line);
  expect(run.status, run.stderr).toBe(0);
  return run.stdout;
}

const arrival = (hook) => vi.waitUntil(() => hook.received[0], { timeout: 60_000, interval: 20 });

test('match reads files, and gives their ids as texts', async () => {
  const box = new Sandbox({
    'a.csv': 'id,title\n17,Glass Teapot\n18,=Linen Apron\n',
    'b.jsonl': '{"id":17,"label":"Apron, linen"}\n{"id":204,"label":"Teapot (glass)"}\n',
  });
  expect(results(await succeed(box, 'match a.csv b.jsonl'))).toMatchObject([
    {
      left: '17',
      right: '204',
      confidence: expect.any(Number),
      reasons: [expect.any(String)],
      left_name: 'Glass Teapot',
    },
    { left: '18', right: '17' },
  ]);
  expect(await succeed(box, 'match a.csv b.jsonl -f csv')).toContain("'=Linen Apron");
  expect(await box.run('match a.csv c.csv')).toMatchObject({ status: 1, stderr: expect.stringContaining('no file') });
  expect((await box.run('match a.csv b.jsonl --same')).status).toBe(2);
});

test('the example shops are compared, followed and watched on the command line', async () => {
  const box = new Sandbox();
  for (const name of ['outlet', 'market']) cpSync(`${SHOP}/../${name}`, box.path(name), { recursive: true });
  for (const name of ['shop', 'outlet', 'market']) await succeed(box, `scrape ${name} --no-index`);
  const table = await succeed(box, 'compare -f table');
  expect(table).toMatch(/Stovetop Kettle +€49.00 +44,90 € +EUR 51.00 +outlet +6.10 EUR/);
  expect(table).toMatch(/99,00 € \(sold out\) +EUR 124.00 +shop/);
  expect(table).toMatch(/^Tall Stockpot +€68.00$/m);
  await succeed(box, 'compare shop outlet -o prices.csv');
  expect(box.read('prices.csv')).toContain('Stovetop Kettle,49,EUR,44.9,EUR,outlet,4.1,EUR');
  const [first, ...others] = results(await succeed(box, 'match shop outlet'));
  await succeed(box, `match ${first.left} ${first.right} --not-same`);
  expect(results(await succeed(box, 'match shop outlet'))).toEqual(others);

  await succeed(box, 'watch add sales outlet market --when fell:10%');
  box.write('outlet/index.html', box.read('outlet/index.html').replace('44,90', '39,90'));
  expect(await succeed(box, 'watch run -f text')).toContain('price 44,90 € → 39,90 €');
  expect(await box.run('watch run')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await succeed(box, 'watch feed sales')).toContain('<title>sales: 1 price fell</title>');
  expect(await succeed(box, 'history kettle --site outlet -f text')).toMatch(/44.90 ┤█.*39.90 ┤█+▄/s);

  const fell = await box.run('diff --when fell --typed --exit-code');
  expect([fell.status, ...results(fell.stdout)]).toMatchObject([
    3,
    { site: box.path('outlet'), after: { price: { amount: 39.9 } } },
  ]);
  expect(fell.stderr).toContain('shop has no earlier scrape');
  expect(await succeed(box, 'diff --fields material --exit-code')).toBe('');
  expect((await box.run('diff --fields nothing')).stderr).toContain('No table has a field nothing');

  const hook = await openWebhook();
  box.write('hooks.txt', hook.url);
  expect(await succeed(box, 'watch add hooked outlet --to @hooks.txt')).toMatch(/^whsec_\S+\n$/);
  await succeed(box, 'watch test hooked');
  expect(JSON.parse(hook.received[0].body).summary).toBe('hooked: 1 test');
  await succeed(box, 'watch pause hooked');
  await succeed(box, 'watch remove sales');
  const listed = await succeed(box, 'watch list -f text');
  expect(listed).toMatch(/^hooked \(watch 2\): every 1d, paused/);
  expect(listed).not.toMatch(/hunter2|whsec_/);
});

test('a server runs the watches, and HTTP and MCP have all of it', async () => {
  const [box, hook] = [new Sandbox(), await openWebhook()];
  const shops = [await openShop(undefined, 'table'), await openShop(undefined, 'cards', 22)];
  for (const { origin } of shops) await succeed(box, `scrape ${origin}/ --delay 0`);
  const server = await TestServer.start('--allow-private', box);
  shops[1].goods[0].price = 11;
  await server.ok('POST /api/watches', { name: 'sales', sites: [1, 2], when: ['fell'], to: [hook.url] });
  const call = await connectMcp('--allow-private', box);
  expect(JSON.parse((await arrival(hook)).body).summary).toBe('sales: 1 price fell');

  const comparison = await server.ok('POST /api/compare', { limit: 10 });
  expect(comparison.products.at(-1)).toMatchObject({ name: 'Stovetop Kettle', cheapest: [shops[1].label] });
  const named = comparison.shops.map((shop) => ({ ...shop, table: `${shop.site}/${shop.table}` }));
  expect(await call('compare', {})).toEqual({ ...comparison, shops: named });
  const { row } = comparison.products.at(-1).offers[1];
  expect((await server.ok(`GET /api/history?row=${row}`)).versions).toHaveLength(2);
  expect((await server.call('GET /api/history?row=kettle')).body).toMatchObject({ status: 400, code: 'several-rows' });
  expect((await server.ok('POST /api/matches', { left: 1, right: 2 })).total).toBe(8);
  expect(await server.ok('POST /api/compare/export', { format: 'csv' })).toContain('Stovetop Kettle,20,EUR,11,EUR');
  expect((await server.ok('GET /api/sites/2/diff?when=fell&fields=price&typed=true')).changes).toMatchObject([
    { after: { price: { amount: 11 } } },
  ]);
  expect(await server.ok('GET /api/watches/sales/feed')).toContain('€22.00 → €11.00');
  await vi.waitUntil(async () => !(await server.ok('GET /api/watches')).watches[0].isRunning, { timeout: 60_000 });
  expect((await server.ok('POST /api/watches/sales/run', {})).message).toBeNull();
  expect((await call('watch_messages', { watch: 'sales' })).messages).toMatchObject([
    { deliveries: [{ hasArrived: true }] },
  ]);
  expect(await server.ok('PATCH /api/watches/1', { paused: true })).toMatchObject({ isPaused: true });
  expect(JSON.stringify(await call('remove_watch', { watch: 1 })) + server.log).not.toMatch(/hunter2|whsec_/);
  expect(await server.ok('GET /api/watches')).toEqual({ watches: [] });
});

describeWithPostgres('on PostgreSQL', () => {
  test('a worker runs a watch that was copied there', async () => {
    const [box, db, shop, hook] = [
      new Sandbox(),
      await newDatabase(),
      await openShop(undefined, 'table'),
      await openWebhook(),
    ];
    await succeed(box, `scrape ${shop.origin}/ --delay 0`);
    await succeed(box, `watch add sales 1 --to ${hook.url}`);
    await succeed(box, `copy ternary.db ${db}`);
    shop.goods.push({ name: 'Bread Tin', price: 9, inStock: true });
    const worker = box.start(`worker --allow-private --db ${db}`);
    onTestFinished(() => void worker.kill('SIGKILL'));
    expect(JSON.parse((await arrival(hook)).body).events).toMatchObject([
      { kinds: ['added'], name: 'Bread Tin', row: 9 },
    ]);
  });
});
