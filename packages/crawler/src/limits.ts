import { CrawlerError } from './errors.js';

/** Node fires a timer at once when it is set for longer than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type LimitName =
  | 'maxPages'
  | 'delayMs'
  | 'concurrency'
  | 'hostConcurrency'
  | 'retries'
  | 'retryDelayMs'
  | 'maxRetryAfterMs'
  | 'maxOutageMs'
  | 'maxLinkDepth'
  | 'maxIdleSteps'
  | 'maxQueryVariants'
  | 'maxRedirects'
  | 'maxUrls'
  | 'maxUrlLength'
  | 'maxCrawlDelayMs'
  | 'timeoutMs'
  | 'maxBytes';

const LIMITS: Record<LimitName, { fallback: number; least: number; most: number }> = {
  /** Enough to learn any site's templates, and a few minutes' work at the default delay. */
  maxPages: { fallback: 1000, least: 1, most: Infinity },
  /** Four requests a second: less than a browser makes for one page view. */
  delayMs: { fallback: 250, least: 0, most: LONGEST_TIMER_MS },
  /** Keeps to the default pace when answers take a second, and stays under a browser's six connections. */
  concurrency: { fallback: 4, least: 1, most: 1024 },
  /** Unless it is set, `concurrency` alone decides. */
  hostConcurrency: { fallback: 1024, least: 1, most: 1024 },
  /** What a third request does not get, a fourth seldom does. */
  retries: { fallback: 2, least: 0, most: 16 },
  /** Doubles with each retry. */
  retryDelayMs: { fallback: 500, least: 0, most: 30_000 },
  /** Rate limits are mostly counted by the minute or the quarter of an hour. A longer wait is a ban. */
  maxRetryAfterMs: { fallback: 900_000, least: 0, most: LONGEST_TIMER_MS },
  /** Outlasts the restart of a server. */
  maxOutageMs: { fallback: 30_000, least: 0, most: LONGEST_TIMER_MS },
  /** Read only when it is set. The ceiling keeps the frontier's rounds within 32 bits. */
  maxLinkDepth: { fallback: 1, least: 0, most: 1000 },
  /** Two years of months in a calendar. */
  maxIdleSteps: { fallback: 24, least: 1, most: Infinity },
  /** Five filters of three values each make a thousand combinations; a tenth of a default crawl is enough of them. */
  maxQueryVariants: { fallback: 100, least: 0, most: Infinity },
  /** Half of what browsers follow; a longer chain is in practice a loop through changing URLs. */
  maxRedirects: { fallback: 10, least: 0, most: 1024 },
  /** Bounds the frontier's size. The ceiling is the number of entries that V8 allows in a Set. */
  maxUrls: { fallback: 1_000_000, least: 1, most: 2 ** 24 },
  /** RFC 9110 §4.1 asks servers to take 8,000 bytes, and common ones take little more. */
  maxUrlLength: { fallback: 8192, least: 1, most: Infinity },
  /** At a slower pace than this, a default crawl would take days and look hung. */
  maxCrawlDelayMs: { fallback: 120_000, least: 0, most: LONGEST_TIMER_MS },
  timeoutMs: { fallback: 30_000, least: 1, most: LONGEST_TIMER_MS },
  /** Above the largest single-page manuals, and small enough to hold one for each request in flight. */
  maxBytes: { fallback: 32 * 2 ** 20, least: 1, most: 2 ** 31 },
};

/** The caller's value for a numeric option, checked, or else its default. */
export function limit(options: { readonly [name in LimitName]?: number }, name: LimitName): number {
  const { fallback, least, most } = LIMITS[name];
  const value = options[name] ?? fallback;
  if (value >= least && value <= most && value === Math.floor(value)) return value;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new CrawlerError('invalid-option', `${name} must be a whole number ${range}, not ${value}.`, { option: name });
}
