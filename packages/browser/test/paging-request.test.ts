import { expect, it } from 'vitest';
import { FetchedData } from '../src/fetched-data.js';
import { judgePaging, type Trust } from '../src/paging-request.js';
import type { PausedRequest } from '../src/paused-request.js';

const at = (path: string) => new URL(path, 'http://shop.test');
const requestOf = (line: string, body = '') =>
  ({ method: line.split(' ')[0], url: at(line.split(' ')[1]), body: Buffer.from(body) }) as unknown as PausedRequest;
const judged = (trust: Trust, line: string, body?: string) =>
  judgePaging(requestOf(line, body), { trust, seen: [at('/'), at('/api?q=tea')], nextPage: 2, items: 10 });

it.each<[Trust, string, string?]>([
  ['guess', 'GET /list?page=2'],
  ['guess', 'GET /lista?sivu=2'],
  ['guess', 'GET /list/page/2/'],
  ['guess', 'GET /api?q=tea&n=10'],
  ['guess', 'POST /api', '{"requests":[{"params":"q=tea&page=2"}]}'],
  ['guess', 'POST /ajax', 'action=load_more&paged=2'],
  ['next', 'GET /list/2'],
  ['next', 'POST /list', '--x\r\nContent-Disposition: form-data; name="page"\r\n\r\n1\r\n--x--'],
  ['more', 'GET /more'],
  ['more', 'POST /items', '{"lastId":10}'],
  ['more', 'POST /graphql', '{"query":"query { teas }","variables":{"after":"YWJj"}}'],
  ['more', 'POST /graphql', '{"query":"{ teas(offset: 10) { name } }"}'],
])('a press (%s) may send %s %s', (...press) => {
  expect(judged(...press)).toBe('safe');
});

it.each<[Trust, string, string?]>([
  ['guess', 'GET /like?item=7'],
  ['guess', 'GET /like?item=7&page=1'],
  ['guess', 'GET /kori/lisaa?tuote=7&maara=2'],
  ['guess', 'GET /?op=roskiin'],
  ['guess', 'POST /vahdit', '{"q":"tea","price_from":20}'],
  ['next', 'GET /wizard/advance?step=2'],
  ['more', 'GET /cart/add?id=7&page=2'],
  ['more', 'POST /graphql', '{"query":"mutation { drop }","variables":{"page":2}}'],
  ['more', 'POST /ajax', '{"action":"delete","page":2}'],
  ['more', 'POST /tilaa', 'lista=1'],
  ['more', 'POST /tilaa', ' '.repeat(500_000)],
  ['more', 'DELETE /list?page=2'],
])('a press (%s) may not send %s', (...press) => {
  expect(judged(...press)).toBeUndefined();
});

it.each<[Trust, string, string?]>([
  ['guess', 'POST /saapuneet/lue', 'page=2'],
  ['guess', 'GET /?op=roskiin&page=2'],
  ['more', 'POST /order', 'page=2'],
  ['more', 'POST /items', '{"have":10}'],
])('a press (%s) leaves the list partial with %s %s', (...press) => {
  expect(judged(...press)).toBe('unsafe');
});

it.each([
  ['/v1/user', { email: 'ann@shop.test' }, false],
  ['/v1/config', { credentials: { secretAccessKey: 'a' } }, false],
  ['/v1/config', { csrf: 'a' }, false],
  ['/v1/config', { headers: ['Bearer a'] }, false],
  ['/v1/authors', [{ name: 'Lind', secretary: 'Holt' }], true],
  ['/v1/users', { items: [], nextPageToken: 'a' }, true],
])('the answer of %s, %j, is kept: %s', (path, json, isKept) => {
  const data = new FetchedData(at('/'), new Set());
  data.offer(requestOf(`GET ${path}`), { status: 200, headers: {}, body: Buffer.from(JSON.stringify(json)) });
  expect(data.all).toHaveLength(Number(isKept));
});
