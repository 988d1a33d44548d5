import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Arrival, extractPages, learnWrapper, type Placement, type ScrapeOptions, scrape } from '../src/index.js';
import { pack } from '../src/packed-page.js';

const shop = new URL('../../../examples/shop/', import.meta.url);
const page = (source: string, content: string | Uint8Array = readFileSync(new URL(source, shop))): Arrival => ({
  type: 'page',
  page: { source, content },
});
const products = readdirSync(new URL('products', shop)).map((name) => page(`products/${name}`));
const site = [...products, ...['index.html', 'page-2.html', 'page-3.html', 'about.html'].map((name) => page(name))];
const lost: Arrival = { type: 'unreadable', source: 'lost.html', reason: 'missing-file', message: 'It is gone.' };

async function placementsOf(arrivals: Arrival[], options?: ScrapeOptions): Promise<Placement[]> {
  const all: Placement[] = [];
  for await (const placement of (await scrape(arrivals, options)).placements()) all.push(placement);
  return all;
}

describe('scrape', () => {
  test('places every page once, and gives a reason for each unmatched one', async () => {
    const skipped: Arrival = { type: 'skipped', source: 'basket', reason: 'robots', message: 'Disallowed.' };
    const all = await placementsOf([...site, lost, skipped, page('blob.html', new Uint8Array(500))]);
    expect(new Set(all.map(({ result }) => result.source)).size).toBe(site.length + 2);
    expect(all).toHaveLength(site.length + 2);
    expect(all.filter(({ table }) => table?.name === 'products')).toHaveLength(products.length);
    expect(all.filter(({ table }) => !table).map(({ result }) => [result.source, result.warnings[0].code])).toEqual([
      ['about.html', 'lone-page'],
      ['lost.html', 'missing-file'],
      ['blob.html', 'not-markup'],
    ]);
  });

  test('does not depend on the order of arrival', async () => {
    expect(await placementsOf(site.toReversed())).toEqual(await placementsOf(site));
  });

  test('a group that teaches nothing is unmatched, and the rest go on', async () => {
    const copies = ['a.html', 'b.html'].map((name) => page(name, '<center><h3>Moved</h3></center>'));
    const unmatched = (await placementsOf([...products, ...copies])).filter(({ table }) => !table);
    expect(unmatched.map(({ result }) => result.warnings[0].code)).toEqual(['no-fields', 'no-fields']);
  });

  test('a lone list page is a table only when it is all there is', async () => {
    expect((await placementsOf([page('index.html')]))[0].table?.wrapper.fields[0].type).toBe('records');
    expect((await placementsOf([...products, page('index.html')])).at(-1)?.table).toBeNull();
  });

  test('uses a given wrapper, and learns nothing', async () => {
    const { wrapper } = await learnWrapper(products);
    const stages = new Set<string>();
    const all = await placementsOf(site, { given: { wrapper, name: 'Wares' }, onProgress: (p) => stages.add(p.stage) });
    expect(all.filter(({ table }) => table?.name === 'wares')).toHaveLength(products.length);
    expect([...stages]).toEqual(['read', 'extract']);
  });

  test.each([
    ['no-pages', []],
    ['no-pages', [lost]],
    ['no-tables', [page('a', '<h1>Tea</h1><p>Green')]],
    ['no-tables', [page('a', '<h1>Tea</h1><p>Green'), page('b', '<form><input name=q><button>Go</button></form>')]],
  ])('fails with %s', async (code, arrivals) => {
    await expect(scrape(arrivals)).rejects.toMatchObject({ name: 'PipelineError', code });
  });
});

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
