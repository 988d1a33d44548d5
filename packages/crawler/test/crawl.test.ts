import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { crawl } from '../src/index.js';
import {
  anyPage,
  closedOrigin,
  crawlAll,
  crawlOutline,
  type Handler,
  httpFetcher,
  outline,
  page,
  redirect,
  send,
  serve,
  stall,
  status,
} from './site.js';

describe('links', () => {
  it('come from a, area, frame and link rel=next, and count once however they are spelt', async () => {
    const site = await serve({
      '/': `<link rel="Next" href="/next"><link rel="stylesheet" href="/style"><script>'<a href="/script">'</script>
        <map><area href="/area"></map>${page('Home', '/~a#x', ' /%7Ea ', 'b/../~a', '#top', '', 'javascript:go()', '/frames')}`,
      '/frames': '<frameset><frame src="/frame"></frameset>',
      '*': anyPage,
    });
    expect(await crawlOutline(site)).toEqual([
      'page /',
      'page /next',
      'page /area',
      'page /~a',
      'page /frames',
      'page /frame',
    ]);
  });

  it('honour the base address, and entities as a browser reads them', async () => {
    const site = await serve({
      '/shop/tea/green': '<base href="/v2/"><a href="item?id=4"></a><a href="/s?q=tea&copy=2&reg=eu&amp;page=3"></a>',
      '*': anyPage,
    });
    const events = await crawlAll(`${site.origin}/shop/tea/green`);
    expect(outline(events, site.origin).slice(1)).toEqual(['page /v2/item?id=4', 'page /s?q=tea&copy=2&reg=eu&page=3']);
  });

  it('that cannot be pages of the site are reported once and never requested', async () => {
    const other = await serve({});
    const links = [`${other.origin}/x`, '/manual.PDF?v=2', 'mailto:shop@shop.test', 'http://[', `/${'x'.repeat(99)}`];
    const site = await serve({ '/': page('Home', ...links, '/a'), '/a': page('A', ...links) });
    expect(await crawlOutline(site, { maxUrlLength: 100 })).toEqual([
      'page /',
      `skipped off-site ${links[0]}`,
      `skipped not-a-page ${links[1]}`,
      `skipped not-a-page ${links[2]}`,
      `skipped invalid-url ${links[3]}`,
      `skipped url-limit ${links[4]}`,
      'page /a',
    ]);
    expect([...site.requests, ...other.requests]).toEqual(['/robots.txt', '/', '/a']);
  });
});

it('goes on after bad pages', async () => {
  const bad: Record<string, string | Handler> = {
    '/gone': status(404),
    '/broken': status(500),
    '/hang-up': (response) => response.destroy(),
    '/large': 'x'.repeat(200_000),
    '/deep': `<svg><title/></svg>${'<div>'.repeat(30_000)}`,
    '/film': stall('video/mp4'),
    '/liar': send(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')),
    '/empty': status(204),
  };
  const site = await serve({
    '/': page('Home', ...Object.keys(bad), '/untyped'),
    ...bad,
    '/untyped': (response) => response.end(page('Fine')),
  });
  expect(await crawlOutline(site, { fetcher: httpFetcher({ maxBytes: 199_999 }) })).toEqual([
    'page /',
    'failed not-found /gone',
    'failed page-too-large /large',
    'failed unreadable /deep',
    'skipped not-a-page /film',
    'skipped not-a-page /liar',
    'skipped not-a-page /empty',
    'page /untyped',
    'failed http-status /broken',
    'failed connection /hang-up',
  ]);
});

it('judges a page by its bytes, whatever its type', async () => {
  const as = (type: string, body: string) => send(body, { 'content-type': type });
  const routes = {
    '/text': as('text/plain; charset=koi8-r', '<!DOCTYPE html><p>1'),
    '/bytes': as('application/octet-stream', '\ufeff <html>2'),
    '/image': as('image/png', '<!-- saved --><head>3'),
    '/notes': as('text/plain', 'Notes on <p>'),
    '/api': as('text/html', '{"a": "<p>"}'),
    '/feed': as('text/html', '<?xml version="1.0"?><rss>'),
  };
  const site = await serve({ '/': page('Home', ...Object.keys(routes)), ...routes });
  const events = await crawlAll(site.origin);
  expect(events.slice(1).map((event) => (event.type === 'page' ? event.page.contentType : event.reason))).toEqual([
    'text/html; charset=koi8-r',
    ...Array(2).fill('text/html'),
    ...Array(3).fill('not-a-page'),
  ]);
});

it("sends a link's query in the encoding of its page", async () => {
  const home = Buffer.from('<meta charset=windows-1251><a href="/s?q=\xd7\xe0\xe9">', 'latin1');
  expect(await crawlOutline(await serve({ '/': send(home), '*': anyPage }))).toContain('page /s?q=%D7%E0%E9');
});

describe('redirects', () => {
  it.each([
    [`<meta http-equiv=Refresh content="0; URL='/new'">`, ['page /new']],
    [send('Moved', { refresh: '1;url=/new' }), ['page /new']],
    ['<meta http-equiv=refresh content="60;url=/new">', ['page /', 'page /new']],
    ['<meta http-equiv=refresh content="3">', ['page /']],
    ['<noscript><meta http-equiv=refresh content="0;url=/new"></noscript>', ['page /']],
  ])('include a prompt refresh: %s', async (home, expected) => {
    expect(await crawlOutline(await serve({ '/': home, '/new': page('New') }))).toEqual(expected);
  });

  it('may come back once a cookie is set', async () => {
    const site = await serve({
      '/': (response, request) => (request.headers.cookie ? anyPage : redirect('/check'))(response, request),
      '/check': (response) => response.writeHead(302, { location: '/', 'set-cookie': 'ok=1' }).end(),
    });
    expect(await crawlOutline(site)).toEqual(['page /']);
  });

  it('give the final URL, which is requested once', async () => {
    const site = await serve({
      '/': page('Home', '/old', '/older'),
      '/old': redirect('/new'),
      '/older': redirect('/new'),
      '/new': page('New', '/new'),
    });
    expect(await crawlOutline(site)).toEqual(['page /', 'page /new', 'skipped duplicate /older']);
    expect(site.requests.filter((path) => path === '/new')).toHaveLength(1);
  });

  it('may lead to another spelling of the same URL', async () => {
    const site = await serve({ '/': page('Home', '/%7Eme'), '/~me': redirect('/%7Eme'), '/%7Eme': page('Me') });
    expect(await crawlOutline(site)).toEqual(['page /', 'page /~me']);
  });

  it('stop at the edge of the site', async () => {
    const other = await serve({});
    const site = await serve({ '/': page('Home', '/out'), '/out': redirect(other.origin) });
    expect(await crawlOutline(site)).toEqual(['page /', 'skipped off-site /out']);
    expect(other.requests).toEqual([]);
  });

  it('of the seed move the site, where the address policy lets them', async () => {
    const moved = await serve({ '/': page('Home', '/a'), '/a': page('A') });
    const old = await serve({ '/': redirect(moved.origin) });
    await expect(crawlAll(old.origin)).rejects.toMatchObject({ code: 'private-address' });
    expect(moved.requests).toEqual([]);

    // Both servers are on loopback, so the second has to pass for a public one.
    const strict = httpFetcher();
    const named: boolean[] = [];
    const fetch: typeof strict.fetch = (url, options) => {
      named.push(options.named);
      return strict.fetch(url, { ...options, named: true });
    };
    const events = await crawlAll(old.origin, { fetcher: { ...strict, fetch } });
    expect(outline(events, moved.origin)).toEqual(['page /', 'page /a']);
    expect(moved.requests).toEqual(['/robots.txt', '/', '/a']);
    expect(named).toEqual([true, true, false, false, false]);
  });

  it('fail when they loop or never end', async () => {
    const site = await serve({
      '/robots.txt': status(404),
      '/': page('Home', '/self', '/ping', '/pong', '/n'),
      '/self': redirect('/self'),
      '/ping': redirect('/pong'),
      '/pong': redirect('/ping'),
      '*': (response, request) => redirect(`${request.url}n`)(response, request),
    });
    expect(await crawlOutline(site, { maxRedirects: 2 })).toEqual([
      'page /',
      'failed too-many-redirects /self',
      'skipped duplicate /ping',
      'failed too-many-redirects /pong',
      'failed too-many-redirects /n',
    ]);
    expect(site.requests.at(-1)).toBe('/nnn');
  });
});

describe('duplicates', () => {
  it('are skipped', async () => {
    const home = page('Home', 'index.html');
    expect(await crawlOutline(await serve({ '/': home, '/index.html': home }))).toEqual([
      'page /',
      'skipped duplicate /index.html',
    ]);
  });

  it('end a link that grows for ever, and name the trap', async () => {
    const site = await serve({ '*': '<a href="www.partner.test/privacy/">' });
    const events = await crawlAll(`${site.origin}/terms/`);
    expect(outline(events, site.origin)).toEqual(['page /terms/', 'skipped trap /terms/www.partner.test/privacy/']);
    expect(events[1]).toMatchObject({ message: expect.stringContaining('trap') });
  });

  it('end such a link wherever else it starts', async () => {
    const site = await serve({ '/': page('Home', '/a/', '/b/'), '*': page('Not found', 'x/') });
    expect((await crawlOutline(site)).slice(2)).toEqual([
      'skipped duplicate /b/',
      'skipped trap /a/x/',
      'skipped duplicate /b/x/',
    ]);
  });

  it('do not hide the different pages that they link to', async () => {
    const index = page('Manual', 'intro');
    const site = await serve({ '/': page('Home', '/v1/', '/v2/'), '/v1/': index, '/v2/': index, '*': anyPage });
    expect(await crawlOutline(site)).toContain('page /v2/intro');
  });
});

describe('limits', () => {
  const routes = { '/': page('Home', '/gone', '/a', '/b', '/c'), '/gone': status(404), '*': anyPage };

  it('count only pages, and report the rest without requesting it', async () => {
    const site = await serve(routes);
    const events = await crawlAll(site.origin, { maxPages: 2 });
    expect(outline(events, site.origin)).toEqual([
      'page /',
      'failed not-found /gone',
      'page /a',
      'skipped page-limit /b',
      'skipped page-limit /c',
    ]);
    expect(events.flatMap((event) => (event.type === 'page' ? event.queued : []))).toEqual([4, 2]);
    expect(site.requests).toEqual(['/robots.txt', '/', '/gone', '/a']);
  });

  it('bound the frontier', async () => {
    expect(await crawlOutline(await serve(routes), { maxUrls: 4 })).toContain('skipped url-limit /c');
  });

  it.each([{ maxPages: 0 }, { concurrency: 1.5 }, { delayMs: -1 }])('must make sense: %o', async (options) => {
    const site = await serve(routes);
    await expect(crawlAll(site.origin, options)).rejects.toMatchObject({ code: 'invalid-option' });
  });
});

describe('a seed', () => {
  it.each(['shop.test/kettles', 'file:///index.html', ''])('must be a web address, unlike %j', async (seed) => {
    await expect(crawlAll(seed)).rejects.toMatchObject({ name: 'CrawlerError', code: 'invalid-url' });
  });

  it('must be reachable', async () => {
    const origin = await closedOrigin();
    await expect(crawlAll(origin)).rejects.toThrow(`Cannot read ${origin}/: Connection refused`);
  });

  it.each([
    ['not-found', status(404), '404'],
    ['not-a-page', send('a,b', { 'content-type': 'text/csv' }), 'text/csv'],
  ])('must be a page: %s', async (code, handler, words) => {
    const site = await serve({ '/': handler });
    await expect(crawlAll(site.origin)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

it.each(['leaves', 'aborts'])('drops the requests in flight when the consumer %s', async (how) => {
  let dropped: Promise<unknown> | undefined;
  const site = await serve({
    '/': page('Home', '/a', '/slow'),
    '/a': page('A'),
    '/slow': (response) => {
      dropped = once(response, 'close');
    },
  });
  const stop = new AbortController();
  const events = crawl(site.origin, {
    fetcher: httpFetcher({ timeoutMs: 3_600_000 }),
    delayMs: 0,
    signal: stop.signal,
  });
  await events.next();
  await events.next();
  await vi.waitFor(() => expect(dropped).toBeDefined(), 30_000);
  if (how === 'leaves') await events.return(undefined);
  else {
    const next = events.next();
    stop.abort(new Error('enough'));
    await expect(next).rejects.toThrow('enough');
  }
  await dropped;
  expect((await events.next()).done).toBe(true);
});
