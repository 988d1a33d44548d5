// One worker. It is a process, because a thread that runs out of memory can take the whole program with it.
import type { ChildProcess } from 'node:child_process';
import { deserialize, serialize } from 'node:v8';
import { Tinypool } from 'tinypool';
import type { Order, Outcome } from './protocol.js';

export type TaskSetup = Extract<Order, { task: string }>;

/** Helper threads would only take turns with the other workers. */
const V8_FLAGS = ['--single-threaded-gc'];

/** A pool of one, since each worker must be briefed by itself, and a death must be traced to the pages that it held. */
export class Worker {
  /** Chunks that it has been sent and has not answered. */
  load = 0;
  isDead = false;
  /** Whether it got as far as taking a setup, so that a page may be to blame for its death. */
  hasStarted = false;
  readonly #pool: Tinypool;
  #start: Promise<void> | undefined;
  #setup: TaskSetup | undefined;

  constructor(module: URL) {
    this.#pool = new Tinypool({
      filename: module.href,
      runtime: 'child_process',
      serialization: 'advanced',
      env: process.env as Record<string, string>,
      execArgv: [...process.execArgv.filter((flag) => !flag.startsWith('--inspect')), ...V8_FLAGS],
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: Number.POSITIVE_INFINITY,
    }).on('error', () => void this.close());
    const { stdout, stderr } = (this.#pool.threads[0] as unknown as { process: ChildProcess }).process;
    // Tinypool joins these to ours, where V8's last words would land among the results and messages.
    stdout?.unpipe().resume();
    stderr?.unpipe().resume();
  }

  /** Undefined if the worker died. */
  async perform<Output>(setup: TaskSetup, inputs: readonly unknown[]): Promise<Outcome<Output>[] | undefined> {
    this.load++;
    try {
      // A first page could kill it before the answer to its setup was out, and that would pass for a failed start.
      this.#start ??= this.#brief(setup);
      await this.#start;
      this.hasStarted = true;
      if (this.isDead) return undefined;
      const [, answer] = await Promise.all([this.#brief(setup), this.#pool.run({ inputs: serialize(inputs) })]);
      return deserialize(answer);
    } catch {
      void this.close();
      return undefined;
    } finally {
      this.load--;
    }
  }

  async close(): Promise<void> {
    if (this.isDead) return;
    this.isDead = true;
    await this.#pool.destroy().catch(() => {});
  }

  async #brief(setup: TaskSetup): Promise<void> {
    if (this.#setup === setup) return;
    this.#setup = setup;
    await this.#pool.run(setup);
  }
}
