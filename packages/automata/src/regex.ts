import { ANY, anyOf, noneOf, type SymbolSet } from './symbol-set.js';

/**
 * A regular expression, as plain data. The empty word is a `concat` of no parts; the empty language is a `union` of
 * none; an `intersection` of none is every word.
 */
export type Regex =
  | { readonly kind: 'set'; readonly set: SymbolSet }
  | { readonly kind: 'concat'; readonly parts: readonly Regex[] }
  | { readonly kind: 'union'; readonly parts: readonly Regex[] }
  | { readonly kind: 'intersection'; readonly parts: readonly Regex[] }
  | { readonly kind: 'difference'; readonly left: Regex; readonly right: Regex }
  | { readonly kind: 'star'; readonly inner: Regex }
  | { readonly kind: 'plus'; readonly inner: Regex }
  | { readonly kind: 'optional'; readonly inner: Regex };

/** Constructors of expressions. They simplify nothing, except that a list of one part is that part. */
export interface RegexConstructors {
  /** No word at all. */
  readonly nothing: Regex;
  /** `()`, the empty word. */
  readonly epsilon: Regex;
  /** `.` */
  readonly any: Regex;
  /** `.*` */
  readonly everything: Regex;
  symbol(symbol: string): Regex;
  set(set: SymbolSet): Regex;
  anyOf(symbols: Iterable<string>): Regex;
  /** `[^ p q]` */
  noneOf(symbols: Iterable<string>): Regex;
  word(symbols: readonly string[]): Regex;
  concat(parts: readonly Regex[]): Regex;
  union(parts: readonly Regex[]): Regex;
  intersection(parts: readonly Regex[]): Regex;
  difference(left: Regex, right: Regex): Regex;
  star(inner: Regex): Regex;
  plus(inner: Regex): Regex;
  optional(inner: Regex): Regex;
}

export const re: RegexConstructors = {
  nothing: { kind: 'union', parts: [] },
  epsilon: { kind: 'concat', parts: [] },
  any: { kind: 'set', set: ANY },
  everything: { kind: 'star', inner: { kind: 'set', set: ANY } },
  symbol: (symbol) => re.set({ negated: false, symbols: [symbol] }),
  set: (set) => ({ kind: 'set', set }),
  anyOf: (symbols) => re.set(anyOf(symbols)),
  noneOf: (symbols) => re.set(noneOf(symbols)),
  word: (symbols) => re.concat(symbols.map((symbol) => re.symbol(symbol))),
  concat: (parts) => (parts.length === 1 ? parts[0] : { kind: 'concat', parts }),
  union: (parts) => (parts.length === 1 ? parts[0] : { kind: 'union', parts }),
  intersection: (parts) => (parts.length === 1 ? parts[0] : { kind: 'intersection', parts }),
  difference: (left, right) => ({ kind: 'difference', left, right }),
  star: (inner) => ({ kind: 'star', inner }),
  plus: (inner) => ({ kind: 'plus', inner }),
  optional: (inner) => ({ kind: 'optional', inner }),
};

function children(regex: Regex): readonly Regex[] {
  if ('parts' in regex) return regex.parts;
  if ('inner' in regex) return [regex.inner];
  return regex.kind === 'difference' ? [regex.left, regex.right] : [];
}

/** Each distinct node once, after its children. */
export function postOrder(root: Regex): Regex[] {
  const order: Regex[] = [];
  const seen = new Set<Regex>([root]);
  const stack = [{ node: root, rest: children(root).values() }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    const next = top.rest.next();
    if (next.done) {
      order.push(top.node);
      stack.pop();
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      stack.push({ node: next.value, rest: children(next.value).values() });
    }
  }
  return order;
}
