// A site's runs, and which process is at work on one.
import { hostname, uptime } from 'node:os';
import { StoreError } from './errors.js';
import { digestOf } from './keys.js';
import type { Db, RunKey, Stage } from './schema.js';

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

const self = () => `${hostname()}:${Math.round(performance.timeOrigin)}:${process.pid}`;

/** Allows for a clock that has been set forward since a process started. */
const CLOCK_SLACK_MS = 10_000;

/** The runs that this process has claimed. Its own pid on another run is that of a dead process, as in a container. */
const claimed = new Set<string>();
const claimOf = ({ siteId, number }: RunKey, startedAt: string) => `${siteId} ${number} ${startedAt}`;

/** A process on another machine cannot be asked. An embedded database that names one was copied from there. */
function isAlive(owner: string | null, claim: string): boolean {
  if (!owner?.startsWith(`${hostname()}:`)) return false;
  const [startedAt, pid] = owner.split(':').slice(-2).map(Number);
  if (pid === process.pid) return claimed.has(claim);
  // After a power cut, the pid may be that of any program.
  if (startedAt < Date.now() - uptime() * 1000 - CLOCK_SLACK_MS) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function rowsOf(db: Db, siteId: number, limit?: number) {
  const query = db.selectFrom('runs').selectAll().where('site_id', '=', siteId).orderBy('number', 'desc');
  const rows = await (limit ? query.limit(limit) : query).execute();
  return rows.map(({ number, stage, rounds, settings, owner, started_at, finished_at }) => {
    const isLive = isAlive(owner, claimOf({ siteId, number }, started_at));
    const info = { siteId, number, stage, rounds, startedAt: started_at, finishedAt: finished_at, isLive };
    return { info, settings, owner };
  });
}

/** The latest first. */
export async function runsOf(db: Db, siteId: number): Promise<RunInfo[]> {
  return (await rowsOf(db, siteId)).map(({ info }) => info);
}

export async function updateRun(
  db: Db,
  { siteId, number }: RunKey,
  change: { stage?: Stage; rounds?: number; owner?: string | null; finished_at?: string | null },
): Promise<void> {
  await db.updateTable('runs').set(change).where('site_id', '=', siteId).where('number', '=', number).execute();
}

/** Takes up the site's latest run or starts the next, for this process alone. */
export async function claimRun(db: Db, siteId: number, request: RunRequest): Promise<RunInfo & { isResumed: boolean }> {
  const { resume = ['reading', 'read'], reopen } = request;
  const settings = digestOf(JSON.stringify(request.settings ?? null));
  const run = await db.transaction().execute(async (trx) => {
    const [latest] = await rowsOf(trx, siteId, 1);
    if (latest?.info.isLive) {
      const cause = `Process ${latest.owner?.split(':').at(-1)} is at work on this site in the same database`;
      throw new StoreError('busy', `${cause}. Wait for it, stop it, or choose another database.`);
    }
    if (latest && (reopen || (resume.includes(latest.info.stage) && latest.settings === settings))) {
      await updateRun(trx, latest.info, { owner: self() });
      return { ...latest.info, isResumed: true };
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
      .values({ site_id: siteId, number, stage: 'reading', settings, owner: self(), started_at: startedAt })
      .execute();
    return { siteId, number, stage: 'reading' as const, rounds: 0, startedAt, finishedAt: null, isResumed: false };
  });
  claimed.add(claimOf(run, run.startedAt));
  return { ...run, isLive: true };
}

export async function releaseRun(db: Db, run: RunInfo): Promise<void> {
  claimed.delete(claimOf(run, run.startedAt));
  await updateRun(db, run, { owner: null });
}
