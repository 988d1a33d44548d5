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
import * as queries from './frontier-queries.js';
import { digestOf } from './keys.js';
import { saveOutline, unpackOutline } from './links.js';
import { savePage } from './save-page.js';
import type { Db, RunKey } from './schema.js';
import { transact } from './transact.js';

/** Rows in one statement. Each size is a statement to prepare and keep, so there are few. */
const BATCH = 16;

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let i = 0; i < items.length; i += BATCH) yield items.slice(i, i + BATCH);
}

export function storedFrontier(db: Db, run: RunKey): Frontier {
  const { siteId } = run;
  let cursor = { round: -1, id: 0 };
  let progress: CrawlProgress = { pages: 0, queued: 0, known: 0 };

  return {
    async open() {
      cursor = { round: -1, id: 0 };
      const counts = await db
        .selectFrom('frontier')
        .where('site_id', '=', siteId)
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
      const rows = await queries.queuedAfter(db, { siteId, round: cursor.round, id: cursor.id, lastRound, count });
      cursor = rows.at(-1) ?? cursor;
      return rows.map(({ url, round, trail }) => ({ url, state: 'queued', round, trail: JSON.parse(trail) }));
    },

    async lookUp(urls) {
      const found = new Map<string, Standing>();
      for (const keys of batches(urls.map(digestOf))) {
        for (const { url, state, reason, headline } of await queries.urlsByKey(db, { siteId, keys })) {
          found.set(url, {
            state: state === 'unreadable' ? 'failed' : state,
            reason: reason ?? undefined,
            headline: headline ?? undefined,
          });
        }
      }
      return found;
    },

    async recall(wanted) {
      const found = new Map<string, string>();
      for (const keys of batches(wanted)) {
        for (const { key, value } of await queries.notesByKey(db, { siteId, keys })) found.set(key, value);
      }
      return found;
    },

    async commit(step) {
      await transact(db, async (trx) => {
        if (step.page) await keepPage(trx, run, step.page);
        await writeRecords(trx, siteId, step.records);
        const notes = [...step.notes].map(([key, value]) => ({ site_id: siteId, key, value }));
        for (const rows of batches(notes)) await queries.saveNotes(trx, rows);
      });
      progress = progressAfter(progress, step);
      return progress;
    },

    async validatorsOf(url, visitor) {
      const [row] = run.number > 1 ? await queries.validatorsAt(db, { siteId, key: digestOf(url) }) : [];
      // A date cannot tell a member's version of a page from a guest's, and many servers' tags do not either.
      if ((!row?.etag && !row?.last_modified) || row.visitor !== (visitor ?? null)) return undefined;
      return { etag: row.etag ?? undefined, lastModified: row.last_modified ?? undefined };
    },

    async earlierPage(url) {
      const [row] = await queries.contentAt(db, { siteId, key: digestOf(url) });
      if (!row) return undefined;
      const [body, outline] = [inflateRawSync(row.body), unpackOutline(row.outline)];
      return { url, body, contentType: row.content_type ?? undefined, outline, validators: {}, unchanged: true };
    },
  };
}

async function keepPage(trx: Db, run: RunKey, page: VisitedPage): Promise<void> {
  const { url, body, contentType, validators, visitor } = page;
  const seen = page.unchanged
    ? await queries.markSeen(trx, {
        siteId: run.siteId,
        key: digestOf(url),
        run: run.number,
        at: new Date().toISOString(),
      })
    : [];
  if (seen.length > 0) return;
  const id = await savePage(trx, run, { source: url, url, content: body, contentType, visitor, ...validators });
  await saveOutline(trx, id, page.outline);
}

function columnsOf(record: UrlRecord): queries.UrlColumns {
  const isQueued = record.state === 'queued';
  const isMiss = record.state === 'skipped' || record.state === 'failed';
  return {
    state: record.state,
    reason: isMiss ? record.reason : null,
    message: isMiss ? record.message : null,
    round: isQueued ? record.round : null,
    trail: isQueued ? JSON.stringify(record.trail) : null,
    is_gap: Number(record.state === 'failed' && record.isGap === true),
    option: (isMiss && record.option) || null,
    leads_to: (!isQueued && record.leadsTo) || null,
    redirect: (!isQueued && record.redirect) || null,
    headline: record.state === 'done' ? (record.headline ?? null) : null,
  };
}

async function writeRecords(trx: Db, siteId: number, records: Step['records']): Promise<void> {
  const added: UrlRecord[] = [];
  for (const { record, was } of records) {
    if (was && record.state !== 'queued') {
      await queries.updateUrl(trx, { siteId, key: digestOf(record.url), columns: columnsOf(record) });
      continue;
    }
    // A URL that is queued again needs a new id, which puts it at the end of its round.
    if (was) await queries.deleteUrl(trx, { siteId, key: digestOf(record.url) });
    added.push(record);
  }
  for (const batch of batches(added)) {
    const rows = batch.map((record) => ({
      site_id: siteId,
      key: digestOf(record.url),
      url: record.url,
      ...columnsOf(record),
    }));
    await queries.insertUrls(trx, rows);
  }
}
