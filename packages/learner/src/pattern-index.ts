import { type Fragment, sizeOf } from './node.js';
import { commonPrefixLengths, suffixArray } from './suffix-array.js';

/** The input texts over a dense alphabet, so that a node can renumber its own symbols without hashing. */
export interface Corpus {
  readonly texts: readonly Int32Array[];
  /** Scratch space with a slot for each symbol; all zero between uses. */
  readonly slots: Int32Array;
}

export function corpusOf(texts: readonly ArrayLike<number>[]): Corpus {
  const numbers = new Map<number, number>();
  const dense = texts.map((text) => {
    const renumbered = new Int32Array(text.length);
    for (let i = 0; i < text.length; i++) {
      let number = numbers.get(text[i]);
      if (number === undefined) {
        number = numbers.size;
        numbers.set(text[i], number);
      }
      renumbered[i] = number;
    }
    return renumbered;
  });
  return { texts: dense, slots: new Int32Array(numbers.size) };
}

/** A pattern that cannot grow to the right without losing an occurrence or passing the maximum length. */
export interface Candidate {
  readonly length: number;
  /** How many fragments hold it. */
  readonly support: number;
  /** How often it occurs, overlaps included. It occurs once in each fragment that holds it if this is `support`. */
  readonly count: number;
  /** Its occurrences are the suffixes of ranks `[rank, rank + count)`. */
  readonly rank: number;
  /** Its first occurrence, counted through the fragments laid end to end. */
  readonly first: number;
}

/** A suffix array over the non-empty fragments of one node, each followed by a symbol that occurs nowhere else. */
export class PatternIndex {
  readonly fragments: readonly Fragment[];
  private readonly starts: Int32Array;
  private readonly owners: Int32Array;
  private readonly order: Int32Array;
  private readonly shared: Int32Array;

  constructor({ texts, slots }: Corpus, fragments: readonly Fragment[]) {
    const joined = new Int32Array(fragments.reduce((sum, fragment) => sum + sizeOf(fragment) + 1, 0));
    this.fragments = fragments;
    this.starts = new Int32Array(fragments.length);
    this.owners = new Int32Array(joined.length);
    const seen: number[] = [];
    let at = 0;
    for (let owner = 0; owner < fragments.length; owner++) {
      const { text, from, to } = fragments[owner];
      const symbols = texts[text];
      this.starts[owner] = at;
      for (let i = from; i < to; i++) {
        if (slots[symbols[i]] === 0) slots[symbols[i]] = fragments.length + seen.push(symbols[i]) - 1;
        joined[at++] = slots[symbols[i]];
      }
      joined[at++] = fragments.length - 1 - owner;
      this.owners.fill(owner, this.starts[owner], at);
    }
    for (const symbol of seen) slots[symbol] = 0;
    this.order = suffixArray(joined, fragments.length + seen.length);
    this.shared = commonPrefixLengths(joined, this.order);
  }

  /**
   * The patterns of `min` to `max` symbols that at least `minSupport` fragments hold: the inner nodes of the suffix
   * tree, walked bottom-up. Two neighbouring suffixes of one fragment count as a repeat at their lowest common
   * ancestor, so that a node's support is its suffixes less the repeats below it (Hui's colour set size method).
   */
  candidates(min: number, max: number, minSupport: number): Candidate[] {
    const { order, shared, owners } = this;
    const found: Candidate[] = [];
    const lastRanks = new Int32Array(this.fragments.length).fill(-1);
    // The path from the root to the current suffix.
    const depths = [0];
    const ranks = [0];
    const repeats = [0];
    const firsts = [0];
    let top = 0;
    for (let next = 1; next <= order.length; next++) {
      const depth = next < order.length ? shared[next] : 0;
      let rank = next - 1;
      let first = order[rank];
      let repeated = 0;
      while (depths[top] > depth) {
        rank = ranks[top];
        first = Math.min(first, firsts[top]);
        repeated += repeats[top];
        const length = Math.min(depths[top--], max);
        const count = next - rank;
        // Cut to no more than its parent's length, it is the parent's pattern.
        if (count - repeated >= minSupport && length >= min && length > Math.max(depth, depths[top])) {
          found.push({ length, support: count - repeated, count, rank, first });
        }
      }
      if (depths[top] < depth) {
        depths[++top] = depth;
        ranks[top] = rank;
        repeats[top] = repeated;
        firsts[top] = first;
      } else {
        repeats[top] += repeated;
        firsts[top] = Math.min(first, firsts[top]);
      }
      if (next === order.length) break;
      const owner = owners[order[next]];
      if (lastRanks[owner] >= 0) repeats[lastAtMost(ranks, top, lastRanks[owner])]++;
      lastRanks[owner] = next;
    }
    return found;
  }

  /** For each fragment, where in its text the candidate occurs: from the left, without overlaps. */
  occurrences({ rank, count, length }: Candidate): number[][] {
    const positions = this.fragments.map((): number[] => []);
    let free = 0;
    for (const start of this.order.slice(rank, rank + count).sort()) {
      if (start < free) continue;
      free = start + length;
      positions[this.owners[start]].push(this.positionOf(start));
    }
    return positions;
  }

  /** For a candidate that occurs once in every fragment, where in each one's text. */
  places({ rank, count }: Candidate): number[] {
    const positions = new Array<number>(count).fill(0);
    for (let i = rank; i < rank + count; i++) positions[this.owners[this.order[i]]] = this.positionOf(this.order[i]);
    return positions;
  }

  /** Twice the distance from the middle of the candidate's first occurrence to the middle of that fragment. */
  eccentricity({ first, length }: Candidate): number {
    const { from, to } = this.fragments[this.owners[first]];
    return Math.abs(2 * this.positionOf(first) + length - from - to);
  }

  private positionOf(start: number): number {
    const owner = this.owners[start];
    return this.fragments[owner].from + start - this.starts[owner];
  }
}

/** The last index in `[0, high]` whose value is at most `limit`; `ascending[0]` is. */
function lastAtMost(ascending: readonly number[], high: number, limit: number): number {
  let low = 0;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle] <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
