// Spreads a batch over the cores, once it has seen that the batch will repay that.
import { availableParallelism } from 'node:os';
import { serialize } from 'node:v8';
import { CHUNK_BYTES, chunksOf, forecaster, weightOf } from './chunks.js';
import { inOrder } from './in-order.js';
import { inputOf, type Load, type PageItem, type PageTask, type Pool, performHere } from './page-task.js';
import type { WorkerSet } from './worker-set.js';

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

/** An item whose page has been read, since a worker has no database. */
type Loaded<Input, Each> = Load & { readonly item: Each; readonly input: Input };

const totalWeight = (chunks: readonly Load[][]) =>
  chunks.reduce((total, chunk) => chunk.reduce((sum, load) => sum + weightOf(load), total), 0);

/** Its workers serve one batch after another, until it is closed. */
export class WorkerPool implements Pool {
  readonly #module: URL;
  readonly #jobs: number;
  readonly #bytesAWorker: number;
  #workerSet: WorkerSet | undefined;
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
  async *map<Input, Output, Each extends PageItem<Input>>(
    task: PageTask<Input, Output>,
    items: AsyncIterable<Each>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const source = this.#loaded<Input, Each>(items);
    try {
      for (let step = await source.next(); !step.done; step = await source.next()) {
        if (this.#size > 1) return yield* this.#spread(task, chunksOf(step.value, source));
        yield [step.value.item, await performHere(task, step.value.input)];
      }
    } finally {
      // It waits for a read that is under way, so that none outlives the store or the fetcher.
      await source.return(undefined);
    }
  }

  async close(): Promise<void> {
    await this.#workerSet?.close();
  }

  /** Goes by size and not by time, so that the same batch is always run the same way. */
  async *#loaded<Input, Each extends PageItem<Input>>(items: AsyncIterable<Each>): AsyncGenerator<Loaded<Input, Each>> {
    const forecast = forecaster();
    for await (const item of items) {
      this.#size = Math.max(this.#size, Math.min(this.#jobs, Math.floor(forecast(item) / this.#bytesAWorker)));
      yield { item, input: await inputOf<Input>(item), bytes: item.bytes, queued: item.queued };
    }
  }

  async *#spread<Input, Output, Each extends PageItem<Input>>(
    task: PageTask<Input, Output>,
    chunks: AsyncIterator<Loaded<Input, Each>[]>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const { WorkerSet } = await import('./worker-set.js');
    this.#workerSet ??= new WorkerSet(this.#module);
    const workerSet = this.#workerSet;
    const setup = { task: task.name, setup: serialize(await task.setup()) };
    const hasRoom = (held: readonly Load[][]) =>
      held.length <= this.#size || totalWeight(held) < this.#size * CHUNKS_A_WORKER * CHUNK_BYTES;
    const start = async (chunk: Loaded<Input, Each>[]) => {
      const inputs = chunk.map(({ input }) => input);
      return { chunk, outcomes: await workerSet.perform<Output>(setup, inputs, this.#size) };
    };
    for await (const { chunk, outcomes } of inOrder(chunks, hasRoom, start)) {
      for (const [nth, { item, input }] of chunk.entries()) {
        const outcome = outcomes[nth];
        if (!outcome) yield [item, await performHere(task, input)];
        else yield [item, 'fault' in outcome ? task.failed(input, outcome.fault) : outcome.output];
      }
    }
  }
}
