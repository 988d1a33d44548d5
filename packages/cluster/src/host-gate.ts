// The pace of each host, for all workers and all scrapes together, by the database's clock.
//
// A worker takes the host's one ticket, writes its request to the socket, and only then hands the ticket back, which
// starts the gap. So however late a worker is between its turn and its request, the next cannot follow too closely.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ClusterDb } from './tables.js';

/** A ticket that has not come back by then is that of a dead worker, or of a connection that is slow to open. */
const LEASE_MS = 3000;
const LEAST_WAIT_MS = 2;

const span = (ms: number) => sql`(${ms}::float8 * interval '1 millisecond')`;

/** Either leave to send now, with what to call when that is done; or how long to wait before asking again. */
export type Turn = { readonly onSent: () => Promise<void> } | { readonly waitMs: number };

async function waitFor(db: ClusterDb, site: string, gapMs: number): Promise<number> {
  const { rows } = await sql<{ ms: number }>`
    select 1000 * extract(epoch from greatest(held_until, case
      when ticket is null then greatest(free_at, sent_at + ${span(gapMs)})
      else least(free_at, clock_timestamp() + greatest(free_at - sent_at, ${span(gapMs)}))
    end) - clock_timestamp())::float8 as ms from hosts where site = ${site}`.execute(db);
  return rows[0]?.ms ?? 0;
}

/** The gap between two requests is the longer of those that they ask for. */
export async function askForTurn(db: ClusterDb, site: string, gapMs: number): Promise<Turn> {
  if (gapMs === 0) {
    const waitMs = await waitFor(db, site, 0);
    return waitMs > 0 ? { waitMs } : { onSent: async () => {} };
  }
  const ticket = randomUUID();
  const { rows } = await sql`
    insert into hosts as h (site, ticket, sent_at, free_at)
    values (${site}, ${ticket}, clock_timestamp() + ${span(LEASE_MS)}, clock_timestamp() + ${span(LEASE_MS + gapMs)})
    on conflict (site) do update set ticket = excluded.ticket, sent_at = excluded.sent_at, free_at = excluded.free_at
    where h.ticket = excluded.ticket or greatest(h.free_at, h.held_until, h.sent_at + ${span(gapMs)}) <= clock_timestamp()
    returning 1`.execute(db);
  if (rows.length === 0) return { waitMs: Math.max(LEAST_WAIT_MS, await waitFor(db, site, gapMs)) };
  return {
    async onSent() {
      await sql`update hosts set ticket = null, sent_at = clock_timestamp(), free_at = clock_timestamp() + ${span(gapMs)}
        where site = ${site} and ticket = ${ticket}`.execute(db);
    },
  };
}

export async function holdOff(db: ClusterDb, site: string, ms: number): Promise<void> {
  await sql`insert into hosts as h (site, sent_at, free_at, held_until)
    values (${site}, clock_timestamp(), clock_timestamp(), clock_timestamp() + ${span(ms)})
    on conflict (site) do update set held_until = greatest(h.held_until, excluded.held_until)`.execute(db);
}

/** Long after any delay or pause that they could stand for. */
export async function forgetIdleHosts(db: ClusterDb): Promise<void> {
  await sql`delete from hosts where greatest(free_at, held_until) < now() - interval '1 day'`.execute(db);
}
