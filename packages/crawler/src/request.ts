// One request for a page or a sitemap, and what its answer amounts to.
import { outlineOfData } from './data-outline.js';
import { CrawlerError } from './errors.js';
import { readFeed } from './feeds.js';
import {
  DEFAULT_USER_AGENT,
  type Fetcher,
  type FetchOptions,
  type FetchResponse,
  header,
  type ResponseHead,
} from './fetcher.js';
import type { VisitedPage } from './frontier.js';
import { outlineOf } from './outline.js';
import {
  claimsHtml,
  JSON_START,
  mayBeDocument,
  mayBePage,
  mediaType,
  notAPage,
  pageType,
  startOf,
} from './page-types.js';
import { withRendering } from './rendered.js';
import { crawlerName } from './robots.js';
import { MAX_SITEMAP_BYTES, readSitemap, type Sitemap } from './sitemaps.js';
import { isSuccess, redirectTarget, statusError } from './statuses.js';

export interface Redirect {
  readonly type: 'redirect';
  readonly target: URL;
  /** Whether a POST is to be sent again (307 and 308). */
  readonly keepsForm: boolean;
  /** 301 and 308. */
  readonly isPermanent: boolean;
  /** Whether it sets a cookie or answers a POST, so that the same URL may now give another answer. */
  readonly changesState: boolean;
}

export type Arrival =
  | { readonly type: 'page'; readonly page: VisitedPage }
  | { readonly type: 'sitemap'; readonly url: string; readonly sitemap: Sitemap };

export type Answer = Redirect | Arrival;

export interface PageRequest extends Pick<FetchOptions, 'named' | 'form' | 'validators' | 'signal'> {
  /** `data` is JSON or a feed. A `document` is that, HTML or XML, and a `seed` may be a sitemap too. */
  readonly expects: 'html' | 'data' | 'document' | 'seed' | 'sitemap';
  /** What the crawl calls the page, if a form gives it. */
  readonly name?: string;
  /** Supplies the page if the server says that it is unchanged. */
  readonly earlier?: () => Promise<VisitedPage | undefined>;
}

/** Throws a `CrawlerError` unless the answer is a redirect or what the request expects. */
export async function request(fetcher: Fetcher, url: URL, wish: PageRequest): Promise<Answer> {
  const { expects } = wish;
  const response = await download(fetcher, url, wish);
  const earlier = response.status === 304 && wish.validators ? await wish.earlier?.() : undefined;
  if (earlier) return { type: 'page', page: earlier };
  const redirect = (target: URL): Redirect => {
    const keepsForm = response.status === 307 || response.status === 308;
    const changesState = 'set-cookie' in response.headers || wish.form !== undefined;
    const isPermanent = response.status === 301 || response.status === 308;
    return { type: 'redirect', target, keepsForm, isPermanent, changesState };
  };
  const target = redirectTarget(response, url);
  if (target) return redirect(target);
  if (!isSuccess(response)) throw statusError(response);

  const sitemap = expects === 'seed' || expects === 'sitemap' ? readSitemap(response.body) : undefined;
  if (sitemap) return { type: 'sitemap', url: url.href, sitemap };
  const feed = expects === 'sitemap' ? readFeed(response.body) : undefined;
  if (feed) return { type: 'sitemap', url: url.href, sitemap: { isIndex: false, locations: feed.locations } };
  if (expects === 'sitemap') throw new CrawlerError('unreadable', 'It is named as a sitemap, but is none.');

  const page = { url: url.href, body: response.body, contentType: pageType(response, expects !== 'html') };
  const data = expects === 'html' ? undefined : outlineOfData(page, response);
  if (expects === 'data' && !data)
    throw new CrawlerError('not-a-page', 'It is neither JSON nor a feed, as the page before it was.');
  const plain = data ?? outlineOf(page, response, crawlerName(fetcher.userAgent ?? DEFAULT_USER_AGENT), wish.name);
  if (plain instanceof URL) return redirect(plain);
  const outline = data ?? withRendering(plain, page, response, fetcher);
  // A 304 would hide a new page that only the headers tell of, or bring back a form whose token has lapsed.
  const isFleeting = data
    ? Object.keys(response.headers).some((name) => /^link$|total|range/.test(name) && name !== 'accept-ranges')
    : outline.links.some(({ form }) => form);
  const validators = isFleeting
    ? {}
    : { etag: header(response, 'etag'), lastModified: header(response, 'last-modified') };
  return { type: 'page', page: { ...page, outline, validators, visitor: fetcher.visitor, unchanged: false } };
}

/** An API that shows browsers a page about its answer, as Django REST framework does. */
function mayBeApi(head: ResponseHead, { pathname }: URL): boolean {
  const varies = /\baccept(?!-)/i.test(String(head.headers.vary));
  return (
    isSuccess(head) && claimsHtml(mediaType(head)) && varies && ('allow' in head.headers || /\/api\//.test(pathname))
  );
}

async function download(fetcher: Fetcher, url: URL, wish: PageRequest): Promise<FetchResponse> {
  const { expects, named, form, validators, signal } = wish;
  const earlierBody = async () => (await wish.earlier?.())?.body;
  const common = { named, form, validators, earlierBody, signal };
  const asSitemap = () =>
    fetcher.fetch(url.href, { ...common, kind: 'file', wantsBody: isSuccess, truncateAtBytes: MAX_SITEMAP_BYTES });
  if (expects === 'sitemap') return asSitemap();
  let type = '';
  const wantsBody = (head: ResponseHead) => {
    if (!isSuccess(head)) return false;
    type = mediaType(head);
    return expects === 'html' ? mayBePage(head) : mayBeDocument(head);
  };
  // A browser would show such a file in a viewer of its own, or save it.
  const isFile = expects === 'data' || (expects === 'seed' && /\.(?:xml|txt|gz|jsonl?|ndjson)$/i.test(url.pathname));
  const get = (kind: FetchOptions['kind']) => fetcher.fetch(url.href, { ...common, kind, wantsBody });
  try {
    const response = await get(isFile ? 'file' : 'page');
    if (isFile || expects === 'html' || form !== undefined || !mayBeApi(response, url)) return response;
    const plain = await get('file');
    return isSuccess(plain) && JSON_START.test(startOf(plain.body)) ? plain : response;
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    // It was being downloaded only in case its type was wrong.
    if (expects === 'html' && !claimsHtml(type)) throw notAPage(type);
    // A sitemap may be larger than a page.
    const mayBeSitemap =
      error.code === 'page-too-large' && expects === 'seed' && !claimsHtml(type) && !/json/.test(type);
    const whole = mayBeSitemap ? await asSitemap() : undefined;
    if (whole && readSitemap(whole.body)) return whole;
    throw error;
  }
}

/** Takes each hop with `follow`, which may throw to refuse it. `chain` holds the URLs requested so far. */
export async function followRedirects(
  start: URL,
  first: Answer,
  maxRedirects: number,
  follow: (redirect: Redirect, chain: readonly URL[]) => Promise<Answer>,
): Promise<Arrival> {
  const chain = [start];
  let answer = first;
  let mayReturn = false;
  while (answer.type === 'redirect') {
    const { target } = answer;
    mayReturn ||= answer.changesState;
    // After setting a cookie or taking a form, a site may send the visitor back once.
    if (chain.filter((url) => url.href === target.href).length > Number(mayReturn)) {
      const message = `It redirects in a loop, back to ${target.href}. The site may need cookies or a log-in.`;
      throw new CrawlerError('too-many-redirects', message);
    }
    if (chain.length > maxRedirects) {
      throw new CrawlerError(
        'too-many-redirects',
        `It redirects more than ${maxRedirects} times. Raise the limit to follow it further.`,
        { option: 'maxRedirects' },
      );
    }
    try {
      answer = await follow(answer, chain);
    } catch (cause) {
      if (!(cause instanceof CrawlerError)) throw cause;
      throw new CrawlerError(cause.code, `It redirects to ${target.href}. ${cause.message}`, { cause });
    }
    chain.push(target);
  }
  return answer;
}
