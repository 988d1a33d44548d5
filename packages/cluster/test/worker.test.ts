// A worker starts processes from its build, and only the command's has a browser. So these share one of the command's.
import { chmodSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { finished, Sandbox, serve } from '../../../apps/cli/test/harness.js';
import { describeWithChromium } from '../../../test/chromium.js';
import { describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { type Cluster, openCluster } from '../src/index.js';
import { ADDRESS, PAGES, reading, storePages } from './stored-site.js';

const COOKIES = '# Netscape HTTP Cookie File\n127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\thunter2\n';
const PAGE = '<html><h1>For members</h1><script>document.body.append(["Sen", "cha"].join(""))</script>';

describeWithPostgres('a worker', () => {
  const box = new Sandbox({ 'cookies.txt': COOKIES });
  let [db, log] = ['', ''];
  let cluster: Cluster;

  beforeAll(async () => {
    db = await newDatabase();
    const line = `worker --allow-private --allow-files --allow-render --db ${db}`;
    const worker = box.start(line, { TERNARY_BROWSER: box.path('chromium') });
    const ended = finished(worker);
    worker.stderr.on('data', (text) => {
      log += text;
    });
    cluster = await openCluster(db);
    return () => Promise.all([worker.kill('SIGTERM'), ended, cluster.close()]);
  });

  /** The page that the worker stores of a site which is closed to guests. */
  async function crawled(flags: string): Promise<string> {
    const origin = await serve(({ url, headers }, response) => {
      const status = url !== '/' ? 404 : headers.cookie === 'session=hunter2' ? 200 : 401;
      response.writeHead(status, { 'content-type': 'text/html' }).end(status === 200 ? PAGE : '');
    });
    const run = await box.run(
      `crawl ${origin} --delay 0 --depth 0 --cookies cookies.txt ${flags} --distributed --db ${db}`,
    );
    expect(run.status, run.stderr).toBe(0);
    expect(log).toContain(`Took up ${origin}`);
    const { value: page } = await (await cluster.store.site(`${origin}/`)).pages().next();
    return Buffer.from(page.content).toString();
  }

  test('logs in with the cookies of a file, which stay out of the database', async () => {
    expect(await crawled('')).toBe(PAGE);
    const stored = await query(db, 'select spec, request, outcome from ternary.sites, ternary.jobs');
    expect(JSON.stringify(stored)).not.toContain('hunter2');
  });

  describeWithChromium('with a browser', (chromium) => {
    test("runs a site's scripts, behind a log-in", async () => {
      // As in the other tests of rendering, since a container seldom lets the sandbox start.
      box.write('chromium', `#!/bin/sh\nexec '${chromium}' --no-sandbox "$@"\n`);
      chmodSync(box.path('chromium'), 0o755);
      expect(await crawled('--render')).toContain('Sencha');
    });
  });

  test("does the chunks of another's site while it has none of its own", async () => {
    // The source is another build than the command's.
    const [, release] = await vi.waitUntil(() => /workers of build (.+)\n/.exec(log), { timeout: 120_000 });
    const { store } = cluster;
    const read = await reading(await storePages(store), store.taskBoard(release), await store.site(ADDRESS));
    const helped = () => vi.waitUntil(() => /Helped other workers with \d+ pages/.test(log), { timeout: 120_000 });
    const { byOwner, isRight } = await read(helped);
    expect(isRight).toBe(true);
    expect(byOwner).toBeLessThan(PAGES);
  });
});
