// A crawl's frontier in the database, for the one process that has claimed the run.
import { inflateRawSync } from 'node:zlib';
import {
  type CrawlProgress,
  type Frontier,
  progressAfter,
  type Standing,
  type Step,
  type UrlRecord,
  type VisitedPage,
} from '@ternary/crawler';
import { digestOf } from './keys.js';
import { saveOutline, unpackOutline } from './links.js';
import { savePage } from './save-page.js';
import type { Db, RunKey } from './schema.js';

/** Rows in one statement. Each size is a statement to prepare and keep, so there are few. */
const BATCH = 32;

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let i = 0; i < items.length; i += BATCH) yield items.slice(i, i + BATCH);
}

export function storedFrontier(db: Db, run: RunKey): Frontier {
  const { siteId } = run;
  let cursor = { round: -1, id: 0 };
  let progress: CrawlProgress = { pages: 0, queued: 0, known: 0 };
  const urls = db.selectFrom('frontier').where('site_id', '=', siteId);
  const pageAt = (url: string) =>
    db
      .selectFrom('pages')
      .innerJoin('links', 'links.page_id', 'pages.id')
      .where('site_id', '=', siteId)
      .where('key', '=', digestOf(url));

  return {
    async open() {
      cursor = { round: -1, id: 0 };
      const counts = await urls
        .select(({ fn }) => [
          fn.count('headline').as('pages'),
          fn.count('round').as('queued'),
          fn.countAll().as('known'),
        ])
        .executeTakeFirstOrThrow();
      progress = { pages: Number(counts.pages), queued: Number(counts.queued), known: Number(counts.known) };
      return progress;
    },

    async take(count, lastRound) {
      const rows = await urls
        .select(['id', 'url', 'round', 'trail'])
        .where(({ eb, refTuple, tuple }) => eb(refTuple('round', 'id'), '>', tuple(cursor.round, cursor.id)))
        .where('round', '<=', lastRound)
        .orderBy('round')
        .orderBy('id')
        .limit(count)
        .$narrowType<{ round: number; trail: string }>()
        .execute();
      cursor = rows.at(-1) ?? cursor;
      return rows.map(({ url, round, trail }) => ({ url, state: 'queued', round, trail: JSON.parse(trail) }));
    },

    async lookUp(wanted) {
      const found = new Map<string, Standing>();
      for (const batch of batches(wanted)) {
        const rows = await urls
          .select(['url', 'state', 'reason', 'headline'])
          .where('key', 'in', batch.map(digestOf))
          .execute();
        for (const { url, state, reason, headline } of rows) {
          found.set(url, {
            state: state === 'unreadable' ? 'failed' : state,
            reason: reason ?? undefined,
            headline: headline ?? undefined,
          });
        }
      }
      return found;
    },

    async recall(keys) {
      const found = new Map<string, string>();
      for (const batch of batches(keys)) {
        const notes = db.selectFrom('crawl_notes').select(['key', 'value']).where('site_id', '=', siteId);
        for (const { key, value } of await notes.where('key', 'in', batch).execute()) found.set(key, value);
      }
      return found;
    },

    async commit(step) {
      await db.transaction().execute(async (trx) => {
        if (step.page) await keepPage(trx, run, step.page);
        await writeRecords(trx, siteId, step.records);
        for (const batch of batches([...step.notes])) {
          await trx
            .insertInto('crawl_notes')
            .values(batch.map(([key, value]) => ({ site_id: siteId, key, value })))
            .onConflict((conflict) =>
              conflict.columns(['site_id', 'key']).doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
            )
            .execute();
        }
      });
      progress = progressAfter(progress, step);
      return progress;
    },

    async validatorsOf(url) {
      const row = run.number > 1 ? await pageAt(url).select(['etag', 'last_modified']).executeTakeFirst() : undefined;
      if (!row?.etag && !row?.last_modified) return undefined;
      return { etag: row.etag ?? undefined, lastModified: row.last_modified ?? undefined };
    },

    async earlierPage(url) {
      const row = await pageAt(url)
        .innerJoin('bodies', 'bodies.page_id', 'pages.id')
        .select(['content_type', 'bodies.data as body', 'links.data as outline'])
        .executeTakeFirst();
      if (!row) return undefined;
      const [body, outline] = [inflateRawSync(row.body), unpackOutline(row.outline)];
      return { url, body, contentType: row.content_type ?? undefined, outline, validators: {}, unchanged: true };
    },
  };
}

async function keepPage(trx: Db, run: RunKey, page: VisitedPage): Promise<void> {
  const { url, body, contentType, validators } = page;
  if (page.unchanged) {
    const seen = trx.updateTable('pages').set({ seen_run: run.number }).where('site_id', '=', run.siteId);
    if (await seen.where('key', '=', digestOf(url)).returning('id').executeTakeFirst()) return;
  }
  const id = await savePage(trx, run, { source: url, url, content: body, contentType, ...validators });
  await saveOutline(trx, id, page.outline);
}

function columnsOf(record: UrlRecord) {
  const isQueued = record.state === 'queued';
  const isMiss = record.state === 'skipped' || record.state === 'failed';
  return {
    state: record.state,
    reason: isMiss ? record.reason : null,
    message: isMiss ? record.message : null,
    round: isQueued ? record.round : null,
    trail: isQueued ? JSON.stringify(record.trail) : null,
    headline: record.state === 'done' ? (record.headline ?? null) : null,
  };
}

async function writeRecords(trx: Db, siteId: number, records: Step['records']): Promise<void> {
  const added: UrlRecord[] = [];
  for (const { record, was } of records) {
    if (!was) {
      added.push(record);
    } else if (record.state === 'queued') {
      // A new row has a new id, which puts it at the end of its round.
      await trx.deleteFrom('frontier').where('site_id', '=', siteId).where('key', '=', digestOf(record.url)).execute();
      added.push(record);
    } else {
      await trx
        .updateTable('frontier')
        .set(columnsOf(record))
        .where('site_id', '=', siteId)
        .where('key', '=', digestOf(record.url))
        .execute();
    }
  }
  for (const batch of batches(added)) {
    const rows = batch.map((record) => ({
      site_id: siteId,
      key: digestOf(record.url),
      url: record.url,
      ...columnsOf(record),
    }));
    await trx.insertInto('frontier').values(rows).execute();
  }
}
