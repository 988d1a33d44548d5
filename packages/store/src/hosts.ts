// The pace of each host, for all workers and all scrapes together, by the clock of their PostgreSQL database.
//
// A worker takes the host's one ticket, writes its request to the socket, and only then hands the ticket back, which
// starts the gap. So however late a worker is between its turn and its request, the next cannot follow too closely.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { gathered } from './gathered.js';
import type { Db } from './schema.js';

/** A ticket that has not come back by then is that of a dead worker, or of a connection that is slow to open. */
const LEASE_MS = 3000;
const LEAST_WAIT_MS = 2;

const span = (ms: number) => sql`(${ms}::float8 * interval '1 millisecond')`;

export class HostGate {
  readonly #db: Db;
  /** Requests with no gap take no ticket, so those that start together share one look. */
  readonly #waitWithoutGap = gathered((hosts) =>
    Promise.all(hosts.map(async (key) => ({ key, ms: await this.#waitFor(key, 0) }))),
  );

  /** @internal */
  constructor(db: Db) {
    this.#db = db;
  }

  /**
   * Waits for leave to send a request, and gives what to call once it is sent. The gap between two requests is the
   * longer of those that they ask for.
   */
  async enter(host: string, gapMs: number, signal?: AbortSignal): Promise<() => Promise<void>> {
    const ticket = randomUUID();
    while (gapMs === 0 || !(await this.#take(host, gapMs, ticket))) {
      const waitMs = gapMs > 0 ? await this.#waitFor(host, gapMs) : ((await this.#waitWithoutGap(host))?.ms ?? 0);
      if (gapMs === 0 && waitMs <= 0) return async () => {};
      await sleep(Math.max(LEAST_WAIT_MS, Math.ceil(waitMs)), undefined, { signal });
    }
    return async () => {
      await sql`update hosts set ticket = null, sent_at = clock_timestamp(), free_at = clock_timestamp() + ${span(gapMs)}
        where host = ${host} and ticket = ${ticket}`.execute(this.#db);
    };
  }

  async holdOff(host: string, ms: number): Promise<void> {
    await sql`insert into hosts as h (host, sent_at, free_at, held_until)
      values (${host}, clock_timestamp(), clock_timestamp(), clock_timestamp() + ${span(ms)})
      on conflict (host) do update set held_until = greatest(h.held_until, excluded.held_until)`.execute(this.#db);
  }

  /** Long after any delay or pause that they could stand for. */
  async forgetIdleHosts(): Promise<void> {
    await sql`delete from hosts where greatest(free_at, held_until) < now() - interval '1 day'`.execute(this.#db);
  }

  async #take(host: string, gapMs: number, ticket: string): Promise<boolean> {
    const { rows } = await sql`
      insert into hosts as h (host, ticket, sent_at, free_at)
      values (${host}, ${ticket}, clock_timestamp() + ${span(LEASE_MS)}, clock_timestamp() + ${span(LEASE_MS + gapMs)})
      on conflict (host) do update set ticket = excluded.ticket, sent_at = excluded.sent_at, free_at = excluded.free_at
      where h.ticket = excluded.ticket or greatest(h.free_at, h.held_until, h.sent_at + ${span(gapMs)}) <= clock_timestamp()
      returning 1`.execute(this.#db);
    return rows.length > 0;
  }

  async #waitFor(host: string, gapMs: number): Promise<number> {
    const { rows } = await sql<{ ms: number }>`
      select 1000 * extract(epoch from greatest(held_until, case
        when ticket is null then greatest(free_at, sent_at + ${span(gapMs)})
        else least(free_at, clock_timestamp() + greatest(free_at - sent_at, ${span(gapMs)}))
      end) - clock_timestamp())::float8 as ms from hosts where host = ${host}`.execute(this.#db);
    return rows[0]?.ms ?? 0;
  }
}
