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

/** Holds a large site's navigation, which is most of the links on each of its pages, and what is read ahead of its turn. */
export const CACHED: Readonly<Record<'urls' | 'notes', number>> = { urls: 8192, notes: 4096 };
/** Of the pages that join a commit. A larger one would save nothing beside the time that its bytes take. */
const GROUP_BYTES = 8 * 2 ** 20;

const QUEUED: Standing = { state: 'queued' };

/**
 * The frontier as it will be after the step in hand. It keeps steps until they are committed, and caches what it reads.
 * No step may end during a read. A read then asks only for what no commit is changing, and its answer cannot be stale.
 */
export class Ledger {
  readonly #frontier: Frontier;
  /** Null for a URL that the frontier lacks. */
  readonly #standings = new QuickLRU<string, Standing | null>({ maxSize: CACHED.urls });
  /** Empty for a note that the frontier lacks. */
  readonly #knownNotes = new QuickLRU<string, string>({ maxSize: CACHED.notes });
  /** The steps that have ended and are not committed, and what they come to. Unlike a cache, these forget nothing. */
  readonly #ended: { readonly step: Step; readonly progress: CrawlProgress }[] = [];
  readonly #endedRecords = new Map<string, UrlRecord>();
  /** The last step that made each note. */
  readonly #endedNotes = new Map<string, Step>();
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

  /** Whether any have ended and are not committed. */
  get hasSteps(): boolean {
    return this.#ended.length > 0;
  }

  /** The latest record of each URL in those steps, in the order in which they were made. */
  uncommitted(): Map<string, UrlRecord> {
    return new Map(this.#endedRecords);
  }

  async standings(urls: readonly string[]): Promise<(Standing | undefined)[]> {
    const cached = urls.map(
      (url) => this.#records.get(url)?.record ?? this.#endedRecords.get(url) ?? this.#standings.get(url),
    );
    const missing = urls.filter((_, i) => cached[i] === undefined);
    const found = missing.length > 0 ? await this.#frontier.lookUp(missing) : undefined;
    for (const url of missing) this.#standings.set(url, found?.get(url) ?? null);
    return cached.map((standing, i) => standing ?? found?.get(urls[i]));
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
    const cached = keys.map(
      (key) => this.#notes.get(key) ?? this.#endedNotes.get(key)?.notes.get(key) ?? this.#knownNotes.get(key),
    );
    const missing = keys.filter((_, i) => cached[i] === undefined);
    const found = missing.length > 0 ? await this.#frontier.recall(missing) : undefined;
    for (const key of missing) this.#knownNotes.set(key, found?.get(key) ?? '');
    return cached.map((value, i) => value ?? found?.get(keys[i]) ?? '');
  }

  note(key: string, value: string): void {
    this.#notes.set(key, value);
  }

  endStep(page?: VisitedPage): Step {
    const step = { records: [...this.#records.values()], notes: this.#notes, page };
    [this.#records, this.#notes, this.#added] = [new Map(), new Map(), 0];
    this.#progress = progressAfter(this.#progress, step);
    this.#ended.push({ step, progress: this.#progress });
    for (const { record } of step.records) {
      this.#endedRecords.delete(record.url);
      this.#endedRecords.set(record.url, record);
    }
    for (const key of step.notes.keys()) this.#endedNotes.set(key, step);
    return step;
  }

  /**
   * Hands the frontier as many of the steps that have ended as it takes at once, and returns the events that tell of
   * them. More steps may end meanwhile, but no other commit may begin.
   */
  async commit(): Promise<{ count: number; events: CrawlEvent[] }> {
    const frontier = this.#frontier;
    const steps = this.#ended.slice(0, frontier.commitAll ? this.#groupSize() : 1).map(({ step }) => step);
    await (frontier.commitAll?.(steps) ?? frontier.commit(steps[0]));
    for (const step of steps) this.#cache(step);
    const events = this.#ended.splice(0, steps.length).flatMap(({ step, progress }) => eventsOf(step, progress));
    return { count: steps.length, events };
  }

  #groupSize(): number {
    let [size, bytes] = [1, 0];
    for (; size < this.#ended.length; size++) {
      bytes += this.#ended[size].step.page?.body.length ?? 0;
      if (bytes > GROUP_BYTES) break;
    }
    return size;
  }

  #cache(committed: Step): void {
    for (const { record } of committed.records) {
      this.#standings.set(record.url, record.state === 'queued' ? QUEUED : record);
      if (this.#endedRecords.get(record.url) === record) this.#endedRecords.delete(record.url);
    }
    for (const [key, value] of committed.notes) {
      this.#knownNotes.set(key, value);
      if (this.#endedNotes.get(key) === committed) this.#endedNotes.delete(key);
    }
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
