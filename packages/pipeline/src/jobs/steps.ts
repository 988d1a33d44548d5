// What a runner has done in the database, and in the process of a job. Like operations, they take and give JSON.
import type { StoredJob } from '@ternary/store/internal';
import type { Context, Report } from '../operations/context.js';
import { failureOf } from '../operations/errors.js';
import { findingsOf } from '../operations/findings.js';
import { type Job, jobOf } from '../operations/jobs.js';
import type { Notice } from '../operations/schemas.js';
import { carryOut } from '../operations/scrape.js';
import { checkedSpec, type ScrapePlan } from '../spec/plan.js';
import { applyWrapper, type WrapperChange } from '../upkeep/apply-wrapper.js';
import { dueWatches, runWatch, type WatchRun } from '../watch/run.js';
import { help } from './help.js';
import type { Outcome } from './outcome.js';
import { advised, hindranceOf, isLeftToOthers } from './permits.js';

/** The site is another process's, or the database is away. The job is to be tried again. */
const PASSING = new Set(['busy', 'unreachable']);

interface Heartbeat {
  readonly owner: string;
  readonly runners: readonly StoredJob['runner'][];
  readonly held: readonly { readonly id: number; readonly report: Report }[];
  /** How many more of each kind it has room for. */
  readonly room: Readonly<Record<Job['kind'], number>>;
  /** The jobs that it has left to others. It takes one that `isOverdue` after all, so that it fails and does not hang. */
  readonly declined: readonly { readonly id: number; readonly isOverdue: boolean }[];
}

type Claim = { job: Job; report: Report };
/** `reason` is given the first time. */
type Declined = { job: Job; reason?: string };
type Ending = { id: number; owner: string; outcome?: Outcome };

async function reasonToDecline({ id, kind, runner }: StoredJob, context: Context): Promise<string | undefined> {
  if (kind !== 'scrape') return undefined;
  const plan = (await (await context.store()).jobs().requestOf(id)) as ScrapePlan;
  const hindrance = await hindranceOf(plan, context.settings);
  return hindrance && (runner === 'workers' ? advised(hindrance, plan) : hindrance).message;
}

/** Renews a runner's leases, and claims the jobs that have waited longest, of those that its flags allow. */
async function beat(
  { owner, runners, held, room, declined }: Heartbeat,
  context: Context,
): Promise<{ lost: number[]; claimed: Claim[]; declined: Declined[] }> {
  const log = (await context.store()).jobs();
  const [lost, claimed, left] = [[] as number[], [] as Claim[], { ...room }];
  const waiting: Declined[] = [];
  for (const { id, report } of held) if (!(await log.renew(id, owner, report))) lost.push(id);
  for (const stored of (await log.list({ state: 'open' })).reverse()) {
    const job = jobOf({ ...stored, owner });
    const isFree = (stored.owner ?? owner) === owner && !held.some(({ id }) => id === job.id);
    if (!isFree || !runners.includes(stored.runner) || left[job.kind] <= 0) continue;
    const known = declined.find(({ id }) => id === job.id);
    const reason = known ? undefined : await reasonToDecline(stored, context);
    if (known ? !known.isOverdue : reason) {
      waiting.push({ job, reason });
      continue;
    }
    if (!(await log.claim(job.id, owner))) continue;
    left[job.kind]--;
    claimed.push({ job, report: { start: (stored.progress as Report | null)?.start } });
  }
  return { lost, claimed, declined: waiting };
}

/** Ends a job, or without an outcome hands it back. Undefined if its site has been removed. */
async function settle({ id, owner, outcome }: Ending, context: Context): Promise<Job | undefined> {
  const log = (await context.store()).jobs();
  await (outcome ? log.end(id, outcome.error ? 'failed' : 'done', outcome, owner) : log.handBack(id, owner));
  return (await look({ ids: [id] }, context)).at(0);
}

async function look({ ids }: { ids: readonly number[] }, context: Context): Promise<Job[]> {
  return (await (await context.store()).jobs().list({ ids })).map(jobOf);
}

/** A job that is taken up again does not start its run anew, nor read the site again if that run has finished. */
async function remainderOf(plan: ScrapePlan, job: StoredJob, context: Context): Promise<ScrapePlan> {
  const [latest] = await (await context.site(job.siteId)).runs();
  const isOwn = latest !== undefined && (job.progress as Report | null)?.start?.run.number === latest.number;
  const isDone = isOwn && !plan.crawlOnly && latest.stage === 'finished' && (latest.finishedAt ?? '') > job.createdAt;
  if (isDone) return { ...plan, offline: true, restart: false, relearn: false };
  return latest && latest.startedAt >= job.createdAt ? { ...plan, restart: false } : plan;
}

/** Undefined if the job is to be handed back. */
async function perform({ id }: { id: number }, context: Context): Promise<Outcome | undefined> {
  // Starting up is no part of the job's time.
  const [store] = await Promise.all([context.store(), import('@ternary/crawler')]);
  context.report({});
  const log = store.jobs();
  const [job] = await log.list({ ids: [id], state: 'open' });
  if (!job) return undefined;
  const [request, warnings] = [await log.requestOf(id), [] as Notice[]];
  try {
    if (job.kind === 'apply') {
      const onProgress = (progress: Report['progress']) => context.report({ progress });
      const site = await context.site(job.siteId);
      const rows = await applyWrapper(site, request as WrapperChange, { ...context.limits, onProgress });
      return { warnings, error: null, ...(rows.length > 0 && { rows }) };
    }
    const asked = request as ScrapePlan;
    const plan = { ...asked, address: job.address, spec: checkedSpec(asked.spec) };
    const scraped = await carryOut(await remainderOf(plan, job, context), warnings, context);
    return { warnings, findings: findingsOf(scraped), error: null, receipt: scraped.receipt };
  } catch (error) {
    const { code, message, option } = failureOf(error);
    if (code === 'internal') throw error;
    if (PASSING.has(code)) return undefined;
    const refusal = { code, message, option };
    return { warnings, error: job.runner === 'workers' ? advised(refusal, request as ScrapePlan) : refusal };
  }
}

async function watchesDue(_: object, context: Context): Promise<number[]> {
  const [store, ids] = [await context.store(), [] as number[]];
  for (const watch of await dueWatches(store))
    if (!(await isLeftToOthers(watch, store, context.settings))) ids.push(watch.id);
  return ids;
}

async function runDueWatch({ id }: { id: number }, context: Context): Promise<WatchRun | undefined> {
  context.report({});
  return runWatch(await context.store(), id, false, await context.environment());
}

type Steps = {
  watchesDue: typeof watchesDue;
  runDueWatch: typeof runDueWatch;
  beat: typeof beat;
  settle: typeof settle;
  look: typeof look;
  perform: typeof perform;
  help: typeof help;
};

export const STEPS: { [Name in keyof Steps]: { run: Steps[Name] } } = {
  watchesDue: { run: watchesDue },
  runDueWatch: { run: runDueWatch },
  beat: { run: beat },
  settle: { run: settle },
  look: { run: look },
  perform: { run: perform },
  help: { run: help },
};
