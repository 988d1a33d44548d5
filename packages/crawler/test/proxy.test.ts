import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { proxyChooser } from '../src/proxy.js';
import { mockProxy, resolver, seenBy } from './network.js';
import { closedOrigin, httpFetcher, status } from './site.js';

const lookup = resolver();

it.each<[Record<string, string>, string, string | undefined]>([
  [{}, 'http://shop.test/', 'plain.test:1'],
  [{}, 'https://shop.test/', 'secure.test:2'],
  [{ http_proxy: 'lower.test:3' }, 'http://shop.test/', 'lower.test:3'],
  [{ HTTPS_PROXY: '' }, 'https://shop.test/', undefined],
  [{ HTTPS_PROXY: '', ALL_PROXY: 'socks5h://all.test:4' }, 'https://shop.test/', 'all.test:4'],
  [{}, 'http://localhost:8080/', undefined],
  [{}, 'http://127.0.0.2/', undefined],
  [{ HTTP_PROXY: 'ftp://faulty' }, 'http://[::1]/', undefined],
  [{ NO_PROXY: '*' }, 'http://shop.test/', undefined],
  [{ NO_PROXY: 'a.test, Shop.test' }, 'http://www.shop.test/', undefined],
  [{ no_proxy: '*.shop.test' }, 'http://www.shop.test/', undefined],
  [{ NO_PROXY: '.shop.test' }, 'http://workshop.test/', 'plain.test:1'],
  [{ NO_PROXY: 'shop.test:443' }, 'https://shop.test/', undefined],
  [{ NO_PROXY: 'shop.test:443' }, 'http://shop.test/', 'plain.test:1'],
  [{ NO_PROXY: '10.0.0.0/8' }, 'http://10.2.3.4/', undefined],
  [{ NO_PROXY: '10.0.0.0/8,fd00::1' }, 'http://shop.test/', 'plain.test:1'],
  [{ NO_PROXY: 'fd00::1' }, 'http://[fd00::1]/', undefined],
])('with %o, the proxy for %s is %s', (variables, url, host) => {
  const env = { HTTP_PROXY: 'http://plain.test:1', HTTPS_PROXY: 'secure.test:2', ...variables };
  expect(proxyChooser({ env })(new URL(url))?.host).toBe(host);
});

it("forwards plain HTTP, with the proxy's password", async () => {
  const { host } = await mockProxy();
  const fetcher = httpFetcher({ env: { HTTP_PROXY: `http://ann:secret@${host}` }, lookup });
  expect(await seenBy(fetcher, 'http://shop.test/a?b')).toMatchObject({
    url: 'http://shop.test/a?b',
    host: 'shop.test',
    'proxy-authorization': `Basic ${btoa('ann:secret')}`,
  });
});

it("tunnels HTTPS, and keeps the site's password from the proxy", async () => {
  const { host, requests } = await mockProxy();
  const fetcher = httpFetcher({ proxy: `ann:secret@${host}`, namedUrls: ['https://bob:other@shop.test/'], lookup });
  await expect(seenBy(fetcher, 'https://shop.test/')).rejects.toThrow(`The proxy ${host} answered 407. It wants`);
  expect(requests).toEqual([`CONNECT shop.test:443 Basic ${btoa('ann:secret')} undefined`]);
});

it('leaves the name for a SOCKS proxy to resolve', async () => {
  const server = createServer(async (socket) => {
    const reply = async (...bytes: number[]) => {
      const [message] = await once(socket, 'data');
      socket.write(Uint8Array.from(bytes));
      return message;
    };
    await reply(5, 0);
    const target = await reply(5, 0, 0, 1, 127, 0, 0, 1, 0, 0);
    await once(socket, 'data');
    socket.end(`HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{"host": "${target.subarray(5, -2)}"}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const proxy = `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`;
  expect(await seenBy(httpFetcher({ proxy, lookup }), 'http://shop.test/')).toEqual({ host: 'shop.test' });
});

it('does not take a 407 for the answer of the site', async () => {
  const { host } = await mockProxy(status(407));
  await expect(seenBy(httpFetcher({ proxy: host, lookup }), 'http://shop.test/')).rejects.toThrow('answered 407');
});

it.each(['http', 'https'])('blames a proxy that is down, without its password (%s)', async (scheme) => {
  const { host } = new URL(await closedOrigin());
  const fetcher = httpFetcher({ proxy: `ann:secret@${host}`, lookup });
  await expect(seenBy(fetcher, `${scheme}://shop.test/`)).rejects.toThrow(`The proxy ${host} cannot be reached`);
});

it.each([
  ['wiki.shop.test', { 'shop.test': ['93.184.215.14'] }],
  ['wiki', {}],
  ['wiki.corp', {}],
])('is not asked for %s, which only it could resolve, unless that is named', async (name, known) => {
  const { host, requests } = await mockProxy();
  const fetcher = httpFetcher({ proxy: host, namedUrls: ['http://shop.test/'], lookup: resolver(known) });
  await expect(seenBy(fetcher, `http://${name}/`, false)).rejects.toMatchObject({ code: 'private-address' });
  expect(requests).toEqual([]);
  expect(await seenBy(fetcher, `http://${name}/`)).toMatchObject({ host: name });
});

it('is left to decide where no name resolves, which is told once', async () => {
  const [{ host, requests }, told] = [await mockProxy(), [] as string[]];
  const onUncheckedHost = (name: string) => told.push(name);
  const fetcher = httpFetcher({ proxy: host, namedUrls: ['http://shop.test/'], lookup, onUncheckedHost });
  for (const name of ['cdn.test', 'maps.test']) await seenBy(fetcher, `http://${name}/`, false);
  expect([requests.length, told]).toEqual([2, ['cdn.test']]);
});
