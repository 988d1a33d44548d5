// Work on pages that a site's process offers to idle workers, on PostgreSQL.
//
// It is only an offer. Whoever posts a chunk takes it down when its turn comes, and does it if there is no answer by
// then. So there are no leases, the tables need no write-ahead log, and any statement here may be lost or repeated.
import { sql } from 'kysely';
import { type PageKey, pagesById, type StoredPage } from './pages.js';
import type { Db } from './schema.js';

export interface ChunkKey {
  readonly taskId: string;
  readonly number: number;
}

export interface PostedTask {
  readonly name: string;
  readonly setup: Uint8Array;
}

/** Takes down what was offered for a job's site, unless someone other than `newOwner` is at work on that. */
export async function withdrawTasks(db: Db, jobId: number, newOwner = ''): Promise<void> {
  await sql`delete from page_tasks where site_id = (select site_id from jobs where id = ${jobId}) and not exists (
    select from jobs where site_id = page_tasks.site_id and state = 'open' and owner != ${newOwner})`.execute(db);
}

export class TaskBoard {
  readonly #db: Db;
  readonly #release: string;

  /** @internal */
  constructor(db: Db, release: string) {
    this.#db = db;
    this.#release = release;
  }

  async open(taskId: string, siteId: number, { name, setup }: PostedTask): Promise<void> {
    await sql`insert into page_tasks (id, site_id, release, name, setup)
      values (${taskId}, ${siteId}, ${this.#release}, ${name}, ${setup}) on conflict do nothing`.execute(this.#db);
  }

  /** Does nothing if the task is gone, as after a crash of the server. */
  async post({ taskId, number }: ChunkKey, inputs: Uint8Array): Promise<void> {
    await sql`insert into task_chunks (task_id, number, inputs)
      select id, ${number}, ${inputs} from page_tasks where id = ${taskId} for key share on conflict do nothing`.execute(
      this.#db,
    );
  }

  /** Takes a chunk down, and gives its answer if it has one. */
  async collect({ taskId, number }: ChunkKey): Promise<Uint8Array | undefined> {
    const { rows } = await sql<{ outcomes: Uint8Array | null }>`
      delete from task_chunks where task_id = ${taskId} and number = ${number} returning outcomes`.execute(this.#db);
    return rows[0]?.outcomes ?? undefined;
  }

  async close(taskId: string): Promise<void> {
    await sql`delete from page_tasks where id = ${taskId}`.execute(this.#db);
  }

  /** Any that a process opened after its job had ended, and was killed with. One that is still alive goes on alone. */
  async forgetOldTasks(): Promise<void> {
    await sql`delete from page_tasks where at < now() - interval '1 day'`.execute(this.#db);
  }

  async hasChunks(): Promise<boolean> {
    return (await sql`select ${this.#untaken()} limit 1`.execute(this.#db)).rows.length > 0;
  }

  /** One from the far end of a line, which its owner will come to last. Of several that ask at once, each gets another. */
  async take(): Promise<(ChunkKey & { readonly inputs: Uint8Array }) | undefined> {
    const { rows } = await sql<ChunkKey & { inputs: Uint8Array }>`
      update task_chunks set is_taken = true where (task_id, number) = (
        select task_id, number ${this.#untaken()} order by at, number desc limit 1 for update of task_chunks skip locked
      ) returning task_id as "taskId", number, inputs`.execute(this.#db);
    return rows[0];
  }

  async task(taskId: string): Promise<PostedTask | undefined> {
    return (await sql<PostedTask>`select name, setup from page_tasks where id = ${taskId}`.execute(this.#db)).rows[0];
  }

  /** One for each key; undefined where there is none, or the page no longer has that body. */
  async pages(keys: readonly (PageKey | undefined)[]): Promise<(StoredPage | undefined)[]> {
    const read = (edition: PageKey['edition']) =>
      pagesById(
        this.#db,
        keys.flatMap((key) => (key?.edition === edition ? key.id : [])),
        edition,
      );
    const found = { latest: await read('latest'), published: await read('published') };
    return keys.map((key) => {
      const page = key && found[key.edition].get(key.id)?.();
      return page?.digest === key?.digest ? page : undefined;
    });
  }

  async answer({ taskId, number }: ChunkKey, outcomes: Uint8Array): Promise<void> {
    await sql`update task_chunks set outcomes = ${outcomes} where task_id = ${taskId} and number = ${number}`.execute(
      this.#db,
    );
  }

  #untaken() {
    return sql`from task_chunks join page_tasks on page_tasks.id = task_id where not is_taken and release = ${this.#release}`;
  }
}
