// All work is done in other processes, also every query: SQLite blocks its caller. A process can be given a low
// priority, and be killed at its time limit or run out of memory with no harm to the rest.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { JobProgress } from '../api/types.js';
import { Refusal } from '../refusal.js';
import type { WorkOptions } from '../settings.js';
import type { InputOf, OutputOf, TaskName } from '../tasks/index.js';
import { Places } from './places.js';
import { type Answer, type Lane, type Order, SETTINGS_VARIABLE } from './protocol.js';

/** More than this waiting would mostly be served after their clients have given up. Jobs have a limit of their own. */
const MAX_WAITING = { read: 1000, work: 32, job: Number.POSITIVE_INFINITY };
/** An idle process holds some 100 MB, and a new one takes half a second. */
const IDLE_MS = 120_000;

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Default: the limit for a job in the `job` lane, and that for a request in the others. */
  readonly timeLimitMs?: number;
  /** For keeping the books of jobs. It passes all that waits, and a process is spared for it in the `work` lane. */
  readonly isUrgent?: boolean;
  /** Called with null when the work starts. */
  onProgress?(progress: JobProgress | null): void;
}

export class Workers {
  readonly #options: WorkOptions;
  readonly #pools: Readonly<Record<Lane, Tinypool>>;
  readonly #places: Readonly<Record<Lane, Places>>;
  #isClosed = false;

  constructor(options: WorkOptions, warmReaders: number) {
    this.#options = options;
    const cores = availableParallelism();
    const poolFor = (lane: Lane, minThreads: number, maxThreads: number) =>
      new Tinypool({
        filename: options.workerUrl.href,
        runtime: 'child_process',
        env: { ...process.env, [SETTINGS_VARIABLE]: JSON.stringify({ ...options, token: undefined, lane }) },
        minThreads,
        maxThreads,
        idleTimeout: IDLE_MS,
      })
        // The death of an idle process costs no request anything, and another takes its place.
        .on('error', () => {});
    const [read, work, job] = [Math.min(8, Math.max(2, cores)), Math.max(4, cores), options.concurrentJobs];
    this.#places = { read: new Places(read), work: new Places(work), job: new Places(job) };
    this.#pools = {
      read: poolFor('read', warmReaders, read),
      work: poolFor('work', 1, work + 1),
      job: poolFor('job', 0, job),
    };
  }

  waiting(lane: Lane): number {
    return this.#places[lane].waiting;
  }

  /** Rejects with a `Refusal`, or with the signal's reason. */
  async run<Name extends TaskName>(
    lane: Lane,
    name: Name,
    input: InputOf<Name>,
    options: RunOptions = {},
  ): Promise<OutputOf<Name>> {
    if (!options.isUrgent && this.waiting(lane) >= MAX_WAITING[lane])
      throw new Refusal(503, 'overloaded', 'The server has too much work waiting. Try again in a moment.');
    const answer = await this.#answer(lane, { name, input }, options);
    if ('value' in answer) return answer.value as OutputOf<Name>;
    const { status, code, message, stack } = answer.refusal;
    throw new Refusal(status, code, message, { cause: stack });
  }

  async #answer(lane: Lane, order: Order, options: RunOptions): Promise<Answer> {
    const { signal, onProgress, timeLimitMs, isUrgent } = options;
    const limitMs = timeLimitMs ?? (lane === 'job' ? this.#options.jobTimeLimitMs : this.#options.timeLimitMs);
    const stop = new AbortController();
    const abort = () => stop.abort();
    // A job's time starts with its work, since it may wait for hours behind others.
    let timer = lane === 'job' ? undefined : setTimeout(abort, limitMs);
    let isOver = false;
    const postMessage = ({ progress }: { progress: JobProgress | null }) => {
      if (isOver) return;
      timer ??= setTimeout(abort, limitMs);
      onProgress?.(progress);
    };
    const perform = (): Promise<Answer> => {
      // A pool that was destroyed would start another process.
      if (this.#isClosed) throw new Error('The workers are closed.');
      return this.#pools[lane].run(order, { signal: stop.signal, channel: { postMessage } });
    };
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      return await (isUrgent ? perform() : this.#places[lane].hold(stop.signal, perform));
    } catch (cause) {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new Refusal(503, 'stopping', 'The server is stopping. Try again when it is back.');
      if (!stop.signal.aborted) {
        const message = 'The process that did the work died, perhaps for want of memory. Try fewer or smaller pages.';
        throw new Refusal(500, 'worker-died', message, { cause });
      }
      const flag = limitMs === this.#options.jobTimeLimitMs ? '--job-time-limit' : '--time-limit';
      const message = `The work was stopped at its limit of ${limitMs / 1000} s. Ask for less, or raise ${flag}.`;
      throw new Refusal(503, 'time-limit', message);
    } finally {
      clearTimeout(timer);
      isOver = true;
      signal?.removeEventListener('abort', abort);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(Object.values(this.#pools).map((pool) => pool.destroy()));
  }
}
