import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeOnBoth, describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { openStore } from '../src/index.js';

async function open(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

describeOnBoth('a job', (location) => {
  test('is the only open one of its site, and belongs to one owner until its lease lapses', async () => {
    const db = await location();
    const store = await open(db);
    const [jobs, site] = [store.jobs(), await store.site('shop')];
    const added = await Promise.all([1, 2, 3].map(() => jobs.add(site.id, 'scrape', {})));
    expect(added.filter(Boolean)).toHaveLength(1);
    const { id } = added.find(Boolean);
    const claims = await Promise.all(['a', 'b', 'c'].map(async (owner) => (await jobs.claim(id, owner)) && owner));
    expect(claims.filter(Boolean)).toHaveLength(1);
    const first = claims.find(Boolean);
    expect(await jobs.renew(id, first, { done: 1 })).toBe(true);

    vi.setSystemTime(Date.now() + 11_000);
    onTestFinished(() => vi.useRealTimers());
    if (db.startsWith('postgres')) {
      // This machine's clock is not the one that counts.
      expect(await jobs.claim(id, 'next')).toBe(false);
      expect(await jobs.list()).toMatchObject([{ owner: first }]);
      await query(db, 'update ternary.jobs set leased_until = created_at');
    }
    expect(await jobs.list()).toMatchObject([{ owner: null, progress: { done: 1 } }]);
    expect(await jobs.claim(id, 'next')).toBe(true);
    expect(await jobs.renew(id, first, {})).toBe(false);
    await jobs.end(id, 'done', {}, first);
    await jobs.handBack(id, first);
    expect(await jobs.list()).toMatchObject([{ state: 'open', owner: 'next' }]);

    await jobs.end(id, 'cancelled', {});
    expect(await jobs.renew(id, 'next', {})).toBe(false);
    expect(await jobs.add(site.id, 'scrape', {})).toMatchObject({ state: 'open' });
  });
});

const released = (name) =>
  gunzipSync(readFileSync(new URL(`../../../test/formats/fixtures/1/${name}`, import.meta.url)));
const [SHOP, HALF_READ] = ['http://127.0.0.1:8381/', 'http://127.0.0.1:8382/'];

/** As two servers of format 1 could leave them. */
const openJobs = (table) => `insert into ${table} (site_id, kind, state, created_at, request) values
  (1, 'scrape', 'open', '2026-01-01', '{"site":1}'),
  (1, 'scrape', 'open', '2026-01-02', '{"url":"${SHOP}","depth":2,"delayMs":0,"repair":true}')`;

async function expectUpgraded(store) {
  const spec = { urls: [SHOP], depth: 2, delayMs: 0 };
  const [job, displaced] = await store.jobs().list({ siteId: 1 });
  expect([job, displaced]).toMatchObject([{ state: 'open', runner: 'server', owner: null }, { state: 'cancelled' }]);
  expect(await store.jobs().requestOf(job.id)).toEqual({ spec, repair: true });
  expect(await (await store.siteById(1)).spec()).toEqual(spec);
}

test("a SQLite database of format 1 keeps its open job, which gives its site's spec", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-jobs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'ternary.db');
  writeFileSync(path, released('sqlite.db.gz'));
  new Sqlite(path).exec(openJobs('jobs')).close();
  await expectUpgraded(await open(path));
});

describeWithPostgres('a PostgreSQL database of format 1', () => {
  test("keeps its open job, and the workers' open order becomes one", async () => {
    const url = await newDatabase();
    await query(url, released('postgres.sql.gz').toString());
    const web = { seeds: [HALF_READ], options: { maxLinkDepth: 3, nofollow: true }, http: { timeoutMs: 900 } };
    const order = { address: HALF_READ, web, tables: { minConfidence: 0.5, relearn: true } };
    await query(
      url,
      `${openJobs('ternary.jobs')}; drop schema if exists ternary_cluster cascade; create schema ternary_cluster;
      create table ternary_cluster.orders (site_id bigint primary key, body text not null, outcome text);
      insert into ternary_cluster.orders values (1, '{"web":{"seeds":[]}}', '{}'), (2, '${JSON.stringify(order)}', null)`,
    );
    const store = await open(url);
    await expectUpgraded(store);
    const [job] = await store.jobs().list({ siteId: 2, state: 'open' });
    const spec = { urls: [HALF_READ], depth: 3, nofollow: true, timeoutMs: 900, minConfidence: 0.5 };
    expect(job).toMatchObject({ kind: 'scrape', runner: 'workers' });
    expect(await store.jobs().requestOf(job.id)).toEqual({ spec, offline: false, crawlOnly: false, relearn: true });
  });
});
