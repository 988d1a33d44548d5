import type { Fetcher } from './fetcher.js';
import type { Frontier } from './frontier.js';

/** Which pages a crawl reads, and how fast. All of it is plain data. */
export interface CrawlSettings {
  /** Pages in the whole crawl, across restarts; skipped and failed URLs do not count. Default: 1,000. */
  readonly maxPages?: number;
  /** Globs. If there are any, a link must match one to be followed. */
  readonly include?: readonly string[];
  /** Globs. A link that matches one is not followed. */
  readonly exclude?: readonly string[];
  /** Follow only links at or below a seed's path. */
  readonly stayUnderPath?: boolean;
  /** Links to follow from a seed; 0 reads only the seeds. Default: no limit, and 1 from search results. */
  readonly maxLinkDepth?: number;
  /** Look for the sitemaps of each seed's site. Default: true, unless `maxLinkDepth` is set or the seed is a search. */
  readonly sitemaps?: boolean;
  /** Obey `nofollow` in links, in meta elements and in X-Robots-Tag. Default: true. */
  readonly nofollow?: boolean;
  /** Skip a page in favour of the one that it names as canonical. Default: true. */
  readonly canonical?: boolean;
  /** The least time between the starts of two requests to a host. A longer Crawl-delay wins. Default: 250. */
  readonly delayMs?: number;
  /** Requests in flight, and so also bodies held for a slow consumer. Default: 4. */
  readonly concurrency?: number;
  /** The same for one host. Default: `concurrency`. */
  readonly hostConcurrency?: number;
  /** Further requests for a URL after a time-out, a broken connection, 408, 429 or 5xx. Default: 2. */
  readonly retries?: number;
  /** Before the first retry. It doubles for each later one. Default: 500. */
  readonly retryDelayMs?: number;
  /** The longest Retry-After to wait out. Default: 900,000. */
  readonly maxRetryAfterMs?: number;
  /** How long to wait for a site that has gone down, before stopping. With 0 its URLs fail instead. Default: 30,000. */
  readonly maxOutageMs?: number;
  /** For one URL. Default: 10. */
  readonly maxRedirects?: number;
  /** Distinct URLs to remember. Default: 1,000,000. */
  readonly maxUrls?: number;
  /** In characters. Default: 8,192. */
  readonly maxUrlLength?: number;
  /** A site whose robots.txt asks for a longer delay is not crawled. Default: 120,000. */
  readonly maxCrawlDelayMs?: number;
  /** Steps in a row along a calendar or a page count that may bring nothing new. Default: 24. */
  readonly maxIdleSteps?: number;
  /** Combinations of filters to follow on one path. Default: 100. */
  readonly maxQueryVariants?: number;
}

export interface CrawlOptions extends CrawlSettings {
  /** The crawl does not close it. */
  readonly fetcher: Fetcher;
  /** Pass the same one again to go on where a crawl stopped. Default: a new one in memory. */
  readonly frontier?: Frontier;
  /** Told when a site makes the crawl pause, which would otherwise look like a hang. */
  readonly onWait?: (wait: { readonly site: string; readonly ms: number; readonly message: string }) => void;
  /** Ends the crawl, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
}
