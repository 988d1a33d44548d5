// A site's tables, and the versions of their wrappers.
import { parseWrapper, type Shift, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import QuickLRU from 'quick-lru';
import { marksAt, marksText, type NewMarks } from './marks.js';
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
  /** @internal */
  readonly healthBefore?: unknown;
}

/** A table with the latest version of its wrapper. */
export interface StoredTable extends WrapperVersion {
  readonly id: number;
  readonly name: string;
  /** The run that made its first version. */
  readonly run: number;
  /** Whether the user chose its fields, by examples or by giving the wrapper. */
  readonly isChosen: boolean;
  /** The run in which it was last learnt, taught or given. */
  readonly learntRun: number;
  /** The run that last changed its rules. Renaming and dropping fields does not. */
  readonly rulesRun: number;
  /** Its fields whose values, taken together, are no longer like the wrapper's samples. */
  readonly shifts: readonly Shift[];
}

export interface NewTable {
  /** A table of the site that has this name gets the wrapper as its next version. */
  readonly name: string;
  readonly wrapper: Wrapper;
  readonly origin: WrapperOrigin;
  /** JSON to keep with a repair: how the table fared in this run before it. */
  readonly healthBefore?: unknown;
  /** All that it has been taught, if that changes. */
  readonly marks?: readonly NewMarks[];
  /** The pages that are known to have its template, and those of them that it was learnt from. */
  readonly pageIds: readonly number[];
  readonly sampleIds: readonly number[];
}

/** Readers see what is `published`. The run that is making a `draft` sees that on top. */
export type Edition = 'published' | 'draft';

/** Nearly every request reads its site's wrappers, and checking one costs more than most requests do. */
const parsed = new QuickLRU<string, Wrapper>({ maxSize: 16 });

function wrapperIn(text: string): Wrapper {
  const wrapper = parsed.get(text) ?? parseWrapper(text);
  parsed.set(text, wrapper);
  return wrapper;
}

function wrappersOf(db: Db, tableId: number, edition: Edition) {
  return db
    .selectFrom('wrappers')
    .where('table_id', '=', tableId)
    .$if(edition === 'published', (all) => all.where('is_draft', '=', 0))
    .orderBy('version', 'desc');
}

const VERSION = ['id as wrapperId', 'version', 'origin', 'run as versionRun', 'created_at as createdAt'] as const;

/** The latest first. */
export async function versionsOf(db: Db, tableId: number, edition: Edition): Promise<WrapperVersion[]> {
  const rows = await wrappersOf(db, tableId, edition).select(VERSION).select(['text', 'health_before']).execute();
  return rows.map(({ text, health_before: health, ...version }) => ({
    ...version,
    wrapper: wrapperIn(text),
    ...(health !== null && { healthBefore: JSON.parse(health) }),
  }));
}

/** The version that made the rules of the first of these. An edit makes none, nor does bringing back an earlier version. */
async function rulingVersion<Version extends Omit<WrapperVersion, 'wrapper'>>(
  wrappers: ReturnType<typeof wrappersOf>,
  versions: readonly Version[],
): Promise<Version> {
  const made = versions.find(({ origin }) => origin !== 'edited') ?? versions[0];
  if (made.origin !== 'given') return made;
  const text = wrappers.clearOrderBy().select('text').where('id', '=', made.wrapperId);
  const twin = await wrappers
    .select('id')
    .where('text', '=', text)
    .where('version', '<', made.version)
    .executeTakeFirst();
  return twin
    ? rulingVersion(wrappers, versions.slice(versions.findIndex(({ wrapperId }) => wrapperId === twin.id)))
    : made;
}

/** The site's tables, the oldest first; with a run, those that had records then, with the wrappers that they had. */
export async function tablesOf(db: Db, siteId: number, at: Edition | number): Promise<StoredTable[]> {
  const all = db
    .selectFrom('tables')
    .select(['id', 'name', 'run', 'shifts'])
    .where('site_id', '=', siteId)
    .orderBy('id');
  const hadRecords = (run: number) =>
    db
      .selectFrom('records')
      .select('table_id')
      .where('site_id', '=', siteId)
      .where('from_run', '<=', run)
      .where((eb) => eb.or([eb('to_run', 'is', null), eb('to_run', '>', run)]));
  const chosen =
    typeof at === 'number'
      ? all.where('id', 'in', hadRecords(at))
      : all.where(at === 'draft' ? 'draft_active' : 'active', '=', 1);
  const tables: StoredTable[] = [];
  for (const { shifts, ...row } of await chosen.execute()) {
    const wrappers = wrappersOf(db, row.id, at === 'draft' ? at : 'published');
    const every = await wrappers.select(VERSION).execute();
    const from = every.findIndex(({ versionRun }) => typeof at !== 'number' || versionRun <= at);
    const versions = every.slice(Math.max(0, from));
    const [version] = versions;
    const { text } = await wrappers.select('text').where('id', '=', version.wrapperId).executeTakeFirstOrThrow();
    const made = versions.find(({ origin }) => origin !== 'edited' && origin !== 'repaired');
    const ruling = await rulingVersion(wrappers, versions);
    tables.push({
      ...row,
      ...version,
      wrapper: wrapperIn(text),
      isChosen: made?.origin !== 'learnt',
      learntRun: (made ?? version).versionRun,
      rulesRun: ruling.versionRun,
      shifts: JSON.parse(shifts ?? '[]'),
    });
  }
  return tables;
}

/** Puts a table in the draft, or its wrapper as the next version of the one that has its name. */
export async function saveTable(trx: Db, run: RunKey, table: NewTable): Promise<void> {
  const { name, origin, wrapper, marks } = table;
  const { id } =
    (await trx
      .updateTable('tables')
      .set({ draft_active: 1 })
      .where('site_id', '=', run.siteId)
      .where('name', '=', name)
      .where((eb) => eb.or([eb('active', '=', 1), eb('draft_active', '=', 1)]))
      .returning('id')
      .executeTakeFirst()) ??
    (await trx
      .insertInto('tables')
      .values({ site_id: run.siteId, name, run: run.number, active: 0, draft_active: 1 })
      .returning('id')
      .executeTakeFirstOrThrow());
  const text = serializeWrapper(wrapper);
  const latest = await wrappersOf(trx, id, 'draft').select(['version', 'text']).limit(1).executeTakeFirst();
  const last = { id, version: latest?.version ?? 0 };
  const hasOtherMarks = marks && marksText(marks, last.version) !== marksText(await marksAt(trx, last), last.version);
  // A table that was learnt anew has its pages placed anew, also if it came to the same wrapper.
  // Format 1 has the same wrapper on other lines.
  const isSame = latest && (latest.text === text || serializeWrapper(wrapperIn(latest.text)) === text);
  if (!isSame || hasOtherMarks || table.pageIds.length > 0) {
    const [version, created_at] = [last.version + 1, new Date().toISOString()];
    const health_before = table.healthBefore === undefined ? null : JSON.stringify(table.healthBefore);
    const content = { text, health_before, marks: marks ? marksText(marks, version) : null };
    await trx
      .insertInto('wrappers')
      .values({ table_id: id, version, origin, run: run.number, ...content, created_at, is_draft: 1 })
      .execute();
  }
  const samples = new Set(table.sampleIds);
  for (const draft_sample_of of [id, null]) {
    const ids = table.pageIds.filter((pageId) => samples.has(pageId) === (draft_sample_of !== null));
    await assignPages(trx, ids, { draft_table_id: id, draft_sample_of });
  }
}

export async function assignPages(
  trx: Db,
  ids: readonly number[],
  to: { draft_table_id: number | null; draft_sample_of?: number | null },
): Promise<void> {
  for (let i = 0; i < ids.length; i += BATCH_ROWS) {
    const pages = trx.updateTable('pages').where('id', 'in', ids.slice(i, i + BATCH_ROWS));
    await pages.set(to).execute();
  }
}

/** Takes the site's tables out of the draft. Those that are not saved again stay as history. */
export async function retireTables(trx: Db, siteId: number): Promise<void> {
  await trx.updateTable('tables').set({ draft_active: 0 }).where('site_id', '=', siteId).execute();
  const pages = trx.updateTable('pages').where('site_id', '=', siteId);
  await pages.set({ draft_table_id: null, draft_sample_of: null }).execute();
}
