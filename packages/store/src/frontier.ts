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
import { gathered } from './gathered.js';
import { digestOf } from './keys.js';
import { saveOutlines, unpackOutline } from './links.js';
import { inBatches } from './prepared.js';
import { knownAmong, savePages } from './save-page.js';
import type { Db, RunKey } from './schema.js';
import { MAX_AGE_MS, runsTakenOver } from './taken-over.js';
import { transact } from './transact.js';

/** Only `db` writes. Reads go to `reader`, so that on a server they need not wait for a commit or for each other. */
export function storedFrontier(db: Db, run: RunKey, reader: Db = db): Frontier {
  const { siteId } = run;
  let cursor = { round: -1, id: 0 };
  let takenOver: number[] = [];
  let progress: CrawlProgress = { pages: 0, queued: 0, known: 0 };
  const validatorsAt = gathered((all) =>
    inBatches(reader, all, (keys) => queries.validatorsAt(reader, { siteId, keys })),
  );
  const contentAt = gathered((all) => inBatches(reader, all, (keys) => queries.contentAt(reader, { siteId, keys })));

  /** Two round trips: one to begin and read which pages are known, and one for all the writes and the commit. */
  async function commitAll(steps: readonly Step[]): Promise<CrawlProgress> {
    const pages = steps.flatMap(({ page }) => page ?? []);
    const notes = [...new Map(steps.flatMap((step) => [...step.notes]))].map(([key, value]) => ({
      site_id: siteId,
      key,
      value,
    }));
    await transact(db, async (trx) => {
      await keepPages(trx, run, pages, takenOver.length > 0 ? MAX_AGE_MS : 0);
      await writeRecords(trx, siteId, steps);
      await inBatches(trx, notes, (rows) => queries.saveNotes(trx, rows));
    });
    progress = steps.reduce(progressAfter, progress);
    return progress;
  }

  return {
    async open() {
      cursor = { round: -1, id: 0 };
      takenOver = await runsTakenOver(db, siteId);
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
      const rows = await queries.queuedAfter(reader, { siteId, round: cursor.round, id: cursor.id, lastRound, count });
      cursor = rows.at(-1) ?? cursor;
      return rows.map(({ url, round, trail }) => ({ url, state: 'queued', round, trail: JSON.parse(trail) }));
    },

    async lookUp(urls) {
      const found = new Map<string, Standing>();
      const rows = await inBatches(reader, urls.map(digestOf), (keys) => queries.urlsByKey(reader, { siteId, keys }));
      for (const { url, state, reason, headline } of rows) {
        found.set(url, {
          state: state === 'unreadable' ? 'failed' : state,
          reason: reason ?? undefined,
          headline: headline ?? undefined,
        });
      }
      return found;
    },

    async recall(wanted) {
      const rows = await inBatches(reader, wanted, (keys) => queries.notesByKey(reader, { siteId, keys }));
      return new Map(rows.map(({ key, value }) => [key, value]));
    },

    commit: (step) => commitAll([step]),
    commitAll,

    async validatorsOf(url, visitor) {
      const row = run.number > 1 ? await validatorsAt(digestOf(url)) : undefined;
      // A date cannot tell a member's version of a page from a guest's, and many servers' tags do not either.
      if ((!row?.etag && !row?.last_modified) || row.visitor !== (visitor ?? null)) return undefined;
      return { etag: row.etag ?? undefined, lastModified: row.last_modified ?? undefined };
    },

    async isCurrent(url, visitor) {
      const row = takenOver.length > 0 ? await validatorsAt(digestOf(url)) : undefined;
      if (!row || !takenOver.includes(row.seen_run) || row.visitor !== (visitor ?? null)) return false;
      return Date.now() - Date.parse(row.fetched_at) < MAX_AGE_MS;
    },

    async earlierPage(url) {
      const row = await contentAt(digestOf(url));
      if (!row) return undefined;
      const [body, outline] = [inflateRawSync(row.body), unpackOutline(row.outline)];
      return { url, body, contentType: row.content_type ?? undefined, outline, validators: {}, unchanged: true };
    },
  };
}

async function keepPages(trx: Db, run: RunKey, pages: readonly VisitedPage[], currentMs: number): Promise<void> {
  const [at, since] = [0, currentMs].map((ago) => new Date(Date.now() - ago).toISOString());
  const sighting = { siteId: run.siteId, run: run.number, at, since };
  const keyed = pages.map((page) => [digestOf(page.url), page] as const);
  const known = await knownAmong(
    trx,
    run.siteId,
    keyed.map(([key]) => key),
  );
  const [seen, latest] = [[] as string[], new Map<string, VisitedPage>()];
  for (const [key, page] of keyed) {
    if (page.unchanged && known.has(key)) seen.push(key);
    else latest.set(key, page);
  }
  await inBatches(trx, seen, (keys) => queries.markSeen(trx, { ...sighting, keys }));
  const fetched = [...latest.values()].map(({ url, body, contentType, validators, visitor }) => ({
    source: url,
    url,
    content: body,
    contentType,
    visitor,
    ...validators,
  }));
  await savePages(trx, run, fetched, known);
  await saveOutlines(trx, run.siteId, new Map([...latest].map(([key, { outline }]) => [key, outline])));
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

async function writeRecords(trx: Db, siteId: number, steps: readonly Step[]): Promise<void> {
  const latest = new Map<string, UrlRecord>();
  const queuedAgain: string[] = [];
  for (const { record, was } of steps.flatMap(({ records }) => records)) {
    // A URL that is queued again needs a new id, which puts it at the end of its round.
    if (was && record.state === 'queued') {
      queuedAgain.push(digestOf(record.url));
      latest.delete(record.url);
    }
    latest.set(record.url, record);
  }
  await inBatches(trx, queuedAgain, (keys) => queries.deleteUrls(trx, { siteId, keys }));
  const rows = [...latest].map(([url, record]) => ({ site_id: siteId, key: digestOf(url), url, ...columnsOf(record) }));
  await inBatches(trx, rows, (batch) => queries.saveUrls(trx, batch));
}
