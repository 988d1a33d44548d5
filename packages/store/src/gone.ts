// A page that a run has not seen may be gone, or only out of reach. Only in the first case does its record end.
import { type ExpressionBuilder, sql } from 'kysely';
import { enqueueGone } from './backlog.js';
import { digestOf } from './keys.js';
import { unpackOutline } from './links.js';
import { BATCH_ROWS, paged } from './paging.js';
import type { Db, RunKey, Schema } from './schema.js';

/** Reasons for which a run may have missed any part of a site. */
const CUT_SHORT = ['page-limit', 'url-limit', 'damaged-archive'];

type Address = ExpressionBuilder<Schema, 'frontier'>;

/** Of an address that gave no page: it was asked for, and has none, redirects, or is a copy of another. */
const isVacant = (eb: Address) => eb.or([eb('state', '=', 'done'), eb('reason', 'in', ['not-found', 'duplicate'])]);

/** The site still leads there, and the run did not learn what is there. */
const isUnread = (eb: Address) =>
  eb.or([
    eb('reason', '=', 'depth-limit'),
    eb.and([eb('state', 'in', ['failed', 'unreadable']), eb('reason', '!=', 'not-found')]),
  ]);

const addressesOf = (db: Db, siteId: number) => db.selectFrom('frontier').where('frontier.site_id', '=', siteId);

const hostOf = (url: string) => /^https?:\/\/(?:www\.)?([^/]*)/.exec(url)?.[1];

/** Whether the run came by other ways to all that this page led to on its own site, when it was last read. */
async function ledNowhereElse(db: Db, siteId: number, page: string, outline: Uint8Array): Promise<boolean> {
  const inward = unpackOutline(outline).links.filter(({ url }) => hostOf(url) === hostOf(page) && url !== page);
  for (let i = 0; i < inward.length; i += BATCH_ROWS) {
    const keys = inward.slice(i, i + BATCH_ROWS).map(({ url }) => digestOf(url));
    const met = await addressesOf(db, siteId).select('id').where('key', 'in', keys).execute();
    if (met.length < keys.length) return false;
  }
  return true;
}

/** Whether the run met all that there is: it was not cut short, and missed no known page that may have led further. */
async function wasThorough(db: Db, siteId: number): Promise<boolean> {
  const gap = await addressesOf(db, siteId)
    .select('id')
    .where((eb) => eb.or([eb('state', '=', 'queued'), eb('reason', 'in', CUT_SHORT), eb('is_gap', '=', 1)]))
    .limit(1)
    .executeTakeFirst();
  if (gap) return false;
  const missed = paged((after) =>
    db
      .selectFrom('pages')
      .leftJoin('links', 'links.page_id', 'pages.id')
      .select(['key as cursor', 'source', 'data'])
      .where('site_id', '=', siteId)
      .where('is_gone', '=', 0)
      .where('key', 'in', addressesOf(db, siteId).select('key').where(isUnread))
      .where('key', '>', after)
      .orderBy('key'),
  );
  for await (const { source, data } of missed)
    if (!data || !(await ledNowhereElse(db, siteId, source, data))) return false;
  return true;
}

export async function endGoneRecords(trx: Db, { siteId, number }: RunKey): Promise<void> {
  const pages = trx.updateTable('pages').where('site_id', '=', siteId);
  const keys = addressesOf(trx, siteId).select('key');
  await pages.set({ is_gone: 0 }).where('seen_run', '=', number).where('is_gone', '=', 1).execute();
  const unseen = pages.set({ is_gone: 1 }).where('seen_run', '!=', number).where('is_gone', '=', 0);
  const ending = (await wasThorough(trx, siteId))
    ? // PostgreSQL takes quadratic time over `not in` a list that outgrows its memory.
      unseen.where(({ not, exists }) =>
        not(exists(keys.where(isUnread).where('key', '=', sql.ref<string>('pages.key')))),
      )
    : unseen.where('key', 'in', keys.where(isVacant));
  for (const page of await ending.returning(['id', 'key']).execute()) await enqueueGone(trx, siteId, page);

  const gone = trx.selectFrom('pages').select('id').where('site_id', '=', siteId).where('is_gone', '=', 1);
  await trx.deleteFrom('records').where('page_id', 'in', gone).where('from_run', '=', number).execute();
  await trx
    .updateTable('records')
    .set({ to_run: number })
    .where('page_id', 'in', gone)
    .where('to_run', 'is', null)
    .execute();
}

/** How many pages have a record from an earlier run, since this one neither saw them nor found them gone. */
export async function keptCountOf(db: Db, { siteId, number }: RunKey): Promise<number> {
  const { count } = await db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('pages.site_id', '=', siteId)
    .where('seen_run', '<', number)
    .where('to_run', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(count);
}
