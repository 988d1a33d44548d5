// A site's tables, and the versions of their wrappers.
import { parseWrapper, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { BATCH_ROWS } from './paging.js';
import type { Db, RunKey, WrapperOrigin } from './schema.js';

export interface WrapperVersion {
  readonly wrapperId: number;
  readonly version: number;
  readonly origin: WrapperOrigin;
  /** The run that made this version. */
  readonly versionRun: number;
  readonly createdAt: string;
  readonly wrapper: Wrapper;
}

/** A table with the latest version of its wrapper. */
export interface StoredTable extends WrapperVersion {
  readonly id: number;
  readonly name: string;
  /** The run that made its first version. */
  readonly run: number;
  /** Whether the user chose its fields, by examples or by giving the wrapper. */
  readonly isChosen: boolean;
  /** The run that last changed its rules. Renaming and dropping fields does not. */
  readonly rulesRun: number;
}

export interface NewTable {
  readonly name: string;
  readonly wrapper: Wrapper;
  readonly origin: WrapperOrigin;
  /** The pages that are known to have its template, and those of them that it was learnt from. */
  readonly pageIds: readonly number[];
  readonly sampleIds: readonly number[];
}

/** The latest first. */
export async function versionsOf(db: Db, tableId: number, limit?: number): Promise<WrapperVersion[]> {
  const query = db
    .selectFrom('wrappers')
    .select(['id as wrapperId', 'version', 'origin', 'run as versionRun', 'created_at as createdAt', 'text'])
    .where('table_id', '=', tableId)
    .orderBy('version', 'desc');
  const rows = await (limit ? query.limit(limit) : query).execute();
  return rows.map(({ text, ...version }) => ({ ...version, wrapper: parseWrapper(text) }));
}

/** The site's tables, the oldest first; with `run`, those that had records then, with the wrappers that they had. */
export async function tablesOf(db: Db, siteId: number, run?: number): Promise<StoredTable[]> {
  const all = db.selectFrom('tables').select(['id', 'name', 'run']).where('site_id', '=', siteId).orderBy('id');
  const hadRecords = (at: number) =>
    db
      .selectFrom('records')
      .select('table_id')
      .where('site_id', '=', siteId)
      .where('from_run', '<=', at)
      .where((eb) => eb.or([eb('to_run', 'is', null), eb('to_run', '>', at)]));
  const rows = await (run === undefined
    ? all.where('active', '=', 1)
    : all.where('id', 'in', hadRecords(run))
  ).execute();
  const tables: StoredTable[] = [];
  for (const row of rows) {
    const versions = await versionsOf(db, row.id, run === undefined ? 1 : undefined);
    const version = versions.find(({ versionRun }) => versionRun <= (run ?? versionRun)) ?? versions[0];
    const all = await db
      .selectFrom('wrappers')
      .select(['origin', 'run', 'version'])
      .where('table_id', '=', row.id)
      .orderBy('version', 'desc')
      .execute();
    const isChosen = all.some(({ origin }) => origin === 'taught' || origin === 'given');
    const ruling = all.find((each) => each.version <= version.version && each.origin !== 'edited');
    tables.push({ ...row, ...version, isChosen, rulesRun: ruling?.run ?? version.versionRun });
  }
  return tables;
}

/** Adds a version, unless the latest one is this very wrapper. */
export async function addVersion(
  trx: Db,
  run: RunKey,
  tableId: number,
  wrapper: Wrapper,
  origin: WrapperOrigin,
): Promise<void> {
  const text = serializeWrapper(wrapper);
  const latest = await trx
    .selectFrom('wrappers')
    .select(['version', 'text'])
    .where('table_id', '=', tableId)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (latest?.text === text) return;
  const version = (latest?.version ?? 0) + 1;
  await trx
    .insertInto('wrappers')
    .values({ table_id: tableId, version, origin, run: run.number, text, created_at: new Date().toISOString() })
    .execute();
}

export async function addTable(trx: Db, run: RunKey, table: NewTable): Promise<void> {
  const { id } = await trx
    .insertInto('tables')
    .values({ site_id: run.siteId, name: table.name, run: run.number, active: 1 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await addVersion(trx, run, id, table.wrapper, table.origin);
  const samples = new Set(table.sampleIds);
  for (const sample_of of [id, null]) {
    const ids = table.pageIds.filter((pageId) => samples.has(pageId) === (sample_of !== null));
    for (let i = 0; i < ids.length; i += BATCH_ROWS) {
      const pages = trx.updateTable('pages').where('id', 'in', ids.slice(i, i + BATCH_ROWS));
      await pages.set({ table_id: id, sample_of }).execute();
    }
  }
}

/** Sets the site's tables aside. Their wrappers and records stay, as history. */
export async function retireTables(trx: Db, siteId: number): Promise<void> {
  await trx.updateTable('tables').set({ active: 0 }).where('site_id', '=', siteId).execute();
  await trx.updateTable('pages').set({ table_id: null, sample_of: null }).where('site_id', '=', siteId).execute();
}
