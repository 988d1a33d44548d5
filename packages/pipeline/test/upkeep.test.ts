import { openStore, type Site } from '@ternary/store';
import { editFields, tokensOf } from '@ternary/wrapper';
import { beforeEach, expect, test } from 'vitest';
import { applyWrapper, savedPages, scrape, teachTable } from '../src/index.js';

const NAMES = ['Kettle', 'Teapot', 'Ladle', 'Whisk', 'Sieve', 'Grater'];

/** On page 2 the stock, the width and the height are all 4. Page 3 has a note where the others have their maker. */
const html = (n: number) => `<h1>${NAMES[n]}</h1>
  <p class="maker">${n === 3 ? '<em>Sold out</em>' : `<span>Maker ${NAMES[5 - n]}</span>`}</p>
  <div class="stock">${n + 2}</div><div class="width">${2 * n}</div><div class="height">${6 - n}</div>
  <ul>${[0, 1, 2].map((r) => `<li class="review"><b>Reader ${n}${r}</b> <i>Town ${r}${n}</i> <q>Verdict ${n * r + r}</q></li>`).join('')}</ul>`;

let site: Site;
const table = async () => (await site.tables())[0];

beforeEach(async () => {
  const store = await openStore(':memory:');
  const pages = NAMES.map((_, n) => ({ source: `item-${n}.html`, content: html(n) }));
  const examples = {
    name: 'Kettle',
    maker: 'Maker Grater',
    reviews: [0, 1].map((r) => ({ who: `Reader 0${r}`, says: `Verdict ${r}` })),
  };
  const teacher = {
    identity: examples,
    async *label() {
      yield { ...pages[0], examples };
    },
  };
  await scrape(
    store,
    savedPages('items', () => pages.map((page) => ({ type: 'page', page }))),
    { teacher },
    () => {},
  );
  site = await store.site('items');
  return () => store.close();
});

async function mark(n: number, field: string, text: string | null, nth = 0) {
  const { records } = await site.browse({ table: await table(), limit: 10 });
  const tokens = tokensOf({ content: html(n) });
  const at = [...tokens.kinds.keys()].filter((each) => tokens.text(each) === text)[nth];
  return { page: records[n].pageId, field, text, at };
}

async function taught(...marks) {
  const { wrapper } = await teachTable(site, await table(), await Promise.all(marks));
  await applyWrapper(site, { table: (await table()).name, wrapper, origin: 'taught' });
  return (await site.browse({ table: await table(), limit: 10 })).records.map(({ result }) => result.data);
}

test('of equal texts, the one that was pointed at is learnt', async () => {
  const data = await taught(mark(2, 'stock', '4', 0), mark(2, 'width', '4', 1), mark(2, 'height', '4', 2));
  expect(data[5]).toMatchObject({ name: 'Grater', stock: '7', width: '10', height: '1' });
});

test('a mark in any record adds a field to all of them', async () => {
  const data = await taught(mark(1, 'reviews.town', 'Town 21'));
  expect(data[4].reviews).toEqual(
    [0, 1, 2].map((r) => ({ who: `Reader 4${r}`, says: `Verdict ${5 * r}`, town: `Town ${r}4` })),
  );
});

test('marks that outnumber the earlier ones correct a field, also one in records', async () => {
  const first = [mark(1, 'reviews.who', 'Town 01'), mark(1, 'name', 'Maker Sieve')];
  const { warnings } = await teachTable(site, await table(), await Promise.all(first));
  expect(warnings.map(({ field, source }) => `${field} ${source}`).sort()).toEqual([
    'name item-1.html',
    'reviews item-1.html',
  ]);
  const data = await taught(...first, mark(2, 'reviews.who', 'Town 02'), mark(2, 'name', `Maker ${NAMES[3]}`));
  expect(data[4]).toMatchObject({
    name: 'Maker Teapot',
    reviews: [{ who: 'Town 04' }, { who: 'Town 14' }, { who: 'Town 24' }],
  });
});

test('a page can be said to lack a field', async () => {
  const data = await taught(mark(3, 'maker', null));
  expect(data.map(({ maker }) => maker)).toEqual(NAMES.map((_, n) => (n === 3 ? null : `Maker ${NAMES[5 - n]}`)));
});

test('a mark that cannot be used says why', async () => {
  await expect(taught(mark(1, 'reviews.title', 'Teapot'))).rejects.toThrow(/in no record of reviews/);
  await expect(taught(mark(1, 'name.first', 'Teapot'))).rejects.toThrow(/without a dot/);
  await expect(taught(mark(1, 'reviews', 'Teapot'))).rejects.toThrow(/such as reviews.who/);
  await expect(taught({ page: 99, field: 'name', text: 'Teapot' })).rejects.toMatchObject({ code: 'invalid-mark' });
});

test('a change that was made from an older version does not undo a newer one, and may be repeated', async () => {
  const { name, wrapper, version: basedOn } = await table();
  const renamed = (to: string) =>
    applyWrapper(site, {
      table: name,
      wrapper: editFields(wrapper, { rename: { maker: to } }),
      origin: 'edited',
      basedOn,
    });
  await renamed('brand');
  await renamed('brand');
  await expect(renamed('firm')).rejects.toMatchObject({ code: 'stale-version' });
  expect((await table()).wrapper.fields[1].name).toBe('brand');
});

test("an edit keeps the site's bar on confidence", async () => {
  await site.saveSpec({ minConfidence: 1 });
  const { name, wrapper } = await table();
  await applyWrapper(site, {
    table: name,
    wrapper: editFields(wrapper, { rename: { maker: 'brand' } }),
    origin: 'edited',
  });
  const [, { result }] = (await site.browse({ table: await table(), limit: 2 })).records;
  expect(result.data.brand).toBeNull();
  expect(result.warnings).toContainEqual(expect.objectContaining({ code: 'low-confidence', value: 'Maker Sieve' }));
});
