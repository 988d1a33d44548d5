import { CrawlerError } from './errors.js';
import { DEFAULT_USER_AGENT, type Fetcher } from './fetcher.js';
import { Pacer } from './pacer.js';
import { allows, parseRobots, type Robots } from './robots.js';
import { downloadRobots } from './robots-download.js';
import { siteOf } from './urls.js';

interface PolitenessOptions {
  readonly fetcher: Fetcher;
  readonly delayMs: number;
  readonly maxCrawlDelayMs: number;
  readonly signal: AbortSignal;
}

/** Decides whether and when a crawl may make a request. */
export class Politeness {
  readonly #options: PolitenessOptions;
  /** By origin. Holding the promise lets concurrent requests share one download. */
  readonly #robots = new Map<string, Promise<Robots>>();
  /** By site, since `www.` and the bare host are as a rule one machine. */
  readonly #pacers = new Map<string, Pacer>();

  constructor(options: PolitenessOptions) {
    this.#options = options;
  }

  /** Throws a `CrawlerError` unless robots.txt allows the URL. */
  async permit(url: URL): Promise<void> {
    let robots = this.#robots.get(url.origin);
    if (!robots) {
      robots = this.#load(url);
      this.#robots.set(url.origin, robots);
    }
    if (allows(await robots, url.href.slice(url.origin.length))) return;
    throw new CrawlerError(
      'robots',
      `${url.origin}/robots.txt bars crawlers from it. Choose a page that it allows, or ask the site's owner.`,
    );
  }

  /** Resolves when a request for the URL may start. */
  turn(url: URL): Promise<void> {
    return this.#pacer(url).turn(this.#options.signal);
  }

  async #load(url: URL): Promise<Robots> {
    const { fetcher, maxCrawlDelayMs, signal } = this.#options;
    const text = await downloadRobots(url.origin, async (file, options) => {
      await this.turn(file);
      return fetcher.fetch(file.href, { ...options, signal });
    });
    const robots = parseRobots(text, fetcher.userAgent ?? DEFAULT_USER_AGENT);
    if (robots.crawlDelayMs > maxCrawlDelayMs) {
      throw new CrawlerError(
        'robots',
        `${url.origin}/robots.txt asks for ${robots.crawlDelayMs / 1000} s between requests, and the limit is ${maxCrawlDelayMs / 1000} s. Raise it (maxCrawlDelayMs) to crawl that slowly.`,
      );
    }
    this.#pacer(url).slowTo(robots.crawlDelayMs);
    return robots;
  }

  #pacer(url: URL): Pacer {
    const site = siteOf(url);
    const pacer = this.#pacers.get(site) ?? new Pacer(this.#options.delayMs);
    this.#pacers.set(site, pacer);
    return pacer;
  }
}
