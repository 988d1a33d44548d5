import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createHttpFetcher, fetchPage, type HttpFetcherOptions } from '../src/index.js';
import { closedOrigin, type Handler, httpFetcher, redirect, send, serve, stall, status } from './site.js';

const HTML = '<p>Kettle</p>'.repeat(20);
const text = (body: Uint8Array) => new TextDecoder().decode(body);
const encoded = (coding: string, body: Uint8Array) => send(body, { 'content-encoding': coding });

async function get(handler: Handler, options?: HttpFetcherOptions) {
  const site = await serve({ '/': handler });
  return httpFetcher(options).fetch(site.origin, { kind: 'page', named: true });
}

describe('createHttpFetcher', () => {
  it.each([
    ['gzip', gzipSync(HTML)],
    ['deflate', deflateSync(HTML)],
    ['Deflate', deflateRawSync(HTML)],
    ['br', brotliCompressSync(HTML)],
    ['gzip, br', brotliCompressSync(gzipSync(HTML))],
    ['utf-8', Buffer.from(HTML)],
  ])('decodes Content-Encoding: %s, up to exactly the size limit', async (coding, body) => {
    expect(text((await get(encoded(coding, body), { maxBytes: HTML.length })).body)).toBe(HTML);
  });

  it.each<[string, Handler, string]>([
    ['a body one byte too long', send('x'.repeat(5001)), 'page-too-large'],
    ['a promise of too long a body', send('x', { 'content-length': '5001' }), 'page-too-large'],
    ['a gzip bomb', encoded('gzip', gzipSync(Buffer.alloc(2 ** 21))), 'page-too-large'],
    ['a brotli bomb', encoded('br', brotliCompressSync(Buffer.alloc(2 ** 18))), 'page-too-large'],
    ['gzip that is cut short', encoded('gzip', gzipSync(HTML).subarray(0, 20)), 'bad-encoding'],
    ['endless layers of compression', encoded('gzip,'.repeat(50), gzipSync(HTML)), 'bad-encoding'],
    ['a hang-up', (response) => response.destroy(), 'connection'],
    [
      'a truncated body',
      (response) => response.writeHead(200, { 'content-length': 99 }).write('<p>', () => response.destroy()),
      'connection',
    ],
    ['an answer that is not HTTP', (response) => response.socket?.end('220 ready\r\n'), 'connection'],
  ])('refuses %s', async (_, handler, code) => {
    await expect(get(handler, { maxBytes: 5000 })).rejects.toMatchObject({ name: 'CrawlerError', code });
  });

  const drip: Handler = (response) => {
    const timer = setInterval(() => response.write('.'), 5);
    response.on('close', () => clearInterval(timer));
  };
  it.each<[string, Handler]>([
    ['never answers', () => {}],
    ['stalls in the body', stall()],
    ['drips for ever', drip],
  ])('times out on a server that %s', async (_, handler) => {
    await expect(get(handler, { timeoutMs: 100 })).rejects.toMatchObject({ code: 'timeout' });
  });

  it('cuts a compressed file off when asked to', async () => {
    const numbers = Array.from({ length: 2000 }, (_, i) => i).join();
    const site = await serve({ '/': encoded('gzip', gzipSync(numbers)) });
    const { body } = await httpFetcher().fetch(site.origin, { kind: 'file', named: true, truncateAtBytes: 1000 });
    expect(text(body)).toBe(numbers.slice(0, 1000));
  });

  it('sends its user agent and hands a redirect back', async () => {
    const echo: Handler = (response, request) => redirect(`/${request.headers['user-agent']}`)(response, request);
    expect(await get(echo, { userAgent: 'ShopBot' })).toMatchObject({ status: 302, headers: { location: '/ShopBot' } });
  });

  it('posts a form, without validators', async () => {
    const site = await serve({
      '/': async (response, request) => {
        const { method, headers } = request;
        response.end(`${method} ${headers['content-type']} ${headers['if-none-match']} ${await readAll(request)}`);
      },
    });
    const request = { kind: 'page', named: true, form: 'q=green+tea', validators: { etag: '"1"' } } as const;
    const { body } = await httpFetcher().fetch(site.origin, request);
    expect(text(body)).toBe('POST application/x-www-form-urlencoded undefined q=green+tea');
  });

  it('sends validators, and takes a 304 that gives the length of the page', async () => {
    const validators = { etag: 'W/"1"', lastModified: 'Tue, 01 Dec 2026 10:00:00 GMT' };
    const site = await serve({
      '/': (response, { headers }) => {
        const same =
          headers['if-none-match'] === validators.etag && headers['if-modified-since'] === validators.lastModified;
        response.writeHead(same ? 304 : 500, { 'content-length': 9999, 'content-encoding': 'gzip' }).end();
      },
    });
    const response = await httpFetcher({ maxBytes: 10 }).fetch(site.origin, { kind: 'page', named: true, validators });
    expect([response.status, response.body.length]).toEqual([304, 0]);
  });

  it('waits past an informational answer', async () => {
    const response = await get((response) => {
      response.writeEarlyHints({ link: '</a.css>; rel=preload' });
      response.end(HTML);
    });
    expect([response.status, text(response.body)]).toEqual([200, HTML]);
  });

  it.each([200, 404])('hangs up on the endless body of a %i that is not wanted', async (code) => {
    let closed: Promise<unknown> | undefined;
    const site = await serve({
      '/': (response) => {
        closed = once(response, 'close');
        response.writeHead(code).write(Buffer.alloc(2 ** 20));
      },
    });
    const response = await httpFetcher().fetch(site.origin, { kind: 'page', named: true, wantsBody: () => false });
    expect([response.status, response.body.length]).toEqual([code, 0]);
    await closed;
  });

  it("rejects with the signal's reason", async () => {
    const stop = new AbortController();
    const site = await serve({ '/': () => stop.abort('enough') });
    await expect(httpFetcher().fetch(site.origin, { kind: 'page', named: true, signal: stop.signal })).rejects.toBe(
      'enough',
    );
  });

  it('names https as the suspect when the server speaks plain HTTP', async () => {
    const site = await serve({});
    await expect(
      httpFetcher().fetch(site.origin.replace('http', 'https'), { kind: 'page', named: true }),
    ).rejects.toThrow('start with http://');
  });

  it.each([
    { timeoutMs: 0 },
    { maxBytes: Number.NaN },
    { userAgent: 'a\nb' },
    { headers: { a: 'b\r\nc: d' } },
    { headers: { 'a b': 'c' } },
    { proxy: 'ftp://proxy.test' },
  ])('refuses the option %o', (options) => {
    expect(() => createHttpFetcher(options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('fetchPage', () => {
  it('follows redirects without asking robots.txt, but not to a private address that was not named', async () => {
    const other = await serve({ '/': HTML });
    const site = await serve({
      '/': redirect('/feed#top'),
      '/feed': send('<feed/>', { 'content-type': 'application/atom+xml' }),
      '/away': redirect(other.origin),
    });
    const page = await fetchPage(site.origin, { fetcher: httpFetcher() });
    expect([page.url, page.contentType, text(page.body)]).toEqual([
      `${site.origin}/feed`,
      'application/atom+xml',
      '<feed/>',
    ]);
    await expect(fetchPage(`${site.origin}/away`, { fetcher: httpFetcher() })).rejects.toMatchObject({
      code: 'private-address',
    });
    expect([...site.requests, ...other.requests]).toEqual(['/', '/feed', '/away']);
  });

  it('follows a Location that was sent as raw UTF-8', async () => {
    const site = await serve({
      '/': (response) => response.socket?.end('HTTP/1.1 301 Moved\r\nLocation: /café\r\nConnection: close\r\n\r\n'),
      '/caf%C3%A9': HTML,
    });
    expect((await fetchPage(site.origin, { fetcher: httpFetcher() })).url).toBe(`${site.origin}/caf%C3%A9`);
  });

  it.each([
    ['not-found', status(404)],
    ['http-status', status(403)],
    ['not-a-page', stall('video/mp4')],
    ['bad-redirect', redirect('mailto:shop@shop.test')],
    ['too-many-redirects', redirect('/')],
  ])('throws %s, naming the address', async (code, handler) => {
    const site = await serve({ '/': handler });
    await expect(fetchPage(site.origin, { fetcher: httpFetcher() })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(site.origin),
    });
  });

  it('says that the connection was refused', async () => {
    await expect(fetchPage(await closedOrigin(), { fetcher: httpFetcher() })).rejects.toThrow('Connection refused');
  });
});
