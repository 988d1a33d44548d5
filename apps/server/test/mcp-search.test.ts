import { expect, test } from 'vitest';
import { connectMcp, serve } from './harness.js';

test('a search of one table leaves out its namesake on the same host', async () => {
  const host = await serve(({ url = '' }, response) => {
    const items = [1, 2, 3].map((nth) => ({ id: nth, name: `Kettle ${url.split('/')[1]} ${nth}` }));
    response.writeHead(url.endsWith('/products') ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(items));
  });
  const call = await connectMcp('--allow-private');
  const shops = ['north', 'south'];
  for (const shop of shops) await call('scrape', { url: new URL(`/${shop}/products`, host).href, delayMs: 0 });
  for (const [nth, shop] of shops.entries()) {
    const table = `${nth + 1}/products`;
    expect(await call('search', { query: 'kettle', table })).toMatchObject({
      total: 3,
      hits: Array(3).fill({ table, title: expect.stringContaining(shop) }),
    });
  }
});
