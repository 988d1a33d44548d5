import { describe, expect, it } from 'vitest';
import { createCookieJar } from '../src/cookie-jar.js';
import { loginFor, parseLogin } from '../src/index.js';
import { echo, seenBy } from './network.js';
import { httpFetcher, serve } from './site.js';

const NETSCAPE = `# Netscape HTTP Cookie File

#HttpOnly_.shop.test\tTRUE\t/\tTRUE\t4102444800\tsession\tabc
www.shop.test\tFALSE\t/cart\tFALSE\t0\tempty\t
`;
const SESSION = { name: 'session', value: 'abc', domain: '.shop.test', path: '/', secure: true, httpOnly: true };
const EMPTY = { name: 'empty', value: '', domain: 'www.shop.test', path: '/cart', secure: false, httpOnly: false };
const COOKIES = [{ ...SESSION, expires: 4102444800 }, EMPTY];

describe('parseLogin', () => {
  it.each<[string, string | Uint8Array]>([
    ['cookies.txt', NETSCAPE],
    ['cookies.txt from Windows', Buffer.from(`\uFEFF${NETSCAPE.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['cookies.txt pasted with spaces', NETSCAPE.replaceAll('\t', '    ')],
    ['cookies.txt with padded fields, in a code fence', ['```', NETSCAPE.replaceAll('\t', ' \t '), '```'].join('\n')],
    [
      'cookies.txt from a spreadsheet',
      NETSCAPE.replace('4102444800', '4.1024448E+09').replace(
        /^.*\t.*$/gm,
        (line) => `"${line.replaceAll('\t', '"\t"')}"`,
      ),
    ],
    ['a list whose last cookie was deleted', JSON.stringify(COOKIES).replace(/]$/, ',]')],
    ['cookies.txt with no expiry', NETSCAPE.replace('\t0\t', '\t\t')],
    [
      "an extension's export",
      JSON.stringify([
        { ...SESSION, domain: 'shop.test', hostOnly: false, expirationDate: 4102444800, sameSite: 'unspecified' },
        { ...EMPTY, hostOnly: true, session: true, sameSite: null },
      ]),
    ],
    ['an expiry in milliseconds', JSON.stringify([{ ...SESSION, expiry: 4102444800000 }, EMPTY])],
    ['an expiry as a date', JSON.stringify([{ ...SESSION, expires: '2100-01-01T00:00:00Z' }, EMPTY])],
    ["Playwright's state", JSON.stringify({ cookies: [COOKIES[0], { ...EMPTY, expires: -1 }], origins: [] })],
  ])('reads %s', (_, file) => {
    expect(parseLogin(file)).toEqual({ cookies: COOKIES, origins: [] });
  });

  it.each([
    ['', 'empty'],
    ['session=hunter2', 'Line 1'],
    ['[{"name": "session", "value": "hunter2', 'cut short'],
    ['{"session": "hunter2"}', 'no list of cookies'],
    ['[{"name": "session", "value": "hunter2"}]', 'Cookie 1 lacks'],
    ['[null]', 'Cookie 1 lacks'],
    ['[{"name": "a", "value": "hunter2\\n", "domain": "shop.test"}]', 'control character'],
    ['[{"name": "a", "value": "hunter2", "domain": "https://shop.test"}]', 'not a host name'],
    ['{"cookies": [], "origins": [{"origin": "hunter2"}]}', 'Entry 1'],
  ])('refuses %j without quoting it', (file, cause) => {
    expect(() => parseLogin(file)).toThrow(cause);
    expect(() => parseLogin(file)).toThrow(
      expect.objectContaining({ code: 'invalid-option', message: expect.not.stringContaining('hunter2') }),
    );
  });
});

it('loginFor keeps what belongs to the named sites', async () => {
  const domains = ['.shop.co.uk', 'api.shop.co.uk', '.bank.co.uk', '.co.uk', '127.0.0.1', '10.0.0.1', 'localhost'];
  const origins = ['https://shop.co.uk', 'https://bank.co.uk'].map((origin) => ({ origin, localStorage: [] }));
  const login = { cookies: domains.map((domain) => ({ ...SESSION, domain })), origins };
  const kept = await loginFor(login, ['https://www.shop.co.uk/a', 'http://127.0.0.1:8080/']);
  expect(kept.cookies.map(({ domain }) => domain)).toEqual(['.shop.co.uk', 'api.shop.co.uk', '127.0.0.1']);
  expect(kept.origins).toEqual([origins[0]]);
});

describe('the cookie jar', () => {
  it.each([
    ['https://www.shop.test/cart/1', 'empty=; session=abc'],
    ['http://www.shop.test/cart', 'empty='],
    ['https://a.www.shop.test/cart', 'session=abc'],
    ['https://workshop.test/', undefined],
  ])('sends to %s: %s', (url, header) => {
    const expired = { ...SESSION, name: 'old', expires: 1 };
    expect(createCookieJar([...COOKIES, expired]).headerFor(new URL(url))).toBe(header);
  });

  it('ignores cookies for other sites and long ones, and drops the oldest of too many', () => {
    const jar = createCookieJar([]);
    const url = new URL('https://shop.test/');
    jar.keep(['a=1; Domain=bank.test', `b=${'x'.repeat(5000)}`, ''], url);
    expect([jar.headerFor(url), jar.headerFor(new URL('https://bank.test/'))]).toEqual([undefined, undefined]);
    const many = Array.from({ length: 200 }, (_, index) => `c${index}=1`);
    jar.keep(many, url);
    expect(jar.headerFor(url)).toBe(many.slice(20).join('; '));
  });

  it('keeps what a redirect sets, in place of the saved cookie', async () => {
    const site = await serve({
      '/in': (response) => response.writeHead(302, { location: '/', 'set-cookie': ['session=new', 'b=2'] }).end(),
      '/': echo,
    });
    const fetcher = httpFetcher({ login: parseLogin('127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\tчай') });
    expect(Buffer.from((await seenBy(fetcher, site.origin)).cookie, 'latin1').toString()).toBe('session=чай');
    await fetcher.fetch(`${site.origin}/in`, { kind: 'page', named: true, wantsBody: () => false });
    expect((await seenBy(fetcher, site.origin)).cookie).toBe('session=new; b=2');
  });
});
