// The built command on a batch that holds the worst pages, with a cap on its memory.
import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { filesOf, results, Sandbox, serve } from '../apps/cli/test/harness.js';

const env = { NODE_OPTIONS: '--max-old-space-size=512' };
const box = new Sandbox();
const GOOD = readdirSync(box.path('shop/products')).slice(0, 5);
/** Each with the code that it is refused with. */
const REFUSED = { 'huge.html': 'page-too-large', 'nested.html': 'too-deep', 'paper.html': 'not-markup' };
const ALL = [...GOOD, ...Object.keys(REFUSED), 'attributes.html', 'empty.html'];

const byName = (jsonl: string) =>
  Object.fromEntries(results(jsonl).map((result) => [result.source?.split(/[\\/]/).at(-1), result]));

function scraped(folder: string): ReturnType<typeof byName> {
  const files = readdirSync(box.path(folder)).filter((name) => name.endsWith('.jsonl'));
  return byName(files.map((name) => box.read(`${folder}/${name}`)).join(''));
}

/** The good pages have their titles and prices, and the page with a million attributes has those of its original. */
function expectIntact(found: ReturnType<typeof byName>): void {
  for (const name of GOOD) {
    const { title, price } = expected[name].data;
    expect(found[name].status).toBe('ok');
    expect(Object.values(found[name].data)).toEqual(expect.arrayContaining([title, price]));
  }
  expect(found['attributes.html'].data).toEqual(found[GOOD[0]].data);
}

let expected: ReturnType<typeof byName>;

beforeAll(async () => {
  for (const name of GOOD) box.write(`good/${name}`, box.read(`shop/products/${name}`));
  await box.run('learn good -o good.json');
  expected = byName((await box.run('extract good.json good')).stdout);

  for (const name of GOOD) box.write(`batch/${name}`, box.read(`good/${name}`));
  const within = (markup: string) => box.read(`good/${GOOD[0]}`).replace('</main>', `${markup}</main>`);
  box.write('batch/huge.html', Buffer.alloc(200 * 2 ** 20, '<p>Words and more words.</p>\n'));
  box.write('batch/nested.html', within('<div>'.repeat(100_000)));
  box.write('batch/attributes.html', within(`<hr${Array.from({ length: 1e6 }, (_, nth) => ` a${nth}`).join('')}>`));
  box.write('batch/empty.html', '');
  box.write('batch/paper.html', '%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n');
});

test('extract gives every page its result or the code of its refusal', async () => {
  const { status, stdout } = await box.run('extract good.json batch', { env });
  const found = byName(stdout);
  expect(status).toBe(0);
  expect(found).toMatchObject(Object.fromEntries(GOOD.map((name) => [name, { data: expected[name].data }])));
  expectIntact(found);
  for (const [name, code] of Object.entries({ ...REFUSED, 'empty.html': 'other-template' }))
    expect(found[name]).toMatchObject({ status: 'unmatched', warnings: [{ code }] });
});

test('learn names the pages that it leaves out, and writes the wrapper of the good ones', async () => {
  const { status, stderr } = await box.run('learn batch -o batch.json', { env });
  expect(status).toBe(0);
  for (const name of [...Object.keys(REFUSED), 'empty.html']) expect(stderr).toContain(name);
  expect(box.read('batch.json')).toBe(box.read('good.json'));
});

test('a scrape of the folder goes on past them', async () => {
  const { status } = await box.run('scrape batch --out folder --db folder.db', { env });
  const found = scraped('folder');
  expect(status).toBe(0);
  expectIntact(found);
  for (const [name, code] of Object.entries(REFUSED)) expect(found[name].warnings).toMatchObject([{ code }]);
  expect(found['empty.html'].status).toBe('unmatched');
});

test('a crawl goes on past them, and accounts for each', async () => {
  const files = filesOf(box.path('batch'));
  const origin = await serve((request, response) => {
    if (request.url !== '/') files(request, response);
    else response.setHeader('content-type', 'text/html').end(ALL.map((name) => `<a href="${name}">${name}</a>`).join());
  });
  const { status, stderr } = await box.run(`scrape ${origin}/ --out site --db site.db --delay 0`, { env });
  const found = scraped('site');
  expect(status).toBe(0);
  expectIntact(found);
  expect(found['nested.html'].warnings).toMatchObject([{ code: 'too-deep' }]);
  expect(stderr).toMatch(/page-too-large.*huge\.html/);
  expect(stderr).toMatch(/1 skipped, not-a-page.*paper\.html/);
  expect(stderr).toMatch(/1 failed, junk.*empty\.html/);
});
