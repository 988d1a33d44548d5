// Writes the fixtures of the formats that the built command stores, once for each version of them.
// Usage: npx tsx test/formats/freeze.mjs test/formats/fixtures/VERSION
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { startPostgres } from '../postgres-server.ts';
import { answersOf, HALF_READ, SHOP, ternary, withServer } from './answers.mjs';

/** Every type of field, and a part of a text. */
const EXAMPLES = {
  'kettle.html': {
    name: 'Stovetop Kettle',
    price: '49.00',
    specs: { colour: 'Brushed silver', weight: '980 g' },
    tags: ['steel', 'induction'],
    reviews: [
      { stars: '4', text: 'Quiet until it whistles, and it pours without a drip.' },
      { stars: '5', text: 'Boils faster than our old electric one.' },
    ],
  },
};

const folder = process.argv[2];
// It fails if the folder is there, since a released fixture is never written again.
mkdirSync(folder);
const scratch = mkdtempSync(join(tmpdir(), 'ternary-freeze-'));
const [db, examples, documents] = ['ternary.db', 'examples.json', 'documents.jsonl'].map((name) => join(scratch, name));
writeFileSync(examples, JSON.stringify(EXAMPLES));
writeFileSync(documents, '{"id": "care-1", "title": "Descaling", "text": "Boil vinegar in it.", "minutes": 5}\n');

let design = 'shop';
const servers = [SHOP, HALF_READ].map((address) =>
  createServer(({ url }, response) => {
    try {
      const body = readFileSync(join('examples', design, url === '/' ? 'index.html' : url));
      response.writeHead(200, { 'content-type': url.endsWith('.txt') ? 'text/plain' : 'text/html' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(new URL(address).port, '127.0.0.1'),
);
await Promise.all(servers.map((server) => once(server, 'listening')));
await ternary('scrape', SHOP, '--db', db, '--delay', '0', '--examples', examples);
await ternary('crawl', HALF_READ, '--db', db, '--delay', '0', '--max-pages', '6');
design = 'shop-redesigned';
await ternary('scrape', SHOP, '--db', db, '--delay', '0', '--repair');
await ternary('index', documents, '--db', db);
for (const server of servers) server.close();

await withServer(db, async (request) => {
  const body = JSON.stringify({ rename: { tags: 'labels' } });
  const table = '/api/sites/1/tables/products';
  await request(`${table}/fields`, { method: 'PATCH', headers: { 'content-type': 'application/json' }, body });
  await (await request('/api/jobs/1/events')).text();
  writeFileSync(join(folder, 'products.wrapper.json'), await (await request(`${table}/wrapper`)).text());
});
cpSync('examples/shop/products/mug.html', join(folder, 'mug.html'));
cpSync('examples/shop-redesigned/products/mug.html', join(folder, 'mug-redesigned.html'));
writeFileSync(join(folder, 'answers.json'), `${JSON.stringify(await answersOf(db))}\n`);

const postgres = await startPostgres();
const url = `${postgres.url}/postgres`;
await ternary('copy', db, url);
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', url], { encoding: 'utf8' });
await postgres.remove();
// Lines with a backslash are for psql alone.
writeFileSync(join(folder, 'postgres.sql.gz'), gzipSync(dump.replace(/^\\(un)?restrict .*\n/gm, '')));
writeFileSync(join(folder, 'sqlite.db.gz'), gzipSync(readFileSync(db)));
rmSync(scratch, { recursive: true });
