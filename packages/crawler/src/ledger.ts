import QuickLRU from 'quick-lru';
import type { SkipReason } from './errors.js';
import type { CrawlEvent } from './events.js';
import {
  type CrawlProgress,
  type Frontier,
  progressAfter,
  type Standing,
  type Step,
  type UrlRecord,
  type VisitedPage,
} from './frontier.js';

/** Holds a large site's navigation, which is most of the links on each of its pages. */
const CACHED_URLS = 4096;
const CACHED_NOTES = 512;

const QUEUED: Standing = { state: 'queued' };

/** Steps that have ended and are not committed, and what they come to. Unlike a cache, it forgets nothing. */
class Group {
  readonly steps: { readonly step: Step; progress: CrawlProgress }[] = [];
  readonly standings = new Map<string, Standing>();
  readonly notes = new Map<string, string>();
  /** URLs that the frontier has been asked for, and lacks. */
  readonly unmet = new Set<string>();
}

/** The frontier as it will be after the step in hand. It gathers steps until they are committed, and caches what it reads. */
export class Ledger {
  readonly #frontier: Frontier;
  readonly #standings = new QuickLRU<string, Standing>({ maxSize: CACHED_URLS });
  /** Empty for a note that the frontier lacks. */
  readonly #knownNotes = new QuickLRU<string, string>({ maxSize: CACHED_NOTES });
  #group = new Group();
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
    const { standings, unmet } = this.#group;
    const cached = urls.map((url) => this.#records.get(url)?.record ?? standings.get(url) ?? this.#standings.get(url));
    const missing = urls.filter((url, i) => !cached[i] && !unmet.has(url));
    if (missing.length === 0) return cached;
    const found = await this.#frontier.lookUp(missing);
    for (const url of missing) if (!found.has(url)) unmet.add(url);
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
    const cached = keys.map((key) => this.#notes.get(key) ?? this.#group.notes.get(key) ?? this.#knownNotes.get(key));
    const missing = keys.filter((_, i) => cached[i] === undefined);
    const found = missing.length > 0 ? await this.#frontier.recall(missing) : undefined;
    for (const key of missing) this.#knownNotes.set(key, found?.get(key) ?? '');
    return cached.map((value, i) => value ?? found?.get(keys[i]) ?? '');
  }

  note(key: string, value: string): void {
    this.#notes.set(key, value);
  }

  /** Ends the step in hand. Only a frontier that has `commitAll` may be given another before `commit`. */
  endStep(page?: VisitedPage): void {
    const step = { records: [...this.#records.values()], notes: this.#notes, page };
    [this.#records, this.#notes, this.#added] = [new Map(), new Map(), 0];
    this.#progress = progressAfter(this.#progress, step);
    const { steps, standings, notes } = this.#group;
    steps.push({ step, progress: this.#progress });
    for (const { record } of step.records) standings.set(record.url, record.state === 'queued' ? QUEUED : record);
    for (const [key, value] of step.notes) notes.set(key, value);
  }

  /** Hands the steps that have ended to the frontier, and returns the events that tell of them. */
  async commit(): Promise<CrawlEvent[]> {
    const [frontier, { steps, standings, notes }] = [this.#frontier, this.#group];
    this.#progress = await (frontier.commitAll?.(steps.map(({ step }) => step)) ?? frontier.commit(steps[0].step));
    steps[steps.length - 1].progress = this.#progress;
    this.#group = new Group();
    for (const [url, standing] of standings) this.#standings.set(url, standing);
    for (const [key, value] of notes) this.#knownNotes.set(key, value);
    return steps.flatMap(({ step, progress }) => eventsOf(step, progress));
  }
}

/** The page's comes first. */
function eventsOf({ page, records }: Step, progress: CrawlProgress): CrawlEvent[] {
  const events: CrawlEvent[] = [];
  if (page) {
    const { url, body, contentType, unchanged } = page;
    events.push({ type: 'page', page: { url, body, contentType }, unchanged, ...progress });
  }
  for (const { record } of records) {
    if (record.state !== 'skipped' && record.state !== 'failed') continue;
    const { state, url, reason, message, option } = record;
    events.push({ type: state, url, reason, message, ...(option && { option }) } as CrawlEvent);
  }
  return events;
}
