// The table of orders. An order's state is here and not in its job, so that either side may die and be replaced.
import { randomUUID } from 'node:crypto';
import type { Progress, ReadOptions } from '@ternary/pipeline';
import type { RunInfo, Site } from '@ternary/store';
import { ClusterError } from './errors.js';
import type { Link } from './link.js';
import type { Order, Outcome } from './order.js';
import type { ClusterDb, OrderRow } from './tables.js';

/** The data of an order's job. */
export interface OrderKey {
  readonly siteId: number;
  readonly token: string;
}

/** What a worker tells of an order under way. */
export interface Status {
  start?: Parameters<NonNullable<ReadOptions['onStart']>>[0];
  progress?: Progress;
  /** The latest pause. */
  wait?: { readonly at: number; readonly site: string; readonly ms: number; readonly message: string };
}

/** So that a job whose worker lost the database is tried again, also while nobody follows it. */
const JOB_OPTIONS = { attempts: 1000, backoff: { type: 'fixed', delay: 1000 } };

/** Undefined if another has taken its place. */
export function readOrder(db: ClusterDb, { siteId, token }: OrderKey): Promise<OrderRow | undefined> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('site_id', '=', siteId)
    .where('token', '=', token)
    .executeTakeFirst();
}

/** False if it has ended, or another has taken its place. */
export async function updateOrder(
  db: ClusterDb,
  { siteId, token }: OrderKey,
  change: { status: Status } | { draft: Outcome } | { outcome: Outcome },
): Promise<boolean> {
  const texts = Object.fromEntries(Object.entries(change).map(([column, value]) => [column, JSON.stringify(value)]));
  const open = db.updateTable('orders').where('site_id', '=', siteId).where('token', '=', token);
  return (await open.where('outcome', 'is', null).set(texts).returning('token').execute()).length > 0;
}

export async function markDelivered(db: ClusterDb, { siteId, token }: OrderKey): Promise<void> {
  await db
    .updateTable('orders')
    .set({ is_delivered: 1 })
    .where('site_id', '=', siteId)
    .where('token', '=', token)
    .execute();
}

export async function openOrders(db: ClusterDb): Promise<OrderKey[]> {
  return db.selectFrom('orders').select(['site_id as siteId', 'token']).where('outcome', 'is', null).execute();
}

/** Gives an open order a job, unless it has one. */
export async function enqueue(link: Link, key: OrderKey): Promise<void> {
  await link.withQueue('scrapes', async (jobs) => {
    if ((await jobs.getJobState(key.token)) === 'unknown')
      await jobs.add('scrape', key, { ...JOB_OPTIONS, jobId: key.token });
  });
}

/** Whether the same command would be asking for this very order. */
function isSame(row: OrderRow, { restart, ...wanted }: Order): boolean {
  const { restart: wasRestart, ...placed }: Order = JSON.parse(row.body);
  return JSON.stringify(placed) === JSON.stringify(wanted) && (!restart || wasRestart === true);
}

/** Whether its results wait to be fetched, and are still the site's latest. */
function isWaiting(row: OrderRow, latest: RunInfo | undefined): boolean {
  const { receipt, failure }: Partial<Outcome> = JSON.parse(row.outcome ?? '{}');
  return !row.is_delivered && !failure && receipt?.run === latest?.number;
}

/** Places an order, or finds it placed already. */
export async function placeOrder(
  db: ClusterDb,
  site: Site,
  order: Order,
): Promise<{ key: OrderKey; state: 'new' | 'open' | 'done' }> {
  const key = { siteId: site.id, token: randomUUID() };
  for (;;) {
    const row = await db.selectFrom('orders').selectAll().where('site_id', '=', site.id).executeTakeFirst();
    const [latest] = await site.runs();
    if (row && isSame(row, order) && (row.outcome === null || isWaiting(row, latest)))
      return { key: { ...key, token: row.token }, state: row.outcome === null ? 'open' : 'done' };
    if (row?.outcome === null && !order.restart)
      throw new ClusterError('other-order', 'The workers have a scrape of this site with other settings.');
    const fresh = {
      token: key.token,
      body: JSON.stringify(order),
      after_run: latest?.number ?? 0,
      was_reading: Number(latest?.stage === 'reading'),
      ...{ status: null, draft: null, outcome: null, is_delivered: 0 },
    };
    const placed = await db
      .insertInto('orders')
      .values({ site_id: site.id, ...fresh })
      .onConflict((conflict) =>
        conflict
          .column('site_id')
          .doUpdateSet(fresh)
          .where('orders.token', '=', row?.token ?? ''),
      )
      .returning('token')
      .executeTakeFirst();
    if (placed) return { key, state: 'new' };
  }
}
