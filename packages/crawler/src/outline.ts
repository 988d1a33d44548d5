import { hash } from 'node:crypto';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { decode } from '@ternary/tokenizer';
import { type FetchedPage, header, type ResponseHead } from './fetcher.js';
import { forbidsFollowing, type Markup } from './markup.js';
import { parseMarkup } from './parse-markup.js';
import { Recent } from './recent.js';
import { scanMarkup } from './scan-markup.js';
import { isWebUrl, normalizeUrl, resolveUrl } from './urls.js';

export interface PageLink {
  /** Normalised, or as written if it is no valid address. */
  readonly url: string;
  readonly nofollow?: true;
  /** Whether it is marked or worded as the way to the next page. */
  readonly next?: true;
  /** Whether it is worded as the way to log out. */
  readonly logsOut?: true;
}

/** All that a crawl needs of a page, whatever its settings. A frontier keeps it as JSON. */
export interface Outline {
  /** In document order, each once. */
  readonly links: readonly PageLink[];
  readonly canonical?: string;
  /** A digest of the title and the first heading. */
  readonly headline: string;
}

/** A refresh after longer than this is of a page that is meant to be read first. */
const MAX_REFRESH_SECONDS = 5;
/** Each link gets a copy of the base, so a longer one would take quadratic time and memory. */
const MAX_BASE_LENGTH = 8192;
const MAX_HEADLINE_LENGTH = 500;

/** Navigation repeats on every page, and parsing a URL costs more than finding it. */
const resolved = new Recent<string>(4096);
const MAX_CACHED_LENGTH = 512;

export function digestOf(content: string | Uint8Array): string {
  return hash('sha256', content, 'base64url').slice(0, 22);
}

/** Reads a page's links, or finds that it only redirects. `agent` is the crawler's name, in lower case. */
export function outlineOf(page: FetchedPage, head: ResponseHead, agent: string): Outline | URL {
  const { text, encoding } = decode(page.body, { contentType: page.contentType });
  const markup = scanMarkup(text) ?? parseMarkup(text, page.contentType);
  const base = baseOf(markup.base, page.url);
  const refresh = refreshOf(markup.refresh ?? header(head, 'refresh'), base, page.url);
  if (refresh && refresh.seconds <= MAX_REFRESH_SECONDS) return refresh.target;
  if (refresh) markup.references.push({ href: refresh.target.href, isNofollow: false, isNext: false });

  const forbids = markup.nofollowFor.some((name) => name === 'robots' || name === agent) || headerForbids(head, agent);
  const canonical = markup.canonical ?? /<([^<>]*)>\s*;\s*rel="?canonical/i.exec(String(head.headers.link ?? ''))?.[1];
  return {
    links: linksOf(markup, base, encoding, forbids),
    canonical: canonical === undefined ? undefined : addressOf(canonical, base),
    headline: digestOf(`${contentOf(text, /<title[\s>]/i, '</title')} ${contentOf(text, /<h1[\s>]/i, '</h1')}`),
  };
}

export function baseOf(declared: string | undefined, pageUrl: string): URL {
  const base = declared === undefined ? undefined : resolveUrl(declared, pageUrl);
  return base && isWebUrl(base) && base.href.length <= MAX_BASE_LENGTH ? base : new URL(pageUrl);
}

export function addressOf(reference: string, base: URL): string | undefined {
  const url = resolveUrl(reference, base.href);
  return url && normalizeUrl(url);
}

/** A browser sends a link's query in the encoding of its page: https://url.spec.whatwg.org/#query-state */
export function withEncodedQuery(href: string, encoding: string | null): string {
  if (encoding === null || /^(?:utf-|replacement)/.test(encoding)) return href;
  const mark = href.indexOf('?');
  if (mark < 0) return href;
  const encode = (run: string) => percentEncodeAfterEncoding(encoding, run, ' "#<>');
  return href.slice(0, mark) + href.slice(mark).replace(/\P{ASCII}+/gu, encode);
}

function linksOf(markup: Markup, base: URL, encoding: string, forbids: boolean): PageLink[] {
  const links = new Map<string, PageLink>();
  const { origin, pathname } = base;
  const folder = origin + pathname.slice(0, pathname.lastIndexOf('/') + 1);
  for (const { href: written, isNofollow, isNext, logsOut } of markup.references) {
    const href = withEncodedQuery(written, encoding);
    const context = /^(?:\/|https?:\/\/)/.test(href) ? origin : /^[\w.][^:]*$/.test(href) ? folder : base.href;
    // Joining copies the text. A slice of the page would keep the whole page alive in the cache.
    const key = [context, href].join(' ');
    let url = resolved.get(key);
    if (url === undefined) {
      url = addressOf(href, base) ?? key.slice(context.length + 1);
      if (key.length <= MAX_CACHED_LENGTH) resolved.set(key, url);
    }
    const earlier = links.get(url);
    const nofollow = ((forbids || isNofollow) && (!earlier || earlier.nofollow)) || undefined;
    links.set(url, { url, nofollow, next: isNext || earlier?.next || undefined, logsOut: logsOut ?? earlier?.logsOut });
  }
  return [...links.values()];
}

/** https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps */
function refreshOf(content: string | undefined, base: URL, pageUrl: string) {
  const match = content && /^\s*([\d.]+)(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))/is.exec(content);
  const target = match ? resolveUrl(match[2] ?? match[3] ?? match[4], base.href) : undefined;
  if (!match || !target || !isWebUrl(target) || target.href === pageUrl) return undefined;
  return { seconds: Number.parseFloat(match[1]), target };
}

/** A rule is for every crawler until one's name stands before it, as in `noindex, otherbot: noarchive, nofollow`. */
function headerForbids(head: ResponseHead, agent: string): boolean {
  return [head.headers['x-robots-tag'] ?? []].flat().some((value) => {
    const parts = [agent, ...value.split(/(?:^|,)\s*(?!max-|unavailable_after)([a-z][\w-]*)\s*:/i)];
    return parts.some((rules, at) => at % 2 === 1 && parts[at - 1].toLowerCase() === agent && forbidsFollowing(rules));
  });
}

function contentOf(text: string, open: RegExp, close: string): string {
  const start = text.search(open);
  return start < 0 ? '' : text.slice(start, start + MAX_HEADLINE_LENGTH).split(close, 1)[0];
}

/** A digest of what a page says, apart from its markup, its links and the given numbers. */
export function gistOf(page: FetchedPage, ignored: readonly string[]): string {
  const { text } = decode(page.body, { contentType: page.contentType });
  const words = text.replace(/<a\s[^<>]*>[^<]*|<[^<>]*>/gi, '');
  return digestOf(words.replace(/\d+/g, (number) => (ignored.includes(number) ? '' : number)));
}
