// A site's pages have the same names over and over, and working out what they mean is slow.

/** The characters of the keys that one function remembers: those of some hundred sites. Past it, memory starts afresh. */
const MAX_REMEMBERED = 4_000_000;
const ENTRY_SIZE = 32;

/** `maxAnswers` is for answers that are large, or soon of no more use. */
export function remembering<T extends object | string | number | null>(
  work: (key: string) => T,
  maxAnswers: number = Number.POSITIVE_INFINITY,
): (key: string) => T {
  const known = new Map<string, T>();
  let size = 0;
  return (key) => {
    const value = known.get(key);
    if (value !== undefined) return value;
    size += key.length + ENTRY_SIZE;
    if (size > MAX_REMEMBERED || known.size >= maxAnswers) {
      known.clear();
      size = key.length;
    }
    // A substring would hold its whole page in memory.
    const own = ` ${key}`.slice(1);
    const result = work(own);
    known.set(own, result);
    return result;
  };
}
