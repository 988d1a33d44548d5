/**
 * Starts work on the items as they come, and gives the outcomes in their order. It takes another only while `hasRoom`
 * beside those that have not been given yet, so a slow reader holds up the source. `start` must not reject.
 * p-map's `pMapIterable` has a fixed count for its bound, where this one needs bytes and a number of workers that grows.
 */
export async function* inOrder<Item, Outcome>(
  source: AsyncIterator<Item>,
  hasRoom: (held: readonly Item[]) => boolean,
  start: (item: Item) => Promise<Outcome>,
): AsyncGenerator<Outcome> {
  const held: Item[] = [];
  const outcomes: Promise<Outcome>[] = [];
  let pending: Promise<IteratorResult<Item> | { error: unknown }> | undefined;
  let end: { error?: unknown } | undefined;
  while (!end || held.length > 0) {
    if (!end && (held.length === 0 || hasRoom(held))) pending ??= source.next().catch((error) => ({ error }));
    const step = pending && (await Promise.race([pending, ...outcomes.slice(0, 1).map(settled)]));
    if (!step) {
      held.shift();
      yield await (outcomes.shift() as Promise<Outcome>);
      continue;
    }
    pending = undefined;
    if ('error' in step) end = step;
    else if (step.done) end = {};
    else {
      held.push(step.value);
      outcomes.push(start(step.value));
    }
  }
  if ('error' in end) throw end.error;
}

async function settled(outcome: Promise<unknown>): Promise<undefined> {
  await outcome;
}
