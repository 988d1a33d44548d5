import { expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const box = new Sandbox({ 'glaze.yaml': 'mug.html: { glaze: Stoneware }' });
for (const page of ['about', 'products/mug', 'products/kettle', 'products/teapot'])
  box.write(`few/${page}.html`, box.read(`shop/${page}.html`));
const first = await box.run('scrape few --schema product -f csv --no-index');

test('a sheet of the fields that were asked for has no row for a page of another kind', () => {
  expect([first.stdout.trim().split('\n').length, first.stderr]).toEqual([4, expect.stringContaining('1 unmatched')]);
});

test('what a schema found is no example once the schema is dropped, and what was taught stays', async () => {
  await box.run('scrape 1 --examples glaze.yaml --no-index');
  for (const flag of ['--no-schema', '--relearn']) {
    const { status, stdout, stderr } = await box.run(`scrape 1 ${flag} --no-index`);
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('example of')]);
    const { data } = results(stdout).find(({ source }) => source.endsWith('mug.html'));
    expect([data.glaze, data.currency]).toEqual(['Stoneware', undefined]);
  }
});
