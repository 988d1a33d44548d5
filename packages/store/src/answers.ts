// What a run's known pages have answered, for those who judge whether to believe it.
import { undoFetch } from './former.js';
import { digestOf } from './keys.js';
import { paged } from './paging.js';
import type { Db, RunKey } from './schema.js';

/** As many as a crawl follows by default. */
const MAX_HOPS = 10;

/** A page that has a record, and in this run gave another body or led to another page. */
export interface Answer {
  readonly pageId: number;
  /** The page that it gave: its own id, or another's. Undefined if that page could not be had. */
  readonly answerId: number | undefined;
  readonly redirect: 'permanent' | 'temporary' | null;
  /** What became of the address that it led to, if that gave no page. */
  readonly miss?: { readonly reason: string | null; readonly message: string | null };
}

export interface Verdict {
  readonly pageId: number;
  /** Without one, the page has moved or been replaced. `not-found` says that it is gone, and any other that it failed. */
  readonly failure?: { readonly reason: string; readonly message: string; readonly option?: string };
}

const known = (db: Db, { siteId }: RunKey) =>
  db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .where('pages.site_id', '=', siteId)
    .where('to_run', 'is', null);

async function follow(db: Db, run: RunKey, url: string, hops = 0): Promise<Pick<Answer, 'answerId' | 'miss'>> {
  const page = await db
    .selectFrom('pages')
    .select('id')
    .where('site_id', '=', run.siteId)
    .where('key', '=', digestOf(url))
    .where('seen_run', '=', run.number)
    .executeTakeFirst();
  if (page) return { answerId: page.id };
  const miss = await db
    .selectFrom('frontier')
    .select(['leads_to', 'reason', 'message'])
    .where('site_id', '=', run.siteId)
    .where('key', '=', digestOf(url))
    .executeTakeFirst();
  const leadsOn = miss?.leads_to && miss.reason !== 'junk' && miss.reason !== 'not-found' && hops < MAX_HOPS;
  return leadsOn ? follow(db, run, miss.leads_to as string, hops + 1) : { answerId: undefined, miss };
}

export async function* answersOf(db: Db, run: RunKey): AsyncGenerator<Answer> {
  const pages = known(db, run).select(['pages.id', 'pages.key as cursor']).orderBy('pages.key');
  const changed = pages.innerJoin('former_pages', 'former_pages.page_id', 'pages.id');
  for await (const { id } of paged((after) => changed.where('pages.key', '>', after)))
    yield { pageId: id, answerId: id, redirect: null };
  const led = pages
    .innerJoin('frontier', (join) =>
      join.onRef('frontier.key', '=', 'pages.key').on('frontier.site_id', '=', run.siteId),
    )
    .select(['leads_to', 'redirect'])
    .where('seen_run', '!=', run.number)
    .where('leads_to', 'is not', null)
    .where('state', 'in', ['done', 'skipped']);
  for await (const { id, leads_to, redirect } of paged((after) => led.where('pages.key', '>', after)))
    yield { pageId: id, redirect, ...(await follow(db, run, leads_to as string)) };
}

/** The pages that the run has seen, and that have no record. */
export async function* newcomersOf(db: Db, run: RunKey): AsyncGenerator<{ id: number; source: string }> {
  const rows = paged((after) =>
    db
      .selectFrom('pages')
      .leftJoin('records', (join) => join.onRef('page_id', '=', 'pages.id').on('to_run', 'is', null))
      .select(['pages.id', 'source', 'key as cursor'])
      .where('pages.site_id', '=', run.siteId)
      .where('seen_run', '=', run.number)
      .where('records.id', 'is', null)
      .where('key', '>', after)
      .orderBy('key'),
  );
  yield* rows;
}

/** The pages that have a record in one of these tables. */
export function pagesOfTables(
  db: Db,
  run: RunKey,
  tableIds: readonly number[],
): AsyncGenerator<{ id: number; source: string }> {
  const pages = known(db, run)
    .where('records.table_id', 'in', tableIds)
    .select(['pages.id', 'source', 'key as cursor']);
  return paged((after) => pages.where('key', '>', after).orderBy('key'));
}

/** A fair sample of the pages that have a record; with `seenIn`, of those in these tables that the run has seen. */
export async function knownPagesOf(db: Db, run: RunKey, limit: number, seenIn?: readonly number[]): Promise<number[]> {
  const pages = known(db, run).$if(seenIn !== undefined, (all) =>
    all.where('seen_run', '=', run.number).where('records.table_id', 'in', [-1, ...(seenIn ?? [])]),
  );
  return (await pages.select('pages.id').orderBy('key').limit(limit).execute()).map(({ id }) => id);
}

export async function saveVerdict(trx: Db, run: RunKey, { pageId, failure }: Verdict): Promise<void> {
  const page = await trx
    .selectFrom('pages')
    .leftJoin('former_pages', 'page_id', 'pages.id')
    .select(['key', 'source', 'pages.seen_run', 'page_id as formerId'])
    .where('pages.id', '=', pageId)
    .executeTakeFirstOrThrow();
  if (page.seen_run === run.number || page.formerId !== null) await undoFetch(trx, pageId);
  const fate = failure ? { state: 'failed' as const, headline: null, is_vacant: 0, ...failure } : { is_vacant: 1 };
  await trx
    .insertInto('frontier')
    .values({ site_id: run.siteId, key: page.key, url: page.source, state: 'done', ...fate })
    .onConflict((conflict) => conflict.columns(['site_id', 'key']).doUpdateSet(fate))
    .execute();
}
