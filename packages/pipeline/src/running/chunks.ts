// Gathers pages into chunks, since a message to a worker costs as much as a small page does.
import type { Load } from './page-task.js';

/** What any page costs, in bytes of markup that would take as long. */
const PAGE_BYTES = 8 * 2 ** 10;
/** Some tens of milliseconds of work. */
export const CHUNK_BYTES: number = 2 * 2 ** 20;
/** A chunk waits no longer for a slow source, such as the web, so that results still come as their pages do. */
const LINGER_MS = 50;

export function weightOf({ bytes }: Load): number {
  return bytes + PAGE_BYTES;
}

/** Gives what the whole of a batch is likely to weigh, going by the pages that it has been shown. */
export function forecaster(): (load: Load) => number {
  let [pages, weight] = [0, 0];
  return (load) => {
    weight += weightOf(load);
    return weight * (1 + load.queued / ++pages);
  };
}

/** It does not close `source`. If that fails, the pages before the failure are given first. */
export async function* chunksOf<Each extends Load>(first: Each, source: AsyncIterator<Each>): AsyncGenerator<Each[]> {
  let chunk = [first];
  let weight = weightOf(first);
  let pending: Promise<IteratorResult<Each>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let late: Promise<undefined> | undefined;
  try {
    for (;;) {
      pending ??= source.next();
      if (chunk.length > 0) late ??= new Promise((resolve) => (timer = setTimeout(resolve, LINGER_MS, undefined)));
      const step = await (late ? Promise.race([pending, late]) : pending);
      if (step?.done) break;
      if (step) {
        pending = undefined;
        chunk.push(step.value);
        weight += weightOf(step.value);
        if (weight < CHUNK_BYTES) continue;
      }
      clearTimeout(timer);
      const full = chunk;
      [chunk, weight, late] = [[], 0, undefined];
      yield full;
    }
  } catch (error) {
    if (chunk.length > 0) yield chunk;
    throw error;
  } finally {
    clearTimeout(timer);
  }
  if (chunk.length > 0) yield chunk;
}
