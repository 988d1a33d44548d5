// What a stored database is asked, when it is frozen and in every later release.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const BUNDLE = fileURLToPath(new URL('../../apps/cli/dist/ternary.js', import.meta.url));

/** A site with two finished runs, and one whose crawl stopped half-way. */
export const SHOP = 'http://127.0.0.1:8381/';
export const HALF_READ = 'http://127.0.0.1:8382/';

export async function ternary(...args) {
  return (await promisify(execFile)(process.execPath, [BUNDLE, ...args], { env: {} })).stdout;
}

export const parsed = (jsonl) =>
  jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Gives `use` a function that makes a request of a server on the database. */
export async function withServer(db, use) {
  const args = [BUNDLE, 'serve', '--db', db, '--port', '0'];
  const server = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
    const [origin] = /http:\/\/[\w.:]+/.exec(line);
    return await use((path, init) => fetch(origin + path, init));
  } finally {
    server.kill();
    await ended;
  }
}

/** Nothing here depends on learning or on scores, which later releases may improve. */
export function answersOf(db, run = ternary) {
  const lines = async (...args) => parsed(await run(...args, '--db', db, '--format', 'jsonl'));
  return withServer(db, async (request) => {
    const get = async (path) => (await request(path)).json();
    const found = async (query) =>
      (await get(`/api/search?q=${encodeURIComponent(query)}`)).hits.map(({ title }) => title).sort();
    // An upgrade may index the pages again. The server does that in the background, and this waits for it.
    await lines('search', '--limit', '1');
    return {
      sites: await lines('status'),
      misses: await lines('status', SHOP, '--misses'),
      firstRun: await lines('export', SHOP, '--run', '1'),
      records: await lines('export', SHOP),
      changes: (await lines('diff', SHOP)).map(({ change, source, fields }) => ({ change, source, fields })),
      bodies: (await run('export', SHOP, '--db', db, '--format', 'warc')).match(/(?<=Payload-Digest: )\S+/g),
      versions: await get('/api/sites/1/tables/products/versions'),
      jobs: await get('/api/jobs'),
      hits: [await found('+descaling'), await found('"cast iron" table:products'), await found('price:<15')],
    };
  });
}
