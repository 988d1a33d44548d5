// The side of whoever wants a site scraped: placing an order, following it, and fetching its results.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CrawlOptions } from '@ternary/crawler';
import type { PlacementRunner, Receipt, ScrapeOptions } from '@ternary/pipeline';
import type { ReconnectOptions, Site, Store } from '@ternary/store';
import { Caller } from './caller.js';
import { ClusterError } from './errors.js';
import { countWorkers, runnerFor } from './extraction.js';
import { Link } from './link.js';
import { checkOrder, type Order, type Outcome } from './order.js';
import {
  enqueue,
  markDelivered,
  type OrderKey,
  openOrders,
  placeOrder,
  readOrder,
  type Status,
  updateOrder,
} from './orders.js';

const POLL_MS = 200;
/** Workers are counted at every tenth poll. They are missed only at the second count, since they may be starting too. */
const POLLS_A_COUNT = 10;

export interface FollowOptions
  extends Pick<ScrapeOptions, 'onStart' | 'onProgress' | 'onWarning'>,
    Pick<CrawlOptions, 'onWait'> {
  /** Stops the following, and not the workers. */
  readonly signal?: AbortSignal;
  /** `open` and `done` say that the same order had been placed before, and its results have not been fetched. */
  onPlaced?(state: 'new' | 'open' | 'done'): void;
  /** Called when there is no worker, and again when there is. */
  onWorkers?(count: number): void;
}

/** A PostgreSQL database, and the workers on it. */
export class Cluster {
  readonly store: Store;
  readonly #link: Link;
  #caller: Caller | undefined;

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
    this.store = link.store;
  }

  /**
   * Has the workers carry out an order, and then calls `deliver`. Until that has returned, the same call from any
   * process follows the same work, and does not start it again.
   */
  async submit<T>(
    order: Order,
    options: FollowOptions,
    deliver: (site: Site, receipt: Receipt) => T | Promise<T>,
  ): Promise<T> {
    checkOrder(order);
    const site = await this.store.site(order.address);
    const { key, state } = await placeOrder(this.#link.db, site, order);
    if (state !== 'done') await enqueue(this.#link, key);
    options.onPlaced?.(state);
    const { receipt, failure, warnings } = await this.#follow(
      key,
      state === 'new' ? options : { ...options, onStart: undefined },
    );
    for (const warning of warnings) options.onWarning?.(warning);
    if (!receipt) throw new ClusterError(failure?.code ?? 'internal', failure?.message ?? 'The order has no result.');
    const delivered = await deliver(site, receipt);
    await markDelivered(this.#link.db, key);
    return delivered;
  }

  /** The sites whose orders have not ended. */
  async sitesUnderWay(): Promise<Site[]> {
    const ids = new Set((await openOrders(this.#link.db)).map(({ siteId }) => siteId));
    return (await this.store.sites()).filter(({ id }) => ids.has(id));
  }

  /** The workers stop within a second or so. What they have stored stays, and the site's next scrape goes on from it. */
  async cancel(site: Site): Promise<void> {
    const failure = { code: 'cancelled', message: 'The scrape was cancelled. The same command goes on with it.' };
    for (const key of await openOrders(this.#link.db))
      if (key.siteId === site.id) await updateOrder(this.#link.db, key, { outcome: { failure, warnings: [] } });
  }

  /** For a `scrape` in this process whose pages the workers are to extract. */
  runner(): PlacementRunner {
    this.#caller ??= new Caller(this.#link);
    return runnerFor(this.#link, this.#caller);
  }

  async close(): Promise<void> {
    await this.#caller?.close();
    await this.#link.close();
  }

  async #follow(key: OrderKey, options: FollowOptions): Promise<Outcome> {
    let seen: Status = {};
    let emptyCounts = 0;
    for (let polls = 0; ; polls++) {
      const row = await readOrder(this.#link.db, key);
      if (!row) throw new ClusterError('cancelled', 'Another scrape of this site has taken the place of this one.');
      const status: Status = JSON.parse(row.status ?? '{}');
      if (status.start && !seen.start) options.onStart?.(status.start);
      if (row.outcome !== null) return JSON.parse(row.outcome);
      if (status.wait && status.wait.at !== seen.wait?.at && polls > 0) options.onWait?.(status.wait);
      if (status.progress) options.onProgress?.(status.progress);
      seen = status;
      if (polls % POLLS_A_COUNT === 0) {
        await enqueue(this.#link, key);
        const count = await countWorkers(this.#link);
        if (count > 0 ? emptyCounts >= 2 : emptyCounts === 1) options.onWorkers?.(count);
        emptyCounts = count > 0 ? 0 : emptyCounts + 1;
      }
      await sleep(POLL_MS);
      options.signal?.throwIfAborted();
    }
  }
}

/** Makes whatever the database lacks, as a worker does. */
export async function openCluster(url: string, options: ReconnectOptions = {}): Promise<Cluster> {
  return new Cluster(await Link.open(url, options));
}
