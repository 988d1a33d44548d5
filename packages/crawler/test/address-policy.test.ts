import { describe, expect, it } from 'vitest';
import { publicOnly } from '../src/address-policy.js';
import { mayReach } from '../src/internal.js';
import { echo, mockProxy, resolver, seenBy } from './network.js';
import { httpFetcher, serve } from './site.js';

const REFUSED = { name: 'CrawlerError', code: 'private-address' };

describe('mayReach', () => {
  it.each(
    `127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1
    192.0.0.1 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 [::1] fe80::1 fe80::1%eth0 fc00::1
    fd12::1 fec0::1 ff02::1 ::ffff:10.0.0.1 [::ffff:7f00:1] ::a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1
    2001:db8::1 localhost localhost. app.localhost printer.local db.corp.internal nas.home.arpa`.split(/\s+/),
  )('keeps %s for named requests', (host) => {
    expect([mayReach(host, { named: false }), mayReach(host, { named: true })]).toEqual([false, true]);
  });

  it.each(
    `11.0.0.1 172.32.0.1 100.128.0.1 2a00::1 [2600::1] ::ffff:11.0.0.1 64:ff9b::b00:1 shop.example
    localhost.example notlocal`.split(/\s+/),
  )('lets any request reach %s', (host) => {
    expect(mayReach(host, { named: false })).toBe(true);
  });
});

describe('publicOnly', () => {
  const lookup = publicOnly(resolver({ 'open.test': ['11.0.0.1', '2a00::1'], 'mixed.test': ['11.0.0.1', '::1'] }));
  const answer = (host: string, all: boolean) =>
    new Promise((resolve) => lookup(host, { all }, (error, found) => resolve(error ?? found)));

  it('answers in the form that was asked for', async () => {
    expect(await answer('open.test', false)).toBe('11.0.0.1');
    expect(await answer('open.test', true)).toHaveLength(2);
  });

  it.each([true, false])('refuses a name with one private address among others (all: %s)', async (all) => {
    expect(await answer('mixed.test', all)).toMatchObject(REFUSED);
  });
});

describe('a request that is not named', () => {
  const lookup = resolver({ 'shop.test': ['127.0.0.1'], localhost: ['127.0.0.1'] });

  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost', 'shop.test'])(
    'does not reach %s, also when a named request has left a connection open',
    async (host) => {
      const site = await serve({ '*': echo });
      const origin = site.origin.replace('127.0.0.1', host);
      const fetcher = httpFetcher({ lookup, env: {} });
      await seenBy(fetcher, `${host.startsWith('[') ? site.origin : origin}/named`);
      await expect(seenBy(fetcher, `${origin}/other`, false)).rejects.toMatchObject(REFUSED);
      expect(site.requests).toEqual(['/named']);
    },
  );

  it.each(['http://127.0.0.1/', 'http://shop.test/', 'https://shop.test/'])(
    'is not passed to a proxy: %s',
    async (url) => {
      const proxy = await mockProxy();
      await expect(seenBy(httpFetcher({ proxy: proxy.host, lookup }), url, false)).rejects.toMatchObject(REFUSED);
      expect(proxy.requests).toEqual([]);
    },
  );
});

describe("the user's headers and password", () => {
  it('go with named requests only, and the password only to its origin', async () => {
    const fetcher = httpFetcher({
      proxy: (await mockProxy()).host,
      lookup: resolver(),
      headers: { 'X-Key': 'k', Cookie: 'a=1', 'User-Agent': 'ShopBot', Connection: 'close' },
      namedUrls: ['http://ann:p%40ss%@shop.test/start'],
    });
    const secrets = async (url: string, named: boolean) => {
      const seen = await seenBy(fetcher, url, named);
      expect(seen).toMatchObject({ url, 'user-agent': 'ShopBot' });
      return [seen['x-key'], seen.cookie, seen.authorization];
    };
    expect(await secrets('http://shop.test/a', true)).toEqual(['k', 'a=1', `Basic ${btoa('ann:p@ss%')}`]);
    expect(await secrets('http://shop.test:81/a', true)).toEqual(['k', 'a=1', undefined]);
    expect(await secrets('http://shop.test/a', false)).toEqual([undefined, undefined, undefined]);
    expect(await secrets('http://other.test/a', false)).toEqual([undefined, undefined, undefined]);
  });
});
