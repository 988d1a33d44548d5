export { type BrowserFetcherOptions, createBrowserFetcher } from './browser-fetcher.js';
export { BrowserError, type BrowserErrorCode } from './errors.js';
export { type Environment, findChromium } from './find-chromium.js';
