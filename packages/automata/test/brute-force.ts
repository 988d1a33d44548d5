import fc from 'fast-check';
import { Algebra, type Regex, re } from '../src/index.js';

/** The definition of each operator, with no automaton in sight. */
export function matches(regex: Regex, word: readonly string[]): boolean {
  const splits = (from: number, first: Regex, rest: Regex): boolean => {
    for (let cut = from; cut <= word.length; cut++) {
      if (matches(first, word.slice(0, cut)) && matches(rest, word.slice(cut))) return true;
    }
    return false;
  };
  switch (regex.kind) {
    case 'set':
      return word.length === 1 && regex.set.symbols.includes(word[0]) !== regex.set.negated;
    case 'concat':
      return regex.parts.length === 0 ? word.length === 0 : splits(0, regex.parts[0], re.concat(regex.parts.slice(1)));
    case 'union':
      return regex.parts.some((part) => matches(part, word));
    case 'intersection':
      return regex.parts.every((part) => matches(part, word));
    case 'difference':
      return matches(regex.left, word) && !matches(regex.right, word);
    case 'star':
      return word.length === 0 || splits(1, regex.inner, regex);
    case 'plus':
      return splits(0, regex.inner, re.star(regex.inner));
    case 'optional':
      return word.length === 0 || matches(regex.inner, word);
  }
}

/** Shortest first. */
function wordsUpTo(symbols: readonly string[], length: number): string[][] {
  const words: string[][] = [[]];
  for (const word of words) if (word.length < length) for (const symbol of symbols) words.push([...word, symbol]);
  return words;
}

const symbols = fc.subarray(['p', 'q', 'r']);
const leaf: fc.Arbitrary<Regex> = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom('p', 'q').map(re.symbol) },
  { weight: 1, arbitrary: symbols.map(re.anyOf) },
  { weight: 3, arbitrary: symbols.map(re.noneOf) },
  { weight: 1, arbitrary: fc.constantFrom(re.epsilon, re.nothing, re.everything, { kind: 'intersection', parts: [] }) },
);

export function regexes(depth: number): fc.Arbitrary<Regex> {
  if (depth === 0) return leaf;
  const inner = regexes(depth - 1);
  const parts = fc.array(inner, { minLength: 2, maxLength: 3 });
  return fc.oneof(
    { weight: 2, arbitrary: leaf },
    { weight: 5, arbitrary: parts.map(re.concat) },
    { weight: 3, arbitrary: parts.map(re.union) },
    { weight: 3, arbitrary: inner.map(re.star) },
    { weight: 1, arbitrary: inner.map(re.plus) },
    { weight: 1, arbitrary: inner.map(re.optional) },
    { weight: 1, arbitrary: parts.map(re.intersection) },
    { weight: 1, arbitrary: fc.tuple(inner, inner).map(([left, right]) => re.difference(left, right)) },
  );
}

export interface World {
  readonly algebra: Algebra;
  readonly symbols: readonly string[];
  /** All short words. */
  readonly words: readonly string[][];
}

function world(symbols: string[], length: number, closed: boolean): World {
  return { algebra: new Algebra(closed ? { alphabet: symbols } : {}), symbols, words: wordsUpTo(symbols, length) };
}

export const worlds: fc.Arbitrary<World> = fc.constantFrom(
  world(['p', 'q', 'r', 'other'], 3, false),
  world(['p', 'q'], 5, true),
  world(['p', 'q', 'r'], 4, true),
  world(['p'], 6, true),
);
