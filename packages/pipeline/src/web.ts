// The crawler brings an HTTP client with it, so it is loaded only when a page really is on the web.
import type { CrawlOptions, FetchedPage, FetchPageOptions } from '@ternary/crawler';
import type { Arrival, SourcedPage } from './arrival.js';
import { PipelineError } from './error.js';

function sourced({ url, body, contentType }: FetchedPage): SourcedPage {
  return { source: url, url, content: body, contentType };
}

/** The pages of the site at `seed`, and every address that was passed over. */
export async function* crawlPages(seed: string, options: CrawlOptions): AsyncGenerator<Arrival> {
  const { crawl, CrawlerError } = await import('@ternary/crawler');
  try {
    for await (const event of crawl(seed, options)) {
      yield event.type === 'page'
        ? { type: 'page', page: sourced(event.page), queued: event.queued }
        : { type: event.type, source: event.url, reason: event.reason, message: event.message };
    }
  } catch (error) {
    throw error instanceof CrawlerError ? new PipelineError('bad-seed', error.message, { cause: error }) : error;
  }
}

/** The one page at `url`, or why it could not be had. */
export async function fetchOnePage(url: string, options: FetchPageOptions): Promise<Arrival> {
  const { fetchPage, CrawlerError } = await import('@ternary/crawler');
  try {
    return { type: 'page', page: sourced(await fetchPage(url, options)) };
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    return { type: 'unreadable', source: url, reason: error.code, message: error.message };
  }
}
