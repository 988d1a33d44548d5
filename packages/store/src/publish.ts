// A run or an edit makes its wrappers and records in a draft, which no reader sees. One transaction publishes it.
import { type ExpressionBuilder, sql } from 'kysely';
import { enqueue, enqueueGone } from './backlog.js';
import { forgetGone } from './gone.js';
import { DRAFT } from './save-record.js';
import type { Db, RunKey, Schema } from './schema.js';

const COPIED = [
  'site_id',
  'page_id',
  'table_id',
  'wrapper_id',
  'status',
  'data',
  'doubts',
  'digest',
  'basis',
  'lang',
  'changed_run',
  'last_seen',
] as const;

type Page = ExpressionBuilder<Schema, 'pages'>;

const pagesOf = (db: Db, siteId: number) => db.selectFrom('pages').where('pages.site_id', '=', siteId);
const tableIdsOf = (db: Db, siteId: number) => db.selectFrom('tables').select('id').where('site_id', '=', siteId);

const hasDraft = ({ exists, selectFrom }: Page) =>
  exists(
    selectFrom('records')
      .select('records.id')
      .whereRef('page_id', '=', 'pages.id')
      .where('from_run', '=', DRAFT.from_run),
  );
const hasRecord = ({ exists, selectFrom }: Page) =>
  exists(selectFrom('records').select('records.id').whereRef('page_id', '=', 'pages.id').where('to_run', 'is', null));
const hasFormer = ({ exists, selectFrom }: Page) =>
  exists(selectFrom('former_pages').select('page_id').whereRef('page_id', '=', 'pages.id'));
const isMoved = (eb: Page) =>
  eb.or([
    eb('table_id', 'is distinct from', eb.ref('draft_table_id')),
    eb('sample_of', 'is distinct from', eb.ref('draft_sample_of')),
  ]);

/** A record whose page no longer fits its table is kept whether or not the page was read. */
const isOfItsPage = (eb: ExpressionBuilder<Schema, 'records'>) =>
  eb.or([eb('status', '!=', 'unmatched'), eb('table_id', 'is', null)]);

/** Returns whether there was one. */
export async function discardDraft(trx: Db, siteId: number): Promise<boolean> {
  const site = trx.updateTable('sites').where('id', '=', siteId).where('draft', 'is not', null);
  const cleared = site.set((eb) => ({ draft: null, draft_recipe: eb.ref('recipe') }));
  if (!(await cleared.returning('id').executeTakeFirst())) return false;
  const pageIds = pagesOf(trx, siteId).select('id');
  await trx.deleteFrom('records').where('page_id', 'in', pageIds).where('from_run', '=', DRAFT.from_run).execute();
  await trx.deleteFrom('wrappers').where('table_id', 'in', tableIdsOf(trx, siteId)).where('is_draft', '=', 1).execute();
  await trx
    .deleteFrom('tables')
    .where('site_id', '=', siteId)
    .where('id', 'not in', trx.selectFrom('wrappers').select('table_id'))
    .execute();
  await trx
    .updateTable('tables')
    .set((eb) => ({ draft_active: eb.ref('active') }))
    .where('site_id', '=', siteId)
    .execute();
  await trx
    .updateTable('pages')
    .set((eb) => ({ draft_table_id: eb.ref('table_id'), draft_sample_of: eb.ref('sample_of') }))
    .where('site_id', '=', siteId)
    .where(isMoved)
    .execute();
  await forgetGone(trx, siteId);
  return true;
}

/** Gives the records of these pages a draft that says whether they are kept, unless they say so already. */
async function markKept(trx: Db, pages: ReturnType<typeof pagesOf>, isKept: boolean): Promise<void> {
  const isOtherwise = isKept ? 'is' : 'is not';
  const published = trx
    .selectFrom('records')
    .select([...COPIED, sql.lit(DRAFT.from_run).as('from_run'), sql.lit(DRAFT.to_run).as('to_run')])
    .where('page_id', 'in', pages.where((eb) => eb.not(hasDraft(eb))).select('pages.id'))
    .where('to_run', 'is', null)
    .where('last_seen', isOtherwise, null)
    .where(isOfItsPage);
  await trx
    .insertInto('records')
    .columns([...COPIED, 'from_run', 'to_run'])
    .expression(published)
    .execute();
  const lastSeen = sql<string>`coalesce((select fetched_at from former_pages where former_pages.page_id = records.page_id),
    (select fetched_at from pages where pages.id = records.page_id))`;
  await trx
    .updateTable('records')
    .set({ last_seen: isKept ? lastSeen : null })
    .where('page_id', 'in', pages.select('pages.id'))
    .where('from_run', '=', DRAFT.from_run)
    .where('last_seen', isOtherwise, null)
    .where(isOfItsPage)
    .execute();
}

/** A version that began in this very run never held after any, and so leaves no history. */
async function endRecords(trx: Db, run: RunKey, pages: ReturnType<typeof pagesOf>): Promise<void> {
  const ids = pages.select('pages.id');
  await trx.deleteFrom('records').where('page_id', 'in', ids).where('from_run', '=', run.number).execute();
  await trx
    .updateTable('records')
    .set({ to_run: run.number })
    .where('page_id', 'in', ids)
    .where('to_run', 'is', null)
    .execute();
}

async function publishRecords(trx: Db, run: RunKey): Promise<void> {
  const pages = pagesOf(trx, run.siteId);
  await endRecords(trx, run, pages.where(hasDraft));
  await trx
    .updateTable('records')
    .set({ from_run: run.number, to_run: null })
    .where('page_id', 'in', pages.select('id'))
    .where('from_run', '=', DRAFT.from_run)
    .execute();
}

/** What a run has found out besides its records: which pages are gone, which it has not read, and which have new bodies. */
async function publishReading(trx: Db, run: RunKey): Promise<void> {
  const pages = pagesOf(trx, run.siteId);
  const gone = pages.where('is_gone', '=', 1);
  await enqueueGone(trx, run.siteId, gone);
  await endRecords(trx, run, gone);
  const unseen = pages.where('seen_run', '!=', run.number);
  const left = unseen.where((eb) => eb.not(hasRecord(eb))).select('id');
  await trx.deleteFrom('records').where('page_id', 'in', left).where('from_run', '=', DRAFT.from_run).execute();
  await enqueue(
    trx,
    pages.where('is_gone', '=', 0).where((eb) => eb.or([hasDraft(eb), hasFormer(eb)])),
  );
  await trx.deleteFrom('former_pages').where('page_id', 'in', pages.select('id')).execute();
  await markKept(trx, unseen, true);
  await markKept(trx, pages.where('seen_run', '=', run.number), false);
}

export async function publishDraft(trx: Db, run: RunKey, isEdit: boolean): Promise<void> {
  const { siteId } = run;
  if (isEdit) await enqueue(trx, pagesOf(trx, siteId).where(hasDraft));
  else await publishReading(trx, run);
  await publishRecords(trx, run);
  const drafted = trx.selectFrom('wrappers').select('table_id').where('is_draft', '=', 1);
  const tables = trx.updateTable('tables').where('site_id', '=', siteId);
  await tables.set({ shifts: null }).where('id', 'in', drafted).execute();
  await tables.set((eb) => ({ active: eb.ref('draft_active') })).execute();
  await trx
    .updateTable('wrappers')
    .set({ is_draft: 0 })
    .where('table_id', 'in', tableIdsOf(trx, siteId))
    .where('is_draft', '=', 1)
    .execute();
  await trx
    .updateTable('pages')
    .set((eb) => ({ table_id: eb.ref('draft_table_id'), sample_of: eb.ref('draft_sample_of') }))
    .where('site_id', '=', siteId)
    .where(isMoved)
    .execute();
  await trx
    .updateTable('sites')
    .set((eb) => ({ draft: null, recipe: eb.ref('draft_recipe') }))
    .where('id', '=', siteId)
    .execute();
}

/** A run that fails changes no value. But the records that it could not confirm say so from then on. */
export async function publishFailure(trx: Db, run: RunKey): Promise<void> {
  await discardDraft(trx, run.siteId);
  const unconfirmed = pagesOf(trx, run.siteId).where((eb) => eb.or([eb('seen_run', '!=', run.number), hasFormer(eb)]));
  await markKept(trx, unconfirmed, true);
  await publishRecords(trx, run);
}
