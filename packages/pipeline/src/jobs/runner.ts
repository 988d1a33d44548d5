// Runs the jobs of a database, for a server or a worker. Any number may do so at once: each claims a job, renews its
// lease while a process works on it, and kills that process when the job is no longer its own. That is safe at any
// point, as the death of a process is.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StoredJob } from '@ternary/store/internal';
import type { Report } from '../operations/context.js';
import { failureOf } from '../operations/errors.js';
import type { Job } from '../operations/jobs.js';
import type { Outcome } from './outcome.js';
import type { Processes } from './processes.js';
import type { TaskInput, TaskOutput } from './tasks.js';

/** How often progress is written, which is also how soon a new job or a cancellation from elsewhere is seen. */
const BEAT_MS = 500;
/** A job that its flags do not allow is left to the others for this long, which is several of their beats. */
const DECLINE_MS = 2500;
/** For handing jobs back. If the database is away for longer, their leases lapse. */
const FAREWELL_MS = 3000;
/** Changes to tables at a time. Someone is waiting for each, so they do not queue behind crawls. */
const CONCURRENT_CHANGES = 2;

export interface RunnerOptions {
  /** Whose jobs it takes. */
  readonly runners: readonly StoredJob['runner'][];
  readonly concurrentJobs: number;
  readonly jobTimeLimitMs?: number;
  /** Runs a step in the database, without waiting behind other work. */
  runStep<Name extends 'beat' | 'settle'>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>>;
  /** Told when it takes a job up, of its progress, and when it lets go of it. `was` is undefined the first time. */
  onChange(job: Job, was: Job | undefined): void;
  /** Told when it leaves a job to the others. */
  onDecline?(job: Job, reason: string): void;
  onFault(error: unknown): void;
}

interface Held {
  job: Job;
  report: Report;
  readonly stop: AbortController;
  released?: Promise<void>;
}

export class JobRunner {
  readonly #processes: Processes;
  readonly #options: RunnerOptions;
  readonly #owner = randomUUID();
  readonly #held = new Map<number, Held>();
  /** Since when each job that it has declined has been free. */
  #declinedAt = new Map<number, number>();
  #beats: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;
  #isClosed = false;

  constructor(processes: Processes, options: RunnerOptions) {
    this.#processes = processes;
    this.#options = options;
  }

  /** Looks for jobs now, and from then on by itself. It does not reject. */
  wake(): Promise<void> {
    this.#beats = this.#beats.then(async () => {
      clearTimeout(this.#timer);
      if (this.#isClosed) return;
      const fault = await this.#beat().catch((error) => error);
      // One that lasts is told once.
      if (fault && !this.#isFailing && !this.#isClosed) this.#options.onFault(fault);
      this.#isFailing = fault !== undefined;
      if (!this.#isClosed) this.#timer = setTimeout(() => this.wake(), BEAT_MS);
    });
    return this.#beats;
  }

  get isIdle(): boolean {
    return this.#held.size === 0;
  }

  /** A job that it is running, with progress that is newer than the database's. */
  running(id: number): Job | undefined {
    return this.#held.get(id)?.job;
  }

  /** Stops work on a job, and hands it back unless it has ended. */
  async stop(id: number): Promise<void> {
    this.#held.get(id)?.stop.abort();
    await this.#held.get(id)?.released;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    const stopAll = () => Promise.all([...this.#held.keys()].map((id) => this.stop(id)));
    await Promise.race([Promise.all([stopAll(), this.#beats.then(stopAll)]), sleep(FAREWELL_MS, 0, { ref: false })]);
  }

  async #beat(): Promise<void> {
    const { runners, concurrentJobs, runStep, onChange, onDecline } = this.#options;
    const all = [...this.#held.values()];
    const count = (kind: Job['kind']) => all.filter(({ job }) => job.kind === kind).length;
    const { lost, claimed, declined } = await runStep('beat', {
      ...{ owner: this.#owner, runners },
      held: all.map(({ job, report }) => ({ id: job.id, report })),
      room: { scrape: concurrentJobs - count('scrape'), apply: CONCURRENT_CHANGES - count('apply') },
      declined: Array.from(this.#declinedAt, ([id, at]) => ({ id, isOverdue: performance.now() - at >= DECLINE_MS })),
    });
    this.#declinedAt = new Map(declined.map(({ job }) => [job.id, this.#declinedAt.get(job.id) ?? performance.now()]));
    for (const { job, reason } of declined) if (reason) onDecline?.(job, reason);
    for (const id of lost) this.#held.get(id)?.stop.abort();
    for (const { job, report } of claimed) {
      const held: Held = { job, report, stop: new AbortController() };
      this.#held.set(job.id, held);
      onChange(job, undefined);
      held.released = this.#run(held);
    }
  }

  async #run(held: Held): Promise<void> {
    const { runStep, onChange, onFault } = this.#options;
    const { id } = held.job;
    const outcome = await this.#perform(held);
    // If this fails, the job stays open, and is claimed again.
    const settled = await runStep('settle', { id, owner: this.#owner, outcome }).catch(onFault);
    this.#held.delete(id);
    onChange(settled || { ...held.job, state: 'queued', progress: null }, held.job);
    if (settled?.endedAt) void this.wake();
  }

  async #perform(held: Held): Promise<Outcome | undefined> {
    const { jobTimeLimitMs: timeLimitMs, onChange, onFault } = this.#options;
    const [{ id, kind }, { signal }] = [held.job, held.stop];
    const onReport = (news: Report) => {
      const was = held.job;
      held.report = { ...held.report, ...news };
      held.job = { ...was, progress: held.report.progress ?? null };
      if (news.progress) onChange(held.job, was);
    };
    try {
      return await this.#processes.run(
        kind === 'scrape' ? 'job' : 'work',
        'perform',
        { id },
        { signal, timeLimitMs, onReport },
      );
    } catch (error) {
      const { code, message, option } = failureOf(error);
      if (signal.aborted || ['overloaded', 'stopping', 'unreachable'].includes(code)) return undefined;
      if (code === 'internal') onFault(error);
      return { warnings: [], error: { code, message, option } };
    }
  }
}
