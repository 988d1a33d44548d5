// What the processes of a cluster share beside the store and the queues. Whatever is JSON is kept as text, since
// PostgreSQL's own JSON type cannot hold all that scraped text can.
import { type ReconnectOptions, StoreError } from '@ternary/store';
import { connectPostgres, postgresAddress } from '@ternary/store/internal';
import { type Kysely, sql } from 'kysely';

export const SCHEMA = 'ternary_cluster';
/** Of these tables, and of the jobs and their answers. */
const VERSION = 1;
const CONNECTIONS = 2;

/** A site's latest order. */
export interface OrderRow {
  site_id: number;
  /** Tells it from the site's earlier ones, and is the id of its job. */
  token: string;
  body: string;
  /** The site's latest run when it was placed, or 0; and 1 if that was still reading. */
  after_run: number;
  was_reading: number;
  /** The JSON of a `Status`. */
  status: string | null;
  /** The JSON of an `Outcome`: first as `draft`, before its run is marked as finished. */
  draft: string | null;
  outcome: string | null;
  is_delivered: number;
}

interface Tables {
  orders: OrderRow;
  /** Answers on their way to the process that asked. One that is lost is asked for again. */
  replies: { id: string; caller: string; head: string; body: Uint8Array | null };
  version: { version: number };
}

export type ClusterDb = Kysely<Tables>;

const CREATE = [
  `create table orders (site_id bigint primary key, token text not null, body text not null, after_run integer not null,
    was_reading integer not null, status text, draft text, outcome text, is_delivered integer not null)`,
  `create unlogged table replies (id text primary key, caller text not null, head text not null, body bytea,
    at timestamptz not null default now())`,
  'create index on replies (caller)',
  // Bodies come compressed.
  'alter table replies alter body set storage external',
  `create table hosts (site text primary key, ticket text, sent_at timestamptz not null, free_at timestamptz not null,
    held_until timestamptz)`,
  `create table version as select ${VERSION} as version`,
];

async function migrate(trx: ClusterDb, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${SCHEMA}))`.execute(trx);
  const has = async (query: ReturnType<typeof sql>) => (await query.execute(trx)).rows.length > 0;
  if (!(await has(sql`select from pg_namespace where nspname = ${SCHEMA}`)))
    await trx.schema.createSchema(SCHEMA).execute();
  if (!(await has(sql`select from pg_tables where schemaname = ${SCHEMA} and tablename = 'version'`)))
    for (const statement of CREATE) await sql.raw(statement).execute(trx);
  const { version } = await trx.selectFrom('version').select('version').executeTakeFirstOrThrow();
  if (version > VERSION)
    throw new StoreError('newer-database', `The workers of ${name} are of a later Ternary. Upgrade this one.`);
}

export async function openTables(url: string, options: ReconnectOptions): Promise<ClusterDb> {
  const address = postgresAddress(url, SCHEMA);
  const db = await connectPostgres<Tables>(address, { ...options, size: CONNECTIONS });
  try {
    await db.transaction().execute((trx) => migrate(trx, address.name));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
