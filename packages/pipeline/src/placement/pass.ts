// One pass over a run's pages, which gives each the record that the site's tables make of it.
import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StoredPage, StoredTable } from '@ternary/store';
import type { Draft, NewRecord, PageState } from '@ternary/store/internal';
import { type ExtractOptions, type Result, serializeWrapper, type Wrapper, type WrapperError } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import { languageOf } from '../language.js';
import type { Notice } from '../operations/schemas.js';
import { IN_TURN, PAGE_FAILED, type PageTask, type Pool } from '../running/page-task.js';
import type { Control } from '../source.js';
import { isLoneTable, LONE_WRAPPER } from './lone-pages.js';
import { type Claims, claimsOf, doubterOf, type Home, resultAtHome } from './marked-pages.js';
import { isSchemaTable, type PageToPlace, type Placed, placerOf, readSamples } from './placer.js';
import { dropRepeats } from './repeats.js';
import { stayerOf } from './staying-rows.js';
import { successorOf } from './succession.js';

/** Records in one transaction, and so the most that a crash makes a scrape extract again. */
const BATCH_RECORDS = 50;
/**
 * Templates are sought among this many pages at a time. It takes in all of most sites, and bounds memory on the rest,
 * whose rarer templates are found in later rounds.
 */
export const SURVEYED_PAGES = 2000;

/** What all steps of placing a run's pages share. */
export interface Job extends Control {
  readonly draft: Draft;
  readonly pageCount: number;
  readonly extraction: ExtractOptions;
  readonly pool?: Pool;
  /** By page, what learning has extracted to sort it, and the text of the wrapper that did. The next pass uses it up. */
  readonly extracted?: Map<number, { readonly wrapper: string; readonly result: Result }>;
  /** What pages without examples have taught, by their ids. A later round meets those again that made no table. */
  readonly learnt?: Map<string, Wrapper | WrapperError>;
  /** Without it, a pass that finds no table of lone pages leaves those unmatched. */
  addLoneTable?(): Promise<StoredTable>;
}

/** A page that no table fits well. */
export interface Misfit {
  readonly state: PageState;
  /** Whether one fits it badly, so that it has somewhere to go. */
  readonly hasFallback: boolean;
}

export interface Pass {
  /** At most `SURVEYED_PAGES`. */
  readonly misfits: readonly Misfit[];
  /** Whether any of them is new or has changed, so that learning may come to more than it did in an earlier run. */
  readonly hasNews: boolean;
  /** Of the records that were merged. */
  readonly notices: readonly Notice[];
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}

function basisOf({ digest, url }: PageState, { extraction }: Job): string {
  // A bar of 0 keeps the guesses that no bar leaves out.
  const bar = extraction.minConfidence === 0 ? 'none' : (extraction.minConfidence ?? 0);
  return digestOf([digest, url, bar, extraction.maxBytes, extraction.maxDepth]);
}

/** The next record of a page that is in no table. */
export function unmatchedRecord(job: Job, state: PageState, result: Result): NewRecord {
  const bare = { ...result, data: {}, confidence: {} };
  const { id: pageId, digest } = state;
  return { pageId, table: null, result: bare, digest, basis: basisOf(state, job), lang: undefined };
}

function placing(
  { draft, extraction }: Job,
  all: readonly StoredTable[],
  isImposed: boolean,
): PageTask<PageToPlace, Placed> {
  const tables = all.filter((table) => isImposed || !isLoneTable(table));
  const loneWrapper = isImposed ? undefined : (all.find(isLoneTable)?.wrapper ?? LONE_WRAPPER);
  const setup = { tables, loneWrapper, runNumber: draft.run.number, options: extraction, isImposed };
  const samples = () => readSamples(draft, isImposed ? tables.filter(isSchemaTable) : tables, extraction);
  return {
    name: 'place',
    perform: placerOf({ ...setup, samples }),
    setup: async () => ({ ...setup, samples: await samples() }),
    failed: ({ page }, message) => ({
      tableId: null,
      result: unmatchedResult(page.source, PAGE_FAILED, message),
      isFinal: true,
    }),
  };
}

/** The pages whose latest record is not of their present body, options and wrapper. */
async function* outdated(
  job: Job,
  tables: readonly StoredTable[],
  states: AsyncIterable<PageState> | PageState[],
  { barred }: Claims,
  onLone: (state: PageState) => void,
) {
  const lone = tables.find(isLoneTable);
  const isAfresh = tables.every(({ learntRun }) => learntRun >= job.draft.run.number);
  const texts = new Map(job.extracted?.size ? tables.map(({ id, wrapper }) => [id, serializeWrapper(wrapper)]) : []);
  const current = new Set<number | null>(tables.map(({ wrapperId }) => wrapperId));
  let [done, found] = [0, 0];
  for await (const state of states) {
    done++;
    const isUnchanged = state.basis === basisOf(state, job);
    const isLone = state.lastTableId === lone?.id;
    // A round may have given a lone page a table of its own kind.
    const hasLeft = !isLone && state.wrapperId === lone?.wrapperId;
    if (isUnchanged && current.has(state.wrapperId) && !hasLeft) {
      if (isLone) onLone(state);
      continue;
    }
    // Nothing here need wait for I/O, so without this a signal or another request would wait for the whole site.
    await nextTurn();
    // The pages come in a random order, so the rest are as often outdated as these were.
    const queued = (Math.max(0, job.pageCount - done) * found++) / done;
    const wasLeftOut = state.basis !== null && state.wrapperId === null;
    const { lastTableId } = state;
    const extracted = job.extracted?.get(state.id);
    job.extracted?.delete(state.id);
    const known = lastTableId !== null && extracted?.wrapper === texts.get(lastTableId) ? extracted?.result : undefined;
    const keptOutOf = barred.get(state.id);
    const isOpen = async () =>
      !(isUnchanged && wasLeftOut) ||
      // Lone pages that a schema or a format 1 database left out stay so until the site is learnt again.
      (isAfresh &&
        /^(lone-page|other-kind)$/.test((await job.draft.published(state.id))?.result.warnings[0]?.code ?? ''));
    const isNew = job.addLoneTable && !tables.some(({ id }) => id === lastTableId) && (await isOpen());
    yield {
      input: {
        lastTableId,
        known,
        keptOutOf,
        lone: keptOutOf?.includes(lone?.id ?? -1) ? undefined : isLone ? 'there' : isNew ? 'new' : undefined,
        wasLeftOut,
        wasUnmatched: isUnchanged && wasLeftOut,
      } satisfies Omit<PageToPlace, 'page'>,
      stored: job.draft.unread(state),
      bytes: state.bytes,
      queued,
      state,
      done,
    };
  }
}

function placedAt(home: Home, page: StoredPage, { extraction }: Job): Placed {
  const result = resultAtHome(home, page, extraction);
  const tableId = result.status === 'unmatched' ? null : home.table.id;
  return { tableId, result, isFinal: true, lang: languageOf(page.content) };
}

/**
 * A page is extracted only if it, its wrapper or the options have changed. In the `trial` mode, misfits are left for
 * the next round of learning; in `final`, they take what there is; in `imposed`, there is one table for all pages.
 */
export async function placePages(
  job: Job,
  tables: readonly StoredTable[],
  mode: 'trial' | 'final' | 'imposed',
  states: AsyncIterable<PageState> | PageState[] = job.draft.pageStates(),
): Promise<Pass> {
  const { draft, signal, onProgress, pageCount, pool = IN_TURN } = job;
  const succeed = successorOf(draft, tables);
  let lone = tables.find(isLoneTable);
  const claims = await claimsOf(draft, tables);
  const doubted = doubterOf(draft, claims, job.extraction);
  const stayed = stayerOf(draft, tables);
  const misfits: Misfit[] = [];
  const batch: NewRecord[] = [];
  let hasNews = false;
  const addMisfit = (state: PageState, hasFallback = false) => {
    if (misfits.length < SURVEYED_PAGES) misfits.push({ state, hasFallback });
  };
  for await (const [page, found] of pool.map(
    placing(job, tables, mode === 'imposed'),
    outdated(job, tables, states, claims, addMisfit),
  )) {
    const {
      state,
      done,
      input: { wasUnmatched },
    } = page;
    const home = claims.homes.get(state.id);
    const hasFailed = found.result?.warnings[0]?.code === PAGE_FAILED;
    const placed = home && !hasFailed ? placedAt(home, await page.stored.read(), job) : await stayed(found, state);
    const { alone, lang } = placed;
    // A page of its template may have come since, so a lone page is never settled before the last pass.
    const [result, isFinal] = alone ? [alone, false] : [placed.result, placed.isFinal];
    // Ctrl-C kills a pool's workers too, and their pages are not to blame.
    signal?.throwIfAborted();
    onProgress?.({ stage: 'extract', done, total: Math.max(done, pageCount) });
    if (alone && mode === 'final') lone ??= await job.addLoneTable?.();
    const table = (alone ? lone : tables.find(({ id }) => id === placed.tableId)) ?? null;
    if (!isFinal && mode === 'trial') {
      addMisfit(state, !alone && table !== null);
      hasNews ||= !wasUnmatched || state.changedRun === draft.run.number;
    } else if (table && result) {
      const judged = home ? result : await doubted(table, result);
      const record = {
        pageId: state.id,
        table,
        result: judged,
        digest: state.digest,
        basis: basisOf(state, job),
        lang,
      };
      batch.push(await succeed(record, state));
    } else if (isFinal || !wasUnmatched) {
      const lone = unmatchedResult(state.source, 'lone-page', 'No other page has the same template.');
      batch.push(await succeed(unmatchedRecord(job, state, result ?? lone), state));
    }
    if (batch.length >= BATCH_RECORDS) await draft.saveRecords(batch.splice(0));
  }
  await draft.saveRecords(batch);
  const notices: Notice[] = [];
  if (mode !== 'trial') for (const table of tables) notices.push(...(await dropRepeats(draft, table)));
  return { misfits, hasNews, notices };
}
