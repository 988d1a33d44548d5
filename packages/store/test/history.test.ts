import { learn } from '@ternary/wrapper';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { openStore } from '../src/index.js';

const wrapper = learn(['Mug', 'Jug'].map((name) => `<h1>${name}</h1>`));
const SOURCES = ['a', 'b', 'c'];

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

/** For each page that a run sees, the values that it saves in turn, as when it is repeated or repaired. */
const runs = fc.array(
  fc.dictionary(fc.constantFrom(...SOURCES), fc.array(fc.constantFrom('1', '2'), { minLength: 1, maxLength: 3 })),
  { minLength: 1, maxLength: 5 },
);

describeOnBoth('records', (location) => {
  test('the history gives every run back as a snapshot of it would', async () => {
    const store = await openStore(await location());
    let sites = 0;
    await fc.assert(
      fc.asyncProperty(runs, async (plans) => {
        const site = await store.site(`shop ${sites++}`);
        for (const plan of plans) {
          const run = await site.claimRun();
          await run.add(Object.keys(plan).map((source) => ({ source, content: Buffer.from(source) })));
          const draft = await run.draft({ purpose: null, coverage: { isWhole: true, listIds: [] } });
          const table = await draft.saveWrapper({ name: 'things', wrapper, origin: 'given' });
          const published = await collect(site.records({ table }));
          for (const [source, values] of Object.entries(plan)) {
            const pageId = await draft.pageId(source);
            const result = (title) => ({ source, status: 'ok', data: { title }, confidence: {}, warnings: [] });
            for (const title of values)
              await draft.saveRecords([
                { pageId, table, result: result(title), digest: '', basis: '', lang: undefined },
              ]);
          }
          expect(await collect(site.records({ table }))).toEqual(published);
          await draft.publish();
          await run.finish();
          await run.release();
        }

        const [table] = await site.tables();
        const valueAt = (nth, source) => plans[nth][source]?.at(-1);
        for (const nth of plans.keys()) {
          const stored = await collect(site.records({ table, run: nth + 1 }));
          expect(stored.map(({ result }) => [result.source, result.data.title])).toEqual(
            SOURCES.flatMap((source) => (valueAt(nth, source) ? [[source, valueAt(nth, source)]] : [])),
          );
          if (nth === 0) continue;
          const changes = await collect(site.changes(nth, nth + 1));
          expect(changes.map(({ before, after }) => [before?.result.data.title, after?.result.data.title])).toEqual(
            SOURCES.map((source) => [valueAt(nth - 1, source), valueAt(nth, source)]).filter(([a, b]) => a !== b),
          );
        }
        expect(await site.versions(table)).toHaveLength(1);
      }),
      { numRuns: 20 },
    );
    await store.close();
  });
});
