import type { MissCount, RunFailure, RunInfo, Site, StoredTable, TableHealth } from '@ternary/store';
import { openFieldsOf } from '@ternary/wrapper';
import { isPartial, type Shortfall, shortfallsOf } from './partial/partial.js';
import { needsRepair } from './placement/needs-repair.js';
import { accountOf } from './reading.js';

export interface TableStatus extends TableHealth, Pick<StoredTable, 'name' | 'version' | 'origin' | 'shifts'> {
  readonly needsRepair: boolean;
  /** Whether it is known to lack rows. The site's `partial` says why. */
  readonly isPartial: boolean;
  /** The fields that a repair placed by likeness, and those that it could not place and that nobody has retired. */
  readonly unconfirmed: readonly string[];
  readonly unplaced: readonly string[];
  /** Those that have no rules for the new design, and are recovered on each page. */
  readonly deferred: readonly string[];
}

/** Where a site's latest run stands. */
export interface SiteStatus {
  readonly address: string;
  readonly run: number;
  readonly state: 'running' | 'interrupted' | 'crawled' | 'finished' | 'failed';
  readonly startedAt: string;
  readonly finishedAt: string | null;
  /** Why it failed, or why its last sitting did. */
  readonly failure: RunFailure | null;
  /** When the latest finished run ended. */
  readonly readAt: string | null;
  readonly pages: number;
  readonly queued: number;
  /** The run's page limit, if it had one. */
  readonly maxPages: number | null;
  /** How many pages have their rows from an earlier run; and how many known pages this one could not read. */
  readonly kept: number;
  readonly unread: number;
  readonly misses: readonly MissCount[];
  /** Why tables may lack rows, and how to get those. */
  readonly partial: readonly Shortfall[];
  readonly tables: readonly TableStatus[];
}

const STATES: Record<RunInfo['stage'], SiteStatus['state']> = {
  reading: 'interrupted',
  read: 'crawled',
  finished: 'finished',
  abandoned: 'failed',
};

/** The site must have had a run. It may be under way in another process. */
export async function siteStatus(site: Site): Promise<SiteStatus> {
  const runs = await site.runs();
  const [{ number, stage, isLive, startedAt, finishedAt, failure, maxPages }] = runs;
  const good = runs.find((run) => run.stage === 'finished');
  const tables: TableStatus[] = [];
  // While a crawl is under way, its queue is no sign of a limit.
  const misses = stage === 'reading' ? await site.missCounts() : (await accountOf(site, number)).misses;
  const partial = await shortfallsOf(site, misses);
  for (const table of await site.tables()) {
    const health = await site.health(table, stage === 'abandoned' ? (good?.number ?? number) : number);
    tables.push({
      name: table.name,
      version: table.version,
      origin: table.origin,
      shifts: table.shifts,
      ...health,
      isPartial: isPartial(table.name, partial),
      needsRepair: needsRepair(health),
      ...openFieldsOf(table.wrapper),
    });
  }
  return {
    address: site.address,
    run: number,
    state: isLive ? 'running' : STATES[stage],
    startedAt,
    finishedAt,
    failure,
    readAt: good?.finishedAt ?? null,
    maxPages,
    kept: await site.keptCount(),
    unread: await site.unreadCount(number),
    pages: await site.pageCount(number),
    queued: (await site.queue()).count,
    misses: await site.missCounts(),
    partial,
    tables,
  };
}
