// Work that outlasts a request. A job is in the database from its start, and stays open there until it has ended, so
// one that a server was stopped in is taken up by the next. Its progress is kept only here.
import { EventEmitter } from 'node:events';
import type { FastifyBaseLogger } from 'fastify';
import type { Job } from '../api/types.js';
import { Refusal, refusalFor } from '../refusal.js';
import type { ServerOptions } from '../settings.js';
import type { Ending, JobOrder } from '../tasks/jobs.js';
import type { Workers } from './workers.js';

interface Open {
  job: Job;
  readonly stop: AbortController;
  ended?: Promise<Job>;
}

const CANCELLED = Symbol('cancelled');
const CANCELLATION: Ending = { state: 'cancelled', warnings: [], error: null };
/** An end that is not recorded keeps its site busy, so it may neither be refused nor wait behind slow requests. */
const URGENT = { isUrgent: true };

export class Jobs {
  readonly #workers: Workers;
  readonly #options: ServerOptions;
  readonly #log: FastifyBaseLogger;
  readonly #open = new Map<number, Open>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** Jobs are admitted one at a time, so that two cannot both find a site free, and a new one is not also resumed. */
  #admission: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(workers: Workers, options: ServerOptions, log: FastifyBaseLogger) {
    this.#workers = workers;
    this.#options = options;
    this.#log = log;
  }

  count(state: Job['state']): number {
    return [...this.#open.values()].filter(({ job }) => job.state === state).length;
  }

  resume(): Promise<void> {
    return this.#inTurn(async () => {
      const jobs = await this.#workers.run('work', 'listJobs', { isOpen: true }, URGENT);
      for (const job of jobs.toReversed()) this.#launch(job);
    });
  }

  start(order: JobOrder): Promise<Job> {
    return this.#inTurn(async () => {
      const { maxJobs } = this.#options;
      if (this.#open.size >= maxJobs) {
        const cause = `${maxJobs} jobs are running or waiting, which is the limit (--max-jobs)`;
        throw new Refusal(429, 'too-many-jobs', `${cause}. Wait for one to end, or cancel one.`);
      }
      return this.#launch(await this.#workers.run('work', 'addJob', order, URGENT));
    });
  }

  async get(id: number): Promise<Job> {
    return this.#open.get(id)?.job ?? (await this.#workers.run('read', 'job', { id }));
  }

  async list(query: { site?: number; limit: number }): Promise<Job[]> {
    return (await this.#workers.run('read', 'listJobs', query)).map((job) => this.#open.get(job.id)?.job ?? job);
  }

  /** What it has stored stays, and the site's next scrape goes on from there. A job that has ended is left as it is. */
  async cancel(id: number): Promise<Job> {
    await this.#admission;
    const open = this.#open.get(id);
    open?.stop.abort(CANCELLED);
    return open?.ended ?? this.#workers.run('work', 'endJob', { id, ...CANCELLATION }, URGENT);
  }

  /** Tells of each change of any job, until the function that it returns is called. */
  watch(listener: (job: Job) => void): () => void {
    this.#changes.on('change', listener);
    return () => this.#changes.off('change', listener);
  }

  /** Leaves the jobs open. */
  close(): void {
    this.#isClosed = true;
    for (const { stop } of this.#open.values()) stop.abort();
  }

  #inTurn<T>(admit: () => Promise<T>): Promise<T> {
    const admitted = this.#admission.then(admit);
    this.#admission = admitted.catch(() => {});
    return admitted;
  }

  #launch(job: Job): Job {
    const open: Open = { job, stop: new AbortController() };
    this.#open.set(job.id, open);
    if (this.#isClosed) open.stop.abort();
    open.ended = this.#run(open);
    return job;
  }

  #change(open: Open, job: Job): void {
    if (job.state !== open.job.state) {
      const { id, kind, address, state, error } = job;
      this.#log.info({ job: id, kind, address, state, code: error?.code }, `job ${state}`);
    }
    open.job = job;
    this.#changes.emit('change', job);
  }

  async #run(open: Open): Promise<Job> {
    const { id } = open.job;
    const ending = await this.#work(open);
    if (!ending) return open.job;
    const ended = await this.#workers.run('work', 'endJob', { id, ...ending }, URGENT).catch((err) => {
      this.#log.error({ err, job: id }, 'the end of a job was not recorded');
      return { ...open.job, ...ending, progress: null, endedAt: new Date().toISOString() };
    });
    this.#open.delete(id);
    this.#change(open, ended);
    return ended;
  }

  /** Undefined if the server is stopping. */
  async #work(open: Open): Promise<Ending | undefined> {
    const { id, kind } = open.job;
    const { signal } = open.stop;
    try {
      // Someone is waiting for an edit, which must not queue behind the crawl of another site.
      return await this.#workers.run(
        kind === 'scrape' ? 'job' : 'work',
        'runJob',
        { id },
        {
          signal,
          timeLimitMs: this.#options.jobTimeLimitMs,
          onProgress: (progress) => this.#change(open, { ...open.job, state: 'running', progress }),
        },
      );
    } catch (error) {
      if (signal.aborted) return signal.reason === CANCELLED ? CANCELLATION : undefined;
      const { status, code, message, cause } = refusalFor(error);
      if (status === 500) this.#log.error({ err: cause, job: id }, 'a job broke off');
      return { state: 'failed', warnings: [], error: { code, message } };
    }
  }
}
