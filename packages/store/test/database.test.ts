import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { openStore } from '../src/index.js';
import { MIGRATIONS, migrate, versionOf } from '../src/migrate.js';
import { openPostgres } from '../src/postgres/open.js';
import { openSqlite } from '../src/sqlite.js';
import { Store } from '../src/store.js';

const root = mkdtempSync(join(tmpdir(), 'ternary-store-'));
afterAll(() => rmSync(root, { recursive: true }));
const newPath = () => join(mkdtempSync(join(root, 'db-')), 'content.db');
const page = (source, text = source) => ({ source, content: Buffer.from(text) });

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

async function open(location) {
  const database = await (location === ':memory:' ? openSqlite : openPostgres)(location, true);
  const store = new Store(database);
  onTestFinished(() => store.close());
  return { ...database, store };
}

describe('opening', () => {
  test('what was stored is there again, compressed meanwhile', async () => {
    const path = newPath();
    const first = await openStore(path);
    await (await (await first.site('shop')).claimRun()).add([page('a', 'tea '.repeat(500_000))]);
    await first.close();
    expect(readFileSync(path).length).toBeLessThan(200_000);
    const again = await openStore(path, { create: false });
    const [stored] = await collect((await again.sites())[0].pages());
    expect(Buffer.from(stored.content).toString()).toBe('tea '.repeat(500_000));
    await again.close();
  });

  test.each([
    [
      'newer-database',
      async (path) => {
        await (await openStore(path)).close();
        new Sqlite(path).exec('update ternary_schema set version = 99').close();
      },
    ],
    ['not-a-database', (path) => new Sqlite(path).exec('create table mine (x)').close()],
    ['not-a-database', (path) => writeFileSync(path, 'name,price\n'.repeat(200))],
  ])('a file is refused untouched: %s', async (code, make) => {
    const path = newPath();
    await make(path);
    const before = readFileSync(path);
    await expect(openStore(path)).rejects.toMatchObject({ name: 'StoreError', code });
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(join(path, '..'))).toEqual(['content.db']);
  });

  test('a missing file, a folder and a server are explained, without any password', async () => {
    await expect(openStore(newPath(), { create: false })).rejects.toMatchObject({ code: 'no-database' });
    await expect(openStore(root)).rejects.toMatchObject({ code: 'cannot-write' });
    await expect(openStore('mysql://ann:secret@db/x')).rejects.toMatchObject({
      message: expect.not.stringContaining('secret'),
    });
  });
});

describeOnBoth('migrations', (location) => {
  const addNotes = (db) => db.schema.alterTable('sites').addColumn('notes', 'text').execute();

  test('a later one runs once, and keeps the data', async () => {
    const { db, dialect, store } = await open(await location());
    await store.site('shop');
    for (const _ of [1, 2]) await migrate(db, dialect, 'db', [...MIGRATIONS, addNotes]);
    expect(await db.selectFrom('sites').selectAll().execute()).toMatchObject([{ address: 'shop', notes: null }]);
    expect(await versionOf(db, dialect, 'db', 99)).toBe(MIGRATIONS.length + 1);
  });

  test('one that fails leaves the version that was there', async () => {
    const { db, dialect } = await open(await location());
    const failing = [...MIGRATIONS, addNotes, () => Promise.reject(new Error('cut off'))];
    await expect(migrate(db, dialect, 'db', failing)).rejects.toThrow('cut off');
    expect(await versionOf(db, dialect, 'db')).toBe(MIGRATIONS.length);
    await addNotes(db);
  });
});

test('a full disk is named, and what was stored before it stays', async () => {
  const database = await openSqlite(newPath(), true);
  const { db } = database;
  const site = await new Store(database).site('shop');
  const run = await site.claimRun();
  await run.add([page('kept')]);
  const noise = { source: 'large', content: crypto.getRandomValues(new Uint8Array(60_000)) };
  await sql`pragma max_page_count = 1`.execute(db);
  await expect(run.add([page('lost with it'), noise])).rejects.toMatchObject({ code: 'disk-full' });
  await sql`pragma max_page_count = 100000`.execute(db);
  await run.add([noise]);
  expect((await collect(site.pages())).map(({ source }) => source)).toEqual(['kept', 'large']);
  await db.destroy();
});

describeOnBoth('runs', (location) => {
  test('one process has a site at a time; an unfinished run is taken up only with the same settings', async () => {
    const site = await (await open(await location())).store.site('shop');
    const claim = async (request) => {
      const run = await site.claimRun(request);
      await run.release();
      return run;
    };
    const first = await site.claimRun({ settings: 1 });
    await expect(site.claimRun({ settings: 1 })).rejects.toMatchObject({ code: 'busy' });
    await first.release();
    expect(await claim({ settings: 1 })).toMatchObject({ isResumed: true, info: { number: 1 } });
    const second = await site.claimRun({ settings: 2 });
    await second.finish();
    await second.release();
    expect(await claim({ reopen: true })).toMatchObject({ info: { number: 2 } });
    expect(await claim({ settings: 2 })).toMatchObject({ isResumed: false, info: { number: 3 } });
    expect((await site.runs()).map(({ stage }) => stage)).toEqual(['reading', 'finished', 'abandoned']);
  });

  test('any text comes back as it was, and in the order of its characters', async () => {
    const site = await (await open(await location())).store.site('shop\0');
    const sources = ['a\0', 'a\u0001\u0002', 'a\u0001!', 'a-z', 'a_b', 'aa', 'z', 'é', '😀'];
    const run = await site.claimRun();
    await run.add(sources.toReversed().map((source) => ({ ...page(source), etag: source, contentType: '\ud800' })));
    expect((await collect(site.pages())).map(({ source, etag }) => [source, etag])).toEqual(
      sources.map((each) => [each, each]),
    );
    const result = { source: 'z', status: 'ok', data: { title: 'a\0\ud800' }, confidence: {}, warnings: [] };
    const draft = await run.draft({ purpose: null, coverage: { isWhole: true, listIds: [] } });
    await draft.saveRecords([
      { pageId: await draft.pageId('z'), table: null, result, digest: '', basis: '', lang: '\0' },
    ]);
    await draft.publish();
    expect(await site.recordAt('z')).toEqual({ result, lang: '\0', tableId: null });
  });

  test('pages come in natural order, however many there are', async () => {
    const site = await (await open(await location())).store.site('shop');
    const sources = Array.from({ length: 450 }, (_, nth) => `${nth % 2 ? 'P' : 'p'}age-${nth}`);
    await (await site.claimRun()).add(sources.toReversed().map((source) => page(source)));
    expect((await collect(site.pages())).map(({ source }) => source)).toEqual(sources);
  });
});

test('a claim from before the machine started holds nobody up, though its pid is in use again', async () => {
  const { db, store } = await open(':memory:');
  const site = await store.site('shop');
  await site.claimRun();
  const isLiveSince = async (time) => {
    await db
      .updateTable('runs')
      .set({ owner: `${hostname()}:${time}:${process.ppid}` })
      .execute();
    return (await site.runs())[0].isLive;
  };
  expect([await isLiveSince(Date.now()), await isLiveSince(1)]).toEqual([true, false]);
});
