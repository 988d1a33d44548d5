// Operations run in other processes, also every query: SQLite blocks its caller. A process can be given a low
// priority, and be killed at its time limit or run out of memory with no harm to the rest.
import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import type { Report, Settings } from '../operations/context.js';
import { errorOf, OperationError } from '../operations/errors.js';
import { type Answer, type Lane, SETTINGS_VARIABLE, type TaskInput, type TaskName, type TaskOutput } from './tasks.js';

/** More than this waiting would mostly be served after their clients have given up. Jobs have a limit of their own. */
const MAX_WAITING = { leases: 1000, read: 1000, work: 32, job: Number.POSITIVE_INFINITY };
/** An idle process holds some 100 MB, and a new one takes a third of a second. */
const IDLE_MS = 120_000;
/** A read that finds every process busy waits this long for one, since that is mostly sooner than a new one would start. */
const READ_PATIENCE_MS = 250;

export interface ProcessOptions extends Settings {
  /** A built module whose default export is that of `takeTasks`. */
  readonly module: URL;
  /** Scrapes that run at once. */
  readonly concurrentJobs: number;
  /** For the work of one request, and for one job. Default: none. */
  readonly timeLimitMs?: number;
  readonly jobTimeLimitMs?: number;
}

export interface TaskOptions {
  readonly signal?: AbortSignal;
  /** Default: the limit for a job in the `job` lane, and that for a request in the others. */
  readonly timeLimitMs?: number;
  onReport?(news: Report): void;
}

export class Processes {
  readonly #options: ProcessOptions;
  /** Tinypool has a queue too, but starts no process for it when one is killed, so a job behind a cancelled one would wait for ever. */
  readonly #lanes: Readonly<Record<Lane, { pool: Tinypool; queue: PQueue }>>;
  #isClosed = false;

  /** `warm` says how many of a lane's processes stay when they are idle. */
  constructor(options: ProcessOptions, warm: Partial<Record<Lane, number>> = {}) {
    this.#options = options;
    const cores = availableParallelism();
    const laneOf = (lane: Lane, maxThreads: number) => {
      const pool = new Tinypool({
        filename: options.module.href,
        runtime: 'child_process',
        env: { ...process.env, [SETTINGS_VARIABLE]: JSON.stringify({ ...options, lane }) },
        minThreads: warm[lane] ?? 0,
        maxThreads,
        idleTimeout: IDLE_MS,
      });
      // The death of an idle process costs no request anything, and another takes its place.
      return { pool: pool.on('error', () => {}), queue: new PQueue({ concurrency: maxThreads }) };
    };
    this.#lanes = {
      leases: laneOf('leases', 1),
      read: laneOf('read', Math.min(8, Math.max(2, cores))),
      work: laneOf('work', Math.max(4, cores)),
      job: laneOf('job', options.concurrentJobs),
    };
  }

  waiting(lane: Lane): number {
    return this.#lanes[lane].queue.size;
  }

  /** Rejects with an error that has the name and the code of the task's, or with the signal's reason. */
  async run<Name extends TaskName>(
    lane: Lane,
    name: Name,
    input: TaskInput<Name>,
    options: TaskOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.waiting(lane) >= MAX_WAITING[lane])
      throw new OperationError('overloaded', 'The server has too much work waiting. Try again in a moment.');
    const { value, failure } = await this.#answer(lane, { name, input }, options);
    if (failure) throw errorOf(failure);
    return value as TaskOutput<Name>;
  }

  async #answer(lane: Lane, task: object, { signal, onReport, timeLimitMs }: TaskOptions): Promise<Answer> {
    const limitMs = timeLimitMs ?? (lane === 'job' ? this.#options.jobTimeLimitMs : this.#options.timeLimitMs);
    const { pool, queue } = this.#lanes[lane];
    const stop = new AbortController();
    const abort = () => stop.abort();
    const startTimer = () => (limitMs === undefined ? undefined : setTimeout(abort, limitMs));
    // A job's time starts with its work, since it may wait for hours behind others.
    let timer = lane === 'job' ? undefined : startTimer();
    let isOver = false;
    const postMessage = ({ news }: { news: Report }) => {
      if (isOver) return;
      timer ??= startTimer();
      onReport?.(news);
    };
    const widening = lane === 'read' ? this.#widenWhileWaiting() : undefined;
    const perform = (): Promise<Answer> => {
      clearInterval(widening);
      // A pool that was destroyed would start another process.
      if (this.#isClosed) throw new Error('The processes are closed.');
      return pool.run(task, { signal: stop.signal, channel: { postMessage } });
    };
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      return await queue.add(perform, { signal: stop.signal });
    } catch {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new OperationError('stopping', 'The server is stopping. Try again when it is back.');
      if (!stop.signal.aborted) {
        const message = 'The process that did the work died, perhaps for want of memory. Try fewer or smaller pages.';
        throw new OperationError('worker-died', message);
      }
      const message = `The work was stopped at its limit of ${Number(limitMs) / 1000} s. Ask for less, or raise that.`;
      const option = limitMs === this.#options.jobTimeLimitMs ? 'jobTimeLimitMs' : 'timeLimitMs';
      throw new OperationError('time-limit', message, option);
    } finally {
      clearTimeout(timer);
      clearInterval(widening);
      isOver = true;
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Holds reads to the processes that there are, and allows one more each time that a read's patience ends. */
  #widenWhileWaiting(): NodeJS.Timeout {
    const { pool, queue } = this.#lanes.read;
    const allow = (more: number) => {
      queue.concurrency = Math.min(pool.options.maxThreads, Math.max(1, pool.threads.length) + more);
    };
    allow(0);
    return setInterval(allow, READ_PATIENCE_MS, 1);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(Object.values(this.#lanes).map(({ pool }) => pool.destroy()));
  }
}
