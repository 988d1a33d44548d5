import { ApiWalk } from './api-walk.js';
import { digestOf } from './digest.js';
import { Discovery, isOpen } from './discovery.js';
import {
  type Copy,
  canonicalOf,
  copyOfBody,
  copyOfCanonical,
  copyOfFirstPage,
  copyOfParent,
  notesAbout,
  releaseAlias,
  setAside,
} from './duplicates.js';
import {
  CrawlerError,
  type FailureReason,
  fatalAt,
  isAboutUrl,
  isSkipReason,
  passingCause,
  type SkipReason,
} from './errors.js';
import type { Frontier, Lead, QueuedUrl, Step, VisitedPage } from './frontier.js';
import { CACHED, type Ledger } from './ledger.js';
import { limit } from './limits.js';
import type { CrawlOptions } from './options.js';
import { addressOf, isLogIn } from './outline.js';
import { parsePage } from './parse-markup.js';
import { Politeness } from './politeness.js';
import { type Answer, type Arrival, followRedirects, type PageRequest, type Redirect, request } from './request.js';
import { Retries } from './retries.js';
import { Scope } from './scope.js';
import type { Start } from './seeds.js';
import { Session } from './session.js';
import { isBadRequest } from './statuses.js';
import { normalizeUrl, routeOf, siteOf } from './urls.js';

/** The note that lists where seeds have moved to, one URL a line. */
const MOVED_SEEDS = 'moved seeds';

/** The note that a sitemap has listed addresses. A frontier that keeps it for later crawls lets them miss the sitemap. */
const noteOfSitemap = (url: string) => `sitemap ${digestOf(url)}`;

const CUT_OFF = {
  state: 'failed',
  reason: 'unreadable',
  message: 'The sitemap is cut off before its end.',
  isGap: true,
} as const;

const RESTS = {
  limit: 'Its list was still growing at the limit on scrolls and presses. A higher one goes further.',
  failed: 'A request for more of its list failed. Scrape again later, perhaps with a longer delay.',
  refused:
    'Its button for more sends a request that might change something, so that was not sent. Give the addresses of its further pages, or of its API.',
} as const;

const UNFINISHED = {
  busy: 'It was still loading when it was taken, so it may lack data. A longer time-out waits longer.',
  socket:
    'It asks its site for a WebSocket, which does not connect, so data that comes only that way is missing. Give the address of its API, or save the page from a browser.',
} as const;

type Wish = Pick<PageRequest, 'expects' | 'form' | 'name'>;

/** Where a redirect went, normalized. */
interface Hop {
  readonly url: string;
  readonly isPermanent: boolean;
}

/** What one URL's turn consists of. Only `begin` may run ahead of that turn, and it changes nothing. */
export class Visits {
  readonly #options: CrawlOptions;
  readonly #frontier: Frontier;
  readonly #ledger: Ledger;
  readonly #starts: ReadonlyMap<string, Start>;
  readonly #maxRedirects: number;
  readonly #scope: Scope;
  readonly #politeness: Politeness;
  readonly #retries: Retries;
  readonly #discovery: Discovery;
  readonly #walk: ApiWalk;
  readonly #session: Session;
  /** The seeds that have failed in this sitting while the crawl had no page. */
  readonly #badSeeds: { readonly entry: QueuedUrl; readonly error: CrawlerError }[] = [];
  /** Whether the crawl has asked for no page but its one seed. */
  #isAlone: boolean;

  constructor(
    starts: ReadonlyMap<string, Start>,
    frontier: Frontier,
    ledger: Ledger,
    options: CrawlOptions,
    signal: AbortSignal,
  ) {
    this.#options = options;
    this.#frontier = frontier;
    this.#ledger = ledger;
    this.#starts = starts;
    this.#isAlone = starts.size === 1 && ledger.progress.pages === 0;
    this.#maxRedirects = limit(options, 'maxRedirects');
    this.#scope = new Scope(options);
    const origins = new Set<string>();
    for (const { request: url, search } of starts.values()) {
      this.#scope.add(url);
      if (search?.formPage) this.#scope.add(new URL(search.formPage.url));
      // A form's action is the page's choice, not the user's.
      origins.add(search ? new URL(search.namedUrl).origin : url.origin);
    }
    this.#politeness = new Politeness(options, origins, signal);
    this.#discovery = new Discovery(ledger, this.#scope, starts, options);
    this.#walk = new ApiWalk(ledger, this.#discovery);
    this.#session = new Session(ledger);
    const witnessOf = async (site: string) => (await ledger.notes([`witness ${site}`]))[0];
    this.#retries = new Retries(
      options,
      { witnessOf, probe: (url) => this.#request(url, { expects: 'seed' }) },
      signal,
    );
  }

  /** Queues the seeds that the frontier has not met, and restores the scope. */
  async open(): Promise<void> {
    const [moved] = await this.#ledger.notes([MOVED_SEEDS]);
    for (const root of moved.split('\n')) if (root) this.#scope.add(new URL(root));
    const urls = [...this.#starts.keys()];
    const standings = await this.#ledger.standings(urls);
    const fresh = urls.filter((_, i) => !standings[i]);
    for (const url of fresh) {
      const trail = { role: 'seed', depth: 0, level: 0, search: this.#starts.get(url)?.search && url } as const;
      this.#ledger.record({ url, state: 'queued', round: 0, trail }, undefined);
    }
    if (fresh.length > 0) this.#ledger.endStep();
  }

  /** Asks again for what set cookies in earlier sittings. Call it before the first turn. It records nothing. */
  async regainCookies(): Promise<void> {
    for (const url of await this.#session.open()) {
      for (let tries: number | undefined = 0; tries !== undefined; )
        tries = await this.#revisit({ url, state: 'queued', round: 0, trail: { depth: 0, level: 0, tries } });
      this.#session.endTurn(url, false);
    }
  }

  /** A site may keep the results of a POST in the session, where the next POST would replace them. */
  mayRunAhead(entry: QueuedUrl): boolean {
    return this.#formOf(entry) === undefined;
  }

  async begin(entry: QueuedUrl): Promise<Answer> {
    if (entry.trail.tries) await this.#retries.wait(entry.url);
    const start = this.#startOf(entry);
    return this.#request(
      start?.request ?? new URL(entry.url),
      { ...wishOf(entry), form: this.#formOf(entry) },
      entry.url,
    );
  }

  /** The time that its host asks for between two requests. */
  gapMsBefore({ url }: QueuedUrl): number {
    return this.#politeness.gapMsAt(new URL(url));
  }

  /**
   * Reads at once what these turns would read one by one, for as many of the first as the ledger's caches hold, and
   * gives that number. It only saves time. A turn whose request has failed has no answer.
   */
  async prepare(turns: readonly { readonly entry: QueuedUrl; readonly answer?: Answer }[]): Promise<number> {
    const [urls, keys] = [new Set<string>(), new Set<string>()];
    let count = 0;
    for (const { entry, answer } of turns) {
      if (urls.size > CACHED.urls / 2 || keys.size > CACHED.notes / 2) break;
      count++;
      const page = answer?.type === 'page' ? answer.page : undefined;
      for (const key of notesAbout(entry, page)) keys.add(key);
      if (answer?.type === 'redirect') urls.add(normalizeUrl(answer.target));
      if (!page) continue;
      if (page.outline.canonical) urls.add(page.outline.canonical);
      const { isLeaf, search } = entry.trail;
      if (!isLeaf && search === undefined && this.#options.maxLinkDepth !== 0)
        for (const { url } of page.outline.links) urls.add(url);
    }
    await Promise.all([this.#ledger.standings([...urls]), this.#ledger.notes([...keys])]);
    return count;
  }

  /** Ends a step of the ledger, which the caller commits. */
  async finish(entry: QueuedUrl, first: Promise<Answer>, startedAt: number): Promise<Step> {
    const start = this.#startOf(entry);
    const url = start?.request ?? new URL(entry.url);
    let form = this.#formOf(entry);
    const hops: Hop[] = [];
    this.#isAlone &&= entry.trail.role !== undefined;
    let arrival: Arrival;
    try {
      arrival = await followRedirects(url, await first, this.#maxRedirects, (redirect, chain) => {
        if (!redirect.keepsForm) form = undefined;
        hops.push({ url: normalizeUrl(redirect.target), isPermanent: redirect.isPermanent });
        return this.#hop(entry, redirect, chain.map(normalizeUrl), form);
      });
      // Results are parsed in full, and a failure of that must come before anything is recorded.
      if (arrival.type === 'page' && entry.trail.search) parsePage(arrival.page.body, arrival.page.contentType);
    } catch (error) {
      if (!isAboutUrl(error)) throw error;
      this.#session.endTurn(entry.url, false);
      return this.#fail(entry, error, startedAt, leadOf(entry.url, hops, hops.at(-1)?.url));
    }
    this.#session.endTurn(entry.url, true);
    this.#retries.answered(url);
    const isCutOff = arrival.type !== 'page' && arrival.sitemap.isCutOff && (await this.#wasSitemap(entry));
    this.#ledger.settle({ url: entry.url, ...(isCutOff ? CUT_OFF : { state: 'done' }) });
    if (arrival.type === 'page')
      return this.#accept(entry, { ...arrival.page, url: nameOf(entry, start, hops.at(-1)?.url) }, hops);
    const base = new URL(arrival.url);
    const urls = arrival.sitemap.locations.map((location) => addressOf(location, base) ?? location);
    if (!arrival.sitemap.isCutOff) this.#ledger.note(noteOfSitemap(entry.url), urls.length > 0 ? 'read' : '');
    if (entry.trail.role === 'seed') await this.#widen(base);
    if (arrival.sitemap.isIndex) await this.#discovery.addSitemaps(entry, urls, 'sitemap');
    else await this.#discovery.addPages(entry, urls, arrival.url);
    return this.#ledger.endStep();
  }

  /** Throws if no seed could be read. They are queued again, so that the same frontier serves for another attempt. */
  async close(lastRound: number): Promise<void> {
    // No other page needs its cookies, so the next crawl may ask whether it has changed.
    if (this.#isAlone && this.#ledger.progress.queued === 0 && this.#session.forget()) this.#ledger.endStep();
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

  #startOf(entry: QueuedUrl): Start | undefined {
    return entry.trail.role === 'seed' ? this.#starts.get(entry.url) : undefined;
  }

  #formOf(entry: QueuedUrl): string | undefined {
    return this.#startOf(entry)?.search?.form ?? entry.trail.form;
  }

  /** The number of failed tries, if it is worth another. */
  async #revisit(entry: QueuedUrl): Promise<number | undefined> {
    const start = this.#starts.get(entry.url);
    const [url, startedAt] = [start?.request ?? new URL(entry.url), performance.now()];
    let form = start?.search?.form;
    const ask = (target: URL) => this.#request(target, { expects: 'seed', form }, entry.url);
    try {
      await this.#retries.wait(entry.url);
      await followRedirects(url, await ask(url), this.#maxRedirects, ({ target, keepsForm }) => {
        if (!start) this.#checkScope(target);
        if (!keepsForm) form = undefined;
        return ask(target);
      });
    } catch (error) {
      if (!isAboutUrl(error)) throw error;
      return this.#retries.judge(entry, error, startedAt);
    }
    this.#retries.answered(url);
    return undefined;
  }

  #checkScope(target: URL): void {
    const refusal = this.#scope.refusalOf(target);
    if (refusal) throw new CrawlerError(refusal.reason, refusal.message, { option: refusal.option });
  }

  /** `turn` is the URL whose turn the request is part of. */
  async #request(url: URL, wish: Wish, turn?: string): Promise<Answer> {
    await this.#politeness.permit(url);
    const frontier = this.#frontier;
    const key = normalizeUrl(url);
    const { fetcher } = this.#politeness;
    const isPlain = wish.form === undefined && wish.name === undefined && wish.expects !== 'sitemap';
    const isConditional = isPlain && !(turn && this.#session.needsAnswer(turn));
    const earlier = async () => frontier.earlierPage?.(key);
    const page = isConditional && (await frontier.isCurrent?.(key, fetcher.visitor)) ? await earlier() : undefined;
    // A form's token belongs to the session that fetched it.
    if (page?.outline.links.every(({ form }) => !form)) return { type: 'page', page };
    const validators = isConditional ? await frontier.validatorsOf?.(key, fetcher.visitor) : undefined;
    const named = this.#politeness.isNamed(url);
    const { showsRoutes, hasLogin } = this.#options.fetcher;
    // The further page of a form cannot be asked for out of its turn.
    const fetch = turn && wish.name === undefined ? this.#session.watch(turn, fetcher) : fetcher.fetch;
    return request({ ...fetcher, fetch, showsRoutes, hasLogin }, url, { ...wish, named, validators, earlier });
  }

  async #hop(entry: QueuedUrl, { target }: Redirect, chain: readonly string[], form?: string): Promise<Answer> {
    const { role, search } = entry.trail;
    if (role === undefined) this.#checkScope(target);
    await this.#politeness.permit(target);
    const url = normalizeUrl(target);
    const hasOwnName = ((role === 'seed' && search !== undefined) || entry.trail.form !== undefined) && !target.search;
    // A server may insist on another spelling of the very URL that was requested.
    if (!hasOwnName && !chain.includes(url) && !isOpen(await this.#ledger.standing(url))) {
      if (await this.#leadsBack(url, chain))
        throw new CrawlerError('too-many-redirects', 'That redirects back, in a loop.');
      for (const step of chain) this.#ledger.note(`redirect ${digestOf(step)}`, url);
      throw new CrawlerError('duplicate', 'That address is dealt with on its own.');
    }
    return this.#request(target, { ...wishOf(entry), form }, entry.url);
  }

  /** Without this, linked URLs that redirect to each other would all pass for duplicates, and none would fail. */
  async #leadsBack(start: string, chain: readonly string[]): Promise<boolean> {
    let url = start;
    for (let hops = 0; url && hops < this.#maxRedirects; hops++) {
      [url] = await this.#ledger.notes([`redirect ${digestOf(url)}`]);
      if (chain.includes(url)) return true;
    }
    return false;
  }

  async #fail(
    entry: QueuedUrl,
    error: CrawlerError & { code: SkipReason | FailureReason },
    startedAt: number,
    lead: Lead,
  ): Promise<Step> {
    const { url, trail } = entry;
    const { code, message, option } = error;
    const tries = trail.role === 'guess' ? undefined : await this.#retries.judge(entry, error, startedAt);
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

  async #accept(entry: QueuedUrl, page: VisitedPage, hops: readonly Hop[]): Promise<Step> {
    const ledger = this.#ledger;
    const { headline, isData } = page.outline;
    if (entry.trail.role === 'seed') await this.#widen(new URL(page.url));
    if (isData && !(await this.#walk.step(entry, page))) return ledger.endStep();
    const copy = await this.#copyOf(entry, page);
    const end = copy?.original ?? page.url;
    for (const [i, { url }] of hops.entries()) {
      const was = await ledger.standing(url);
      // A page that is set aside may be asked for again, and its redirects must then still lead to it.
      if (isOpen(was) && !copy?.awaits)
        ledger.record({ url, state: 'done', ...leadOf(url, hops.slice(i + 1), end) }, was);
    }
    const outcome = copy
      ? ({ state: 'skipped', reason: copy.reason, message: copy.message } as const)
      : ({ state: 'done' } as const);
    ledger.settle({ url: entry.url, ...outcome, ...leadOf(entry.url, hops, end) });
    if (!copy) ledger.record({ url: page.url, state: 'done', headline }, await ledger.standing(page.url));
    await releaseAlias(ledger, entry, headline);
    if (copy?.awaits) {
      setAside(ledger, entry, headline, copy.awaits);
      await this.#discovery.addPages(entry, [copy.awaits], page.url);
    }
    const url = new URL(page.url);
    const isSeed = entry.trail.role === 'seed';
    if (isSeed && !isData && isLogIn(page, hops.length > 0)) {
      const cause = hops.length > 0 ? `It leads to a log-in, ${page.url}.` : 'It asks for a log-in.';
      await ledger.noteRest(
        entry.url,
        `${cause} Log in with your browser, and give its cookies.`,
        'cookieFile',
        'log-in',
      );
    }
    const { rest, unfinished } = page.outline;
    if (rest && !copy) await ledger.noteRest(page.url, RESTS[rest], rest === 'limit' ? 'maxScrolls' : undefined);
    if (unfinished && !copy)
      await ledger.noteRest(page.url, UNFINISHED[unfinished], unfinished === 'busy' ? 'timeoutMs' : undefined);
    if (isData) await this.#discovery.addItems(entry, page);
    else if (!copy || copy.leadsOn) await this.#discovery.followLinks(entry, page);
    const witness = `witness ${siteOf(url)}`;
    if (!(await ledger.notes([witness]))[0]) ledger.note(witness, page.url);
    if (
      isSeed &&
      !isData &&
      !entry.trail.search &&
      (this.#options.sitemaps ?? this.#options.maxLinkDepth === undefined)
    ) {
      const named = (await this.#politeness.robotsOf(url)).sitemaps.flatMap(
        (each) => addressOf(each, new URL(url.origin)) ?? [],
      );
      if (named.length > 0) await this.#discovery.addSitemaps(entry, named, 'sitemap');
      else await this.#discovery.addSitemaps(entry, [`${url.origin}/sitemap.xml`], 'guess');
    }
    return ledger.endStep(copy ? undefined : page);
  }

  async #copyOf(entry: QueuedUrl, page: VisitedPage): Promise<Copy | undefined> {
    const { role, search, standsAlone, referrer } = entry.trail;
    const isFree =
      this.#options.canonical === false ||
      role === 'seed' ||
      search !== undefined ||
      standsAlone ||
      // All the routes of an application have its one canonical link.
      routeOf(page.url) !== '' ||
      entry.trail.form !== undefined;
    const canonical = isFree ? undefined : canonicalOf(page);
    const isUsable = canonical && !this.#scope.refusalOf(canonical);
    const alias = isUsable ? await copyOfCanonical(this.#ledger, page, canonical.href) : undefined;
    return (
      alias ??
      (await copyOfBody(this.#ledger, page, referrer)) ??
      (await copyOfParent(this.#ledger, page, referrer)) ??
      copyOfFirstPage(this.#ledger, page)
    );
  }

  /** A seed that redirects takes the crawl with it. */
  async #widen(root: URL): Promise<void> {
    if (!this.#scope.add(root)) return;
    const [moved] = await this.#ledger.notes([MOVED_SEEDS]);
    this.#ledger.note(MOVED_SEEDS, `${moved}${root.origin}${root.pathname}\n`);
    this.#discovery.forgetVerdicts();
  }
}

/** Of a URL that took these hops to `end`. One that came back to itself leads nowhere. */
function leadOf(url: string, hops: readonly Hop[], end: string | undefined): Lead {
  if (end === undefined || end === url) return {};
  if (hops.length === 0) return { leadsTo: end };
  return { leadsTo: end, redirect: hops.every(({ isPermanent }) => isPermanent) ? 'permanent' : 'temporary' };
}

function wishOf({ url, trail: { role, walk, form } }: QueuedUrl): Wish {
  const expects = walk ? 'data' : role === undefined ? 'html' : role === 'seed' ? 'seed' : 'sitemap';
  return { expects, name: form === undefined ? undefined : url };
}

/** The final URL. Where searches for different terms could end at the same one, the term is added as a fragment. */
function nameOf(entry: QueuedUrl, start: Start | undefined, lastHop: string | undefined): string {
  if (lastHop === undefined || (entry.trail.form !== undefined && !lastHop.includes('?'))) return entry.url;
  if (!start?.search || lastHop.includes('?')) return lastHop;
  const { hash, search } = new URL(entry.url);
  return `${lastHop}#${(hash || search).slice(1)}`;
}
