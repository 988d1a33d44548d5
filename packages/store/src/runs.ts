// A site's runs, and how a process takes one up.
import type { Updateable } from 'kysely';
import type { Database } from './dialect.js';
import { StoreError } from './errors.js';
import { digestOf } from './keys.js';
import { busyError, type Hold, type Ownership } from './ownership.js';
import type { Db, RunKey, Schema, Stage } from './schema.js';
import { noteTakenOver, runsTakenOver } from './taken-over.js';
import { transact } from './transact.js';

export interface RunFailure {
  readonly code: string;
  readonly message: string;
  readonly option?: string;
}

export interface RunInfo extends RunKey {
  readonly stage: Stage;
  readonly rounds: number;
  readonly startedAt: string;
  readonly finishedAt: string | null;
  /** The page limit that it last had. */
  readonly maxPages: number | null;
  /** Why its last sitting ended, if that was by an error. */
  readonly failure: RunFailure | null;
  /** Whether a process is at work on it now. */
  readonly isLive: boolean;
}

export interface RunRequest {
  /** Whatever decides which pages a run reads. An unfinished run with other settings is abandoned, and its pages are taken over if `widest` is the same. */
  readonly settings?: unknown;
  /** The same without its restrictions. A later run with those settings comes to all of this one's pages. */
  readonly widest?: unknown;
  readonly maxPages?: number;
  /** Stored on the site, once the run is this process's. */
  readonly spec?: unknown;
  /** The stages from which the latest run is taken up again. Default: `reading` and `read`. */
  readonly resume?: readonly Stage[];
  /** Fail, and do not abandon a run that is still reading. */
  readonly keepUnfinished?: boolean;
  /** Take up the latest run whatever its stage and settings. */
  readonly reopen?: boolean;
}

async function rowsOf(db: Db, ownership: Ownership, siteId: number, limit?: number) {
  const query = db.selectFrom('runs').selectAll().where('site_id', '=', siteId).orderBy('number', 'desc');
  const rows = await (limit ? query.limit(limit) : query).execute();
  const runs = rows.map(({ number, stage, rounds, settings, widest, owner, ...row }) => {
    const times = { startedAt: row.started_at, finishedAt: row.finished_at };
    const failure: RunFailure | null = JSON.parse(row.failure ?? 'null');
    const info = { siteId, number, stage, rounds, ...times, maxPages: row.max_pages, failure, isLive: false };
    return { info, settings, widest, owner };
  });
  const [latest] = runs;
  if (latest?.owner) latest.info.isLive = await ownership.isLive(db, latest.info, latest.owner);
  return runs;
}

/** The latest first. */
export async function runsOf({ db, ownership }: Database, siteId: number): Promise<RunInfo[]> {
  return (await rowsOf(db, ownership, siteId)).map(({ info }) => info);
}

export async function updateRun(db: Db, { siteId, number }: RunKey, change: Updateable<Schema['runs']>): Promise<void> {
  await db.updateTable('runs').set(change).where('site_id', '=', siteId).where('number', '=', number).execute();
}

export interface Claim {
  readonly info: RunInfo;
  readonly isResumed: boolean;
  readonly hold: Hold;
  /** The store's own connections. They hold no lock, so the run must not write through them. */
  readonly reader: Db;
}

async function takeRun(
  trx: Db,
  ownership: Ownership,
  { siteId, owner }: { siteId: number; owner: string },
  request: RunRequest,
): Promise<Pick<Claim, 'info' | 'isResumed'>> {
  const { resume = ['reading', 'read'], reopen, maxPages = null, spec } = request;
  const digest = (value: unknown) => digestOf(JSON.stringify(value ?? null));
  const scope = {
    settings: digest(request.settings),
    widest: digest(request.widest ?? request.settings),
    max_pages: maxPages,
  };
  const [latest] = await rowsOf(trx, ownership, siteId, 1);
  if (latest?.info.isLive) throw busyError(latest.owner);
  if (spec !== undefined)
    await trx
      .updateTable('sites')
      .set({ spec: JSON.stringify(spec) })
      .where('id', '=', siteId)
      .execute();
  if (latest && reopen) {
    await updateRun(trx, latest.info, { owner });
    return { info: { ...latest.info, isLive: true }, isResumed: true };
  }
  if (latest && resume.includes(latest.info.stage) && ['', scope.settings].includes(latest.settings)) {
    const stage = latest.info.stage === 'finished' ? 'reading' : latest.info.stage;
    await updateRun(trx, latest.info, { owner, stage, failure: null, ...scope });
    return { info: { ...latest.info, stage, maxPages, isLive: true }, isResumed: true };
  }
  if (latest?.info.stage === 'reading' && request.keepUnfinished) {
    const cause = 'The site has an unfinished run that chose its pages with other options';
    const message = `${cause}. Scrape the site by its name to go on with that, or start a new run.`;
    throw new StoreError('unfinished-run', message, { option: 'restart' });
  }
  if (latest?.info.stage === 'reading')
    await updateRun(trx, latest.info, { stage: latest.info.finishedAt ? 'finished' : 'abandoned' });
  const left = latest && resume.includes(latest.info.stage) && !latest.info.finishedAt ? latest : undefined;
  const takenOver = left?.widest === scope.widest ? [...(await runsTakenOver(trx, siteId)), left.info.number] : [];
  const [number, startedAt] = [(latest?.info.number ?? 0) + 1, new Date().toISOString()];
  await trx.deleteFrom('frontier').where('site_id', '=', siteId).execute();
  // Which sitemaps the site had tells the next run whether it misses one, and what set cookies where a 304 will not do.
  const notes = trx.deleteFrom('crawl_notes').where('site_id', '=', siteId);
  await notes.where('key', 'not like', 'sitemap %').where('key', '!=', 'cookie setters').execute();
  await noteTakenOver(trx, siteId, takenOver);
  await trx
    .insertInto('runs')
    .values({ site_id: siteId, number, stage: 'reading', owner, started_at: startedAt, ...scope })
    .execute();
  const info = { siteId, number, stage: 'reading' as const, rounds: 0, startedAt, finishedAt: null, maxPages };
  return { info: { ...info, failure: null, isLive: true }, isResumed: false };
}

/** Takes up the site's latest run or starts the next, for this process alone. */
export async function claimRun({ db, ownership }: Database, siteId: number, request: RunRequest): Promise<Claim> {
  const hold = await ownership.hold(siteId);
  try {
    const taken = await transact(hold.db, (trx) => takeRun(trx, ownership, { siteId, owner: hold.owner }, request));
    hold.confirm(taken.info);
    return { ...taken, hold, reader: db };
  } catch (error) {
    await hold.release();
    throw error;
  }
}

export async function releaseRun({ info, hold }: Claim): Promise<void> {
  await updateRun(hold.db, info, { owner: null }).finally(hold.release);
}
