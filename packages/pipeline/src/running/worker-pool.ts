// Spreads a batch over the cores, once it has seen that the batch will repay that.
import { availableParallelism } from 'node:os';
import { serialize } from 'node:v8';
import { type Chore, type Errand, type Load, type Pool, performHere } from './chore.js';
import { CHUNK_BYTES, chunksOf, forecaster, weightOf } from './chunks.js';
import type { Crew } from './crew.js';
import { inOrder } from './in-order.js';

/** A worker must load and compile the code anew, which costs a second or two of CPU time: as much as this markup does. */
const BYTES_A_WORKER = 64 * 2 ** 20;
/** Under way or waiting to be read, for each worker: enough that none idles while another has a slow page. */
const CHUNKS_A_WORKER = 4;
/** The build is flat, so this holds from any of its files. */
const PAGE_WORKER = new URL('./page-worker.js', import.meta.url);

export interface PoolOptions {
  /** What a worker runs. Default: this package's `page-worker.js`, which a bundle needs as an entry too. */
  readonly module?: URL;
  /** The most workers. With 1, the calling thread does the work. Default: one for each core. */
  readonly jobs?: number;
  /** A batch gets a worker for each so many bytes of pages, and none unless that makes two. Default: 64 MiB. */
  readonly bytesAWorker?: number;
}

const totalWeight = (chunks: readonly Load[][]) =>
  chunks.reduce((total, chunk) => chunk.reduce((sum, load) => sum + weightOf(load), total), 0);

/** Its workers serve one batch after another, until it is closed. */
export class WorkerPool implements Pool {
  readonly #module: URL;
  readonly #jobs: number;
  readonly #bytesAWorker: number;
  #crew: Crew | undefined;
  /** The most workers that any batch has been worth. */
  #size = 0;

  constructor({
    module = PAGE_WORKER,
    jobs = availableParallelism(),
    bytesAWorker = BYTES_A_WORKER,
  }: PoolOptions = {}) {
    this.#module = module;
    this.#jobs = jobs;
    this.#bytesAWorker = bytesAWorker;
  }

  /** @internal */
  async *map<Input, Output, Each extends Errand<Input>>(
    chore: Chore<Input, Output>,
    errands: AsyncIterable<Each>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const source = this.#weighed(errands);
    try {
      for (let step = await source.next(); !step.done; step = await source.next()) {
        if (this.#size > 1) return yield* this.#spread(chore, chunksOf(step.value, source));
        yield [step.value, await performHere(chore, step.value.input)];
      }
    } finally {
      // It waits for a read that is under way, so that none outlives the store or the fetcher.
      await source.return(undefined);
    }
  }

  async close(): Promise<void> {
    await this.#crew?.close();
  }

  /** Goes by size and not by time, so that the same batch is always run the same way. */
  async *#weighed<Each extends Load>(errands: AsyncIterable<Each>): AsyncGenerator<Each> {
    const forecast = forecaster();
    for await (const errand of errands) {
      this.#size = Math.max(this.#size, Math.min(this.#jobs, Math.floor(forecast(errand) / this.#bytesAWorker)));
      yield errand;
    }
  }

  async *#spread<Input, Output, Each extends Errand<Input>>(
    chore: Chore<Input, Output>,
    chunks: AsyncIterator<Each[]>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const { Crew } = await import('./crew.js');
    this.#crew ??= new Crew(this.#module);
    const crew = this.#crew;
    const briefing = { chore: chore.name, setup: serialize(await chore.setup()) };
    const hasRoom = (held: readonly Each[][]) =>
      held.length <= this.#size || totalWeight(held) < this.#size * CHUNKS_A_WORKER * CHUNK_BYTES;
    const start = async (chunk: Each[]) => {
      const inputs = chunk.map(({ input }) => input);
      return { chunk, outcomes: await crew.perform<Output>(briefing, inputs, this.#size) };
    };
    for await (const { chunk, outcomes } of inOrder(chunks, hasRoom, start)) {
      for (const [nth, errand] of chunk.entries()) {
        const outcome = outcomes[nth];
        if (!outcome) yield [errand, await performHere(chore, errand.input)];
        else yield [errand, 'fault' in outcome ? chore.failed(errand.input, outcome.fault) : outcome.output];
      }
    }
  }
}
