import { expect, test } from 'vitest';
import { memoryStorage, SearchIndex } from '../src/index.js';

const documents = (count, from = 0) =>
  Array.from({ length: count }, (_, nth) => ({
    id: `d${from + nth}`,
    text: `common word${from + nth} ${'filler text '.repeat(20)}`,
  }));
const manifestOf = async (storage) => JSON.parse(new TextDecoder().decode(await storage.get('manifest')));

/** Storage that calls `before` with the name of each blob that is read. */
const watched = (storage, before) => ({ ...storage, get: async (name) => (await before(name)) ?? storage.get(name) });

test('a query reads a small part of the index', async () => {
  const storage = memoryStorage();
  let written = 0;
  const counting = (blobs) => ({
    ...blobs,
    put(name, data) {
      written += data.length;
      return blobs.put(name, data);
    },
  });
  await new SearchIndex({ ...storage, write: (work) => storage.write((blobs) => work(counting(blobs))) }).update({
    add: documents(5000),
  });
  let read = 0;
  const reader = watched(storage, async (name) => {
    read += (await storage.get(name)).length;
  });
  expect((await new SearchIndex(reader).search('word4321')).hits).toMatchObject([{ id: 'd4321' }]);
  expect(read).toBeLessThan(written / 20);
});

test('an update that fails changes nothing', async () => {
  const index = new SearchIndex();
  await index.update({ add: documents(2) });
  await expect(index.update({ remove: ['d0'], add: [...documents(1, 7), { id: 5 }] })).rejects.toMatchObject({
    code: 'invalid-document',
  });
  expect((await index.search('common')).hits.map(({ id }) => id).sort()).toEqual(['d0', 'd1']);
});

test('many small updates leave few segments, which keep their ranks and nothing of deleted documents', async () => {
  const storage = memoryStorage();
  const index = new SearchIndex(storage);
  for (let nth = 0; nth < 100; nth++)
    await index.update({ add: documents(1, nth), rankOf: (id) => (id === 'd3' && nth === 3 ? 9 : undefined) });
  const { segments } = await manifestOf(storage);
  expect(segments.length).toBeLessThan(16);
  expect((await index.search('common')).hits[0].id).toBe('d3');
  expect(await index.update({ remove: documents(101).map(({ id }) => id) })).toEqual({ added: 0, removed: 100 });
  expect([(await manifestOf(storage)).segments, await storage.get(`${segments[0].name}/documents/0`)]).toEqual([
    [],
    undefined,
  ]);
});

test('a query starts again if a write takes a segment from under it', async () => {
  const storage = memoryStorage();
  const writer = new SearchIndex(storage);
  await writer.update({ add: [{ id: 'a', text: 'old tea' }] });
  let writes = 0;
  const reader = watched(storage, async (name) => {
    if (name.includes('documents') && writes++ === 0) await writer.update({ add: [{ id: 'a', text: 'new tea' }] });
  });
  expect((await new SearchIndex(reader).search('tea')).hits).toMatchObject([{ snippet: 'new tea' }]);
});

test('an index of a later version, and one that lacks a part, are named as such', async () => {
  const storage = memoryStorage();
  await new SearchIndex(storage).update({ add: documents(1) });
  const manifest = await manifestOf(storage);
  await storage.write((blobs) => blobs.delete(`${manifest.segments[0].name}/terms`));
  await expect(new SearchIndex(storage).search('common')).rejects.toMatchObject({ code: 'damaged-index' });
  await storage.write((blobs) => blobs.put('manifest', new TextEncoder().encode('{"version": 2}')));
  await expect(new SearchIndex(storage).update({})).rejects.toMatchObject({ code: 'newer-index' });
});
