// What is done with the values of a field over all matches: counting them, and sorting by them.
import type { Snapshot } from '../segments/snapshot.js';
import type { Order } from './ranking.js';

export interface FacetValue {
  readonly value: string;
  /** How many of the matches have it. */
  readonly count: number;
}

/** The commonest first. */
export async function facetOf(
  snapshot: Snapshot,
  name: string,
  documents: Int32Array,
  limit: number,
): Promise<FacetValue[]> {
  const isMatch = new Uint8Array(snapshot.size);
  for (const document of documents) isMatch[document] = 1;
  const tallies = new Map<string, { count: number; last: number }>();
  await snapshot.eachValue(name, (document, text) => {
    const { count = 0, last = -1 } = tallies.get(text) ?? {};
    if (isMatch[document] && last !== document) tallies.set(text, { count: count + 1, last: document });
  });
  return Array.from(tallies, ([value, { count }]) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
    .slice(0, limit);
}

/** Typed values come first, then other texts, then documents without the field. Of several values, the first in this order counts. */
export async function byField(snapshot: Snapshot, name: string, isDescending: boolean, ties: Order): Promise<Order> {
  type Key = { kind: number; value: number | string };
  const { compare } = new Intl.Collator('en', { numeric: true });
  const direction = isDescending ? -1 : 1;
  const order = (a: Key, b: Key) =>
    a.kind - b.kind ||
    direction * (typeof a.value === 'number' ? a.value - Number(b.value) : compare(a.value, String(b.value)));
  const keys = new Map<number, Key>();
  await snapshot.eachValue(name, (document, text, value) => {
    const key = { kind: typeof value === 'number' ? 0 : value === null ? 2 : 1, value: value ?? text };
    if (order(key, keys.get(document) ?? key) <= 0) keys.set(document, key);
  });
  const absent = { kind: 3, value: 0 };
  return (one, other) => order(keys.get(one) ?? absent, keys.get(other) ?? absent) || ties(one, other);
}
