// Shares a batch with the idle workers of a database. The owner works from the front of a line of chunks, and they from
// its back:
//
//   owner -> 3  4  5  6  7  8 <- helpers        The owner posts 9 as it takes 3 down.
//
// It never waits for them: a chunk that has no answer when its turn comes, it does by itself. So a helper that is slow,
// dies or is absent costs next to nothing, and the outputs are those of one process. It reads only the pages
// that it does itself.
import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { TaskBoard } from '@ternary/store/internal';
import { chunksOf, forecaster } from './chunks.js';
import { inputOf, type PageItem, type PageTask, type Pool, performHere } from './page-task.js';
import type { Offer, Outcome } from './protocol.js';

/** A smaller batch is over before a helper has started its process. */
const WORTH_SHARING_BYTES = 16 * 2 ** 20;
/** The length of the line. It bounds the owner's memory and how many can help. */
const CHUNKS_POSTED = 16;

export class SharedPool implements Pool {
  readonly #board: TaskBoard;
  readonly #siteId: number;

  constructor(board: TaskBoard, siteId: number) {
    this.#board = board;
    this.#siteId = siteId;
  }

  async *map<Input, Output, Each extends PageItem<Input>>(
    task: PageTask<Input, Output>,
    items: AsyncIterable<Each>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const [source, forecast] = [items[Symbol.asyncIterator](), forecaster()];
    try {
      for (let step = await source.next(); !step.done; step = await source.next()) {
        if (forecast(step.value) >= WORTH_SHARING_BYTES) return yield* this.#share(task, chunksOf(step.value, source));
        yield [step.value, await performHere(task, await inputOf(step.value))];
      }
    } finally {
      // It waits for a read that is under way, so that none outlives the store.
      await source.return?.();
    }
  }

  async *#share<Input, Output, Each extends PageItem<Input>>(
    task: PageTask<Input, Output>,
    chunks: AsyncIterable<Each[]>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const [board, taskId] = [this.#board, randomUUID()];
    const line: Each[][] = [];
    let posted = 0;
    // Help is optional, so a statement that fails only leaves its chunk to the owner.
    const alone = () => undefined;
    async function* takeFirst(): AsyncGenerator<readonly [Each, Output]> {
      const answer = await board.collect({ taskId, number: posted - line.length }).catch(alone);
      const outcomes: Outcome<Output>[] = answer ? deserialize(answer) : [];
      const chunk = line.shift() as Each[];
      const pages = answer ? [] : await board.pages(chunk.map(({ stored }) => stored?.key)).catch(alone);
      for (const [nth, item] of chunk.entries()) {
        const [outcome, page] = [outcomes.at(nth), pages?.at(nth)];
        // A fault may be that of the helper's machine.
        if (outcome && 'output' in outcome) yield [item, outcome.output];
        else yield [item, await performHere(task, page ? ({ ...item.input, page } as Input) : await inputOf(item))];
      }
    }
    await board.open(taskId, this.#siteId, { name: task.name, setup: serialize(await task.setup()) }).catch(alone);
    try {
      for await (const chunk of chunks) {
        const offers = chunk.map(({ input, stored }): Offer => ({ input, key: stored?.key }));
        await board.post({ taskId, number: posted++ }, serialize(offers)).catch(alone);
        if (line.push(chunk) >= CHUNKS_POSTED) yield* takeFirst();
      }
      while (line.length > 0) yield* takeFirst();
    } finally {
      await board.close(taskId).catch(alone);
    }
  }
}
