import { fatalAt } from './errors.js';
import type { FetchedPage, Fetcher } from './fetcher.js';
import { limit } from './limits.js';
import { mayBeMarkup } from './page-types.js';
import { followRedirects, requestPage } from './request.js';
import { parseWebUrl } from './urls.js';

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
  const request = (target: URL) => requestPage(options.fetcher, target, mayBeMarkup, options.signal);
  try {
    return await followRedirects(start, await request(start), maxRedirects, request);
  } catch (error) {
    throw fatalAt(start.href, error);
  }
}
