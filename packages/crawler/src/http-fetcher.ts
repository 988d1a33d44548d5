import type { CookieJar } from './cookie-jar.js';
import type { Fetcher } from './fetcher.js';
import type { Login } from './login.js';
import { createTransport, type TransportOptions } from './transport.js';
import { parseWebUrl } from './urls.js';
import { identityOf } from './visitor.js';

export interface HttpFetcherOptions extends TransportOptions {
  /** The cookies to start with. Those that servers set are kept in any case, for as long as the fetcher. */
  readonly login?: Login;
}

const ACCEPT = { page: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8', file: '*/*' };

/** A fetcher that speaks plain HTTP, over connections that it keeps alive until `close`. */
export function createHttpFetcher(options: HttpFetcherOptions = {}): Fetcher {
  const transport = createTransport(options);
  const saved = options.login?.cookies ?? [];
  let jar: Promise<CookieJar> | undefined;

  /** Loaded with the first cookie, since it brings the public suffix list. */
  function openJar(): Promise<CookieJar> {
    jar ??= import('./cookie-jar.js').then(({ createCookieJar }) => createCookieJar(saved));
    return jar;
  }

  return {
    userAgent: transport.userAgent,
    ...identityOf(options),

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
      const response = await transport.send(url, request);
      const cookies = response.headers['set-cookie'];
      if (cookies) (await openJar()).keep([cookies].flat(), url);
      return response;
    },

    close: () => transport.close(),
  };
}
