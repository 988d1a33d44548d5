// The workers of a pool: who gets a chunk, and what becomes of it when one dies.
import type { Outcome } from './protocol.js';
import { type TaskSetup, Worker } from './worker.js';

const DEATH = 'The worker that read this page died, most likely for lack of memory.';

export class WorkerSet {
  /** Set when a worker could not even start, as under a limit on processes. No more are tried. */
  isBroken = false;
  readonly #module: URL;
  #workers: Worker[] = [];
  /** Takes the pages of dead workers, one at a time, so that a second death has only one suspect. */
  #rescuer: Worker | undefined;
  #rescues: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(module: URL) {
    this.#module = module;
  }

  /** By one of up to `size` workers. An outcome is undefined if no worker could be had for it. It does not reject. */
  async perform<Output>(
    setup: TaskSetup,
    inputs: readonly unknown[],
    size: number,
  ): Promise<(Outcome<Output> | undefined)[]> {
    const outcomes = await this.#leastBusy(size)?.perform<Output>(setup, inputs);
    return outcomes ?? Promise.all(inputs.map((input) => this.#rescue<Output>(setup, input)));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#workers, this.#rescuer].map((worker) => worker?.close()));
  }

  #hire(): Worker | undefined {
    try {
      return this.#isClosed || this.isBroken ? undefined : new Worker(this.#module);
    } catch {
      this.isBroken = true;
      return undefined;
    }
  }

  #leastBusy(size: number): Worker | undefined {
    this.#workers = this.#workers.filter(({ isDead }) => !isDead).sort((a, b) => a.load - b.load);
    const hired = this.#workers.length < size && this.#workers[0]?.load !== 0 && this.#hire();
    if (hired) this.#workers.unshift(hired);
    return this.#workers[0];
  }

  #rescue<Output>(setup: TaskSetup, input: unknown): Promise<Outcome<Output> | undefined> {
    const rescue = this.#rescues.then(async () => {
      if (!this.#rescuer || this.#rescuer.isDead) this.#rescuer = this.#hire();
      const rescuer = this.#rescuer;
      const outcomes = await rescuer?.perform<Output>(setup, [input]);
      if (outcomes) return outcomes[0];
      if (rescuer?.hasStarted) return { fault: DEATH };
      this.isBroken = true;
      return undefined;
    });
    this.#rescues = rescue;
    return rescue;
  }
}
