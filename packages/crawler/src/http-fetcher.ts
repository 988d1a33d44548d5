import type { Dispatcher } from 'undici';
import { readBody } from './body.js';
import { CrawlerError } from './errors.js';
import { DEFAULT_USER_AGENT, type Fetcher, type FetchOptions, type FetchResponse } from './fetcher.js';
import { limit } from './limits.js';
import { networkError, timeoutError } from './network-errors.js';
import { parseWebUrl } from './urls.js';

export interface HttpFetcherOptions {
  /** Default: `Ternary`. */
  readonly userAgent?: string;
  /** For one request, from connecting to the last byte of the body. Default: 30,000. */
  readonly timeoutMs?: number;
  /** For one body, both before and after decompression. Default: 32 MiB. */
  readonly maxBytes?: number;
}

const ACCEPT = { page: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8', file: '*/*' };

/** A fetcher that speaks plain HTTP, over connections that it keeps alive until `close`. */
export function createHttpFetcher(options: HttpFetcherOptions = {}): Fetcher {
  const timeoutMs = limit(options, 'timeoutMs');
  const maxBytes = limit(options, 'maxBytes');
  const userAgent = options.userAgent ?? DEFAULT_USER_AGENT;
  if (!/^[ -~]+$/.test(userAgent)) {
    throw new CrawlerError('invalid-option', 'userAgent must be one line of printable ASCII characters.');
  }
  let dispatcher: Promise<Dispatcher> | undefined;

  async function exchange(
    via: Dispatcher,
    url: URL,
    request: FetchOptions,
    signal: AbortSignal,
  ): Promise<FetchResponse> {
    const { statusCode, headers, body } = await via.request({
      origin: url.origin,
      path: url.href.slice(url.origin.length),
      method: 'GET',
      headers: { 'user-agent': userAgent, accept: ACCEPT[request.kind], 'accept-encoding': 'gzip, deflate, br' },
      signal,
    });
    try {
      const head = { status: statusCode, headers };
      if (request.wantsBody?.(head) === false) return { ...head, body: new Uint8Array() };
      const size = { bytes: request.truncateAtBytes ?? maxBytes, truncate: request.truncateAtBytes !== undefined };
      return { ...head, body: await readBody(head, body, size) };
    } finally {
      // Dropping an unread body raises an error on its stream, which would otherwise end the process.
      body.on('error', () => {}).destroy();
    }
  }

  return {
    userAgent,

    async fetch(address, request) {
      const url = parseWebUrl(address);
      // Loaded here so that commands which only read files do not pay for it. One timer below replaces its several.
      dispatcher ??= import('undici').then(
        ({ Agent }) => new Agent({ connectTimeout: timeoutMs, headersTimeout: 0, bodyTimeout: 0 }),
      );
      const via = await dispatcher;
      request.signal?.throwIfAborted();

      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(timeoutError(timeoutMs)), timeoutMs);
      const forward = () => stop.abort(request.signal?.reason);
      request.signal?.addEventListener('abort', forward);
      try {
        return await new Promise<FetchResponse>((resolve, reject) => {
          // undici notices an abort only once it has connected, so do not wait for it.
          stop.signal.addEventListener('abort', reject);
          exchange(via, url, request, stop.signal).then(resolve, reject);
        });
      } catch (error) {
        stop.signal.throwIfAborted();
        throw error instanceof CrawlerError ? error : networkError(url, error);
      } finally {
        clearTimeout(timer);
        request.signal?.removeEventListener('abort', forward);
      }
    },

    async close() {
      const closing = dispatcher;
      dispatcher = undefined;
      await (await closing)?.destroy();
    },
  };
}
