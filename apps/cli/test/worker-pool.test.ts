// The pipeline's pool, with the bundle's own worker.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { extractPages, openIndex, savedPages, scrape, WorkerPool } from '@ternary/pipeline';
import { openStore } from '@ternary/store';
import { learn } from '@ternary/wrapper';
import { describe, expect, test } from 'vitest';
import { Sandbox } from './harness.js';

const WORKER = new URL('../dist/page-worker.js', import.meta.url);
const box = new Sandbox({
  'mortal.mjs': `import obey from '${WORKER}';
    export default (order) => Buffer.from(order.inputs ?? []).includes('POISON') ? process.kill(process.pid, 'SIGKILL') : obey(order);`,
});
const MORTAL = pathToFileURL(box.path('mortal.mjs'));
const MISSING = pathToFileURL(box.path('missing.mjs'));

const page = (source, content = box.read(`shop/${source}`)) => ({ type: 'page', page: { source, content } });
const products = readdirSync(box.path('shop/products')).map((name) => page(`products/${name}`));
const wrapper = learn([
  { ...products[0].page, examples: { title: /<h1.*?>(.*?)</.exec(products[0].page.content)[1] } },
]);
const lost = { type: 'unreadable', source: 'lost.html', reason: 'missing-file', message: 'It is gone.' };
// So that a chunk holds only a few pages.
const PADDING = `<!--${' '.repeat(400_000)}-->`;
const nth = (n) => page(`products/${n}.html`, products[n % products.length].page.content + PADDING);
const batch = Array.from({ length: 60 }, (_, n) => (n % 20 === 10 ? lost : nth(n)));

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

async function withPool(module, work, options = {}) {
  const pool = new WorkerPool({ module, jobs: 2, bytesAWorker: 1, ...options });
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

const extracted = (module, arrivals, options) =>
  withPool(module, (pool) => all(extractPages(wrapper, arrivals, { pool })), options);
const expected = await all(extractPages(wrapper, batch));

describe.concurrent('a pool', () => {
  test("gives one thread's results, in order", async () => {
    expect(await extracted(WORKER, batch)).toStrictEqual(expected);
  });

  test('loses only the pages that kill a worker', async () => {
    const poisoned = batch.with(0, page('first.html', 'POISON')).with(40, page('later.html', 'POISON'));
    const outcome = await extracted(MORTAL, poisoned);
    const others = (extractions) => extractions.filter((_, n) => n !== 0 && n !== 40);
    expect(others(outcome)).toEqual(others(expected));
    for (const { result } of [outcome[0], outcome[40]])
      expect(result).toMatchObject({ status: 'unmatched', warnings: [{ code: 'page-failed' }] });
  });

  test('does the work itself if no worker can start', async () => {
    expect(await extracted(MISSING, batch)).toEqual(expected);
  });

  test.for([{ bytesAWorker: undefined }, { jobs: 1 }])('starts no worker with %o', async (options) => {
    const [{ result }] = await extracted(MORTAL, [page('poison.html', 'POISON'), ...products], options);
    expect(result.warnings[0].code).not.toBe('page-failed');
  });

  test('reads only so far ahead of a slow reader, and closes the source when it leaves', async () => {
    let [read, isClosed] = [0, false];
    function* endless() {
      try {
        for (;;) yield nth(read++);
      } finally {
        isClosed = true;
      }
    }
    await withPool(WORKER, async (pool) => {
      for await (const _ of extractPages(wrapper, endless(), { pool })) {
        await sleep(200);
        break;
      }
    });
    expect(read).toBeLessThan(70);
    expect(isClosed).toBe(true);
  });

  test('gives what it has while the source stalls, and then the failure of the source', async () => {
    let goOn: (value?: unknown) => void;
    const stall = new Promise((resolve) => (goOn = resolve));
    async function* failing() {
      yield nth(0);
      await stall;
      yield nth(1);
      throw new Error('The disk is gone.');
    }
    await withPool(WORKER, async (pool) => {
      const extractions = extractPages(wrapper, failing(), { pool });
      expect((await extractions.next()).value).toEqual(expected[0]);
      goOn();
      expect((await extractions.next()).value).toEqual(expected[1]);
      await expect(extractions.next()).rejects.toThrow('The disk is gone.');
    });
  });

  test("gives a scrape one thread's tables and index", async () => {
    const site = [...batch.slice(0, 12), ...['index.html', 'page-2.html', 'about.html'].map((name) => page(name))];
    async function scraped(pool) {
      const store = await openStore(':memory:');
      const run = (arrivals) =>
        scrape(
          store,
          savedPages('shop', () => arrivals),
          { pool },
          ({ placements }) => all(placements()),
        );
      const placed = [await run(site), await run([...site, nth(61), page('page-3.html')])];
      const found = await (await openIndex(store)).search('kettle');
      await store.close();
      return { placed, found };
    }
    expect(await withPool(WORKER, scraped)).toEqual(await scraped(undefined));
  });
});
