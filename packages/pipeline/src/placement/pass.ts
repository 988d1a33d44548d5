// One pass over a run's pages, which gives each the record that the site's tables make of it.
import { createHash } from 'node:crypto';
import type { StoredTable } from '@ternary/store';
import type { NewRecord, PageState, Run } from '@ternary/store/internal';
import type { ExtractOptions, Result } from '@ternary/wrapper';
import { unmatchedResult } from '../arrival.js';
import type { Pool } from '../running/chore.js';
import type { Control } from '../source.js';
import { type PlacementRunner, verdictsOn } from './runner.js';

/** Records in one transaction, and so the most that a crash makes a scrape extract again. */
const BATCH_RECORDS = 50;
/**
 * Templates are sought among this many pages at a time. It takes in all of most sites, and bounds memory on the rest,
 * whose rarer templates are found in later rounds.
 */
export const SURVEYED_PAGES = 2000;

/** What all steps of placing a run's pages share. */
export interface Job extends Control {
  readonly run: Run;
  readonly pageCount: number;
  readonly extraction: ExtractOptions;
  readonly pool?: Pool;
  readonly runner?: PlacementRunner;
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
}

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}

function basisOf({ digest, url }: PageState, { extraction }: Job): string {
  return digestOf([digest, url, extraction.minConfidence ?? 0, extraction.maxBytes, extraction.maxDepth]);
}

/** The record of a page that is in no table. */
export function unmatchedRecord(job: Job, state: PageState, result: Result): NewRecord {
  const bare = { ...result, data: {}, confidence: {} };
  return { pageId: state.id, table: null, result: bare, basis: basisOf(state, job), lang: undefined };
}

/**
 * A page is extracted only if it, its wrapper or the options have changed. In the `trial` mode, misfits are left for
 * the next round of learning; in `final`, they take what there is; in `imposed`, there is one table for all pages.
 */
export async function placePages(
  job: Job,
  tables: readonly StoredTable[],
  mode: 'trial' | 'final' | 'imposed',
  states: AsyncIterable<PageState> = job.run.pageStates(),
): Promise<Pass> {
  const { run, signal, onProgress, pageCount } = job;
  const current = new Set<number | null>(tables.map(({ wrapperId }) => wrapperId));
  async function* outdated() {
    let done = 0;
    for await (const state of states) {
      done++;
      const basis = basisOf(state, job);
      const isUnchanged = state.basis === basis;
      if (!isUnchanged || !current.has(state.wrapperId)) yield { state, basis, isUnchanged, done };
    }
  }
  const misfits: Misfit[] = [];
  const batch: NewRecord[] = [];
  let hasNews = false;
  for await (const [page, placed] of verdictsOn(outdated(), job, tables, mode === 'imposed')) {
    const { state, basis, isUnchanged, done } = page;
    const { result, isFinal, lang } = placed;
    // Ctrl-C kills a pool's workers too, and their pages are not to blame.
    signal?.throwIfAborted();
    onProgress?.({ stage: 'extract', done, total: pageCount });
    const table = tables.find(({ id }) => id === placed.tableId) ?? null;
    const wasUnmatched = isUnchanged && state.wrapperId === null;
    if (!isFinal && mode === 'trial') {
      if (misfits.length < SURVEYED_PAGES) misfits.push({ state, hasFallback: table !== null });
      hasNews ||= !wasUnmatched || state.fromRun === run.info.number;
    } else if (table && result) {
      batch.push({ pageId: state.id, table, result, basis, lang });
    } else if (isFinal || !wasUnmatched) {
      const lone = unmatchedResult(state.source, 'lone-page', 'No other page has the same template.');
      batch.push(unmatchedRecord(job, state, result ?? lone));
    }
    if (batch.length >= BATCH_RECORDS) await run.saveRecords(batch.splice(0));
  }
  await run.saveRecords(batch);
  return { misfits, hasNews };
}
