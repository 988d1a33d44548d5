import { CrawlerError } from '@ternary/crawler';

/** Longer than the pauses between a typical application's steps, and short enough to pay for every page. */
export const DEFAULT_SETTLE_MS = 500;
/** Enough for the lists of most shops, and a minute's work on a feed that has no end. */
export const DEFAULT_MAX_SCROLLS = 100;
/** In one scroll to a page's end. A virtual list of 100,000 rows has about as many. */
export const MAX_SCREENS = 5000;
/** Of the JSON that is kept with a page. No more of it is read when the page is extracted. */
export const MAX_KEPT_JSON: number = 8 * 2 ** 20;
/** The part of the time-out after which a page that stays busy, as one with a ticker does, is taken as it stands. */
export const PATIENCE: number = 1 / 3;
/** Each look at the page walks its whole tree. */
export const POLL_MS = 100;
/** Enough for a page that sets a cookie and loads itself again. More is a loop. */
export const MAX_RELOADS = 2;
/** For loading a page, and again for each scroll. Unbundled applications load several hundred modules. */
export const MAX_SUBREQUESTS = 2000;
/** What a browser allows itself over HTTP/1.1. */
export const MAX_REQUESTS_TO_ORIGIN = 6;
/** Bounds the bodies that one page can have in memory. */
export const MAX_REQUESTS_OF_PAGE = 24;
/** The scripts and style sheets of several large applications. */
export const MAX_CACHED_BYTES: number = 64 * 2 ** 20;
/** A page that allocates without end crashes here, and leaves the machine's memory to the others. */
export const MAX_HEAP_MEGABYTES = 1024;

export function wholeNumber(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new CrawlerError('invalid-option', `${name} must be a whole number of at least 0, not ${value}.`, {
    option: name,
  });
}
