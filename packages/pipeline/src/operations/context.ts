import type { SearchIndex } from '@ternary/search';
import { openStore, type ReconnectOptions, type Site, type Store, type StoredTable } from '@ternary/store';
import type { TaskBoard } from '@ternary/store/internal';
import type { PageLimits } from '@ternary/wrapper';
import type { Progress } from '../arrival.js';
import type { ReadOptions } from '../reading.js';
import type { Environment, Permissions } from '../spec/environment.js';
import { siteNamed, tableNamed } from '../spec/stored.js';
import { OperationError } from './errors.js';
import type { TableKey } from './schemas.js';

/** All that a process needs to run operations. It is JSON. */
export interface Settings extends Permissions, Pick<ReconnectOptions, 'reconnectMs'> {
  readonly db: string;
  /** Jobs that may be running or waiting. */
  readonly maxJobs?: number;
  /** Leave scrapes to the workers. */
  readonly distributed?: boolean;
  /** Keep each host's pace together with the other workers. */
  readonly sharesHosts?: boolean;
  /** Share the work on pages with the workers that name the same release here, and so make the same of a page. */
  readonly release?: string;
}

/** What a scrape or a change tells while it is under way. */
export interface Report {
  readonly start?: Parameters<NonNullable<ReadOptions['onStart']>>[0];
  readonly progress?: Progress;
  /** The latest pause. */
  readonly wait?: { readonly at: number; readonly site: string; readonly ms: number; readonly message: string };
}

export interface Abilities extends Pick<Environment, 'renderer'>, Pick<ReconnectOptions, 'onOutage'> {
  /** Given what is new. An empty report says that the work has started. */
  report?(news: Report): void;
}

/** What the operations of one process share. */
export class Context {
  readonly settings: Settings;
  readonly limits: PageLimits;
  readonly report: (news: Report) => void;
  readonly #abilities: Abilities;
  #store: Promise<Store> | undefined;
  #index: SearchIndex | undefined;

  constructor(settings: Settings, abilities: Abilities = {}) {
    this.settings = settings;
    this.limits = { maxBytes: settings.maxBytes, maxDepth: settings.maxDepth };
    this.report = abilities.report ?? (() => {});
    this.#abilities = abilities;
  }

  store(): Promise<Store> {
    const { db, reconnectMs } = this.settings;
    this.#store ??= openStore(db, { reconnectMs, onOutage: this.#abilities.onOutage }).catch((error) => {
      this.#store = undefined;
      throw error;
    });
    return this.#store;
  }

  async environment(): Promise<Environment> {
    const gate = this.settings.sharesHosts ? (await this.store()).hosts() : undefined;
    return { ...this.settings, renderer: this.#abilities.renderer, gate };
  }

  async taskBoard(): Promise<TaskBoard | undefined> {
    const { release } = this.settings;
    return release === undefined ? undefined : (await this.store()).taskBoard(release);
  }

  async index(): Promise<SearchIndex> {
    const { SearchIndex } = await import('@ternary/search');
    this.#index ??= new SearchIndex((await this.store()).indexStorage());
    return this.#index;
  }

  /** A number is an id alone. A text is as `siteNamed` reads it. */
  async site(name: number | string, mustBeSure = false): Promise<Site> {
    const store = await this.store();
    const site =
      typeof name === 'string'
        ? siteNamed(await store.sites(), name, undefined, mustBeSure)
        : await store.siteById(name);
    if (!site) throw new OperationError('not-found', `There is no site ${name}.`);
    return site;
  }

  async table(key: TableKey): Promise<{ site: Site; table: StoredTable }> {
    const site = await this.site(key.site);
    return { site, table: tableNamed(await site.tables(), key.table) };
  }
}
