// While no wrapper fits a new design, its pages go to the table that fits least badly, or to none. A repair calls them home.
import type { Site, StoredTable } from '@ternary/store';
import type { PageState } from '@ternary/store/internal';
import type { Result } from '@ternary/wrapper';
import { isLoneTable } from './lone-pages.js';
import { claimsOf } from './marked-pages.js';
import { needsRepair } from './needs-repair.js';
import { type Job, placePages } from './pass.js';
import { placerOf, readSamples } from './placer.js';

const fits = ({ warnings }: Result) => warnings.every(({ field }) => field !== null);

/** Moves the pages that do not fit their table to a repaired one that they do fit. A table that awaits its own repair keeps its pages. */
export async function gatherStrays(job: Job, site: Site): Promise<void> {
  const { draft, extraction: options, signal } = job;
  const tables = (await draft.tables()).filter((table) => !isLoneTable(table));
  const waiting = new Set<number | null>();
  for (const table of tables) if (needsRepair(await site.health(table, draft.run.number))) waiting.add(table.id);
  const isLone = (tableId: number) => !tables.some(({ id }) => id === tableId);
  const { barred } = await claimsOf(draft, tables);
  const samples = () => readSamples(draft, tables, options);
  const place = placerOf({ tables, runNumber: draft.run.number, options, isImposed: false, samples });
  const moves = new Map<StoredTable, PageState[]>(
    tables.filter(({ origin }) => origin === 'repaired').map((table) => [table, []]),
  );
  for await (const state of draft.pageStates()) {
    signal?.throwIfAborted();
    const record = waiting.has(state.lastTableId) ? undefined : await draft.published(state.id);
    if (!record || (fits(record.result) && !(record.table && isLone(record.table.id)))) continue;
    const { tableId, result } = await place({
      page: await draft.page(state.id),
      lastTableId: null,
      keptOutOf: barred.get(state.id),
    });
    const home = tables.find(({ id }) => id === tableId);
    if (home && result && fits(result)) moves.get(home)?.push(state);
  }
  for (const [table, states] of moves) await placePages(job, [table], 'imposed', states);
}
