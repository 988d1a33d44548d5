import { Acceptance } from './acceptance.js';
import { ApiWalk } from './api-walk.js';
import { digestOf } from './digest.js';
import { Discovery } from './discovery.js';
import { releaseAlias } from './duplicates.js';
import {
  type CrawlerError,
  type FailureReason,
  fatalAt,
  isAboutUrl,
  isSkipReason,
  passingCause,
  type SkipReason,
} from './errors.js';
import type { Lead, QueuedUrl, Step } from './frontier.js';
import { type Hop, leadOf, nameOf } from './hops.js';
import type { Ledger } from './ledger.js';
import type { CrawlSettings } from './options.js';
import { addressOf } from './outline.js';
import { parsePage } from './parse-markup.js';
import type { Answer, Arrival } from './request.js';
import type { Requests } from './requests.js';
import type { Start } from './seeds.js';
import { isBadRequest } from './statuses.js';

/** The note that a sitemap has listed addresses. A frontier that keeps it for later crawls lets them miss the sitemap. */
const noteOfSitemap = (url: string) => `sitemap ${digestOf(url)}`;

const CUT_OFF = {
  state: 'failed',
  reason: 'unreadable',
  message: 'The sitemap is cut off before its end.',
  isGap: true,
} as const;

/** Gives each URL its fate, in a step of the ledger. It commits nothing. */
export class Visits {
  readonly #ledger: Ledger;
  readonly #starts: ReadonlyMap<string, Start>;
  readonly #requests: Requests;
  readonly #discovery: Discovery;
  readonly #walk: ApiWalk;
  readonly #acceptance: Acceptance;
  /** The seeds that have failed in this sitting while the crawl had no page. */
  readonly #badSeeds: { readonly entry: QueuedUrl; readonly error: CrawlerError }[] = [];
  /** Whether the crawl has asked for no page but its one seed. */
  #isAlone: boolean;

  constructor(starts: ReadonlyMap<string, Start>, ledger: Ledger, requests: Requests, options: CrawlSettings) {
    this.#ledger = ledger;
    this.#starts = starts;
    this.#requests = requests;
    this.#isAlone = starts.size === 1 && ledger.progress.pages === 0;
    this.#discovery = new Discovery(ledger, requests.scope, starts, options);
    this.#walk = new ApiWalk(ledger, this.#discovery);
    this.#acceptance = new Acceptance(ledger, requests, this.#discovery, this.#walk, options);
  }

  /** Queues the seeds that the frontier has not met, and restores the scope. */
  async open(): Promise<void> {
    await this.#acceptance.restoreScope();
    const urls = [...this.#starts.keys()];
    const standings = await this.#ledger.standings(urls);
    const fresh = urls.filter((_, i) => !standings[i]);
    for (const url of fresh) {
      const trail = { role: 'seed', depth: 0, level: 0, search: this.#starts.get(url)?.search && url } as const;
      this.#ledger.record({ url, state: 'queued', round: 0, trail }, undefined);
    }
    if (fresh.length > 0) this.#ledger.endStep();
  }

  /** Takes a URL's turn, from its first answer on. */
  async finish(entry: QueuedUrl, first: Promise<Answer>, startedAt: number): Promise<Step> {
    const requests = this.#requests;
    const hops: Hop[] = [];
    this.#isAlone &&= entry.trail.role !== undefined;
    let arrival: Arrival;
    try {
      arrival = await requests.follow(entry, await first, hops);
      // Results are parsed in full, and a failure of that must come before anything is recorded.
      if (arrival.type === 'page' && entry.trail.search) parsePage(arrival.page.body, arrival.page.contentType);
    } catch (error) {
      if (!isAboutUrl(error)) throw error;
      requests.session.endTurn(entry.url, false);
      return this.#fail(entry, error, startedAt, leadOf(entry.url, hops, hops.at(-1)?.url));
    }
    requests.session.endTurn(entry.url, true);
    requests.retries.answered(requests.urlOf(entry));
    const isCutOff = arrival.type !== 'page' && arrival.sitemap.isCutOff && (await this.#wasSitemap(entry));
    this.#ledger.settle({ url: entry.url, ...(isCutOff ? CUT_OFF : { state: 'done' }) });
    if (arrival.type === 'page')
      return this.#acceptance.accept(
        entry,
        { ...arrival.page, url: nameOf(entry, requests.startOf(entry), hops.at(-1)?.url) },
        hops,
      );
    const base = new URL(arrival.url);
    const urls = arrival.sitemap.locations.map((location) => addressOf(location, base) ?? location);
    if (!arrival.sitemap.isCutOff) this.#ledger.note(noteOfSitemap(entry.url), urls.length > 0 ? 'read' : '');
    if (entry.trail.role === 'seed') await this.#acceptance.widen(base);
    if (arrival.sitemap.isIndex) await this.#discovery.addSitemaps(entry, urls, 'sitemap');
    else await this.#discovery.addPages(entry, urls, arrival.url);
    return this.#ledger.endStep();
  }

  /** Throws if no seed could be read. They are queued again, so that the same frontier serves for another attempt. */
  async close(lastRound: number): Promise<void> {
    // No other page needs its cookies, so the next crawl may ask whether it has changed.
    if (this.#isAlone && this.#ledger.progress.queued === 0 && this.#requests.session.forget()) this.#ledger.endStep();
    const [first] = this.#badSeeds;
    if (!first || this.#ledger.progress.pages > 0) return;
    for (const { entry } of this.#badSeeds) {
      const again = { ...entry, round: lastRound + 1, trail: { ...entry.trail, tries: 0 } };
      this.#ledger.record(again, await this.#ledger.standing(entry.url));
    }
    this.#ledger.endStep();
    throw fatalAt(first.entry.url, first.error);
  }

  async #wasSitemap({ url, trail }: QueuedUrl): Promise<boolean> {
    return trail.role !== undefined && (await this.#ledger.notes([noteOfSitemap(url)]))[0] !== '';
  }

  async #fail(
    entry: QueuedUrl,
    error: CrawlerError & { code: SkipReason | FailureReason },
    startedAt: number,
    lead: Lead,
  ): Promise<Step> {
    const { url, trail } = entry;
    const { code, message, option } = error;
    const tries = trail.role === 'guess' ? undefined : await this.#requests.retries.judge(entry, error, startedAt);
    if (tries !== undefined) {
      this.#ledger.settle({ ...entry, round: entry.round + 1, trail: { ...trail, tries } });
      return this.#ledger.endStep();
    }
    // An API refuses a page past its last, and a parameter that it does not know.
    const isRefused = /^(not-found|not-a-page|junk|duplicate)$/.test(code) || isBadRequest(error);
    if (trail.walk && (isRefused || (code === 'robots' && !trail.walk.hasMore))) {
      this.#ledger.settle({ url, state: 'done' });
      await this.#walk.giveUp(entry);
      return this.#ledger.endStep();
    }
    if (
      (trail.walk || trail.isNext) &&
      !(isRefused && trail.form === undefined) &&
      (code === 'robots' || !isSkipReason(code))
    )
      await this.#ledger.noteRest(trail.referrer ?? url, `Its next page could not be read. ${message}`, option);
    if (trail.role === 'seed' && this.#ledger.progress.pages === 0) {
      this.#badSeeds.push({ entry, error });
      if (this.#starts.size === 1) await this.close(entry.round);
    }
    const wasSitemap = code !== 'not-found' && (await this.#wasSitemap(entry));
    const isGap = trail.role !== undefined && (passingCause(error) !== undefined || wasSitemap);
    if (trail.role === 'guess' && !isGap) this.#ledger.settle({ url, state: 'done' });
    else if (isSkipReason(code)) this.#ledger.settle({ url, state: 'skipped', reason: code, message, option, ...lead });
    else this.#ledger.settle({ url, state: 'failed', reason: code, message, option, isGap, ...lead });
    await releaseAlias(this.#ledger, entry, undefined);
    return this.#ledger.endStep();
  }
}
