import { type Landmark, labelKey, passes, TEXT, type Token, type TokenTest } from '@ternary/expressions';
import { byObject, countBelow, includes } from '@ternary/page/internal';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { PageTokens } from './page-token.js';
import { ANY_ELEMENT, mayPass, sieveFor } from './sieve.js';

const NOWHERE: readonly number[] = [];
/**
 * Extraction asks some dozens of questions of a page, and is quickest looking at just the tokens on the way to each answer.
 * Learning asks thousands. After looking at this many times a page's tokens, the index lists all answers instead.
 */
const WALKS = 4;
/** What looking at a token's ancestors counts for. */
const ANCESTORS = 10;

/** The key of a test without its ancestors. */
function ownKeyOf({ name = '', text, startsWith, classes, words, attributes }: TokenTest): string {
  let key = name;
  for (const each of classes ?? []) key += `\0.${each}`;
  for (const each of words ?? []) key += `\0~${each}`;
  for (const [attribute, value] of attributes ?? [])
    key += value === null ? `\0[${attribute}` : `\0[${attribute}\0=${value}`;
  if (text !== undefined) key += `\0'${labelKey(text)}`;
  return startsWith === undefined ? key : `${key}\0^${startsWith}`;
}

/** The same string for equal tests. Learning makes tests by the million, so this is cheaper than printing them. */
export const keyOf: (test: TokenTest) => string = byObject((test: TokenTest) => {
  const { parent, inside } = test;
  return `${ownKeyOf(test)}${parent ? `\n>(${keyOf(parent)})` : ''}${inside ? `\n<(${keyOf(inside)})` : ''}`;
});

const isBare = ({ text, startsWith, classes, words, attributes }: TokenTest) =>
  text === undefined && startsWith === undefined && !classes?.length && !words?.length && !attributes?.length;

const withoutOutermost = byObject(
  (test: TokenTest): TokenTest => ({ ...test, parent: undefined, inside: test.parent && test.inside }),
);

function symbolsOf(tokens: Tokens): Map<string, number[]> {
  const texts: number[] = [];
  const bySymbol = new Map<string, number[]>();
  const { kinds, length } = tokens;
  const { Text, Open } = TokenKind;
  for (let at = 0; at < length; at++) {
    if (kinds[at] === Text) texts.push(at);
    if (kinds[at] !== Open) continue;
    const name = tokens.name(at);
    if (!bySymbol.get(name)?.push(at)) bySymbol.set(name, [at]);
  }
  return bySymbol.set(TEXT, texts);
}

/** Answers "where is the next token that passes this test?" without walking the page. */
export class TokenIndex {
  readonly tokens: PageTokens;
  readonly #source: Tokens;
  /** Postings by one property of a token, each built when a test first needs it. */
  readonly #postings = new Map<string, Map<string, number[]>>();
  readonly #passing = new Map<string, readonly number[]>();
  /** By test, where it is first passed on the page, or -1. The template's landmarks and many rules start with the same. */
  readonly #firsts = new Map<string, number>();
  #bySymbol: Map<string, number[]> | undefined;
  #stepsLeft: number;

  constructor(source: Tokens) {
    this.tokens = new PageTokens(source);
    this.#source = source;
    this.#stepsLeft = WALKS * source.length;
  }

  /** Every position that passes the test, ascending. */
  positions(test: TokenTest): readonly number[] {
    const key = keyOf(test);
    let found = this.#passing.get(key);
    if (!found) {
      found = this.#search(test);
      this.#passing.set(key, found);
    }
    return found;
  }

  /** The first position in from..to-1 that is in the landmark (the last, when `backward`), or -1. */
  readonly seek = (landmark: Landmark, from: number, to: number, backward: boolean): number => {
    let best = -1;
    for (const test of landmark) {
      const at = this.#stepsLeft > 0 ? this.#recall(test, from, to, backward) : this.#look(test, from, to, backward);
      if (at >= from && at < to && (best < 0 || at > best === backward)) best = at;
    }
    return best;
  };

  #look(test: TokenTest, from: number, to: number, backward: boolean): number {
    const positions = this.positions(test);
    return positions[backward ? countBelow(positions, to) - 1 : countBelow(positions, from)] ?? -1;
  }

  #recall(test: TokenTest, from: number, to: number, backward: boolean): number {
    const key = keyOf(test);
    const first = this.#firsts.get(key);
    if (first !== undefined && (first < 0 || first >= to)) return -1;
    if (first !== undefined && first >= from && !backward) return first;
    const found = this.#walk(test, from, to, backward);
    if (from === 0 && !backward && (found >= 0 || to === this.#source.length)) this.#firsts.set(key, found);
    return found;
  }

  #walk(test: TokenTest, from: number, to: number, backward: boolean): number {
    const sieve = sieveFor(test);
    if (sieve.symbol === undefined) return this.#look(test, from, to, backward);
    const source = this.#source;
    // Nothing before the first of the outer elements is inside one, and those are the rarer.
    const start = test.inside && !backward && from === 0 ? this.#recall(test.inside, 0, to, false) : 0;
    if (start < 0) return -1;
    const candidates = this.withSymbol(sieve.symbol);
    const step = backward ? -1 : 1;
    for (
      let nth = backward ? countBelow(candidates, to) - 1 : countBelow(candidates, Math.max(from, start));
      ;
      nth += step
    ) {
      const at = nth >= 0 && nth < candidates.length ? candidates[nth] : -1;
      if (at < from || at >= to) return -1;
      if (--this.#stepsLeft < 0) return this.#look(test, from, to, backward);
      if (!mayPass(source, at, sieve)) continue;
      if (passes(this.tokens.at(at), test)) return at;
      if (test.inside) this.#stepsLeft -= ANCESTORS;
    }
  }

  /** The positions of a tag, such as `li` or `/li`, ascending. */
  withSymbol(symbol: string): readonly number[] {
    const source = this.#source;
    this.#bySymbol ??= symbolsOf(source);
    const known = this.#bySymbol.get(symbol);
    if (known) return known;
    if (symbol === ANY_ELEMENT) {
      const elements: number[] = [];
      for (let at = 0; at < source.length; at++) if (source.kinds[at] === TokenKind.Open) elements.push(at);
      this.#bySymbol.set(symbol, elements);
    } else if (symbol.startsWith('/')) {
      const closes = this.withSymbol(symbol.slice(1)).flatMap((at) => (source.ends[at] > at ? source.ends[at] : []));
      this.#bySymbol.set(
        symbol,
        closes.sort((a, b) => a - b),
      );
    }
    return this.#bySymbol.get(symbol) ?? NOWHERE;
  }

  /** A test of ancestors is a join of two lists of positions. */
  #search(test: TokenTest): readonly number[] {
    const { parent, inside } = test;
    if (!parent && !inside) {
      const candidates = this.#candidates(test);
      return isBare(test) ? candidates : candidates.filter((at) => passes(this.tokens.at(at), test));
    }
    const { parents, ends } = this.#source;
    const own = this.positions(withoutOutermost(test));
    const outer = this.positions((parent ?? inside) as TokenTest);
    const found: number[] = [];
    let end = 0;
    for (const at of own.length ? outer : NOWHERE) {
      if (at < end) continue;
      end = ends[at];
      for (let nth = countBelow(own, at + 1); nth < own.length && own[nth] < end; nth++)
        if (!parent || includes(outer, parents[own[nth]])) found.push(own[nth]);
    }
    return found;
  }

  /** A superset of the positions that pass, from the most telling part of the test. */
  #candidates(test: TokenTest): readonly number[] {
    const { name, text, classes, words, attributes } = test;
    if (text !== undefined) {
      return this.#lookUp('text', labelKey(text), (token) => [labelKey(token.text ?? '')]);
    }
    if (classes?.length) return this.#lookUp('class', classes[0], (token) => token.classes ?? []);
    if (words?.length) return this.#lookUp('word', words[0], (token) => token.words ?? []);
    if (attributes?.length && attributes[0][1] !== null) {
      const [attribute, value] = attributes[0];
      return this.#lookUp(`@${attribute}`, value, (token) => [token.attribute?.(attribute)]);
    }
    const symbol = test.startsWith === undefined ? name : TEXT;
    return symbol === undefined ? [...this.#source.kinds.keys()] : this.withSymbol(symbol);
  }

  #lookUp(property: string, value: string, valuesOf: (token: Token) => readonly (string | undefined)[]) {
    let postings = this.#postings.get(property);
    if (!postings) {
      postings = new Map();
      const { kinds, length } = this.#source;
      const kind = property === 'text' ? TokenKind.Text : TokenKind.Open;
      for (let at = 0; at < length; at++) {
        if (kinds[at] !== kind) continue;
        for (const each of valuesOf(this.tokens.at(at))) {
          if (each === undefined) continue;
          const list = postings.get(each);
          if (!list) postings.set(each, [at]);
          else if (list.at(-1) !== at) list.push(at);
        }
      }
      this.#postings.set(property, postings);
    }
    return postings.get(value) ?? NOWHERE;
  }
}
