import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, mutatedJson, runs, soupOf, unlessRefused } from '../../../test/mutations.js';
import { createCookieJar } from '../src/cookie-jar.js';
import { CrawlerError } from '../src/errors.js';
import { parseLogin } from '../src/login-file.js';
import { allows, parseRobots } from '../src/robots.js';
import { readSitemap } from '../src/sitemaps.js';

it('any text is a robots.txt, and cannot undo a longer rule that follows it', () => {
  const values = ['*', '$', '/', '/a', '?', '%2F', '%e9', 'é', '#', ':', 'Ternary', '5', '-1', '1e999', 'NaN'];
  const fields = ['User-agent: ', 'Disallow: ', 'allow:', 'Crawl-delay: ', 'Sitemap: '];
  const line = fc.tuple(fc.constantFrom(...fields), soupOf(values, 3)).map((parts) => parts.join(''));
  const valid = fc.array(line).map((lines) => `User-agent: *\n${lines.join('\n')}`);
  const barred = `/${'b'.repeat(2000)}`;
  const property = fc.property(
    fc.oneof(valid, mutated(valid, [...fields, ...values])),
    soupOf(values),
    (text, path) => {
      const robots = parseRobots(text, 'Ternary/1.0');
      expect(robots.crawlDelayMs).toBeGreaterThanOrEqual(0);
      expect(allows(robots, `/${path}`)).toBe(
        allows(parseRobots(text.replaceAll('\n', '\r\n'), 'ternary'), `/${path}`),
      );
      expect(allows(parseRobots(`${text}\nUser-agent: Ternary\nDisallow: ${barred}`, 'Ternary'), barred)).toBe(false);
    },
  );
  fc.assert(property, runs(1500));
});

it('any bytes are no sitemap, or one of trimmed addresses', () => {
  const pieces =
    '<loc> </loc> <urlset> <s:sitemapindex> <![CDATA[ ]]> <!-- --> & &amp; &#0; &#xD800; &#99999; < >'.split(' ');
  const valid = fc.constantFrom(
    '<?xml version="1.0" encoding="UTF-8"?><urlset><url><loc>http://shop.test/?a&amp;b</loc></url></urlset>',
    '<s:sitemapindex><s:sitemap><s:loc> <![CDATA[http://shop.test/a.xml]]> </s:loc></s:sitemap></s:sitemapindex>',
    'http://shop.test/a\nhttp://shop.test/b\n',
  );
  const encodings = fc.constantFrom<BufferEncoding>('utf8', 'utf16le', 'latin1');
  const property = fc.property(mutated(valid, pieces), encodings, fc.nat(), (text, encoding, at) => {
    const bytes = Buffer.from(text, encoding);
    const packed = gzipSync(bytes);
    expect(readSitemap(packed)).toEqual(readSitemap(bytes));
    const damaged = packed.map((byte, nth) => (nth === at % packed.length ? ~byte : byte));
    for (const body of [bytes, damaged, packed.subarray(0, at % packed.length)])
      expect(readSitemap(body)?.locations.filter((each) => !each || each !== each.trim()) ?? []).toEqual([]);
  });
  fc.assert(property, runs(500));
});

it('any cookie file is refused with a code, or gives cookies that a header can carry', () => {
  const pieces = [
    '#HttpOnly_',
    'TRUE',
    'FALSE',
    '.',
    '..',
    ';',
    '=',
    '/',
    '[',
    '{',
    '@',
    ':',
    '[::1]',
    '1e99',
    '-1',
    'é',
  ];
  const netscape = fc.constant(
    '#HttpOnly_.shop.test\tTRUE\t/\tTRUE\t4102444800\tid\tabc\nshop.test\tFALSE\t/\tFALSE\t0\te\t\n',
  );
  const cookie = {
    name: 'id',
    value: 'abc',
    domain: '.shop.test',
    path: '/',
    expires: -1,
    secure: true,
    sameSite: 'Lax',
  };
  const state = {
    cookies: [cookie],
    origins: [{ origin: 'https://shop.test', localStorage: [{ name: 'a', value: 'b' }] }],
  };
  const json = fc.constantFrom<unknown>(state, [{ ...cookie, hostOnly: false, httpOnly: true, expirationDate: 4e9 }]);
  const files = fc.oneof(
    mutated(netscape, pieces),
    mutatedJson(json),
    mutated(
      json.map((each) => JSON.stringify(each)),
      pieces,
    ),
  );
  const property = fc.property(files, (file) => {
    for (const given of [file, Buffer.from(file, 'utf16le')]) {
      const cookies = unlessRefused(CrawlerError, () => parseLogin(given))?.cookies ?? [];
      expect(createCookieJar(cookies).headerFor(new URL('https://shop.test/')) ?? '').toMatch(/^[ -~\x80-\xff]*$/);
      for (const { sameSite } of cookies) expect(['Strict', 'Lax', 'None', undefined]).toContain(sameSite);
    }
  });
  fc.assert(property, runs(2000));
});
