import { lookup as systemLookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { mayReach, privateAddressError } from './address-policy.js';
import { decompress } from './body.js';
import { type Connections, openConnections } from './connections.js';
import { authorizationByOrigin, CONNECTION_HEADERS, checkedHeaders } from './credentials.js';
import { CrawlerError } from './errors.js';
import { Exchange } from './exchange.js';
import { DEFAULT_USER_AGENT, type FetchOptions, type FetchResponse } from './fetcher.js';
import { limit } from './limits.js';
import { networkError, proxyRefusal } from './network-errors.js';
import { type ProxyOptions, proxyChooser } from './proxy.js';
import { proxyGuard } from './proxy-guard.js';

export interface TransportOptions extends ProxyOptions {
  /** Default: the User-Agent among `headers`, or `Ternary`. */
  readonly userAgent?: string;
  /** Sent with named requests only. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The URLs that the user named. A `user:password@` in one is sent with named requests to its origin. */
  readonly namedUrls?: readonly string[];
  /** For one request, from connecting to the last byte of the body. Default: 30,000. */
  readonly timeoutMs?: number;
  /** For one body, both before and after decompression. Default: 32 MiB. */
  readonly maxBytes?: number;
  /** Resolves host names. Default: `dns.lookup`. */
  readonly lookup?: LookupFunction;
  /** Told of the first host that is left to a proxy unchecked, where no name resolves. */
  readonly onUncheckedHost?: (host: string) => void;
}

export interface TransportRequest
  extends Pick<FetchOptions, 'named' | 'wantsBody' | 'truncateAtBytes' | 'onSent' | 'signal'> {
  readonly method: string;
  /** Names are in lower case, and values have one character a byte. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body?: string | Uint8Array;
}

/** The one way out to the network, for every fetcher. It applies the address policy and keeps no cookies. */
export interface Transport {
  readonly userAgent: string;
  readonly timeoutMs: number;
  readonly maxBytes: number;
  /** Answers and fails as `Fetcher.fetch` does. `url` has no fragment and no credentials. */
  send(url: URL, request: TransportRequest): Promise<FetchResponse>;
  close(): Promise<void>;
}

export function createTransport(options: TransportOptions = {}): Transport {
  const timeoutMs = limit(options, 'timeoutMs');
  const maxBytes = limit(options, 'maxBytes');
  const { 'user-agent': agentHeader, cookie: userCookie, ...userHeaders } = checkedHeaders(options.headers ?? {});
  const userAgent = options.userAgent ?? agentHeader ?? DEFAULT_USER_AGENT;
  if (!/^[ -~]+$/.test(userAgent)) {
    throw new CrawlerError('invalid-option', 'The user agent must be one line of printable ASCII characters.', {
      option: 'userAgent',
    });
  }
  const authorizations = authorizationByOrigin(options.namedUrls ?? []);
  const proxyFor = proxyChooser(options);
  const lookup = options.lookup ?? systemLookup;
  const refusalBehindProxy = proxyGuard(lookup, options);
  let connections: Promise<Connections> | undefined;

  function headersFor(url: URL, request: TransportRequest): Record<string, string> {
    const headers: Record<string, string> = {};
    for (const [name, value] of Object.entries(request.headers))
      if (value !== undefined && !CONNECTION_HEADERS.has(name)) headers[name] = value;
    headers['user-agent'] = userAgent;
    headers['accept-encoding'] = 'gzip, deflate, br';
    if (!request.named) return headers;
    const authorization = authorizations.get(url.origin);
    if (authorization) headers.authorization ??= authorization;
    if (userCookie) headers.cookie = headers.cookie ? `${userCookie}; ${headers.cookie}` : userCookie;
    return Object.assign(headers, userHeaders);
  }

  return {
    userAgent,
    timeoutMs,
    maxBytes,

    async send(url, request) {
      const { method, body, named, wantsBody, signal, truncateAtBytes, onSent } = request;
      // An address that is written out never reaches the resolver, where names are checked.
      if (!mayReach(url.hostname, request)) throw privateAddressError(url.hostname);
      const proxy = proxyFor(url);
      connections ??= openConnections(lookup, timeoutMs);
      const open = await (await connections).prepare(url, { method, headers: headersFor(url, request), named, proxy });
      signal?.throwIfAborted();

      const size = { bytes: truncateAtBytes ?? maxBytes, truncate: truncateAtBytes !== undefined };
      const exchange = new Exchange({ timeoutMs, size, proxy, wantsBody, signal, onSent });
      const start = () => exchange.send(open, body);
      if (proxy && !named)
        void refusalBehindProxy(url.hostname).then((refusal) => (refusal ? exchange.fail(refusal) : start()));
      else start();

      try {
        const response = await exchange.response;
        if (proxy && response.status === 407) throw proxyRefusal(proxy, response.status);
        return { ...response, body: await decompress(response, response.body, size) };
      } catch (error) {
        signal?.throwIfAborted();
        throw error instanceof CrawlerError ? error : networkError(url, error, proxy);
      }
    },

    async close() {
      const closing = connections;
      connections = undefined;
      (await closing)?.close();
    },
  };
}
