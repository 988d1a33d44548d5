import type { ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesOf, finished, type Run, results, Sandbox, serve } from './harness.js';

const REDESIGNED = new URL('../../../examples/shop-redesigned', import.meta.url);

/** Serves the sandbox's shop with entity tags, and logs each answer to a request for a page. */
async function serveShop(box, onPage = () => {}) {
  const log = [];
  const origin = await serve(({ url, headers }, response) => {
    const name = `shop${url === '/' ? '/index.html' : url}`;
    if (!name.endsWith('.html') || !existsSync(box.path(name))) return response.writeHead(404).end();
    const body = box.read(name);
    const etag = `"${createHash('sha1').update(body).digest('hex')}"`;
    const status = headers['if-none-match'] === etag ? 304 : 200;
    log.push({ url, status });
    onPage(log.length);
    response.writeHead(status, { 'content-type': 'text/html', etag }).end(status === 200 ? body : undefined);
  });
  return { origin, log };
}

const filesIn = (box, folder) =>
  readdirSync(box.path(folder))
    .filter((name) => name !== '.ternary')
    .map((name) => [name, box.read(`${folder}/${name}`)]);

describe.concurrent('a scrape that is stopped', () => {
  test('by kills goes on to the same files, and repeats only requests in flight', async () => {
    const box = new Sandbox();
    let child: ChildProcess | undefined;
    const { origin, log } = await serveShop(box, (pages) => [3, 8, 14].includes(pages) && child?.kill('SIGKILL'));
    const command = (name) => `scrape ${origin} --delay 0 --concurrency 2 --db ${name}.db --out ${name}`;
    for (const _ of [1, 2, 3]) {
      child = box.start(command('killed'));
      expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
    }
    child = undefined;
    expect((await box.run('status --db killed.db')).stdout).toContain('was cut off');
    expect((await box.run(command('killed'))).stderr).toContain('Going on with the run of');
    const requests = log.splice(0).length;
    await box.run(command('calm'));
    expect(requests).toBeLessThanOrEqual(log.length + 3 * 2);
    expect(filesIn(box, 'killed')).toEqual(filesIn(box, 'calm'));
  });

  test('by Ctrl-C says how to go on, and leaves no files', async () => {
    const box = new Sandbox();
    const { origin } = await serveShop(box, (pages) => pages === 4 && child.kill('SIGINT'));
    const child = box.start(`scrape ${origin} --delay 20 --out out`);
    const [run, [, signal]] = await Promise.all([finished(child), once(child, 'exit')]);
    expect([run.stderr, signal]).toEqual(['Stopped. The same command goes on from here.\n', 'SIGINT']);
    expect(readdirSync(box.root).sort()).toEqual(['shop', 'ternary.db']);
    expect((await box.run(`scrape ${origin} --delay 0 --out out`)).stderr).toContain('Read 18 pages');
  });
});

describe.concurrent('an unfinished crawl', () => {
  async function killedCrawl() {
    const box = new Sandbox({ 'examples.json': '{"no-such-page.html": {"cost": "€49.00"}}' });
    const { origin } = await serveShop(box, (pages) => pages === 8 && child.kill('SIGKILL'));
    const child = box.start(`crawl ${origin} --delay 0 --concurrency 1`);
    await once(child, 'exit');
    return { box, origin, pid: child.pid };
  }

  test('outlives a failed look at its pages, and what a killed process was writing is removed', async () => {
    const { box, origin, pid } = await killedCrawl();
    expect((await box.run(`scrape ${origin} --offline --examples examples.json`)).status).toBe(1);
    box.write(`out/.ternary/partial-${pid}/products.jsonl`, '{');
    expect((await box.run(`scrape ${origin} --delay 0 --out out`)).stderr).toContain('Going on with the run of');
    expect(readdirSync(box.path('out/.ternary'))).toEqual(['manifest.json']);
  });

  test('gives way to one with other flags, with a warning', async () => {
    const { box, origin } = await killedCrawl();
    expect((await box.run(`crawl ${origin} --delay 0 --exclude about`)).stderr).toContain('so a new one starts');
  });
});

describe.concurrent('a second scrape', () => {
  test('asks only for what has changed, keeps its columns, and can be compared', async () => {
    const box = new Sandbox();
    const { origin, log } = await serveShop(box);
    const scrape = () => box.run(`scrape ${origin} --delay 0 --out out`);
    await scrape();
    const wrapper = box.read('out/products.wrapper.json');
    expect(await box.run('diff')).toMatchObject({ status: 1, stderr: expect.stringContaining('no earlier scrape') });
    box.write('shop/products/kettle.html', box.read('shop/products/kettle.html').replace('€49.00', '€44.00'));
    rmSync(box.path('shop/products/mug.html'));
    log.length = 0;
    const second = await scrape();
    // The first is a copy of the home page, and so was not stored. Requests run side by side, in no set order.
    expect(log.flatMap(({ url, status }) => (status === 200 ? url : [])).sort()).toEqual([
      '/index.html',
      '/products/kettle.html',
    ]);
    expect(box.read('out/products.wrapper.json')).toBe(wrapper);
    expect(results(box.read('out/products.jsonl'))).toHaveLength(13);

    const diff = await box.paste(second);
    expect(results(diff.stdout)).toMatchObject([
      { change: 'changed', source: `${origin}/products/kettle.html`, fields: ['price'] },
      { change: 'removed', source: `${origin}/products/mug.html` },
    ]);
    expect(diff.stderr).toBe('From run 1 to run 2: 0 added, 1 removed, 1 changed.\n');
    expect((await box.run('diff --format text')).stdout).toContain('price: €49.00 → €44.00');
    expect((await box.run('status --misses')).stdout).toContain(`failed\tnot-found\t${origin}/products/mug.html`);
  });

  test('of a redesigned site offers a repair, which needs no page again', async () => {
    const box = new Sandbox();
    const command = 'scrape shop/products --out out --strict';
    await box.run(command);
    const before = results(box.read('out/products.jsonl'));
    cpSync(REDESIGNED, box.path('shop'), { recursive: true });
    const drifted = await box.run(command);
    expect(drifted).toMatchObject({ status: 3, stderr: expect.stringContaining('products no longer fits 14 pages') });
    expect((await box.run('status')).stdout).toContain('needs --repair');

    rmSync(box.path('shop'), { recursive: true });
    expect((await box.paste(drifted)).stderr).toContain('Repaired the wrapper of products');
    const essentials = (all) => all.map(({ data }) => [Object.keys(data), data.title, data.weight]);
    expect(essentials(results(box.read('out/products.jsonl')))).toEqual(essentials(before));
  });
});

describe.concurrent('crawl', () => {
  test('goes on under a higher page limit, and starts anew under the same', async () => {
    const box = new Sandbox();
    const { origin, log } = await serveShop(box);
    const crawl = (pages) => box.run(`crawl ${origin} --delay 0 --max-pages ${pages}`);
    await crawl(5);
    expect((await crawl(5)).stderr).not.toContain('Going on');
    expect((await box.run('status')).stdout).toContain('more found and not fetched');
    log.length = 0;
    expect((await crawl(100)).stderr).toContain('Stored 18 pages');
    expect(log.filter(({ status }) => status === 304)).toEqual([]);
  });

  test('of search results ends with a command that makes tables of them', async () => {
    const box = new Sandbox();
    box.write('shop/find.html', '<form action="/page-2.html"><input type="search" name="q"></form>');
    const files = filesOf(box.path('shop'));
    const origin = await serve((request, response) => files({ url: request.url.split('?')[0] }, response));
    expect((await box.paste(await box.run(`crawl ${origin}/find.html --delay 0 --term mug`))).status).toBe(0);
  });

  test('says that it waits for another process on the same site', async () => {
    const box = new Sandbox();
    let second: Promise<Run> | undefined;
    const files = filesOf(box.path('shop'));
    const origin = await serve(async (request, response) => {
      if (!second) {
        const child = box.start(command);
        second = finished(child);
        await once(child.stderr, 'data');
      }
      files(request, response);
    });
    const command = `crawl ${origin} --delay 0 --depth 0`;
    await box.run(command);
    expect(await second).toMatchObject({ status: 0, stderr: expect.stringContaining('Another process is at work') });
  });

  test('stores pages, from which scrape learns as often as is asked with no request', async () => {
    const box = new Sandbox({ 'examples.json': '{"kettle.html": {"cost": "€49.00"}}' });
    const { origin, log } = await serveShop(box);
    const crawled = await box.run(`crawl ${origin} --delay 0 --db shop.db`);
    expect(crawled.stderr).toContain('Stored 18 pages in shop.db.');
    log.length = 0;
    expect(results((await box.paste(crawled)).stdout)).toHaveLength(18);
    const taught = await box.run(`scrape ${origin} --offline --db shop.db --examples examples.json`);
    expect(results(taught.stdout)[0].data).toEqual({ cost: '€119.00' });
    expect(log).toEqual([]);
    expect(results((await box.run('status --db shop.db --format jsonl')).stdout)).toMatchObject([
      {
        address: `${origin}/`,
        run: 1,
        state: 'finished',
        pages: 18,
        tables: [{ name: 'products', origin: 'taught' }, {}, {}],
      },
    ]);
  });
});

test.concurrent.each([
  ['status', 1, 'There is no database ternary.db. Scrape a site first'],
  ['scrape shop --db shop/index.html', 1, 'shop/index.html is damaged, or is no database'],
  ['scrape shop --offline', 1, 'Crawl it first'],
  ['scrape', 2, 'Give a URL or a folder'],
  ['scrape shop http://127.0.0.1/', 2, 'either URLs or saved pages'],
])('%s is refused with its cause', async (line, status, cause) => {
  expect(await new Sandbox().run(line)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

test.concurrent.each([
  ['scrape --delay 0', 1],
  ['crawl --delay 0', 0],
  ['learn -o wrapper.json', 1],
])('%s says that pages which scripts fill in need --render', async (command, status) => {
  const shell = '<!doctype html><title>Shop</title><div id="root"></div><script src="/app.js"></script>';
  const origin = await serve(({ url }, response) =>
    url === '/' ? response.setHeader('content-type', 'text/html').end(shell) : response.writeHead(404).end(),
  );
  expect(await new Sandbox().run(`${command} ${origin}`)).toMatchObject({
    status,
    stderr: expect.stringContaining('Try --render'),
  });
});
