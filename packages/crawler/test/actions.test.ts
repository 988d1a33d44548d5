import { expect, test } from 'vitest';
import { parseMarkup } from '../src/parse-markup.js';
import { anyPage, crawlOutline, httpFetcher, page, redirect, serve } from './site.js';

const BY_ADDRESS = ['/logout', '/users/sign_out', '/wp-login.php?action=logout', '/Account/LogOff', '/konto/abmelden'];
const BY_TEXT = [
  '<a href="/do?1">Log out (ann)</a>',
  '<a href="/do?2"><i class="icon"></i> <span>Se d&eacute;connecter</span></a>',
  '<a href="/do?3">ログアウト</a>',
  '<a href="/do?4" title="Выйти"><img></a>',
];
const INNOCENT = ['/catalog-outlet', '/blog/how-to-log-out-everywhere', '/dialog/out'];
const HOME = `${page('Home', ...BY_ADDRESS, ...INNOCENT, '/bye')}${BY_TEXT.join('')}<a href=/help>How to log out</a>`;
const routes = { '/': HOME, '/bye': redirect('/session/logout.php'), '*': anyPage };

test.each<Record<string, string>>([{ Cookie: 'id=1' }, { Authorization: 'Bearer 1' }])(
  'with %o no link logs the crawl out',
  async (headers) => {
    const site = await serve(routes);
    const events = await crawlOutline(site, { fetcher: httpFetcher({ headers }) });
    expect(site.requests.sort()).toEqual(['/', '/robots.txt', '/bye', '/help', ...INNOCENT].sort());
    expect(events.filter((event) => event.startsWith('skipped log-out'))).toHaveLength(10);
  },
);

const ACTING = [
  '<a href="/?add-to-cart=7">Kettle</a>',
  '<a href="/cart/add/7">+</a>',
  '<a href="/basket?remove_item=ab12">×</a>',
  '<a href="/index.php?route=checkout/cart/add&id=7">+</a>',
  '<a href="/posts/7/delete">x</a>',
  '<a href="/admin.php?action=delete&id=7">x</a>',
  '<a href="/newsletter/unsubscribe">Stop</a>',
  '<a href="/subscribe">News</a>',
  '<a href="/buy/7">Buy now</a>',
  '<a href="/k?nr=7">In den Warenkorb</a>',
  '<a href="/posts/8" data-method="delete">x</a>',
  '<a href="/logout">Bye</a>',
  '<a href="/cart.php?add=7">+</a>',
  '<a href="/orders/7/cancel">Stop</a>',
  '<a href="/x?pois=7" onclick="return confirm(1)">x</a>',
];
const READING = [
  '<a href="/buy">Buy</a>',
  '<a href="/buy?page=2">2</a>',
  '<a href="/buy/1204">A house by the sea</a>',
  '<a href="/products/7">Buy now</a>',
  '<a href="/item?id=7">Kettle</a><a href="/item?id=7">Add to cart</a>',
  '<a href="/docs/16/sql-delete.html">DELETE</a>',
  '<a href="/docs/api/logout">logout</a>',
  '<a href="/commands/delete/">Delete</a>',
  '<a href="/2024/archive">2024</a>',
  '<a href="/list?remove=0">All</a>',
  '<a href="/git/checkout">git checkout</a>',
  '<a href="/list?order=price&q=delete">Sort</a>',
];

test('a guest follows no link that acts, and every one that only sounds so', async () => {
  const site = await serve({ '/': [...ACTING, ...READING].join(''), '*': anyPage });
  await crawlOutline(site);
  const addresses = READING.map((link) => link.split('"')[1]);
  expect(site.requests.sort()).toEqual(['/', '/robots.txt', ...addresses].sort());
});

test('the parser reads the same texts as the scanner', () => {
  expect(parseMarkup(BY_TEXT.join('')).references.map(({ deed }) => deed)).toEqual(Array(4).fill('log-out'));
});
