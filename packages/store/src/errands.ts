// Work on pages that a site's process offers to idle workers, on PostgreSQL.
//
// It is only an offer. Whoever posts an errand takes it down when its turn comes, and does it if there is no answer by
// then. So there are no leases, the tables need no write-ahead log, and any statement here may be lost or repeated.
import { sql } from 'kysely';
import { pagesById } from './pages.js';
import type { Db } from './schema.js';

export interface ErrandKey {
  readonly choreId: string;
  readonly number: number;
}

export interface PostedChore {
  readonly name: string;
  readonly setup: Uint8Array;
}

/** One body of a stored page. */
export interface BodyKey {
  readonly id: number;
  readonly digest: string;
}

export class ErrandBoard {
  readonly #db: Db;
  readonly #release: string;

  /** @internal */
  constructor(db: Db, release: string) {
    this.#db = db;
    this.#release = release;
  }

  async open(choreId: string, { name, setup }: PostedChore): Promise<void> {
    await sql`insert into chores (id, release, name, setup) values (${choreId}, ${this.#release}, ${name}, ${setup})
      on conflict do nothing`.execute(this.#db);
  }

  /** Does nothing if the chore is gone, as after a crash of the server. */
  async post({ choreId, number }: ErrandKey, inputs: Uint8Array): Promise<void> {
    await sql`insert into errands (chore_id, number, inputs)
      select id, ${number}, ${inputs} from chores where id = ${choreId} for key share on conflict do nothing`.execute(
      this.#db,
    );
  }

  /** Takes an errand down, and gives its answer if it has one. */
  async collect({ choreId, number }: ErrandKey): Promise<Uint8Array | undefined> {
    const { rows } = await sql<{ outcomes: Uint8Array | null }>`
      delete from errands where chore_id = ${choreId} and number = ${number} returning outcomes`.execute(this.#db);
    return rows[0]?.outcomes ?? undefined;
  }

  async close(choreId: string): Promise<void> {
    await sql`delete from chores where id = ${choreId}`.execute(this.#db);
  }

  /** Those of processes that were killed. One that is still alive goes on alone. */
  async forgetOldChores(): Promise<void> {
    await sql`delete from chores where at < now() - interval '1 day'`.execute(this.#db);
  }

  async hasErrands(): Promise<boolean> {
    return (await sql`select ${this.#untaken()} limit 1`.execute(this.#db)).rows.length > 0;
  }

  /** One from the far end of a line, which its owner will come to last. Of several that ask at once, each gets another. */
  async take(): Promise<(ErrandKey & { readonly inputs: Uint8Array }) | undefined> {
    const { rows } = await sql<ErrandKey & { inputs: Uint8Array }>`
      update errands set is_taken = true where (chore_id, number) = (
        select chore_id, number ${this.#untaken()} order by at, number desc limit 1 for update of errands skip locked
      ) returning chore_id as "choreId", number, inputs`.execute(this.#db);
    return rows[0];
  }

  async chore(choreId: string): Promise<PostedChore | undefined> {
    return (await sql<PostedChore>`select name, setup from chores where id = ${choreId}`.execute(this.#db)).rows[0];
  }

  /** By digest. It leaves out those that their pages no longer have. */
  async bodies(keys: readonly BodyKey[]): Promise<Map<string, Uint8Array>> {
    const bodies = new Map<string, Uint8Array>();
    for (const which of ['latest', 'published'] as const) {
      const ids = keys.flatMap(({ id, digest }) => (bodies.has(digest) ? [] : id));
      for (const read of (await pagesById(this.#db, ids, which)).values()) {
        const { digest, content } = read();
        bodies.set(digest, content);
      }
    }
    return bodies;
  }

  async answer({ choreId, number }: ErrandKey, outcomes: Uint8Array): Promise<void> {
    await sql`update errands set outcomes = ${outcomes} where chore_id = ${choreId} and number = ${number}`.execute(
      this.#db,
    );
  }

  #untaken() {
    return sql`from errands join chores on chores.id = chore_id where not is_taken and release = ${this.#release}`;
  }
}
