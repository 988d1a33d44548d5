import { digestOf } from './digest.js';
import { isOpen } from './discovery.js';
import { CrawlerError, isAboutUrl } from './errors.js';
import type { Frontier, QueuedUrl } from './frontier.js';
import type { Hop } from './hops.js';
import type { Ledger } from './ledger.js';
import { limit } from './limits.js';
import type { CrawlOptions } from './options.js';
import { Politeness } from './politeness.js';
import { type Answer, type Arrival, followRedirects, type PageRequest, type Redirect, request } from './request.js';
import { Retries } from './retries.js';
import { Scope } from './scope.js';
import type { Start } from './seeds.js';
import { Session } from './session.js';
import { normalizeUrl } from './urls.js';

type Wish = Pick<PageRequest, 'expects' | 'form' | 'name'>;

/** Of the note that has a page which a site has served, by which an outage is told from one bad address. */
export const witnessKey = (site: string): string => `witness ${site}`;

/** Makes the requests of a crawl's turns. Only `begin` may run ahead of a turn, and it changes nothing. */
export class Requests {
  readonly scope: Scope;
  readonly politeness: Politeness;
  readonly retries: Retries;
  readonly session: Session;
  readonly #options: CrawlOptions;
  readonly #frontier: Frontier;
  readonly #ledger: Ledger;
  readonly #starts: ReadonlyMap<string, Start>;
  readonly #maxRedirects: number;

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
    this.#maxRedirects = limit(options, 'maxRedirects');
    this.scope = new Scope(options);
    const origins = new Set<string>();
    for (const { request: url, search } of starts.values()) {
      this.scope.add(url);
      if (search?.formPage) this.scope.add(new URL(search.formPage.url));
      // A form's action is the page's choice, not the user's.
      origins.add(search ? new URL(search.namedUrl).origin : url.origin);
    }
    this.politeness = new Politeness(options, origins, signal);
    this.session = new Session(ledger);
    const witnessOf = async (site: string) => (await ledger.notes([witnessKey(site)]))[0];
    this.retries = new Retries(options, { witnessOf, probe: (url) => this.#request(url, { expects: 'seed' }) }, signal);
  }

  /** Asks again for what set cookies in earlier sittings. Call it before the first turn. It records nothing. */
  async regainCookies(): Promise<void> {
    for (const url of await this.session.open()) {
      for (let tries: number | undefined = 0; tries !== undefined; )
        tries = await this.#revisit({ url, state: 'queued', round: 0, trail: { depth: 0, level: 0, tries } });
      this.session.endTurn(url, false);
    }
  }

  /** A site may keep the results of a POST in the session, where the next POST would replace them. */
  mayRunAhead(entry: QueuedUrl): boolean {
    return this.#formOf(entry) === undefined;
  }

  async begin(entry: QueuedUrl): Promise<Answer> {
    if (entry.trail.tries) await this.retries.wait(entry.url);
    return this.#request(this.urlOf(entry), { ...wishOf(entry), form: this.#formOf(entry) }, entry.url);
  }

  /** The time that its host asks for between two requests. */
  gapMsBefore({ url }: QueuedUrl): number {
    return this.politeness.gapMsAt(new URL(url));
  }

  /** Follows the redirects of a turn's first answer, and adds each to `hops`, also one that then fails. */
  follow(entry: QueuedUrl, first: Answer, hops: Hop[]): Promise<Arrival> {
    let form = this.#formOf(entry);
    return followRedirects(this.urlOf(entry), first, this.#maxRedirects, (redirect, chain) => {
      if (!redirect.keepsForm) form = undefined;
      hops.push({ url: normalizeUrl(redirect.target), isPermanent: redirect.isPermanent });
      return this.#hop(entry, redirect, chain.map(normalizeUrl), form);
    });
  }

  /** What its first request asks for. */
  urlOf(entry: QueuedUrl): URL {
    return this.startOf(entry)?.request ?? new URL(entry.url);
  }

  startOf(entry: QueuedUrl): Start | undefined {
    return entry.trail.role === 'seed' ? this.#starts.get(entry.url) : undefined;
  }

  #formOf(entry: QueuedUrl): string | undefined {
    return this.startOf(entry)?.search?.form ?? entry.trail.form;
  }

  /** The number of failed tries, if it is worth another. */
  async #revisit(entry: QueuedUrl): Promise<number | undefined> {
    const start = this.#starts.get(entry.url);
    const [url, startedAt] = [start?.request ?? new URL(entry.url), performance.now()];
    let form = start?.search?.form;
    const ask = (target: URL) => this.#request(target, { expects: 'seed', form }, entry.url);
    try {
      await this.retries.wait(entry.url);
      await followRedirects(url, await ask(url), this.#maxRedirects, ({ target, keepsForm }) => {
        if (!start) this.#checkScope(target);
        if (!keepsForm) form = undefined;
        return ask(target);
      });
    } catch (error) {
      if (!isAboutUrl(error)) throw error;
      return this.retries.judge(entry, error, startedAt);
    }
    this.retries.answered(url);
    return undefined;
  }

  #checkScope(target: URL): void {
    const refusal = this.scope.refusalOf(target);
    if (refusal) throw new CrawlerError(refusal.reason, refusal.message, { option: refusal.option });
  }

  /** `turn` is the URL whose turn the request is part of. */
  async #request(url: URL, wish: Wish, turn?: string): Promise<Answer> {
    await this.politeness.permit(url);
    const frontier = this.#frontier;
    const key = normalizeUrl(url);
    const { fetcher } = this.politeness;
    const isPlain = wish.form === undefined && wish.name === undefined && wish.expects !== 'sitemap';
    const isConditional = isPlain && !(turn && this.session.needsAnswer(turn));
    const earlier = async () => frontier.earlierPage?.(key);
    const page = isConditional && (await frontier.isCurrent?.(key, fetcher.visitor)) ? await earlier() : undefined;
    // A form's token belongs to the session that fetched it.
    if (page?.outline.links.every(({ form }) => !form)) return { type: 'page', page };
    const validators = isConditional ? await frontier.validatorsOf?.(key, fetcher.visitor) : undefined;
    const named = this.politeness.isNamed(url);
    const { showsRoutes, hasLogin } = this.#options.fetcher;
    // The further page of a form cannot be asked for out of its turn.
    const fetch = turn && wish.name === undefined ? this.session.watch(turn, fetcher) : fetcher.fetch;
    return request({ ...fetcher, fetch, showsRoutes, hasLogin }, url, { ...wish, named, validators, earlier });
  }

  async #hop(entry: QueuedUrl, { target }: Redirect, chain: readonly string[], form?: string): Promise<Answer> {
    const { role, search } = entry.trail;
    if (role === undefined) this.#checkScope(target);
    await this.politeness.permit(target);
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
}

function wishOf({ url, trail: { role, walk, form } }: QueuedUrl): Wish {
  const expects = walk ? 'data' : role === undefined ? 'html' : role === 'seed' ? 'seed' : 'sitemap';
  return { expects, name: form === undefined ? undefined : url };
}
