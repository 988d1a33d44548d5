export { type BrowserFetcherOptions, createBrowserFetcher } from './browser-fetcher.js';
export { BrowserError, type BrowserErrorCode } from './errors.js';
export { findChromium } from './find-chromium.js';
