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

test('a guest reads those pages too', async () => {
  const events = await crawlOutline(await serve(routes), { fetcher: httpFetcher({ headers: { DNT: '1' } }) });
  expect(events.filter((event) => event.startsWith('page'))).toHaveLength(15);
});

test('the parser reads the same texts as the scanner', () => {
  expect(parseMarkup(BY_TEXT.join('')).references.map(({ logsOut }) => logsOut)).toEqual([true, true, true, true]);
});
