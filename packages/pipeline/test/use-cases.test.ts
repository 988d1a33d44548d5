import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Arrival, extractPages, learnWrapper } from '../src/index.js';
import { pack } from '../src/packed-page.js';

const shop = new URL('../../../examples/shop/', import.meta.url);
const page = (source: string, content: string | Uint8Array = readFileSync(new URL(source, shop))): Arrival => ({
  type: 'page',
  page: { source, content },
});
const products = readdirSync(new URL('products', shop)).map((name) => page(`products/${name}`));
const lost: Arrival = { type: 'unreadable', source: 'lost.html', reason: 'missing-file', message: 'It is gone.' };

test('learnWrapper warns of pages that it leaves out', async () => {
  const warned: unknown[] = [];
  await learnWrapper([lost, ...products, page('about.html')], { onWarning: ({ source }) => warned.push(source) });
  expect(warned).toEqual(['lost.html', 'about.html']);
});

test('extractPages gives every arrival a result with every field', async () => {
  const { wrapper } = await learnWrapper(products);
  const seen: unknown[] = [];
  for await (const { result, readable } of extractPages(wrapper, [lost, products[0], page('about.html')])) {
    expect(Object.keys(result.data)).toEqual(wrapper.fields.map(({ name }) => name));
    seen.push([result.status, readable]);
  }
  expect(seen).toEqual([
    ['unmatched', false],
    ['ok', true],
    ['unmatched', true],
  ]);
});

test('a packed page gives back text as text and bytes as bytes', () => {
  expect(pack({ source: 'a', content: '<meta charset=koi8-r>Чай' }).content).toBe('<meta charset=koi8-r>Чай');
  expect([...pack({ source: 'a', content: Uint8Array.of(0xd7, 0xe0) }).content]).toEqual([0xd7, 0xe0]);
});
