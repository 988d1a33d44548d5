import { describe, expect, it } from 'vitest';
import { globMatcher } from '../src/wildcards.js';
import { anyPage, crawlAll, crawlOutline, outline, page, redirect, send, serve, status } from './site.js';

it.each([
  ['/blog/*', '/blog/2020/a', true],
  ['/blog/*', '/old/blog/a', false],
  ['/blog', '/blog/a', true],
  ['/blog', '/blog?page=2', true],
  ['/blog', '/blogger', false],
  ['/a/**/b', '/a/b', true],
  ['**/tag/**', '/x/tag/tea', true],
  ['tag/*', '/x/tag/tea', true],
  ['*.php', '/a.php?id=1', true],
  ['*?sort=*', '/list?sort=up', true],
  ['logout', '/user/logout.php', true],
  ['/café/*', '/caf%C3%A9/1', true],
  ['http://shop.test/a/*', '/a/1', true],
  ['http://other.test/*', '/a/1', false],
])('the glob %s matches %s: %s', (glob, path, matches) => {
  expect(globMatcher([glob])(new URL(path, 'http://shop.test'))).toBe(matches);
});

describe('the scope', () => {
  it('is narrowed by patterns, which spare the seed', async () => {
    const site = await serve({ '/': page('Home', '/tea/1', '/tea/old', '/cart'), '*': anyPage });
    expect(await crawlOutline(site, { include: ['/tea/*'], exclude: ['*/old'] })).toEqual([
      'page /',
      'skipped excluded /tea/old',
      'skipped excluded /cart',
      'page /tea/1',
    ]);
  });

  it.each(['/docs', '/docs/', '/docs/index.html'])('may stay under %s', async (seed) => {
    const site = await serve({ [seed]: page('Docs', '/docs/a', '/docs-old/a'), '*': anyPage });
    expect(outline(await crawlAll(site.origin + seed, { stayUnderPath: true }), site.origin).slice(1)).toEqual([
      'skipped outside-path /docs-old/a',
      'page /docs/a',
    ]);
  });

  it('has the sites of all seeds, and outlives a bad one', async () => {
    const other = await serve({ '/': page('Other'), '/b': page('B') });
    const site = await serve({ '/': page('Home', `${other.origin}/b`) });
    expect(outline(await crawlAll([`${site.origin}/gone`, site.origin, other.origin]), site.origin)).toEqual([
      'failed not-found /gone',
      'page /',
      `page ${other.origin}/`,
      `page ${other.origin}/b`,
    ]);
    await expect(crawlAll([`${site.origin}/x`, `${site.origin}/y`])).rejects.toThrow(`Cannot read ${site.origin}/x`);
  });

  it('ends at a depth', async () => {
    const site = await serve({ '/': page('Home', '/a'), '/a': page('A', '/b') });
    expect(await crawlOutline(site, { maxLinkDepth: 1 })).toEqual(['page /', 'page /a', 'skipped depth-limit /b']);
    expect(await crawlOutline(site, { maxLinkDepth: 0 })).toEqual(['page /']);
  });
});

describe('nofollow', () => {
  const link = page('Home', '/a');
  it.each([
    ['rel', '<a rel="ugc NOFOLLOW" href="/a">', false],
    ['a meta element', `<meta name=ROBOTS content="noindex,nofollow">${link}`, false],
    ['a meta element for this crawler', `<meta name=ternary content=none>${link}`, false],
    ['a meta element for another', `<meta name=otherbot content=nofollow>${link}`, true],
    ['a setting whose value is none', `<meta name=robots content="max-image-preview: none">${link}`, true],
    ['a header', send(link, { 'x-robots-tag': 'noindex, nofollow' }), false],
    ['a header for another', send(link, { 'x-robots-tag': 'otherbot: noindex, nofollow' }), true],
  ])('in %s', async (_, home, isFollowed) => {
    const site = await serve({ '/': home, '/a': page('A') });
    expect(await crawlOutline(site)).toEqual(['page /', isFollowed ? 'page /a' : 'skipped nofollow /a']);
    expect(await crawlOutline(site, { nofollow: false })).toEqual(['page /', 'page /a']);
  });

  it('yields to a plain link that is found later', async () => {
    const site = await serve({
      '/': `<a rel=nofollow href=/a></a>${page('Home', '/b')}`,
      '/b': page('B', '/a'),
      '/a': page('A'),
    });
    expect((await crawlOutline(site)).at(-1)).toBe('page /a');
  });
});

describe('a canonical link', () => {
  const naming = (canonical: string, title: string, more = '') =>
    `<link rel=canonical href="${canonical}">${page(title)}${more}`;

  it.each([[['/red', '/mug']], [['/mug', '/red']], [['/red']]])(
    'keeps the page that it names, among %j',
    async (links) => {
      const site = await serve({
        '/': page('Home', ...links),
        '/red': naming('/mug', 'Mug', 'red'),
        '/mug': page('Mug'),
      });
      expect((await crawlOutline(site)).sort()).toEqual(['page /', 'page /mug', 'skipped duplicate /red']);
      expect(await crawlOutline(site, { canonical: false })).toContain('page /red');
    },
  );

  it.each([
    ['is missing', status(404)],
    ['is another page', page('All products')],
    ['redirects back', redirect('/mug')],
  ])('loses no page when its target %s', async (_, target) => {
    const routes = { '/mug': naming('/all', 'Mug'), '/jug': naming('/all', 'Jug'), '/all': target };
    const site = await serve({ '/': page('Home', '/mug', '/jug'), ...routes });
    expect(await crawlOutline(site)).toEqual(expect.arrayContaining(['page /mug', 'page /jug']));
  });

  it('is not believed of the home page, or on the later pages of a list', async () => {
    const routes = {
      '/a': naming('/', 'Shop', 'a'),
      '/l': page('Shop', '/l?page=2'),
      '/l?page=2': naming('/l', 'Shop'),
    };
    const site = await serve({ '/': page('Shop', '/a', '/l'), ...routes });
    expect(await crawlOutline(site)).toEqual(['page /', 'page /a', 'page /l', 'page /l?page=2']);
  });
});

it('spreads a page budget over lists, their details and the rest of the site', async () => {
  const many = (count: number, path: (n: number) => string) => Array.from({ length: count }, (_, n) => path(n));
  const site = await serve({
    '/': page('Home', ...many(300, (n) => `/tag/${n}`), '/shop', '/about'),
    '*': (response, request) => {
      const number = Number(
        /^\/shop(?:\?page=(\d+))?$/
          .exec(request.url ?? '')
          ?.slice(1)
          .map((n) => n ?? 1),
      );
      const links = number ? [...many(30, (n) => `/item/${number}-${n}`), `/shop?page=${number + 1}`] : [];
      send(page(request.url ?? '', ...links))(response, request);
    },
  });
  const lines = await crawlOutline(site, { maxPages: 90 });
  const counts = ['/tag', '/shop', '/item', '/about'].map(
    (path) => lines.filter((line) => line.startsWith(`page ${path}`)).length,
  );
  // Breadth first, all 90 would be tags.
  expect(counts).toEqual([42, 10, 36, 1]);
});
