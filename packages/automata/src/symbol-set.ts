/** A finite or co-finite set of symbols. Make one with `anyOf` or `noneOf`. */
export interface SymbolSet {
  /** Whether the set is everything but `symbols`. */
  readonly negated: boolean;
  /** Sorted by code unit, without repeats. */
  readonly symbols: readonly string[];
}

/** The set of exactly these symbols. */
export function anyOf(symbols: Iterable<string>): SymbolSet {
  return { negated: false, symbols: [...new Set(symbols)].sort() };
}

/** The set of all symbols but these. */
export function noneOf(symbols: Iterable<string>): SymbolSet {
  return { negated: true, symbols: [...new Set(symbols)].sort() };
}

/** Membership in logarithmic time. A set does not know the alphabet: a negated one holds every unlisted string. */
export function hasSymbol(set: SymbolSet, symbol: string): boolean {
  const { symbols } = set;
  if (symbols.length === 1) return (symbols[0] === symbol) !== set.negated;
  let low = 0;
  let high = symbols.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (symbols[middle] < symbol) low = middle + 1;
    else high = middle;
  }
  return (low < symbols.length && symbols[low] === symbol) !== set.negated;
}

export const ANY: SymbolSet = { negated: true, symbols: [] };

export function unite(sets: readonly SymbolSet[]): SymbolSet {
  const listed = new Set<string>();
  let excluded: readonly string[] | undefined;
  for (const set of sets) {
    if (set.negated) excluded = excluded ? excluded.filter((symbol) => !hasSymbol(set, symbol)) : set.symbols;
    else for (const symbol of set.symbols) listed.add(symbol);
  }
  return excluded ? { negated: true, symbols: excluded.filter((symbol) => !listed.has(symbol)) } : anyOf(listed);
}

export function intersect(a: SymbolSet, b: SymbolSet): SymbolSet {
  if (a.negated && b.negated) return noneOf([...a.symbols, ...b.symbols]);
  const scanA = b.negated || (!a.negated && a.symbols.length <= b.symbols.length);
  const [scanned, other] = scanA ? [a, b] : [b, a];
  return { negated: false, symbols: scanned.symbols.filter((symbol) => hasSymbol(other, symbol)) };
}

/** The next two hold for sets in an alphabet's normal form. */
export function isNothing(set: SymbolSet): boolean {
  return !set.negated && set.symbols.length === 0;
}

export function isEverything(set: SymbolSet): boolean {
  return set.negated && set.symbols.length === 0;
}

/** Orders disjoint, non-empty sets: by first symbol, with a negated set last. */
export function compareDisjoint(a: SymbolSet, b: SymbolSet): number {
  if (a.negated !== b.negated) return a.negated ? 1 : -1;
  return a.symbols[0] < b.symbols[0] ? -1 : 1;
}
