// A page's record is a chain of versions, each of which held for a span of runs.
import type { Result } from '@ternary/wrapper';
import { enqueue } from './backlog.js';
import { BATCH_ROWS } from './paging.js';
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

function rowOf({ table, result: { status, data, confidence, warnings }, basis, lang }: NewRecord) {
  return {
    table_id: table?.id ?? null,
    wrapper_id: table?.wrapperId ?? null,
    status,
    data: JSON.stringify(data),
    doubts: JSON.stringify({ confidence, warnings }),
    basis,
    lang: lang ?? null,
    to_run: null,
  };
}

async function assignTables(trx: Db, records: readonly NewRecord[]): Promise<void> {
  const tables = new Map(records.flatMap(({ pageId, table }) => (table ? [[pageId, table.id] as const] : [])));
  for (const table_id of new Set(tables.values())) {
    const ids = [...tables.keys()].filter((id) => tables.get(id) === table_id);
    await trx.updateTable('pages').set({ table_id }).where('id', 'in', ids).execute();
  }
}

/** In a few statements for all, since each is a round trip to a server. */
async function saveBatch(trx: Db, run: RunKey, records: readonly NewRecord[]): Promise<void> {
  const rows = new Map(records.map((record) => [record.pageId, rowOf(record)]));
  const pageIds = [...rows.keys()];
  await enqueue(trx, run.siteId, pageIds);
  await assignTables(trx, records);
  await trx.deleteFrom('records').where('page_id', 'in', pageIds).where('from_run', '=', run.number).execute();
  const earlier = await trx
    .selectFrom('records')
    .select(['id', 'page_id', 'table_id', 'status', 'data'])
    .where('page_id', 'in', pageIds)
    .where((eb) => eb.or([eb('to_run', 'is', null), eb('to_run', '=', run.number)]))
    .execute();
  const ended: number[] = [];
  for (const { id, page_id, table_id, status, data } of earlier) {
    const row = rows.get(page_id);
    if (row?.table_id === table_id && row.status === status && row.data === data) {
      await trx.updateTable('records').set(row).where('id', '=', id).execute();
      rows.delete(page_id);
    } else ended.push(id);
  }
  if (ended.length > 0) await trx.updateTable('records').set({ to_run: run.number }).where('id', 'in', ended).execute();
  const added = [...rows].map(([page_id, row]) => ({ site_id: run.siteId, page_id, from_run: run.number, ...row }));
  if (added.length > 0) await trx.insertInto('records').values(added).execute();
}

/** Saving a result again, or another in the same run, leaves the history as if only the last had been saved. */
export async function saveRecords(trx: Db, run: RunKey, records: readonly NewRecord[]): Promise<void> {
  for (let i = 0; i < records.length; i += BATCH_ROWS) await saveBatch(trx, run, records.slice(i, i + BATCH_ROWS));
}
