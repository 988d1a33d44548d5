import type { Site, StoredTable } from '@ternary/store';
import type { Draft, NewMarks, Run } from '@ternary/store/internal';
import { type ExtractOptions, extract, type PageLimits, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { PipelineError } from '../errors.js';
import { OperationError } from '../operations/errors.js';
import { type Job, placePages, unmatchedRecord } from '../placement/pass.js';
import { fits } from '../placement/placer.js';
import { gatherStrays } from '../placement/strays.js';
import { withRun } from '../reading.js';
import type { Pool } from '../running/page-task.js';
import { indexSite } from '../search.js';
import type { Control } from '../source.js';
import { specOf } from '../spec/stored.js';
import { type ChangedRows, changedRows } from './changed-rows.js';
import { healthInRun } from './field-history.js';
import { type Marked, type MarkKey, marksToKeep, marksWithout } from './keep-marks.js';
import { Taught } from './taught.js';

export interface WrapperChange {
  readonly table: string;
  readonly wrapper: Wrapper;
  readonly origin: StoredTable['origin'];
  /** The version that it was made from. If the table has another wrapper by then, the change fails as `stale-version`. */
  readonly basedOn?: number;
  /** What the wrapper was taught, as `teachTable` gives it. It is kept with the table, and its pages join that. */
  readonly marked?: readonly Marked[];
  /** Marks that the table is to forget. */
  readonly unmarked?: readonly MarkKey[];
  /** Pages that are not of the table. They leave it with their marks, and stay out. */
  readonly excluded?: readonly number[];
}

export interface ChangeOptions extends Control, ExtractOptions {
  readonly pool?: Pool;
}

/** All that the table has been taught after a change; undefined if that is as before. */
async function marksAfter(site: Site, change: WrapperChange, limits: PageLimits): Promise<NewMarks[] | undefined> {
  const { wrapper, marked = [], unmarked = [], excluded = [] } = change;
  if (marked.length + unmarked.length + excluded.length === 0) return undefined;
  const table = (await site.tables()).find(({ name }) => name === change.table);
  const taught = table ? await Taught.of(site, table) : new Taught([], []);
  const marks: NewMarks[] = marksWithout(taught, ({ page }, today, name) =>
    today === undefined
      ? // A new field under the name of a dropped one is another field.
        marked.some(({ examples }) => Object.hasOwn(examples, name))
      : unmarked.some((key) => key.page === page && key.field === today),
  ).filter(
    ({ page, isExcluded }) =>
      !unmarked.some((key) => key.page === page && key.field === undefined) &&
      !excluded.includes(page) &&
      !(isExcluded && marked.some((each) => each.page === page)),
  );
  for (const page of new Set(excluded)) marks.push({ page, examples: {}, digest: null, ruled: {}, isExcluded: true });
  for (const each of marked) {
    const entry = await site.entry(each.page);
    if (!entry) throw new PipelineError('invalid-mark', `The site has no page ${each.page}.`);
    const isOdd =
      entry.lastTableId === table?.id
        ? taught.isOdd(each.page)
        : !fits(extract(table?.wrapper ?? wrapper, entry.page, limits));
    marks.push(...marksToKeep(each, entry.page, wrapper, limits).map((kept) => ({ ...kept, isOdd })));
  }
  return marks;
}

/** A page that only its marks held in the table leaves it with them. The next scrape seeks it another. */
async function release(job: Job, table: StoredTable): Promise<void> {
  const { draft, extraction } = job;
  const [before, after] = [await draft.marks({ id: table.id, version: table.version - 1 }), await draft.marks(table)];
  const left = before.flatMap(({ page, isOdd }) => (isOdd && !after.some((each) => each.page === page) ? page : []));
  for await (const state of left.length > 0 ? draft.pageStates(table) : []) {
    if (!left.includes(state.id) || fits(extract(table.wrapper, await draft.page(state.id), extraction))) continue;
    const result = unmatchedResult(state.source, 'other-template', `The page was taken out of ${table.name}.`);
    await draft.saveRecords([unmatchedRecord(job, state, result)]);
    await draft.movePages(null, [state.id]);
  }
}

/** The pages that this version no longer keeps out, and that no other table has taken meanwhile. */
async function readmitted(site: Site, draft: Draft, table: StoredTable): Promise<number[]> {
  const [before, after] = [await draft.marks({ id: table.id, version: table.version - 1 }), await draft.marks(table)];
  const pages: number[] = [];
  for (const { page, isExcluded } of before)
    if (isExcluded && !after.some((each) => each.page === page) && (await site.entry(page))?.tableId === null)
      pages.push(page);
  return pages;
}

/** Extracts a table's stored pages with another wrapper, aside, and publishes the two together. */
export async function replaceTable(site: Site, run: Run, change: WrapperChange, options: ChangeOptions): Promise<void> {
  const { signal, onProgress, pool, maxBytes, maxDepth, minConfidence } = options;
  const { table: name, wrapper, origin, marked = [] } = change;
  const marks = await marksAfter(site, change, { maxBytes, maxDepth });
  const healthBefore = origin === 'repaired' ? await healthInRun(site, name, run.info.number) : undefined;
  const draft = await run.draft({ purpose: change });
  const table = await draft.saveWrapper({ name, wrapper, origin, marks, healthBefore });
  await draft.movePages(table, [...marked.map(({ page }) => page), ...(await readmitted(site, draft, table))]);
  const { total: pageCount } = await site.browse({ table, limit: 0 });
  const job = { draft, pageCount, extraction: { maxBytes, maxDepth, minConfidence }, pool, signal, onProgress };
  await placePages(job, [table], 'imposed', draft.pageStates(table));
  if (change.unmarked?.length) await release(job, table);
  for await (const { id } of change.excluded ? draft.pageStates(table) : [])
    if (change.excluded?.includes(id)) await draft.movePages(null, [id]);
  await draft.publish();
  if (change.origin !== 'repaired') return;
  const moving = await run.draft({ purpose: 'strays' });
  await gatherStrays({ ...job, draft: moving }, site);
  await moving.publish();
}

/** A change that was cut off after it was published finds its own wrapper there. */
async function checkBase(site: Site, { table: name, wrapper, basedOn }: WrapperChange): Promise<void> {
  const latest = basedOn === undefined ? undefined : (await site.tables()).find((table) => table.name === name);
  if (!latest || latest.version === basedOn || serializeWrapper(latest.wrapper) === serializeWrapper(wrapper)) return;
  throw staleVersion(latest, basedOn);
}

export function staleVersion({ name, version }: StoredTable, basedOn: number | undefined): OperationError {
  const message = `${name} has changed since version ${basedOn}. Look at version ${version} first.`;
  return new OperationError('stale-version', message, 'basedOn');
}

/**
 * Makes a wrapper the next version of one of a site's tables, as part of the latest run. Readers have the old table
 * until the new one is whole. If it is cut off, the same call goes on where it stopped.
 * It gives what has become of the rows in each field that was taught.
 */
export function applyWrapper(site: Site, change: WrapperChange, options: ChangeOptions = {}): Promise<ChangedRows[]> {
  const { table, wrapper, marked = [] } = change;
  const taught = wrapper.fields
    .map(({ name }) => name)
    .filter((name) => marked.some(({ examples }) => Object.hasOwn(examples, name)));
  return withRun(site, { reopen: true }, options, async (run) => {
    await checkBase(site, change);
    const minConfidence = options.minConfidence ?? (await specOf(site)).minConfidence;
    const replace = () => replaceTable(site, run, change, { ...options, minConfidence });
    const rows = await changedRows(site, table, taught, replace);
    await indexSite(site, options);
    return rows;
  });
}
