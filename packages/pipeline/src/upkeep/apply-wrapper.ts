import type { Site, StoredTable } from '@ternary/store';
import type { Run } from '@ternary/store/internal';
import type { ExtractOptions, Wrapper } from '@ternary/wrapper';
import { placePages } from '../placement/pass.js';
import { gatherStrays } from '../placement/strays.js';
import { withRun } from '../reading.js';
import type { Pool } from '../running/chore.js';
import { indexSite } from '../search.js';
import type { Control } from '../source.js';
import { healthInRun } from './field-history.js';

export interface WrapperChange {
  readonly table: string;
  readonly wrapper: Wrapper;
  readonly origin: StoredTable['origin'];
}

export interface ChangeOptions extends Control, ExtractOptions {
  readonly pool?: Pool;
}

/** Extracts a table's stored pages with another wrapper, aside, and publishes the two together. */
export async function replaceTable(site: Site, run: Run, change: WrapperChange, options: ChangeOptions): Promise<void> {
  const { signal, onProgress, pool, maxBytes, maxDepth, minConfidence } = options;
  const healthBefore =
    change.origin === 'repaired' ? await healthInRun(site, change.table, run.info.number) : undefined;
  const draft = await run.draft({ purpose: change });
  const table = await draft.saveWrapper({ ...change, name: change.table, healthBefore });
  const { total: pageCount } = await site.browse({ table, limit: 0 });
  const job = { draft, pageCount, extraction: { maxBytes, maxDepth, minConfidence }, pool, signal, onProgress };
  await placePages(job, [table], 'imposed', draft.pageStates(table));
  await draft.publish();
  if (change.origin !== 'repaired') return;
  const moving = await run.draft({ purpose: 'strays' });
  await gatherStrays({ ...job, draft: moving }, site);
  await moving.publish();
}

/**
 * Makes a wrapper the next version of one of a site's tables, as part of the latest run. Readers have the old table
 * until the new one is whole. If it is cut off, the same call goes on where it stopped.
 */
export function applyWrapper(site: Site, change: WrapperChange, options: ChangeOptions = {}): Promise<void> {
  return withRun(site, { reopen: true }, options, async (run) => {
    await replaceTable(site, run, change, options);
    await indexSite(site, options);
  });
}
