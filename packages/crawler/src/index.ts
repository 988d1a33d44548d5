export { mayReach } from './address-policy.js';
export { crawl } from './crawl.js';
export { CrawlerError, type CrawlerErrorCode, type FailureReason, type SkipReason } from './errors.js';
export type { CrawlEvent } from './events.js';
export { type FetchPageOptions, fetchPage } from './fetch-page.js';
export type { FetchedPage, Fetcher, FetchOptions, FetchResponse, Pace, ResponseHead } from './fetcher.js';
export {
  type CrawlProgress,
  type Frontier,
  progressAfter,
  type QueuedUrl,
  type Standing,
  type Step,
  type UrlRecord,
  type VisitedPage,
} from './frontier.js';
export { createHttpFetcher, type HttpFetcherOptions } from './http-fetcher.js';
export { type Login, loginFor, type SavedCookie } from './login.js';
export { parseLogin } from './login-file.js';
export { memoryFrontier } from './memory-frontier.js';
export type { CrawlOptions, CrawlSettings } from './options.js';
export type { Outline, PageLink } from './outline.js';
export { answerRelayed, createRelayFetcher, type RelayedAnswer, type RelayedRequest } from './relay.js';
export type { SearchSeed, Seed } from './seeds.js';
export { pauseAfter } from './statuses.js';
export { createTransport, type Transport, type TransportOptions, type TransportRequest } from './transport.js';
export { parseWebUrl } from './urls.js';
