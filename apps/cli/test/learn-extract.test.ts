import { symlinkSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { filesOf, finished, results, Sandbox, serve } from './harness.js';

const KETTLE = 'shop/products/kettle.html';

let wrapper: string;
beforeAll(async () => {
  const box = new Sandbox();
  expect(await box.run('learn shop/products -o w.json')).toMatchObject({ status: 0, stdout: '' });
  wrapper = box.read('w.json');
});

function withWrapper(files?: Record<string, string | Uint8Array>): Sandbox {
  return new Sandbox({ ...files, 'w.json': wrapper });
}

test.concurrent('learn warns of pages that it leaves out, and still writes the wrapper', async () => {
  const box = new Sandbox();
  const { status, stderr } = await box.run('learn shop/products shop/about.html gone.html -o new/w.json');
  expect(status).toBe(0);
  expect(stderr).toMatch(/warning: .*gone\.html.*\nwarning: .*about\.html.*\nLearnt \d+ fields from 14 pages/);
  expect((await box.run('learn shop/products -o -')).stdout).toBe(box.read('new/w.json'));
});

test.concurrent('extract gives one result for each page, in order, whatever is wrong with some', async () => {
  const box = withWrapper({ 'blob.html': new Uint8Array(500) });
  const origin = await serve(filesOf(box.path('shop')));
  const sources = [KETTLE, 'gone.html', '-', 'blob.html', `${origin}/products/mug.html`, `${origin}/gone`, KETTLE];
  const run = await box.run(`extract w.json ${sources.join(' ')}`, { input: box.read(KETTLE) });
  const all = results(run.stdout);
  expect(run.status).toBe(0);
  expect(all.map(({ source }) => source)).toEqual(sources);
  expect(all.map(({ status }) => status === 'ok')).toEqual([true, false, true, false, true, false, true]);
  expect(all[2].data).toEqual(all[0].data);
  expect(run.stderr).toContain('7 pages: 4 ok, 3 unmatched.');
});

test.concurrent('extract exits 3 for a page in doubt only under --strict, and 1 when it could read none', async () => {
  const box = withWrapper({ 'blob.html': new Uint8Array(500) });
  const statusOf = async (pages: string) => (await box.run(`extract w.json ${pages}`)).status;
  expect(await statusOf(`${KETTLE} --strict`)).toBe(0);
  expect(await statusOf('shop/about.html')).toBe(0);
  expect(await statusOf('shop/about.html --strict')).toBe(3);
  expect(await statusOf('blob.html gone.html')).toBe(1);
});

test.concurrent('a folder is its page-like files, in natural order, each once', async () => {
  const html = '<!doctype html><p>Tea';
  const names = ['p10.html', 'p2.HTM', 'sub/item.php?id=4', 'style.css', '.hidden.html'];
  const box = withWrapper(Object.fromEntries(names.map((n) => [`in/${n}`, n.endsWith('css') ? 'p{}' : html])));
  symlinkSync('..', box.path('in/sub/loop'));
  const sources = results((await box.run('extract w.json in')).stdout).map(({ source }) => source);
  expect(sources).toEqual(['in/p2.HTM', 'in/p10.html', 'in/sub/item.php?id=4']);
});

test.concurrent('json is jsonl as one array, and the CSV of a list page has a row for each record', async () => {
  const box = new Sandbox();
  await box.run('learn shop/index.html -o w.json');
  const as = async (format: string) => (await box.run(`extract w.json shop/page-2.html -f ${format}`)).stdout;
  expect(JSON.parse(await as('json'))).toEqual(results(await as('jsonl')));
  const rows = (await as('csv')).trimEnd().split('\n').slice(1);
  expect(rows).toHaveLength(5);
  expect(rows[0]).toMatch(/Speckled Mug.*,shop\/page-2\.html,ok,$/);
});

test.concurrent('no format lets a page steer the terminal or a spreadsheet', async () => {
  const box = withWrapper();
  box.write('odd.html', box.read(KETTLE).replace(/<h1>.*<\/h1>/, '<h1>=1+1 \u001b[2J\u009b1m\u202e</h1>'));
  for (const format of ['table', 'jsonl', 'json', 'csv']) {
    const { stdout } = await box.run(`extract w.json odd.html --format ${format}`);
    expect(stdout).toContain(format === 'csv' ? "'=1+1" : '=1+1');
    expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});

test.concurrent('a reader that leaves early is no error', async () => {
  const box = withWrapper();
  const child = box.start('extract w.json shop/products');
  child.stdout.destroy();
  expect(await finished(child)).toMatchObject({ status: 0, stderr: '' });
});

test.concurrent('the warnings in a result name the option, and the terminal its flag', async () => {
  const box = withWrapper({ 'deep.html': '<div>'.repeat(60) });
  for (const line of [`extract w.json deep.html ${KETTLE}`, 'scrape . --wrapper w.json']) {
    const { stdout, stderr } = await box.run(`${line} --max-nesting 50`);
    expect(stdout).toContain('"option":"maxDepth"');
    expect(stderr).toContain('--max-nesting');
  }
});
