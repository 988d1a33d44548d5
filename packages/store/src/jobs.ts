// Work that outlasts whoever asked for it. A job stays open until it has ended, and belongs to one process at a time,
// for as long as that renews its lease, by the database's clock. Requests, progress and outcomes are any JSON.
import type { Database, Dialect } from './dialect.js';
import type { Db, JobRunner, JobState } from './schema.js';
import { withdrawTasks } from './task-board.js';
import { transact } from './transact.js';

/** The jobs of a process that was killed are taken up after this long. */
const LEASE_MS = 10_000;

export interface StoredJob {
  readonly id: number;
  readonly siteId: number;
  readonly address: string;
  readonly kind: string;
  readonly runner: JobRunner;
  readonly state: JobState;
  /** Null unless a process is at work on it. */
  readonly owner: string | null;
  readonly createdAt: string;
  readonly endedAt: string | null;
  readonly progress: unknown;
  /** Null while it is open. */
  readonly outcome: unknown;
}

export interface JobQuery {
  readonly ids?: readonly number[];
  readonly siteId?: number;
  readonly state?: JobState;
  readonly limit?: number;
}

const now = () => new Date().toISOString();

export class JobLog {
  readonly #db: Db;
  readonly #dialect: Dialect;

  /** @internal */
  constructor({ db, dialect }: Database) {
    this.#db = db;
    this.#dialect = dialect;
  }

  /** Undefined if the site has an open job. */
  async add(
    siteId: number,
    kind: string,
    request: unknown,
    runner: JobRunner = 'server',
  ): Promise<StoredJob | undefined> {
    const added = await transact(this.#db, (trx) =>
      trx
        .insertInto('jobs')
        .values({ site_id: siteId, kind, runner, state: 'open', request: JSON.stringify(request), created_at: now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst(),
    );
    return added && (await this.list({ ids: [added.id] }))[0];
  }

  /** The latest first. */
  async list({ ids, siteId, state, limit }: JobQuery = {}): Promise<StoredJob[]> {
    let query = this.#db
      .selectFrom('jobs')
      .innerJoin('sites', 'sites.id', 'jobs.site_id')
      .select(['jobs.id', 'site_id as siteId', 'address', 'kind', 'runner', 'state', 'owner', 'progress', 'outcome'])
      .select(['created_at as createdAt', 'ended_at as endedAt', 'leased_until as leasedUntil'])
      .select(this.#dialect.timeIn(0).as('time'))
      .orderBy('jobs.id', 'desc');
    if (ids !== undefined) query = query.where('jobs.id', 'in', ids);
    if (siteId !== undefined) query = query.where('site_id', '=', siteId);
    if (state !== undefined) query = query.where('state', '=', state);
    const rows = await (limit === undefined ? query : query.limit(limit)).execute();
    return rows.map(({ leasedUntil, time, ...row }) => ({
      ...row,
      owner: (leasedUntil ?? '') > time ? row.owner : null,
      progress: JSON.parse(row.progress ?? 'null'),
      outcome: JSON.parse(row.outcome ?? 'null'),
    }));
  }

  /** Apart from the rest, since it may hold a whole wrapper. */
  async requestOf(id: number): Promise<unknown> {
    const query = this.#db.selectFrom('jobs').select('request').where('id', '=', id);
    return JSON.parse((await query.executeTakeFirstOrThrow()).request);
  }

  /** False if the job has ended, or is another's. Of several that ask at once, one gets it. */
  async claim(id: number, owner: string): Promise<boolean> {
    const free = this.#open(id).where((eb) =>
      eb.or([eb('owner', 'is', null), eb('owner', '=', owner), eb('leased_until', '<=', this.#dialect.timeIn(0))]),
    );
    const change = { owner, leased_until: this.#dialect.timeIn(LEASE_MS) };
    const isClaimed = (await free.set(change).returning('id').execute()).length > 0;
    if (isClaimed) await this.#withdrawTasks(id, owner);
    return isClaimed;
  }

  /** False if the job has ended, or another has claimed it. */
  async renew(id: number, owner: string, progress: unknown): Promise<boolean> {
    const change = { leased_until: this.#dialect.timeIn(LEASE_MS), progress: JSON.stringify(progress) };
    return (await this.#open(id, owner).set(change).returning('id').execute()).length > 0;
  }

  /** Leaves it open, for whoever claims it next. */
  async handBack(id: number, owner: string): Promise<void> {
    await this.#open(id, owner).set({ owner: null, leased_until: null }).execute();
    await this.#withdrawTasks(id);
  }

  /** A job ends once: one that has ended stays as it is. With `owner`, so does one that is another's. */
  async end(id: number, state: Exclude<JobState, 'open'>, outcome: unknown, owner?: string): Promise<void> {
    const change = { state, outcome: JSON.stringify(outcome), ended_at: now(), owner: null, leased_until: null };
    await this.#open(id, owner).set(change).execute();
    await this.#withdrawTasks(id);
  }

  /** Replaces the outcome of a job that has ended. */
  async amend(id: number, outcome: unknown): Promise<void> {
    const change = { outcome: JSON.stringify(outcome) };
    await this.#db.updateTable('jobs').set(change).where('id', '=', id).where('state', '!=', 'open').execute();
  }

  /** A process that is killed leaves them behind. Only PostgreSQL has any. */
  async #withdrawTasks(id: number, newOwner?: string): Promise<void> {
    if (this.#dialect.bytes === 'bytea') await withdrawTasks(this.#db, id, newOwner);
  }

  #open(id: number, owner?: string) {
    const open = this.#db.updateTable('jobs').where('id', '=', id).where('state', '=', 'open');
    return owner === undefined ? open : open.where('owner', '=', owner);
  }
}
