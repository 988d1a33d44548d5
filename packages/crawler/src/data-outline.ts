// The outline of JSON or of a feed, which has a list where a page has links.
import { jsonOf, TokenizerError } from '@ternary/tokenizer';
import { digestOf } from './digest.js';
import { CrawlerError } from './errors.js';
import { readFeed } from './feeds.js';
import type { FetchedPage, ResponseHead } from './fetcher.js';
import { type Listing, listingOf, nextAddress } from './json-paging.js';
import { addressOf, type Outline } from './outline.js';

function outlineWith(listing: Listing | undefined, items: readonly string[]): Outline {
  const next = (listing?.next ?? []).map((url) => ({ url, next: true }) as const);
  return { links: [...items.map((url) => ({ url })), ...next], headline: digestOf(''), isData: true, listing };
}

/** Undefined for any other document. */
export function outlineOfData({ url, body, contentType }: FetchedPage, head: ResponseHead): Outline | undefined {
  const base = new URL(url);
  const feed = readFeed(body);
  if (feed) {
    const next = feed.next === undefined ? [] : nextAddress(feed.next, base);
    const listing = { records: feed.items, digest: digestOf(feed.locations.join() || body), next };
    const items = feed.locations.flatMap((location) => addressOf(location, base) ?? []);
    return outlineWith(next.length > 0 ? { ...listing, hasMore: true } : listing, [...new Set(items)]);
  }
  try {
    const document = /json/.test(contentType ?? '') ? jsonOf(body, contentType) : undefined;
    return document === undefined ? undefined : outlineWith(listingOf(document, base, head), []);
  } catch (cause) {
    throw cause instanceof TokenizerError ? new CrawlerError('unreadable', cause.message, { cause }) : cause;
  }
}
