import { anyOf, hasSymbol, type SymbolSet } from './symbol-set.js';

/** All strings (open), or a given list of them (closed). */
export class Alphabet {
  /** Sorted; `undefined` when open. */
  readonly symbols: readonly string[] | undefined;
  private readonly members: ReadonlySet<string> | undefined;
  private readonly otherSymbol: string;

  constructor(symbols: Iterable<string> | undefined, otherSymbol: string) {
    this.symbols = symbols && anyOf(symbols).symbols;
    this.members = this.symbols && new Set(this.symbols);
    this.otherSymbol = otherSymbol;
  }

  has(symbol: string): boolean {
    return this.members?.has(symbol) ?? true;
  }

  /**
   * The one way to write a set. Over a closed alphabet that is the shorter of its two lists, the plain one on a tie.
   * A negated set thus holds more than half the alphabet, so any two of them overlap, as over an open one.
   */
  normalize(set: SymbolSet): SymbolSet {
    if (!this.symbols) return set;
    const listed = set.symbols.filter((symbol) => this.has(symbol));
    const size = set.negated ? this.symbols.length - listed.length : listed.length;
    const negated = size * 2 > this.symbols.length;
    if (negated === set.negated) return listed.length === set.symbols.length ? set : { negated, symbols: listed };
    return { negated, symbols: this.symbols.filter((symbol) => hasSymbol(set, symbol) !== negated) };
  }

  /** Some member of a set, which must have one and list only symbols of the alphabet. */
  pick(set: SymbolSet): string {
    if (!set.negated) return set.symbols[0];
    for (let i = 0; ; i++) {
      const symbol = this.symbols ? this.symbols[i] : i === 0 ? this.otherSymbol : `${this.otherSymbol}${i + 1}`;
      if (hasSymbol(set, symbol)) return symbol;
    }
  }
}
