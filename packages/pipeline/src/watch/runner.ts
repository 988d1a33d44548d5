// Runs a database's watches as they fall due, for a server or a worker.
import type { Processes } from '../jobs/processes.js';
import type { WatchRun } from './run.js';

/** Schedules are in minutes. */
const LOOK_MS = 5000;
/** After a fault of its own, a watch is left alone for this long. */
const REST_MS = 300_000;

export interface WatchRunnerOptions {
  /** The ids of those that are due. */
  due(): Promise<readonly number[]>;
  /** How many may run at once. */
  readonly atOnce: number;
  readonly timeLimitMs?: number;
  onRun(run: WatchRun): void;
  onFault(error: unknown): void;
}

export class WatchRunner {
  readonly #processes: Processes;
  readonly #options: WatchRunnerOptions;
  readonly #stop = new AbortController();
  readonly #running = new Set<number>();
  readonly #restingUntil = new Map<number, number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(processes: Processes, options: WatchRunnerOptions) {
    this.#processes = processes;
    this.#options = options;
  }

  /** Looks now, and from then on by itself. It does not reject. */
  async wake(): Promise<void> {
    // That the database is away, the runner of jobs has said.
    for (const id of await this.#options.due().catch(() => [])) {
      const isFree = !this.#running.has(id) && Date.now() >= (this.#restingUntil.get(id) ?? 0);
      if (isFree && this.#running.size < this.#options.atOnce && !this.#stop.signal.aborted) void this.#run(id);
    }
    clearTimeout(this.#timer);
    if (!this.#stop.signal.aborted) this.#timer = setTimeout(() => this.wake(), LOOK_MS);
  }

  /** A run that is cut off is due again. */
  close(): void {
    this.#stop.abort();
    clearTimeout(this.#timer);
  }

  async #run(id: number): Promise<void> {
    const [{ timeLimitMs, onRun, onFault }, { signal }] = [this.#options, this.#stop];
    this.#running.add(id);
    try {
      const run = await this.#processes.run('job', 'runDueWatch', { id }, { signal, timeLimitMs });
      if (run) onRun(run);
    } catch (error) {
      this.#restingUntil.set(id, Date.now() + REST_MS);
      if (!signal.aborted) onFault(error);
    } finally {
      this.#running.delete(id);
    }
  }
}
