// What a worker does while it has no site of its own: the chunks of those that have.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Processes } from '@ternary/pipeline/internal';
import type { TaskBoard } from '@ternary/store/internal';

/** Between looks for chunks: while it is helping, after that, and after a failure. */
const PAUSE_MS = { helping: 20, idle: 250, failed: 10_000 };
/** With no chunk for this long, the help is over. */
const LULL_MS = 1000;

export interface HelperOptions {
  readonly signal: AbortSignal;
  isIdle(): boolean;
  log(message: string): void;
}

/** Goes on until the signal. It does not reject. */
export async function helpOthers(
  board: TaskBoard,
  processes: Processes,
  { signal, isIdle, log }: HelperOptions,
): Promise<void> {
  let [pages, helpedAt] = [0, 0];
  while (!signal.aborted) {
    let pauseMs = pages > 0 ? PAUSE_MS.helping : PAUSE_MS.idle;
    try {
      let hasMore = isIdle() && (await board.hasChunks());
      while (hasMore && isIdle()) {
        const done = await processes.run('work', 'help', {}, { signal });
        hasMore = done !== undefined;
        if (done) [pages, helpedAt] = [pages + done, performance.now()];
      }
    } catch (error) {
      if (signal.aborted) return;
      log(`Could not help another worker, which does that work itself: ${(error as Error).message}`);
      pauseMs = PAUSE_MS.failed;
    }
    if (pages > 0 && performance.now() - helpedAt >= LULL_MS) {
      log(`Helped other workers with ${pages} ${pages === 1 ? 'page' : 'pages'}`);
      pages = 0;
    }
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
  }
}
