import type { PlacementRunner } from '@ternary/pipeline';
import type { Placed } from '@ternary/pipeline/internal';
import type { Caller } from './caller.js';
import type { Link } from './link.js';

/** Tasks that a worker has at a time: it extracts one's page while the other's comes from the database. */
export const TASKS_A_WORKER = 2;
const RECOUNT_MS = 5000;

export function countWorkers(link: Link): Promise<number> {
  return link.withQueue('scrapes', (jobs) => jobs.getWorkersCount());
}

/** Keeps all workers busy, also those that join later. */
export function runnerFor(link: Link, caller: Caller): PlacementRunner {
  let [workers, countedAt] = [1, -Infinity];
  return {
    get width() {
      return TASKS_A_WORKER * (workers + 1);
    },
    async run(task, signal) {
      if (performance.now() - countedAt > RECOUNT_MS) {
        countedAt = performance.now();
        workers = await countWorkers(link);
      }
      return (await caller.call<Placed[]>('extraction', task, signal)).value;
    },
  };
}
