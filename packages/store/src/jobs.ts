import type { Db, JobState } from './schema.js';
import { transact } from './transact.js';

export interface StoredJob {
  readonly id: number;
  readonly siteId: number;
  readonly address: string;
  readonly kind: string;
  readonly state: JobState;
  readonly createdAt: string;
  readonly endedAt: string | null;
  /** Null while it is open. */
  readonly outcome: unknown;
}

interface JobQuery {
  readonly id?: number;
  readonly siteId?: number;
  readonly kind?: string;
  readonly state?: JobState;
  readonly limit?: number;
}

/** What a server was asked to do, and what came of it. Requests and outcomes are any JSON. */
export class JobLog {
  readonly #db: Db;

  /** @internal */
  constructor(db: Db) {
    this.#db = db;
  }

  async add(siteId: number, kind: string, request: unknown): Promise<StoredJob> {
    const { id } = await transact(this.#db, (trx) =>
      trx
        .insertInto('jobs')
        .values({
          site_id: siteId,
          kind,
          state: 'open',
          request: JSON.stringify(request),
          created_at: new Date().toISOString(),
        })
        .returning('id')
        .executeTakeFirstOrThrow(),
    );
    return (await this.list({ id }))[0];
  }

  /** The latest first. */
  async list({ id, siteId, kind, state, limit }: JobQuery = {}): Promise<StoredJob[]> {
    let query = this.#db
      .selectFrom('jobs')
      .innerJoin('sites', 'sites.id', 'jobs.site_id')
      .select(['jobs.id', 'site_id as siteId', 'address', 'kind', 'state', 'outcome'])
      .select(['created_at as createdAt', 'ended_at as endedAt'])
      .orderBy('jobs.id', 'desc');
    if (id !== undefined) query = query.where('jobs.id', '=', id);
    if (siteId !== undefined) query = query.where('site_id', '=', siteId);
    if (kind !== undefined) query = query.where('kind', '=', kind);
    if (state !== undefined) query = query.where('state', '=', state);
    const rows = await (limit === undefined ? query : query.limit(limit)).execute();
    return rows.map((row) => ({ ...row, outcome: JSON.parse(row.outcome ?? 'null') }));
  }

  /** Apart from the rest, since it may hold a whole wrapper. */
  async requestOf(id: number): Promise<unknown> {
    const query = this.#db.selectFrom('jobs').select('request').where('id', '=', id);
    return JSON.parse((await query.executeTakeFirstOrThrow()).request);
  }

  /** A job ends once: one that has ended stays as it is. */
  async end(id: number, state: Exclude<JobState, 'open'>, outcome: unknown): Promise<StoredJob> {
    await this.#db
      .updateTable('jobs')
      .set({ state, outcome: JSON.stringify(outcome), ended_at: new Date().toISOString() })
      .where('id', '=', id)
      .where('state', '=', 'open')
      .execute();
    return (await this.list({ id }))[0];
  }
}
