import type { ParsedPage } from './parsed-page.js';

/** A subclass of this puts its private fields on the object that it is given. */
class Bearer {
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
  class Known extends Bearer {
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

let slots = 0;

/** The same for each token of a page. */
export function byToken<T>(work: (page: ParsedPage, at: number) => T): (page: ParsedPage, at: number) => T {
  const slot = slots++;
  return (page, at) => {
    while (page.memos.length <= slot) page.memos.push(undefined);
    page.memos[slot] ??= new Map();
    const known = page.memos[slot] as Map<number, T>;
    let value = known.get(at);
    if (value === undefined) {
      value = work(page, at);
      known.set(at, value);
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
