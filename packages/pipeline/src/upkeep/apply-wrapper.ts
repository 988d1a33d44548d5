import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NewRecord, Site, StoredTable } from '@ternary/store';
import { extract, type PageLimits, type Wrapper } from '@ternary/wrapper';
import { languageOf } from '../language.js';
import { BATCH_RECORDS, basisOf, type Job, unmatchedRecord } from '../placement/pass.js';
import { withRun } from '../reading.js';
import { indexSite } from '../search.js';
import type { Control } from '../source.js';

interface Change {
  readonly table: string;
  readonly wrapper: Wrapper;
  readonly origin: StoredTable['origin'];
}

/**
 * Makes a wrapper the next version of one of a site's tables, and extracts that table's stored pages again, as part of
 * the latest run. If it is cut off, the same call goes on where it stopped.
 */
export function applyWrapper(site: Site, change: Change, options: Control & PageLimits = {}): Promise<void> {
  const { signal, onProgress, maxBytes, maxDepth } = options;
  return withRun(site, { reopen: true }, options, async (run) => {
    await run.saveWrapper(change.table, change.wrapper, change.origin);
    const [table] = (await site.tables()).filter(({ name }) => name === change.table);
    const { total } = await site.browse({ table, limit: 0 });
    const job: Job = { run, pageCount: total, extraction: { maxBytes, maxDepth } };
    const batch: NewRecord[] = [];
    let done = 0;
    for await (const state of run.pageStates(table)) {
      done++;
      if (state.wrapperId === table.wrapperId) continue;
      await nextTurn();
      signal?.throwIfAborted();
      onProgress?.({ stage: 'extract', done, total: Math.max(done, total) });
      const page = await run.page(state.id);
      const result = extract(table.wrapper, page, job.extraction);
      batch.push(
        result.status === 'unmatched'
          ? unmatchedRecord(job, state, result)
          : { pageId: state.id, table, result, basis: basisOf(state, job), lang: languageOf(page.content) },
      );
      if (batch.length >= BATCH_RECORDS) await run.saveRecords(batch.splice(0));
    }
    await run.saveRecords(batch);
    await indexSite(site, options);
  });
}
