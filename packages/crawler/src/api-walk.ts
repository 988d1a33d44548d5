// Follows an API or a feed from page to page, until one is empty or repeats another.

import { digestOf } from './digest.js';
import type { Discovery } from './discovery.js';
import type { QueuedUrl, VisitedPage, Walk } from './frontier.js';
import { endpointOf, type Listing } from './json-paging.js';
import type { Ledger } from './ledger.js';

const WAY_OUT =
  'Start from an address that has its parameter for the page, the offset or the cursor, or give the address of each page.';

/** A filter may leave a page empty that is not the last. But some APIs name a next page for ever. */
const MAX_EMPTY_PAGES = 5;

export class ApiWalk {
  readonly #ledger: Ledger;
  readonly #discovery: Discovery;

  constructor(ledger: Ledger, discovery: Discovery) {
    this.#ledger = ledger;
    this.#discovery = discovery;
  }

  /** False if the page brings nothing new. It is then no page, and the walk has been seen to. */
  async step(entry: QueuedUrl, { url, outline }: VisitedPage): Promise<boolean> {
    const { walk, referrer = url } = entry.trail;
    const listing: Listing = outline.listing ?? { records: 0, digest: '', next: [] };
    const { total = walk?.total, next, hasMore, records, fault } = listing;
    const seen = (walk?.seen ?? 0) + records;
    if (walk && fault) {
      await this.#ledger.noteRest(
        referrer,
        `In place of its next page, the API said ${fault}. Scrape again later, perhaps with a longer delay.`,
      );
      return false;
    }
    const key = `records ${digestOf(endpointOf(url) + listing.digest)}`;
    const [first] = await this.#ledger.notes([key]);
    const empties = records === 0 ? (walk?.empties ?? 0) + 1 : undefined;
    const isGap = empties !== undefined && empties <= MAX_EMPTY_PAGES && hasMore && seen < (total ?? Infinity);
    if (walk && !isGap && (records === 0 || (first && first !== url))) {
      // An empty list shows that the question was understood.
      await this.giveUp(entry, records === 0 && outline.listing !== undefined);
      return false;
    }
    this.#ledger.note(key, url);
    const isWhole = !hasMore && total !== undefined && seen >= total;
    if (isGap || (records > 0 && !isWhole))
      await this.#tryNext(entry, url, { seen, total, hasMore, empties, others: next });
    return !walk || records > 0;
  }

  /** After an address that gave nothing: tries the next that might, unless the list `hasEnded`. */
  async giveUp(entry: QueuedUrl, hasEnded = false): Promise<void> {
    const { walk, referrer = entry.url } = entry.trail;
    if (walk) await this.#tryNext(entry, referrer, hasEnded ? { ...walk, hasMore: undefined, others: [] } : walk);
  }

  async #tryNext(entry: QueuedUrl, from: string, walk: Walk): Promise<void> {
    const { seen, total = 0, hasMore, others } = walk;
    for (const [nth, url] of others.entries()) {
      const outcome =
        url === from
          ? undefined
          : await this.#discovery.addTurn(entry, url, from, { ...walk, others: others.slice(nth + 1) });
      if (outcome === 'taken') return;
      if (outcome?.reason === 'depth-limit' && (hasMore || total > seen))
        return this.#ledger.noteRest(from, 'Its next page is beyond the depth that was set.', outcome.option);
      if (outcome?.reason === 'off-site' && hasMore)
        return this.#ledger.noteRest(from, `Its next page is on another site. Give ${url} as a start address too.`);
    }
    const read = seen.toLocaleString('en');
    if (total > seen)
      await this.#ledger.noteRest(
        from,
        `The API counts ${total.toLocaleString('en')} records, and gave ${read}. ${WAY_OUT}`,
      );
    else if (hasMore && total === 0)
      await this.#ledger.noteRest(
        from,
        `The API says that it has more than the ${read} records that it gave. ${WAY_OUT}`,
      );
  }
}
