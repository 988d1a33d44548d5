// A small shop on loopback whose answers a test can spoil, and a store that scrapes it.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createHttpFetcher } from '@ternary/crawler';
import { openStore } from '@ternary/store';
import { diff, scrape, webPages } from '../src/index.js';

export const TEAS = 'Assam Bancha Ceylon Darjeeling Earl Fujian Gyokuro Hojicha Irish Jasmine Keemun Lapsang'.split(
  ' ',
);
const ORIGINS = 'Dibrugarh Shizuoka Kandy Kurseong London Wuyishan Uji Kyoto Dublin Fuzhou Qimen Tongmu'.split(' ');
const ROWS_A_PAGE = 3;

export const pathOf = (name) => `/products/${name.toLowerCase()}`;

export const themed = (
  title,
  main,
) => `<!doctype html><html lang="en"><head><title>${title} | Leaf House</title></head><body>
<header class="top"><a href="/">Leaf House</a><nav><a href="/">Shop</a> <a href="/about">About us</a></nav></header>
<main>${main}</main><footer class="foot"><p>Free delivery over €60. Returns within thirty days.</p></footer></body></html>`;

export function productPage(
  name,
  price,
  { tags = ['loose', ORIGINS[TEAS.indexOf(name)], `${name} blend`], age = 2 } = {},
) {
  const origin = ORIGINS[TEAS.indexOf(name)];
  return themed(
    name,
    `<article class="product"><h1>${name} tea</h1><span class="price">€${price}.50</span>
    <p class="description">Picked near ${origin} and packed as ${name} in small tins.</p>
    <dl class="specs"><dt>Item number</dt><dd>LH-${1000 + 37 * TEAS.indexOf(name)}</dd><dt>Origin</dt><dd>${origin}</dd>
    <dt>Restocked</dt><dd>${age + TEAS.indexOf(name)} hours ago</dd></dl>
    <ul class="tags">${tags.map((tag) => `<li class="tag">${tag}</li>`).join('')}</ul></article>`,
  );
}

export const listPage = (rows, next = '') =>
  themed(
    'Teas',
    `<h1>All teas</h1><ul class="teas">${rows.map(([name, price]) => `<li class="tea"><h2><a href="${pathOf(name)}">${name} tea</a></h2><p class="cost">€${price}.50</p></li>`).join('')}</ul>${next}`,
  );

const ray = () => crypto.randomUUID().replaceAll('-', '').slice(0, 16);
const bare = (title, body) => `<html><head><title>${title}</title></head><body>${body}</body></html>`;
const POLICY = '<p>Wir und unsere Partner speichern Informationen auf Ihrem Gerät und werten Ihr Verhalten aus.</p>';

/** By name: what a page's answer becomes. A number is a status, and a list a redirect with its status. */
export const SPOILERS = {
  maintenance: () => bare('Wartung', '<h1>Gleich wieder da</h1><p>Wir arbeiten an der Seite.</p>'),
  challenge: () =>
    bare(
      'Just a moment...',
      `<div><h1>shop.example</h1><h2>Checking the connection</h2></div><div>Ray ID: <code>${ray()}</code></div>`,
    ),
  'themed error': () => themed('Error', `<h1>Sorry</h1><p>We could not load this page</p><p>Reference: ${ray()}</p>`),
  'log-in form': (path) =>
    themed('Sign in', `<h1>Sign in</h1><form><input type="hidden" value="${path}"><input type="password"></form>`),
  'consent wall': () => bare('Datenschutz', `<h1>Ihre Auswahl</h1>${POLICY.repeat(30)}<button>OK</button>`),
  'empty body': () => '',
  'cut-off page': (_, html) => html.slice(0, html.lastIndexOf('<li')),
  'redirect to a log-in': (path) => [302, `/login?next=${path}`],
  'redirect to maintenance': () => [302, '/maintenance'],
  '503': () => 503,
  '403': () => 403,
};

export async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

export class TeaShop {
  static async start(location = ':memory:') {
    const shop = new TeaShop();
    shop.server = createServer((request, response) => shop.#answer(request, response)).listen(0, '127.0.0.1');
    await once(shop.server, 'listening');
    shop.origin = `http://127.0.0.1:${shop.server.address().port}`;
    await shop.reset(location);
    return shop;
  }

  /** Goes back to its first day, at the same address and with another database. */
  async reset(location) {
    await this.store?.close();
    this.prices = new Map(TEAS.slice(0, 9).map((name, nth) => [name, nth + 3]));
    /** By path, or under `*` for all, what is answered in place of a page. */
    this.spoilt = {};
    this.product = productPage;
    this.etag = undefined;
    this.log = [];
    this.store = await openStore(location);
    this.site = await this.store.site(`${this.origin}/`);
  }

  async close() {
    this.server.close().closeAllConnections();
    await this.store.close();
  }

  /** The list pages' paths, each with its rows. */
  lists() {
    const rows = [...this.prices];
    return Array.from({ length: Math.ceil(rows.length / ROWS_A_PAGE) }, (_, nth) => [
      nth === 0 ? '/' : `/page-${nth + 1}`,
      rows.slice(nth * ROWS_A_PAGE, (nth + 1) * ROWS_A_PAGE),
    ]);
  }

  #page(path, headers) {
    const lists = this.lists();
    const nth = lists.findIndex(([each]) => each === path);
    if (nth >= 0)
      return listPage(lists[nth][1], lists[nth + 1] ? `<a rel="next" href="${lists[nth + 1][0]}">Next</a>` : '');
    if (path === '/about')
      return themed(
        'About',
        '<section><h3>Who we are</h3><blockquote>Two sisters and a kettle, since the flood year.</blockquote></section>',
      );
    const name = TEAS.find((each) => pathOf(each) === path);
    return this.prices.has(name) ? this.product(name, this.prices.get(name), undefined, headers) : undefined;
  }

  #answer({ url, headers }, response) {
    const page = this.#page(url, headers);
    let answer = (this.spoilt[url] ?? (page && this.spoilt['*']))?.(url, page) ?? page ?? 404;
    if (url.startsWith('/login')) answer = SPOILERS['log-in form'](url);
    if (url === '/maintenance') answer = SPOILERS.maintenance();
    const etag =
      typeof answer === 'string' ? (this.etag ?? `"${createHash('sha1').update(answer).digest('hex')}"`) : undefined;
    if (etag && headers['if-none-match'] === etag) answer = 304;
    if (page) this.log.push(url);
    if (typeof answer === 'number') response.writeHead(answer).end();
    else if (Array.isArray(answer)) response.writeHead(answer[0], { location: answer[1] }).end();
    else response.writeHead(200, { 'content-type': 'text/html', etag }).end(answer);
  }

  spoil(names, spoiler) {
    for (const name of names) this.spoilt[name.startsWith('/') ? name : pathOf(name)] = spoiler;
  }

  async scrape({ crawl = {}, headers, ...options } = {}) {
    const fetcher = createHttpFetcher({ headers });
    const source = webPages({
      seeds: [this.origin],
      fetcher,
      options: { delayMs: 0, retries: 0, maxOutageMs: 0, ...crawl },
    });
    const deliver = async (scraped) => ({ ...scraped, placed: await all(scraped.placements()) });
    return scrape(this.store, source, { index: false, ...options }, deliver).finally(() => fetcher.close());
  }

  async table(name = 'products', run = undefined) {
    return (await this.site.tables(run)).find((table) => table.name === name);
  }

  async rows(name = 'products', run = undefined) {
    return (await all(this.site.records({ table: await this.table(name, run), run }))).map(({ result }) => result);
  }

  async changes(options = {}) {
    return all((await diff(this.site, options)).changes());
  }
}
