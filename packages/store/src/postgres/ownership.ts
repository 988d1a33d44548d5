// A site belongs to the session that holds its advisory lock, and a run does all its writing through that one session. So
// a process that has died holds nobody up, and one that was cut off cannot write once another has taken its place.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ClientBase } from 'pg';
import { busyError, type Ownership, processName } from '../ownership.js';
import type { Db, Schema } from '../schema.js';
import type { PostgresAddress } from './address.js';
import { connectPostgres } from './connect.js';
import type { ReconnectOptions } from './sessions.js';

/** The first key of Ternary's advisory locks: "Tern". The second is a site's id, or 0 for the schema. */
export const LOCK_SPACE = 0x5465726e;

const LATEST_OWNER = 'select owner from runs where site_id = $1 order by number desc limit 1';

export function lockOwnership(address: PostgresAddress, options: ReconnectOptions): Ownership {
  const held = new Set<Db>();
  return {
    async isLive(db, { siteId }) {
      const { rows } = await sql`select from pg_locks
        where locktype = 'advisory' and classid = ${LOCK_SPACE} and objid = ${siteId} and objsubid = 2 and granted
        and database = (select oid from pg_database where datname = current_database())
        and pid != pg_backend_pid()`.execute(db);
      return rows.length > 0;
    },

    async hold(siteId) {
      const owner = `${randomUUID()}:${processName()}`;
      let hasRun = false;
      let session: ClientBase | undefined;
      const db = await connectPostgres<Schema>(address, {
        ...options,
        size: 1,
        marksCommits: true,
        async prepare(client) {
          session = client;
          const lock = await client.query('select pg_try_advisory_lock($1, $2) as "isMine"', [LOCK_SPACE, siteId]);
          const [{ isMine }] = lock.rows;
          const latest = (await client.query(LATEST_OWNER, [siteId])).rows[0]?.owner;
          if (latest === owner) return isMine;
          if (hasRun || !isMine) throw busyError(latest);
          return true;
        },
      });
      held.add(db);
      return {
        db,
        owner,
        confirm() {
          hasRun = true;
        },
        async release() {
          if (!held.delete(db)) return;
          // Closing frees the lock too, but only a moment after it has returned.
          await session?.query('select pg_advisory_unlock_all()').catch(() => {});
          await db.destroy();
        },
      };
    },

    async close() {
      const open = [...held];
      held.clear();
      await Promise.all(open.map((db) => db.destroy()));
    },
  };
}
