import { readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesOf, results, Sandbox, serve } from './harness.js';

const visible = (box: Sandbox, folder: string) => readdirSync(box.path(folder)).filter((name) => name !== '.ternary');

/** With only three products and the lone page, which is learnt in a fraction of the time. */
function smallShop(files = {}): Sandbox {
  const box = new Sandbox(files);
  const others = readdirSync(box.path('shop/products')).slice(3);
  for (const name of others) rmSync(box.path(`shop/products/${name}`));
  for (const name of ['index', 'page-2', 'page-3']) rmSync(box.path(`shop/${name}.html`));
  return box;
}

describe.concurrent('to standard output', () => {
  test('prints a result for every page, with its table, and a summary', async () => {
    const { status, stdout, stderr } = await new Sandbox().run('scrape shop');
    const all = results(stdout);
    expect(status).toBe(0);
    expect(all).toHaveLength(18);
    expect(all.filter(({ table }) => table === 'products')).toHaveLength(14);
    expect(all.at(-1)).toMatchObject({ source: 'shop/about.html', table: 'pages', data: { title: 'About us' } });
    expect(stderr).toMatch(/^products: 14 rows, \d+ columns/);
    expect(stderr).toContain('Enamelled Casserole');
    expect(stderr).toContain('Read 18 pages: 18 in 3 tables, 0 unmatched.');
    expect(stderr).not.toContain('\r');
  });

  test('says why pages drifted, in three lines at most', async () => {
    const box = new Sandbox();
    expect((await box.run('scrape shop/products')).stderr).not.toContain('drifted');
    const { status, stderr } = await box.run('scrape shop/products --min-confidence 1 --strict');
    expect(stderr).toContain('14 pages drifted, with values in doubt.');
    expect(stderr.match(/^ {2}14 low-confidence in products\.\w+: e\.g\. .*casserole\.html$/gm)).toHaveLength(3);
    expect(status).toBe(3);
  });

  test('several tables make one CSV with a row for each record', async () => {
    const lines = (await new Sandbox().run('scrape shop --format csv')).stdout.trimEnd().split('\n');
    expect(lines[0]).toMatch(/,source,status,in_doubt,table$/);
    expect(lines.filter((line) => /,ok,,(products|product-list|pages)\s*$/.test(line))).toHaveLength(14 + 14 + 1);
  });

  test('counts the pages of a folder that are past --max-pages', async () => {
    const { stdout, stderr } = await new Sandbox().run('scrape shop/products --max-pages 4');
    expect(results(stdout)).toHaveLength(4);
    expect(stderr).toContain('10 skipped, page-limit (raise --max-pages)');
  });
});

describe.concurrent('what to run next', () => {
  test('works when pasted, even with a quote in the path', async () => {
    const box = smallShop();
    renameSync(box.path('shop'), box.path("ann's"));
    const saved = await box.paste(await box.run("scrape ann's"));
    expect(visible(box, 'tables')).toContain('products.csv');
    expect(results((await box.paste(saved)).stdout)).toMatchObject([{ status: 'ok' }]);
  });

  test('goes through npm when the user did', async () => {
    const box = smallShop();
    const npm = { npm_lifecycle_event: 'start', npm_package_name: 'ternary-monorepo' };
    const run = (manifest: string) => box.run('scrape shop', { env: { ...npm, npm_package_json: box.path(manifest) } });
    expect((await run('package.json')).stderr).toContain('  npm start -- scrape shop --out');
    expect((await run('clone/package.json')).stderr).toContain('  npm --prefix clone start -- scrape shop --out');
  });
});

const LOG_IN = '<title>Log in</title><form><input name=user><input type=password></form>';

describe.concurrent('--out', () => {
  test('writes tables, wrappers and unmatched pages, the same each time', async () => {
    const box = new Sandbox({ 'shop/login.html': LOG_IN });
    const contents = () => visible(box, 'out').map((name) => [name, box.read(`out/${name}`)]);
    expect(await box.run('scrape shop --out out')).toMatchObject({ status: 0, stdout: '' });
    const first = contents();
    expect(first).toHaveLength(7);
    expect(results(box.read('out/unmatched.jsonl'))).toMatchObject([{ warnings: [{ code: 'lone-page' }] }]);
    expect((await box.run('extract out/products.wrapper.json shop/products')).stdout).toBe(
      box.read('out/products.jsonl'),
    );
    await box.run('scrape shop --out out');
    expect(contents()).toEqual(first);
    expect(readdirSync(box.path('out/.ternary'))).toEqual(['manifest.json']);
  });

  test('sets its stale files aside, and leaves the others alone', async () => {
    const box = smallShop({ 'out/notes.jsonl': 'mine' });
    await box.run('scrape shop --out out');
    const { stderr } = await box.run('scrape shop/products --out out --format csv');
    expect(visible(box, 'out')).toEqual(['notes.jsonl', 'products.csv', 'products.wrapper.json', 'unmatched.jsonl']);
    expect(visible(box, 'out/.ternary/previous')).toContain('products.jsonl');
    expect(stderr).toContain('Moved to out/.ternary/previous');
  });

  test('never overwrites an edited wrapper, and can go on using it', async () => {
    const box = new Sandbox();
    await box.run('scrape shop/products --out out');
    const edited = `${box.read('out/products.wrapper.json')}\n`;
    box.write('out/products.wrapper.json', edited);
    await box.run('scrape shop --out out --wrapper out/products.wrapper.json');
    expect(results(box.read('out/products.jsonl'))).toHaveLength(14);
    expect(results(box.read('out/unmatched.jsonl'))).toHaveLength(4);
    expect((await box.run('scrape shop/products --out out')).stderr).toContain('has been edited');
    expect(visible(box, 'out')).toContain('products-2.jsonl');
    expect(box.read('out/products.wrapper.json')).toBe(edited);
  });

  test('a run that makes no table leaves the earlier one whole', async () => {
    const box = smallShop();
    await box.run('scrape shop/products --out out');
    const before = box.read('out/products.jsonl');
    const run = await box.run('scrape shop/about.html --out out --wrapper out/products.wrapper.json');
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('No page fits') });
    expect([box.read('out/products.jsonl'), box.read('out/unmatched.jsonl')]).toEqual([before, '']);
  });

  test('is checked before the first request', async () => {
    let requests = 0;
    const origin = await serve((_, response) => response.end(String(++requests)));
    const box = new Sandbox({ file: '', 'theirs/unmatched.jsonl': 'mine' });
    expect((await box.run(`scrape ${origin} --out file/out`)).stderr).toContain('file is a file');
    expect((await box.run(`scrape ${origin} --out theirs`)).stderr).toContain('unmatched.jsonl is in the way');
    expect(requests).toBe(0);
  });
});

describe('a site', () => {
  test('is crawled, with absolute links and every address accounted for', async () => {
    const box = new Sandbox({ 'shop/robots.txt': 'User-agent: *\nDisallow: /about' });
    rmSync(box.path('shop/products/mug.html'));
    const origin = await serve(filesOf(box.path('shop')));
    const { status, stdout, stderr } = await box.run(`scrape ${origin} --delay 0`);
    expect(status).toBe(0);
    expect(results(stdout).filter(({ source }) => source?.startsWith(`${origin}/products/`))).toHaveLength(13);
    expect(stdout).toContain(`${origin}/images/pot.svg`);
    expect(stderr).toContain(`1 skipped, robots: ${origin}/about.html`);
    expect(stderr).toMatch(/1 failed, not-found: .*mug\.html/);
  });

  test.each([
    ['--timeout 200', '--timeout', () => {}],
    ['--max-page-size 1KB', '--max-page-size', filesOf(new URL('../../../examples/shop', import.meta.url).pathname)],
  ])('past %s fails, and names the flag', async (flags, named, listener) => {
    const origin = await serve((request, response) =>
      request.url === '/robots.txt' ? response.end() : listener(request, response),
    );
    const run = await new Sandbox().run(`scrape ${origin} --delay 0 ${flags}`);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(named) });
  });

  test.concurrent.each([
    ['--max-urls 12', 0, /skipped, url-limit \(raise --max-urls\)/],
    ['--max-url-length 36', 0, /skipped, url-limit \(raise --max-url-length\)/],
    ['--max-crawl-delay 0', 1, /Raise it .* See --max-crawl-delay/],
  ])('past %s names the flag', async (flags, status, message) => {
    const box = new Sandbox({ 'shop/robots.txt': 'User-agent: *\nCrawl-delay: 0.01' });
    const run = await box.run(`scrape ${await serve(filesOf(box.path('shop')))} --delay 0 ${flags}`);
    expect(run).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test('that hangs up gets one line', async () => {
    const origin = await serve((request) => request.socket.destroy());
    const { status, stderr } = await new Sandbox().run(`scrape ${origin} --delay 0`);
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^error: Cannot read ${origin}/: .+\n$`));
  });
});
