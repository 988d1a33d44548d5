// A site's runs, and how a process takes one up.
import type { Database } from './dialect.js';
import { StoreError } from './errors.js';
import { digestOf } from './keys.js';
import { busyError, type Hold, type Ownership } from './ownership.js';
import type { Db, RunKey, Stage } from './schema.js';
import { transact } from './transact.js';

export interface RunInfo extends RunKey {
  readonly stage: Stage;
  readonly rounds: number;
  readonly startedAt: string;
  readonly finishedAt: string | null;
  /** Whether a process is at work on it now. */
  readonly isLive: boolean;
}

export interface RunRequest {
  /** Whatever decides which pages a run reads. An unfinished run with other settings is abandoned. */
  readonly settings?: unknown;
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
  const runs = rows.map(({ number, stage, rounds, settings, owner, started_at, finished_at }) => {
    const info = { siteId, number, stage, rounds, startedAt: started_at, finishedAt: finished_at, isLive: false };
    return { info, settings, owner };
  });
  const [latest] = runs;
  if (latest?.owner) latest.info.isLive = await ownership.isLive(db, latest.info, latest.owner);
  return runs;
}

/** The latest first. */
export async function runsOf({ db, ownership }: Database, siteId: number): Promise<RunInfo[]> {
  return (await rowsOf(db, ownership, siteId)).map(({ info }) => info);
}

export async function updateRun(
  db: Db,
  { siteId, number }: RunKey,
  change: { stage?: Stage; rounds?: number; owner?: string | null; finished_at?: string | null },
): Promise<void> {
  await db.updateTable('runs').set(change).where('site_id', '=', siteId).where('number', '=', number).execute();
}

export interface Claim {
  readonly info: RunInfo;
  readonly isResumed: boolean;
  readonly hold: Hold;
}

async function takeRun(
  trx: Db,
  ownership: Ownership,
  { siteId, owner }: { siteId: number; owner: string },
  request: RunRequest,
): Promise<Omit<Claim, 'hold'>> {
  const { resume = ['reading', 'read'], reopen } = request;
  const settings = digestOf(JSON.stringify(request.settings ?? null));
  const [latest] = await rowsOf(trx, ownership, siteId, 1);
  if (latest?.info.isLive) throw busyError(latest.owner);
  if (latest && (reopen || (resume.includes(latest.info.stage) && latest.settings === settings))) {
    await updateRun(trx, latest.info, { owner });
    return { info: { ...latest.info, isLive: true }, isResumed: true };
  }
  if (latest?.info.stage === 'reading' && request.keepUnfinished) {
    const cause = 'The site has an unfinished run that chose its pages with other settings';
    throw new StoreError('unfinished-run', `${cause}. Give those to go on with it, or start a new one (restart).`);
  }
  if (latest?.info.stage === 'reading') await updateRun(trx, latest.info, { stage: 'abandoned' });
  const [number, startedAt] = [(latest?.info.number ?? 0) + 1, new Date().toISOString()];
  await trx.deleteFrom('frontier').where('site_id', '=', siteId).execute();
  await trx.deleteFrom('crawl_notes').where('site_id', '=', siteId).execute();
  await trx
    .insertInto('runs')
    .values({ site_id: siteId, number, stage: 'reading', settings, owner, started_at: startedAt })
    .execute();
  const info = { siteId, number, stage: 'reading' as const, rounds: 0, startedAt, finishedAt: null, isLive: true };
  return { info, isResumed: false };
}

/** Takes up the site's latest run or starts the next, for this process alone. */
export async function claimRun({ ownership }: Database, siteId: number, request: RunRequest): Promise<Claim> {
  const hold = await ownership.hold(siteId);
  try {
    const taken = await transact(hold.db, (trx) => takeRun(trx, ownership, { siteId, owner: hold.owner }, request));
    hold.confirm(taken.info);
    return { ...taken, hold };
  } catch (error) {
    await hold.release();
    throw error;
  }
}

export async function releaseRun({ info, hold }: Claim): Promise<void> {
  await updateRun(hold.db, info, { owner: null }).finally(hold.release);
}
