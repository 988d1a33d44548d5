import { expect, test } from 'vitest';
import { listPage, pathOf, productPage, SPOILERS, TEAS } from '../../../packages/pipeline/test/tea-shop.js';
import { results, Sandbox, serve } from './harness.js';

const ROWS = TEAS.slice(0, 6).map((name, nth) => [name, nth + 3]);
const teaPages = () => Object.fromEntries(ROWS.map(([name, price]) => [`teas/${name}.html`, productPage(name, price)]));
const EXAMPLES = JSON.stringify({ 'Assam.html': { name: 'Assam tea' } });

test.concurrent('a folder is read again by name, with its flags and the table of its --wrapper', async () => {
  const box = new Sandbox({ ...teaPages(), 'teas/list.html': listPage(ROWS), 'examples.json': EXAMPLES });
  await box.run('learn teas --examples examples.json -o names.wrapper.json');
  const first = await box.run(
    'scrape teas --wrapper names.wrapper.json --base-url https://shop.example/ --max-pages 7',
  );
  expect(results(first.stdout)[0]).toMatchObject({ table: 'names', data: { name: 'Assam tea' } });
  expect((await box.run('scrape /tea')).stdout).toBe(first.stdout);
  expect((await box.run('scrape /tea --offline --max-pages 2')).stdout).toBe(first.stdout);
  expect(results((await box.run('status -f jsonl')).stdout)).toMatchObject([
    { spec: { paths: [box.path('teas')], baseUrl: 'https://shop.example/', maxPages: 7, keepsToWrapper: true } },
  ]);
  expect(await box.run('scrape 1 --repair')).toMatchObject({ status: 2, stderr: expect.stringContaining('--relearn') });
  expect(await box.run('scrape coffee')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no file or folder'),
  });
});

test.concurrent('what was taught with --all-columns stays in a scrape by name', async () => {
  const box = new Sandbox({ ...teaPages(), 'examples.json': EXAMPLES });
  await box.run('scrape teas --examples examples.json --all-columns');
  expect(results((await box.run('scrape 1')).stdout)[1].data).toEqual({ name: 'Bancha tea' });
});

test.concurrent('junk is named, fails --strict, and leaves the rows marked as kept', async () => {
  let spoilt = (_path) => false;
  const origin = await serve(({ url }, response) => {
    const row = ROWS.find(([name]) => pathOf(name) === url);
    const html = row ? productPage(...row) : url === '/' ? listPage(ROWS) : undefined;
    response
      .writeHead(html ? 200 : 404, { 'content-type': 'text/html' })
      .end(html && spoilt(url) ? SPOILERS.maintenance() : html);
  });
  const box = new Sandbox();
  await box.run(`scrape ${origin} --delay 0`);
  spoilt = (path) => path === pathOf('Assam') || path === pathOf('Bancha');
  const partly = await box.run('scrape 1 --strict --out out -f csv');
  expect(partly).toMatchObject({ status: 3, stderr: expect.stringMatching(/failed, junk.*2 could not be read/s) });
  const table = box.read('out/products.csv');
  expect(table.match(/,stale,.*,\d{4}-\d\d-\d\dT/g)).toHaveLength(2);
  expect(`\uFEFF${(await box.run('export --table products -f csv')).stdout}`).toBe(table);
  expect((await box.run('export --table products -f table')).stdout).toMatch(/status +last_seen/);
  expect((await box.run('search Dibrugarh --format csv')).stdout).toMatch(/,last_seen\n.*,\d{4}-\d\d-\d\dT/);
  expect((await box.run('search Dibrugarh --format text')).stdout).toContain('stale: last seen');

  spoilt = () => true;
  expect((await box.run('scrape 1 --strict --out out -f csv')).status).toBe(3);
  expect((await box.run('scrape 1 --out out -f csv')).status).toBe(1);
  expect(box.read('out/products.csv')).toBe(table);
  expect((await box.run('status')).stdout).toMatch(/failed\.\n.*The last good run ended/s);
});

test.concurrent('a folder of archives is scraped as they are, and --max-pages counts their pages', async () => {
  const box = new Sandbox(teaPages());
  for (const [part, names] of [
    ['a', ROWS.slice(0, 3)],
    ['b', ROWS.slice(3)],
  ]) {
    const pages = names.map(([name]) => `teas/${name}.html`).join(' ');
    await box.run(`crawl ${pages} --base-url https://shop.example/ --db ${part}.db`);
    await box.run(`export --db ${part}.db -o parts/${part}.warc.gz`);
  }
  const { stdout, stderr } = await box.run('scrape parts --max-pages 5');
  expect(results(stdout).map(({ source }) => source)).toEqual(
    TEAS.slice(0, 5).map((name) => `https://shop.example/${name}.html`),
  );
  expect(stderr).toContain('1 skipped, page-limit (raise --max-pages)');
});

test.concurrent('saved pages that were given addresses are joined by those', async () => {
  const box = new Sandbox();
  await box.run('scrape shop --base-url https://shop.example/en/');
  expect((await box.run('export --join')).stderr).toContain('Joined product-list to products');
});
