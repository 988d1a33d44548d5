// Serves a site on loopback, and tells its parent the port: the pages of a folder, or a generated shop of exactly PAGES pages.
// Usage, through `fork`: site.mjs FOLDER|PAGES
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { shopOf } from '../generated-shop.mjs';

function pagesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'));
  const pages = new Map(names.map((name) => [`/${name}`, readFileSync(join(folder, name))]));
  return (path) => pages.get(path === '/' ? '/index.html' : decodeURIComponent(path));
}

const [source] = process.argv.slice(2);
const pageAt = /^\d+$/.test(source) ? shopOf(Number(source)) : pagesIn(source);

let served = { pages: 0, bytes: 0 };
const server = createServer((request, response) => {
  const html = pageAt(request.url);
  if (html === undefined) return response.writeHead(404).end();
  const body = Buffer.from(html);
  const etag = `"${createHash('md5').update(body).digest('hex')}"`;
  served.pages++;
  served.bytes += body.length;
  if (request.headers['if-none-match'] === etag) return response.writeHead(304, { etag }).end();
  response
    .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-length': body.length, etag })
    .end(body);
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('message', () => {
  process.send(served);
  served = { pages: 0, bytes: 0 };
});
process.on('disconnect', () => process.exit());
