import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MAX_SITEMAP_BYTES, readSitemap } from '../src/sitemaps.js';
import { anyPage, crawlAll, crawlOutline, type Handler, outline, page, send, serve, status } from './site.js';

const urlset = (...urls: string[]) =>
  `<?xml version="1.0"?><urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;

it.each([
  ['a bare ampersand', urlset('/a?x=1&y=2', ' /b?x=1&amp;y=&#50; '), ['/a?x=1&y=2', '/b?x=1&y=2']],
  [
    'CDATA, comments and images',
    urlset('<![CDATA[/a?b&amp;]]></loc><!-- <loc>/old</loc> --><image:loc>/i</image:loc><loc>'),
    ['/a?b&amp;'],
  ],
  ['a prefix', '<s:urlset xmlns:s="x"><s:url><s:loc>/a</s:loc></s:url></s:urlset>', ['/a']],
  ['an end that is cut off', '<urlset><url><loc>/a</loc></url><url><loc>/b-and-mo', ['/a']],
  ['UTF-16', Buffer.from(`\ufeff${urlset('/é')}`, 'utf16le'), ['/é']],
  [
    'plain text',
    '\ufeffhttp://shop.test/a\r\n\r\nhttp://shop.test/b\r\n',
    ['http://shop.test/a', 'http://shop.test/b'],
  ],
  ['HTML instead', '<!doctype html><p><urlset >', undefined],
])('reads a sitemap with %s, packed or not', (_, content, locations) => {
  for (const bytes of [Buffer.from(content), gzipSync(content)])
    expect(readSitemap(bytes)?.locations).toEqual(locations);
});

it('refuses a compression bomb', () => {
  expect(() => readSitemap(gzipSync(Buffer.alloc(MAX_SITEMAP_BYTES + 1), { level: 1 }))).toThrow(
    'unpacks to more than',
  );
});

it('follows robots.txt to an index and its sitemaps, whatever their names and types', async () => {
  const other = await serve({});
  const routes: Record<string, string | Handler> = { '/': page('Home'), '/lost.xml': status(404), '*': anyPage };
  const site = await serve(routes);
  const parts = ['/part.xml', '/part.gz', '/lost.xml', '/index', `${other.origin}/private.xml`];
  routes['/robots.txt'] = `User-agent: *\nDisallow: /staff\nSitemap: ${site.origin}/index`;
  routes['/index'] =
    `<sitemapindex>${parts.map((part) => `<sitemap><loc>${part}</loc></sitemap>`).join('')}</sitemapindex>`;
  routes['/part.xml'] = send(gzipSync(urlset('/a', '/staff', `${other.origin}/x`)), { 'content-type': 'text/xml' });
  routes['/part.gz'] = send(`${site.origin}/b`, { 'content-type': 'application/gzip' });
  expect((await crawlOutline(site, { sitemaps: true })).sort()).toEqual([
    'failed not-found /lost.xml',
    'page /',
    'page /a',
    'page /b',
    `skipped off-site ${other.origin}/x`,
    `skipped private-address ${other.origin}/private.xml`,
    'skipped robots /staff',
  ]);
  expect(other.requests).toEqual([]);
});

it.each([
  [urlset('/a'), ['page /', 'page /a']],
  [status(404), ['page /']],
  [status(403), ['page /']],
  [status(500), ['page /', 'failed http-status /sitemap.xml']],
  [page('Not found'), ['page /']],
])('tries /sitemap.xml, and says nothing if there is none', async (sitemap, expected) => {
  const site = await serve({ '/': page('Home'), '/a': page('A'), '/sitemap.xml': sitemap });
  expect(await crawlOutline(site, { sitemaps: undefined })).toEqual(expected);
});

it('starts from a sitemap', async () => {
  const site = await serve({
    '/map': send(gzipSync(urlset('/a')), { 'content-type': 'application/octet-stream' }),
    '/a': page('A', '/b'),
  });
  expect(outline(await crawlAll(`${site.origin}/map`, { maxLinkDepth: 0 }), site.origin)).toEqual(['page /a']);
});
