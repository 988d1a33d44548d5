import { fatalAt } from './errors.js';
import type { FetchedPage, Fetcher } from './fetcher.js';
import { limit } from './limits.js';
import { notAPage } from './page-types.js';
import { followRedirects, request } from './request.js';
import { isAtOrigin, parseWebUrl, routeOf } from './urls.js';

export interface FetchPageOptions {
  readonly fetcher: Fetcher;
  /** Default: 10. */
  readonly maxRedirects?: number;
  readonly signal?: AbortSignal;
}

/** Fetches one page that the user named. That is a visit and not a crawl, so robots.txt is not consulted. */
export async function fetchPage(url: string, options: FetchPageOptions): Promise<FetchedPage> {
  const maxRedirects = limit(options, 'maxRedirects');
  const start = parseWebUrl(url);
  if (options.fetcher.showsRoutes) start.hash = routeOf(url);
  const origins = new Set([start.origin]);
  const get = (target: URL) =>
    request(options.fetcher, target, {
      expects: 'document',
      named: isAtOrigin(target, origins),
      signal: options.signal,
    });
  try {
    const arrival = await followRedirects(start, await get(start), maxRedirects, ({ target }) => get(target));
    if (arrival.type !== 'page') throw notAPage('a sitemap');
    return { url: arrival.page.url, body: arrival.page.body, contentType: arrival.page.contentType };
  } catch (error) {
    throw fatalAt(start.href, error);
  }
}
