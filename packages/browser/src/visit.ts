import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CrawlerError, type Fetcher, type FetchOptions, type FetchResponse } from '@ternary/crawler';
import { parseWebUrl, REST_HEADER, routeOf, UNFINISHED_HEADER, type Unfinished } from '@ternary/crawler/internal';
import type { BrowserContext } from 'playwright-core';
import { forRendering, redirectTo, rendered } from './document.js';
import { withData } from './fetched-data.js';
import { MAX_RELOADS, PATIENCE, POLL_MS } from './limits.js';
import { type Extent, MEASURE, serialize } from './page-scripts.js';
import { type Habits, Pager } from './pager.js';
import type { PausedRequest } from './paused-request.js';
import { Replay, withoutMarks } from './replay.js';
import { type Network, Subrequests } from './subrequests.js';
import { openTab, type Tab } from './tab.js';

/** A page's text varies by up to so many characters with no new content. */
const CLOCK_LENGTH = 20;

export interface VisitSettings extends Network {
  readonly settleMs: number;
  readonly maxScrolls: number;
  /** Makes requests without the browser. */
  readonly plain: Fetcher;
  readonly habits: Habits;
}

/** One page in a tab of its own. The first to come of its rendering, a redirect, a failure and the time-out ends it. */
export class Visit {
  /** With the fragment that says which page of a form it is. */
  readonly #address: string;
  readonly #url: URL;
  readonly #request: FetchOptions;
  readonly #settings: VisitSettings;
  readonly #over = new AbortController();
  readonly #subrequests: Subrequests;
  #resolve!: (response: FetchResponse) => void;
  #reject!: (reason: unknown) => void;
  #watchdog: NodeJS.Timeout | undefined;
  /** Of the document in the tab. Undefined while one is on its way. */
  #head: FetchResponse | undefined;
  #loads = 0;
  /** The open requests for scripts, and those to the page's own site. */
  readonly #awaited = new Set<PausedRequest>();
  #unfinished: Unfinished | undefined;
  /** Set once the page has loaded, and is being scrolled and pressed. */
  #pager: Pager | undefined;

  constructor(address: string, request: FetchOptions, settings: VisitSettings) {
    const url = parseWebUrl(address);
    this.#address = address;
    this.#url = url;
    this.#request = request;
    this.#settings = settings;
    // Every open subrequest listens.
    setMaxListeners(0, this.#over.signal);
    this.#subrequests = new Subrequests(settings, { url, named: request.named }, this.#over.signal);
  }

  /** Whether the page has been requested. Until then, a failure is the browser's and not the page's. */
  get begun(): boolean {
    return this.#loads > 0;
  }

  async run(context: BrowserContext): Promise<FetchResponse> {
    const { signal } = this.#request;
    const { timeoutMs } = this.#settings.transport;
    signal?.throwIfAborted();
    const outcome = new Promise<FetchResponse>((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    const abort = () => this.#reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#watchdog = setTimeout(() => this.#reject(timedOut(timeoutMs)), timeoutMs);
    const opening = openTab(context, {
      onNavigation: (request) => this.#navigate(request).catch(this.#reject),
      onSubrequest: (request) => this.#serve(request),
      onSocket: (url) => this.#noteSocket(url),
      onGone: () => this.#reject(new Error('The tab has gone.')),
    });
    opening.then((tab) => this.#render(tab)).then(this.#resolve, this.#reject);
    try {
      return await outcome;
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof CrawlerError ? error : crashed(error);
    } finally {
      clearTimeout(this.#watchdog);
      this.#watchdog = undefined;
      signal?.removeEventListener('abort', abort);
      this.#over.abort();
      // Not waited for, since a page that hangs is slow to close.
      opening.then((tab) => tab.close()).catch(() => {});
    }
  }

  async #serve(request: PausedRequest): Promise<void> {
    const { data, sources } = this.#subrequests;
    const [isScript, isOwn] = [request.type === 'Script', data.isOwn(request.url)];
    if (isScript || isOwn) this.#awaited.add(request);
    await this.#subrequests.serve(request);
    this.#awaited.delete(request);
    // A script on another site draws the page as much as its own do.
    if (isScript && !isOwn && request.response) sources.offer(request.url, request.response);
  }

  /** One to another site is as a rule a chat's or a tracker's, and is only told of. */
  #noteSocket({ href }: URL): void {
    const url = new URL(href.replace(/^ws/, 'http'));
    if (this.#subrequests.data.isOwn(url)) this.#unfinished = 'socket';
    this.#settings.onSubrequestError?.(url, new CrawlerError('connection', 'WebSockets do not connect.'));
  }

  #noteBusy(): void {
    this.#unfinished ??= 'busy';
    const message = 'It was still loading when it was taken. If it is only slow, raise the time-out.';
    this.#settings.onSubrequestError?.(this.#url, new CrawlerError('timeout', message, { option: 'timeoutMs' }));
  }

  async #navigate(request: PausedRequest): Promise<void> {
    if (this.#loads === 0) return this.#load(request);
    this.#pager?.noteNavigation(request);
    const mayLeave = request.method === 'GET' && !this.#pager;
    // Whether to go elsewhere is the crawler's decision, as it is for any redirect.
    if (mayLeave && request.url.href !== this.#url.href) return this.#resolve(redirectTo(request.url));
    const mayReload = mayLeave && this.#loads <= MAX_RELOADS && this.#request.form === undefined;
    return mayReload ? this.#load(request) : request.stay();
  }

  async #load(request: PausedRequest): Promise<void> {
    const load = ++this.#loads;
    this.#head = undefined;
    const { named, form, wantsBody } = this.#request;
    const response = await this.#settings.transport.send(this.#url, {
      method: form === undefined ? 'GET' : 'POST',
      headers: {
        ...request.headers,
        ...(form !== undefined && { 'content-type': 'application/x-www-form-urlencoded' }),
      },
      body: form,
      named,
      wantsBody,
      signal: this.#over.signal,
    });
    // A later reload has taken this one's place.
    if (load !== this.#loads) return;
    const page = forRendering(response);
    if (!page) {
      await request.stay(response.headers['set-cookie']);
      return this.#resolve(response);
    }
    this.#watchdog?.refresh();
    await request.answer(page);
    this.#head = response;
  }

  async #render(tab: Tab): Promise<FetchResponse> {
    await tab.navigate(new URL(this.#url.href + routeOf(this.#address)));
    const { head } = await this.#settle(tab);
    const { transport, maxScrolls, plain, habits } = this.#settings;
    const { truncateAtBytes, pace, form } = this.#request;
    const maxBytes = Math.max(transport.maxBytes, truncateAtBytes ?? 0);
    const url = this.#url;
    const { data, sources } = this.#subrequests;
    const keepAlive = () => void this.#watchdog?.refresh();
    const replay = new Replay(
      plain,
      this.#url,
      { ...this.#request, signal: this.#over.signal },
      { ...this.#settings, keepAlive },
    );
    this.#pager = new Pager(this.#address, habits, {
      tab,
      keepAlive,
      subrequests: this.#subrequests,
      settle: async () => (await this.#settle(tab)).extent,
      pause: (ms) => sleep(ms, undefined, { signal: this.#over.signal }),
      gapMs: pace?.gapMs ?? 0,
      async snapshot() {
        const html = await tab.evaluate<string | null>(serialize(url, maxBytes));
        return html === null ? undefined : html;
      },
    });
    const paged = await this.#pager.run(maxScrolls, async (html) =>
      form === undefined ? replay.complete(html, data.all) : undefined,
    );
    if (!paged) throw tooLarge(maxBytes);
    const kept = paged.data ?? data.all;
    const isKnown =
      form === undefined && !this.#unfinished && (paged.data !== undefined || (await replay.wouldDo(paged.html, kept)));
    const html = withData(isKnown ? sources.noted(paged.html) : withoutMarks(paged.html), kept, maxBytes);
    const body = new TextEncoder().encode(html).subarray(0, truncateAtBytes);
    if (body.length > maxBytes) throw tooLarge(maxBytes);
    return rendered(head, body, {
      ...(isKnown && { etag: sources.tagWith(head.body) }),
      [REST_HEADER]: paged.rest,
      [UNFINISHED_HEADER]: this.#unfinished,
    });
  }

  /** Waits until neither the page's extent nor its requests have stirred for `settleMs`, or patience runs out. */
  async #settle(tab: Tab): Promise<{ extent: Extent; head: FetchResponse }> {
    const { settleMs, transport } = this.#settings;
    const start = performance.now();
    let last = { state: '', since: start };
    let most = { elements: 0, characters: 0, since: start };
    for (; ; await sleep(POLL_MS, undefined, { signal: this.#over.signal })) {
      // Measuring fails when a reload replaces the document meanwhile.
      const extent = await tab.evaluate<Extent>(MEASURE).catch(() => undefined);
      const now = performance.now();
      const head = this.#head;
      const state = JSON.stringify([extent, this.#loads, Boolean(head)]);
      if (state !== last.state) last = { state, since: now };
      if (!head || !extent?.parsed) continue;
      const quietMs = now - Math.max(last.since, this.#subrequests.lastActive);
      const patienceMs = Math.max(transport.timeoutMs * PATIENCE, settleMs);
      if (extent.elements > most.elements || extent.characters > most.characters + CLOCK_LENGTH)
        most = { elements: Math.max(most.elements, extent.elements), characters: extent.characters, since: now };
      if (quietMs > settleMs) return { extent, head };
      if (now - start <= patienceMs) continue;
      // A clock, a carousel or a tracker keeps a page astir that lacks nothing.
      if (this.#awaited.size > 0 || now - most.since < patienceMs / 2) this.#noteBusy();
      return { extent, head };
    }
  }
}

function timedOut(timeoutMs: number): CrawlerError {
  return new CrawlerError(
    'timeout',
    `The page was not rendered within ${timeoutMs / 1000} s. If it is only slow, raise the time-out.`,
    { option: 'timeoutMs' },
  );
}

function crashed(cause: unknown): CrawlerError {
  return new CrawlerError(
    'unreadable',
    'The browser crashed or lost the page, perhaps for lack of memory. Try again, or read it without rendering.',
    { cause },
  );
}

function tooLarge(maxBytes: number): CrawlerError {
  return new CrawlerError(
    'page-too-large',
    `The rendered page is larger than the limit of ${maxBytes} bytes. Raise the size limit to read it.`,
    { option: 'maxBytes' },
  );
}
