import { expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const NAMES = ['saved (1)/p10.html', 'saved (1)/p2.html', 'saved (1)/deep/p3.html', 'a[1].html', 'a1.html'];
const box = new Sandbox();
for (const name of NAMES) box.write(name.replace(' ', ''), box.read('shop/products/mug.html'));
await box.run('learn shop/products/m*.html shop/products/{kettle,teapot}.html -o product.json');

const sourcesOf = async (line: string) => results((await box.run(line)).stdout).map(({ source }) => source);

test.for([
  ['saved(1)/*.html', ['saved(1)/p2.html', 'saved(1)/p10.html']],
  ['saved*/**/p?.html', ['saved(1)/deep/p3.html', 'saved(1)/p2.html']],
  ['saved*/d*', ['saved(1)/deep/p3.html']],
  ['saved*/**', ['saved(1)/deep/p3.html', 'saved(1)/p2.html', 'saved(1)/p10.html']],
  ['a[1].html', ['a[1].html']],
  [box.path('a?.html'), [box.path('a1.html')]],
] as const)('%s stands for what a shell would give', async ([pattern, sources]) => {
  expect(await sourcesOf(`extract product.json ${pattern}`)).toEqual(sources);
});

test.for(['extract --fields title', 'scrape --wrapper product.json'])('%s takes patterns', async (command) => {
  expect(await sourcesOf(`${command} saved*/*.html`)).toEqual(['saved(1)/p2.html', 'saved(1)/p10.html']);
});

test('a site keeps its pattern, and reads what matches it later', async () => {
  await box.run('scrape saved*/*.html --wrapper product.json --db kept.db');
  box.write('saved(1)/p11.html', box.read('shop/products/kettle.html'));
  expect(await sourcesOf('scrape saved*/*.html --wrapper product.json --db kept.db')).toHaveLength(3);
  box.write('saved(1)/p12.html', box.read('shop/products/teapot.html'));
  expect(await sourcesOf('scrape 1 --db kept.db')).toContain('saved(1)/p12.html');
});

test.for(['extract product.json', 'scrape'])('%s writes no row if a pattern matches nothing', async (command) => {
  expect(await box.run(`${command} a1.html shop/*.htm`)).toMatchObject({ status: 1, stdout: '' });
});

test('a pattern that matches nothing is reported', async () => {
  const { status, stderr } = await box.run('extract product.json shop/*.htm');
  expect([status, stderr]).toEqual([1, expect.stringContaining('No file or folder matches shop/*.htm.')]);
});
