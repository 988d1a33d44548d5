import { setMaxListeners } from 'node:events';
import { Duplicates } from './duplicates.js';
import { CrawlerError, fatalAt } from './errors.js';
import { type CrawlEvent, eventFor, skipped } from './events.js';
import type { FetchedPage, Fetcher } from './fetcher.js';
import { Frontier, type Link } from './frontier.js';
import { limit } from './limits.js';
import { findLinks, type PageLinks } from './links.js';
import { mayBeHtml, mayBeMarkup } from './page-types.js';
import { Politeness } from './politeness.js';
import { type Answer, followRedirects, requestPage } from './request.js';
import { refusalOf, type Scope } from './scope.js';
import { normalizeUrl, parseWebUrl, resolveUrl, siteOf } from './urls.js';

export interface CrawlOptions {
  /** The crawl does not close it. */
  readonly fetcher: Fetcher;
  /** Pages to yield; skipped and failed URLs do not count. Default: 1,000. */
  readonly maxPages?: number;
  /** The least time between the starts of two requests to a host. A longer Crawl-delay wins. Default: 250. */
  readonly delayMs?: number;
  /** Requests in flight, and so also bodies held for a slow consumer. Default: 4. */
  readonly concurrency?: number;
  /** For one URL. Default: 10. */
  readonly maxRedirects?: number;
  /** Distinct URLs to remember. Default: 1,000,000. */
  readonly maxUrls?: number;
  /** In characters. Default: 8,192. */
  readonly maxUrlLength?: number;
  /** A site whose robots.txt asks for a longer delay is not crawled. Default: 120,000. */
  readonly maxCrawlDelayMs?: number;
  /** Ends the crawl, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Crawls the seed's site breadth first, yielding one event for each URL that it finds. The first event is the
 * seed's page; if that cannot be had, this throws a `CrawlerError`. No later URL ends the crawl.
 */
export async function* crawl(seed: string, options: CrawlOptions): AsyncGenerator<CrawlEvent> {
  const { signal } = options;
  const stop = new AbortController();
  // Each request in flight listens, and Node warns of a leak at eleven.
  setMaxListeners(0, stop.signal);
  const forward = () => stop.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', forward);
  try {
    for await (const event of new Crawl(parseWebUrl(seed), options, stop.signal).run()) {
      yield event;
      signal?.throwIfAborted();
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener('abort', forward);
    stop.abort();
  }
}

/**
 * Only a URL's first request runs ahead. All that reads or changes the frontier, redirects included, happens when
 * the URL's turn comes, so the events are those of a crawl with one request at a time, however fast each answer is.
 */
class Crawl {
  readonly #seed: URL;
  readonly #fetcher: Fetcher;
  readonly #signal: AbortSignal;
  readonly #maxPages: number;
  readonly #maxUrls: number;
  readonly #maxRedirects: number;
  readonly #concurrency: number;
  readonly #politeness: Politeness;
  readonly #frontier: Frontier;
  readonly #duplicates = new Duplicates();
  /** Requests that have started, in the frontier's order. It is refilled only when the consumer asks for more. */
  readonly #window: { readonly link: Link; readonly answer: Promise<Answer> }[] = [];
  /** Redirects that were not followed because the target has a turn of its own. */
  readonly #deferred = new Map<string, string>();
  #scope: Scope;
  #pages = 0;

  constructor(seed: URL, options: CrawlOptions, signal: AbortSignal) {
    this.#seed = seed;
    this.#fetcher = options.fetcher;
    this.#signal = signal;
    this.#maxPages = limit(options, 'maxPages');
    this.#maxUrls = limit(options, 'maxUrls');
    this.#maxRedirects = limit(options, 'maxRedirects');
    this.#concurrency = limit(options, 'concurrency');
    this.#scope = { site: siteOf(seed), maxUrlLength: limit(options, 'maxUrlLength') };
    this.#frontier = new Frontier(this.#maxUrls);
    this.#politeness = new Politeness({
      fetcher: options.fetcher,
      delayMs: limit(options, 'delayMs'),
      maxCrawlDelayMs: limit(options, 'maxCrawlDelayMs'),
      signal,
    });
  }

  async *run(): AsyncGenerator<CrawlEvent> {
    yield* await this.#visitSeed();
    for (let next = this.#advance(); next; next = this.#advance()) yield* await this.#visit(next.link, next.answer);
    const message = `The limit of ${this.#maxPages} pages was reached first. Raise the page limit to go further.`;
    for (let link = this.#frontier.take(); link; link = this.#frontier.take()) {
      yield skipped(link.url, 'page-limit', message);
    }
  }

  /** Fills the window, never with more requests than pages are still wanted, and takes its oldest entry. */
  #advance(): { link: Link; answer: Promise<Answer> } | undefined {
    while (this.#window.length < Math.min(this.#concurrency, this.#maxPages - this.#pages)) {
      const link = this.#frontier.take();
      if (!link) break;
      const answer = this.#request(new URL(link.url), mayBeHtml);
      // A failure waits for its turn, and must not count as unhandled until then.
      answer.catch(() => {});
      this.#window.push({ link, answer });
    }
    return this.#window.shift();
  }

  async #request(url: URL, accepts: (mediaType: string) => boolean): Promise<Answer> {
    await this.#politeness.permit(url);
    await this.#politeness.turn(url);
    return requestPage(this.#fetcher, url, accepts, this.#signal);
  }

  async #visitSeed(): Promise<CrawlEvent[]> {
    const request = (url: URL) => {
      this.#frontier.remember(normalizeUrl(url));
      this.#scope = { ...this.#scope, site: siteOf(url) };
      return this.#request(url, mayBeMarkup);
    };
    try {
      return this.#accept(await followRedirects(this.#seed, await request(this.#seed), this.#maxRedirects, request));
    } catch (error) {
      throw fatalAt(this.#seed.href, error);
    }
  }

  async #visit(link: Link, first: Promise<Answer>): Promise<CrawlEvent[]> {
    try {
      const hop = (target: URL, chain: readonly URL[]) => this.#hop(target, chain.map(normalizeUrl));
      return this.#accept(await followRedirects(new URL(link.url), await first, this.#maxRedirects, hop), link);
    } catch (error) {
      return [eventFor(link.url, error)];
    }
  }

  async #hop(target: URL, chain: readonly string[]): Promise<Answer> {
    const refusal = refusalOf(target, this.#scope);
    if (refusal) throw new CrawlerError(refusal.reason, refusal.message);
    await this.#politeness.permit(target);
    const url = normalizeUrl(target);
    // A server may insist on another spelling of the very URL that was requested.
    if (this.#frontier.has(url) && !chain.includes(url)) {
      if (this.#leadsBack(url, chain)) throw new CrawlerError('too-many-redirects', 'That redirects back, in a loop.');
      for (const step of chain) this.#deferred.set(step, url);
      throw new CrawlerError('duplicate', 'That address is dealt with on its own.');
    }
    this.#frontier.remember(url);
    return this.#request(target, mayBeHtml);
  }

  /** Without this, linked URLs that redirect to each other would all pass for duplicates, and none would fail. */
  #leadsBack(start: string, chain: readonly string[]): boolean {
    let url = this.#deferred.get(start);
    for (let hops = 0; url !== undefined && hops < this.#maxRedirects; hops++) {
      if (chain.includes(url)) return true;
      url = this.#deferred.get(url);
    }
    return false;
  }

  /** The event for a fetched page, then those for its links that will not be requested. */
  #accept(page: FetchedPage, link?: Link): CrawlEvent[] {
    const links = findLinks(page);
    const copy = this.#duplicates.check(page, link?.referrer);
    const refused = !copy || copy.leadsOn ? this.#enqueue(links, page.url) : [];
    if (copy) return [skipped(link?.url ?? page.url, 'duplicate', copy.message), ...refused];
    this.#pages++;
    return [{ type: 'page', page, queued: this.#frontier.queued + this.#window.length }, ...refused];
  }

  #enqueue(links: PageLinks, referrer: string): CrawlEvent[] {
    // Every link would get a copy of an over-long base, which takes quadratic time and memory.
    const base = links.base.length > this.#scope.maxUrlLength ? referrer : links.base;
    const refused: CrawlEvent[] = [];
    for (const reference of links.references) {
      const parsed = resolveUrl(reference, base);
      const url = parsed ? normalizeUrl(parsed) : reference;
      if (this.#frontier.has(url)) continue;
      if (!this.#frontier.remember(url)) {
        const message = `The crawl already knows ${this.#maxUrls} addresses. Raise the limit (maxUrls) to follow more.`;
        refused.push(skipped(url, 'url-limit', message));
      } else if (!parsed) {
        refused.push(skipped(url, 'invalid-url', `This link on ${referrer} is not a valid address.`));
      } else {
        const refusal = refusalOf(parsed, this.#scope);
        if (refusal) refused.push(skipped(url, refusal.reason, refusal.message));
        else this.#frontier.push({ url, referrer });
      }
    }
    return refused;
  }
}
