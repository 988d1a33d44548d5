// Serves a generated shop of exactly PAGES pages on loopback, and tells its parent the port.
// Usage, through `fork`: shop.mjs PAGES
import { createServer } from 'node:http';
import { shopOf } from '../generated-shop.mjs';

const pageAt = shopOf(Number(process.argv[2]));

let served = { pages: 0, bytes: 0 };
const server = createServer((request, response) => {
  const html = pageAt(request.url);
  if (html === undefined) return response.writeHead(404).end();
  const body = Buffer.from(html);
  served.pages++;
  served.bytes += body.length;
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-length': body.length }).end(body);
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('message', () => {
  process.send(served);
  served = { pages: 0, bytes: 0 };
});
process.on('disconnect', () => process.exit());
