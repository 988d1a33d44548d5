import type { Site, StoredTable } from '@ternary/store';
import type { PageLimits, Wrapper } from '@ternary/wrapper';
import { type Job, placePages } from '../placement/pass.js';
import { withRun } from '../reading.js';
import { indexSite } from '../search.js';
import type { Control } from '../source.js';

export interface WrapperChange {
  readonly table: string;
  readonly wrapper: Wrapper;
  readonly origin: StoredTable['origin'];
}

/**
 * Makes a wrapper the next version of one of a site's tables, and extracts that table's stored pages again, as part of
 * the latest run. If it is cut off, the same call goes on where it stopped.
 */
export function applyWrapper(site: Site, change: WrapperChange, options: Control & PageLimits = {}): Promise<void> {
  const { signal, onProgress, maxBytes, maxDepth } = options;
  return withRun(site, { reopen: true }, options, async (run) => {
    await run.saveWrapper(change.table, change.wrapper, change.origin);
    const [table] = (await site.tables()).filter(({ name }) => name === change.table);
    const { total } = await site.browse({ table, limit: 0 });
    const job: Job = {
      run,
      pageCount: total,
      extraction: { maxBytes, maxDepth },
      signal,
      // The table's unmatched pages are tried too, and are not among its records.
      onProgress: (progress) => onProgress?.({ ...progress, total: Math.max(progress.done, total) }),
    };
    async function* outdated() {
      for await (const state of run.pageStates(table)) if (state.wrapperId !== table.wrapperId) yield state;
    }
    await placePages(job, [table], 'imposed', outdated());
    await indexSite(site, options);
  });
}
