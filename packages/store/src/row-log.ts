// Rows that keep their id from run to run, with their versions. Their values are any JSON.
import type { Db, Schema } from './schema.js';
import { transact } from './transact.js';

const BATCH = 500;

export interface StoredRow {
  readonly id: number;
  readonly siteId: number;
  readonly tableId: number;
  readonly wrapperId: number;
  readonly source: string;
  readonly state: Schema['rows']['state'];
  readonly sure: unknown;
  readonly doubted: unknown;
  readonly lastSeen: string | null;
}

export interface RowVersion extends Pick<StoredRow, 'wrapperId' | 'sure'> {
  readonly id: number;
  readonly rowId: number;
  readonly run: number;
  readonly at: string;
  readonly change: Schema['row_versions']['change'];
}

/** A row as it now is. Without an `id` it is new; with a `change` it gets a version. */
export interface RowEntry extends Omit<StoredRow, 'id' | 'siteId'> {
  readonly id?: number;
  readonly change?: RowVersion['change'];
}

export interface Verdict {
  readonly ids: readonly [number, number];
  readonly isSame: boolean;
}

const ROW = [
  'id',
  'site_id as siteId',
  'table_id as tableId',
  'wrapper_id as wrapperId',
  'source',
  'state',
  'sure',
  'doubted',
  'last_seen as lastSeen',
] as const;
const VERSION = ['id', 'row_id as rowId', 'wrapper_id as wrapperId', 'run', 'at', 'change', 'sure'] as const;

const parsedRow = <Row extends { sure: string; doubted: string | null }>(row: Row) => ({
  ...row,
  sure: JSON.parse(row.sure) as unknown,
  doubted: JSON.parse(row.doubted ?? 'null') as unknown,
});
const parsedVersion = <Row extends { sure: string }>(row: Row) => ({ ...row, sure: JSON.parse(row.sure) as unknown });

export class RowLog {
  readonly #db: Db;

  /** @internal */
  constructor(db: Db) {
    this.#db = db;
  }

  /** What `save` was last given for the site. */
  async basis(siteId: number): Promise<string | null> {
    const row = await this.#db.selectFrom('sites').select('rows_basis').where('id', '=', siteId).executeTakeFirst();
    return row?.rows_basis ?? null;
  }

  /** In the order in which they came. */
  async ofSite(siteId: number): Promise<StoredRow[]> {
    return (await this.#db.selectFrom('rows').select(ROW).where('site_id', '=', siteId).orderBy('id').execute()).map(
      parsedRow,
    );
  }

  async get(id: number): Promise<StoredRow | undefined> {
    const row = await this.#db.selectFrom('rows').select(ROW).where('id', '=', id).executeTakeFirst();
    return row && parsedRow(row);
  }

  /** All of it or none. False if the site's basis is no longer `was`, since another process has done the same. */
  save(
    siteId: number,
    [was, basis]: readonly [string | null, string],
    step: Pick<RowVersion, 'run' | 'at'>,
    entries: readonly RowEntry[],
  ): Promise<boolean> {
    return transact(this.#db, async (trx) => {
      const site = trx
        .updateTable('sites')
        .where('id', '=', siteId)
        .where('rows_basis', was === null ? 'is' : '=', was);
      if (!(await site.set({ rows_basis: basis }).returning('id').executeTakeFirst())) return false;
      for (let from = 0; from < entries.length; from += BATCH) {
        const batch = entries.slice(from, from + BATCH).map(({ id, change, ...entry }) => {
          const doubted = entry.doubted ? JSON.stringify(entry.doubted) : null;
          const { tableId: table_id, wrapperId: wrapper_id, lastSeen: last_seen, source, state } = entry;
          return {
            id,
            change,
            row: {
              site_id: siteId,
              table_id,
              wrapper_id,
              source,
              state,
              sure: JSON.stringify(entry.sure),
              doubted,
              last_seen,
            },
          };
        });
        const fresh = batch.filter(({ id }) => id === undefined);
        for (const { id, row } of batch)
          if (id !== undefined) await trx.updateTable('rows').set(row).where('id', '=', id).execute();
        const added =
          fresh.length > 0
            ? await trx
                .insertInto('rows')
                .values(fresh.map(({ row }) => row))
                .returning('id')
                .execute()
            : [];
        // SQLite returns them in no promised order, but gives ids in that of the values.
        for (const [nth, { id }] of added.sort((a, b) => a.id - b.id).entries()) fresh[nth].id = id;
        const versions = batch.flatMap(({ id, change, row: { wrapper_id, sure } }) =>
          change ? { site_id: siteId, row_id: id as number, wrapper_id, change, sure, ...step } : [],
        );
        if (versions.length > 0) await trx.insertInto('row_versions').values(versions).execute();
      }
      return true;
    });
  }

  /** The oldest first. */
  async versionsOf(rowId: number): Promise<RowVersion[]> {
    const query = this.#db.selectFrom('row_versions').select(VERSION).where('row_id', '=', rowId);
    return (await query.orderBy('id').execute()).map(parsedVersion);
  }

  /** The id of the site's latest version, or 0. */
  async latest(siteId: number): Promise<number> {
    const query = this.#db.selectFrom('row_versions').select((eb) => eb.fn.max('id').as('id'));
    return Number((await query.where('site_id', '=', siteId).executeTakeFirst())?.id ?? 0);
  }

  /** The site's changes after one version and up to another, the oldest first, each with the version before it. */
  async changesBetween(
    siteId: number,
    after: number,
    upTo: number,
  ): Promise<{ before?: RowVersion; after: RowVersion }[]> {
    const versions = this.#db.selectFrom('row_versions').select(VERSION);
    const later = versions
      .where('site_id', '=', siteId)
      .where('id', '>', after)
      .where('id', '<=', upTo)
      .where('change', '!=', 'baseline');
    const changes = [];
    for (const version of await later.orderBy('id').execute()) {
      const before = await versions
        .where('row_id', '=', version.rowId)
        .where('id', '<', version.id)
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      changes.push({ before: before && parsedVersion(before), after: parsedVersion(version) });
    }
    return changes;
  }

  /**
   * Forgets the site's runs that ended before a time, but for the last two, and the versions of records and of rows that
   * only those had. What a repair or a watch still needs stays: a page's past while it is in doubt, and the versions
   * after `told`. Gives the numbers of runs and of versions.
   */
  prune(siteId: number, before: string, told: number): Promise<{ runs: number; versions: number }> {
    return transact(this.#db, async (trx) => {
      const finished = await trx
        .selectFrom('runs')
        .select(['number', 'finished_at'])
        .where('site_id', '=', siteId)
        .where('stage', '=', 'finished')
        .orderBy('number', 'desc')
        .execute();
      const oldest = finished.findLast(({ finished_at }, nth) => nth < 2 || (finished_at ?? '') >= before)?.number ?? 0;
      const inDoubt = trx
        .selectFrom('records')
        .select('page_id')
        .where('site_id', '=', siteId)
        .where('to_run', 'is', null)
        .where('status', '!=', 'ok');
      const deleted = [
        await trx.deleteFrom('runs').where('site_id', '=', siteId).where('number', '<', oldest).executeTakeFirst(),
        await trx
          .deleteFrom('records')
          .where('site_id', '=', siteId)
          .where('from_run', '>', 0)
          .where('to_run', '<=', oldest)
          .where('page_id', 'not in', inDoubt)
          .executeTakeFirst(),
        await trx
          .deleteFrom('row_versions')
          .where('site_id', '=', siteId)
          .where(({ exists, selectFrom }) =>
            exists(
              selectFrom('row_versions as later')
                .select('later.id')
                .whereRef('later.row_id', '=', 'row_versions.row_id')
                .whereRef('later.id', '>', 'row_versions.id')
                .where('later.at', '<', before)
                .where('later.id', '<=', told),
            ),
          )
          .executeTakeFirst(),
      ].map(({ numDeletedRows }) => Number(numDeletedRows));
      return { runs: deleted[0], versions: deleted[1] + deleted[2] };
    });
  }

  async verdicts(): Promise<Verdict[]> {
    const rows = await this.#db.selectFrom('verdicts').selectAll().orderBy('one_id').orderBy('other_id').execute();
    return rows.map(({ one_id, other_id, is_same }) => ({ ids: [one_id, other_id], isSame: is_same === 1 }));
  }

  /** Null forgets it. */
  async judge(ids: readonly [number, number], isSame: boolean | null): Promise<void> {
    const [one_id, other_id] = ids.toSorted((a, b) => a - b);
    await transact(this.#db, async (trx) => {
      await trx.deleteFrom('verdicts').where('one_id', '=', one_id).where('other_id', '=', other_id).execute();
      if (isSame !== null)
        await trx
          .insertInto('verdicts')
          .values({ one_id, other_id, is_same: Number(isSame) })
          .execute();
    });
  }
}
