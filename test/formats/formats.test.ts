// What each release stored must open, whole, in this one. The fixtures are never changed.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { filesOf, Sandbox } from '../../apps/cli/test/harness.js';
import { runInResident } from '../../apps/cli/test/residents.js';
import { extract, parseWrapper } from '../../packages/wrapper/src/index.js';
import { describeWithPostgres, newDatabase, query } from '../postgres.js';
import { answersOf, HALF_READ, parsed, SHOP } from './answers.mjs';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

async function ternary(...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await runInResident(process.cwd(), args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** A proxy that answers for any site itself, since a stored site's port may be taken. */
async function proxyFor(folder: string, asked: string[]): Promise<string> {
  const files = filesOf(folder);
  const server = createServer((request, response) => {
    request.url = new URL(request.url, SHOP).pathname;
    asked.push(request.url);
    files(request, response);
  });
  server.on('connect', (_, client) => {
    const itself = connect(server.address().port, '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const socket of [client, itself]) socket.on('error', () => {});
    client.pipe(itself).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Format 1's release took the renaming of `tags` to `labels` for a change of the site's. And for a price it found the list
 * pages that had such a row, where such a row and its product are one hit now.
 */
function corrected(answers) {
  const changes = answers.changes.flatMap(({ fields, ...change }) => {
    const own = fields.filter((name) => name !== 'tags' && name !== 'labels');
    return own.length > 0 || fields.length === 0 ? [{ ...change, fields: own }] : [];
  });
  const cheap = answers.hits[2].filter((title) => !title.startsWith('All kitchenware'));
  return { ...answers, changes, hits: answers.hits.with(2, cheap.sort()) };
}

describe.each(readdirSync(FIXTURES))('format %s', (version) => {
  const read = (name: string) => readFileSync(join(FIXTURES, version, name));
  const answers = corrected(JSON.parse(read('answers.json').toString()));

  test('the wrapper file keeps all that it holds, and reads both of its designs', () => {
    const wrapper = parseWrapper(read('products.wrapper.json'));
    const { version: _, ...stored } = JSON.parse(read('products.wrapper.json').toString());
    expect(wrapper).toMatchObject(stored);
    const mug = {
      name: 'Speckled Mug',
      specs: { colour: 'Moss green', weight: '320 g' },
      labels: ['stoneware', 'tea', 'coffee'],
      reviews: answers.records.find(({ source }) => source.endsWith('/mug.html')).data.reviews,
    };
    expect(extract(wrapper, read('mug.html'))).toMatchObject({ status: 'ok', data: { ...mug, price: '12.50' } });
    expect(extract(wrapper, read('mug-redesigned.html'))).toMatchObject({
      status: 'ok',
      data: { ...mug, price: '13.50' },
    });
  });

  test('the SQLite database gives the answers that it gave, and its work goes on', async () => {
    const sandbox = new Sandbox({ 'ternary.db': gunzipSync(read('sqlite.db.gz')) });
    const db = sandbox.path('ternary.db');
    expect(await answersOf(db, ternary)).toMatchObject(answers);

    const again = parsed(await ternary('scrape', SHOP, '--db', db, '--offline'));
    const products = (results) => results.flatMap(({ data }) => ('labels' in data ? [data] : []));
    expect(products(again)).toHaveLength(14);
    expect(products(again)).toEqual(expect.arrayContaining(products(answers.records)));

    const asked: string[] = [];
    const proxy = await proxyFor(sandbox.path('shop'), asked);
    expect(parsed(await ternary('scrape', HALF_READ, '--db', db, '--delay', '0', '--proxy', proxy))).toHaveLength(18);
    expect(asked).not.toContain('/');
  });

  describeWithPostgres('on PostgreSQL', () => {
    test('the database gives the answers that it gave', async () => {
      const url = await newDatabase();
      await query(url, gunzipSync(read('postgres.sql.gz')).toString());
      expect(await answersOf(url, ternary)).toMatchObject(answers);
    });
  });
});
