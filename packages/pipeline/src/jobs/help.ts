// The other side of a `SharedPool`. It works on stored pages alone: no errand fetches, renders or opens a file.
import { deserialize, serialize } from 'node:v8';
import type { Context } from '../operations/context.js';
import { withBodies } from '../running/page-keys.js';

/** The chore that this process is set up for. */
let briefedFor: string | undefined;

/** Does one errand of another worker's, and gives the number of its pages. Undefined if there is none to take. */
export async function help(_: object, context: Context): Promise<number | undefined> {
  // Loaded first, so that an errand is not held meanwhile.
  const [board, { default: obey }] = await Promise.all([context.errands(), import('../page-worker.js')]);
  const errand = await board?.take();
  if (!board || !errand) return undefined;
  if (briefedFor !== errand.choreId) {
    const chore = await board.chore(errand.choreId);
    if (!chore) return 0;
    await obey({ chore: chore.name, setup: chore.setup });
    briefedFor = errand.choreId;
  }
  const inputs = await withBodies(deserialize(errand.inputs), board);
  if (!inputs) return 0;
  await board.answer(errand, (await obey({ inputs: serialize(inputs) })) as Uint8Array);
  return inputs.length;
}
