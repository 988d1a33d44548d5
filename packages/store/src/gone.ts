// A page that a run has not seen may be gone, or only out of reach. Only in the first case does its record end.
import { enqueueGone } from './backlog.js';
import type { Db, RunKey } from './schema.js';

/** Reasons for which a run stops short of a site's end. */
const LIMITS = ['page-limit', 'url-limit'];

/** Whether the run saw all that there is: it hit no limit, and read every known page that may have led further. */
async function wasThorough(db: Db, siteId: number): Promise<boolean> {
  const known = db.selectFrom('pages').select('key').where('site_id', '=', siteId).where('is_gone', '=', 0);
  const gap = await db
    .selectFrom('frontier')
    .select('id')
    .where('site_id', '=', siteId)
    .where((eb) =>
      eb.or([
        eb('state', '=', 'queued'),
        eb('reason', 'in', LIMITS),
        eb.and([eb('state', 'in', ['failed', 'unreadable']), eb('reason', '!=', 'not-found'), eb('key', 'in', known)]),
      ]),
    )
    .limit(1)
    .executeTakeFirst();
  return gap === undefined;
}

export async function endGoneRecords(trx: Db, { siteId, number }: RunKey): Promise<void> {
  const pages = trx.updateTable('pages').where('site_id', '=', siteId);
  const notFound = trx
    .selectFrom('frontier')
    .select('key')
    .where('site_id', '=', siteId)
    .where('reason', '=', 'not-found');
  await pages.set({ is_gone: 0 }).where('seen_run', '=', number).where('is_gone', '=', 1).execute();
  const unseen = pages.set({ is_gone: 1 }).where('seen_run', '!=', number).where('is_gone', '=', 0);
  const ending = (await wasThorough(trx, siteId)) ? unseen : unseen.where('key', 'in', notFound);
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
