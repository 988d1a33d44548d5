import { beforeAll, describe, expect, test } from 'vitest';
import { inertMarkupOf } from '../../../packages/pipeline/src/operations/inert-markup.js';
import { tokenize } from '../../../packages/tokenizer/src/index.js';
import { hostChecker } from '../src/http/hosts.js';
import { Sandbox, serve, TestServer } from './harness.js';

const TOKEN = 'a-token-of-some-length';

describe('a server with the default flags', () => {
  let server: TestServer;
  beforeAll(async () => {
    const sandbox = new Sandbox();
    await sandbox.run('scrape shop');
    server = await TestServer.start('--max-body-size 10kB', sandbox);
  });
  const codeOf = async (...args: Parameters<TestServer['call']>) => {
    const { status, headers, body } = await server.call(...args);
    expect(headers['content-type']).toMatch(/^application\/problem\+json/);
    expect(body).toMatchObject({ status, title: expect.any(String), detail: expect.stringMatching(/\.$/) });
    return `${status} ${body.code}`;
  };

  test('listens on loopback, and answers only as itself and to itself', async () => {
    expect(server.origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await codeOf('GET /api/sites', undefined, { host: 'rebound.example' })).toBe('403 unknown-host');
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null'])
      expect(await codeOf('POST /api/jobs', { site: 1 }, { origin })).toBe('403 other-origin');
    expect(await codeOf('GET /api/sites', undefined, { 'sec-fetch-site': 'cross-site' })).toBe('403 other-origin');
    expect((await server.call('GET /api/sites', undefined, { origin: server.origin })).status).toBe(200);
  });

  test('fetches no private address', async () => {
    let requests = 0;
    const url = await serve((_, response) => response.end(String(++requests)));
    for (const each of [url, url.replace('127.0.0.1', 'localhost'), url.replace('127.0.0.1', '2130706433')]) {
      expect(await codeOf('POST /api/jobs', { url: each })).toBe('403 private-address');
      expect(await codeOf('POST /api/learn', { pages: [{ url: each }] })).toBe('403 private-address');
    }
    expect(requests).toBe(0);
  });

  test('reads no path, also that of a site which the command line read', async () => {
    const path = server.sandbox.path('shop/index.html');
    for (const url of [path, `file://${path}`, 'shop']) {
      expect(await codeOf('POST /api/jobs', { url })).toBe('400 invalid-request');
      expect(await codeOf('POST /api/learn', { pages: [{ url }] })).toBe('400 invalid-request');
    }
    expect(await codeOf('POST /api/learn', { pages: [{ source: path }] })).toBe('400 invalid-request');
    expect(await codeOf('POST /api/jobs', { site: 1 })).toBe('403 local-site');
    expect((await server.call('GET /../ternary.js')).status).toBeGreaterThanOrEqual(400);
    expect((await server.ok('GET /api/sites/1/tables/products/records')).total).toBe(14);
  });

  test('refuses bad requests as problems', async () => {
    expect(await codeOf('POST /api/learn', '{"pages": ')).toBe('400 invalid-request');
    expect(await codeOf('POST /api/learn', 'x', { 'content-type': 'text/plain' })).toBe('415 not-json');
    expect(await codeOf('POST /api/learn', { pages: [{ content: 'x'.repeat(20_000) }] })).toBe('413 body-too-large');
    expect(await codeOf('POST /api/learn', { pages: [{ content: '<p>One page' }] })).toBe('422 one-page');
    expect(await codeOf('POST /api/jobs', { site: 1, maxpages: 3 })).toBe('400 invalid-request');
    expect(await codeOf('POST /api/jobs', { site: 1, render: true })).toBe('403 no-rendering');
    expect(await codeOf(`GET /api/search?q=${'x'.repeat(11_000)}`)).toBe('400 query-too-long');
    expect(await codeOf(`GET /api/search?q=${'x'.repeat(20_000)}`)).toBe('431 request-too-long');
    expect(await codeOf('GET /api/sites/%E0')).toBe('400 invalid-request');
    for (const path of ['jobs/9', 'jobs/9/events', 'sites/9', 'sites/1/pages/999', 'nothing'])
      expect(await codeOf(`GET /api/${path}`)).toBe('404 not-found');
  });

  test('describes every route, and serves the studio at any address of its own', async () => {
    const { paths, components } = await server.ok('GET /openapi.json');
    const operations = Object.values(paths).flatMap(Object.values);
    expect(operations.length).toBeGreaterThan(25);
    expect(operations.filter(({ summary, responses }) => !summary || !responses.default)).toEqual([]);
    for (const [, name] of JSON.stringify({ paths, components }).matchAll(/"\$ref":"#\/components\/schemas\/(.*?)"/g))
      expect(components.schemas).toHaveProperty(name);
    const { status, headers } = await server.call('GET /sites/1', undefined, { accept: 'text/html' });
    expect([status, headers['content-security-policy']]).toEqual([200, expect.stringContaining("default-src 'none'")]);
  });

  test('says why a second cannot start', async () => {
    const run = (flags) => server.sandbox.run(`serve ${flags}`);
    const runs = [
      run(`--port ${new URL(server.origin).port}`),
      run('--host 0.0.0.0'),
      run('--db shop/index.html --port 0'),
    ];
    expect(await Promise.all(runs)).toMatchObject(
      [/^error: .*Choose another --port/m, /^error: .*needs a token/, /^error: .*no database/].map((message) => ({
        status: 1,
        stderr: expect.stringMatching(message),
      })),
    );
  });
});

test('a token guards all data, and guesses at it are limited', async () => {
  const server = await TestServer.start('--work-rate-limit 7', undefined, { TERNARY_TOKEN: TOKEN });
  const statusOf = async (line, headers?) => (await server.call(line, undefined, headers)).status;
  for (const path of ['/api/sites', '/%61pi/sites', '/metrics']) expect(await statusOf(`GET ${path}`)).toBe(401);
  for (const path of ['/', '/api/health', '/openapi.json']) expect(await statusOf(`GET ${path}`)).toBe(200);
  expect(await statusOf('GET /api/sites', { authorization: 'Bearer another' })).toBe(401);
  expect((await server.call('POST /api/session', { token: 'another' })).status).toBe(401);
  const [cookie] = (await server.call('POST /api/session', { token: TOKEN })).headers['set-cookie'];
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  expect(cookie).not.toContain(TOKEN);

  expect(await statusOf('GET /api/sites')).toBe(401);
  const limited = await server.call('GET /api/sites');
  expect([limited.body.code, Number(limited.headers['retry-after']) > 0]).toEqual(['rate-limit', true]);
  expect(await statusOf('GET /api/sites', { cookie: cookie.split(';')[0] })).toBe(200);
  expect(await statusOf('GET /api/sites', { authorization: `Bearer ${TOKEN}` })).toBe(200);
  expect((await server.stop()).stderr).not.toContain(TOKEN);
});

test('on a network, it answers as any address and as the names that it was given', () => {
  const check = hostChecker({ host: '0.0.0.0', allowedHosts: ['ternary.example'] });
  for (const host of ['192.0.2.7:8376', '[2001:db8::1]:80', 'localhost', 'Ternary.example']) check({ host });
  check({ host: '127.0.0.1:8376', origin: 'https://ternary.example' });
  for (const host of ['other.example', 'localhost@other.example', '127.0.0.1.other.example', undefined])
    expect(() => check({ host })).toThrow(/--allow-host/);
  expect(() => hostChecker({ host: '127.0.0.1' })({ host: '192.0.2.7' })).toThrow(/--allow-host/);
});

test("a page's markup keeps its text and loses all that could act", () => {
  const page = `<head><base href="/b/"><style>p{}</style></head><body onload="x()"><script>x()</script>
    <p style="color:red" id="a">One <b>two</b>three &lt;script&gt;</p><img src="i.png" alt='"><i>' onerror="x()">
    <a href="javascript:x()">go</a><form action="/f"><input autofocus><button>send</button></form>
    <svg><script>x()</script></svg><iframe src="/f"></iframe><math><mi xlink:href="/m">y</mi></math><xmp><img src=x></xmp>`;
  const tokens = tokenize(inertMarkupOf(tokenize(page), 'https://shop.example/'));
  const all = Array.from({ length: tokens.length }, (_, at) => at);
  expect(new Set(all.map((at) => tokens.name(at)))).toEqual(
    new Set(['', 'html', 'head', 'body', 'div', 'p', 'span', 'b', 'a']),
  );
  expect(all.flatMap((at) => tokens.attributes(at)).filter(({ name }) => !name.startsWith('data-'))).toEqual([]);
  expect(all.flatMap((at) => tokens.attribute(at, 'data-src') ?? [])).toEqual(['https://shop.example/b/i.png']);
  expect(all.map((at) => tokens.text(at)).filter(Boolean)).toEqual([
    'One',
    'two',
    'three <script>',
    'go',
    'send',
    'y',
    '<img src=x>',
  ]);
});
