import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { SearchIndex } from '@ternary/search';
import { learn } from '@ternary/wrapper';
import { expect, onTestFinished, test } from 'vitest';
import { describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { PASSWORD } from '../../../test/postgres-server.js';
import { type OpenOptions, openStore } from '../src/index.js';
import { openPostgres } from '../src/postgres/open.js';
import { openSqlite } from '../src/sqlite.js';
import { Store } from '../src/store.js';

const page = (source) => ({ source, content: Buffer.from(source) });
const wrapper = learn(['Mug', 'Jug'].map((name) => `<h1>${name}</h1>`));
const table = { name: 'things', wrapper, origin: 'learnt', pageIds: [], sampleIds: [] } as const;

async function open(url: string, options?: OpenOptions) {
  const store = await openStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

const dropConnections = (url: string) =>
  query(
    url,
    'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid != pg_backend_pid()',
  );

/** A way to the database that can break at the next commit, before or after the server has got it. */
async function flakyLink(url: string) {
  const link = { url: '', breakAt: undefined as 'before' | 'after' | undefined, close: () => {} };
  const proxy = createServer((client) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [client, server]) socket.on('error', () => {});
    server.pipe(client);
    client.on('close', () => server.end());
    client.on('data', (data) => {
      const when = data.includes('commit\0') ? link.breakAt : undefined;
      if (when !== 'before') server.write(data);
      if (!when) return;
      link.breakAt = undefined;
      client.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  link.url = url.replace(/:\d+\//, `:${(proxy.address() as AddressInfo).port}/`);
  link.close = () => void proxy.close();
  onTestFinished(link.close);
  return link;
}

describeWithPostgres('PostgreSQL', () => {
  test("many may open an empty database at once, beside other programs' tables of the same names", async () => {
    const url = await newDatabase();
    await query(url, "create table sites (x text); insert into sites values ('mine')");
    await expect(openStore(url, { create: false })).rejects.toMatchObject({ code: 'no-database' });
    const stores = await Promise.all(Array.from({ length: 5 }, () => open(`${url}?options=-c%20search_path=public`)));
    const sites = await Promise.all(stores.map((store) => store.site('shop')));
    expect(new Set(sites.map(({ id }) => id)).size).toBe(1);
    expect(await query(url, 'select * from public.sites')).toEqual([{ x: 'mine' }]);

    const claims = await Promise.allSettled(sites.map((site) => site.claimRun()));
    expect(claims.map((claim) => claim.reason?.code ?? 'claimed').sort()).toEqual([
      ...Array(4).fill('busy'),
      'claimed',
    ]);

    const add = (store, nth) => new SearchIndex(store.indexStorage()).update({ add: [{ id: `${nth}`, text: 'tea' }] });
    await Promise.all(stores.map(add));
    expect(await new SearchIndex(stores[0].indexStorage()).count()).toBe(5);

    await query(url, 'update ternary.ternary_schema set version = 99');
    await expect(openStore(url)).rejects.toMatchObject({ code: 'newer-database' });
  });

  test('what cannot be opened is explained, without the password', async () => {
    const url = await newDatabase();
    const closed = await flakyLink(url);
    closed.close();
    await query(url, 'create schema ternary; create table ternary.mine (x text)');
    for (const [location, code] of [
      [url, 'not-a-database'],
      [`${url}_missing?password=${PASSWORD}`, 'cannot-write'],
      [url.replace(PASSWORD, `${PASSWORD}!`), 'access-denied'],
      [url.replace(`:${PASSWORD}`, ''), 'access-denied'],
      [url.replace(PASSWORD, `12/${PASSWORD}`), 'unsupported-database'],
      [url.replace(PASSWORD, `${PASSWORD}#`), 'unsupported-database'],
      [closed.url, 'unreachable'],
    ]) {
      const error = await openStore(location).catch((thrown) => thrown);
      expect([error.name, error.code]).toEqual(['StoreError', code]);
      expect(error.message).not.toContain(PASSWORD);
    }
  });

  test('a run goes on after losing its connection, unless another has taken its place', async () => {
    const url = await newDatabase();
    const [mine, theirs] = [await (await open(url)).site('shop'), await (await open(url)).site('shop')];
    const run = await mine.claimRun();
    await dropConnections(url);
    await run.add([page('a')]);
    await expect(theirs.claimRun()).rejects.toMatchObject({ code: 'busy' });

    await dropConnections(url);
    expect((await theirs.runs())[0].isLive).toBe(false);
    const successor = await theirs.claimRun();
    await expect(run.add([page('b')])).rejects.toMatchObject({ code: 'busy' });
    await expect(run.release()).rejects.toMatchObject({ code: 'busy' });
    await successor.add([page('c')]);
    expect([await mine.pageCount(1), (await mine.runs())[0].isLive]).toEqual([2, true]);
  });

  test('a write takes place once, wherever its commit is cut off; a server that stays away is named', async () => {
    const url = await newDatabase();
    const link = await flakyLink(url);
    const outages = [];
    const site = await (await open(link.url, { reconnectMs: 1000, onOutage: (each) => outages.push(each) })).site('s');
    const run = await site.claimRun();
    const draft = await run.draft({ purpose: null });
    for (const when of ['before', 'after'] as const) {
      link.breakAt = when;
      await draft.saveRound({ tables: [{ ...table, name: when }], records: [] });
      expect(link.breakAt).toBeUndefined();
    }
    await draft.publish();
    expect((await site.tables()).map(({ name, version }) => name + version)).toEqual(['before1', 'after1']);
    link.close();
    await dropConnections(url);
    await expect(site.tables()).rejects.toMatchObject({ code: 'unreachable' });
    expect(outages.at(-1)).toMatch(/was lost/);
  });

  test('reads share the connections that a role may have, and none is said to be lost', async () => {
    const url = new URL(await newDatabase());
    const name = url.pathname.slice(1);
    await query(url.href, `create role ${name} login password '${PASSWORD}'; grant all on database ${name} to ${name}`);
    const outages = [];
    const store = await open(Object.assign(new URL(url), { username: name }).href, {
      onOutage: (each) => outages.push(each),
    });
    await query(url.href, `alter role ${name} connection limit 1`);
    expect(await Promise.all([store.sites(), store.sites(), store.sites()])).toEqual([[], [], []]);
    expect(outages).toEqual([]);
  });

  test('a copy has every row of every table, there and back, and can be added to', async () => {
    const [first, last] = [await openSqlite(':memory:', true), await openSqlite(':memory:', true)];
    const [source, middle] = [new Store(first), new Store(await openPostgres(await newDatabase(), true))];
    onTestFinished(() => middle.close());
    const site = await source.site('shop');
    const run = await site.claimRun();
    await run.add(Array.from({ length: 520 }, (_, nth) => page(`p\0${nth}`)));
    const draft = await run.draft({ purpose: null, coverage: { isWhole: true, listIds: [] } });
    await draft.saveRound({ tables: [table], records: [] });
    const result = { source: 'p', status: 'ok', data: { title: '\0\ud800' }, confidence: {}, warnings: [] } as const;
    await draft.saveRecords([
      { pageId: 1, table: (await draft.tables())[0], result, digest: '', basis: '', lang: 'en' },
    ]);
    await draft.publish();
    await run.add([{ ...page('p\u00000'), content: Buffer.from('changed') }]);
    const records = [{ record: { url: 'u', state: 'done' } } as const];
    await run.frontier().commit({ records, notes: new Map(['a', 'B', '_'].map((key) => [key, key])) });
    await site.backlog().addLinks(new Map([[1, ['u']]]));
    await source.jobs().add(site.id, 'scrape', {});
    const row = {
      tableId: 1,
      wrapperId: 1,
      source: 'p',
      state: 'present',
      sure: result.data,
      doubted: null,
      lastSeen: null,
      change: 'added',
    } as const;
    await source.rows().save(site.id, [null, '[1]'], { run: 1, at: 'noon' }, [row, row]);
    await source.rows().judge([1, 2], false);
    await source.watches().add({ name: 'sales', settings: {}, memory: {}, dueAt: 'noon' });
    const [watch] = await source.watches().list();
    await source.watches().endTurn(watch, { ...watch, ranAt: 'noon' }, { body: result.data, targets: 1 });
    await new SearchIndex(source.indexStorage()).update({ add: [{ id: 'a', text: 'tea' }] });
    await expect(source.copyTo(middle)).rejects.toMatchObject({ code: 'busy' });
    await run.release();

    await source.copyTo(middle);
    await middle.copyTo(new Store(last));
    for (const name of await first.dialect.tableNames(first.db)) {
      const rowsIn = async ({ db }) => (await db.selectFrom(name).selectAll().execute()).map(JSON.stringify).sort();
      expect(await rowsIn(first), name).not.toEqual([]);
      expect(await rowsIn(last), name).toEqual(await rowsIn(first));
    }
    await expect(source.copyTo(middle)).rejects.toMatchObject({ code: 'not-empty' });
    const other = await middle.site('other');
    await (await other.claimRun()).add([page('new')]);
    expect([other.id, await other.pageCount(1)]).toEqual([2, 1]);
    await middle.rows().save(other.id, [null, '[1]'], { run: 1, at: 'noon' }, [row]);
    expect(await middle.rows().ofSite(other.id)).toMatchObject([{ id: 3 }]);
  });
});
