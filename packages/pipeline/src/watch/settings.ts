// What is stored of a watch.
import type { Schedule } from './schedule.js';
import type { Target } from './targets.js';

export interface Settings extends Schedule {
  /** Each site by its id, with the name of its table. */
  readonly sites: readonly { readonly site: number; readonly table: string }[];
  readonly when: readonly string[];
  /** The site that each `undercut` is about. */
  readonly mine: readonly number[];
  readonly targets: readonly Target[];
  /** Signs webhooks. */
  readonly secret: string;
  readonly rates?: Readonly<Record<string, number>>;
  readonly repair: boolean;
  /** Whoever added it may fetch no private address, whatever the process that runs it may. */
  readonly publicOnly: boolean;
}

export type Health = 'ok' | 'failing' | 'drifted';

export interface Memory {
  /** By id: the last version of its rows that was looked at, and how its last scrape went. */
  readonly sites: Readonly<
    Record<number, { readonly told: number; readonly health: Health; readonly trouble?: string } | undefined>
  >;
  /** By the ids of two rows: the price at which the second was last said to undercut the first. */
  readonly undercuts: Readonly<Record<string, number>>;
}
