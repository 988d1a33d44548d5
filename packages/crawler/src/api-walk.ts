// Follows an API or a feed from page to page, until one is empty or repeats another.

import { digestOf } from './digest.js';
import type { Discovery } from './discovery.js';
import type { QueuedUrl, VisitedPage, Walk } from './frontier.js';
import type { Listing } from './json-paging.js';
import type { Ledger } from './ledger.js';
import { withoutQuery } from './urls.js';

const WAY_OUT =
  'Start from an address that has its parameter for the page, the offset or the cursor, or give the address of each page.';

export class ApiWalk {
  readonly #ledger: Ledger;
  readonly #discovery: Discovery;

  constructor(ledger: Ledger, discovery: Discovery) {
    this.#ledger = ledger;
    this.#discovery = discovery;
  }

  /** False if the page brings nothing new. It is then no page, and the walk has been seen to. */
  async step(entry: QueuedUrl, { url, outline }: VisitedPage): Promise<boolean> {
    const { walk } = entry.trail;
    const listing: Listing = outline.listing ?? { records: 0, digest: '', next: [] };
    const key = `records ${digestOf(withoutQuery(url) + listing.digest)}`;
    const [first] = await this.#ledger.notes([key]);
    if (walk && (listing.records === 0 || (first && first !== url))) {
      // An empty page shows that the question was understood.
      await this.giveUp(entry, listing.records === 0);
      return false;
    }
    this.#ledger.note(key, url);
    const { total = walk?.total, next, hasMore } = listing;
    const seen = (walk?.seen ?? 0) + listing.records;
    const isWhole = !hasMore && total !== undefined && seen >= total;
    if (listing.records > 0 && !isWhole) await this.#tryNext(entry, url, { seen, total, hasMore, others: next });
    return true;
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
