// How a column settles what one value leaves open:
//
//   1.234   under "." 1.234   under "," 1234
//   12,5    under "." -       under "," 12.5     rules "." out, so the first is 1234

/** What a text means under each convention that can read it: a decimal mark, an order of date parts, a language. */
export interface Readings<T> {
  /** All the conventions that were tried. Values that answer the same question share this very array. */
  readonly rivals: readonly string[];
  readonly under: ReadonlyMap<string, T>;
}

/** When values contradict each other, a convention is ruled out only by this many times more of them than the best. */
const OUTVOTED = 9;

/** Each convention's reading, without those that have none; undefined if none is left. */
export function readingsOf<T>(
  rivals: readonly string[],
  read: (convention: string) => T | undefined,
): Readings<T> | undefined {
  const under = new Map<string, T>();
  for (const convention of rivals) {
    const value = read(convention);
    if (value !== undefined) under.set(convention, value);
  }
  return under.size ? { rivals, under } : undefined;
}

/** The conventions that a column's values speak against. */
export function ruledOutBy(column: readonly Readings<unknown>[]): Set<string> {
  const ruledOut = new Set<string>();
  for (const rivals of new Set(column.map((readings) => readings.rivals))) {
    const asked = column.filter((readings) => readings.rivals === rivals);
    const objections = rivals.map((convention) => ({
      convention,
      count: asked.filter(({ under }) => !under.has(convention)).length,
    }));
    const fewest = Math.min(...objections.map(({ count }) => count));
    for (const { convention, count } of objections) {
      if (count > fewest && count >= OUTVOTED * fewest) ruledOut.add(convention);
    }
  }
  return ruledOut;
}

/** The distinct meanings left after each preference in turn. One that would leave none is passed over. */
export function meaningsOf<T>({ under }: Readings<T>, preferences: readonly ((convention: string) => boolean)[]): T[] {
  let left = [...under];
  for (const prefers of preferences) {
    const preferred = left.filter(([convention]) => prefers(convention));
    if (preferred.length) left = preferred;
  }
  return [...new Set(left.map(([, meaning]) => meaning))];
}
