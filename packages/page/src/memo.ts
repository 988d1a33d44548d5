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
