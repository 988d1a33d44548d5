export { type CrawlOptions, crawl } from './crawl.js';
export { CrawlerError, type CrawlerErrorCode, type FailureReason, type SkipReason } from './errors.js';
export type { CrawlEvent } from './events.js';
export { type FetchPageOptions, fetchPage } from './fetch-page.js';
export type { FetchedPage, Fetcher, FetchOptions, FetchResponse, ResponseHead } from './fetcher.js';
export { createHttpFetcher, type HttpFetcherOptions } from './http-fetcher.js';
