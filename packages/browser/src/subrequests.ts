import { CrawlerError, type FetchResponse } from '@ternary/crawler';
import type { Transport } from '@ternary/crawler/internal';
import PQueue from 'p-queue';
import type { AssetCache } from './asset-cache.js';
import { FetchedData } from './fetched-data.js';
import { MAX_REQUESTS_OF_PAGE, MAX_REQUESTS_TO_ORIGIN, MAX_SUBREQUESTS } from './limits.js';
import type { PausedRequest } from './paused-request.js';
import { Sources } from './sources.js';

/** What can change a page's content. Style sheets can, since the layout decides when a page asks for more. */
const NEEDED = new Set(['Script', 'Stylesheet', 'XHR', 'Fetch', 'Preflight', 'Document', 'Other']);
const CACHED = new Set(['Script', 'Stylesheet']);

export interface Network {
  readonly transport: Transport;
  readonly cache: AssetCache;
  readonly namedOrigins: ReadonlySet<string>;
  readonly onSubrequestError: ((url: URL, error: CrawlerError) => void) | undefined;
}

/** A scroll or a press, and what became of the requests that it caused to the page's own site. */
export interface Step {
  allows?(request: PausedRequest): boolean;
  /** Whether it has asked that site for anything. */
  hasAsked?: boolean;
  hasFailed?: boolean;
}

/** Fetches what one page asks for, and knows whether it is waiting for anything. */
export class Subrequests {
  readonly #network: Network;
  readonly #page: { readonly url: URL; readonly named: boolean };
  readonly #signal: AbortSignal;
  readonly #gate = new PQueue({ concurrency: MAX_REQUESTS_OF_PAGE });
  readonly #gateOfOrigin = new Map<string, PQueue>();
  readonly #pending = new Set<PausedRequest>();
  /** The JSON that the page has fetched from its own site. */
  readonly data: FetchedData;
  readonly sources: Sources = new Sources();
  #step: Step = {};
  #started = 0;
  #lastEnd = 0;

  constructor(network: Network, page: { readonly url: URL; readonly named: boolean }, signal: AbortSignal) {
    this.#network = network;
    this.#page = page;
    this.#signal = signal;
    this.data = new FetchedData(page.url, network.namedOrigins);
  }

  /** When a request was last open, on the clock of `performance.now`. */
  get lastActive(): number {
    return this.#pending.size > 0 ? performance.now() : this.#lastEnd;
  }

  /** Starts a new allowance of requests. Those still open are taken for long polls, and no longer waited for. */
  nextStep(step: Step): void {
    this.#step = step;
    this.#started = 0;
    this.#pending.clear();
  }

  /** Never rejects: a page has to cope with a request that fails. */
  async serve(request: PausedRequest): Promise<void> {
    // A crawl reads the site's frames as pages of their own, and those of other origins are mostly advertisements.
    const isForeignFrame = request.type === 'Document' && request.url.origin !== this.#page.url.origin;
    const isIcon = request.type === 'Other' && request.headers.accept?.startsWith('image/');
    if (!NEEDED.has(request.type) || isForeignFrame || isIcon) return request.refuse();
    const step = this.#step;
    const isOwnCall = !CACHED.has(request.type) && this.data.isOwn(request.url);
    step.hasAsked ||= isOwnCall;
    if (!CACHED.has(request.type) && step.allows?.(request) === false) return request.refuse();
    this.#pending.add(request);
    try {
      if (++this.#started > MAX_SUBREQUESTS) {
        throw new CrawlerError('url-limit', `The page has made more than ${MAX_SUBREQUESTS} requests.`);
      }
      const response = await this.#fetch(request);
      if (isOwnCall) this.data.offer(request, response);
      else if (request.type === 'Script' && this.data.isOwn(request.url)) this.sources.offer(request.url, response);
      // Past its last page, an API may well answer 404 or 400.
      step.hasFailed ||= isOwnCall && response.status > 400 && response.status !== 404;
      await request.answer(response);
    } catch (error) {
      step.hasFailed ||= isOwnCall && error instanceof CrawlerError;
      await request.refuse();
      if (error instanceof CrawlerError && !this.#signal.aborted) this.#network.onSubrequestError?.(request.url, error);
    } finally {
      if (this.#pending.delete(request)) this.#lastEnd = performance.now();
    }
  }

  async #fetch({ url, method, headers, body, type }: PausedRequest): Promise<FetchResponse> {
    const { transport, cache, namedOrigins } = this.#network;
    // A page that the user did not name gains no rights by asking for an origin that they did.
    const named = this.#page.named && (url.origin === this.#page.url.origin || namedOrigins.has(url.origin));
    const key = method === 'GET' && CACHED.has(type) ? `${named} ${headers.origin} ${url.href}` : undefined;
    const cached = key && cache.get(key);
    if (cached) return cached;

    const gateOfOrigin = this.#gateOfOrigin.get(url.origin) ?? new PQueue({ concurrency: MAX_REQUESTS_TO_ORIGIN });
    this.#gateOfOrigin.set(url.origin, gateOfOrigin);
    const send = () => transport.send(url, { method, headers, body, named, signal: this.#signal });
    const response = await gateOfOrigin.add(() => this.#gate.add(send));
    if (key) cache.offer(key, response);
    return response;
  }
}
