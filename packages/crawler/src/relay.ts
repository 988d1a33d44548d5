// Requests that are made in another process. They travel as JSON and a body. The cookie jar stays with the crawl, and
// the address policy is applied where the request is made, since that is where names are resolved.
import { CrawlerError, type CrawlerErrorCode } from './errors.js';
import type { Fetcher, FetchOptions, Pace, ResponseHead } from './fetcher.js';
import { fetcherOver } from './http-fetcher.js';
import { BODY_RULES } from './page-types.js';
import { createTransport, type Transport, type TransportOptions, type TransportRequest } from './transport.js';
import { siteOf } from './urls.js';

export interface RelayedRequest
  extends Pick<TransportRequest, 'method' | 'headers' | 'named' | 'truncateAtBytes'>,
    Pick<FetchOptions, 'bodyRule' | 'pace'> {
  readonly url: string;
  /** The host whose pace it counts towards. */
  readonly site: string;
  readonly form?: string;
}

export interface RelayedAnswer {
  /** Also there if the failure came after it. */
  readonly head?: ResponseHead;
  readonly body: Uint8Array;
  readonly failure?: { readonly code: CrawlerErrorCode; readonly message: string };
}

export interface RelayOptions extends Pick<TransportOptions, 'userAgent' | 'headers'> {
  /** For requests that are no part of a crawl, and so have none of their own. */
  readonly pace?: Pace;
  /** Has `answerRelayed` called somewhere, on a transport with the same options. */
  send(request: RelayedRequest, signal?: AbortSignal): Promise<RelayedAnswer>;
}

/** A fetcher that opens no connection itself. */
export function createRelayFetcher({ send, pace: usualPace, ...options }: RelayOptions): Fetcher {
  return fetcherOver({
    userAgent: createTransport(options).userAgent,
    async send(url, { method, headers, named, truncateAtBytes, wantsBody, signal }, { bodyRule, pace, form }) {
      const request = { url: url.href, site: siteOf(url), method, headers, form, named, truncateAtBytes, bodyRule };
      const { head, body, failure } = await send({ ...request, pace: pace ?? usualPace }, signal);
      const isWanted = head !== undefined && wantsBody?.(head) !== false;
      if (failure || !head) throw new CrawlerError(failure?.code ?? 'connection', failure?.message ?? 'No answer.');
      return { ...head, body: isWanted ? body : new Uint8Array() };
    },
    close: async () => {},
  });
}

/** Makes a relayed request at once. Keeping its `pace` is up to the caller. */
export async function answerRelayed(
  transport: Transport,
  { url, method, headers, form, named, truncateAtBytes, bodyRule }: RelayedRequest,
  { signal, onSent }: Pick<TransportRequest, 'signal' | 'onSent'> = {},
): Promise<RelayedAnswer> {
  let head: ResponseHead | undefined;
  const wantsBody = (seen: ResponseHead) => {
    head = seen;
    return bodyRule === undefined || BODY_RULES[bodyRule](seen);
  };
  try {
    const request = { method, headers, body: form, named, truncateAtBytes, wantsBody, signal, onSent };
    const { body } = await transport.send(new URL(url), request);
    return { head, body };
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    return { head, body: new Uint8Array(), failure: { code: error.code, message: error.message } };
  }
}
