// Reads the database in the second argument as a user who may not write to it, and prints what came of that.
import { openIndex } from '../../packages/pipeline/dist/index.js';
import { openStore } from '../../packages/store/dist/index.js';

const codeOf = (work) =>
  work.then(
    () => 'done',
    (error) => error.code,
  );

async function use(path) {
  const store = await openStore(path, { create: false });
  const index = await openIndex(store);
  const outcome = {
    sites: (await store.sites()).map(({ address }) => address),
    documents: await index.count(),
    writes: [await codeOf(store.site('new')), await codeOf(index.update({ add: [{ id: 'new', text: 'New' }] }))],
  };
  await store.close();
  return outcome;
}

const [writable, readOnly] = process.argv.slice(2);
// This also loads every module, which the other user may not be able to.
const expected = await use(writable);
if (process.getuid?.() === 0) process.setuid?.('nobody');
console.log(JSON.stringify({ expected, got: await use(readOnly) }));
