import type { Site, StoredTable } from '@ternary/store';
import type { Run } from '@ternary/store/internal';
import { explain, type PageLimits, type Result, ShiftDetector, templatesOf } from '@ternary/wrapper';
import { isLoneTable } from './lone-pages.js';
import { isSchemaTable } from './placer.js';

/** Of a schema's table, so many pages are read again to see which template they have. */
const PAGES_TRIED = 200;

/** The samples are of one template, and say nothing of the table's other sites. */
async function* ofMainTemplate(site: Site, table: StoredTable, limits: PageLimits): AsyncGenerator<{ result: Result }> {
  const { wrapper } = table;
  const { records } = await site.browse({ table, limit: templatesOf(wrapper) ? PAGES_TRIED : 0 });
  for (const { pageId, result } of records) {
    const entry = result.status === 'stale' ? undefined : await site.entry(pageId);
    if (entry && !explain(wrapper, { ...limits, page: entry.page, field: wrapper.fields[0].name }).earlierLayout)
      yield entry;
  }
}

/** Stores which of a table's fields have shifted. A wrapper has nothing to shift from on the pages that it was learnt from. */
export async function noteShifts(site: Site, run: Run, table: StoredTable, limits: PageLimits): Promise<void> {
  const { number } = run.info;
  if (isLoneTable(table)) return;
  if (table.origin !== 'given' && (table.rulesRun >= number || (await site.health(table, number)).changed === 0))
    return;
  const detector = new ShiftDetector(table.wrapper, { isWhole: table.origin !== 'given' });
  const results = isSchemaTable(table) ? ofMainTemplate(site, table, limits) : site.records({ table });
  for await (const { result } of results) if (result.status !== 'stale') detector.add(result);
  await run.saveShifts(table, detector.shifts());
}
