import { isDeepStrictEqual } from 'node:util';
import { openStore, type Site, type StoredPage } from '@ternary/store';
import { beforeAll, expect, test } from 'vitest';
import { describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { help } from '../../pipeline/src/jobs/help.js';
import { Context } from '../../pipeline/src/operations/context.js';
import { removeSite } from '../../pipeline/src/remove-site.js';
import { ADDRESS, PAGES, reading, storePages } from './stored-site.js';

describeWithPostgres('work that is offered to other workers', () => {
  let db: string;
  let helper: Context;
  let stranger: Context;
  let site: Site;
  let pages: StoredPage[];
  let read: Awaited<ReturnType<typeof reading>>;
  const helpWithAll = async (context = helper) => {
    while ((await help({}, context)) !== undefined);
  };

  beforeAll(async () => {
    db = await newDatabase();
    const store = await openStore(db);
    [pages, site] = [await storePages(store), await store.site(ADDRESS)];
    read = await reading(pages, store.taskBoard('1'), site);
    [helper, stranger] = ['1', '2'].map((release) => new Context({ db, release }));
    return () => Promise.all([store, helper.store(), stranger.store()].map(async (each) => (await each).close()));
  });

  test('is done by helpers, each page once, from bodies that they read themselves', async () => {
    const done = await read(async () => {
      const [{ bytes }] = await query(db, 'select sum(length(inputs))::int as bytes from ternary.task_chunks');
      expect(bytes).toBeLessThan(PAGES * 1000);
      const counts = await Promise.all([help({}, helper), help({}, helper), help({}, helper)]);
      expect(counts.every((count) => Number(count) > 0)).toBe(true);
      expect(await query(db, 'select from ternary.task_chunks where outcomes is not null')).toHaveLength(3);
      await helpWithAll();
    });
    expect(done).toEqual({ byOwner: expect.any(Number), isRight: true });
    expect(done.byOwner).toBeLessThan(PAGES / 4);
    expect(await query(db, 'select from ternary.page_tasks')).toEqual([]);
  });

  test('is done by its owner if nobody takes it, or those who do are of another release', async () => {
    expect(await read(() => helpWithAll(stranger))).toEqual({ byOwner: PAGES, isRight: true });
  });

  test('is done by its owner if its helpers die, or the server forgets it', async () => {
    const board = (await helper.store()).taskBoard('1');
    const die = async () => {
      while (await board.take());
      expect(await board.hasChunks()).toBe(false);
    };
    expect(await read(die)).toEqual({ byOwner: PAGES, isRight: true });
    // As a crash does to tables that have no log.
    const crash = () => helpWithAll().then(() => query(db, 'truncate ternary.page_tasks cascade'));
    expect(await read(crash)).toEqual({ byOwner: PAGES, isRight: true });
  });

  test('names its pages by keys, each of which gives that very page or none', async () => {
    const [one, other] = pages.map(({ id, digest }) => ({ id, digest, edition: 'latest' as const }));
    const keys = [
      other,
      undefined,
      { ...one, edition: 'published' as const },
      { ...one, digest: other.digest },
      { ...one, id: 0 },
    ];
    const board = (await helper.store()).taskBoard('1');
    expect(isDeepStrictEqual(await board.pages(keys), [pages[1], undefined, pages[0], undefined, undefined])).toBe(
      true,
    );
  });

  test('is not done from a body that the page has had since', async () => {
    const change = () => query(db, 'update ternary.pages set digest = reverse(digest)');
    const done = await read(() => change().then(() => helpWithAll())).finally(change);
    expect(done).toEqual({ byOwner: PAGES, isRight: true });
  });

  test('is withdrawn when its owner fails, and forgotten a day after its owner was killed', async () => {
    await expect(read(() => Promise.reject(new Error('stopped')))).rejects.toThrow('stopped');
    expect(await query(db, 'select from ternary.page_tasks')).toEqual([]);

    const board = (await helper.store()).taskBoard('1');
    const [old, young] = [crypto.randomUUID(), crypto.randomUUID()];
    await board.open(old, site.id, { name: 'index', setup: Buffer.of() });
    await query(db, "update ternary.page_tasks set at = at - interval '25 hours'");
    await board.open(young, site.id, { name: 'index', setup: Buffer.of() });
    await board.forgetOldTasks();
    expect(await query(db, 'select id from ternary.page_tasks')).toEqual([{ id: young }]);
  });

  test('goes when its job is taken up, handed back, ended or cancelled, and with its site', async () => {
    const store = await helper.store();
    const [jobs, board, other] = [store.jobs(), store.taskBoard('3'), await store.site('http://other.test/')];
    const outlasts = async (event: () => Promise<unknown>, { id } = other) => {
      const taskId = crypto.randomUUID();
      await board.open(taskId, id, { name: 'index', setup: Buffer.of() });
      await board.post({ taskId, number: 0 }, Buffer.of());
      await event();
      return (await query(db, `select from ternary.task_chunks where task_id = '${taskId}'`)).length > 0;
    };
    const { id } = await jobs.add(other.id, 'scrape', {}, 'workers');
    expect(await outlasts(() => jobs.claim(id, 'a'))).toBe(false);
    expect(await outlasts(() => Promise.all([jobs.claim(id, 'b'), jobs.handBack(id, 'b')]))).toBe(true);
    expect(await outlasts(() => jobs.handBack(id, 'a'))).toBe(false);
    expect(await outlasts(() => jobs.claim(id, 'a'), site)).toBe(true);
    expect(await outlasts(() => jobs.end(id, 'cancelled', {}))).toBe(false);
    // Its owner hears of that a moment later.
    expect(await outlasts(() => jobs.handBack(id, 'a'))).toBe(false);
    expect(await outlasts(() => removeSite(store, other))).toBe(false);
  });
});
