import type { SkipReason } from './errors.js';
import type { CrawlEvent } from './events.js';
import type { CrawlProgress, Frontier, Standing, Step, UrlRecord, VisitedPage } from './frontier.js';
import { Recent } from './recent.js';

/** Holds a large site's navigation, which is most of the links on each of its pages. */
const CACHED_URLS = 4096;
const CACHED_NOTES = 512;

const QUEUED: Standing = { state: 'queued' };

/** The frontier as it will be after the step in hand. It gathers that step, and caches what it reads. */
export class Ledger {
  readonly #frontier: Frontier;
  readonly #standings = new Recent<Standing>(CACHED_URLS);
  /** Empty for a note that the frontier lacks. */
  readonly #knownNotes = new Recent<string>(CACHED_NOTES);
  #records = new Map<string, Step['records'][number]>();
  #notes = new Map<string, string>();
  #added = 0;
  #progress: CrawlProgress;

  constructor(frontier: Frontier, progress: CrawlProgress) {
    this.#frontier = frontier;
    this.#progress = progress;
  }

  get progress(): CrawlProgress {
    return this.#progress;
  }

  /** With those of the step in hand. */
  get known(): number {
    return this.#progress.known + this.#added;
  }

  async standings(urls: readonly string[]): Promise<(Standing | undefined)[]> {
    const cached = urls.map((url) => this.#records.get(url)?.record ?? this.#standings.get(url));
    const missing = urls.filter((_, i) => !cached[i]);
    if (missing.length === 0) return cached;
    const found = await this.#frontier.lookUp(missing);
    for (const [url, standing] of found) this.#standings.set(url, standing);
    return cached.map((standing, i) => standing ?? found.get(urls[i]));
  }

  async standing(url: string): Promise<Standing | undefined> {
    return (await this.standings([url]))[0];
  }

  /** `was` is what `standings` said of the URL. */
  record(record: UrlRecord, was: Standing | undefined): void {
    const earlier = this.#records.get(record.url);
    if (!earlier && !was) this.#added++;
    this.#records.set(record.url, { record, was: earlier ? earlier.was : was?.state });
  }

  /** Records the fate of a URL that was taken from the queue. */
  settle(record: UrlRecord): void {
    this.record(record, QUEUED);
  }

  /** Records that a list or a site goes on after this page, where the crawl cannot follow it. */
  async noteRest(page: string, message: string, option?: string, reason: SkipReason = 'rest-of-list'): Promise<void> {
    const url = `${page.split('#')[0]}#rest`;
    if (!(await this.standing(url))) this.record({ url, state: 'skipped', reason, message, option }, undefined);
  }

  /** Empty for a note that was never made. */
  async notes(keys: readonly string[]): Promise<string[]> {
    const cached = keys.map((key) => this.#notes.get(key) ?? this.#knownNotes.get(key));
    const missing = keys.filter((_, i) => cached[i] === undefined);
    const found = missing.length > 0 ? await this.#frontier.recall(missing) : undefined;
    for (const key of missing) this.#knownNotes.set(key, found?.get(key) ?? '');
    return cached.map((value, i) => value ?? found?.get(keys[i]) ?? '');
  }

  note(key: string, value: string): void {
    this.#notes.set(key, value);
  }

  /** Hands the step to the frontier, and returns the events that tell of it, the page's first. */
  async commit(page?: VisitedPage): Promise<CrawlEvent[]> {
    const step = { records: [...this.#records.values()], notes: this.#notes, page };
    [this.#records, this.#notes, this.#added] = [new Map(), new Map(), 0];
    this.#progress = await this.#frontier.commit(step);
    for (const [key, value] of step.notes) this.#knownNotes.set(key, value);
    const events: CrawlEvent[] = [];
    if (page) {
      const { url, body, contentType, unchanged } = page;
      events.push({ type: 'page', page: { url, body, contentType }, unchanged, ...this.#progress });
    }
    for (const { record } of step.records) {
      this.#standings.set(record.url, record.state === 'queued' ? QUEUED : record);
      if (record.state !== 'skipped' && record.state !== 'failed') continue;
      const { state, url, reason, message, option } = record;
      events.push({ type: state, url, reason, message, ...(option && { option }) } as CrawlEvent);
    }
    return events;
  }
}
