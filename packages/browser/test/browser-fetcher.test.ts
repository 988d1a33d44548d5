import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { crawl, type Fetcher, type FetchOptions, parseLogin } from '@ternary/crawler';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { mockProxy, resolver } from '../../crawler/test/network.js';
import { type Handler, redirect, send, serve } from '../../crawler/test/site.js';
import { type BrowserFetcherOptions, createBrowserFetcher, findChromium } from '../src/index.js';

const PAGE = { kind: 'page', named: true } as const;
/** The sandbox does not start in many containers, and these pages are our own. */
const OPTIONS = { lookup: resolver(), env: {}, useSandbox: false };

/** A page whose module may call `show`, and `get` for the text at a URL. */
const app = (script: string, markup = '') => `<!doctype html><body>${markup}<main></main><script type="module">
  const show = (text) => document.querySelector('main').append(text);
  const get = (url, init) => fetch(url, init).then((response) => response.text(), () => 'failed');
  ${script}</script>`;

const script = (code: string, headers = {}) => send(code, { 'content-type': 'text/javascript', ...headers });

async function html(fetcher: Fetcher, url: string, options?: Partial<FetchOptions>): Promise<string> {
  return new TextDecoder().decode((await fetcher.fetch(url, { ...PAGE, ...options })).body);
}

async function shown(fetcher: Fetcher, url: string, options?: Partial<FetchOptions>): Promise<string | undefined> {
  return /<main>(.*?)<\/main>/s.exec(await html(fetcher, url, options))?.[1];
}

async function browserWith(options: BrowserFetcherOptions): Promise<Fetcher> {
  const fetcher = await createBrowserFetcher({ ...OPTIONS, ...options });
  onTestFinished(() => fetcher.close());
  return fetcher;
}

describeWithChromium('rendering', () => {
  let browser: Fetcher;
  beforeAll(async () => {
    browser = await createBrowserFetcher({ ...OPTIONS, maxBytes: 100_000 });
  });
  afterAll(() => browser.close());

  it('waits for a chain of requests, through redirects and compression', async () => {
    const site = await serve({
      '/': app(`show(await get(await get('/first')))`),
      '/first': (response) => setTimeout(() => response.end('/moved'), 800),
      '/moved': redirect('/second'),
      '/second': send(gzipSync('Kettle'), { 'content-encoding': 'gzip' }),
    });
    expect(await shown(browser, site.origin)).toBe('Kettle');
  });

  it('gives UTF-8 whatever the source was, and no validators', async () => {
    const legacy = Buffer.from('<meta charset="windows-1251"><main>\xd7\xe0\xe9</main>', 'latin1');
    const site = await serve({ '/': send(legacy, { etag: '"1"' }), '/undeclared': '<main>Чай</main>' });
    const { headers, body } = await browser.fetch(site.origin, PAGE);
    expect([headers['content-type'], headers.etag]).toEqual(['text/html; charset=utf-8', undefined]);
    expect(new TextDecoder().decode(body)).toContain('Чай');
    expect(await shown(browser, `${site.origin}/undeclared`)).toBe('Чай');
  });

  it('skips images, fonts and media, and fetches a static script once', async () => {
    const site = await serve({
      '/': `<img src="/a.png"><video src="/a.mp4" autoplay></video><script src="/app.js"></script>
        <style>@font-face { font-family: f; src: url(/a.woff2) } p { font-family: f }</style><p>Tea`,
      '/app.js': script('', { etag: '"1"' }),
    });
    await html(browser, site.origin);
    await html(browser, site.origin);
    expect(site.requests).toEqual(['/', '/app.js', '/']);
  });

  it('shows shadow trees, and keeps links right when the page changes its address', async () => {
    const site = await serve({
      '/': app(
        `document.querySelector('x-card').attachShadow({ mode: 'open' }).innerHTML = '<h2><slot></slot></h2>9.00';
        history.replaceState(null, '', '/shop/tea'); alert('Welcome')`,
        '<x-card>Mug</x-card>',
      ),
    });
    const page = await html(browser, site.origin);
    expect(page).toContain('<x-card><h2><slot>Mug</slot></h2>9.00</x-card>');
    expect(page).toContain(`<base href="${site.origin}/shop/tea">`);
  });

  it('hands back files, errors and other types as they were sent', async () => {
    const source = app(`show('Kettle')`);
    const site = await serve({
      '/': source,
      '/feed': send('<feed/>', { 'content-type': 'application/atom+xml' }),
      '/gone': (response) => response.writeHead(404, { 'content-type': 'text/html' }).end(source),
    });
    expect(await html(browser, site.origin, { kind: 'file' })).toBe(source);
    expect(await html(browser, site.origin, { wantsBody: () => false })).toBe('');
    expect(await html(browser, `${site.origin}/feed`)).toBe('<feed/>');
    expect(await html(browser, `${site.origin}/gone`)).toBe(source);
  });

  it.each<[string, string | Handler]>([
    ['HTTP', redirect('/next')],
    ['a script', '<script>location.replace("/next")</script>'],
    ['a meta element', '<meta http-equiv="refresh" content="0; url=/next">'],
  ])('reports a redirect by %s, and does not follow it', async (_, route) => {
    const site = await serve({ '/': route });
    const { status, headers } = await browser.fetch(site.origin, PAGE);
    expect([status, new URL(String(headers.location), site.origin).pathname]).toEqual([302, '/next']);
    expect(site.requests).toEqual(['/']);
  });

  it('keeps the cookies of redirects and scripts, and lets a page reload, but not for ever', async () => {
    const site = await serve({
      '/in': (response) => response.writeHead(302, { location: '/', 'set-cookie': ['a=1; HttpOnly', 'b=2'] }).end(),
      '/': (response, request) => {
        const { cookie = '' } = request.headers;
        send(cookie.includes('c=3') ? `<main>${cookie}</main>` : app(`document.cookie = 'c=3'; location.reload()`))(
          response,
          request,
        );
      },
      '/loop': app(`show('Tea'); document.cookie = 'd=4'; location.reload()`),
    });
    await browser.fetch(`${site.origin}/in`, PAGE);
    expect(await shown(browser, site.origin)).toBe('a=1; b=2; c=3');
    const { headers, body } = await browser.fetch(`${site.origin}/loop`, PAGE);
    expect(new TextDecoder().decode(body)).toContain('<main>Tea</main>');
    expect(headers['set-cookie']).toEqual(['d=4; Path=/']);
  });

  it('posts a form, and lets the page post', async () => {
    const site = await serve({
      '/': async (response, request) =>
        send(app(`show(await get('/api', { method: 'POST', body: '${request.method} ${await readAll(request)} ü' }))`))(
          response,
          request,
        ),
      '/api': (response, request) => request.pipe(response),
    });
    expect(await shown(browser, site.origin, { form: 'q=tea' })).toBe('POST q=tea ü');
  });

  it('crawls the routes of an application, none that acts, and says which wanted a WebSocket', async () => {
    const links = ['#/teas/1', '#/teas/2', '#/logout', '#top'].map((href) => `<a href="${href}">${href.at(-1)}</a>`);
    const site = await serve({
      '/': app(
        `show(location.hash); if (location.hash.endsWith('2')) new WebSocket('ws://' + location.host + '/prices')`,
        `<link rel="canonical" href="/">${links.join('')}`,
      ),
    });
    const told: string[][] = [];
    const options = { fetcher: browser, delayMs: 0, sitemaps: false };
    for await (const event of crawl(`${site.origin}/#/teas/1`, options)) {
      if (event.type !== 'page') told.push([new URL(event.url).hash, event.reason]);
      else
        told.push([
          new URL(event.page.url).hash,
          /<main>(.*)<\/main>/.exec(Buffer.from(event.page.body).toString())[1],
        ]);
    }
    expect(told.sort()).toEqual([
      ['#/logout', 'log-out'],
      ['#/teas/1', '#/teas/1'],
      ['#/teas/2', '#/teas/2'],
      ['#rest', 'rest-of-list'],
    ]);
  });

  it('reads a list without the browser only while a script on another site stays the same', async () => {
    let unit = 'grams';
    const teas = ['Assam', 'Bancha', 'Ceylon', 'Darjeeling'].map((name, nth) => ({ name, weight: 50 + nth }));
    const page = app(
      `const item = ({ name, weight }) => '<li><b>' + name + '</b> <i>' + weight + ' ' + unit + '</i></li>';
      document.querySelector('ul').innerHTML = JSON.parse(await get('/teas')).map(item).join('')`,
      '<script src="http://cdn.test/unit.js"></script><ul></ul>',
    );
    // The proxy answers for both sites itself.
    const { host } = await mockProxy((response, { url = '' }) => {
      const [type, body] = url.endsWith('.js')
        ? ['text/javascript', `unit = '${unit}'`]
        : url.endsWith('/teas')
          ? ['application/json', JSON.stringify(teas)]
          : ['text/html', page];
      response.setHeader('content-type', type).setHeader('cache-control', 'no-store').end(body);
    });
    const browser = await browserWith({ proxy: host, settleMs: 200 });
    const { headers, body } = await browser.fetch('http://shop.test/', PAGE);
    const again = { validators: { etag: headers.etag as string }, earlierBody: async () => body };
    const plain = await browserWith({ proxy: host, isLazy: true, executablePath: process.execPath });
    expect(await html(plain, 'http://shop.test/', again)).toContain('53 grams');
    unit = 'ounces';
    expect(await html(browser, 'http://shop.test/', again)).toContain('53 ounces');
  });

  it('serves a worker', async () => {
    const site = await serve({
      '/': app(`new Worker('/worker.js').onmessage = ({ data }) => show(data)`),
      '/worker.js': script(`fetch('/name').then((response) => response.text()).then(postMessage)`),
      '/name': 'Kettle',
    });
    expect(await shown(browser, site.origin)).toBe('Kettle');
  });

  it('refuses a page that renders to more than the size limit', async () => {
    const site = await serve({ '/': app(`show('ü'.repeat(60_000))`) });
    await expect(html(browser, site.origin)).rejects.toMatchObject({ code: 'page-too-large' });
  });

  it("rejects with the signal's reason", async () => {
    const stop = new AbortController();
    const site = await serve({ '/': app(`get('/api')`), '/api': () => stop.abort('enough') });
    await expect(html(browser, site.origin, { signal: stop.signal })).rejects.toBe('enough');
  });

  it('lets no page reach a private address that was not named, by any means', async () => {
    let contacts = 0;
    const tcp = createServer((socket) => socket.destroy(void contacts++)).listen(0, '127.0.0.1');
    await once(tcp, 'listening');
    onTestFinished(() => void tcp.close());
    const other = `127.0.0.1:${(tcp.address() as AddressInfo).port}`;
    const site = await serve({
      '/': app(
        `window.open('http://${other}/');
        navigator.sendBeacon('http://${other}/');
        new SharedWorker('data:text/javascript,fetch("http://${other}/")');
        await new Promise((resolve) => { new WebSocket('ws://${other}/').onerror = resolve; });
        show([await get('http://${other}/'), await get('/away'), typeof RTCPeerConnection])`,
        `<link rel="preconnect" href="http://${other}"><iframe src="http://${other}/"></iframe>`,
      ),
      '/away': redirect(`http://${other}/`),
    });
    expect(await shown(browser, site.origin)).toBe('failed,failed,undefined');
    await expect(html(browser, `http://${other}/`, { named: false })).rejects.toMatchObject({
      code: 'private-address',
    });
    expect(contacts).toBe(0);
  });
});

describeWithChromium('a browser with options', () => {
  it("gives the user's headers and password only to named origins, and only for a named page", async () => {
    const asks = app(`for (const host of ['shop', 'api', 'ads']) {
      show(await get('http://' + host + '.test/who', { headers: { 'x-app': '1' } }) + ';');
    }`);
    const proxy = await mockProxy((response, request) => {
      const who = `${request.headers['x-key']} ${request.headers.authorization}`;
      const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
      send(request.url?.endsWith('/who') ? who : asks, cors)(response, request);
    });
    const namedUrls = ['http://a:b@shop.test/', 'http://api.test/'];
    const browser = await browserWith({ proxy: proxy.host, headers: { 'X-Key': 'k' }, namedUrls });
    const nobody = 'undefined undefined;';
    expect(await shown(browser, 'http://shop.test/')).toBe(`k Basic ${btoa('a:b')};k undefined;${nobody}`);
    expect(await shown(browser, 'http://ads.test/', { named: false })).toBe(nobody.repeat(3));
  });

  it('starts from saved cookies and localStorage', async () => {
    const site = await serve({
      '/': app(`show(localStorage.token + ' ' + await get('/who'))`),
      '/who': (response, request) => response.end(request.headers.cookie),
    });
    const cookies = ['__Host-faulty', 'session'].map((name) => ({
      name,
      value: 'abc',
      domain: '127.0.0.1',
      httpOnly: true,
    }));
    const origins = [{ origin: site.origin, localStorage: [{ name: 'token', value: 'xyz' }] }];
    const browser = await browserWith({ login: parseLogin(JSON.stringify({ cookies, origins })) });
    expect(await shown(browser, site.origin)).toBe('xyz session=abc');
    expect(site.requests).toEqual(['/', '/who']);
  });

  it('scrolls the window or a pane while the page grows, up to a limit', async () => {
    const feed = (batches: number, style = '') =>
      app(
        `let batch = 0;
        new IntersectionObserver(async (entries) => {
          if (!entries.at(-1).isIntersecting || batch === ${batches}) return;
          batch++;
          document.querySelector('ul').insertAdjacentHTML('beforeend', await get('/more'));
        }).observe(document.querySelector('hr'));`,
        `<div style="${style}"><ul></ul><hr><footer style="height: 2000px"></footer></div>`,
      );
    const site = await serve({
      '/finite': feed(3),
      '/pane': feed(3, 'height: 500px; overflow: auto'),
      '/endless': feed(Infinity),
      '/more': '<li style="height: 1500px">Tea</li>',
    });
    const browser = await browserWith({ maxScrolls: 4 });
    const items = async (path: string) =>
      (await html(browser, site.origin + path)).split('</ul>')[0].split('<li').length - 1;
    expect(await Promise.all(['/finite', '/pane'].map(items))).toEqual([3, 3]);
    expect(await items('/endless')).toBeGreaterThan(3);
  });

  it('takes a restless page as it stands, gives up on one that hangs, and goes on', async () => {
    const site = await serve({
      '/restless': app(`show('Tea'); get('/poll'); setInterval(() => document.body.append('.'), 20)`),
      '/poll': () => {},
      '/hangs': app('for (;;);'),
    });
    const browser = await browserWith({ timeoutMs: 8000 });
    await expect(html(browser, `${site.origin}/hangs`)).rejects.toMatchObject({ code: 'timeout' });
    const { body, headers } = await browser.fetch(`${site.origin}/restless`, PAGE);
    expect(new TextDecoder().decode(body)).toContain('<main>Tea</main>');
    expect(headers['ternary-unfinished']).toBe('busy');
  });

  it.skipIf(process.platform === 'win32')('starts another browser when one is killed', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'ternary-browser-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [executablePath, pidFile] = [join(folder, 'browser'), join(folder, 'pid')];
    writeFileSync(executablePath, `#!/bin/sh\necho $$ > '${pidFile}'\nexec '${findChromium()}' "$@"\n`, {
      mode: 0o755,
    });
    const site = await serve({
      '/': app(`show('Tea')`),
      '/fatal': app(`get('/kill')`),
      '/kill': () => process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL'),
    });
    const browser = await browserWith({ executablePath });
    await expect(html(browser, `${site.origin}/fatal`)).rejects.toMatchObject({ code: 'unreadable' });
    expect(await shown(browser, site.origin)).toBe('Tea');
  });
});
