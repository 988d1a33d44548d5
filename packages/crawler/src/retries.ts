import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import { BusyError, CrawlerError, isAboutUrl, passingCause } from './errors.js';
import type { QueuedUrl } from './frontier.js';
import { limit } from './limits.js';
import type { CrawlOptions } from './options.js';
import { siteOf } from './urls.js';

/** After this many failures in a row, one request to see whether the site is up costs less than going on. */
const SUSPICIOUS_FAILURES = 8;
const LEAST_PROBE_GAP_MS = 50;
const REMEMBERED = 2048;

interface Health {
  /** Passing failures since the last answer. */
  failures: number;
  /** When the site last came back. A request from before then failed through no fault of its own. */
  recoveredAt: number;
  /** The URL whose answer was the latest, if that asked for too long a wait. */
  banned?: string;
}

interface Site {
  /** A page of the site that this crawl has read, if any. */
  witnessOf(site: string): Promise<string | undefined>;
  /** Requests it again. */
  probe(url: URL): Promise<unknown>;
}

/** Tells a URL that is worth another request from one that is broken, and both from a site that is down. */
export class Retries {
  readonly #options: CrawlOptions;
  readonly #site: Site;
  readonly #signal: AbortSignal;
  readonly #limits: Record<'retries' | 'retryDelayMs' | 'maxRetryAfterMs' | 'maxOutageMs', number>;
  readonly #health = new QuickLRU<string, Health>({ maxSize: REMEMBERED });
  readonly #notBefore = new QuickLRU<string, { readonly time: number; readonly error: CrawlerError }>({
    maxSize: REMEMBERED,
  });

  constructor(options: CrawlOptions, site: Site, signal: AbortSignal) {
    this.#options = options;
    this.#site = site;
    this.#signal = signal;
    this.#limits = {
      retries: limit(options, 'retries'),
      retryDelayMs: limit(options, 'retryDelayMs'),
      maxRetryAfterMs: limit(options, 'maxRetryAfterMs'),
      maxOutageMs: limit(options, 'maxOutageMs'),
    };
  }

  /** Waits out a URL's back-off. If the server asked for longer than the limit, its refusal stands. */
  async wait(url: string): Promise<void> {
    const pending = this.#notBefore.get(url);
    const ms = pending ? pending.time - performance.now() : 0;
    if (pending && this.#isBan(pending.error)) throw new CrawlerError(pending.error.code, pending.error.message);
    if (ms > 0) await sleep(ms, undefined, { signal: this.#signal });
  }

  answered(url: URL): void {
    const site = siteOf(url);
    const health = this.#health.get(site);
    if (health?.failures === 0) return;
    this.#health.set(site, { failures: 0, recoveredAt: health?.recoveredAt ?? 0 });
  }

  /**
   * The number of failed tries with which to queue a URL again, or undefined to give it up. Throws `site-down` if
   * the whole site fails and does not come back.
   */
  async judge(entry: QueuedUrl, error: CrawlerError, startedAt: number): Promise<number | undefined> {
    const cause = passingCause(error);
    const url = new URL(entry.url);
    if (!cause) {
      if (error.code === 'not-found') this.answered(url);
      return undefined;
    }
    const site = siteOf(url);
    // A site that has not answered since the crawl was taken up may still be down, so it starts under suspicion.
    const health = this.#health.get(site) ?? { failures: 1, recoveredAt: 0 };
    this.#health.set(site, health);
    const tries = entry.trail.tries ?? 0;
    if (startedAt < health.recoveredAt) return tries;
    health.failures++;
    const isLast = tries >= this.#limits.retries;
    if (this.#isBan(cause)) {
      if (health.banned !== undefined && health.banned !== entry.url) throw this.#ban(site, cause);
      health.banned = entry.url;
    } else if (health.failures >= (isLast ? 2 : SUSPICIOUS_FAILURES) && (await this.#outlasts(site, health, error))) {
      return tries;
    }
    if (isLast) return undefined;
    this.#notBefore.set(entry.url, { time: performance.now() + this.#limits.retryDelayMs * 2 ** tries, error: cause });
    return tries + 1;
  }

  #isBan(error: CrawlerError): error is BusyError {
    return error instanceof BusyError && (error.retryAfterMs ?? 0) > this.#limits.maxRetryAfterMs;
  }

  #ban(site: string, { status, retryAfterMs = 0 }: BusyError): CrawlerError {
    const cause = `${site} answers ${status} and asks for a pause of ${Math.ceil(retryAfterMs / 1000)} s`;
    const wayOut = 'Run the crawl again after that and it goes on from here, or raise the limit to wait.';
    return new CrawlerError('site-down', `${cause}. ${wayOut}`, { option: 'maxRetryAfterMs' });
  }

  /** Whether the site was down and is back. */
  async #outlasts(site: string, health: Health, error: CrawlerError): Promise<boolean> {
    const { maxOutageMs, retryDelayMs } = this.#limits;
    const witness = maxOutageMs > 0 ? await this.#site.witnessOf(site) : undefined;
    if (!witness) return false;
    const deadline = performance.now() + maxOutageMs;
    let wasDown = false;
    for (let gap = Math.max(retryDelayMs, LEAST_PROBE_GAP_MS); await this.#isDown(witness); gap *= 2) {
      const ms = deadline - performance.now();
      if (ms <= 0) {
        const wayOut =
          'Run the crawl again when it is back and it goes on from here. Or raise the limit on an outage to wait longer; at 0 its pages are given up.';
        throw new CrawlerError('site-down', `${site} has stopped serving pages. ${error.message} ${wayOut}`, {
          cause: error,
          option: 'maxOutageMs',
        });
      }
      if (!wasDown) {
        const message = `${site} has stopped serving pages. Waiting up to ${Math.ceil(ms / 1000)} s for it.`;
        this.#options.onWait?.({ site, ms, message });
      }
      wasDown = true;
      await sleep(Math.min(gap, ms), undefined, { signal: this.#signal });
    }
    health.failures = 0;
    if (wasDown) health.recoveredAt = performance.now();
    return wasDown;
  }

  async #isDown(witness: string): Promise<boolean> {
    try {
      await this.#site.probe(new URL(witness));
      return false;
    } catch (error) {
      if (!isAboutUrl(error)) throw error;
      return passingCause(error) !== undefined;
    }
  }
}
