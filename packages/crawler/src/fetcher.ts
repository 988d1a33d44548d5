/** What is known of a response before its body. */
export interface ResponseHead {
  readonly status: number;
  /** Names are in lower case. A header that was sent several times has several values. */
  readonly headers: Readonly<Record<string, string | readonly string[] | undefined>>;
}

export interface FetchResponse extends ResponseHead {
  /** Decompressed, and empty when `wantsBody` declined it. */
  readonly body: Uint8Array;
}

export interface Validators {
  readonly etag?: string;
  readonly lastModified?: string;
}

/** How a crawl spaces its requests to a host. It has seen to that, but processes that share a host need to know. */
export interface Pace {
  /** The least time between the starts of this request and its neighbours. */
  readonly gapMs: number;
  readonly retryDelayMs: number;
  readonly maxRetryAfterMs: number;
}

export interface FetchOptions {
  /** A fetcher may render a `page`. A `file`, such as robots.txt, must come back as it was sent. */
  readonly kind: 'page' | 'file';
  /**
   * Whether the user named this URL's origin. Only then may the request reach a private address, or carry the user's
   * headers and password.
   */
  readonly named: boolean;
  /** Makes the request a POST of this `application/x-www-form-urlencoded` text. */
  readonly form?: string;
  /** What an earlier answer said of itself. With these, the server may answer 304 and send no body. */
  readonly validators?: Validators;
  /** The body that those validators belong to. */
  readonly earlierBody?: () => Promise<Uint8Array | undefined>;
  /** Asked when the headers are in. A body that it declines is not downloaded. */
  readonly wantsBody?: (head: ResponseHead) => boolean;
  readonly pace?: Pace;
  /** Cut a longer body off here, instead of failing at the fetcher's own size limit. */
  readonly truncateAtBytes?: number;
  /** Called once the request has been written to a connection. */
  readonly onSent?: () => void;
  readonly signal?: AbortSignal;
}

/** The transport. All policy (redirects, robots.txt, pace) lies above it, so every fetcher is equally polite. */
export interface Fetcher {
  /** Its first word, or the name after `Mozilla/5.0 (compatible;`, selects the group of robots.txt to obey. Default: `Ternary`. */
  readonly userAgent?: string;
  /**
   * A digest of all that may make a server answer this fetcher differently: headers, user agent, log-in and
   * rendering. It is absent for the plain default, and safe to store. A fetcher that wraps another keeps it.
   */
  readonly visitor?: string;
  /** Whether it was given cookies or a password. A crawl is then warier of links that may act. A wrapper keeps it. */
  readonly hasLogin?: boolean;
  /** Whether it renders, so that `#/products/1` and `#/products/2` are two pages. A wrapper keeps it. */
  readonly showsRoutes?: boolean;
  /**
   * Makes one request and follows no redirect. Any status is an answer. Rejects with a `CrawlerError` when there
   * is no usable answer, and with the signal's reason when it is aborted.
   */
  fetch(url: string, options: FetchOptions): Promise<FetchResponse>;
  /** Drops open connections. Whoever made the fetcher calls this. */
  close(): Promise<void>;
}

export interface FetchedPage {
  /** The final URL, after redirects. */
  readonly url: string;
  readonly body: Uint8Array;
  readonly contentType: string | undefined;
}

export const DEFAULT_USER_AGENT = 'Ternary';

/** A header that should have one value. Of several the last counts, as it does for Content-Type in browsers. */
export function header(head: ResponseHead, name: string): string | undefined {
  const value = head.headers[name];
  return typeof value === 'string' ? value : value?.at(-1);
}
