// The command line, HTTP and MCP do the same jobs with the same results, and go on with each other's work.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { results } from '../apps/cli/test/harness.js';
import { connectMcp, Sandbox, serve, TestServer } from '../apps/server/test/harness.js';
import { listPage, pathOf, productPage, TEAS } from '../packages/pipeline/test/tea-shop.js';
import { describeWithPostgres, newDatabase, query } from './postgres.js';

const EXAMPLES = { 'products/assam': { name: 'Assam tea', price: '€3.50' } };
const COOKIES = '# Netscape HTTP Cookie File\n127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\thunter2\n';
const until = (isSo: () => unknown) => vi.waitUntil(isSo, { timeout: 60_000, interval: 20 });

/** Two lists that do not link to each other, of six teas each. */
async function teaShop() {
  const shop = {
    prices: new Map(TEAS.map((name, nth) => [name, nth + 3])),
    asked: [] as string[],
    /** An answer in place of the page: a status, markup, or null for none at all. */
    spoil: (_path: string, _html: string, _headers): number | string | null | undefined => undefined,
    urls: [] as string[],
  };
  const origin = await serve(({ url, headers }, response) => {
    const rows = [...shop.prices];
    const tea = rows.find(([name]) => pathOf(name) === url);
    const half = ['/', '/more'].indexOf(url);
    const listed = rows.filter(([name]) => TEAS.indexOf(name) % 2 === half);
    const html = tea ? productPage(...tea) : half >= 0 ? listPage(listed) : undefined;
    const spoilt = html && shop.spoil(url, html, headers);
    if (spoilt === null) return;
    if (html) shop.asked.push(url);
    const answer = spoilt ?? html ?? 404;
    response.writeHead(typeof answer === 'number' ? answer : 200, { 'content-type': 'text/html' }).end(String(answer));
  });
  shop.urls = [`${origin}/`, `${origin}/more`];
  return shop;
}

async function succeed(box: Sandbox, line: string) {
  const run = await box.run(line);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

/** Each gives the codes of a scrape's warnings, and the rest as the API has it. */
function commandLine(box = new Sandbox({ 'examples.json': JSON.stringify(EXAMPLES) })) {
  const lines = async (line: string) => results((await succeed(box, `${line} --format jsonl`)).stdout);
  return {
    box,
    async scrape({ urls, site }) {
      const first = `${urls?.join(' ')} --delay 0 --exclude *lapsang --examples examples.json`;
      const { stderr } = await succeed(box, `scrape ${site ?? first} --out out`);
      const told = { 'unread-pages': /could not be read/, shifted: /^shifted: /m };
      return Object.keys(told).filter((code) => told[code].test(stderr));
    },
    sites: async () => results((await box.run('status --format jsonl')).stdout),
    rows: () => lines('export --table products'),
    diff: () => lines('diff --table products'),
    search: (text) => lines(`search ${text}`),
    remove: (site) => succeed(box, `remove ${site}`),
  };
}

const codesOf = ({ warnings }) => warnings.map(({ code }) => code).filter((code) => code !== 'needs-repair');

function http(server: TestServer) {
  return {
    scrape: async (request) => codesOf(await server.finish('POST /api/jobs', request)),
    sites: async () => (await server.ok('GET /api/sites')).sites,
    rows: async () => results(await server.ok('GET /api/sites/1/tables/products/export?format=jsonl')),
    diff: async () => (await server.ok('GET /api/sites/1/diff?table=products')).changes,
    search: async (text) => (await server.ok(`GET /api/search?q=${text}`)).hits,
    remove: (site) => server.ok(`DELETE /api/sites/${site}`),
  };
}

/** To an agent, a table's name starts with its site's id. */
function shortName(name: string): string {
  expect(name).toMatch(/^1\//);
  return name.slice(2);
}

function agent(call) {
  return {
    scrape: async (request) => codesOf(await call('scrape', request)),
    sites: async () =>
      (await call('sites', {})).sites.map(({ tables, ...site }) => ({
        ...site,
        tables: tables.map(({ table, ...each }) => ({ ...each, name: shortName(table) })),
      })),
    rows: async () => (await call('records', { site: 1, table: 'products' })).records,
    diff: async () =>
      (await call('diff', { site: '127.0.0.1', table: 'products' })).changes.map((change) => ({
        ...change,
        table: shortName(change.table),
      })),
    search: async (query) => (await call('search', { query })).hits,
    remove: (site) => call('remove', { site }),
  };
}

describe.concurrent('the command line, HTTP and MCP', () => {
  test('give equal results', async () => {
    const [shop, cli] = [await teaShop(), commandLine()];
    const all = [cli, http(await TestServer.start()), agent(await connectMcp('--allow-private'))];
    /** What all three answer. They read the site at different times. */
    async function agreed(ask) {
      const timeless = (key, value) => (/At$|^lastSeen$/.test(key) && value ? 'a time' : value);
      const [first, ...others] = JSON.parse(JSON.stringify(await Promise.all(all.map(ask)), timeless));
      for (const other of others) expect(other).toEqual(first);
      return first;
    }
    const rows = () =>
      agreed(async (each) =>
        (await each.rows()).map(({ source, status, data, lastSeen }) => ({ source, status, data, lastSeen })),
      );
    const spec = { urls: shop.urls, delayMs: 0, exclude: ['*lapsang'] };
    const again = () => agreed((each) => each.scrape({ site: '127.0.0.1' }));

    expect(await agreed((each) => each.scrape({ ...spec, examples: EXAMPLES }))).toEqual([]);
    expect((await rows()).map(({ data }) => data)).toEqual(
      TEAS.slice(0, -1).map((name, nth) => ({ name: `${name} tea`, price: `€${nth + 3}.50` })),
    );

    shop.prices.set('Bancha', 40).delete('Ceylon');
    shop.spoil = (path) => (path === pathOf('Earl') ? 403 : undefined);
    expect(await again()).toEqual(['unread-pages']);
    expect(await agreed((each) => each.diff())).toMatchObject([
      { change: 'changed', before: { price: '€4.50' }, after: { price: '€40.50' }, fields: ['price'] },
      { change: 'removed', before: { name: 'Ceylon tea' } },
    ]);
    const stale = (await rows()).filter(({ status }) => status === 'stale');
    expect(stale).toMatchObject([{ data: { name: 'Earl tea' }, lastSeen: 'a time' }]);
    expect(results(cli.box.read('out/products.jsonl'))).toEqual(await cli.rows());
    const hits = (text) =>
      agreed(async (each) => (await each.search(text)).map(({ url, score, lastSeen }) => ({ url, score, lastSeen })));
    expect(await hits('London')).toMatchObject([{ url: stale[0].source, lastSeen: 'a time' }]);
    expect(shop.asked).not.toContain(pathOf('Lapsang'));

    shop.spoil = (path, html) => (path.startsWith('/products') ? html.replace(/€\d+\.50/, '€0.00') : undefined);
    expect(await again()).toEqual(['shifted']);
    const views = await agreed(async (each) =>
      (await each.sites()).map(({ maxPages, ...site }) => ({ ...site, spec: { ...site.spec, maxPages: 0 } })),
    );
    expect(views).toMatchObject([
      { id: 1, run: 3, spec, kept: 0, tables: [{ name: 'products', shifts: [{ field: 'price' }] }, {}] },
    ]);

    await Promise.all(all.map((each) => each.remove(1)));
    expect([await agreed((each) => each.sites()), await hits('London')]).toEqual([[], []]);
  });

  test("go on with each other's run, also under a higher page limit", async () => {
    const [shop, box] = [await teaShop(), new Sandbox()];
    const [server, call] = [await TestServer.start('--allow-private', box), await connectMcp('--allow-private', box)];
    shop.spoil = () => (shop.asked.length >= 4 && child.kill('SIGKILL') ? null : undefined);
    const child = box.start(`scrape ${shop.urls.join(' ')} --delay 0 --concurrency 1 --max-pages 7 --no-sitemaps`);
    await once(child, 'exit');
    shop.spoil = () => undefined;

    const job = await server.finish('POST /api/jobs', { site: 1 });
    expect(job.warnings).toMatchObject([{ code: 'page-limit', option: 'maxPages' }]);
    expect(await call('scrape', { site: 1, maxPages: 10 })).toMatchObject({ pages: 10, queued: 4 });
    await succeed(box, 'scrape 127.0.0.1 --max-pages 50');
    expect(await server.ok('GET /api/sites/1')).toMatchObject({ run: 1, pages: 14, state: 'finished' });
    expect(shop.asked).toHaveLength(14);
    expect((await succeed(box, 'status')).stdout).toContain(
      'scraped with --max-pages 50 --delay 0 --concurrency 1 --no-sitemaps',
    );
  });

  test('follow a log-in by reference, store no secret, and never scrape logged out', async () => {
    const [shop, box] = [await teaShop(), new Sandbox({ 'cookies.txt': COOKIES, 'key.txt': 'X-Key: hunter2' })];
    const loggedOut: string[] = [];
    shop.spoil = (path, _, headers) => {
      if (!JSON.stringify(headers).includes('hunter2')) loggedOut.push(path);
    };
    const server = await TestServer.start('--allow-private', box);
    await succeed(box, `crawl ${shop.urls[0]} --delay 0 --cookies cookies.txt`);
    await server.finish('POST /api/jobs', { site: 1, restart: true });
    expect(shop.asked).toHaveLength(14);

    await succeed(box, `crawl ${shop.urls[1]} --delay 0 -H X-Key:hunter2`);
    expect((await server.call('POST /api/jobs', { site: 2 })).body).toMatchObject({
      status: 403,
      code: 'needs-secret',
    });
    expect(await box.run('crawl /more')).toMatchObject({ status: 1, stderr: expect.stringContaining('header x-key') });
    await succeed(box, 'crawl /more -H X-Key:hunter2');
    await succeed(box, 'crawl /more -H @key.txt');
    await succeed(box, 'crawl /more');
    const named = await server.call('POST /api/jobs', { site: 1, cookieFile: box.path('cookies.txt') });
    expect(named.body).toMatchObject({ status: 400, detail: 'The body: It has no option cookieFile.' });
    expect(loggedOut).toEqual([]);
    const files = readdirSync(box.root).filter((name) => name.startsWith('ternary.db'));
    expect(files.map((name) => readFileSync(box.path(name), 'latin1')).join()).not.toContain('hunter2');
  });
});

describeWithPostgres('on one PostgreSQL database', () => {
  test("two servers follow, cancel and take over each other's jobs", async () => {
    const [shop, db] = [await teaShop(), await newDatabase()];
    const first = await TestServer.start(`--allow-private --db ${db}`);
    let stalled = 0;
    shop.spoil = () => (shop.asked.length >= 5 && ++stalled ? null : undefined);
    const request = { urls: shop.urls, delayMs: 0, concurrency: 1 };
    const job = await first.ok('POST /api/jobs', request);
    await until(() => stalled === 1);

    const second = await TestServer.start(`--allow-private --db ${db}`);
    expect((await second.call('POST /api/jobs', request)).body.code).toBe('busy');
    expect((await second.call('DELETE /api/sites/1')).body.code).toBe('busy');
    expect(await second.ok(`GET /api/jobs/${job.id}`)).toMatchObject({ state: 'running', progress: { stage: 'read' } });
    const events = first.eventsOf(job);
    await second.ok(`POST /api/jobs/${job.id}/cancel`);
    expect((await events).at(-1).state).toBe('cancelled');

    const next = await first.ok('POST /api/jobs', { site: 1 });
    await until(() => stalled === 2);
    shop.spoil = () => undefined;
    // Either may have claimed it.
    const servers = [first, second];
    const [owner] = servers.splice(
      servers.findIndex(({ log }) => log.includes(`"job":${next.id},`)),
      1,
    );
    const followed = servers[0].eventsOf(next);
    await owner.stop();
    expect((await followed).at(-1)).toMatchObject({ state: 'done', error: null });
    expect(await servers[0].ok('GET /api/sites/1')).toMatchObject({ run: 1, pages: 14 });
    expect(shop.asked).toHaveLength(14);
  });

  test('a server hands scrapes to the workers, and neither reads a file without leave', async () => {
    const [shop, box, db] = [await teaShop(), new Sandbox({ 'cookies.txt': COOKIES }), await newDatabase()];
    const server = await TestServer.start(`--allow-private --distributed --db ${db}`, box);
    const job = await server.ok('POST /api/jobs', { urls: shop.urls, delayMs: 0, examples: EXAMPLES });
    await succeed(box, `crawl ${shop.urls[1]} --delay 0 --depth 0 --cookies cookies.txt --db ${db}`);
    expect([shop.asked, (await server.ok(`GET /api/jobs/${job.id}`)).state]).toEqual([['/more'], 'queued']);

    const worker = box.start(`worker --allow-private --db ${db}`);
    try {
      expect((await server.eventsOf(job)).at(-1)).toMatchObject({ state: 'done', warnings: [] });
      const { records } = await server.ok('GET /api/sites/1/tables/products/records');
      expect(records[1].data).toEqual({ name: 'Bancha tea', price: '€4.50' });
      expect((await server.call('POST /api/jobs', { site: 2 })).body).toMatchObject({
        code: 'no-files',
        option: 'allowFiles',
      });
      const refused = await box.run(`crawl 2 --distributed --db ${db}`);
      expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('`ternary worker --allow-files`') });
      expect(JSON.stringify(await query(db, 'select spec, request from ternary.sites, ternary.jobs'))).not.toContain(
        'hunter2',
      );
    } finally {
      worker.kill('SIGKILL');
    }
  });
});
