// One order, from wherever it stands to its end. It is the scrape that a single process makes, with its requests and
// its extraction done by all workers; and like that, it can be cut off anywhere.
import { setTimeout as sleep } from 'node:timers/promises';
import { collect, type ReadOptions, type Source, savedPages, scrape, webPages } from '@ternary/pipeline';
import type { RunInfo } from '@ternary/store';
import { Caller } from './caller.js';
import { ClusterError, failureOf, isPassing } from './errors.js';
import { runnerFor } from './extraction.js';
import type { Link } from './link.js';
import type { Order, Outcome, Warning } from './order.js';
import { type OrderKey, readOrder, type Status, updateOrder } from './orders.js';
import { fetcherFor } from './requests.js';
import type { OrderRow } from './tables.js';

/** How often an order's progress is written, which is also when it learns that it was cancelled. */
const REPORT_MS = 500;
/** A site that another process has is tried again and again. A hand-over between workers needs no notice. */
const BUSY = { retryMs: 500, noticeAfterMs: 15_000 };

function sourceFor({ address, web }: Order, caller: Caller, status: Status): Source {
  if (!web) return savedPages(address, () => []);
  const onWait = (wait: Omit<NonNullable<Status['wait']>, 'at'>) => {
    status.wait = { ...wait, at: Date.now() };
  };
  return webPages({ ...web, address, options: { ...web.options, onWait }, fetcher: fetcherFor(caller, web) });
}

/** The outcome of an order whose worker died between ending its run and saying so. Doing it again would crawl again. */
function outcomeLeftBehind(row: OrderRow, order: Order, latest: RunInfo | undefined): Outcome | undefined {
  if (!order.tables) {
    const isRead = latest?.stage === 'read' && (latest.number > row.after_run || row.was_reading === 1);
    return isRead ? { receipt: { run: latest.number, tables: [] }, warnings: [] } : undefined;
  }
  const draft: Outcome | null = JSON.parse(row.draft ?? 'null');
  return draft && latest?.stage === 'finished' && latest.number === draft.receipt?.run ? draft : undefined;
}

async function attempt(link: Link, caller: Caller, key: OrderKey, status: Status, signal: AbortSignal) {
  const { db, store } = link;
  const [latest] = (await (await store.siteById(key.siteId))?.runs()) ?? [];
  const row = await readOrder(db, key);
  if (!row || row.outcome !== null) return undefined;
  const order: Order = JSON.parse(row.body);
  const leftBehind = outcomeLeftBehind(row, order, latest);
  if (leftBehind) return leftBehind;

  const source = sourceFor(order, caller, status);
  const warnings: Warning[] = [];
  const reading: ReadOptions = {
    signal,
    restart: order.restart && (latest?.number ?? 0) === row.after_run,
    onBusy() {
      // That may be this order's last worker, and so the order must be read again afterwards.
      throw new ClusterError('busy', 'Another process is at work on this site. The workers wait for it.');
    },
    onStart(start) {
      status.start ??= start;
    },
    onProgress(progress) {
      status.progress = progress;
    },
  };
  try {
    if (!order.tables) return { receipt: { run: (await collect(store, source, reading)).run, tables: [] }, warnings };
    const options = { ...order.tables, ...reading, offline: !order.web, runner: runnerFor(link, caller) };
    return await scrape(
      store,
      source,
      { ...options, onWarning: (each) => warnings.push(each) },
      async ({ receipt }) => {
        await updateOrder(db, key, { draft: { receipt, warnings } });
        return { receipt, warnings };
      },
    );
  } catch (error) {
    if (signal.aborted) return undefined;
    if (isPassing(error) || (error as ClusterError).code === 'busy') throw error;
    return { failure: failureOf(error), warnings };
  }
}

/** Throws only if the database has failed, so that the job is to be tried again. */
export async function drive(link: Link, key: OrderKey): Promise<void> {
  const status: Status = JSON.parse((await readOrder(link.db, key))?.status ?? '{}');
  const caller = new Caller(link);
  const stop = new AbortController();
  const reporting = (async () => {
    do await sleep(REPORT_MS, undefined, { signal: stop.signal });
    while (await updateOrder(link.db, key, { status }).catch(() => true));
  })().finally(() => stop.abort());
  reporting.catch(() => {});
  try {
    for (let busyMs = 0; ; busyMs += BUSY.retryMs) {
      try {
        const outcome: Outcome | undefined = await attempt(link, caller, key, status, stop.signal);
        await updateOrder(link.db, key, { status });
        if (outcome) await updateOrder(link.db, key, { outcome });
        return;
      } catch (error) {
        const { code, message } = error as ClusterError;
        if (code !== 'busy') throw error;
        if (busyMs === BUSY.noticeAfterMs) status.wait = { at: Date.now(), site: '', ms: busyMs, message };
        await sleep(BUSY.retryMs);
      }
    }
  } finally {
    stop.abort();
    await caller.close();
  }
}
