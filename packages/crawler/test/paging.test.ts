import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { memoryFrontier } from '../src/index.js';
import { anyPage, crawlAll, crawlOutline, type Handler, httpFetcher, outline, send, serve, status } from './site.js';

const ALL = Array.from({ length: 25 }, (_, id) => ({ id: id + 1, name: `Tea ${id + 1}` }));
const from = (at: unknown) => ALL.slice(Number(at), Number(at) + 10);
const numbered = (page: unknown) => from(10 * (Number(page ?? 1) - 1));
const after = (at: unknown) => (Number(at) + 10 < ALL.length ? Number(at) + 10 : null);

type Api = (query: Record<string, string>) => { body: unknown; headers?: Record<string, string> } | number;

async function served(api: Api, robots = '') {
  const handler: Handler = (response, request) => {
    const answer = api(Object.fromEntries(new URL(request.url ?? '', 'http://api.test').searchParams));
    if (typeof answer === 'number') return status(answer)(response, request);
    send(JSON.stringify(answer.body), { 'content-type': 'application/json', ...answer.headers })(response, request);
  };
  return serve({ '/robots.txt': robots, '*': handler });
}

const namesIn = (events: Awaited<ReturnType<typeof crawlAll>>) =>
  events.flatMap((event) =>
    event.type === 'page'
      ? (Buffer.from(event.page.body)
          .toString()
          .match(/Tea \d+/g) ?? [])
      : [],
  );
const NAMES = ALL.map(({ name }) => name);

describe('an API', () => {
  it.each<[string, string, Api]>([
    [
      'a Link header',
      '',
      ({ p = '1' }) => ({
        body: numbered(p),
        headers: { link: +p < 3 ? `<?p=${+p + 1}>; rel="next"` : '<?p=1>; rel="first"' },
      }),
    ],
    [
      'a link to its inner host',
      '',
      ({ at = 0 }) => ({ body: { results: from(at), next: after(at) && `http://app:8000/teas?at=${after(at)}` } }),
    ],
    [
      'a HAL link',
      '',
      ({ at = 0 }) => ({
        body: { _embedded: { teas: from(at) }, _links: after(at) ? { next: { href: `/teas?at=${after(at)}` } } : {} },
      }),
    ],
    [
      'a cursor',
      '',
      ({ cursor = 'c0' }) => ({
        body: { data: from(cursor.slice(1)), next_cursor: after(cursor.slice(1)) && `c${after(cursor.slice(1))}` },
      }),
    ],
    [
      'a page token',
      '',
      ({ pageToken = 'c0' }) => ({
        body: {
          items: from(pageToken.slice(1)),
          nextPageToken: after(pageToken.slice(1)) ? `c${after(pageToken.slice(1))}` : undefined,
        },
      }),
    ],
    [
      'edges',
      '',
      ({ after: at = '0' }) => ({
        body: {
          edges: from(at).map((node) => ({ node })),
          pageInfo: { endCursor: `${+at + 10}`, hasNextPage: after(at) !== null },
        },
      }),
    ],
    ['the last id', '', ({ starting_after: at = 0 }) => ({ body: { data: from(at), has_more: after(at) !== null } })],
    [
      'parameters to go on with',
      '',
      ({ from: at = 0 }) => ({
        body: { continue: after(at) ? { from: after(at) } : undefined, query: { teas: from(at) } },
      }),
    ],
    [
      'a page number that it states',
      '',
      ({ page = 1 }) => ({ body: { current_page: +page, last_page: 3, data: numbered(page) } }),
    ],
    ['pages from 0', '', ({ page = 0 }) => ({ body: { page: +page, nbPages: 3, hits: numbered(+page + 1) } })],
    ['a page number, and an error past the end', '?page=1', ({ page }) => (+page > 3 ? 400 : { body: numbered(page) })],
    ['a page number, and its last page for ever', '?page=1', ({ page }) => ({ body: numbered(Math.min(+page, 3)) })],
    ['an offset that it states', '', ({ skip = 0 }) => ({ body: { teas: from(skip), skip: +skip, total: 25 } })],
    [
      'an offset that only a total hints at',
      '?_limit=10',
      ({ _start = 0 }) => ({ body: from(_start), headers: { 'x-total-count': '25' } }),
    ],
    ['a start and an end', '?_start=0&_end=10', ({ _start, _end }) => ({ body: ALL.slice(+_start, +_end) })],
    ['pages from 0 that it does not state', '', ({ page = 0 }) => ({ body: numbered(+page + 1) })],
    ['a next offset', '', ({ offset = 0 }) => ({ body: { items: from(offset), next_offset: after(offset) } })],
    [
      'a cursor that is called an offset',
      '',
      ({ offset = 'c0' }) => ({
        body: {
          records: from(offset.slice(1)),
          offset: after(offset.slice(1)) ? `c${after(offset.slice(1))}` : undefined,
        },
      }),
    ],
    [
      'a flag alone',
      '',
      ({ resultOffset: at = 0 }) => ({ body: { features: from(at), exceededTransferLimit: after(at) !== null } }),
    ],
    [
      'a link beside the id of the request',
      '',
      ({ at = 0 }) => ({ body: { id: 'r1', items: from(at), next: after(at) && `?at=${after(at)}` } }),
    ],
    [
      'a link across an empty page',
      '',
      ({ n = 1 }) => ({
        body: { items: +n === 2 ? [] : numbered(Math.max(1, +n - 1)), next: +n < 4 ? `?n=${+n + 1}` : null },
      }),
    ],
    ['a link that never ends', '', ({ n = 1 }) => ({ body: { items: numbered(n), next: `?n=${+n + 1}` } })],
    ['a total of each page', '', ({ page = 1 }) => ({ body: { items: numbered(page), total: numbered(page).length } })],
    ['a nested offset', '?page[offset]=0', (query) => ({ body: { data: from(query['page[offset]']) } })],
  ])('is read to its end by %s', async (_, query, api) => {
    const events = await crawlAll(`${(await served(api)).origin}/teas${query}`);
    expect(namesIn(events)).toEqual(NAMES);
    expect(events.filter(({ type }) => type !== 'page')).toEqual([]);
  });

  const paged: Api = ({ page = 1 }) => ({ body: { total: 25, page: +page, items: numbered(page) } });

  it('is asked nothing more about one thing, or a whole list', async () => {
    for (const body of [{ id: 1, total: 59, items: from(23) }, ALL.slice(0, 7)]) {
      const site = await served(() => ({ body }));
      expect(await crawlOutline(site, { sitemaps: undefined })).toEqual(['page /']);
      expect(site.requests).toEqual(['/robots.txt', '/']);
    }
  });

  it.each<[string, Api, string, string]>([
    ['gives less than it counts', () => paged({}), '', 'counts 25 records, and gave 10'],
    ['fails midway', (query) => (query.page ? 500 : paged(query)), '', 'answered 500'],
    [
      'is barred by robots.txt',
      () => ({ body: { data: from(0), next: '?at=10' } }),
      'User-agent: *\nDisallow: /*?',
      'bars crawlers',
    ],
    [
      'complains in place of a page',
      ({ page = 1 }) => ({ body: +page === 2 ? { error: 'Rate limit exceeded' } : numbered(page) }),
      '',
      'Rate limit exceeded',
    ],
    ['goes on elsewhere', () => ({ body: { data: from(0), next: 'http://other.test/more' } }), '', 'on another site'],
  ])('leaves word of the rest if it %s', async (_, api, robots, words) => {
    const events = await crawlAll((await served(api, robots)).origin, { maxOutageMs: 0 });
    expect(events).toContainEqual(
      expect.objectContaining({ reason: 'rest-of-list', message: expect.stringContaining(words) }),
    );
  });

  it('leaves word of what lies beyond the depth', async () => {
    const events = await crawlAll((await served(paged)).origin, { maxLinkDepth: 0 });
    expect(events).toContainEqual(expect.objectContaining({ reason: 'rest-of-list', option: 'maxLinkDepth' }));
  });

  it('keeps to the page limit, and goes on from there', async () => {
    const [site, frontier] = [await served(paged), memoryFrontier()];
    const first = await crawlAll(site.origin, { frontier, maxPages: 2 });
    expect(outline(first, site.origin)).toEqual(['page /', 'page /?page=2', 'skipped page-limit /?page=3']);
    expect(namesIn(await crawlAll(site.origin, { frontier }))).toEqual(NAMES.slice(20));
  });

  it('is asked for JSON where it shows browsers a page', async () => {
    const site = await serve({
      '/teas': (response, request) =>
        (request.headers.accept?.includes('html')
          ? send('<h1>Teas</h1>', { vary: 'Accept', allow: 'GET' })
          : send(JSON.stringify(from(18))))(response, request),
    });
    expect(namesIn(await crawlAll(`${site.origin}/teas`))).toEqual(NAMES.slice(18));
  });
});

describe('a form', () => {
  const hidden = (name: string, value: unknown) => `<input type="hidden" name="${name}" value="${value}">`;
  const postBack = (label: unknown, argument: string) =>
    `<a href="javascript:__doPostBack('grid','${argument}')">${label}</a>`;
  const BUY = [2, 3]
    .map(
      (id) => `<form method="post" action="/osta">${hidden('p', id)}${hidden('page', 1)}<button>Osta</button></form>`,
    )
    .join('');

  it.each<[string, (form: URLSearchParams) => number, (page: number) => string]>([
    [
      'a hidden page number',
      (form) => Number(form.get('page') ?? 1),
      (page) => (page < 3 ? `<form method="post">${hidden('page', page + 1)}<button>Seuraava</button></form>` : ''),
    ],
    [
      'numbered buttons',
      (form) => Number(form.get('p') ?? 1),
      () =>
        `<form method="post">${[1, 2, 3].map((page) => `<button name="p" value="${page}">${page}</button>`).join('')}</form>`,
    ],
    [
      'an offset',
      (form) => 1 + Number(form.get('offset')) / 10,
      (page) =>
        [page - 2, page]
          .map((at, nth) =>
            at < 0 || at > 2
              ? ''
              : `<form method="post">${hidden('offset', 10 * at)}<input type="submit" value="${'‹›'[nth]}"></form>`,
          )
          .join(''),
    ],
    [
      'a cursor',
      (form) => (form.get('cursor') ?? '').length + 1,
      (page) =>
        page < 3 ? `<form method="post">${hidden('cursor', 'x'.repeat(page))}<button>Load more</button></form>` : '',
    ],
    [
      'a post-back',
      (form) => Number(form.get('__EVENTARGUMENT')?.slice(5) ?? 1),
      (page) =>
        `<form method="post">${hidden('__VIEWSTATE', page)}${postBack('Delete', 'Delete$0')}${[1, 2, 3].map((to) => (to === page ? to : postBack(to, `Page$${to}`)))}</form>`,
    ],
  ])('leads on by %s, and no other is sent', async (_, pageOf, pagerOf) => {
    const site = await serve({
      '/teas': async (response, request) => {
        const page = pageOf(new URLSearchParams(await text(request)));
        send(
          `<ul>${numbered(page)
            .map(({ name }) => `<li>${name}`)
            .join('')}</ul>${BUY}${pagerOf(page)}`,
        )(response, request);
      },
    });
    expect(namesIn(await crawlAll(`${site.origin}/teas`))).toEqual(NAMES);
    expect(site.requests).toEqual(['/robots.txt', '/teas', '/teas', '/teas']);
  });

  it.each([
    `<form method="post">${hidden('page', 2)}<input type="email" name="to"><button>Next</button></form>`,
    `<form method="post" action="/cart/add">${hidden('page', 2)}<button>Next</button></form>`,
    `<form method="post">${hidden('page', 2)}${hidden('action', 'delete')}<button>Next</button></form>`,
    `<form method="post">${hidden('page', 2)}<button>Subscribe</button></form>`,
    `<form method="post">${hidden('page', 2)}<button name="tee" value="roskiin">Siirrä roskakoriin</button></form>`,
    `<form method="post" action="/vahdit">${hidden('page', 2)}<button>Luo vahti</button></form>`,
    `<form method="post">${hidden('page', 1)}${hidden('start', 10)}<button>Luo vahti</button></form>`,
    `<form method="post">${hidden('step', 2)}${hidden('page_title', 'Terms')}<button>Next</button></form>`,
  ])('is not sent: %s', async (form) => {
    const site = await serve({ '*': form });
    expect(await crawlOutline(site)).toEqual(['page /']);
  });
});

describe('a feed', () => {
  const RSS =
    '<?xml version="1.0"?><rss><channel><link>/</link><item><link>/a</link></item><item><link>/b</link></item></channel></rss>';
  const atom = (entry: string, next = '') =>
    send(`<feed>${next}<entry><link rel="enclosure" href="/x"/><link href="${entry}"/></entry></feed>`, {
      'content-type': 'application/atom+xml',
    });

  it('is a page, and leads to its next and to its items, but no further', async () => {
    const site = await serve({
      '/': atom('/a', '<link rel="next" href="/older"/>'),
      '/older': atom('/b'),
      '/a': '<a href="/c">C</a>',
      '*': anyPage,
    });
    expect((await crawlOutline(site)).sort()).toEqual(['page /', 'page /a', 'page /b', 'page /older']);
  });

  it('serves as a sitemap', async () => {
    const site = await serve({
      '/robots.txt': 'Sitemap: /news',
      '/news': send(RSS, { 'content-type': 'application/rss+xml' }),
      '*': anyPage,
    });
    expect(await crawlOutline(site, { sitemaps: true })).toEqual(['page /', 'page /a', 'page /b']);
  });
});

it.each([
  [
    'a long comment',
    send(`<?xml version="1.0"?><!-- ${'licence '.repeat(200)}--><urlset><url><loc>/a</loc></url></urlset>`, {
      'content-type': 'text/xml',
    }),
  ],
  [
    'more bytes than a page may have',
    send(gzipSync(`<urlset><url><loc>/a</loc></url>${' '.repeat(9000)}</urlset>`), {
      'content-type': 'text/xml',
      'content-encoding': 'gzip',
    }),
  ],
])('starts from a sitemap with %s', async (_, sitemap) => {
  const site = await serve({ '/': sitemap, '/a': anyPage });
  expect(await crawlOutline(site, { fetcher: httpFetcher({ maxBytes: 5000 }) })).toEqual(['page /a']);
});

it("reads the site's own frames as part of their page", async () => {
  const site = await serve({
    '/': '<iframe src="/list"></iframe><iframe src="http://player.test/"></iframe><a href="/a">A</a>',
    '*': anyPage,
  });
  expect(await crawlOutline(site, { maxLinkDepth: 0 })).toEqual(['page /', 'page /list']);
});
