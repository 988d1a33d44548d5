// A job's answer goes through a table and not through BullMQ, which would write a page's body twice, as JSON, to the
// write-ahead log, and whose events can be missed when they are committed out of order.
import { postgresAddress } from '@ternary/store/internal';
import { sql } from 'kysely';
import pg from 'pg';
import type { Failure } from './errors.js';
import { type ClusterDb, SCHEMA } from './tables.js';

/** The data of a job that somebody waits for. */
export interface Call {
  /** Also the channel on which it listens. */
  readonly caller: string;
  readonly task: string;
}

export interface Reply<Value = unknown> {
  readonly value?: Value;
  readonly body?: Uint8Array;
  readonly failure?: Failure;
}

/** Of two answers to one job, the first counts. */
export async function sendReply(db: ClusterDb, id: string, caller: string, { body, ...head }: Reply): Promise<void> {
  await sql`with sent as (insert into replies (id, caller, head, body)
      values (${id}, ${caller}, ${JSON.stringify(head)}, ${body ?? null}) on conflict do nothing)
    select pg_notify(${caller}, '')`.execute(db);
}

export async function takeReplies(db: ClusterDb, caller: string): Promise<[id: string, Reply][]> {
  const rows = await db.deleteFrom('replies').where('caller', '=', caller).returning(['id', 'head', 'body']).execute();
  return rows.map(({ id, head, body }) => [id, { ...JSON.parse(head), body: body ?? undefined }]);
}

/** Those whose callers have died. */
export async function forgetOldReplies(db: ClusterDb): Promise<void> {
  await sql`delete from replies where at < now() - interval '10 minutes'`.execute(db);
}

/** Tells of a caller's replies as they come. One may be missed while the connection is down. */
export class Bell {
  readonly #url: string;
  readonly #caller: string;
  readonly #ring: () => void;
  #client: pg.Client | undefined;

  constructor(url: string, caller: string, ring: () => void) {
    this.#url = url;
    this.#caller = caller;
    this.#ring = ring;
  }

  /** Connects, unless it is connected or on its way. */
  async listen(): Promise<void> {
    if (this.#client) return;
    const client = new pg.Client(postgresAddress(this.#url, SCHEMA).config);
    const drop = () => {
      if (this.#client === client) void this.close();
    };
    this.#client = client.on('error', drop).on('notification', this.#ring);
    try {
      await client.connect();
      await client.query(`listen ${client.escapeIdentifier(this.#caller)}`);
      this.#ring();
    } catch {
      drop();
    }
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end().catch(() => {});
  }
}
