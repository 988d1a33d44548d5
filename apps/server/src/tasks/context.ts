import { CrawlerError, createHttpFetcher, type Fetcher } from '@ternary/crawler';
import type { SearchIndex } from '@ternary/search';
import { openStore, type Site, type Store, type StoredTable } from '@ternary/store';
import type { PageLimits } from '@ternary/wrapper';
import type { JobProgress } from '../api/types.js';
import { notFound, privateAddressMessage } from '../refusal.js';
import type { WorkerSettings } from '../work/protocol.js';

/** Often enough to look alive, seldom enough to cost nothing. */
const REPORT_MS = 100;

export interface TableKey {
  readonly site: number;
  readonly table: string;
}

/** What the tasks of one process share. */
export class Context {
  readonly settings: WorkerSettings;
  readonly limits: PageLimits;
  readonly #send: (progress: JobProgress | null) => void;
  #store: Promise<Store> | undefined;
  #index: SearchIndex | undefined;
  #reported: { stage?: JobProgress['stage']; at: number } = { at: 0 };

  constructor(settings: WorkerSettings, send: (progress: JobProgress | null) => void) {
    this.settings = settings;
    this.limits = { maxBytes: settings.maxBytes, maxDepth: settings.maxDepth };
    this.#send = send;
  }

  /** Null says that the work has started. */
  readonly report = (progress: JobProgress | null): void => {
    const [stage, at] = [progress?.stage, performance.now()];
    // Learning blocks for long, so a step that is not sent now would never be.
    const isDue = !stage || stage === 'learn' || stage !== this.#reported.stage || at - this.#reported.at >= REPORT_MS;
    if (!isDue) return;
    this.#reported = { stage, at };
    this.#send(progress);
  };

  store(): Promise<Store> {
    this.#store ??= openStore(this.settings.db).catch((error) => {
      this.#store = undefined;
      throw error;
    });
    return this.#store;
  }

  async index(): Promise<SearchIndex> {
    const { SearchIndex } = await import('@ternary/search');
    this.#index ??= new SearchIndex((await this.store()).indexStorage());
    return this.#index;
  }

  async site(id: number): Promise<Site> {
    const site = await (await this.store()).siteById(id);
    if (!site) throw notFound(`There is no site ${id}.`);
    return site;
  }

  async table(key: TableKey): Promise<{ site: Site; table: StoredTable }> {
    const site = await this.site(key.site);
    const tables = await site.tables();
    const table = tables.find(({ name }) => name === key.table);
    if (table) return { site, table };
    const choice = tables.length > 0 ? `Choose from ${tables.map(({ name }) => name).join(', ')}.` : 'It has none yet.';
    throw notFound(`The site has no table ${key.table}. ${choice}`);
  }

  /** The crawler trusts the addresses that its user names. Here a request names them, and they get no such trust. */
  async withFetcher<T>(urls: readonly string[], render: boolean, work: (fetcher: Fetcher) => Promise<T>): Promise<T> {
    const { allowPrivate = false, maxBytes } = this.settings;
    const options = { maxBytes, namedUrls: allowPrivate ? urls : [] };
    // Playwright removes Chromium and its profile at an exit, but not at a death by the signal that stops a job.
    const exit = () => process.exit(1);
    if (render) process.once('SIGTERM', exit);
    const inner = render
      ? await (await import('@ternary/browser')).createBrowserFetcher(options)
      : createHttpFetcher(options);
    const fetch: Fetcher['fetch'] = (url, request) =>
      inner.fetch(url, { ...request, named: request.named && allowPrivate }).catch((error) => {
        const isRefused = request.named && error instanceof CrawlerError && error.code === 'private-address';
        throw isRefused ? new CrawlerError(error.code, privateAddressMessage(new URL(url).hostname)) : error;
      });
    try {
      return await work({ ...inner, fetch });
    } finally {
      await inner.close();
      process.off('SIGTERM', exit);
    }
  }
}
