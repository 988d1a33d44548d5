// The jobs of the database as this server's clients see them, whichever server or worker runs them.
import { EventEmitter } from 'node:events';
import { type InputOf, type Job, JobRunner, type Processes } from '@ternary/pipeline/internal';
import { isPostgresUrl } from '@ternary/store';
import type { FastifyBaseLogger } from 'fastify';
import { worded } from './refusal.js';
import type { ServerOptions } from './settings.js';

/** How often the jobs that are followed here, and run elsewhere, are looked at. */
const LOOK_MS = 300;

export type Starter = 'scrape' | 'saveWrapper' | 'editFields' | 'movePages' | 'excludePages' | 'removeMarks';

export class Jobs {
  /** Emits `end` for each job that ends in this server's hands, and each change of a job under its id. */
  readonly events: EventEmitter = new EventEmitter().setMaxListeners(0);
  readonly #processes: Processes;
  readonly #runner: JobRunner;
  #timer: NodeJS.Timeout | undefined;

  constructor(processes: Processes, { db, concurrentJobs, jobTimeLimitMs }: ServerOptions, log: FastifyBaseLogger) {
    this.#processes = processes;
    this.#runner = new JobRunner(processes, {
      ...{ concurrentJobs, jobTimeLimitMs },
      // A copy on SQLite has no workers to wait for.
      runners: isPostgresUrl(db) ? ['server'] : ['server', 'workers'],
      runStep: (name, input) => processes.run('leases', name, input),
      onFault: (err) => log.error({ err }, 'the work on jobs broke off'),
      onChange: (job, was) => {
        const { id, kind, address, state, error, endedAt } = job;
        if (state !== was?.state) log.info({ job: id, kind, address, state, code: error?.code }, `job ${state}`);
        if (endedAt) this.events.emit('end', job);
        this.events.emit(String(id), this.shown(job));
      },
    });
  }

  /** Takes up the jobs that are open, and from then on those that come. */
  open(): Promise<void> {
    const look = () => this.#lookAtFollowed().finally(() => this.#timer?.refresh());
    this.#timer = setTimeout(look, LOOK_MS);
    return this.#runner.wake();
  }

  /** With the progress that this server knows of, and its words for options. */
  shown(stored: Job): Job {
    const job = (!stored.endedAt && this.#runner.running(stored.id)) || stored;
    return { ...job, warnings: job.warnings.map(worded), error: job.error && worded(job.error) };
  }

  async start<Name extends Starter>(name: Name, input: InputOf<Name>): Promise<Job> {
    const job = await this.#processes.run<Starter>('leases', name, input);
    await this.#runner.wake();
    return job;
  }

  async get(id: number): Promise<Job> {
    return this.shown(this.#runner.running(id) ?? (await this.#processes.run('read', 'getJob', { id })));
  }

  /** What it has stored stays, and the site's next scrape goes on from there. A job that has ended is left as it is. */
  async cancel(id: number): Promise<Job> {
    const job = await this.#processes.run('leases', 'cancelJob', { id });
    await this.#runner.stop(id);
    return this.shown(job);
  }

  /** Hands its jobs back. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#runner.close();
  }

  async #lookAtFollowed(): Promise<void> {
    const followed = this.events.eventNames().map(Number);
    const ids = followed.filter((id) => Number.isInteger(id) && !this.#runner.running(id));
    const jobs = ids.length > 0 ? await this.#processes.run('read', 'look', { ids }).catch(() => undefined) : [];
    for (const id of jobs ? ids : []) {
      const job = jobs?.find((each) => each.id === id);
      this.events.emit(String(id), job && this.shown(job));
    }
  }
}
