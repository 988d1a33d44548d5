import QuickLRU from 'quick-lru';
import { CrawlerError, passingCause } from './errors.js';
import { DEFAULT_USER_AGENT, type Fetcher, type FetchOptions, type FetchResponse } from './fetcher.js';
import { limit } from './limits.js';
import type { CrawlOptions } from './options.js';
import { Pacer } from './pacer.js';
import { allows, parseRobots, type Robots } from './robots.js';
import { downloadRobots } from './robots-download.js';
import { pauseAfter, retryAfterMs } from './statuses.js';
import { isAtOrigin, siteOf } from './urls.js';

/** RFC 9309 §2.4. */
const ROBOTS_LIFETIME_MS = 24 * 3_600_000;
/** More than the requests that can be in flight, so that no host loses its pacer while it is in use. */
const REMEMBERED_HOSTS = 2048;

/** Decides whether and when a crawl may make a request. */
export class Politeness {
  /** The caller's fetcher, with each request waiting for its host's turn. */
  readonly fetcher: Fetcher;
  readonly #options: CrawlOptions;
  readonly #signal: AbortSignal;
  readonly #namedOrigins: ReadonlySet<string>;
  readonly #limits: Record<'delayMs' | 'slots' | 'maxCrawlDelayMs' | 'retryDelayMs' | 'maxRetryAfterMs', number>;
  /** By origin. Holding the promise lets concurrent requests share one download. */
  readonly #robots = new QuickLRU<string, { readonly rules: Promise<Robots>; expires: number }>({
    maxSize: REMEMBERED_HOSTS,
  });
  /** By site, since `www.` and the bare host are as a rule one machine. */
  readonly #pacers = new QuickLRU<string, Pacer>({ maxSize: REMEMBERED_HOSTS });

  constructor(options: CrawlOptions, namedOrigins: ReadonlySet<string>, signal: AbortSignal) {
    this.#options = options;
    this.#signal = signal;
    this.#namedOrigins = namedOrigins;
    this.#limits = {
      delayMs: limit(options, 'delayMs'),
      slots: limit(options, 'hostConcurrency'),
      maxCrawlDelayMs: limit(options, 'maxCrawlDelayMs'),
      retryDelayMs: limit(options, 'retryDelayMs'),
      maxRetryAfterMs: limit(options, 'maxRetryAfterMs'),
    };
    this.fetcher = {
      userAgent: options.fetcher.userAgent,
      visitor: options.fetcher.visitor,
      fetch: (url, request) => this.#fetch(new URL(url), request),
      close: async () => {},
    };
  }

  isNamed(url: URL): boolean {
    return isAtOrigin(url, this.#namedOrigins);
  }

  gapMsAt(url: URL): number {
    return this.#pacer(url).gapMs;
  }

  /** Throws a `CrawlerError` unless robots.txt allows the URL. */
  async permit(url: URL): Promise<void> {
    if (allows(await this.robotsOf(url), url.href.slice(url.origin.length))) return;
    throw new CrawlerError(
      'robots',
      `${url.origin}/robots.txt bars crawlers from it. Choose a page that it allows, or ask the site's owner.`,
    );
  }

  robotsOf(url: URL): Promise<Robots> {
    const known = this.#robots.get(url.origin);
    if (known && Date.now() < known.expires) return known.rules;
    // A file that cannot be read again leaves the old rules in force.
    const rules = this.#load(url).catch(
      (error) => known?.rules.catch(() => Promise.reject(error)) ?? Promise.reject(error),
    );
    const entry = { rules, expires: Date.now() + ROBOTS_LIFETIME_MS };
    rules.catch((error) => {
      if (error instanceof CrawlerError && passingCause(error)) entry.expires = 0;
    });
    this.#robots.set(url.origin, entry);
    return rules;
  }

  async #fetch(url: URL, request: FetchOptions): Promise<FetchResponse> {
    const pacer = this.#pacer(url);
    await pacer.turn(this.#signal);
    try {
      this.#signal.throwIfAborted();
      const { retryDelayMs, maxRetryAfterMs } = this.#limits;
      const pace = { gapMs: pacer.gapMs, retryDelayMs, maxRetryAfterMs };
      const response = await this.#options.fetcher.fetch(url.href, { ...request, pace, signal: this.#signal });
      const ms = pauseAfter(response, pace);
      if (ms === undefined) pacer.recover();
      else if (ms <= maxRetryAfterMs) {
        pacer.backOff(ms, retryAfterMs(response) !== undefined);
        const message = `${url.host} answered ${response.status}. Waiting ${Math.ceil(ms / 1000)} s, then going on more slowly.`;
        this.#options.onWait?.({ site: siteOf(url), ms, message });
      }
      return response;
    } finally {
      pacer.release();
    }
  }

  async #load(url: URL): Promise<Robots> {
    const { maxCrawlDelayMs } = this.#limits;
    const text = await downloadRobots(url.origin, (file, request) =>
      this.#fetch(file, { ...request, named: this.isNamed(file) }),
    );
    const robots = parseRobots(text, this.fetcher.userAgent ?? DEFAULT_USER_AGENT);
    if (robots.crawlDelayMs > maxCrawlDelayMs) {
      throw new CrawlerError(
        'robots',
        `${url.origin}/robots.txt asks for ${robots.crawlDelayMs / 1000} s between requests, and the limit is ${maxCrawlDelayMs / 1000} s. Raise it to crawl that slowly.`,
        { option: 'maxCrawlDelayMs' },
      );
    }
    this.#pacer(url).slowTo(robots.crawlDelayMs);
    return robots;
  }

  #pacer(url: URL): Pacer {
    const site = siteOf(url);
    const known = this.#pacers.get(site);
    if (known) return known;
    const pacer = new Pacer(this.#limits.delayMs, this.#limits.slots);
    this.#pacers.set(site, pacer);
    return pacer;
  }
}
