import type { LookupFunction } from 'node:net';
import type { Dispatcher } from 'undici';
import { publicOnly } from './address-policy.js';
import { basicAuthorization, userOf } from './credentials.js';

/** How one request travels. */
export interface Route {
  readonly via: Dispatcher;
  readonly origin: string;
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Connections {
  route(url: URL, named: boolean, proxy: URL | undefined): Route;
  close(): Promise<void>;
}

/** undici is loaded here, so that commands which only read files do not pay for it. */
export async function openConnections(lookup: LookupFunction, timeoutMs: number): Promise<Connections> {
  const { Agent, ProxyAgent } = await import('undici');
  // Each exchange has one timer of its own in place of these two.
  const timers = { headersTimeout: 0, bodyTimeout: 0 };
  const connect = { timeout: timeoutMs, lookup };
  // Two pools, because addresses are checked only when a socket connects.
  const anywhere = new Agent({ ...timers, connect });
  const guarded = new Agent({ ...timers, connect: { ...connect, lookup: publicOnly(lookup) } });
  const tunnels = new Map<string, Dispatcher>();

  function tunnelThrough(proxy: URL): Dispatcher {
    let tunnel = tunnels.get(proxy.href);
    if (!tunnel) {
      // With `proxyTls`, undici would speak TLS to a SOCKS proxy.
      const forHttp =
        proxy.protocol === 'socks5:' ? userOf(proxy) : { token: basicAuthorization(proxy), proxyTls: connect };
      tunnel = new ProxyAgent({ ...timers, ...forHttp, uri: `${proxy.protocol}//${proxy.host}` });
      tunnels.set(proxy.href, tunnel);
    }
    return tunnel;
  }

  return {
    route(url, named, proxy) {
      const { origin, href } = url;
      const path = href.slice(origin.length);
      if (!proxy) return { via: named ? anywhere : guarded, origin, path };
      if (url.protocol === 'https:' || proxy.protocol !== 'http:') return { via: tunnelThrough(proxy), origin, path };
      // Many proxies open tunnels to port 443 only, so plain HTTP is forwarded (RFC 9112 §3.2.2).
      const authorization = basicAuthorization(proxy);
      const headers = { host: url.host, ...(authorization && { 'proxy-authorization': authorization }) };
      return { via: anywhere, origin: proxy.origin, path: href, headers };
    },

    async close() {
      await Promise.all([anywhere, guarded, ...tunnels.values()].map((pool) => pool.destroy()));
    },
  };
}
