export type { Deed } from './actions.js';
export { crawl } from './crawl.js';
export { CrawlerError, type CrawlerErrorCode, type FailureReason, type Refusal, type SkipReason } from './errors.js';
export type { CrawlEvent } from './events.js';
export { type FetchPageOptions, fetchPage } from './fetch-page.js';
export type {
  FetchedPage,
  Fetcher,
  FetchOptions,
  FetchResponse,
  Pace,
  ResponseHead,
  Validators,
} from './fetcher.js';
export {
  type CrawlProgress,
  type Frontier,
  type Lead,
  progressAfter,
  type QueuedUrl,
  type Standing,
  type Step,
  type Trail,
  type UrlRecord,
  type VisitedPage,
  type Walk,
} from './frontier.js';
export { createHttpFetcher, type HttpFetcherOptions } from './http-fetcher.js';
export type { Listing } from './json-paging.js';
export { type Login, loginFor, type SavedCookie, type SavedStorage } from './login.js';
export { parseLogin } from './login-file.js';
export { memoryFrontier } from './memory-frontier.js';
export type { CrawlOptions, CrawlSettings } from './options.js';
export type { Outline, PageLink, Rest } from './outline.js';
export type { ProxyOptions } from './proxy.js';
export type { SearchSeed, Seed } from './seeds.js';
export type { TransportOptions } from './transport.js';
