import type { CookieJar } from './cookie-jar.js';
import type { Fetcher, FetchOptions, FetchResponse } from './fetcher.js';
import type { Login, SavedCookie } from './login.js';
import { createTransport, type Transport, type TransportOptions, type TransportRequest } from './transport.js';
import { parseWebUrl } from './urls.js';
import { identityOf } from './visitor.js';

export interface HttpFetcherOptions extends TransportOptions {
  /** The cookies to start with. Those that servers set are kept in any case, for as long as the fetcher. */
  readonly login?: Login;
}

const ACCEPT = { page: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8', file: '*/*' };

/** A fetcher that speaks plain HTTP, over connections that it keeps alive until `close`. */
export function createHttpFetcher(options: HttpFetcherOptions = {}): Fetcher {
  return { ...fetcherOver(createTransport(options), options.login?.cookies), ...identityOf(options) };
}

interface Carrier extends Pick<Transport, 'userAgent' | 'close'> {
  send(url: URL, request: TransportRequest, options: FetchOptions): Promise<FetchResponse>;
}

export function fetcherOver(transport: Carrier, saved: readonly SavedCookie[] = []): Fetcher {
  let jar: Promise<CookieJar> | undefined;

  /** Loaded with the first cookie, since it brings the public suffix list. */
  function openJar(): Promise<CookieJar> {
    jar ??= import('./cookie-jar.js').then(({ createCookieJar }) => createCookieJar(saved));
    return jar;
  }

  return {
    userAgent: transport.userAgent,

    async fetch(address, options) {
      const { kind, named, form, validators, wantsBody, truncateAtBytes, onSent, signal } = options;
      const url = parseWebUrl(address);
      const headers: Record<string, string | undefined> = { accept: ACCEPT[kind] };
      if (jar || saved.length > 0) headers.cookie = (await openJar()).headerFor(url);
      if (form !== undefined) {
        headers['content-type'] = 'application/x-www-form-urlencoded';
      } else if (validators) {
        // Not with a POST, which they would make fail with 412 (RFC 9110 §13.1.2).
        headers['if-none-match'] = validators.etag;
        headers['if-modified-since'] = validators.lastModified;
      }
      const method = form === undefined ? 'GET' : 'POST';
      const request = { method, headers, body: form, named, wantsBody, truncateAtBytes, onSent, signal };
      const response = await transport.send(url, request, options);
      const cookies = response.headers['set-cookie'];
      if (cookies) (await openJar()).keep([cookies].flat(), url);
      return response;
    },

    close: () => transport.close(),
  };
}
