// The addresses of a run that gave no page.
import { digestOf } from './keys.js';
import { BATCH_ROWS } from './paging.js';
import type { Db } from './schema.js';

export interface Miss {
  /** `unreadable` is a page that the user named; `skipped` and `failed` are addresses met along the way. */
  readonly type: 'unreadable' | 'skipped' | 'failed';
  readonly source: string;
  /** A stable kebab-case code, to count by. */
  readonly reason: string;
  readonly message: string;
  /** The option that would have made it a page. */
  readonly option?: string;
}

export interface NewMiss extends Miss {
  /** What makes it the same address in another run. Default: `source`. */
  readonly identity?: string;
  /** Where it redirects to. */
  readonly leadsTo?: string;
  readonly redirect?: 'permanent' | 'temporary';
}

/** The first miss that has a reason, and how many have it. */
export interface MissCount extends Miss {
  readonly count: number;
}

const TYPES = ['unreadable', 'skipped', 'failed'] as const;

function rowsOf(db: Db, siteId: number, types: readonly Miss['type'][]) {
  return db.selectFrom('frontier').where('site_id', '=', siteId).where('state', 'in', types);
}

function missOf(row: { url: string; state: string } & Record<'reason' | 'message' | 'option', string | null>): Miss {
  const miss = {
    type: row.state as Miss['type'],
    source: row.url,
    reason: row.reason ?? '',
    message: row.message ?? '',
  };
  return row.option ? { ...miss, option: row.option } : miss;
}

/** For sources that have no frontier of their own, such as a folder. */
export async function saveMiss(trx: Db, siteId: number, miss: NewMiss): Promise<void> {
  const { type: state, source: url, identity = url, reason, message, option, leadsTo: leads_to, redirect } = miss;
  await trx
    .insertInto('frontier')
    .values({ site_id: siteId, key: digestOf(identity), url, state, reason, message, option, leads_to, redirect })
    .onConflict((conflict) => conflict.columns(['site_id', 'key']).doNothing())
    .execute();
}

/** In the order in which they were met. */
export async function* missesOf(db: Db, siteId: number, types: readonly Miss['type'][] = TYPES): AsyncGenerator<Miss> {
  for (let after = 0; ; ) {
    const query = rowsOf(db, siteId, types).select(['id', 'url', 'state', 'reason', 'message', 'option']);
    const rows = await query.where('id', '>', after).orderBy('id').limit(BATCH_ROWS).execute();
    yield* rows.map(missOf);
    if (rows.length < BATCH_ROWS) return;
    after = rows[rows.length - 1].id;
  }
}

/** The commonest first. */
export async function missCountsOf(db: Db, siteId: number): Promise<MissCount[]> {
  const groups = rowsOf(db, siteId, TYPES)
    .select((eb) => [eb.fn.countAll().as('count'), eb.fn.min('id').as('first')])
    .groupBy(['state', 'reason']);
  const rows = await db
    .selectFrom(groups.as('tally'))
    .innerJoin('frontier', 'frontier.id', 'tally.first')
    .select(['url', 'state', 'reason', 'message', 'option', 'count'])
    .orderBy('count', 'desc')
    .orderBy('reason')
    .orderBy('state')
    .execute();
  return rows.map((row) => ({ ...missOf(row), count: Number(row.count) }));
}

/** How many addresses still wait for their turn, and one of them. */
export async function queueOf(db: Db, siteId: number): Promise<{ count: number; example: string | null }> {
  const { count, example } = await db
    .selectFrom('frontier')
    .select((eb) => [eb.fn.countAll().as('count'), eb.fn.min('url').as('example')])
    .where('site_id', '=', siteId)
    .where('state', '=', 'queued')
    // A sitemap that the crawler only guessed at is no address of the site's.
    .where('trail', 'not like', '%"role":"guess"%')
    .executeTakeFirstOrThrow();
  return { count: Number(count), example };
}
