import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createHttpFetcher, fetchPage, type HttpFetcherOptions } from '../src/index.js';
import { closedOrigin, type Handler, httpFetcher, redirect, send, serve, stall, status } from './site.js';

const HTML = '<p>Kettle</p>'.repeat(20);
const text = (body: Uint8Array) => new TextDecoder().decode(body);
const encoded = (coding: string, body: Uint8Array) => send(body, { 'content-encoding': coding });

async function get(handler: Handler, options?: HttpFetcherOptions) {
  const site = await serve({ '/': handler });
  return httpFetcher(options).fetch(site.origin, { kind: 'page' });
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
    ['a body one byte too long', send('x'.repeat(5001)), 'too-large'],
    ['a promise of too long a body', send('x', { 'content-length': '5001' }), 'too-large'],
    ['a gzip bomb', encoded('gzip', gzipSync(Buffer.alloc(2 ** 21))), 'too-large'],
    ['a brotli bomb', encoded('br', brotliCompressSync(Buffer.alloc(2 ** 18))), 'too-large'],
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
    const { body } = await httpFetcher().fetch(site.origin, { kind: 'file', truncateAtBytes: 1000 });
    expect(text(body)).toBe(numbers.slice(0, 1000));
  });

  it('sends its user agent and hands a redirect back', async () => {
    const echo: Handler = (response, request) => redirect(`/${request.headers['user-agent']}`)(response, request);
    expect(await get(echo, { userAgent: 'ShopBot' })).toMatchObject({ status: 302, headers: { location: '/ShopBot' } });
  });

  it('names https as the suspect when the server speaks plain HTTP', async () => {
    const site = await serve({});
    await expect(httpFetcher().fetch(site.origin.replace('http', 'https'), { kind: 'page' })).rejects.toThrow(
      'start with http://',
    );
  });

  it.each([{ timeoutMs: 0 }, { maxBytes: Number.NaN }, { userAgent: 'a\nb' }])('refuses the option %o', (options) => {
    expect(() => createHttpFetcher(options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('fetchPage', () => {
  it('follows redirects to any site, without asking robots.txt', async () => {
    const other = await serve({ '/feed': send('<feed/>', { 'content-type': 'application/atom+xml' }) });
    const site = await serve({ '/': redirect(`${other.origin}/feed#top`) });
    const page = await fetchPage(site.origin, { fetcher: httpFetcher() });
    expect([page.url, page.contentType, text(page.body)]).toEqual([
      `${other.origin}/feed`,
      'application/atom+xml',
      '<feed/>',
    ]);
    expect([...site.requests, ...other.requests]).toEqual(['/', '/feed']);
  });

  it('follows a Location that was sent as raw UTF-8', async () => {
    const site = await serve({
      '/': (response) => response.socket?.end('HTTP/1.1 301 Moved\r\nLocation: /café\r\nConnection: close\r\n\r\n'),
      '/caf%C3%A9': HTML,
    });
    expect((await fetchPage(site.origin, { fetcher: httpFetcher() })).url).toBe(`${site.origin}/caf%C3%A9`);
  });

  it.each([
    ['http-status', status(404)],
    ['not-a-page', stall('application/pdf')],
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
