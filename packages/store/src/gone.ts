// A page that a run has not seen may be gone, or only out of reach. Only on evidence of the first does its record end.
import { type ExpressionBuilder, sql } from 'kysely';
import { digestOf } from './keys.js';
import { unpackOutline } from './links.js';
import { BATCH_ROWS, paged } from './paging.js';
import type { Db, RunKey, Schema } from './schema.js';

/** Reasons for which a run may have missed any part of a site. */
const CUT_SHORT = ['page-limit', 'url-limit', 'damaged-archive'];
/** Reasons for which a page was not asked for, by the user's own choice. */
const UNWANTED = ['page-limit', 'url-limit', 'depth-limit', 'excluded', 'outside-path', 'nofollow', 'revisit'];

type Address = ExpressionBuilder<Schema, 'frontier'>;

/** It was asked for, and has no page, or its page has moved. */
const isVacant = (eb: Address) =>
  eb.or([
    eb(eb.fn.coalesce('is_vacant', sql.lit(0)), '=', 1),
    eb(eb.fn.coalesce('reason', sql.lit('')), '=', 'not-found'),
  ]);

const addressesOf = (db: Db, siteId: number) => db.selectFrom('frontier').where('frontier.site_id', '=', siteId);

const hostOf = (url: string) => /^https?:\/\/(?:www\.)?([^/]*)/.exec(url)?.[1];

/** The runs whose pages this one would have come to as well. A page that a rewound run had seen has 0. */
function runsWithin(db: Db, { siteId, number }: RunKey) {
  return db
    .selectFrom('runs as earlier')
    .innerJoin('runs as own', (join) => join.on('own.site_id', '=', siteId).on('own.number', '=', number))
    .select('earlier.number')
    .where('earlier.site_id', '=', siteId)
    .where(({ eb, ref, and, or }) =>
      or([
        eb('own.settings', 'in', [ref('earlier.settings'), ref('earlier.widest')]),
        and([eb('earlier.settings', '=', ''), eb('own.widest', '=', ref('own.settings'))]),
      ]),
    )
    .unionAll(db.selectNoFrom(sql.lit<number>(0).as('number')));
}

/** Whether the run came by other ways to all that this page led to on its own site, when it was last read. */
async function ledNowhereElse(db: Db, siteId: number, page: string, outline: Uint8Array): Promise<boolean> {
  const inward = unpackOutline(outline).links.filter(({ url }) => hostOf(url) === hostOf(page) && url !== page);
  for (let i = 0; i < inward.length; i += BATCH_ROWS) {
    const keys = inward.slice(i, i + BATCH_ROWS).map(({ url }) => digestOf(url));
    const met = await addressesOf(db, siteId).select('id').where('key', 'in', keys).execute();
    if (met.length < keys.length) return false;
  }
  return true;
}

/**
 * Whether the run met all that there is: it was not cut short, and missed no known page that may have led further.
 * A list may today lead anywhere, whatever it led to before.
 */
async function wasThorough(db: Db, run: RunKey, listIds: readonly number[]) {
  const { siteId, number } = run;
  const gap = await addressesOf(db, siteId)
    .select('id')
    .where((eb) => eb.or([eb('state', '=', 'queued'), eb('reason', 'in', CUT_SHORT), eb('is_gap', '=', 1)]))
    .limit(1)
    .executeTakeFirst();
  if (gap) return false;
  const unread = addressesOf(db, siteId)
    .select('key')
    .where((eb) => eb.not(isVacant(eb)));
  const missed = paged((after) =>
    db
      .selectFrom('pages')
      .leftJoin('links', 'links.page_id', 'pages.id')
      .select(['key as cursor', 'source', 'data', 'table_id'])
      .where('site_id', '=', siteId)
      .where('is_gone', '=', 0)
      .where('seen_run', '!=', number)
      .where('seen_run', 'in', runsWithin(db, run))
      .where('key', 'in', unread)
      .where('key', '>', after)
      .orderBy('key'),
  );
  for await (const { source, data, table_id } of missed) {
    if (listIds.includes(table_id ?? -1) || !data) return false;
    if (!(await ledNowhereElse(db, siteId, source, data))) return false;
  }
  return true;
}

export interface Coverage {
  /** Whether the source was read to its end. */
  readonly isWhole: boolean;
  /** The tables whose pages are lists. */
  readonly listIds: readonly number[];
}

/** Marks the pages that are gone. Their records end when the run is published. */
export async function markGone(trx: Db, run: RunKey, { isWhole, listIds }: Coverage): Promise<void> {
  const { siteId, number } = run;
  await forgetGone(trx, siteId);
  const pages = trx.updateTable('pages').where('site_id', '=', siteId);
  await pages.set({ is_gone: 0 }).where('seen_run', '=', number).where('is_gone', '=', 1).execute();
  const keys = addressesOf(trx, siteId).select('key');
  const unseen = pages.set({ is_gone: 1 }).where('seen_run', '!=', number).where('is_gone', '=', 0);
  await unseen.where('key', 'in', keys.where(isVacant)).execute();
  if (!isWhole || !(await wasThorough(trx, run, listIds))) return;
  await unseen
    .where('seen_run', 'in', runsWithin(trx, run))
    // PostgreSQL takes quadratic time over `not in` a list that outgrows its memory.
    .where(({ not, exists }) => not(exists(keys.where('key', '=', sql.ref<string>('pages.key')))))
    .execute();
}

/** Takes back the marks that were never published. */
export async function forgetGone(trx: Db, siteId: number): Promise<void> {
  await trx
    .updateTable('pages')
    .set({ is_gone: 0 })
    .where('site_id', '=', siteId)
    .where('is_gone', '=', 1)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('records').select('records.id').whereRef('page_id', '=', 'pages.id').where('to_run', 'is', null),
      ),
    )
    .execute();
}

/** How many known pages the latest run should have read, and could not. Those outside its scope or its limits do not count. */
export async function unreadCountOf(db: Db, run: RunKey): Promise<number> {
  const { siteId, number } = run;
  const count = async (query: typeof unseen) =>
    Number((await query.select((eb) => eb.fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  const unseen = db
    .selectFrom('pages')
    .innerJoin('records', 'records.page_id', 'pages.id')
    .leftJoin('frontier', (join) => join.onRef('frontier.key', '=', 'pages.key').on('frontier.site_id', '=', siteId))
    .where('pages.site_id', '=', siteId)
    .where('to_run', 'is', null)
    .where('seen_run', '!=', number);
  const failed = await count(
    unseen
      .where('state', '!=', 'queued')
      .where((eb) => eb.or([eb('leads_to', 'is not', null), eb('reason', 'not in', UNWANTED)])),
  );
  const gap = await addressesOf(db, siteId).select('id').where('is_gap', '=', 1).limit(1).executeTakeFirst();
  const isCutShort = await addressesOf(db, siteId).select('id').where('state', '=', 'queued').executeTakeFirst();
  // Those that it never came to lay behind a page that failed, unless a limit is to blame.
  if (!gap && (failed === 0 || isCutShort)) return failed;
  return failed + (await count(unseen.where('state', 'is', null).where('seen_run', 'in', runsWithin(db, run))));
}
