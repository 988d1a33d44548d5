import type { MissCount, RunInfo, Site, StoredTable, TableHealth } from '@ternary/store';
import { needsRepair } from './placement/needs-repair.js';

export interface TableStatus extends TableHealth, Pick<StoredTable, 'name' | 'version' | 'origin'> {
  readonly needsRepair: boolean;
}

/** Where a site's latest run stands. */
export interface SiteStatus {
  readonly address: string;
  readonly run: number;
  readonly state: 'running' | 'interrupted' | 'crawled' | 'finished' | 'failed';
  readonly startedAt: string;
  readonly finishedAt: string | null;
  readonly pages: number;
  readonly queued: number;
  readonly misses: readonly MissCount[];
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
  const [{ number, stage, isLive, startedAt, finishedAt }] = await site.runs();
  const tables: TableStatus[] = [];
  for (const table of await site.tables()) {
    const health = await site.health(table, number);
    tables.push({
      name: table.name,
      version: table.version,
      origin: table.origin,
      ...health,
      needsRepair: needsRepair(health),
    });
  }
  return {
    address: site.address,
    run: number,
    state: isLive ? 'running' : STATES[stage],
    startedAt,
    finishedAt,
    pages: await site.pageCount(number),
    queued: (await site.queue()).count,
    misses: await site.missCounts(),
    tables,
  };
}
