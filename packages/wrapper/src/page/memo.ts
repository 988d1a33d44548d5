import type { ParsedPage } from './parsed-page.js';

/** Works something out once for each token of a page that it is asked about. */
export function byToken<T>(work: (page: ParsedPage, at: number) => T): (page: ParsedPage, at: number) => T {
  const pages = new WeakMap<ParsedPage, Map<number, T>>();
  return (page, at) => {
    let known = pages.get(page);
    if (!known) {
      known = new Map();
      pages.set(page, known);
    }
    let value = known.get(at);
    if (value === undefined) {
      value = work(page, at);
      known.set(at, value);
    }
    return value;
  };
}

/** The same for each object. */
export function byObject<K extends object, T>(work: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
