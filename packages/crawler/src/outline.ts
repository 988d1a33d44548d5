import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { decode } from '@ternary/tokenizer';
import QuickLRU from 'quick-lru';
import type { Deed } from './actions.js';
import { digestOf } from './digest.js';
import { type FetchedPage, header, type ResponseHead } from './fetcher.js';
import { nextByForm } from './form-paging.js';
import type { Listing } from './json-paging.js';
import { forbidsFollowing, type Markup } from './markup.js';
import { mayBeFirstPage, turnsPage } from './pagination.js';
import { parseMarkup } from './parse-markup.js';
import { scanMarkup } from './scan-markup.js';
import { isWebUrl, normalizeUrl, resolveUrl, siteOf } from './urls.js';

export interface PageLink {
  /** Normalised, or as written if it is no valid address. */
  readonly url: string;
  readonly nofollow?: true;
  /** Whether it is marked or worded as the way to the next page. */
  readonly next?: true;
  /** What it is worded or marked as doing. */
  readonly deed?: Deed;
  /** Whether the page shows it in a frame. */
  readonly isFrame?: true;
  /** The body of the POST that gives it. */
  readonly form?: string;
}

/** All that a crawl needs of a page, whatever its settings. A frontier keeps it as JSON. */
export interface Outline {
  /** In document order, each once. */
  readonly links: readonly PageLink[];
  readonly canonical?: string;
  /** A digest of the title and the first heading. */
  readonly headline: string;
  /** Set for JSON and for a feed. A feed's `links` are the pages of its items, and then its next page. */
  readonly isData?: true;
  readonly listing?: Listing;
  /** Why a browser did not come to the end of the page's list. */
  readonly rest?: Rest;
}

/** It ran into the `limit` on scrolls and presses, the way on `failed`, or it was `refused` since it might act. */
export type Rest = 'limit' | 'failed' | 'refused';

/** The header by which a fetcher that renders gives the `Rest`. */
export const REST_HEADER = 'ternary-rest';

/** A refresh after longer than this is of a page that is meant to be read first. */
const MAX_REFRESH_SECONDS = 5;
/** Each link gets a copy of the base, so a longer one would take quadratic time and memory. */
const MAX_BASE_LENGTH = 8192;
const MAX_HEADLINE_LENGTH = 500;

/** Navigation repeats on every page, and parsing a URL costs more than finding it. */
const resolved = new QuickLRU<string, string>({ maxSize: 4096 });
const MAX_CACHED_LENGTH = 512;

/** Reads a page's links, or finds that it only redirects. `agent` is the crawler's name, in lower case. `name` is the page's, if that is not its URL. */
export function outlineOf(
  page: FetchedPage,
  head: ResponseHead,
  agent: string,
  name: string = page.url,
): Outline | URL {
  const { text, encoding } = decode(page.body, { contentType: page.contentType });
  const markup = scanMarkup(text) ?? parseMarkup(text, page.contentType);
  const base = baseOf(markup.base, page.url);
  const refresh = refreshOf(markup.refresh ?? header(head, 'refresh'), base, page.url);
  if (refresh && refresh.seconds <= MAX_REFRESH_SECONDS) return refresh.target;
  if (refresh) markup.references.push({ href: refresh.target.href, isNofollow: false, isNext: false });

  const forbids = markup.nofollowFor.some((name) => name === 'robots' || name === agent) || headerForbids(head, agent);
  const canonical = markup.canonical ?? /<([^<>]*)>\s*;\s*rel="?canonical/i.exec(String(head.headers.link ?? ''))?.[1];
  const links = linksOf(markup, base, encoding, forbids);
  const byForm = links.some((link) => leadsToOtherPage(link, page.url)) ? undefined : nextByForm(text, name);
  return {
    links: byForm ? [...links, { ...byForm, nofollow: forbids || undefined }] : links,
    rest: (['limit', 'failed', 'refused'] as const).find((rest) => rest === header(head, REST_HEADER)),
    canonical: canonical === undefined ? undefined : addressOf(canonical, base),
    headline: digestOf(`${contentOf(text, /<title[\s>]/i, '</title')} ${contentOf(text, /<h1[\s>]/i, '</h1')}`),
  };
}

/** A menu may link to the list's first page under its number. */
function leadsToOtherPage({ url, next, form }: PageLink, page: string): boolean {
  if (form !== undefined) return true;
  return url !== page && turnsPage(url, page) && (next || !mayBeFirstPage(url) || !mayBeFirstPage(page));
}

/** Whether a page leads to other pages of its list by a link or a form, so that a crawl finds them with no browser. */
export function linksToOtherPages(page: FetchedPage): boolean {
  const outline = outlineOf(page, { status: 200, headers: {} }, '');
  return !(outline instanceof URL) && outline.links.some((link) => leadsToOtherPage(link, page.url));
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
  for (const { href: written, isNofollow, isNext, deed, isFrame } of markup.references) {
    const href = withEncodedQuery(written, encoding);
    const context = /^(?:\/|https?:\/\/)/.test(href) ? origin : /^[\w.][^:]*$/.test(href) ? folder : base.href;
    // Joining copies the text. A slice of the page would keep the whole page alive in the cache.
    const key = [context, href].join(' ');
    let url = resolved.get(key);
    if (url === undefined) {
      url = addressOf(href, base) ?? key.slice(context.length + 1);
      if (key.length <= MAX_CACHED_LENGTH) resolved.set(key, url);
    }
    // The frames of other sites are players, maps and advertisements.
    if (isFrame && siteOf(resolveUrl(url) ?? base) !== siteOf(base)) continue;
    const earlier = links.get(url);
    // A product's title and its button may lead to the same page.
    const agreed =
      [deed, earlier?.deed].find((each) => each === 'log-out' || each === 'command') ??
      (earlier && !earlier.deed ? undefined : deed);
    const nofollow = ((forbids || isNofollow) && (!earlier || earlier.nofollow)) || undefined;
    links.set(url, {
      url,
      nofollow,
      next: isNext || earlier?.next || undefined,
      deed: agreed,
      isFrame: isFrame ?? earlier?.isFrame,
    });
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

/** What differs between any two requests: the time of day, or a long reference. */
const PASSING = /\b\d\d?:\d\d:\d\d[\d.]*|\b(?=[a-z]*\d)[\da-f]{16,}\b/gi;

/** A digest of what a page says, apart from its markup, its links and what is `ignored`. */
export function gistOf(page: FetchedPage, ignored: (word: string) => boolean = () => false): string {
  const { text } = decode(page.body, { contentType: page.contentType });
  const words = text.replace(/<a\s[^<>]*>[^<]*|<[^<>]*>/gi, ' ').replace(PASSING, '');
  return digestOf(words.replace(/\d+|\p{L}+/gu, (word) => (ignored(word) ? '' : word)).replace(/\s+/g, ''));
}

/** A page that has more text than this besides its links has a log-in only in its frame. */
const MAX_LOG_IN_LENGTH = 400;

/** Whether a page is for logging in. `isDetour` says that another address led to it. Some ask for the password only later. */
export function isLogIn(page: FetchedPage, isDetour: boolean): boolean {
  const { text } = decode(page.body, { contentType: page.contentType });
  const isNamedSo = isDetour && /log-?[io]n|sign_?-?in|\b(o?auth(?!ors?\b)|sso\b)/i.test(page.url);
  const hasPassword = /<input\s[^<>]*type=["']?password/i.test(text);
  if (!hasPassword && !(isNamedSo && /<input\s/i.test(text))) return false;
  const words = text
    .replace(/<(script|style|svg)[\s>].*?(?:<\/\1>|$)|<a\s[^<>]*>[^<]*|<[^<>]*>/gis, ' ')
    .replace(/\s+/g, ' ');
  return words.length <= MAX_LOG_IN_LENGTH || (isNamedSo && hasPassword);
}
