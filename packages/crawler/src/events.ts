import { CrawlerError, type FailureReason, type SkipReason } from './errors.js';
import type { FetchedPage } from './fetcher.js';

/** The fate of one URL. `queued` counts the URLs that are known and still to come. */
export type CrawlEvent =
  | { readonly type: 'page'; readonly page: FetchedPage; readonly queued: number }
  | { readonly type: 'skipped'; readonly url: string; readonly reason: SkipReason; readonly message: string }
  | { readonly type: 'failed'; readonly url: string; readonly reason: FailureReason; readonly message: string };

export function skipped(url: string, reason: SkipReason, message: string): CrawlEvent {
  return { type: 'skipped', url, reason, message };
}

/** The event for a URL that ended in an error. An error that is not about the URL is thrown again. */
export function eventFor(url: string, error: unknown): CrawlEvent {
  if (!(error instanceof CrawlerError)) throw error;
  switch (error.code) {
    case 'invalid-option':
      throw error;
    case 'robots':
    case 'private-address':
    case 'off-site':
    case 'not-a-page':
    case 'duplicate':
    case 'invalid-url':
    case 'page-limit':
    case 'url-limit':
      return skipped(url, error.code, error.message);
    default:
      return { type: 'failed', url, reason: error.code, message: error.message };
  }
}
