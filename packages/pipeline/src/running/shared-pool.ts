// Shares a batch with the idle workers of a database. The owner works from the front of a line of chunks, and they from
// its back:
//
//   owner -> 3  4  5  6  7  8 <- helpers        The owner posts 9 as it takes 3 down.
//
// It never waits for them: a chunk that has no answer when its turn comes, it does by itself. So a helper that is slow,
// dies or is absent costs next to nothing, and the outputs are those of one process.
import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { ErrandBoard } from '@ternary/store/internal';
import { type Chore, type Errand, type Pool, performHere } from './chore.js';
import { chunksOf, forecaster } from './chunks.js';
import { withoutBodies } from './page-keys.js';
import type { Outcome } from './protocol.js';

/** A smaller batch is over before a helper has started its process. */
const WORTH_SHARING_BYTES = 16 * 2 ** 20;
/** The length of the line. It bounds the owner's memory, and how many can help. */
const CHUNKS_POSTED = 16;

export class SharedPool implements Pool {
  readonly #board: ErrandBoard;

  constructor(board: ErrandBoard) {
    this.#board = board;
  }

  async *map<Input, Output, Each extends Errand<Input>>(
    chore: Chore<Input, Output>,
    errands: AsyncIterable<Each>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const [source, forecast] = [errands[Symbol.asyncIterator](), forecaster()];
    try {
      for (let step = await source.next(); !step.done; step = await source.next()) {
        if (forecast(step.value) >= WORTH_SHARING_BYTES) return yield* this.#share(chore, chunksOf(step.value, source));
        yield [step.value, await performHere(chore, step.value.input)];
      }
    } finally {
      // It waits for a read that is under way, so that none outlives the store.
      await source.return?.();
    }
  }

  async *#share<Input, Output, Each extends Errand<Input>>(
    chore: Chore<Input, Output>,
    chunks: AsyncIterable<Each[]>,
  ): AsyncGenerator<readonly [Each, Output]> {
    const [board, choreId] = [this.#board, randomUUID()];
    const line: Each[][] = [];
    let posted = 0;
    async function* takeFirst(): AsyncGenerator<readonly [Each, Output]> {
      const answer = await board.collect({ choreId, number: posted - line.length });
      const outcomes: Outcome<Output>[] = answer ? deserialize(answer) : [];
      for (const [nth, errand] of (line.shift() as Each[]).entries()) {
        const outcome = outcomes.at(nth);
        // A fault may be that of the helper's machine.
        yield [errand, outcome && 'output' in outcome ? outcome.output : await performHere(chore, errand.input)];
      }
    }
    await board.open(choreId, { name: chore.name, setup: serialize(await chore.setup()) });
    try {
      for await (const chunk of chunks) {
        await board.post({ choreId, number: posted++ }, serialize(withoutBodies(chunk.map(({ input }) => input))));
        if (line.push(chunk) >= CHUNKS_POSTED) yield* takeFirst();
      }
      while (line.length > 0) yield* takeFirst();
    } finally {
      await board.close(choreId);
    }
  }
}
