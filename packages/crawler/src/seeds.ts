import { CrawlerError } from './errors.js';
import type { FetchedPage } from './fetcher.js';
import { normalizeUrl, parseWebUrl, routeOf } from './urls.js';

/** A filled-in search form. The crawl reads its results, their pagination, and the pages that they list. */
export interface SearchSeed {
  /** What to request, with the query if the form uses GET. */
  readonly url: string;
  /** The body, if the form uses POST. */
  readonly form?: string;
  /** The address of the first page of results. It differs between terms, and stays when the form's tokens change. */
  readonly source: string;
  /** The name of the field that holds the term. */
  readonly field: string;
  /** The URL that the user gave. Only its origin counts as named, wherever the form is sent. */
  readonly namedUrl: string;
  /** The page with the form. What the results share with it is navigation. */
  readonly formPage?: FetchedPage;
}

export type Seed = string | SearchSeed;

export interface Start {
  /** As the user gave it: a session id in it may be what lets the crawl in. */
  readonly request: URL;
  readonly search?: SearchSeed;
}

/** By the URL under which the frontier knows each. */
export function parseSeeds(seeds: string | readonly Seed[], showsRoutes = false): Map<string, Start> {
  const starts = new Map<string, Start>();
  for (const seed of typeof seeds === 'string' ? [seeds] : seeds) {
    const search = typeof seed === 'string' ? undefined : seed;
    const request = parseWebUrl(typeof seed === 'string' ? seed : seed.url);
    const route = showsRoutes && typeof seed === 'string' ? routeOf(seed) : '';
    const url = search?.source ?? normalizeUrl(request) + route;
    request.hash = route;
    if (!starts.has(url)) starts.set(url, { request, search });
  }
  if (starts.size === 0) throw new CrawlerError('invalid-url', 'There is nowhere to start. Give at least one URL.');
  return starts;
}
