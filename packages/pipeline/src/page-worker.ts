// What each worker of a `WorkerPool` runs.
import { deserialize, serialize } from 'node:v8';
import { extractorOf } from './extractor.js';
import { indexerOf } from './indexing/page-content.js';
import { outlinerOf } from './outline.js';
import { placerOf } from './placement/placer.js';
import { faultOfPage } from './running/page-task.js';
import type { Order, Outcome } from './running/protocol.js';
import { examinerOf } from './screening/evidence.js';

type Perform = (input: never) => unknown;

const PAGE_TASKS: Readonly<Record<string, (setup: never) => Perform>> = {
  extract: extractorOf,
  outline: outlinerOf,
  place: placerOf,
  index: indexerOf,
  screen: examinerOf,
};

let perform: Perform;
let lastOrder: Promise<unknown> = Promise.resolve();

async function obey(order: Order): Promise<Uint8Array | undefined> {
  if ('task' in order) {
    perform = PAGE_TASKS[order.task](deserialize(order.setup) as never);
    return undefined;
  }
  const outcomes: Outcome<unknown>[] = [];
  for (const input of deserialize(order.inputs) as never[]) {
    try {
      outcomes.push({ output: await perform(input) });
    } catch (error) {
      outcomes.push({ fault: faultOfPage(error) });
    }
  }
  return serialize(outcomes);
}

export default function obeyPool(order: Order): Promise<Uint8Array | undefined> {
  // Orders that arrive together would otherwise take turns, and all be answered last.
  const answer = lastOrder.then(() => obey(order));
  lastOrder = answer.catch(() => {});
  return answer;
}
