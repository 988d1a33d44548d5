// Node 20 has no `Map.groupBy`, and es-toolkit's takes only arrays and makes strings of its keys.

/** The items by key, in order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** At most `limit` items, evenly spread and in order. */
export function spread<T>(items: readonly T[], limit: number): T[] {
  if (items.length <= limit) return items.slice();
  const some: T[] = [];
  for (let nth = 0; nth < limit; nth++) some.push(items[Math.floor((nth * items.length) / limit)]);
  return some;
}
