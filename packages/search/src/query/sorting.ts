// The order of matches by the values of a field.
import type { Snapshot } from '../segments/snapshot.js';
import type { Order } from './ranking.js';

/** Typed values come first, then other texts, then documents without the field. Of several values, the first in this order counts. */
export async function byField(snapshot: Snapshot, name: string, isDescending: boolean, ties: Order): Promise<Order> {
  type Key = { kind: number; value: number | string };
  const { compare } = new Intl.Collator('en', { numeric: true });
  const direction = isDescending ? -1 : 1;
  const order = (a: Key, b: Key) =>
    a.kind - b.kind ||
    direction * (typeof a.value === 'number' ? a.value - Number(b.value) : compare(a.value, String(b.value)));
  const keys = new Map<number, Key>();
  await snapshot.eachValue(name, (document, text, value, quantity) => {
    const key = {
      kind: typeof value === 'number' ? 0 : value === null ? 2 : 1,
      value: quantity?.amount ?? value ?? text,
    };
    if (order(key, keys.get(document) ?? key) <= 0) keys.set(document, key);
  });
  const absent = { kind: 3, value: 0 };
  return (one, other) => order(keys.get(one) ?? absent, keys.get(other) ?? absent) || ties(one, other);
}
