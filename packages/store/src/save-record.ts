// A page's record is a chain of versions, each of which held for a span of runs. The next is first a draft.
import type { Result } from '@ternary/wrapper';
import { sql } from 'kysely';
import { BATCH_ROWS } from './paging.js';
import { inBatches, prepared } from './prepared.js';
import type { Db, RunKey } from './schema.js';

/** A span that holds no run, so that no reader comes on the record. */
export const DRAFT = { from_run: 0, to_run: 0 } as const;

export interface NewRecord {
  readonly pageId: number;
  /** Null for an unmatched page. */
  readonly table: { readonly id: number; readonly wrapperId: number } | null;
  /** With a table, `unmatched` says that the values are earlier ones, of `lastSeen`. */
  readonly result: Result;
  /** That of the page; and that of all which the result depends on, besides the wrapper. */
  readonly digest: string;
  readonly basis: string;
  readonly lang: string | undefined;
  /** The run in which the site last changed it. Default: this one. */
  readonly changedRun?: number;
}

/** What may differ in a record that is the same to a reader. */
type Refresh = { id: number; doubts: string; digest: string; basis: string; lang: string | null };

const assignTable = prepared((db, { tableId, ids }: { tableId: number; ids: number[] }) =>
  db.updateTable('pages').set({ draft_table_id: tableId }).where('id', 'in', ids),
);
const deleteDrafts = prepared((db, ids: number[]) =>
  db.deleteFrom('records').where('page_id', 'in', ids).where('from_run', '=', DRAFT.from_run),
);
const refresh = prepared((db, rows: Refresh[]) => {
  const tuples = rows.map(
    (row) => sql`(cast(${row.id} as bigint), ${row.doubts}, ${row.digest}, ${row.basis}, ${row.lang})`,
  );
  const given = (nth: number) => sql.ref<string>(`given.column${nth}`);
  return db
    .updateTable('records')
    .from(sql`(values ${sql.join(tuples)})`.as('given'))
    .set({ doubts: given(2), digest: given(3), basis: given(4), lang: given(5) })
    .where(sql<boolean>`records.id = ${given(1)}`);
});

function rowOf({ table, result, digest, basis, lang, changedRun }: NewRecord, run: RunKey) {
  const { status, data, confidence, warnings, lastSeen } = result;
  return {
    table_id: table?.id ?? null,
    wrapper_id: table?.wrapperId ?? null,
    status,
    data: JSON.stringify(data),
    doubts: JSON.stringify({ confidence, warnings }),
    digest,
    basis,
    lang: lang ?? null,
    changed_run: changedRun ?? run.number,
    last_seen: lastSeen ?? null,
  };
}

async function assignTables(trx: Db, records: readonly NewRecord[]): Promise<void> {
  const tables = new Map(records.flatMap(({ pageId, table }) => (table ? [[pageId, table.id] as const] : [])));
  for (const tableId of new Set(tables.values()))
    await assignTable(trx, { tableId, ids: [...tables.keys()].filter((id) => tables.get(id) === tableId) });
}

/** It reads first, and waits for none of its writes, since each wait is a round trip to a server. */
async function saveBatch(trx: Db, run: RunKey, records: readonly NewRecord[]): Promise<void> {
  const rows = new Map(records.map((record) => [record.pageId, rowOf(record, run)]));
  const pageIds = [...rows.keys()];
  const published = await trx
    .selectFrom('records')
    .select(['id', 'page_id', 'wrapper_id', 'status', 'data'])
    .where('page_id', 'in', pageIds)
    .where('to_run', 'is', null)
    .execute();
  const same: Refresh[] = [];
  for (const { id, page_id, wrapper_id, status, data } of published) {
    const row = rows.get(page_id);
    if (row?.wrapper_id !== wrapper_id || row.status !== status || row.data !== data) continue;
    // No reader can tell, and a page with a clock on it would otherwise get a version in every run.
    const { doubts, digest, basis, lang } = row;
    same.push({ id, doubts, digest, basis, lang });
    rows.delete(page_id);
  }
  await assignTables(trx, records);
  await deleteDrafts(trx, pageIds);
  await inBatches(trx, same, (batch) => refresh(trx, batch));
  const added = [...rows].map(([page_id, row]) => ({ site_id: run.siteId, page_id, ...DRAFT, ...row }));
  if (added.length > 0) await trx.insertInto('records').values(added).execute();
}

/** Saving a result again, or another, leaves the draft as if only the last had been saved. */
export async function saveRecords(trx: Db, run: RunKey, records: readonly NewRecord[]): Promise<void> {
  for (let i = 0; i < records.length; i += BATCH_ROWS) await saveBatch(trx, run, records.slice(i, i + BATCH_ROWS));
}
