import type { Alphabet } from './alphabet.js';
import { type Budget, STEPS_PER_LOOKUP } from './budget.js';
import { append } from './multimap.js';
import { hasSymbol, intersect, isNothing, noneOf, type SymbolSet, unite } from './symbol-set.js';

/** Symbols that some given sets do not tell apart. */
export interface Block {
  readonly set: SymbolSet;
  /** One member, which stands for all. */
  readonly symbol: string;
}

/**
 * One operation's alphabet, budget and symbol sets. Sets are interned, so a set of thousands of symbols is read
 * once however many states use it; the table dies with the operation, so nothing piles up in an `Algebra`.
 */
export class Scope {
  readonly alphabet: Alphabet;
  readonly budget: Budget;
  private readonly sets: SymbolSet[] = [];
  private readonly byObject = new WeakMap<SymbolSet, number>();
  private readonly byContent = new Map<string, number>();
  private readonly unions = new Map<string, SymbolSet>();
  private readonly intersections = new Map<string, SymbolSet>();
  private readonly partitions = new Map<string, Block[]>();

  constructor(alphabet: Alphabet, budget: Budget) {
    this.alphabet = alphabet;
    this.budget = budget;
  }

  /** The same number for the same symbols. */
  id(set: SymbolSet): number {
    let id = this.byObject.get(set);
    if (id !== undefined) return id;
    this.budget.work((set.symbols.length + 8) * STEPS_PER_LOOKUP);
    const normal = this.alphabet.normalize(set);
    const key = `${normal.negated ? '^' : ''}${JSON.stringify(normal.symbols)}`;
    id = this.byContent.get(key);
    if (id === undefined) {
      this.budget.store(2 * normal.symbols.length + 8);
      id = this.sets.push(normal) - 1;
      this.byContent.set(key, id);
      this.byObject.set(normal, id);
    }
    this.byObject.set(set, id);
    return id;
  }

  /** The same object, in normal form, for the same symbols. */
  intern(set: SymbolSet): SymbolSet {
    return this.sets[this.id(set)];
  }

  unite(sets: readonly SymbolSet[]): SymbolSet {
    if (sets.length === 1) return this.intern(sets[0]);
    return this.memoize(this.unions, sets, (distinct) => this.intern(unite(distinct)));
  }

  intersect(a: SymbolSet, b: SymbolSet): SymbolSet {
    return this.memoize(this.intersections, [a, b], () => this.intern(intersect(a, b)));
  }

  /** Cuts the whole alphabet into the fewest blocks that lie wholly inside or outside each set. */
  partition(sets: Iterable<SymbolSet>): readonly Block[] {
    return this.memoize(this.partitions, sets, (distinct) => {
      const mentions = new Map<string, string>();
      distinct.forEach((set, index) => {
        for (const symbol of set.symbols) mentions.set(symbol, `${mentions.get(symbol) ?? ''}${index},`);
      });
      const groups = new Map<string, string[]>();
      const rest = noneOf(mentions.keys());
      for (const symbol of rest.symbols) append(groups, mentions.get(symbol) as string, symbol);
      this.budget.store(4 * groups.size);
      return [...[...groups.values()].map((symbols) => ({ negated: false, symbols })), rest]
        .map((set) => this.intern(set))
        .filter((set) => !isNothing(set))
        .map((set) => ({ set, symbol: this.alphabet.pick(set) }));
    });
  }

  /** Whether two non-empty sets in normal form share a symbol. */
  overlap(a: SymbolSet, b: SymbolSet): boolean {
    if (a === b || (a.negated && b.negated)) return true;
    const scanA = b.negated || (!a.negated && a.symbols.length <= b.symbols.length);
    const { symbols } = scanA ? a : b;
    const other = scanA ? b : a;
    if (symbols.length === 1) return hasSymbol(other, symbols[0]);
    const index = symbols.findIndex((symbol) => hasSymbol(other, symbol));
    this.budget.work((index < 0 ? symbols.length : index) * STEPS_PER_LOOKUP);
    return index >= 0;
  }

  private memoize<T>(cache: Map<string, T>, sets: Iterable<SymbolSet>, compute: (distinct: SymbolSet[]) => T): T {
    const seen = new Set<number>();
    for (const set of sets) {
      this.budget.work(STEPS_PER_LOOKUP);
      seen.add(this.id(set));
    }
    const ids = [...seen].sort((a, b) => a - b);
    const key = ids.join();
    let result = cache.get(key);
    if (result === undefined) {
      const distinct = ids.map((id) => this.sets[id]);
      this.budget.store(ids.length + 4);
      for (const set of distinct) this.budget.work(2 * set.symbols.length * STEPS_PER_LOOKUP);
      result = compute(distinct);
      cache.set(key, result);
    }
    return result;
  }
}
