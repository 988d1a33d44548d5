// The side of whoever wants a site scraped: adding a job for the workers, following it, and fetching its results.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CrawlOptions } from '@ternary/crawler';
import type { Receipt, ScrapeOptions } from '@ternary/pipeline';
import { CANCELLED, type Outcome, type Report, type ScrapePlan } from '@ternary/pipeline/internal';
import { openStore, type ReconnectOptions, type Site, type Store } from '@ternary/store';
import type { StoredJob } from '@ternary/store/internal';
import { ClusterError, checkShared } from './errors.js';
import { type Order, planOf, secretError } from './order.js';

const POLL_MS = 200;
/** A worker with room claims a job by then, even one that it must refuse. So if none has, and none has any, there is none. */
const MISSED_AFTER_MS = 4000;

export interface FollowOptions
  extends Pick<ScrapeOptions, 'onStart' | 'onProgress' | 'onWarning'>,
    Pick<CrawlOptions, 'onWait'> {
  /** Stops the following, and not the workers. */
  readonly signal?: AbortSignal;
  /** `open` and `done` say that the same order had been placed before, and its results have not been fetched. */
  onPlaced?(state: 'new' | 'open' | 'done'): void;
  /** Called when there is no worker, and again with the number that are at work when there is. */
  onWorkers?(count: number): void;
}

type Deliver<T> = (site: Site, receipt: Receipt) => T | Promise<T>;

function checkDistributable({ spec, offline }: ScrapePlan): void {
  if (offline) return;
  if (!spec.urls) throw new ClusterError('not-distributable', 'The workers cannot read your files.');
  if (spec.hasPassword) throw secretError("A URL's user and password");
  if (spec.secretHeaders) throw secretError(`The header ${spec.secretHeaders[0]}, which may be a secret,`);
  if (spec.proxy) throw new ClusterError('not-distributable', 'The workers use their own proxies: give one to each.');
}

/** Whether the same command would be asking for this very job. */
function isSame({ restart: wasRestart, ...placed }: ScrapePlan, { restart, ...wanted }: ScrapePlan): boolean {
  return JSON.stringify(placed) === JSON.stringify(wanted) && (!restart || wasRestart === true);
}

/** A PostgreSQL database, and the workers on it. */
export class Cluster {
  readonly store: Store;

  /** @internal */
  constructor(store: Store) {
    this.store = store;
  }

  /**
   * Has the workers carry out an order, and then calls `deliver`. Until that has returned, the same call from any
   * process follows the same work, and does not start it again.
   */
  async submit<T>(order: Order, options: FollowOptions, deliver: Deliver<T>): Promise<T> {
    return this.submitPlan(await planOf(this.store, order), options, deliver);
  }

  /** @internal */
  async submitPlan<T>(plan: ScrapePlan, options: FollowOptions, deliver: Deliver<T>): Promise<T> {
    checkDistributable(plan);
    const site = await this.store.site(plan.address);
    const { id, state } = await this.#place(site, plan);
    options.onPlaced?.(state);
    const outcome = await this.#follow(id, state === 'new' ? options : { ...options, onStart: undefined });
    const { receipt, error, warnings } = outcome;
    for (const warning of warnings) options.onWarning?.(warning);
    if (error) throw new ClusterError(error.code, error.message, { option: error.option });
    if (!receipt) throw new ClusterError('cancelled', 'The scrape was cancelled. The same command goes on with it.');
    const delivered = await deliver(site, receipt);
    await this.store.jobs().amend(id, { ...outcome, isDelivered: true });
    return delivered;
  }

  /** The sites that have an open job, the workers' or a server's. */
  async sitesUnderWay(): Promise<Site[]> {
    const ids = new Set((await this.store.jobs().list({ state: 'open' })).map(({ siteId }) => siteId));
    return (await this.store.sites()).filter(({ id }) => ids.has(id));
  }

  /** The work stops within a second or so. What it has stored stays, and the site's next scrape goes on from there. */
  async cancel(site: Site): Promise<void> {
    const jobs = this.store.jobs();
    for (const { id } of await jobs.list({ siteId: site.id, state: 'open' }))
      await jobs.end(id, 'cancelled', CANCELLED);
  }

  close(): Promise<void> {
    return this.store.close();
  }

  /** Adds a job, or finds it there already. */
  async #place(site: Site, plan: ScrapePlan): Promise<{ id: number; state: 'new' | 'open' | 'done' }> {
    const jobs = this.store.jobs();
    for (;;) {
      const [last] = await jobs.list({ siteId: site.id, limit: 1 });
      const state = last && (last.state === 'open' ? 'open' : (await this.#isWaiting(last, site)) && 'done');
      if (state && isSame((await jobs.requestOf(last.id)) as ScrapePlan, plan)) return { id: last.id, state };
      if (state === 'open' && last.kind !== 'scrape')
        throw new ClusterError('busy', `Job ${last.id} is changing a table of this site. Wait for it, or cancel it.`);
      if (state === 'open' && !plan.restart)
        throw new ClusterError('other-order', 'The workers have a scrape of this site with other settings.');
      if (state === 'open') await jobs.end(last.id, 'cancelled', CANCELLED);
      const added = await jobs.add(site.id, 'scrape', plan, 'workers');
      if (added) return { id: added.id, state: 'new' };
    }
  }

  /** Whether its results wait to be fetched, and are still the site's latest. */
  async #isWaiting({ outcome }: StoredJob, site: Site): Promise<boolean> {
    const { receipt, isDelivered } = (outcome ?? {}) as Partial<Outcome>;
    return receipt !== undefined && !isDelivered && receipt.run === (await site.runs())[0]?.number;
  }

  async #follow(id: number, options: FollowOptions): Promise<Outcome> {
    const jobs = this.store.jobs();
    let [seen, workedAt, isMissed]: [Report | undefined, number, boolean] = [undefined, performance.now(), false];
    for (;;) {
      const [job] = await jobs.list({ ids: [id] });
      const report = (job?.progress ?? {}) as Report;
      if (report.start && !seen?.start) options.onStart?.(report.start);
      if (job?.state !== 'open') return (job?.outcome ?? CANCELLED) as Outcome;
      if (seen && report.wait && report.wait.at !== seen.wait?.at) options.onWait?.(report.wait);
      if (report.progress) options.onProgress?.(report.progress);
      seen = report;

      const open = job.owner && !isMissed ? [job] : await jobs.list({ state: 'open' });
      const workers = new Set(open.flatMap(({ runner, owner }) => (owner && runner === job.runner ? owner : []))).size;
      if (workers > 0) workedAt = performance.now();
      if (isMissed !== performance.now() - workedAt > MISSED_AFTER_MS) {
        isMissed = !isMissed;
        options.onWorkers?.(workers);
      }
      await sleep(POLL_MS);
      options.signal?.throwIfAborted();
    }
  }
}

/** Makes whatever the database lacks, as a worker does. */
export async function openCluster(url: string, options: ReconnectOptions = {}): Promise<Cluster> {
  checkShared(url);
  return new Cluster(await openStore(url, options));
}
