// A page's record is a chain of versions, each of which held for a span of runs.
import type { Result } from '@ternary/wrapper';
import { enqueue } from './backlog.js';
import type { Db, RunKey } from './schema.js';

export interface NewRecord {
  readonly pageId: number;
  /** Null for an unmatched page. */
  readonly table: { readonly id: number; readonly wrapperId: number } | null;
  readonly result: Result;
  /** All that the result depends on, besides the wrapper. */
  readonly basis: string;
  readonly lang: string | undefined;
}

/** Saving a result again, or another in the same run, leaves the history as if only the last had been saved. */
export async function saveRecord(
  trx: Db,
  run: RunKey,
  { pageId, table, result, basis, lang }: NewRecord,
): Promise<void> {
  const { status, data, confidence, warnings } = result;
  const row = {
    template_id: table?.id ?? null,
    wrapper_id: table?.wrapperId ?? null,
    status,
    data: JSON.stringify(data),
    doubts: JSON.stringify({ confidence, warnings }),
    basis,
    lang: lang ?? null,
    to_run: null,
  };
  await enqueue(trx, run.siteId, pageId);
  if (table) await trx.updateTable('pages').set({ template_id: table.id }).where('id', '=', pageId).execute();
  await trx.deleteFrom('records').where('page_id', '=', pageId).where('from_run', '=', run.number).execute();
  const earlier = await trx
    .selectFrom('records')
    .select(['id', 'template_id', 'status', 'data'])
    .where('page_id', '=', pageId)
    .where((eb) => eb.or([eb('to_run', 'is', null), eb('to_run', '=', run.number)]))
    .executeTakeFirst();
  const isSame = earlier?.template_id === row.template_id && earlier.status === status && earlier.data === row.data;
  if (earlier) {
    await trx
      .updateTable('records')
      .set(isSame ? row : { to_run: run.number })
      .where('id', '=', earlier.id)
      .execute();
  }
  if (isSame) return;
  await trx
    .insertInto('records')
    .values({ site_id: run.siteId, page_id: pageId, from_run: run.number, ...row })
    .execute();
}
