import { expect, test } from 'vitest';
import { findJoin, type Lookup } from '../src/join.js';
import { encode, records, row, value } from './tables.js';

const fields = [records('items', value('name'), value('brand_url'), value('url'))];

function site(root: string): Lookup {
  const warnings = [{ field: 'weight', code: 'lost', message: 'It was not found.' }];
  const pages = [
    { table: 'brand', result: row({}, { source: `${root}brand.html` }) },
    { table: 'product', result: row({ weight: '1 kg' }, { source: `${root}p/kettle.html` }) },
    { table: 'product', result: row({ weight: null }, { source: `${root}p/mug.html`, warnings }) },
  ];
  return (address) => {
    const page = pages.find(({ result }) => result.source === address);
    return page && { ...page, fields: [value('weight')] };
  };
}

test.each(['https://shop.example/', 'saved/shop/'])(
  'joins by the column that reaches most pages, in %s',
  async (root) => {
    const items = ['kettle', 'mug', 'gone'].map((name) => ({
      name,
      brand_url: 'brand.html',
      url: `p/${name}.html#top`,
    }));
    const list = row({ items }, { source: `${root}index.html` });
    const join = await findJoin(fields, [list], site(root));
    if (!join) throw new Error('No link was found.');
    expect(join).toMatchObject({ link: 'items.url', table: 'product' });
    const { bytes } = await encode('csv', [{ fields: join.fields }], [await join.apply(list)]);
    const origin = `${root}index.html,ok,product.weight`;
    expect(bytes.toString().trim().split('\n')).toEqual([
      'name,brand_url,url,product.weight,source,status,in_doubt',
      `kettle,brand.html,p/kettle.html#top,1 kg,${origin}`,
      `mug,brand.html,p/mug.html#top,,${origin}`,
      `gone,brand.html,p/gone.html#top,,${origin}`,
    ]);
  },
);

test('finds nothing when no column leads anywhere', async () => {
  const list = row({ items: [{ name: '100%', brand_url: null, url: 'https://elsewhere.example/' }] });
  expect(await findJoin(fields, [list], site(''))).toBeUndefined();
});
