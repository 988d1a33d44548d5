// Version 2: one table of jobs for servers and workers, and the spec that a site's last job gives it.
import { sql } from 'kysely';
import type { Dialect } from '../dialect.js';
import type { Db } from '../schema.js';

type Json = Record<string, unknown>;

/** What `ternary_cluster.orders` held. */
interface Order {
  readonly web?: { seeds: string[]; terms?: string[]; form?: string; options?: Json; http?: Json };
  readonly tables?: Json;
  readonly restart?: boolean;
}

/** A request was flat, and named its site. A job now has the whole spec, beside what is asked for once. */
function planOfRequest({ url, site, offline, repair, relearn, restart, ...options }: Json, address: string) {
  const urls = address.split(' ');
  const spec = urls.every((each) => /^https?:\/\//.test(each)) ? { urls, ...options } : undefined;
  return { spec, offline, repair, relearn, restart };
}

function planOfOrder({ web, tables, restart }: Order) {
  const { maxLinkDepth: depth, ...options } = web?.options ?? {};
  const { given, relearn, repair, index, ...lasting } = tables ?? {};
  const spec = { urls: web?.seeds, terms: web?.terms, form: web?.form, depth, ...options, ...web?.http, ...lasting };
  return { spec, offline: !web, crawlOnly: !tables, given, relearn, repair, index, restart };
}

async function setSpec(db: Db, siteId: number, spec: Json | undefined): Promise<void> {
  if (spec?.urls) await sql`update sites set spec = ${JSON.stringify(spec)} where id = ${siteId}`.execute(db);
}

async function upgradeRequests(db: Db): Promise<void> {
  const { rows } = await sql<{ id: number; site_id: number; address: string; request: string }>`
    select jobs.id, site_id, address, request from jobs join sites on sites.id = site_id
    where jobs.id in (select max(id) from jobs where kind = 'scrape' group by site_id)`.execute(db);
  for (const { id, site_id, address, request } of rows) {
    const { spec, ...once } = planOfRequest(JSON.parse(request), address);
    await sql`update jobs set request = ${JSON.stringify({ spec: spec ?? {}, ...once })} where id = ${id}`.execute(db);
    await setSpec(db, site_id, spec);
  }
}

async function takeOverOrders(db: Db): Promise<void> {
  const found = await sql`select from pg_tables where schemaname = 'ternary_cluster' and tablename = 'orders'`.execute(
    db,
  );
  if (found.rows.length === 0) return;
  const { rows } = await sql<{ id: number; body: string; outcome: string | null; spec: string | null }>`
    select id, body, outcome, spec from ternary_cluster.orders join sites on sites.id = site_id order by id`.execute(
    db,
  );
  for (const { id, body, outcome, spec } of rows) {
    const plan = planOfOrder(JSON.parse(body));
    if (spec === null) await setSpec(db, id, plan.spec);
    if (outcome !== null) continue;
    await sql`insert into jobs (site_id, kind, runner, state, created_at, request)
      values (${id}, 'scrape', 'workers', 'open', ${new Date().toISOString()}, ${JSON.stringify(plan)})
      on conflict do nothing`.execute(db);
  }
}

/** `sites` must have its `spec` by now. */
export async function upgradeJobs(db: Db, dialect: Dialect): Promise<void> {
  const jobs = db.schema.alterTable('jobs');
  await jobs.addColumn('runner', 'text', (column) => column.notNull().defaultTo('server')).execute();
  await jobs.addColumn('owner', 'text').execute();
  await jobs.addColumn('leased_until', dialect.orderedText).execute();
  await jobs.addColumn('progress', 'text').execute();
  // Two servers on one database could each admit a job for the same site.
  await sql`update jobs set state = 'cancelled', ended_at = ${new Date().toISOString()}
    where state = 'open' and id not in (select max(id) from jobs group by site_id)`.execute(db);
  await sql`create unique index jobs_open on jobs (site_id) where state = 'open'`.execute(db);
  await upgradeRequests(db);
  // Workers run only on PostgreSQL.
  if (dialect.bytes !== 'bytea') return;
  await sql`create table hosts (host text primary key, ticket text, sent_at timestamptz not null,
    free_at timestamptz not null, held_until timestamptz)`.execute(db);
  await sql`create unlogged table page_tasks (id uuid primary key,
    site_id bigint not null references sites on delete cascade, release text not null, name text not null,
    setup bytea not null, at timestamptz not null default now())`.execute(db);
  await sql`create unlogged table task_chunks (task_id uuid references page_tasks on delete cascade, number integer,
    inputs bytea not null, is_taken boolean not null default false, outcomes bytea, primary key (task_id, number))`.execute(
    db,
  );
  await takeOverOrders(db);
}
