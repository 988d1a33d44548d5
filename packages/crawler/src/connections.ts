import type { Agent, ClientRequest, RequestOptions } from 'node:http';
import type { LookupFunction } from 'node:net';
import { publicOnly } from './address-policy.js';
import { basicAuthorization } from './credentials.js';

export interface Outgoing {
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly named: boolean;
  readonly proxy: URL | undefined;
}

export interface Connections {
  /** Gives what begins the request, which its `end` then sends. */
  prepare(url: URL, request: Outgoing): Promise<() => ClientRequest>;
  close(): void;
}

/** As much as Chromium takes. */
export const MAX_HEAD_BYTES: number = 256 * 1024;
/** Servers commonly drop an idle connection after five seconds, and a request that crosses that is lost. */
const IDLE_MS = 4000;
/** How long each of a host's addresses but the last has to connect. Node's own 250 ms gives up on a distant one. */
const MAX_ATTEMPT_MS = 4000;

/** The client is loaded here, so that commands which only read files do not pay for it. */
export async function openConnections(lookup: LookupFunction, timeoutMs: number): Promise<Connections> {
  const [http, https] = await Promise.all([import('node:http'), import('node:https')]);
  const autoSelectFamilyAttemptTimeout = Math.ceil(Math.min(MAX_ATTEMPT_MS, timeoutMs / 3));
  const pooling = { keepAlive: true, lookup, autoSelectFamilyAttemptTimeout };
  const agents = new Map<string, Agent>();
  const agentFor = (key: string, make: () => Agent) => agents.get(key) ?? (agents.set(key, make()).get(key) as Agent);
  const clientOf = ({ protocol }: URL) => (protocol === 'https:' ? https : http);

  /** Named and other requests have pools of their own, because addresses are checked only when a socket connects. */
  function direct(server: URL, named: boolean): Agent {
    const options = { ...pooling, timeout: IDLE_MS, lookup: named ? lookup : publicOnly(lookup) };
    return agentFor(`${server.protocol} ${named}`, () => new (clientOf(server).Agent)(options));
  }

  async function tunnel(proxy: URL): Promise<Agent> {
    const [{ HttpsProxyAgent }, { SocksProxyAgent }] = await Promise.all([
      import('https-proxy-agent'),
      import('socks-proxy-agent'),
    ]);
    return agentFor(proxy.href, () =>
      proxy.protocol === 'socks5:'
        ? new SocksProxyAgent(proxy.href.replace('socks5:', 'socks5h:'), { keepAlive: true, socketOptions: pooling })
        : new HttpsProxyAgent(proxy, pooling),
    );
  }

  return {
    async prepare(url, { method, headers, named, proxy }) {
      const send = (server: URL, options: RequestOptions) => () =>
        clientOf(server).request(server.origin, {
          ...{ method, headers, path: url.href.slice(url.origin.length) },
          ...{ insecureHTTPParser: true, maxHeaderSize: MAX_HEAD_BYTES },
          ...options,
        });
      if (!proxy) return send(url, { agent: direct(url, named) });
      if (url.protocol === 'https:' || proxy.protocol !== 'http:') return send(url, { agent: await tunnel(proxy) });
      // Many proxies open tunnels to port 443 only, so plain HTTP is forwarded (RFC 9112 §3.2.2).
      const authorization = basicAuthorization(proxy);
      const forProxy = { host: url.host, ...(authorization && { 'proxy-authorization': authorization }) };
      return send(proxy, { agent: direct(proxy, true), path: url.href, headers: { ...headers, ...forProxy } });
    },

    close() {
      for (const agent of agents.values()) agent.destroy();
    },
  };
}
