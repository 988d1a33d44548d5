import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { constants, gzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { crawl, type Fetcher, fetchPage } from '../src/index.js';
import { allows, parseRobots } from '../src/robots.js';
import { retryAfterMs } from '../src/statuses.js';
import { echo, seenBy } from './network.js';
import { anyPage, crawlOutline, httpFetcher, page, send, serve } from './site.js';

const OK = 'HTTP/1.1 200 OK\r\n';
const BODY = 'Content-Length: 5\r\n\r\n<p>hi';
const CHUNKED = 'Transfer-Encoding: chunked\r\n\r\n';
const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** Gives every request of a connection these bytes, in pieces of the given size. */
async function answering(answer: string, size = answer.length): Promise<string> {
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {});
    socket.on('data', async () => {
      for (let at = 0; at < answer.length; at += size, await setTimeout(1))
        socket.write(answer.slice(at, at + size), 'latin1');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

it.each([
  ['a control character in a cookie', `${OK}Set-Cookie: a=b\x01c\r\n${BODY}`],
  ['a folded header', `${OK}X-A: a\r\n b\r\n${BODY}`],
  ['an unasked 100 Continue', `HTTP/1.1 100 Continue\r\n\r\n${OK}X A: b\r\n${BODY}`],
  ['a space before a colon', `${OK}X-Frame-Options : DENY\r\nContent-Length : 5\r\n\r\n<p>hi`],
  ['a space in a name', `${OK}X Powered: hope\r\n${BODY}`],
  ['a line with no colon', `${OK}Warning in index.php\r\n${BODY}`],
  ['bare line feeds', 'HTTP/1.1 200 OK\nContent-Length: 5\n\n<p>hi'],
  ['its length twice', `${OK}content-length: 5\r\n${BODY}`],
  ['a length beside chunks', `${OK}Content-Length: 9\r\n${CHUNKED}5\r\n<p>hi\r\n0\r\n\r\n`],
  ['a space after a chunk size', `${OK}${CHUNKED}5 \r\n<p>hi\r\n0\r\n\r\n`],
])('reads an answer with %s, whole or in pieces, again and again', async (_, answer) => {
  for (const url of [await answering(answer), await answering(answer, 7)]) {
    const fetcher = httpFetcher();
    for (let time = 0; time < 2; time++) expect(text((await fetchPage(url, { fetcher })).body)).toBe('<p>hi');
  }
});

it.each([
  ['bytes after its end', `${OK}${BODY}\n<!-- cached -->`],
  ['a header of 100 kB', `${OK}Content-Security-Policy: ${'a'.repeat(100_000)}\r\n${BODY}`],
])('reads an answer with %s', async (_, answer) => {
  expect(text((await fetchPage(await answering(answer), { fetcher: httpFetcher() })).body)).toBe('<p>hi');
});

it.each([
  ['two lengths', `${OK}Content-Length: 4\r\n${BODY}`, 'failed'],
  ['a head of 300 kB', `${OK}X: ${'a'.repeat(300_000)}\r\n${BODY}`, 'longer than browsers take'],
  ['no HTTP', 'SSH-2.0-OpenSSH\r\n', 'that of a web server'],
])('refuses an answer with %s, as browsers do', async (_, answer, words) => {
  await expect(fetchPage(await answering(answer), { fetcher: httpFetcher() })).rejects.toThrow(words);
});

it('keeps the charset of an earlier Content-Type', async () => {
  const url = await answering(
    `${OK}Content-Type: text/html; charset=windows-1251\r\nContent-Type: text/html\r\n${BODY}`,
  );
  expect((await fetchPage(url, { fetcher: httpFetcher() })).contentType).toBe('text/html; charset=windows-1251');
});

const HTML = page('Tea'.repeat(40));
it.each([
  ['has bytes after it', Buffer.concat([gzipSync(HTML), Buffer.from('<!-- cached -->')])],
  ['lacks its trailer', gzipSync(HTML).subarray(0, -8)],
  ['was flushed and not finished', gzipSync(HTML, { finishFlush: constants.Z_SYNC_FLUSH })],
])('reads gzip that %s', async (_, body) => {
  const { origin } = await serve({ '/': send(body, { 'content-encoding': 'gzip' }) });
  expect(text((await fetchPage(origin, { fetcher: httpFetcher() })).body)).toBe(HTML);
});

it.each(['/caf%C3%A9', '/a%20b'])('sends a cookie back under its path %s', async (path) => {
  const { origin } = await serve({ '/': send('<p>', { 'set-cookie': `id=1; Path=${path}` }), '*': echo });
  const fetcher = httpFetcher();
  await fetchPage(origin, { fetcher });
  expect((await seenBy(fetcher, `${origin}${path}/x`)).cookie).toBe('id=1');
});

it('counts Max-Age from when the cookie was set', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { origin } = await serve({ '/': send('<p>', { 'set-cookie': 'id=1; Max-Age=10' }), '*': echo });
  const fetcher = httpFetcher();
  await fetchPage(origin, { fetcher });
  const after = (ms: number) => vi.setSystemTime(Date.now() + ms) && seenBy(fetcher, `${origin}/x`);
  expect([(await after(6000)).cookie, (await after(6000)).cookie]).toEqual(['id=1', undefined]);
});

it('reads a Retry-After in the form of asctime as GMT', () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  const headers = { date: 'Sun, 06 Nov 1994 08:49:35 GMT', 'retry-after': 'Sun Nov  6 08:49:37 1994' };
  expect(retryAfterMs({ status: 429, headers })).toBe(2000);
});

it.each([
  ['otherbot: noindex, ternary: nofollow', 'skipped nofollow /a'],
  ['noindex, otherbot: noarchive, nofollow', 'page /a'],
  ['unavailable_after: 25 Jun 2030 15:00:00 PST, nofollow', 'skipped nofollow /a'],
])('with X-Robots-Tag "%s": %s', async (rules, event) => {
  const site = await serve({ '/': send(page('Home', '/a'), { 'x-robots-tag': rules }), '*': anyPage });
  expect(await crawlOutline(site)).toEqual(['page /', event]);
});

it.each([
  [
    'User-agent: Ternary\nDisallow: /p/',
    'Mozilla/5.0 (compatible; Ternary/1.0; +https://example.com/bot)',
    '/p/1',
    false,
  ],
  ['User-agent: TeaBot\nDisallow: /p/', 'Mozilla/5.0 (X11) Chrome/120 TeaBot/2', '/p/1', false],
  ['User-agent: *\nDisallow: /a?to=https://b.test', 'Ternary', '/a?to=https%3A%2F%2Fb.test', false],
  ['User-agent: *\nDisallow: /a?to=https%3A%2F%2Fb.test', 'Ternary', '/a?to=https://b.test', false],
  ['user-agent FooBot\ndisallow /', 'FooBot', '/x/y', false],
  ['User-agent: *\nAllow: /a/index.html\nDisallow: /', 'Ternary', '/a/', true],
  ['User-agent: *\nAllow: /a/index.html\nDisallow: /', 'Ternary', '/a/b', false],
])('under %j, %s may read %s: %s', (robots, agent, path, allowed) => {
  expect(allows(parseRobots(robots, agent), path)).toBe(allowed);
});

it('holds every robots.txt case through a whole crawl', async () => {
  const lines = readFileSync(new URL('fixtures/robots.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  for (const { robots, agent, path, allowed, why } of lines.map((line) => JSON.parse(line))) {
    let isRequested = path === '/robots.txt';
    const fetcher: Fetcher = {
      userAgent: agent,
      async fetch(url, { kind }) {
        const isRobots = kind === 'file' && url.endsWith('/robots.txt');
        isRequested ||= !isRobots;
        return { status: 200, headers: {}, body: Buffer.from(isRobots ? robots : HTML) };
      },
      close: async () => {},
    };
    await crawl(`http://shop.test${path}`, { fetcher, delayMs: 0, sitemaps: false })
      .next()
      .catch(() => {});
    expect(isRequested, why).toBe(allowed);
  }
});
