import { type Granularity, TokenKind, type Tokens } from './tokens.js';

/** Numbers names from 0 up. Pages that share a table can be compared integer by integer. */
export class SymbolTable {
  readonly #symbols = new Map<string, number>();
  readonly #names: string[] = [];

  intern(name: string): number {
    let symbol = this.#symbols.get(name);
    if (symbol === undefined) {
      symbol = this.#names.push(name) - 1;
      this.#symbols.set(name, symbol);
    }
    return symbol;
  }

  name(symbol: number): string {
    const name = this.#names[symbol];
    if (name === undefined) throw new RangeError(`Symbol ${symbol} is not among this table's ${this.size} symbols.`);
    return name;
  }

  get size(): number {
    return this.#names.length;
  }
}

/** Attributes that say what an element is for. `href`, `src`, `style` and `id` vary with the data instead. */
const STRUCTURAL_ATTRIBUTES = ['itemprop', 'property', 'name', 'type', 'role'];

/** Spells a token as `p .price role="note"`, `/p` or `"9.00"`. No tag name starts with a quote or a slash. */
export function symbolName(tokens: Tokens, i: number, granularity: Granularity): string {
  if (tokens.kinds[i] === TokenKind.Text) return `"${tokens.text(i)}"`;
  let name = tokens.name(i);
  if (tokens.kinds[i] === TokenKind.Close) return `/${name}`;
  if (granularity === 'tags' || tokens.attributes(i).length === 0) return name;
  for (const className of tokens.classes(i)) name += ` .${className}`;
  for (const attribute of STRUCTURAL_ATTRIBUTES) {
    const value = tokens.attribute(i, attribute);
    if (value !== undefined) name += ` ${attribute}=${JSON.stringify(value)}`;
  }
  return name;
}
