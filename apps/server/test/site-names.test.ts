import { cpSync } from 'node:fs';
import { siteNamed } from '@ternary/pipeline/internal';
import { openStore } from '@ternary/store';
import { expect, test } from 'vitest';
import { connectMcp, Sandbox, SHOP, TestServer } from './harness.js';

test('digits that only one address has name that site, unless they are given as an id', async () => {
  const box = new Sandbox();
  cpSync(`${SHOP}/products`, box.path('saved/2024'), { recursive: true });
  expect((await box.run('scrape saved/2024')).status).toBe(0);
  for (const name of ['2024', '1'])
    expect(await box.run(`status ${name}`)).toMatchObject({ status: 0, stdout: expect.stringContaining('2024') });

  const call = await connectMcp('--allow-private', box);
  expect(await call('sites', { site: '2024' })).toMatchObject({ sites: [{ id: 1 }] });
  expect(await call('sites', { site: 2024 })).toMatch(/^not-found/);
});

test('a site is never removed because its address holds the id of another', async () => {
  const box = new Sandbox();
  const store = await openStore(box.path('ternary.db'));
  const addresses = async () => (await store.sites()).map(({ address }) => address).sort();
  const [holder, second] = ['https://shop2.example/', 'https://tea.example/'];
  await store.site(holder);
  expect((await store.site(second)).id).toBe(2);
  const [server, call] = [await TestServer.start('--allow-private', box), await connectMcp('--allow-private', box)];

  expect(siteNamed(await store.sites(), '2').address).toBe(holder);
  expect(await call('remove', { site: '2' })).toMatch(/^several-sites/);
  expect(await box.run('remove 2 --yes')).toMatchObject({ status: 1, stderr: expect.stringContaining('several') });
  expect(await addresses()).toEqual([holder, second]);

  expect(await server.ok('DELETE /api/sites/2')).toEqual({ id: 2, address: second });
  expect((await server.call('DELETE /api/sites/2')).status).toBe(404);
  expect(await call('remove', { site: 2 })).toMatch(/^not-found/);
  expect(await addresses()).toEqual([holder]);
  await store.close();
});
