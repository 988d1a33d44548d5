import type { ApiWalk } from './api-walk.js';
import { type Discovery, isOpen } from './discovery.js';
import {
  type Copy,
  canonicalOf,
  copyOfBody,
  copyOfCanonical,
  copyOfFirstPage,
  copyOfParent,
  releaseAlias,
  setAside,
} from './duplicates.js';
import type { QueuedUrl, Step, VisitedPage } from './frontier.js';
import { type Hop, leadOf } from './hops.js';
import type { Ledger } from './ledger.js';
import type { CrawlSettings } from './options.js';
import { addressOf, isLogIn } from './outline.js';
import type { Politeness } from './politeness.js';
import { type Requests, witnessKey } from './requests.js';
import type { Scope } from './scope.js';
import { routeOf, siteOf } from './urls.js';

/** The note that lists where seeds have moved to, one URL a line. */
const MOVED_SEEDS = 'moved seeds';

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

/** Decides whether a page that has come is one of the crawl's or a copy, and what it leads to. */
export class Acceptance {
  readonly #options: CrawlSettings;
  readonly #ledger: Ledger;
  readonly #scope: Scope;
  readonly #politeness: Politeness;
  readonly #discovery: Discovery;
  readonly #walk: ApiWalk;

  constructor(
    ledger: Ledger,
    { scope, politeness }: Requests,
    discovery: Discovery,
    walk: ApiWalk,
    options: CrawlSettings,
  ) {
    this.#options = options;
    this.#ledger = ledger;
    this.#scope = scope;
    this.#politeness = politeness;
    this.#discovery = discovery;
    this.#walk = walk;
  }

  /** Gives the scope back what `widen` added in earlier sittings. */
  async restoreScope(): Promise<void> {
    const [moved] = await this.#ledger.notes([MOVED_SEEDS]);
    for (const root of moved.split('\n')) if (root) this.#scope.add(new URL(root));
  }

  /** Ends the turn's step. */
  async accept(entry: QueuedUrl, page: VisitedPage, hops: readonly Hop[]): Promise<Step> {
    const ledger = this.#ledger;
    const { headline, isData } = page.outline;
    if (entry.trail.role === 'seed') await this.widen(new URL(page.url));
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
    const witness = witnessKey(siteOf(url));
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
  async widen(root: URL): Promise<void> {
    if (!this.#scope.add(root)) return;
    const [moved] = await this.#ledger.notes([MOVED_SEEDS]);
    this.#ledger.note(MOVED_SEEDS, `${moved}${root.origin}${root.pathname}\n`);
    this.#discovery.forgetVerdicts();
  }
}
