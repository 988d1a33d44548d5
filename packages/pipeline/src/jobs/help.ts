// The other side of a `SharedPool`. It works on stored pages alone: no chunk fetches, renders or opens a file.
import { deserialize, serialize } from 'node:v8';
import type { Context } from '../operations/context.js';
import type { Offer } from '../running/protocol.js';

/** The task that this process is set up for. */
let briefedFor: string | undefined;

/** Does one chunk of another worker's, and gives the number of its pages. Undefined if there is none to take. */
export async function help(_: object, context: Context): Promise<number | undefined> {
  // Loaded first, so that a chunk is not held meanwhile.
  const [board, { default: obey }] = await Promise.all([context.taskBoard(), import('../page-worker.js')]);
  const chunk = await board?.take();
  if (!board || !chunk) return undefined;
  if (briefedFor !== chunk.taskId) {
    const task = await board.task(chunk.taskId);
    if (!task) return 0;
    await obey({ task: task.name, setup: task.setup });
    briefedFor = chunk.taskId;
  }
  const offers: Offer[] = deserialize(chunk.inputs);
  const pages = await board.pages(offers.map(({ key }) => key));
  // A page has changed or gone since.
  if (offers.some(({ key }, nth) => key && !pages[nth])) return 0;
  const inputs = offers.map(({ input, key }, nth) => (key ? { ...(input as object), page: pages[nth] } : input));
  await board.answer(chunk, (await obey({ inputs: serialize(inputs) })) as Uint8Array);
  return inputs.length;
}
