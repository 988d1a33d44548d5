// Takes the URLs' turns in order, and begins their requests ahead of that. It does not wait for commits.
import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { QueuedUrl } from './frontier.js';
import type { Ledger } from './ledger.js';
import { limit } from './limits.js';
import type { Line } from './line.js';
import type { CrawlSettings } from './options.js';
import { prepare } from './preparation.js';
import type { Answer } from './request.js';
import type { Requests } from './requests.js';
import type { Visits } from './visits.js';

/** What a turn finds goes to the next round or later, so it may get ahead of a URL beyond that. Such a URL is `far`. */
const FAR = {
  /** The part of the concurrency that they may fill. The rest lets a URL that gets ahead begin without a commit. */
  share: 0.75,
  /** The page limit must have room for this many times the URLs up to it, so that its answer is almost surely used. */
  margin: 2,
  /** At its host's pace, the URLs before it must take less than this. Else the pace is the bound, and its answer would only wait. */
  leadMs: 1000,
};

interface Parts {
  readonly line: Line;
  readonly ledger: Ledger;
  readonly requests: Requests;
  readonly visits: Visits;
}

interface Turn {
  readonly answer: Promise<Answer>;
  readonly startedAt: number;
  /** Set once the request has ended, with no answer if it failed. */
  outcome?: { readonly answer?: Answer };
  isPrepared?: boolean;
}

/**
 * Only a URL's first request runs ahead. All that reads or changes the frontier, redirects included, happens when the
 * URL's turn comes and makes one step. So the outcome is that of a crawl with one request at a time, however fast each
 * answer is, however the steps are grouped into commits, and wherever the crawl was interrupted. At most `concurrency`
 * URLs have been begun and not released, and a kill repeats only their requests and those that set cookies.
 */
export class Turns {
  readonly #line: Line;
  readonly #ledger: Ledger;
  readonly #requests: Requests;
  readonly #visits: Visits;
  readonly #settings: CrawlSettings;
  readonly #maxPages: number;
  readonly #concurrency: number;
  readonly #signal: AbortSignal;
  /** By URL, those that have been begun and have not ended. */
  readonly #begun = new Map<string, Turn>();
  readonly #changes = new EventEmitter();
  #unreleased = 0;
  #isOver = false;
  #filling: Promise<void> | undefined;

  constructor({ line, ledger, requests, visits }: Parts, settings: CrawlSettings, signal: AbortSignal) {
    this.#line = line;
    this.#ledger = ledger;
    this.#requests = requests;
    this.#visits = visits;
    this.#settings = settings;
    this.#maxPages = limit(settings, 'maxPages');
    this.#concurrency = limit(settings, 'concurrency');
    this.#signal = signal;
  }

  /** Until the queue is empty or the page limit is reached. Gives the round of the last turn. */
  async run(): Promise<number> {
    let round = 0;
    try {
      while (this.#width > 0 && !this.#isOver) {
        this.#signal.throwIfAborted();
        this.#filling = this.#line.fill(this.#width);
        await this.#filling;
        const [entry] = this.#line.entries;
        if (!entry || this.#isOver) break;
        round = entry.round;
        await this.#take(entry);
      }
      return round;
    } finally {
      this.#isOver = true;
      this.#changes.emit('step');
    }
  }

  /** Begins no further turn. It waits for a `take`, which would otherwise move the cursor of the frontier's next crawl. */
  async stop(): Promise<void> {
    this.#isOver = true;
    await this.#filling?.catch(() => {});
  }

  /** Waits for a step to commit. False once there will be none. */
  async hasSteps(): Promise<boolean> {
    while (!this.#ledger.hasSteps && !this.#isOver) await once(this.#changes, 'step');
    return this.#ledger.hasSteps;
  }

  /** So many steps have been committed and told of, and other requests may take their places. */
  release(count: number): void {
    this.#unreleased -= count;
    if (!this.#isOver) this.#runAhead();
    this.#changes.emit('room');
  }

  get #room(): number {
    return this.#maxPages - this.#ledger.progress.pages;
  }

  get #width(): number {
    return Math.min(this.#concurrency, this.#room);
  }

  async #take(entry: QueuedUrl): Promise<void> {
    this.#runAhead();
    while (!this.#begun.has(entry.url) && this.#unreleased > 0) await once(this.#changes, 'room');
    const turn = this.#begun.get(entry.url) ?? this.#begin(entry);
    await turn.answer.catch(() => {});
    if (!turn.isPrepared) await this.#prepare();
    const step = await this.#visits.finish(entry, turn.answer, turn.startedAt);
    for (const { record, was } of step.records) if (was === 'queued') this.#begun.delete(record.url);
    this.#line.follow(step, this.#concurrency);
    this.#unreleased++;
    this.#changes.emit('step');
  }

  #runAhead(): void {
    const entries = this.#line.entries.slice(0, this.#width);
    for (const [nth, entry] of entries.entries()) {
      const open = this.#begun.size + this.#unreleased;
      if (open >= this.#concurrency) return;
      if (this.#begun.has(entry.url) || (nth > 0 && !this.#requests.mayRunAhead(entry))) continue;
      if (entry.round > entries[0].round + 1) {
        if (open + 1 > FAR.share * this.#concurrency || (nth + 1) * FAR.margin > this.#room) return;
        if (nth * this.#requests.gapMsBefore(entry) >= FAR.leadMs) return;
      }
      this.#begin(entry);
    }
  }

  #begin(entry: QueuedUrl): Turn {
    const turn: Turn = { answer: this.#requests.begin(entry), startedAt: performance.now() };
    // A failure waits for its turn, and must not count as unhandled until then.
    turn.answer.then(
      (answer) => (turn.outcome = { answer }),
      () => (turn.outcome = {}),
    );
    this.#begun.set(entry.url, turn);
    return turn;
  }

  /** Reads at once for all the answers that are waiting. Those that it has read for count too, or it would push theirs out of the caches. */
  async #prepare(): Promise<void> {
    // Other answers may lie unread in their sockets.
    await nextTick();
    const waiting = this.#line.entries.slice(0, this.#concurrency).flatMap((entry) => {
      const turn = this.#begun.get(entry.url);
      return turn?.outcome ? { entry, turn, ...turn.outcome } : [];
    });
    const count = await prepare(this.#ledger, waiting, this.#settings);
    for (const [nth, { turn }] of waiting.entries()) turn.isPrepared = nth < count;
  }
}
