import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

describe.concurrent('extract --schema', () => {
  const box = new Sandbox({
    'empty.html': '<img src="a.png">',
    'data.json': ' {"title": "Tea", "text": "<p>Picked by hand.</p>"}',
    'a.png': Buffer.from('89504e470d0a1a0a00000000', 'hex'),
  });
  const kettle = 'shop/products/kettle.html';

  test('gives a result for each page, in order', async () => {
    const { stdout, status } = await box.run(`extract --schema article ${kettle} empty.html a.png data.json`);
    const [page, empty, image, json] = results(stdout);
    expect(status).toBe(0);
    expect(page).toMatchObject({ source: kettle, data: { title: 'Stovetop Kettle', text: expect.any(String) } });
    expect(empty).toMatchObject({
      status: 'unmatched',
      data: { text: null },
      warnings: [{ field: null, code: 'other-kind' }],
    });
    expect(image).toMatchObject({ status: 'unmatched', warnings: [{ code: 'not-markup' }] });
    expect(json.data).toMatchObject({ title: 'Tea', text: '<p>Picked by hand.</p>', author: null });
  });

  test('takes the flags of extract', async () => {
    const { stdout, status } = await box.run(
      `extract --schema article ${kettle} --typed -f csv --min-confidence 1 --strict`,
    );
    expect(stdout).toMatch(
      /^\ufeff?title,author,date,text,markdown,source,status,in_doubt\r?\n[^,]*,,,,,shop\/products\/kettle.html,drifted/,
    );
    expect(status).toBe(3);
  });

  test('refuses a wrapper', async () => {
    await box.run(`learn ${kettle} shop/products/mug.html -o kettle.json`);
    expect(await box.run(`extract --schema article kettle.json ${kettle}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('kettle.json is a wrapper'),
    });
  });

  test.each([
    [`extract --schema articel ${kettle}`, 'no schema named "articel". The schemas are: article'],
    ['extract --schema article', 'Name the pages'],
    ['extract product.json', "missing required argument 'page'"],
  ])('refuses %s', async (line, message) => {
    expect(await box.run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe('export --format markdown', () => {
  const box = new Sandbox({ 'mine/products/kettle.md': 'My notes' });
  const filesIn = (folder) =>
    readdirSync(box.path(folder), { recursive: true }).filter((name) => /^[^.].*\.md$/.test(name));
  let pages: number;
  beforeAll(async () => {
    pages = results((await box.run('scrape shop')).stdout).length;
  });

  test('writes every page, and sets aside the file of one that is gone', async () => {
    expect((await box.run('export --format markdown -o md --typed')).status).toBe(0);
    expect(filesIn('md')).toHaveLength(pages);
    const kettle = box.read('md/products/kettle.md');
    expect(kettle).toMatch(
      /^---\nsource: "shop\/products\/kettle.html"\ntable: "products"\nstatus: "ok"\ntitle: "Stovetop Kettle"\n/,
    );
    expect(kettle).toContain('price: {"amount":49,"currency":"EUR"}\n');
    expect(kettle).toContain('\n# Stovetop Kettle\n');
    expect(box.read('md/about.md')).toContain('\ntable: "pages"\n');

    const other = new Sandbox();
    rmSync(other.path('shop/products/kettle.html'));
    await other.run('scrape shop');
    await other.run(`export --format markdown -o ${box.path('md')}`);
    expect(existsSync(box.path('md/products/kettle.md'))).toBe(false);
    expect(box.read('md/.ternary/previous/products/kettle.md')).toBe(kettle);
  });

  test("writes neither over the user's file nor through a link", async () => {
    expect((await box.run('export --format markdown -o mine')).stderr).toContain('kettle.md is in the way');
    expect([filesIn('mine').length, box.read('mine/products/kettle.md')]).toEqual([1, 'My notes']);
    mkdirSync(box.path('linked'));
    symlinkSync(box.path('shop'), box.path('linked/products'));
    expect((await box.run('export --format markdown -o linked')).stderr).toContain('products is in the way');
  });

  test('leaves a file of its own that was edited, and writes the rest', async () => {
    await box.run('export --format markdown -o edited');
    box.write('edited/products/kettle.md', 'My notes');
    rmSync(box.path('edited/products/mug.md'));
    const { status, stderr } = await box.run('export --format markdown -o edited');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .*kettle.md is in the way/)]);
    expect(box.read('edited/products/kettle.md')).toBe('My notes');
    expect(existsSync(box.path('edited/products/mug.md'))).toBe(true);
  });

  test('needs a folder', async () => {
    expect(await box.run('export --format markdown')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Name a folder'),
    });
  });
});
