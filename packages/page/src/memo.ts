import type { Tokens } from '@ternary/tokenizer';
import type { PageText } from './page-text.js';

/** A subclass of this puts its private fields on the object that it is given. */
class FieldHost {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose
    return object;
  }
}

/**
 * Works something out once for each object. The result is kept in a private field, which no copy or JSON of the object
 * has. A WeakMap would do the same, but with millions of short-lived keys it weighs on garbage collection.
 */
export function byObject<K extends object, T>(work: (key: K) => T): (key: K) => T {
  class Known extends FieldHost {
    readonly #value: T;

    constructor(key: K, value: T) {
      super(key);
      this.#value = value;
    }

    static of(key: K): T {
      return #value in key ? key.#value : new Known(key, work(key)).#value;
    }
  }
  return Known.of;
}

const memosOf = byObject((_: Tokens): unknown[] => []);
let pageSlots = 0;

/**
 * The same for each page. All share one field of its tokens: with a field each, pages would have as many shapes as
 * there are orders of asking, and every use of any page would be slow.
 */
export function byPage<T extends object>(work: (tokens: Tokens) => T): (tokens: Tokens) => T {
  const slot = pageSlots++;
  return (tokens) => {
    const memos = memosOf(tokens);
    memos[slot] ??= work(tokens);
    return memos[slot] as T;
  };
}

/** Applying rules asks about a few tokens, and a map costs nothing to start. Beyond this many, an array of all is quicker. */
const MAX_SPARSE = 64;

/** What one function has worked out for the tokens of one page. */
export interface TokenMemo<T = unknown> {
  readonly sparse: Map<number, T>;
  dense: (T | undefined)[] | undefined;
}

let slots = 0;

/** The same for each token of a page. */
export function byToken<T, P extends PageText = PageText>(
  work: (page: P, at: number) => T,
): (page: P, at: number) => T {
  const slot = slots++;
  return (page, at) => {
    while (page.memos.length <= slot) page.memos.push(undefined);
    page.memos[slot] ??= { sparse: new Map(), dense: undefined };
    const memo = page.memos[slot] as TokenMemo<T>;
    const known = memo.dense && at >= 0 ? memo.dense[at] : memo.sparse.get(at);
    if (known !== undefined) return known;
    const value = work(page, at);
    if (memo.dense && at >= 0) {
      memo.dense[at] = value;
    } else if (memo.sparse.set(at, value).size > MAX_SPARSE) {
      memo.dense = new Array(page.tokens.length);
      for (const [each, its] of memo.sparse) if (each >= 0) memo.dense[each] = its;
    }
    return value;
  };
}

/** The same for each string. It forgets nothing, so it is for use within one piece of work. */
export function byString<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
