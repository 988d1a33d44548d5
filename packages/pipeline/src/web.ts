// The crawler brings an HTTP client with it, so it is loaded only when a page really is on the web.
import { setTimeout } from 'node:timers/promises';
import type { CrawlOptions, CrawlSettings, FetchedPage, Fetcher, FetchPageOptions, SearchSeed } from '@ternary/crawler';
import type { Arrival, SourcedPage } from './arrival.js';
import { PipelineError } from './errors.js';
import { DEFAULT_MAX_PAGES, type Source } from './source.js';
import { webAddressOf } from './web-address.js';

function sourced({ url, body, contentType }: FetchedPage): SourcedPage {
  return { source: url, url, content: body, contentType };
}

/** In one spelling, whoever gave them. The pace and the limits may change within a run. */
function restrictionsOf({ include = [], exclude = [], stayUnderPath = false, maxLinkDepth, sitemaps }: CrawlSettings) {
  return [include.toSorted(), exclude.toSorted(), stayUnderPath, maxLinkDepth, sitemaps ?? maxLinkDepth === undefined];
}

export interface WebOptions {
  readonly seeds: readonly string[];
  /** The source does not close it. */
  readonly fetcher: Fetcher;
  readonly options?: Omit<CrawlOptions, 'fetcher' | 'frontier' | 'signal'>;
  /** Read the results of the seeds' search forms for these, and not the whole site. */
  readonly terms?: readonly string[];
  /** An extraction expression that marks the search form or its field. */
  readonly form?: string;
  /** Names the site in the store. Default: the seeds, without any password. */
  readonly address?: string;
  /** JSON, with no secret, of what makes pages come out differently for this fetcher. It is part of the run's scope. */
  readonly visitor?: unknown;
}

export interface WebSource extends Source {
  /** One more page, as a crawl of its own so that robots.txt holds for it too. */
  fetchMore(url: string): Promise<Arrival>;
}

/** The pages that a crawl finds. Its frontier is in the store, so an unfinished run goes on where it stopped. */
export function webPages({ seeds, fetcher, options = {}, terms, form, address, visitor }: WebOptions): WebSource {
  const { maxPages = DEFAULT_MAX_PAGES, delayMs } = options;
  const addresses = seeds.map(webAddressOf);
  const start = [
    // A fetcher that renders starts at an application's route.
    addresses.map((address, nth) => address + ((fetcher.showsRoutes && URL.parse(seeds[nth])?.hash) || '')).toSorted(),
    terms?.toSorted(),
    form,
    visitor,
    options.nofollow ?? true,
    options.canonical ?? true,
  ];
  return {
    address: address ?? addresses.join(' '),
    settings: [start, restrictionsOf(options)],
    widest: [start, restrictionsOf({})],
    maxPages,

    async read(run, { signal, onProgress }) {
      const { crawl, CrawlerError } = await import('@ternary/crawler');
      try {
        const { searchSeeds } = await import('./forms.js');
        const searches: SearchSeed[] = [];
        for (const url of terms ? seeds : [])
          searches.push(
            ...(await searchSeeds(url, terms ?? [], { fetcher, form, signal, maxRedirects: options.maxRedirects })),
          );
        for await (const event of crawl(terms ? searches : seeds, {
          ...options,
          fetcher,
          frontier: run.frontier(),
          signal,
        })) {
          if (event.type === 'page')
            onProgress?.({
              stage: 'read',
              done: event.pages,
              total: event.pages + event.queued,
              source: event.page.url,
            });
        }
      } catch (error) {
        if (!(error instanceof CrawlerError)) throw error;
        throw new PipelineError(error.code === 'site-down' ? error.code : 'bad-seed', error.message, {
          cause: error,
          option: error.option,
        });
      }
    },

    async fetchMore(url) {
      const { crawl, CrawlerError } = await import('@ternary/crawler');
      await setTimeout(delayMs);
      try {
        for await (const event of crawl(url, { ...options, fetcher, maxPages: 1, maxLinkDepth: 0, sitemaps: false })) {
          if (event.type === 'page') return { type: 'page', page: sourced(event.page) };
        }
        return { type: 'unreadable', source: url, reason: 'not-a-page', message: 'It is not a page.' };
      } catch (error) {
        if (!(error instanceof CrawlerError)) throw error;
        return { type: 'unreadable', source: url, reason: error.code, message: error.message, option: error.option };
      }
    },
  };
}

/** The one page at `url`, or why it could not be had. */
export async function fetchOnePage(url: string, options: FetchPageOptions): Promise<Arrival> {
  const { fetchPage, CrawlerError } = await import('@ternary/crawler');
  try {
    return { type: 'page', page: sourced(await fetchPage(url, options)) };
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    return { type: 'unreadable', source: url, reason: error.code, message: error.message, option: error.option };
  }
}
