import QuickLRU from 'quick-lru';
import { refusalOfAction } from './actions.js';
import { digestOf } from './digest.js';
import type { Refusal } from './errors.js';
import type { QueuedUrl, Standing, Trail, VisitedPage, Walk } from './frontier.js';
import { laneOf, ROUNDS_PER_DEPTH, roundsFor, SITEMAP_LANE } from './lanes.js';
import type { Ledger } from './ledger.js';
import { limit } from './limits.js';
import type { CrawlSettings } from './options.js';
import { gistOf, type PageLink } from './outline.js';
import { pageNumberOf, turnsPage } from './pagination.js';
import type { Scope } from './scope.js';
import { resultsOn, turnsResults } from './search-results.js';
import type { Start } from './seeds.js';
import { filtersOf, isDated, isFarAhead, spellsDate, trap } from './traps.js';
import { isWebUrl, resolveUrl, withoutQuery } from './urls.js';

/** Refusals that another link to the same URL, or a seed's redirect, can overturn. */
const PROVISIONAL = new Set(['nofollow', 'depth-limit', 'off-site', 'outside-path']);
const CACHED_VERDICTS = 4096;

export function isOpen(standing: Standing | undefined): boolean {
  return !standing || (standing.state === 'skipped' && PROVISIONAL.has(standing.reason ?? ''));
}

interface Candidate {
  readonly url: string;
  readonly was: Standing | undefined;
  readonly trail: Trail;
  readonly lane: string;
  readonly refusal?: Refusal;
}

/** The link to the page after this one, in a list whose pages are numbered or behind a form. */
function nextPageAmong(links: readonly PageLink[], page: string): PageLink | undefined {
  const numberOf = (url: string) => pageNumberOf(url) ?? 1;
  const later = links.filter(
    ({ url, form }) => form !== undefined || (turnsPage(url, page) && numberOf(url) > numberOf(page)),
  );
  return later.sort((a, b) => numberOf(a.url) - numberOf(b.url))[0];
}

/** Queues the URLs that pages and sitemaps name, and records why the others are left out. */
export class Discovery {
  readonly #ledger: Ledger;
  readonly #scope: Scope;
  readonly #starts: ReadonlyMap<string, Start>;
  readonly #obeysNofollow: boolean;
  readonly #maxDepth: number | undefined;
  readonly #limits: Record<'maxUrls' | 'maxIdleSteps' | 'maxQueryVariants', number>;
  readonly #verdicts = new QuickLRU<string, Refusal>({ maxSize: CACHED_VERDICTS });

  constructor(ledger: Ledger, scope: Scope, starts: ReadonlyMap<string, Start>, settings: CrawlSettings) {
    this.#ledger = ledger;
    this.#scope = scope;
    this.#starts = starts;
    this.#obeysNofollow = settings.nofollow ?? true;
    this.#maxDepth = settings.maxLinkDepth === undefined ? undefined : limit(settings, 'maxLinkDepth');
    this.#limits = {
      maxUrls: limit(settings, 'maxUrls'),
      maxIdleSteps: limit(settings, 'maxIdleSteps'),
      maxQueryVariants: limit(settings, 'maxQueryVariants'),
    };
  }

  /** Call it when the scope has grown. */
  forgetVerdicts(): void {
    this.#verdicts.clear();
  }

  async followLinks(from: QueuedUrl, page: VisitedPage): Promise<void> {
    const { trail } = from;
    // A list of URLs to read at depth 0 is not asking about all that they link to.
    const isEnd = trail.isLeaf || (this.#maxDepth === 0 && trail.search === undefined);
    if (isEnd && !page.outline.links.some(({ isFrame }) => isFrame)) return;
    const search = trail.search === undefined ? undefined : this.#starts.get(trail.search)?.search;
    const turns = (link: PageLink) =>
      trail.search === undefined
        ? link.next === true || turnsPage(link.url, page.url)
        : turnsResults(link, page, search);
    let { links } = page.outline;
    if (isEnd) links = links.filter(({ isFrame }) => isFrame);
    else if (trail.search !== undefined) {
      const results = this.#maxDepth === 0 ? undefined : resultsOn(page, search);
      links = links.filter((link) => turns(link) || results?.has(link.url));
    }
    const fresh = (await this.#unsettled(links)).map((each) => ({ ...each, isTurn: turns(each.link) }));
    const isCalendar = isDated(page.url);
    const isStep = ({ link, isTurn }: (typeof fresh)[number]) => isTurn || (isCalendar && isDated(link.url));
    const bringsNews = fresh.some((each) => !each.refusal && !isStep(each));
    const numbers: string[] = page.url.match(/\d+/g) ?? [];
    const isOfAddress = (word: string) => (isCalendar ? spellsDate(word, page.url) : numbers.includes(word));
    const gist = !bringsNews && fresh.some(isStep) ? gistOf(page, isOfAddress) : undefined;
    const isEmpty = gist === trail.gist || (isCalendar && (trail.gist === undefined || isFarAhead(page.url)));
    const idle = !bringsNews && isEmpty ? (trail.idle ?? 0) + 1 : 0;
    const following = nextPageAmong(links, page.url);

    const candidates: Candidate[] = [];
    for (const each of [...fresh.filter(({ isTurn }) => isTurn), ...fresh.filter(({ isTurn }) => !isTurn)]) {
      const { link, was, isTurn } = each;
      const isResults = isTurn && trail.search !== undefined;
      const filters = isTurn ? trail.filters : filtersOf(link.url, page.url, trail.filters ?? 0);
      const next: Trail = {
        depth: trail.depth + Number(!isResults && !link.isFrame),
        level: trail.level + Number(!isTurn),
        referrer: page.url,
        search: isResults ? trail.search : undefined,
        isLeaf: trail.isLeaf || (trail.search !== undefined && !isResults && (this.#maxDepth ?? 1) <= 1) || undefined,
        filters: filters || undefined,
        isNext: link === following || undefined,
        form: link.form,
        ...(isStep(each) && { idle, gist }),
      };
      const refusal =
        each.refusal ??
        this.#refusalOf(link, next, isCalendar) ??
        (isTurn ? undefined : await this.#countFilter(link.url, next));
      if (next.isNext && refusal?.reason === 'nofollow')
        await this.#ledger.noteRest(page.url, 'The link to its next page is marked nofollow.', 'nofollow');
      const lane = filters ? 'filters' : laneOf(link.url, isTurn ? 'turn' : 'link', next.level);
      candidates.push({ url: link.url, was, trail: next, lane, refusal });
    }
    await this.#admit(from, candidates);
  }

  /** Queues pages that a sitemap or a canonical link names, at the depth of `from`. */
  async addPages(from: QueuedUrl, urls: readonly string[], referrer: string): Promise<void> {
    const { depth, level, isLeaf } = from.trail;
    const trail = { depth, level, isLeaf, referrer };
    const fresh = await this.#unsettled([...new Set(urls)].map((url) => ({ url })));
    const candidates = fresh.map(({ link: { url }, was, refusal }) => ({
      url,
      was,
      refusal,
      trail,
      lane: laneOf(url, 'listed', 0),
    }));
    await this.#admit(from, candidates);
  }

  /** Queues the next page of an API or a feed. One that is already known is `taken` too. */
  async addTurn(from: QueuedUrl, url: string, referrer: string, walk: Walk): Promise<'taken' | Refusal> {
    const { depth, level } = from.trail;
    const [fresh] = await this.#unsettled([{ url }]);
    if (!fresh) return 'taken';
    const trail = { depth: depth + 1, level, referrer, walk };
    const refusal = fresh.refusal ?? this.#refusalOf(fresh.link, trail, false);
    // A guess is no address of the site's.
    if (!refusal || walk.hasMore)
      await this.#admit(from, [{ url, was: fresh.was, trail, refusal, lane: laneOf(url, 'turn', level) }]);
    return refusal ?? 'taken';
  }

  /** Queues the pages of a feed's items, whose own links are not followed. */
  async addItems(from: QueuedUrl, { url, outline }: VisitedPage): Promise<void> {
    const urls = outline.links.flatMap((link) => (link.next ? [] : link.url));
    if (this.#maxDepth !== 0) await this.addPages({ ...from, trail: { ...from.trail, isLeaf: true } }, urls, url);
  }

  /** A sitemap may lie on any host; the pages that it lists are held to the scope. */
  async addSitemaps(from: QueuedUrl, urls: readonly string[], role: 'sitemap' | 'guess'): Promise<void> {
    const distinct = [...new Set(urls)].filter((url) => URL.canParse(url) && isWebUrl(new URL(url)));
    const standings = await this.#ledger.standings(distinct);
    const trail = { role, depth: 0, level: 0 };
    const candidates = distinct.map((url, i) => ({ url, was: standings[i], trail, lane: SITEMAP_LANE }));
    await this.#admit(
      from,
      candidates.filter(({ was }) => isOpen(was)),
    );
  }

  /** The links about which there is something to decide, each with what its URL alone says against it. */
  async #unsettled(links: readonly PageLink[]) {
    const standings = await this.#ledger.standings(links.map(({ url }) => url));
    const fresh: { link: PageLink; was: Standing | undefined; refusal: Refusal | undefined }[] = [];
    links.forEach((link, i) => {
      const was = standings[i];
      if (!isOpen(was)) return;
      const refusal =
        this.#verdictOn(link.url) ?? (link.deed && refusalOfAction(new URL(link.url), this.#scope.hasLogin, link.deed));
      if (!was || !(refusal || (link.nofollow && this.#obeysNofollow))) fresh.push({ link, was, refusal });
    });
    return fresh;
  }

  #verdictOn(address: string): Refusal | undefined {
    const known = this.#verdicts.get(address);
    if (known) return known;
    const url = resolveUrl(address);
    const refusal = url
      ? this.#scope.refusalOf(url)
      : ({ reason: 'invalid-url', message: 'It is not a valid address.' } as const);
    if (refusal) this.#verdicts.set(address, refusal);
    return refusal;
  }

  #refusalOf(link: PageLink, trail: Trail, isCalendar: boolean): Refusal | undefined {
    // The user asked for the results of a search, whose pagination is hidden from search engines as a matter of course.
    if (link.nofollow && this.#obeysNofollow && trail.search === undefined && !trail.isLeaf) {
      return { reason: 'nofollow', message: `${trail.referrer} asks crawlers not to follow its link to it.` };
    }
    if (trail.depth > (this.#maxDepth ?? Infinity)) {
      const message = `It is ${trail.depth} links from a seed. Raise the depth to follow it.`;
      return { reason: 'depth-limit', message, option: 'maxLinkDepth' };
    }
    const { maxIdleSteps } = this.#limits;
    // A form's address is our own count, so only its content shows that it has stopped moving.
    if ((trail.idle ?? 0) <= (link.form === undefined ? maxIdleSteps : 0)) return undefined;
    const kind = `${isCalendar ? 'a calendar' : 'endless pagination'}, in which ${maxIdleSteps} steps in a row led to nothing new`;
    return trap(kind, 'maxIdleSteps');
  }

  async #countFilter(url: string, trail: Trail): Promise<Refusal | undefined> {
    // Single filters grow with the site. It is their combinations that explode.
    if ((trail.filters ?? 0) < 2) return undefined;
    const { maxQueryVariants } = this.#limits;
    const key = `filters ${digestOf(withoutQuery(url))}`;
    const count = Number((await this.#ledger.notes([key]))[0]);
    if (count < maxQueryVariants) return void this.#ledger.note(key, String(count + 1));
    const kind = `an exploding query, with more than ${maxQueryVariants} combinations of filters on one path`;
    return trap(kind, 'maxQueryVariants');
  }

  async #admit(from: QueuedUrl, candidates: readonly Candidate[]): Promise<void> {
    const ledger = this.#ledger;
    const { maxUrls } = this.#limits;
    const admitted: Candidate[] = [];
    let room = maxUrls - ledger.known;
    for (const [i, candidate] of candidates.entries()) {
      const { url, was, refusal } = candidate;
      if (!was && room-- <= 0) {
        // One record stands for the rest, since recording each is what the limit is there to prevent.
        const others = candidates.length - i - 1;
        const message = `The crawl already knows ${maxUrls} addresses, so this one${others > 0 ? ` and ${others} more from ${from.url}` : ''} found no room. Raise the limit to follow more.`;
        ledger.record({ url, state: 'skipped', reason: 'url-limit', message, option: 'maxUrls' }, was);
        break;
      }
      if (!refusal) admitted.push(candidate);
      else if (!was) ledger.record({ url, state: 'skipped', ...refusal }, was);
    }
    const depths = this.#maxDepth === undefined ? [undefined] : new Set(admitted.map(({ trail }) => trail.depth));
    for (const depth of depths) {
      const group = depth === undefined ? admitted : admitted.filter(({ trail }) => trail.depth === depth);
      const first = Math.max(from.round + 1, (depth ?? 0) * ROUNDS_PER_DEPTH);
      const rounds = await roundsFor(
        ledger,
        group.map(({ lane }) => (depth ? `${depth} ${lane}` : lane)),
        first,
      );
      for (const [i, { url, was, trail }] of group.entries())
        ledger.record({ url, state: 'queued', round: rounds[i], trail }, was);
    }
  }
}
