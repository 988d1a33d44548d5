import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesOf, results, Sandbox, serve } from './harness.js';

const page = (name: string, price: string, note: string, tags: string[], reviews: string[][]) =>
  `<!doctype html><meta charset="utf-8"><main><h1>${name}</h1><p class="price">${price}</p><p class="note">${note}</p>
  <ul class="tags">${tags.map((tag) => `<li>${tag}</li>`).join('')}</ul>
  ${reviews.map(([stars, text]) => `<div class="review"><b>${stars}</b><q>${text}</q></div>`).join('')}</main>`;
const PAGES = {
  'p/mug.html': page(
    'Café Mug',
    '09.50',
    'Big; holds a pint',
    ['no', '1e3'],
    [
      ['4', 'Good, solid'],
      ['2', 'Leaks'],
    ],
  ),
  'p/jug.html': page(
    'Jug',
    '14.00',
    'Small; pours well',
    ['tin', 'red'],
    [
      ['5', 'Fine'],
      ['3', 'Dull'],
    ],
  ),
};
const JUG = {
  name: 'Jug',
  price: '14.00',
  note: 'Small; pours well',
  tags: ['tin', 'red'],
  reviews: [
    { stars: '5', text: 'Fine' },
    { stars: '3', text: 'Dull' },
  ],
};
const CSV = `page,name,price,note,tags,reviews.stars,reviews.text
mug.html,Café Mug,09.50,Big; holds a pint,no,4,"Good, solid"
mug.html,,,,1e3,2,Leaks
`;
const YAML = `mug.html:
  name: Café Mug
  price: 09.50
  note: Big; holds a pint
  tags: [no, 1e3]
  reviews:
    - {stars: 4, text: "Good, solid"}
    - {stars: 2, text: Leaks}
`;
const FIELDS = `{"name": "Café Mug", "price": "09.50", "note": "Big; holds a pint", "tags": ["no", 1e3],
  "reviews": [{"stars": 4, "text": "Good, solid"}, {"stars": 2, "text": "Leaks"},]}`;
const SHOP = readFileSync(new URL('../../../examples/shop-examples.json', import.meta.url), 'utf8');
const SHOP_FIELDS = ['name', 'price', 'colour', 'weight', 'tags', 'reviews'];
const json = JSON.stringify;

async function dataOf(box: Sandbox, wrapper: string, path: string) {
  return results((await box.run(`extract ${wrapper} ${path}`)).stdout)[0].data;
}

describe.concurrent('examples files', () => {
  const box = new Sandbox(PAGES);

  test.each<[string, string | Uint8Array]>([
    ['clean.json', `{"mug.html": ${FIELDS}}`],
    ['results.jsonl', `{"source": "p/mug.html", "status": "ok", "data": ${FIELDS.replace('\n', '')}}\n`],
    ['clean.yaml', YAML],
    ['clean.csv', CSV],
    ['retyped.csv', CSV.replace('mug.html,,', 'mug.html,café\u00a0MUG.,')],
    ['no-extension', `\uFEFF${YAML.replaceAll('\n', '\r\n')}`],
    ['LATIN.CSV', Buffer.from(CSV.replaceAll('\n', '\r').replace('page', 'File'), 'latin1')],
    ['unicode.txt', Buffer.from(`\uFEFF${CSV.replace(/,(?! )/g, '\t')}`, 'utf16le')],
    [
      'excel.csv',
      'sep=;\nSource;our shop\n;;\nURL;name;price;note;tags;reviews.stars;reviews.text;;\n' +
        'p\\mug.html;Café Mug;09.50;"Big; holds a pint";"no; 1e3";4;Good, solid;;\n;;;;;2;Leaks;;\n;;\n',
    ],
  ])('%s teaches its fields', async (name, content) => {
    box.write(name, content);
    const run = await box.run(`learn p --examples ${name} --strict -o ${name}.wrapper`);
    expect(run.stderr).toContain('Learnt 5 fields from 2 pages (1 with examples)');
    expect(await dataOf(box, `${name}.wrapper`, 'p/jug.html')).toEqual(JUG);
  });

  test.each([
    ['comma.json', '{"mug.html": {\n"a": "b"\n"c": "d"}}', 'comma.json, line 3: This is not valid JSON. A comma'],
    ['twice.json', '{"mug.html": {},\n"mug.html": {}}', 'line 2: "mug.html" is given twice'],
    ['flat.json', '{"name": "Mug"}', 'line 1: "name" is not a page with its fields'],
    ['deep.json', '['.repeat(100_000), 'nested more than 16 deep'],
    ['hash.yaml', 'mug.html:\n  sku: #1040\n', 'line 2: A # starts a comment'],
    ['colon.yaml', 'mug.html:\n  name: Mug: big\n', 'line 2: This is not valid YAML'],
    ['quote.csv', 'page,name\nmug.html,"Mug\njug.html,Jug\n', 'line 2: A quote opens'],
    ['stray.csv', 'page,name\n\nmug.html,Mug, big\n', 'line 3: "big" is in a column with no name'],
    ['headless.csv', 'mug.html,Mug\n', 'has no header row'],
    ['book.xlsx', 'PK\u0003\u0004', 'Save the sheet as CSV'],
    ['empty.json', '', 'is empty'],
    ['nowhere.json', '{"cup.html": {"name": "Cup"}}', 'line 1: "cup.html" is none of the pages given'],
  ])('%s is refused with its cause', async (name, content, message) => {
    box.write(name, content);
    const run = await box.run(`learn p --examples ${name} -o -`);
    expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  test("Ternary's own CSV is examples too, groups included", async () => {
    const { name, price, ...rest } = JUG;
    const grouped = { item: { name, price }, ...rest };
    box.write('group.json', json({ 'jug.html': grouped }));
    await box.run('learn p --examples group.json -o group.wrapper');
    const csv = (await box.run('extract group.wrapper p/mug.html missing.html -f csv')).stdout;
    expect(csv).toMatch(/^item.name,item.price,note,tags,reviews,source,status,in_doubt\nCafé Mug,09.50,/);
    box.write('own.csv', csv);
    await box.run('learn p --examples own.csv --strict -o own.wrapper');
    expect(await dataOf(box, 'own.wrapper', 'p/jug.html')).toEqual(grouped);
    expect(await dataOf(box, 'own.wrapper', 'missing.html')).toMatchObject({ item: { name: null, price: null } });
  });

  test('its rows for records become records again', async () => {
    box.write(
      'rows.csv',
      'stars,text,name,source,status,in_doubt\n4,"Good, solid",Café Mug,p/mug.html,ok,\n2,Leaks,Café Mug,p/mug.html,ok,\n',
    );
    await box.run('learn p --examples rows.csv -o rows.wrapper');
    expect(await dataOf(box, 'rows.wrapper', 'p/jug.html')).toEqual({ items: JUG.reviews, name: 'Jug' });
  });
});

describe.concurrent('learn --examples', () => {
  test('reads a page that only the examples name, relative to their file', async () => {
    const box = new Sandbox({ ...PAGES, 'notes/e.json': '{"../p/jug.html": {"price": 14.00}}' });
    await box.run('learn --examples notes/e.json -o w.json');
    expect(await dataOf(box, 'w.json', 'p/mug.html')).toEqual({ price: '09.50' });
  });

  test('warns of a key that names several pages and of a wrong example, and fails for them under --strict', async () => {
    const examples = { 'mug.html': { name: 'Café Mug' }, 'jug.html': { name: 'Jug', price: '99.99' } };
    const box = new Sandbox({ ...PAGES, 'p/old/mug.html': PAGES['p/mug.html'], 'e.json': json(examples) });
    const strict = await box.run('learn p --examples e.json --strict -o w.json');
    expect([strict.status, existsSync(box.path('w.json'))]).toEqual([1, false]);
    const { status, stderr } = await box.run('learn p --examples e.json -o w.json');
    expect(status).toBe(0);
    expect(stderr).toContain('"mug.html" could be 2 pages');
    expect(stderr).toContain('"99.99"');
  });

  test('--add-to adds a field, and -o spares the examples', async () => {
    const box = new Sandbox({
      ...PAGES,
      'a.csv': 'page,name\np/jug.html,Jug',
      'b.csv': 'page,price\np/jug.html,14.00',
    });
    await box.run('learn p --examples a.csv -o w.json');
    await box.run('learn --examples b.csv --add-to w.json');
    expect(await dataOf(box, 'w.json', 'p/mug.html')).toEqual({ name: 'Café Mug', price: '09.50' });
    expect((await box.run('learn p --examples a.csv -o a.csv')).status).toBe(2);
  });
});

test.concurrent('--add-to answers to the page beside it that taught the field, and takes selectors', async () => {
  const box = new Sandbox({ ...PAGES, 'a.yaml': 'name: css:h1', 'b.yaml': 'p/jug.html: { name: 14.00 }' });
  await box.run('learn p --examples a.yaml -o w.json');
  const run = await box.run('learn --examples b.yaml --add-to w.json --strict');
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/mug\.html: No rule gives the example of "name"/),
  });
});

test.concurrent('teach adds examples and pages to a stored table, and marks lists and removes them', async () => {
  const box = new Sandbox({ 'e.yaml': 'mug.html: { glaze: Stoneware }' });
  await box.run('scrape shop --no-index');
  expect((await box.run('teach shop products about.html --examples e.yaml')).stderr).toContain(
    'Taught products glaze: ',
  );
  expect((await box.run('marks shop --remove about.html')).stderr).toContain('Removed 1 mark from products.');
  expect((await box.run('teach shop products --exclude kettle.html')).stderr).toContain(
    'Keeping 1 page out of products.',
  );
  expect(results((await box.run('marks')).stdout)).toMatchObject([
    { field: 'glaze', value: 'Stoneware', state: 'followed' },
    { field: null, isExcluded: true },
  ]);
});

describe.concurrent('scrape --examples', () => {
  const box = new Sandbox({ 'e.json': SHOP });

  test('teaches the template with examples, and learns the others as usual', async () => {
    const rows = results((await box.run('scrape shop --examples e.json')).stdout);
    const products = rows.filter(({ table }) => table === 'products');
    expect(products.map(({ data }) => Object.keys(data))).toEqual(Array(14).fill(SHOP_FIELDS));
    expect(rows.filter(({ table }) => table === 'product-list')).toHaveLength(3);
  });

  test.each([1000, 1])('finds its page on the web with --max-pages %i', async (limit) => {
    const origin = await serve(filesOf(box.path('shop')));
    box.write(`${limit}.json`, SHOP.replace('shop/products', limit === 1 ? `${origin}/products` : 'products'));
    const [first] = results(
      (await box.run(`scrape ${origin} --delay 0 --max-pages ${limit} --examples ${limit}.json`)).stdout,
    );
    expect(Object.keys(first.data)).toEqual(SHOP_FIELDS);
  });
});

describe.concurrent('saved pages', () => {
  test('--base-url makes links absolute, and lets examples name pages by URL', async () => {
    const image = 'https://shop.example/en/images/kettle.svg';
    const box = new Sandbox({ 'e.json': json({ 'https://shop.example/en/products/kettle.html': { image } }) });
    await box.run('learn shop --examples e.json --base-url https://shop.example/en -o w.json');
    for (const base of ['https://shop.example/en/products/', 'https://shop.example/en/products/42']) {
      expect(await dataOf(box, 'w.json', `shop/products/kettle.html --base-url ${base}`)).toEqual({ image });
    }
    const scraped = await box.run('scrape shop --wrapper w.json --base-url https://shop.example/en/');
    expect(scraped.stdout).toContain(image);
    expect((await box.run('extract w.json shop --base-url shop.example')).status).toBe(2);
  });

  test('--all-columns keeps more', async () => {
    const box = new Sandbox();
    const columns = async (flag: string) =>
      JSON.parse((await box.run(`learn shop/products -o - ${flag}`)).stdout).fields.length;
    expect(await columns('--all-columns')).toBeGreaterThan(await columns(''));
  });
});

describe.concurrent('examples of a site that changes', () => {
  const SCRAPE = 'scrape shop/products --examples e.yaml --strict';
  const kettleIn = ({ stdout }) => results(stdout).find(({ source }) => source.endsWith('kettle.html')).data;

  test('a field whose example has gone out of date is kept when another is added', async () => {
    const box = new Sandbox({ 'e.yaml': 'kettle.html: { price: €49.00 }' });
    expect((await box.run(SCRAPE)).status).toBe(0);
    box.write('shop/products/kettle.html', box.read('shop/products/kettle.html').replaceAll('€49.00', '€52.00'));
    box.write('e.yaml', 'kettle.html: { price: €49.00, name: Stovetop Kettle }');
    const again = await box.run(SCRAPE);
    expect(kettleIn(again)).toEqual({ price: '€52.00', name: 'Stovetop Kettle' });
    expect(again).toMatchObject({ status: 3, stderr: expect.stringContaining('Bring the example up to date') });
    expect(kettleIn(await box.run(`${SCRAPE} --relearn`))).toEqual(kettleIn(again));
  });

  test("a field named table is searched apart from the table's name", async () => {
    const box = new Sandbox({ 'e.yaml': 'kettle.html: { table: Stovetop Kettle }' });
    await box.run(SCRAPE);
    const { facets, total } = JSON.parse(
      (await box.run('search page.table:kettle --facet table --format json')).stdout,
    );
    expect({ facets, total }).toEqual({
      facets: { table: [{ value: 'products', count: 1, filter: 'table:="products"' }] },
      total: 1,
    });
  });
});
