export { groupBy, spread } from '@ternary/page/internal';

/** The first item of each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const keys = new Set<unknown>();
  const unique: T[] = [];
  for (const item of items) if (keys.add(keyOf(item)).size > unique.length) unique.push(item);
  return unique;
}

/** How often each item occurs. */
export function countOf<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first item with the highest score. */
export function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [best, highest] = [item, score];
  }
  return best;
}

/** What at least `share` of the items are, unless that is undefined. */
export function prevailing<T>(items: readonly (T | undefined)[], share: number): T | undefined {
  const [item, count = 0] = maxBy(countOf(items), ([each, times]) => (each === undefined ? 0 : times)) ?? [];
  return count >= share * items.length ? item : undefined;
}

export function sumOf<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

/** The mean of a number, or the share of the items for which something holds; 0 of no items. */
export function meanOf<T>(items: readonly T[], amountOf: (item: T) => number | boolean): number {
  let sum = 0;
  for (let nth = 0; nth < items.length; nth++) sum += Number(amountOf(items[nth]));
  return items.length ? sum / items.length : 0;
}

/** Does the work when it is first asked for, and never again. */
export function once<T>(work: () => T): () => T {
  let done: { readonly result: T } | undefined;
  return () => {
    done ??= { result: work() };
    return done.result;
  };
}
