import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Database } from '../src/dialect.js';
import { gathered } from '../src/gathered.js';
import { pageById } from '../src/pages.js';
import { ReadAhead } from '../src/read-ahead.js';
import { savePages } from '../src/save-page.js';
import { openSqlite } from '../src/sqlite.js';
import { Store } from '../src/store.js';

const PAGES = 12;

let database: Database;
let store: Store;
let write: (ids: readonly number[]) => Promise<unknown>;

beforeAll(async () => {
  database = await openSqlite(':memory:', true);
  store = new Store(database);
  const run = { siteId: (await store.site('http://shop.test/')).id, number: 1 };
  let writes = 0;
  const pageOf = (id: number) => ({ source: `http://shop.test/${id}`, content: Buffer.from(`${id} ${writes++}`) });
  write = (ids) => savePages(database.db, run, ids.map(pageOf));
  await write(Array.from({ length: PAGES }, (_, nth) => nth + 1));
});

afterAll(() => store.close());

const id = fc.integer({ min: 1, max: PAGES });

/** Some pages change. A caller then says which it expects, and mostly keeps to that, up to some point. */
const pass = fc.record({
  changed: fc.uniqueArray(id, { maxLength: 4 }),
  expected: fc.uniqueArray(id, { minLength: 6 }),
  steps: fc.array(fc.oneof({ arbitrary: fc.constant('next'), weight: 6 }, fc.constant('skip'), id), { maxLength: 8 }),
});

test('reading ahead gives what reading each page by itself does', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('latest', 'published'), fc.array(pass, { maxLength: 4 }), async (which, all) => {
      const reader = new ReadAhead(database.db, which);
      for (const { changed, expected, steps } of all) {
        await write(changed);
        reader.expect(expected);
        const left = [...expected];
        for (const step of steps) {
          const asked = typeof step === 'number' ? step : left.shift();
          if (asked && step !== 'skip')
            expect(await reader.page(asked)).toEqual(await pageById(database.db, asked, which));
        }
      }
    }),
    { numRuns: 40 },
  );
});

test('keys that share a read each get the row that a read of their own does', async () => {
  const read = async (keys: string[]) => keys.toSorted().flatMap((key) => (key === 'none' ? [] : { key }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(fc.constantFrom('a', 'b', 'c', 'none'))), async (turns) => {
      const rowOf = gathered(read);
      for (const keys of turns) {
        const alone = await Promise.all(keys.map(async (key) => (await read([key])).at(0)));
        expect(await Promise.all(keys.map(rowOf))).toEqual(alone);
      }
    }),
    { numRuns: 30 },
  );
});
