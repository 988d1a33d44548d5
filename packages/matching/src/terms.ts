// Texts as sorted sets of numbered terms, each weighed by how rare it is in the two tables.

/** Terms are hashed into so many slots. Two that share one pass for the same, which seldom matters in a short text. */
export const SLOTS: number = 2 ** 22;

export type Terms = Int32Array;

function mixed(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 10;
}

export function termOf(text: string, from = 0, to: number = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mixed(hash);
}

export const termOfPair = (one: number, other: number): number =>
  mixed(Math.imul(Math.min(one, other), 0x9e3779b1) + Math.max(one, other));

export function setOf(terms: readonly number[]): Terms {
  const sorted = Int32Array.from(terms).sort();
  let length = 0;
  for (const term of sorted) if (length === 0 || sorted[length - 1] !== term) sorted[length++] = term;
  return length === sorted.length ? sorted : sorted.slice(0, length);
}

export function trigramsOf(text: string): Terms {
  const terms: number[] = [];
  for (let at = 0; at + 3 <= text.length; at++) terms.push(termOf(text, at, at + 3));
  return setOf(terms);
}

/** Counts in how many rows each term is. */
export class Rarity {
  readonly #counts = new Uint16Array(SLOTS);
  readonly #weights: Float32Array;

  constructor(sets: Iterable<Terms>) {
    let [rows, most] = [0, 0];
    for (const terms of sets) {
      rows++;
      for (const term of terms) if (this.#counts[term] < 0xffff) most = Math.max(most, ++this.#counts[term]);
    }
    // A small table is taken for part of a larger one, in which "kettle" would be rare although two of ten rows have it.
    this.#weights = Float32Array.from({ length: most + 1 }, (_, count) =>
      Math.log(1 + (rows + 20) / Math.max(2, count)),
    );
  }

  countOf(term: number): number {
    return this.#counts[term];
  }

  weightOf(term: number): number {
    return this.#weights[this.#counts[term]];
  }

  /** The sum of the squared weights of the terms that both have. */
  shared(one: Terms, other: Terms): number {
    let sum = 0;
    for (let [a, b] = [0, 0]; a < one.length && b < other.length; ) {
      if (one[a] === other[b]) sum += this.weightOf(one[a]) ** 2;
      const order = one[a] - other[b];
      if (order <= 0) a++;
      if (order >= 0) b++;
    }
    return sum;
  }
}
