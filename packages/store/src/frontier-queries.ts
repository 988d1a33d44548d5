// The statements that a crawl repeats for every URL.
import { sql } from 'kysely';
import { fromExcluded, prepared } from './prepared.js';
import type { Db, UrlState } from './schema.js';

type Site = { siteId: number };
type Keyed = Site & { keys: string[] };

export type UrlColumns = {
  state: UrlState;
  reason: string | null;
  message: string | null;
  round: number | null;
  trail: string | null;
  headline: string | null;
  is_gap: number;
  option: string | null;
  leads_to: string | null;
  redirect: 'permanent' | 'temporary' | null;
};

export type Query<Given, Row = unknown> = (db: Db, values: Given) => Promise<Row[]>;

export const queuedAfter: Query<
  Site & { round: number; id: number; lastRound: number; count: number },
  { id: number; url: string; round: number; trail: string }
> = prepared((db, { siteId, round, id, lastRound, count }) =>
  db
    .selectFrom('frontier')
    .select(['id', 'url', 'round', 'trail'])
    .where('site_id', '=', siteId)
    .where(({ eb, refTuple, tuple }) => eb(refTuple('round', 'id'), '>', tuple(round, id)))
    .where('round', '<=', lastRound)
    .orderBy('round')
    .orderBy('id')
    .limit(count)
    .$narrowType<{ round: number; trail: string }>(),
);

export const urlsByKey: Query<Keyed, { url: string } & Pick<UrlColumns, 'state' | 'reason' | 'headline'>> = prepared(
  (db, { siteId, keys }) =>
    db
      .selectFrom('frontier')
      .select(['url', 'state', 'reason', 'headline'])
      .where('site_id', '=', siteId)
      .where('key', 'in', keys),
);

const URL_COLUMNS: readonly (keyof UrlColumns)[] = [
  'state',
  'reason',
  'message',
  'round',
  'trail',
  'headline',
  'is_gap',
  'option',
  'leads_to',
  'redirect',
];

export const saveUrls: Query<(UrlColumns & { site_id: number; key: string; url: string })[]> = prepared((db, rows) =>
  db
    .insertInto('frontier')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['site_id', 'key']).doUpdateSet(fromExcluded(URL_COLUMNS))),
);

export const deleteUrls: Query<Keyed> = prepared((db, { siteId, keys }) =>
  db.deleteFrom('frontier').where('site_id', '=', siteId).where('key', 'in', keys),
);

export const notesByKey: Query<Keyed, { key: string; value: string }> = prepared((db, { siteId, keys }) =>
  db.selectFrom('crawl_notes').select(['key', 'value']).where('site_id', '=', siteId).where('key', 'in', keys),
);

export const saveNotes: Query<{ site_id: number; key: string; value: string }[]> = prepared((db, rows) =>
  db
    .insertInto('crawl_notes')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['site_id', 'key']).doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    ),
);

/** A page without stored links was not crawled, and could not be followed if the server said 304. */
function crawledPages(db: Db, { siteId, keys }: Keyed) {
  return db
    .selectFrom('pages')
    .innerJoin('links', 'links.page_id', 'pages.id')
    .where('site_id', '=', siteId)
    .where('key', 'in', keys);
}

export const validatorsAt: Query<
  Keyed,
  { key: string; seen_run: number; fetched_at: string } & Record<'etag' | 'last_modified' | 'visitor', string | null>
> = prepared((db, pages) =>
  crawledPages(db, pages).select(['key', 'etag', 'last_modified', 'visitor', 'seen_run', 'fetched_at']),
);

export const contentAt: Query<
  Keyed,
  { key: string; content_type: string | null; body: Uint8Array; outline: Uint8Array }
> = prepared((db, pages) =>
  crawledPages(db, pages)
    .innerJoin('bodies', 'bodies.page_id', 'pages.id')
    .select(['key', 'content_type', 'bodies.data as body', 'links.data as outline']),
);

/** A page that was fetched after `since` was taken over with no request, and keeps its time. */
export const markSeen: Query<Site & { run: number; at: string; since: string; keys: string[] }> = prepared(
  (db, { siteId, run, at, since, keys }) =>
    db
      .updateTable('pages')
      .set({ seen_run: run, fetched_at: sql<string>`case when fetched_at > ${since} then fetched_at else ${at} end` })
      .where('site_id', '=', siteId)
      .where('key', 'in', keys),
);
