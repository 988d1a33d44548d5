import type { Budget } from './budget.js';

/** Entries come in chunks, so that growing never copies. An entry is three integers: left, right, origin. */
const CHUNK_BITS = 10;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;
const FIELDS = 3;
const RELEASED = new Int32Array(0);
/** Up to this many possible pairs (16 MB), one bit each marks those seen. Beyond it, a hash table of such bits. */
const MAX_DENSE_PAIRS = 2 ** 27;
/** A `Map` entry with a boxed key, in cells. */
const CELLS_PER_SPARSE_WORD = 4;

/** Pairs of states in the order they were first seen. Millions of them must fit, hence the flat arrays. */
export class PairQueue {
  length = 0;
  private readonly chunks: Int32Array[] = [];
  private readonly wordsPerRow: number;
  private readonly dense: Int32Array | undefined;
  private readonly sparse = new Map<number, number>();
  private readonly budget: Budget;

  constructor(leftSize: number, rightSize: number, budget: Budget) {
    this.wordsPerRow = Math.ceil(rightSize / 32);
    this.dense = leftSize * rightSize <= MAX_DENSE_PAIRS ? new Int32Array(leftSize * this.wordsPerRow) : undefined;
    this.budget = budget;
  }

  /** Does nothing if the pair has been seen. */
  add(left: number, right: number, origin: number): void {
    const word = left * this.wordsPerRow + (right >>> 5);
    const bit = 1 << (right & 31);
    const bits = this.dense ? this.dense[word] : (this.sparse.get(word) ?? 0);
    if (bits & bit) return;
    if (this.dense) this.dense[word] = bits | bit;
    else this.sparse.set(word, bits | bit);
    this.budget.store(this.dense || bits ? 1 : 1 + CELLS_PER_SPARSE_WORD);
    const offset = (this.length & CHUNK_MASK) * FIELDS;
    if (offset === 0) this.chunks.push(new Int32Array(FIELDS << CHUNK_BITS));
    const chunk = this.chunks[this.length++ >>> CHUNK_BITS];
    chunk[offset] = left;
    chunk[offset + 1] = right;
    chunk[offset + 2] = origin;
  }

  /** Says that this entry and all before it are never read again. The pairs still count as seen. */
  release(index: number): void {
    if ((index & CHUNK_MASK) !== CHUNK_MASK) return;
    this.chunks[index >>> CHUNK_BITS] = RELEASED;
    this.budget.store(-(1 << CHUNK_BITS));
  }

  left(index: number): number {
    return this.field(index, 0);
  }

  right(index: number): number {
    return this.field(index, 1);
  }

  origin(index: number): number {
    return this.field(index, 2);
  }

  private field(index: number, field: number): number {
    return this.chunks[index >>> CHUNK_BITS][(index & CHUNK_MASK) * FIELDS + field];
  }
}
