import { openStore, type Site, type Store } from '@ternary/store';
import { editFields, tokensOf } from '@ternary/wrapper';
import { beforeEach, describe, expect, test } from 'vitest';
import { applyWrapper, parseExamples, savedPages, scrape, taughtPages, teacherOf, teachTable } from '../src/index.js';
import { changeBy, marksOf, pagesNamed } from '../src/internal.js';

const TITLES =
  'Sowing Baking Pruning Brewing Mulching Pickling Weeding Roasting Grafting Smoking Digging Salting'.split(' ');
const TOPICS = ['Garden', 'Kitchen', 'Cellar', 'Orchard', 'Pantry'];

const secondOf = (n: number) => (n % 3 === 0 ? TOPICS[(n / 3 + 2) % 5] : null);
const nextOf = (n: number) => (n < TITLES.length - 1 ? `Next up ${TITLES[n + 1]}` : null);
const link = (topic: string | null) => (topic ? `<a rel="category" href="/${topic}">${topic}</a>` : '');

/** A third of the posts have a second topic, the sidebar has them all, and the newest post has none after it. */
const post = (
  n: number,
  price = `$${n + 10}.50`,
  next = nextOf(n),
) => `<header class="site"><b>Allotment</b></header><main><article class="post">
  <h1 class="title">${TITLES[n]}</h1><p class="price">${price}</p><p class="stock">${n + 2} in stock</p>
  <p class="topics">${link(TOPICS[n % 2])} ${link(secondOf(n))}</p>
  <div class="text"><p>How ${TITLES[n].toLowerCase()} is done, in ${n + 3} steps that anyone can follow.</p></div></article>
  <nav class="around">${n > 0 ? `<a class="before" href="/${n - 1}">Back to ${TITLES[n - 1]}</a>` : ''}${next ? `<a class="after" href="/${n + 1}">${next}</a>` : ''}</nav></main>
  <aside><ul>${TOPICS.map((topic) => `<li>${link(topic)}`).join('')}</ul></aside>`;
const ODD =
  '<table class="notice"><tr><td><h2>Composting</h2><td><i>Yours for</i> <b>$3.25</b></table><form><input name="q"></form>';

let store: Store;
let site: Site;
let pages: Record<string, string>;

const table = async () => (await site.tables())[0];
const columns = async () => (await table()).wrapper.fields.map(({ name }) => name);
const results = async () => {
  const { records } = await site.browse({ table: await table(), limit: 50 });
  return Object.fromEntries(records.map(({ result }) => [result.source, result]));
};
const column = async (name: string) => {
  const all = await results();
  return TITLES.map((_, n) => all[`${n}.html`].data[name]);
};

async function run(options = {}, examples?: string, path = 'examples.yaml') {
  const warnings: string[] = [];
  const teacher = examples === undefined ? undefined : teacherOf(await parseExamples(examples, { path }));
  const arrivals = () =>
    Object.entries(pages).map(([source, content]) => ({ type: 'page' as const, page: { source, content } }));
  const onWarning = ({ message }) => warnings.push(message);
  await scrape(store, savedPages('blog', arrivals), { teacher, index: false, onWarning, ...options }, () => {});
  site = await store.site('blog');
  return warnings;
}

/** As the studio does it: one mark, and Save. */
async function mark(name: number | string, field: string, text: string | null) {
  const [page] = await pagesNamed(site, [`${name}.html`]);
  const tokens = tokensOf({ content: pages[`${name}.html`] });
  const at = text === null ? undefined : tokens.kinds.findIndex((_, each) => tokens.text(each) === text);
  const draft = await teachTable(site, await table(), [{ page, field, text, at }]);
  await applyWrapper(site, { table: (await table()).name, origin: 'taught', ...draft });
  return draft.warnings;
}

const change = async (teaching) => applyWrapper(site, (await changeBy(site, await table(), teaching, {})).change);
const save = async (wrapper, origin) => applyWrapper(site, { table: (await table()).name, wrapper, origin });
const examples = async () =>
  Object.fromEntries((await taughtPages(site, await table())).map((page) => [page.source, page.examples]));
const states = async () => (await marksOf(site, await table(), {})).map(({ field, state }) => `${field} ${state}`);

beforeEach(async () => {
  store = await openStore(':memory:');
  pages = { ...Object.fromEntries(TITLES.map((_, n) => [`${n}.html`, post(n)])), 'odd.html': ODD };
  return () => store.close();
});

const TAUGHT = '0.html: { title: Sowing, price: $10.50 }';
const SECONDS = TITLES.map((_, n) => secondOf(n));

describe('marks', () => {
  test.each([
    ['taught', TAUGHT],
    ['learnt', undefined],
  ])('of a %s table all hold after each save, and when it is learnt again', async (_, file) => {
    await run({}, file);
    await mark(0, 'second', 'Cellar');
    await mark(1, 'second', null);
    await mark(2, 'second', null);
    expect(await mark(3, 'second', 'Orchard')).toEqual([]);
    expect(await column('second')).toEqual(SECONDS);
    expect(await run({ relearn: true })).toEqual([]);
    expect(await column('second')).toEqual(SECONDS);
    expect((await states()).filter((state) => state.startsWith('second'))).toEqual(Array(4).fill('second followed'));
    if (file) expect(await columns()).toEqual(['title', 'price', 'second']);
  });

  test('follow a field through renaming, teaching, dropping and restoring', async () => {
    await run({}, TAUGHT);
    const first = (await table()).wrapper;
    await save(editFields(first, { rename: { price: 'cost' } }), 'edited');
    await mark(1, 'cost', '3 in stock');
    expect(await examples()).toEqual({
      '0.html': { title: 'Sowing', cost: '$10.50' },
      '1.html': { cost: '3 in stock' },
    });
    await save(editFields((await table()).wrapper, { drop: ['title'] }), 'edited');
    expect((await examples())['0.html']).toEqual({ cost: '$10.50' });
    await save(first, 'given');
    expect(await examples()).toEqual({
      '0.html': { title: 'Sowing', price: '$10.50' },
      '1.html': { price: '3 in stock' },
    });
  });

  test('on two options of a select teach the list', async () => {
    const sizesOf = (n: number) => ['XS', 'S', 'M', 'L', 'XL'].slice(n % 2, 4 + (n % 3));
    for (const n of TITLES.keys())
      pages[`${n}.html`] = post(n).replace(
        '</h1>',
        `</h1><select name="opt-Size"><option>${sizesOf(n).join('<option>')}</select>`,
      );
    await run({}, TAUGHT);
    const [page] = await pagesNamed(site, ['1.html']);
    await change({ marks: ['S', 'M'].map((text) => ({ page, field: 'sizes', text, isList: true })) });
    expect(await column('sizes')).toEqual(TITLES.map((_, n) => sizesOf(n)));
  });

  test('overrule a guess', async () => {
    delete pages['11.html'];
    await run({}, '0.html: { title: Sowing, next: Next up Baking }');
    pages['11.html'] = post(11);
    await run();
    expect((await results())['11.html'].status).toBe('drifted');
    await mark(11, 'next', null);
    expect((await results())['11.html']).toMatchObject({ status: 'ok', data: { next: null } });
    expect(await column('next')).toEqual(TITLES.map((_, n) => nextOf(n)));
    pages['11.html'] = post(11, undefined, 'Next up Resting');
    await run();
    expect((await column('next'))[11]).toBe('Next up Resting');
  });

  test('that no rule can follow are named, and hold on their page until they are removed', async () => {
    pages['twin.html'] = pages['0.html'];
    await run({}, TAUGHT);
    const warnings = await mark('twin', 'price', null);
    expect(warnings).toMatchObject([{ field: 'price', message: expect.stringContaining('No rule follows the mark') }]);
    pages['twin.html'] += '<p>Made at noon';
    await run();
    const { 'twin.html': twin, '0.html': original } = await results();
    expect([twin.data.price, original.data.price]).toEqual([null, '$10.50']);
    expect(await states()).toContain('price unfollowed');
    await change({ remove: [{ page: 'twin.html', field: 'price' }] });
    expect(await examples()).toEqual({ '0.html': { title: 'Sowing', price: '$10.50' } });
    expect((await results())['twin.html'].data.price).toBe('$10.50');
    await expect(change({ remove: [{ page: '0.html', field: 'cost' }] })).rejects.toThrow(
      'It has marks of title, price',
    );
  });

  const PRICES = TITLES.map((_, n) => `$${n + 10}.50`);

  test.each([
    ['another value', TAUGHT, '5 in stock'],
    ['none', TAUGHT, null],
    ['another value, in a learnt table', undefined, '5 in stock'],
  ])('that contradict an earlier one with %s hold on their page alone', async (_, file, text) => {
    for (const n of TITLES.keys()) pages[`${n}.html`] = post(n).replace('"post"', `"post p-${n}"`);
    await run({}, file);
    if (!file) await mark(0, 'price', '$10.50');
    const named = [{ field: 'price', source: '3.html', message: expect.stringContaining('0.html') }];
    expect(await mark(3, 'price', text)).toMatchObject(named);
    expect(await column('price')).toEqual(PRICES.with(3, text as string));
    expect(await run({ relearn: true })).toEqual([expect.stringContaining('No rule follows')]);
    expect(await column('price')).toEqual(PRICES.with(3, text as string));
  });

  test('that outnumber an earlier one prevail, and that one is named', async () => {
    pages['twin.html'] = pages['0.html'];
    await run({}, TAUGHT);
    await mark('twin', 'price', '2 in stock');
    expect((await column('price')).slice(0, 2)).toEqual(['$10.50', '$11.50']);
    expect(await mark(5, 'price', '7 in stock')).toMatchObject([{ field: 'price', source: '0.html' }]);
    expect((await column('price')).slice(0, 2)).toEqual(['$10.50', '3 in stock']);
    expect(await run({ relearn: true })).toContainEqual(expect.stringContaining('No rule follows'));
    expect((await column('price')).slice(0, 2)).toEqual(['$10.50', '3 in stock']);
  });

  test('stay while their text does, and report rules that have lost it', async () => {
    const notes = TITLES.map((title, n) => (n % 2 ? null : `Tried ${title} twice`));
    const publish = (markup: (note: string) => string) => {
      for (const [n, note] of notes.entries())
        pages[`${n}.html`] = post(n).replace('</article>', `${note ? markup(note) : ''}</article>`);
    };
    publish((note) => `<em class="note">${note}</em>`);
    await run({}, '0.html: { title: Sowing, note: Tried Sowing twice }\n1.html: { note: null }');
    publish((note) => `<small id="origin">${note}</small>`);
    await run();
    expect((await results())['0.html']).toMatchObject({
      data: { note: notes[0] },
      warnings: [{ field: 'note', code: 'against-mark' }],
    });
    expect((await results())['2.html']).toMatchObject({
      status: 'drifted',
      warnings: [{ field: 'note', code: 'lost' }],
    });
    expect(await run({ relearn: true })).toEqual([]);
    expect(await column('note')).toEqual(notes);
    expect((await results())['3.html'].status).toBe('ok');
  });

  test('are not made of a slip, and say what they do to a column', async () => {
    await run({}, TAUGHT);
    const taught = async (text: string) =>
      changeBy(site, await table(), { examples: await parseExamples(text, { path: 'more.yaml' }) }, {});
    expect((await taught('1.html: { price: $99.99 }')).change.marked).toEqual([]);
    const { change, warnings } = await taught('0.html: { price: [Garden, Cellar], stock: 2 in stock }');
    expect(warnings).toMatchObject([{ code: 'field-reshaped', field: 'price' }]);
    expect(await applyWrapper(site, change)).toEqual([
      { field: 'price', filled: 0, changed: 12, emptied: 0 },
      { field: 'stock', filled: 12, changed: 0, emptied: 0 },
    ]);
  });

  test.each(['$8.00', '<del>$10.50</del> <ins>$8.00</ins>'])('give way when the price becomes %s', async (price) => {
    await run({}, TAUGHT);
    pages['0.html'] = post(0, price);
    await run();
    expect(await states()).toEqual(['title followed', 'price outdated']);
    expect(await mark(1, 'price', '$11.50')).toEqual([]);
    expect(await run({ relearn: true })).toEqual([]);
    expect((await column('price')).slice(0, 3)).toEqual(['$8.00', '$11.50', '$12.50']);
  });

  test('are learnt from after a redesign, and one that is out of date by then is named', async () => {
    await run({}, TAUGHT);
    for (const n of TITLES.keys())
      pages[`${n}.html`] =
        `<section id="entry"><div id="name">${TITLES[n]}</div>${post(n, 'Ask us').replace(/<h1.*?h1>| class="\w+"|<.?(main|article)[^>]*>/g, '')}</section>`;
    expect(await run({ relearn: true, acceptAll: true })).toEqual([expect.stringContaining('loses "price"')]);
    expect(await column('title')).toEqual(TITLES);
  });

  test("of a file are replaced by that file's next, and the studio's stay", async () => {
    await run({}, `${TAUGHT}\n1.html: { title: Baking }`);
    await mark(2, 'stock', '4 in stock');
    expect(await run({}, '3.html: { title: Brewing }')).toEqual([]);
    expect(await examples()).toEqual({ '2.html': { stock: '4 in stock' }, '3.html': { title: 'Brewing' } });
    expect(await columns()).toEqual(['title', 'stock']);
    expect(await run({}, '4.html: { price: $14.50 }', 'other.yaml')).toEqual([
      expect.stringContaining('loses "title"'),
    ]);
  });

  test('that a page lacks a field can be made when every page has drifted', async () => {
    await run({}, TAUGHT);
    for (const n of TITLES.keys())
      pages[`${n}.html`] = post(n)
        .replace(/class="(\w+)"/g, 'class="new-$1-2"')
        .replace(/article|main/g, 'div');
    await run({ acceptAll: true });
    expect(Object.values(await results()).map(({ status }) => status)).toEqual(TITLES.map(() => 'drifted'));
    await mark(1, 'price', null);
    expect((await column('price'))[1]).toBeNull();
  });
});

describe('an unmatched page', () => {
  test.each([TAUGHT, undefined])('stays in the table that it was put in, until it is released (%#)', async (file) => {
    await run({}, file);
    await change({ pages: ['odd.html'] });
    for (const options of [{}, { relearn: true }]) {
      pages['odd.html'] += '<br>';
      await run(options);
      expect((await results())['odd.html'].status).toBe('drifted');
    }
    await change({ remove: [{ page: 'odd.html' }] });
    expect((await site.browse({ table: null, limit: 5 })).records).toMatchObject([{ result: { source: 'odd.html' } }]);
    expect(await site.health(await table(), (await site.runs())[0].number)).toMatchObject({ pages: 12, ailing: 0 });
  });

  test('can be taught on, which changes no other page', async () => {
    await run({}, TAUGHT);
    const before = await results();
    await mark('odd', 'title', 'Composting');
    await mark('odd', 'price', '$3.25');
    pages['odd.html'] = ODD.replace('3.25', '4.75');
    for (const options of [{}, { relearn: true }]) {
      await run(options);
      const { 'odd.html': odd, ...others } = await results();
      expect(odd).toMatchObject({ status: 'ok', data: { title: 'Composting', price: '$4.75' } });
      expect(Object.values(others).map(({ status, data }) => [status, data])).toEqual(
        Object.values(before).map(({ data }) => ['ok', data]),
      );
    }
  });
});

test.each([
  ['e.yaml', '5.html: { title: Pickling, 2024: $15.50 }\n1.html: { stock: 3 in stock, title: Baking }'],
  [
    'e.json',
    '{"5.html": {"title": "Pickling", "2024": "$15.50"}, "1.html": {"stock": "3 in stock", "title": "Baking"}}',
  ],
  [
    'e.jsonl',
    '{"page": "5.html", "title": "Pickling", "2024": "$15.50"}\n{"page": "1.html", "stock": "3 in stock", "title": "Baking"}',
  ],
  ['e.csv', 'page,title,2024,stock\n5.html,Pickling,$15.50,7 in stock'],
])('columns are in the order of %s, also when they are learnt again', async (path, text) => {
  await run({}, text, path);
  expect(await columns()).toEqual(['title', '2024', 'stock']);
  await run({ relearn: true });
  expect(await columns()).toEqual(['title', '2024', 'stock']);
});

test.each([
  ['e.yaml', 'title: css:h1, h2\nsecond: css:a + a'],
  ['e', 'title: css:h1, h2\nsecond: css:a + a'],
  ['e.json', '{"*": {"title": "css:h1, h2", "second": "css:a + a"}}'],
  ['e.jsonl', '{"title": "css:h1, h2", "second": "css:a + a"}'],
  ['e.csv', 'title,second\n"css:h1, h2",css:a + a'],
  ['e.csv', 'page,title,second,note\n*,"css:h1, h2",css:a + a,\n'],
])('selectors in %s need no page (%#)', async (path, text) => {
  const { entries, selectors } = await parseExamples(text, { path });
  expect([entries, selectors]).toEqual([[], { title: 'css:h1, h2', second: 'css:a + a' }]);
});

test.each([
  'title: css:h1\nsecond: css:.topics a:nth-child(2)',
  '0.html: { title: "css:h1", second: "css:.topics a + a" }\n3.html: { second: Orchard }\n1.html: { second: null }',
])('selectors become marks (%#)', async (text) => {
  expect(await run({}, text)).toEqual([]);
  expect([await column('title'), await column('second')]).toEqual([TITLES, SECONDS]);
  expect(JSON.stringify(await examples())).not.toContain('css:');
});

test('a field outlives its selector when the site is learnt again', async () => {
  const file = 'title: css:h1\nprice: css:.price';
  await run({}, file);
  for (const n of TITLES.keys()) pages[`${n}.html`] = post(n).replace('class="price"', 'class="cost"');
  expect(await run({ relearn: true }, file)).toEqual([expect.stringContaining('finds nothing')]);
  expect(await column('price')).toEqual(TITLES.map((_, n) => `$${n + 10}.50`));
});

test('a page that is not of its table stays out of it, until that mark is removed or it is put back', async () => {
  await run({}, '0.html: { title: Sowing }');
  const isIn = async () => '3.html' in (await results());
  await change({ exclude: ['3.html'] });
  expect(await isIn()).toBe(false);
  pages['3.html'] = post(3, '$1.00');
  await run();
  expect(await isIn()).toBe(false);
  await run({ relearn: true });
  expect(Object.keys(await results())).toHaveLength(TITLES.length - 1);
  expect((await marksOf(site, await table(), {})).at(-1)).toMatchObject({ source: '3.html', isExcluded: true });
  await expect(change({ exclude: ['4.html'], pages: ['4.html'] })).rejects.toThrow('Choose one');

  await change({ remove: [{ page: '3.html' }] });
  expect(await isIn()).toBe(true);
  await change({ exclude: ['3.html'] });
  await change({ pages: ['3.html'] });
  expect(await isIn()).toBe(true);
  expect(await states()).toEqual(['title followed', 'null followed']);
});
