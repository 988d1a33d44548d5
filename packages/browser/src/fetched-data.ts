// The JSON that a page fetches from its own site, which is kept in the page as embedded data.
import type { FetchResponse } from '@ternary/crawler';
import { siteOf } from '@ternary/crawler/internal';
import { MAX_KEPT_JSON } from './limits.js';
import type { PausedRequest } from './paused-request.js';

export interface Fetched {
  readonly url: string;
  readonly json: string;
  /** Whether it can be asked for again by its address alone. */
  readonly isGet: boolean;
  /** Those that tell of paging. */
  readonly headers?: FetchResponse['headers'];
}

/** What is kept gets stored and exported, so an answer that may hold a secret is not. */
const SECRET = {
  address:
    /(?:^|[/_.-])(?:o?auth(?!ors?\b)\w*|session|token|login|csrf|me|account|whoami)(?:$|[/_.-])|\/(?:(?:current_?-?)?user|current|self|viewer|profile|customer)(?:\/|\.json)?$/i,
  key: /"[\w-]{0,40}(?:(?<!page|next|continuation|page_|next_)token|(?:secret|password|passwd)(?!ar)[\w-]{0,20}|jwt|[cx]srf|nonce|authorization|(?:api|access|private)[_-]?key(?:_?id)?|session_?id)"\s*:\s*"|"(?:Bearer |eyJ[\w-]{10,200}\.eyJ)/i,
  parameter: /[?&][\w-]*(?:(?<!page|next|continuation|page_|next_)token|secret|key|signature)=/i,
};
const SCRIPT = /<script type="application\/json" id="[^"]*" data-(get|post)="([^"]*)">(.*?)<\/script>/gs;

export const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** The body, if it is JSON. */
export function jsonIn({ status, body }: FetchResponse): string | undefined {
  if (status !== 200 || body.length > MAX_KEPT_JSON) return undefined;
  const text = new TextDecoder().decode(body).trim();
  try {
    return /^[{[]/.test(text) && JSON.parse(text) ? text.replaceAll('<', '\\u003c') : undefined;
  } catch {
    return undefined;
  }
}

export class FetchedData {
  readonly #page: URL;
  readonly #namedOrigins: ReadonlySet<string>;
  readonly #kept = new Map<string, Fetched>();
  #room = MAX_KEPT_JSON;

  constructor(page: URL, namedOrigins: ReadonlySet<string>) {
    this.#page = page;
    this.#namedOrigins = namedOrigins;
  }

  /** In the order in which they first came. */
  get all(): Fetched[] {
    return [...this.#kept.values()];
  }

  /** The page's site, a host under it such as `api.`, or an origin that the user named. */
  isOwn(url: URL): boolean {
    return `.${siteOf(url)}`.endsWith(`.${siteOf(this.#page)}`) || this.#namedOrigins.has(url.origin);
  }

  offer({ url, method, body = new Uint8Array() }: PausedRequest, response: FetchResponse): void {
    const json = SECRET.address.test(url.pathname) || SECRET.parameter.test(url.search) ? undefined : jsonIn(response);
    if (json === undefined || json.length > this.#room || SECRET.key.test(json)) return;
    const key = `${method} ${url.href} ${Buffer.from(body).toString('latin1')}`;
    this.#room -= json.length - (this.#kept.get(key)?.json.length ?? 0);
    this.#kept.set(key, { url: url.href, json, isGet: method === 'GET', headers: response.headers });
  }
}

/** The page with this at the end of its body. */
export function appended(html: string, markup: string): string {
  const end = html.lastIndexOf('</body>');
  return end < 0 ? html + markup : html.slice(0, end) + markup + html.slice(end);
}

/** Each script's id is the path that it came from. The page is left as it is if they would make it too large. */
export function withData(html: string, data: readonly Fetched[], maxBytes: number): string {
  const scripts = data
    // Answers arrive in any order, and the page must not seem to have changed for that.
    .toSorted((a, b) => new URL(a.url).pathname.localeCompare(new URL(b.url).pathname, 'en', { numeric: true }))
    .map(({ url, json, isGet }) => {
      const [id, method] = [escaped(new URL(url).pathname), isGet ? 'get' : 'post'];
      return `<script type="application/json" id="${id}" data-${method}="${escaped(url)}">${json}</script>`;
    });
  const whole = appended(html, scripts.join(''));
  return Buffer.byteLength(whole) > maxBytes ? html : whole;
}

/** The reverse of `withData`. */
export function parted(page: string): { html: string; data: Fetched[] } {
  const data: Fetched[] = [];
  const html = page.replace(SCRIPT, (_, method: string, url: string, json: string) => {
    data.push({ url: url.replaceAll('&amp;', '&'), json, isGet: method === 'get' });
    return '';
  });
  return { html, data };
}
