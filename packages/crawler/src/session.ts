// The cookies that a site sets live only in the fetcher. What is kept is which addresses set them, so that a crawl
// with another fetcher can get them again.
import type { Fetcher, ResponseHead } from './fetcher.js';
import type { Ledger } from './ledger.js';

/** The note that lists them, one a line. A frontier that keeps it for later crawls lets those get cookies despite a 304. */
const SETTERS = 'cookie setters';

/** A site may set another cookie on every page. Those that it insists on come first. */
const MAX_SETTERS_OF_HOST = 8;
const MAX_SETTERS = 1024;
/** Of the cookies that are told apart. A jar holds no more. */
const MAX_COOKIES = 3000;

/** What tells a response's cookies from others, without their values. */
async function cookiesIn({ headers }: ResponseHead, { hostname, pathname }: URL): Promise<string[]> {
  const { Cookie, defaultPath } = await import('tough-cookie');
  return [headers['set-cookie'] ?? []].flat().flatMap((line) => {
    const cookie = Cookie.parse(line, { loose: true });
    return cookie ? `${hostname};${cookie.path ?? defaultPath(pathname)};${cookie.key}` : [];
  });
}

/** Knows the setters: the URLs whose turns were the first to bring some cookie. */
export class Session {
  readonly #ledger: Ledger;
  /** Of this crawl, in the order of their turns. */
  readonly #setters = new Set<string>();
  /** Of an earlier crawl, until this one has read them. */
  readonly #expected = new Set<string>();
  readonly #cookies = new Set<string>();
  /** By the URL of a turn that has not ended. */
  readonly #brought = new Map<string, string[]>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** Gives the setters that had their turns in an earlier sitting. */
  async open(): Promise<string[]> {
    const urls = (await this.#ledger.notes([SETTERS]))[0].split('\n').filter(Boolean);
    for (const [nth, standing] of (await this.#ledger.standings(urls)).entries())
      (standing && standing.state !== 'queued' ? this.#setters : this.#expected).add(urls[nth]);
    return [...this.#setters];
  }

  /** Whether the site must answer this turn in full, since neither a stored page nor every 304 brings cookies. */
  needsAnswer(turn: string): boolean {
    return this.#setters.has(turn) || this.#expected.has(turn);
  }

  /** The same `fetch`, whose cookies count as those of this turn. */
  watch(turn: string, fetcher: Fetcher): Fetcher['fetch'] {
    return async (url, request) => {
      const response = await fetcher.fetch(url, request);
      if (!response.headers['set-cookie']) return response;
      const cookies = await cookiesIn(response, new URL(url));
      this.#brought.set(turn, [...(this.#brought.get(turn) ?? []), ...cookies]);
      return response;
    };
  }

  /** Call it once a turn has made its requests. Any change is part of the ledger's step in hand. */
  endTurn(turn: string, wasRead: boolean): void {
    const known = this.#cookies.size;
    for (const cookie of this.#brought.get(turn) ?? []) if (this.#cookies.size < MAX_COOKIES) this.#cookies.add(cookie);
    this.#brought.delete(turn);
    const isNew = this.#cookies.size > known && !this.#setters.has(turn) && this.#hasRoomFor(turn);
    const wasExpected = (isNew || wasRead) && this.#expected.delete(turn);
    if (isNew) this.#setters.add(turn);
    if (isNew || wasExpected)
      this.#ledger.note(SETTERS, [...this.#setters, ...this.#expected].slice(0, MAX_SETTERS).join('\n'));
  }

  /** False if there was nothing to forget. */
  forget(): boolean {
    if (this.#setters.size === 0) return false;
    this.#ledger.note(SETTERS, '');
    return true;
  }

  #hasRoomFor(turn: string): boolean {
    if (this.#setters.size >= MAX_SETTERS) return false;
    const root = `${new URL(turn).origin}/`;
    return [...this.#setters].filter((url) => url.startsWith(root)).length < MAX_SETTERS_OF_HOST;
  }
}
