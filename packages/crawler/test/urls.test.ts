import fc from 'fast-check';
import { expect, it } from 'vitest';
import { normalizeUrl, parseWebUrl, siteOf } from '../src/urls.js';

const normal = (address: string) => normalizeUrl(parseWebUrl(address));

it.each([
  ['HTTP://Shop.TEST:80/a/../b#top', 'http://shop.test/b'],
  ['http://shop.test/%7eme/caf%c3%a9/a%2fb', 'http://shop.test/~me/caf%C3%A9/a%2Fb'],
  ['http://user:secret@shop.test/café', 'http://shop.test/caf%C3%A9'],
  ['http://shop.test/dir/?b=2&a=1', 'http://shop.test/dir/?b=2&a=1'],
  ['http://shop.test/%%32%46', 'http://shop.test/%%32%46'],
  ['http://shop.test/a?utm_source=x&id=4&fbclid=y&', 'http://shop.test/a?id=4'],
  ['http://shop.test/a;jsessionid=F00?PHPSESSID=1', 'http://shop.test/a'],
  [`http://shop.test/(S(${'a1'.repeat(12)}))/a?sid=${'f0'.repeat(16)}`, 'http://shop.test/a'],
  ['http://shop.test/story?sid=12&ref=main', 'http://shop.test/story?sid=12&ref=main'],
])('normalises %s', (address, expected) => {
  expect(normal(address)).toBe(expected);
});

it('leaves a normalised URL as it is', () => {
  const unit = fc.constantFrom(
    '/',
    '.',
    '%',
    '%2e',
    '%2f',
    '%25',
    '%41',
    '%32',
    '2',
    'e',
    '?',
    '#',
    'é',
    ' ',
    '&',
    'gclid',
    '=',
    ';jsessionid=',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (path) => {
      const once = normal(`http://shop.test/${path}`);
      expect(normal(once)).toBe(once);
    }),
    { numRuns: 1000 },
  );
});

it.each([
  ['https://www.shop.test/', true],
  ['http://shop.test:8080/', false],
  ['http://blog.shop.test/', false],
  ['http://shop.test.other.test/', false],
])('%s is on the site of http://shop.test: %s', (address, same) => {
  expect(siteOf(new URL(address)) === siteOf(new URL('http://shop.test'))).toBe(same);
});
