import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { PASSWORD, startPostgres } from '../../../test/postgres-server.js';
import { finished, Sandbox, serve } from './harness.js';

const DELAY_MS = 60;
const NAMES = 'Kettle Teapot Mug Jug Tray Whisk Ladle Sieve Grater Bowl Plate Caddy Flask Cosy Scoop Timer'.split(' ');
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 120_000, interval: 10 });

function start(box: Sandbox, line: string) {
  const child = box.start(line);
  onTestFinished(() => void child.kill('SIGKILL'));
  const started = { child, log: '', ended: finished(child) };
  child.stderr.on('data', (text) => {
    started.log += text;
  });
  return started;
}

function pageAt(path: string): string | undefined {
  const nth = NAMES.findIndex((name) => path === `/products/${name}`);
  const links = NAMES.map((name) => `<li><a href="/products/${name}">${name}</a></li>`);
  if (nth < 0) return path === '/' ? `<ul>${links.join('')}</ul>` : undefined;
  return `<nav><a href="/">Shop</a></nav><article><h1>Copper ${NAMES[nth]}</h1><p class="price">€${49 + nth}.00</p></article>`;
}

/** The home page ends in `padding`. This process may see a request late, so it notes a span for each. */
async function shop(padding = '') {
  const ticks = [performance.now(), performance.now()];
  const timer = setInterval(() => ticks.splice(0, 2, ticks[1], performance.now()), 1);
  onTestFinished(() => clearInterval(timer));
  const requests: { url: string; earliest: number; latest: number }[] = [];
  const origin = await serve((request, response) => {
    requests.push({ url: request.url ?? '', earliest: ticks[0], latest: performance.now() });
    const html = pageAt(request.url ?? '');
    response
      .writeHead(html ? 200 : 404, { 'content-type': 'text/html' })
      .end(request.url === '/' ? html + padding : html);
  });
  const leastGap = () => Math.min(...requests.slice(1).map(({ latest }, nth) => latest - requests[nth].earliest));
  return { origin, requests, leastGap };
}

describeWithPostgres('a distributed scrape', () => {
  test('by three workers, one of them killed, is that of one process on SQLite, and keeps the delay', async () => {
    const [box, db] = [new Sandbox(), await newDatabase()];
    // By its first page, the site seems large enough for its indexing to be offered to the other workers.
    const { origin, requests, leastGap } = await shop(`<!--${' '.repeat(2 ** 20)}-->`);
    const workers = [1, 2, 3].map(() => start(box, `worker --allow-private --db ${db}`));
    const alone = await box.run(`scrape ${origin} --delay 0 --out alone`);
    const urls = requests.splice(0).map(({ url }) => url);

    await until(() => workers.every(({ log }) => log.includes('Ready')));
    await query(
      db,
      `create table offered (name text);
      create function note() returns trigger language plpgsql as 'begin insert into offered values (new.name); return new; end';
      create trigger note before insert on ternary.page_tasks for each row execute function note()`,
    );
    const scrape = start(box, `scrape ${origin} --delay ${DELAY_MS} --out together --distributed --db ${db}`);
    await until(() => requests.length >= 6);
    const [driver] = workers.splice(
      workers.findIndex(({ log }) => log.includes('Took up')),
      1,
    );
    driver.child.kill('SIGKILL');
    await once(driver.child, 'exit');
    // Ten seconds pass.
    await query(db, 'update ternary.jobs set leased_until = created_at');
    expect(await scrape.ended).toMatchObject({ status: 0, stderr: expect.stringContaining('Read 17 pages') });

    const files = readdirSync(box.path('alone')).filter((name) => !name.startsWith('.'));
    expect(files, alone.stderr).toContain('products.jsonl');
    for (const name of files) expect(box.read(`together/${name}`), name).toBe(box.read(`alone/${name}`));
    const hits = await box.run('search kettle --limit 50');
    expect(hits.stdout).toContain('Kettle');
    expect(await box.run(`search kettle --limit 50 --db ${db}`)).toEqual(hits);
    expect(await query(db, 'select number, stage from ternary.runs')).toEqual([{ number: 1, stage: 'finished' }]);
    expect(await query(db, 'select name from offered')).toContainEqual({ name: 'index' });
    expect(leastGap()).toBeGreaterThanOrEqual(DELAY_MS);
    expect(new Set(requests.map(({ url }) => url))).toEqual(new Set(urls));
    // robots.txt, and the four in flight.
    expect(requests.length).toBeLessThanOrEqual(urls.length + 1 + 4);

    requests.length = 0;
    const others = ['products/Mug', 'products/Jug'].map((path) =>
      box.run(`crawl ${origin}/${path} --delay ${DELAY_MS} --max-pages 12 --distributed --db ${db}`),
    );
    for (const { stderr } of await Promise.all(others)) expect(stderr).toContain('Stored 12 pages');
    expect(leastGap()).toBeGreaterThanOrEqual(DELAY_MS);

    for (const { child } of workers) child.kill('SIGTERM');
    for (const { ended } of workers) expect((await ended).status).toBe(0);
    expect([driver, scrape, ...workers].map(({ log }) => log).join()).not.toContain(PASSWORD);
  });

  test('waits for a worker, is followed again after Ctrl-C, and outlasts a crash of the database', async () => {
    const server = await startPostgres();
    onTestFinished(server.remove);
    const examples = { 'products/Kettle': { name: 'Copper Kettle', cost: '€49.00' } };
    const [box, db] = [new Sandbox({ 'examples.json': JSON.stringify(examples) }), await newDatabase(server.url)];
    const { origin, requests } = await shop();
    const line = `scrape ${origin} --delay ${DELAY_MS} --examples examples.json --distributed --db ${db}`;
    const first = start(box, line);
    const alone = await box.run(`scrape ${origin} --delay 0 --examples examples.json`);
    expect(alone.stdout).toContain('"cost"');
    requests.length = 0;

    await until(() => first.log.includes('No worker is running'));
    first.child.kill('SIGINT');
    await once(first.child, 'close');
    expect(first.log).toMatch(/The workers go on.*\n.* cancel --db/);
    expect(first.log).not.toContain(PASSWORD);
    expect(await box.run(`${line} --depth 1`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('with other settings'),
    });

    const second = start(box, line);
    await until(() => second.log.includes('Following it'));
    const worker = start(box, `worker --allow-private --db ${db}`);
    await until(() => requests.length >= 6);
    await server.stop('immediate');
    await until(() => second.log.includes('was lost'));
    await server.start();
    expect((await second.ended).status, second.log + worker.log).toBe(0);
    expect((await second.ended).stdout).toBe(alone.stdout);
    expect(worker.log).not.toMatch(/\n\s+at /);
    expect(await query(db, 'select number, stage from ternary.runs')).toEqual([{ number: 1, stage: 'finished' }]);

    requests.length = 0;
    const slow = start(box, `scrape ${origin} --delay 1000 --distributed --db ${db}`);
    await until(() => requests.length > 0);
    expect((await box.run(`cancel --db ${db}`)).stderr).toContain(`Cancelled ${origin}`);
    expect(await slow.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('was cancelled') });
    await until(() => worker.log.includes(`Stopped ${origin}`));
  });

  test('refuses what would put a secret in the database, and a worker refuses private addresses', async () => {
    const [box, db] = [new Sandbox(), await newDatabase()];
    const { origin, requests } = await shop();
    const refused = [
      `${origin.replace('//', '//ann:hush@')} --db ${db}`,
      `${origin} --header Authorization:hush --db ${db}`,
      `${origin} --proxy ${origin} --db ${db}`,
      `shop --db ${db}`,
      origin,
    ];
    for (const { status, stderr } of await Promise.all(
      refused.map((each) => box.run(`scrape ${each} --distributed`)),
    )) {
      expect(status, stderr).toBe(2);
      expect(stderr).not.toContain('hush');
    }
    start(box, `worker --db ${db}`);
    const { status, stderr } = await box.run(`scrape ${origin} --distributed --db ${db}`);
    expect([status, requests], stderr).toEqual([1, []]);
    expect(stderr).toContain('is not a public address');
    expect(JSON.stringify(await query(db, 'select request, spec from ternary.jobs, ternary.sites'))).not.toContain(
      'hush',
    );
  });
});
