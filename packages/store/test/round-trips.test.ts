import { crawl, type Step } from '@ternary/crawler';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { describeWithPostgres, newDatabase, query } from '../../../test/postgres.js';
import { instantFetcher, listsAndItems } from '../../crawler/test/instant-site.js';
import { openStore, type Store } from '../src/index.js';
import type { NewRecord } from '../src/save-record.js';

/** A statement starts a round trip unless an earlier one on its connection is still unanswered. */
async function tripsOf(work: () => Promise<unknown>): Promise<number> {
  const [send, unanswered] = [pg.Client.prototype.query, new Map<pg.Client, number>()];
  let trips = 0;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (this: pg.Client, ...given) {
    const count = (change: number) => unanswered.set(this, (unanswered.get(this) ?? 0) + change);
    trips += Number(!unanswered.get(this));
    count(1);
    return Reflect.apply(send, this, given).finally(() => count(-1));
  });
  await work().finally(() => spy.mockRestore());
  return trips;
}

function stepOf(nth: number, text: string, unchanged = false): Step {
  const url = `http://shop.test/${nth}`;
  const outline = { links: [], headline: text };
  const found = { state: 'queued', round: 1, trail: { depth: 1, level: 1 } } as const;
  return {
    records: [
      { record: { url, state: 'done', headline: text } },
      ...[1, 2, 3].map((link) => ({ record: { url: `${url}/${link}`, ...found } })),
    ],
    notes: new Map([[url, text]]),
    page: { url, body: Buffer.from(text), contentType: 'text/html', validators: {}, outline, unchanged },
  };
}

describeWithPostgres('round trips', () => {
  let url: string;
  let store: Store;
  beforeAll(async () => {
    url = await newDatabase();
    store = await openStore(url);
  });
  afterAll(() => store.close());

  test('a commit takes two, for one page or hundreds that are new, changed or unchanged', async () => {
    const site = await store.site('groups');
    const frontier = (await site.claimRun()).frontier();
    const commit = (count: number, stepAt: (nth: number) => Step) =>
      tripsOf(async () => frontier.commitAll?.(Array.from({ length: count }, (_, nth) => stepAt(nth))));
    expect(await commit(1, (nth) => stepOf(nth, 'old'))).toBe(2);
    expect(await commit(150, (nth) => stepOf(nth, 'old'))).toBe(2);
    expect(await commit(200, (nth) => stepOf(nth, ['old', 'old', 'new'][nth % 3], nth % 3 === 0))).toBe(2);
    expect(await site.pageCount(1)).toBe(200);
    expect(String(Buffer.from((await frontier.earlierPage?.('http://shop.test/2'))?.body ?? []))).toBe('new');
  });

  test('a crawl takes far fewer than it has pages', async () => {
    const site = await store.site('crawled');
    const frontier = (await site.claimRun()).frontier();
    const fetcher = instantFetcher((path) => listsAndItems(path, 8));
    const trips = await tripsOf(async () => {
      for await (const _ of crawl('http://shop.test/', {
        fetcher,
        frontier,
        concurrency: 64,
        delayMs: 0,
        sitemaps: false,
      }));
    });
    expect(await site.pageCount(1)).toBe(328);
    expect(trips).toBeLessThan(110);
  });

  test('saving records takes two, also where they are as published', async () => {
    const run = await (await store.site('extracted')).claimRun();
    await run.add([...'abcdefghijkl'].map((source) => ({ source, content: Buffer.from(source) })));
    for (const lang of [undefined, 'en']) {
      const draft = await run.draft({ purpose: lang, coverage: { isWhole: true, listIds: [] } });
      const records: NewRecord[] = [];
      for await (const { id: pageId, source, digest } of draft.pageStates()) {
        const result = { source, status: 'unmatched', data: {}, confidence: {}, warnings: [] } as const;
        records.push({ pageId, table: null, result, digest, basis: `${source} ${lang}`, lang });
      }
      expect(await tripsOf(() => draft.saveRecords(records))).toBe(2);
      await draft.publish();
      expect(await draft.published(records[11].pageId)).toMatchObject({ basis: records[11].basis, lang });
    }
  });

  test('a crawl that has lost its site may read, and commits nothing', async () => {
    const other = await openStore(url);
    onTestFinished(() => other.close());
    const site = await store.site('lost');
    const frontier = (await site.claimRun()).frontier();
    await query(
      url,
      `select pg_terminate_backend(pid, 5000) from pg_locks where locktype = 'advisory' and objid = ${site.id}
      and database = (select oid from pg_database where datname = current_database())`,
    );
    await (await other.site('lost')).claimRun();
    const step = stepOf(0, 'late');
    await expect(frontier.commit(step)).rejects.toMatchObject({ code: 'busy' });
    expect(await frontier.lookUp(step.records.map(({ record }) => record.url))).toEqual(new Map());
    expect(await site.pageCount(1)).toBe(0);
  });
});
