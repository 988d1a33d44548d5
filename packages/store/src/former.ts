// A page that has a record keeps the body that gave it, until the run that brought another has been published. So an
// answer that turns out to be junk can be undone, and an edit in the meantime sees no change of the site's.
import type { Db, FetchColumn } from './schema.js';

const COLUMNS: readonly FetchColumn[] = [
  'content_type',
  'digest',
  'size',
  'etag',
  'last_modified',
  'visitor',
  'fetched_at',
  'seen_run',
];

export async function keepFormer(trx: Db, pageIds: readonly number[]): Promise<void> {
  const page = trx
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .innerJoin('bodies', 'bodies.page_id', 'pages.id')
    .leftJoin('links', 'links.page_id', 'pages.id')
    .select(['pages.id', 'bodies.data', 'links.data as links', ...COLUMNS.map((name) => `pages.${name}` as const)])
    .where('pages.id', 'in', pageIds)
    .where('to_run', 'is', null);
  await trx
    .insertInto('former_pages')
    .columns(['page_id', 'data', 'links', ...COLUMNS])
    .expression(page)
    .onConflict((conflict) => conflict.column('page_id').doNothing())
    .execute();
}

/** Makes it as if the page's latest body had never come. */
export async function undoFetch(trx: Db, pageId: number): Promise<void> {
  const former = await trx.deleteFrom('former_pages').where('page_id', '=', pageId).returningAll().executeTakeFirst();
  if (!former) {
    const history = await trx.selectFrom('records').select('id').where('page_id', '=', pageId).executeTakeFirst();
    if (!history) await trx.deleteFrom('pages').where('id', '=', pageId).execute();
    // It had gone before, and stays for its history.
    else await trx.updateTable('pages').set({ seen_run: 0, is_gone: 1 }).where('id', '=', pageId).execute();
    return;
  }
  const { page_id, data, links, ...columns } = former;
  await trx.updateTable('pages').set(columns).where('id', '=', page_id).execute();
  await trx.updateTable('bodies').set({ data }).where('page_id', '=', page_id).execute();
  await trx.deleteFrom('links').where('page_id', '=', page_id).execute();
  if (links) await trx.insertInto('links').values({ page_id, data: links }).execute();
}
