import { describe, expect, it } from 'vitest';
import { results, Sandbox, serve } from './harness.js';
import { catalogue, ModernShop } from './modern-shop.js';

const rowsOf = (jsonl: string) => results(jsonl).flatMap(({ data }) => Object.values(data)[0] as unknown[]);

async function api(path: string) {
  const shop = new ModernShop();
  const url = (await serve(shop.listener)) + path;
  const box = new Sandbox();
  return { shop, url, box, scrape: (flags = '') => box.run(`scrape ${url} --delay 0 --retries 0 ${flags}`) };
}

describe.concurrent('an API', () => {
  it.each(['linked', 'cursor', 'offset', 'bare'])(
    'gives every record as it is, when it pages as the %s one does',
    async (way) => {
      const { stdout, stderr, status } = await (await api(`/api/${way}/products`)).scrape('--strict');
      expect(rowsOf(stdout).sort((a, b) => Object(a).id - Object(b).id)).toEqual(catalogue());
      expect([status, stderr]).toEqual([0, expect.stringContaining('products: 37 rows from 4 pages, 7 columns\n')]);
    },
  );

  it('gives the fields that are asked for by name, by schema or by example', async () => {
    const { scrape, box, url } = await api('/api/products');
    const second = async (flags: string) => rowsOf((await scrape(`--db :memory: ${flags}`)).stdout)[1];
    expect(await second('--fields title,maker,city')).toEqual({ title: 'Ash stool', maker: 'Lind', city: 'Lund' });
    expect(await second('--schema product --typed')).toMatchObject({
      name: 'Ash stool',
      price: 49.5,
      brand: 'Lind',
      availability: 'InStock',
    });
    const things = [
      { what: 'Oak stool', by: 'Holt & Sons', cost: '12.5' },
      { what: 'Ash stool', by: 'Lind', cost: '49.5' },
    ];
    box.write('examples.json', JSON.stringify({ [url]: { things } }));
    expect(await second('--examples examples.json')).toEqual({ what: 'Ash stool', by: 'Lind', cost: 49.5 });
  });

  it('shows what has changed, though every cursor has, and is searched', async () => {
    const { scrape, shop, box } = await api('/api/cursor/products');
    await scrape();
    shop.products = shop.products
      .slice(1, 30)
      .map((product) => (product.id === 120 ? { ...product, price: 5 } : product));
    await scrape();
    expect((await box.run('diff')).stderr).toContain('0 added, 8 removed, 1 changed');
    expect((await box.run('search Okada')).stderr).toContain('10 hits');
  });

  it('keeps the rows behind a page that fails, and says that it is partial', async () => {
    const { scrape, shop, box } = await api('/api/cursor/products');
    await scrape();
    shop.broken = /cursor=MTA/;
    const { stdout, stderr } = await scrape('--max-outage 0');
    expect([rowsOf(stdout).length, stderr]).toEqual([37, expect.stringMatching(/partial: .*could not be read.*500/)]);
    expect((await box.run('diff')).stdout).toBe('');
  });

  it('says that a key has gone, and is repaired by the values that it had', async () => {
    const { scrape, shop } = await api('/api/products');
    await scrape();
    shop.products = shop.products.map(({ price, ...rest }) => ({ ...rest, cost: price })) as never;
    const drifted = await scrape('--strict');
    expect([drifted.status, results(drifted.stdout)[0].warnings]).toEqual([
      3,
      [expect.objectContaining({ field: 'items.price', code: 'lost' })],
    ]);
    expect(rowsOf((await scrape('--offline --repair')).stdout)).toEqual(catalogue());
  });

  it('is partial at the page limit, in the summary and the status, until a higher one has gone on', async () => {
    const { scrape, shop, box } = await api('/api/products');
    expect((await scrape('--max-pages 2')).stderr).toMatch(
      /20 rows.*\(partial\)[\s\S]*partial: The page limit.*--max-pages/,
    );
    expect((await box.run('status')).stdout).toMatch(/"isPartial":true|partial: The page limit/);
    shop.requests.length = 0;
    const { stdout, stderr } = await scrape('--max-pages 9');
    expect([rowsOf(stdout).length, shop.requests.length, stderr.includes('partial')]).toEqual([37, 3, false]);
  });
});

describe.concurrent('a file', () => {
  const scraped = async (name: string, content: string | Uint8Array) =>
    new Sandbox({ [name]: content }).run(`scrape ${name}`);
  const LINES = [
    '{"id":1712345678901234561,"zip":"01234","size":1e3,"note":"a\\n<b>b</b>","none":null,"empty":""}',
    '{"id":7,"zip":"99999","size":0.10,"note":"é","none":null,"empty":""}',
  ];
  const ROWS = [
    { id: '1712345678901234561', zip: '01234', size: 1000, note: 'a\n<b>b</b>', none: null, empty: '' },
    { id: '7', zip: '99999', size: 0.1, note: 'é', none: null, empty: '' },
  ];

  it.each<[string, string | Uint8Array]>([
    ['lines.jsonl', `${LINES.join('\r\n\r\n')}\r\n`],
    ['list.JSON', `\ufeff[${LINES.join(',\n')}]`],
    ['wide.json', Buffer.from(`\ufeff[${LINES}]`, 'utf16le')],
    ['wrapped.txt', `{"ok":true,"links":[{"a":1}],"response":{"docs":[${LINES.map((line) => `{"node":${line}}`)}]}}`],
  ])('keeps types, nulls and long integers: %s', async (name, content) => {
    expect(rowsOf((await scraped(name, content)).stdout)).toEqual(ROWS);
  });

  it.each([
    [
      '[["name","size"],["Mug",1],["Jug",2]]',
      [
        { name: 'Mug', size: 1 },
        { name: 'Jug', size: 2 },
      ],
    ],
    ['{"name":{"0":"Mug"},"size":{"0":1}}', [{ name: 'Mug', size: 1 }]],
    [
      '[["Mug","Lund"],["Jug","Oslo"]]',
      [
        { column_1: 'Mug', column_2: 'Lund' },
        { column_1: 'Jug', column_2: 'Oslo' },
      ],
    ],
    ['{\n  "size": 1\n}\n{\n  "size": 2\n}\n', [{ size: 1 }, { size: 2 }]],
    [
      '{"items":[{"size":1},{"size":2}],"page":1}\n{"items":[{"size":3}],"page":2}',
      [{ size: 1 }, { size: 2 }, { size: 3 }],
    ],
    ['[{"a.b":1,"a_b":2}]', [{ a_b_: 1, a_b: 2 }]],
    ['{"columns":["name","size"],"rows":[["Mug",1]]}', [{ name: 'Mug', size: 1 }]],
    [
      '{"a1":{"size":1},"b2":{"size":2}}',
      [
        { key: 'a1', size: 1 },
        { key: 'b2', size: 2 },
      ],
    ],
    [
      '[{"name":null,"maker":{"name":"Lind"}},{"name":"Jug","__proto__":1}]',
      JSON.parse(
        '[{"name":null,"maker":{"name":"Lind"},"__proto__":null},{"name":"Jug","maker":{"name":null},"__proto__":1}]',
      ),
    ],
  ])('finds the records of %s', async (json, rows) => {
    expect(rowsOf((await scraped('a.json', json)).stdout)).toEqual(rows);
  });

  it('has a column for a key that only one of many documents has', async () => {
    const products = catalogue(60).map((product, nth) => (nth === 38 ? { ...product, recall: 'Unsafe' } : product));
    const box = new Sandbox(
      Object.fromEntries(products.map((each) => [`things/${each.id}.json`, JSON.stringify(each)])),
    );
    expect(results((await box.run('scrape things')).stdout)[38].data.recall).toBe('Unsafe');
  });

  it('is a row, if each in its folder is about one thing', async () => {
    const products = catalogue(3).map((product) => ({ ...product, reviews: [{ stars: 4 }, { stars: 5 }] }));
    const box = new Sandbox(
      Object.fromEntries(products.map((product) => [`things/${product.id}.json`, JSON.stringify(product)])),
    );
    expect(results((await box.run('scrape things')).stdout).map(({ data }) => data)).toEqual(products);
  });

  it.each([
    ['cut.jsonl', `${LINES[0]}\n{"id":`, 'faulty or cut off at line 2'],
    ['none.json', '[]', 'has no values'],
    ['deep.json', `${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'nested more than'],
  ])('is refused with its cause: %s', async (name, content, words) => {
    expect(await scraped(name, content)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  });
});

it("gives a feed's rows, and those of the pages that it lists", async () => {
  const products = catalogue(6);
  const origin = await serve(({ url }, response) => {
    const product = products.find(({ id }) => url === `/news/${id}`);
    const items = products.map(
      ({ id, name }) =>
        `<item><title>${name}</title><link>${origin}/news/${id}</link><pubDate>0${id - 100} May 2025 10:00 GMT</pubDate></item>`,
    );
    if (url === '/feed')
      response
        .setHeader('content-type', 'application/rss+xml')
        .end(`<rss><channel><title>News</title>${items.join('')}</channel></rss>`);
    else if (product) response.end(`<html><h1>${product.name}</h1><p class="price">€${product.price}</p></html>`);
    else response.writeHead(404).end();
  });
  const all = results((await new Sandbox().run(`scrape ${origin}/feed --delay 0`)).stdout);
  const feed = all.filter(({ source }) => source?.endsWith('/feed'));
  expect(Object.values(feed[0].data)[0]).toMatchObject(products.map(({ name }) => ({ title: name })));
  expect(all.filter((result) => !feed.includes(result)).map(({ data }) => data.title)).toEqual(
    products.map(({ name }) => name),
  );
});
