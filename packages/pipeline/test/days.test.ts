// Random days in the life of a shop and its scraper, against a model that is a map of prices.
import { editFields } from '@ternary/wrapper';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { describeOnBoth } from '../../../test/postgres.js';
import { applyWrapper } from '../src/index.js';
import { findingsOf } from '../src/internal.js';
import { pathOf, SPOILERS, TEAS, TeaShop } from './tea-shop.js';

const tea = fc.constantFrom(...TEAS);
const kill = fc.option(fc.integer({ min: 1, max: 24 }), { freq: 2, nil: undefined });
const outage = fc.record({
  spoiler: fc.constantFrom(...Object.keys(SPOILERS)),
  paths: fc.oneof(
    fc.subarray(['/page-2', '/page-3', '/about', ...TEAS.map(pathOf)]),
    fc.constantFrom(['*'], ['/'], ['/page-2']),
  ),
});
const day = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      repriced: fc.array(fc.tuple(tea, fc.integer({ min: 1, max: 60 })), { maxLength: 3 }),
      dropped: fc.option(tea, { freq: 2 }),
      outage: fc.option(outage, { freq: 2 }),
      repair: fc.boolean(),
      kill,
    }),
  },
  { weight: 1, arbitrary: fc.record({ rename: fc.constantFrom('price', 'cost', 'amount'), kill }) },
  { weight: 1, arbitrary: fc.record({ relearn: fc.constant(true), kill }) },
);

/** Does the work, but ends it at that step of its progress, if it has so many. Gives whether it did. */
async function wasKilled(steps, work) {
  const stop = new AbortController();
  // Indexing comes after the tables are in place.
  const onProgress = ({ stage }) => stage !== 'index' && --steps === 0 && stop.abort(new Error('killed'));
  const error = await work({ signal: stop.signal, onProgress }).then(
    () => undefined,
    (thrown) => thrown,
  );
  if (error && !stop.signal.aborted) throw error;
  return error !== undefined;
}

/** What a scrape should make of the day. Returns false if it reads no page of a table. */
function follow(model, shop, spoilt, spoiler) {
  const isSpoilt = (path) => spoilt.includes(path) || spoilt.includes('*');
  const lists = shop.lists();
  const firstBad = lists.findIndex(([path]) => isSpoilt(path));
  const listed = lists.slice(0, firstBad < 0 ? undefined : firstBad).flatMap(([, rows]) => rows);
  // A list that is cut off before its last row still leads to the others.
  if (spoiler === 'cut-off page') listed.push(...(lists[firstBad]?.[1].slice(0, -1) ?? []));
  for (const [name, row] of model) {
    if (firstBad < 0 && !shop.prices.has(name)) model.delete(name);
    else model.set(name, { ...row, isKept: true });
  }
  for (const [name, price] of listed)
    if (!isSpoilt(pathOf(name))) model.set(name, { price: `€${price}.50`, isKept: false });
  return firstBad !== 0 || [...model.values()].some(({ isKept }) => !isKept);
}

const sorted = (rows) => rows.toSorted((a, b) => String(a).localeCompare(String(b)));

function changesBetween(before, after) {
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const both = names.map((name) => [name, before.get(name)?.price, after.get(name)?.price]);
  return sorted(both.filter(([, one, other]) => one !== other));
}

async function play(shop, days) {
  const model = new Map();
  /** By finished run: the model, and what the price was called. */
  const history = new Map();
  let [column, run] = ['price', 1];
  const nameOf = (source) => TEAS.find((name) => source.endsWith(pathOf(name)));
  const rowsOf = (rows) => sorted([...rows].map(([name, { price, isKept }]) => [name, price, isKept ? 'stale' : 'ok']));
  const stored = async () =>
    sorted((await shop.rows()).map(({ source, data, status }) => [nameOf(source), data[column], status]));
  await shop.scrape();
  follow(model, shop, []);
  history.set(run, { rows: new Map(model), column });

  for (const { repriced, dropped, outage, repair, rename, relearn, kill } of days) {
    if (rename || relearn) {
      const wrapper = rename && editFields((await shop.table()).wrapper, { rename: { [column]: rename } });
      const edit = (control) =>
        relearn
          ? shop.scrape({ offline: true, relearn, ...control })
          : applyWrapper(shop.site, { table: 'products', wrapper, origin: 'edited' }, control);
      const { version } = await shop.table();
      const isKilled = await wasKilled(kill, edit);
      if (!isKilled || (await shop.table()).version > version) column = rename ?? 'price';
      if (history.has(run)) history.get(run).column = column;
    } else {
      // What a page that was never read is like, nobody can know.
      const paths = outage?.paths.filter((path) => !path.startsWith('/products') || model.has(nameOf(path))) ?? [];
      for (const [name, price] of repriced)
        if (shop.prices.has(name) || paths.length === 0) shop.prices.set(name, price);
      if (shop.prices.size > 7) shop.prices.delete(dropped);
      shop.spoilt = Object.fromEntries(paths.map((path) => [path, SPOILERS[outage.spoiler]]));
      if (outage?.spoiler === 'cut-off page') delete shop.spoilt['/about'];
      const scrape = (control) =>
        shop.scrape({ repair, ...control }).catch((error) => {
          if (!['junk', 'bad-seed'].includes(error.code)) throw error;
        });
      const earlier = rowsOf(model);
      run++;
      if (follow(model, shop, paths, outage?.spoiler)) history.set(run, { rows: new Map(model), column });
      if (await wasKilled(kill, scrape)) {
        expect([earlier, rowsOf(model)]).toContainEqual(await stored());
        await scrape();
      }
    }
    expect(await stored()).toEqual(rowsOf(model));
  }

  const finished = (await shop.site.runs()).filter(({ stage }) => stage === 'finished').map(({ number }) => number);
  expect(finished.toReversed()).toEqual([...history.keys()]);
  for (const [to, after] of history) {
    for (const [from, before] of [...history].filter(([number]) => number < to)) {
      const changes = await shop.changes({ from, to, table: 'products' });
      const found = changes.map((change) => [
        nameOf(change.source),
        change.before?.[after.column],
        change.after?.[after.column],
      ]);
      expect(sorted(found), `from ${from} to ${to}`).toEqual(changesBetween(before.rows, after.rows));
      for (const { change, fields } of changes) expect(fields).toEqual(change === 'changed' ? [after.column] : []);
    }
  }
  expect((await shop.site.tables()).map(({ name }) => name)).toEqual(['products', 'product-list', 'pages']);
}

describeOnBoth('through good days, outages, changes, edits and kills', (location) => {
  test('the rows and every diff agree with a simple model', async () => {
    // The model is the same for both databases, and a day costs three times as much on PostgreSQL.
    const usual = (await location()) === ':memory:' ? 6 : 2;
    await fc.assert(
      fc.asyncProperty(fc.array(day, { minLength: 4, maxLength: 9 }), async (days) => {
        const shop = await TeaShop.start(await location());
        await play(shop, days).finally(() => shop.close());
      }),
      { numRuns: Number(process.env.RUNS ?? usual), endOnFailure: true },
    );
  });
});

test('a page that had a row and no longer fits its table is a finding, unlike one that never had', async () => {
  const shop = await TeaShop.start();
  onTestFinished(() => shop.close());
  expect(findingsOf(await shop.scrape())).toEqual([]);
  shop.spoil(['Assam'], () => '<html><body><pre>We have stopped the page on this tea for a while.</pre></body></html>');
  expect(findingsOf(await shop.scrape({ acceptAll: true }))).toMatchObject([{ code: 'unfit-pages' }]);
});
