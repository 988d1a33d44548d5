import { type Landmark, labelKey, passes, TEXT, type Token, type TokenTest } from '@ternary/expressions';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { COLUMN, gridOf, HEADER } from './grid.js';
import { between, countBelow, includes } from './sorted.js';
import { wordsOf } from './words.js';

const NOWHERE: readonly number[] = [];
const keys = new WeakMap<TokenTest, string>();

/** The key of a test without its ancestors. */
function ownKeyOf({ name = '', text, startsWith, classes = [], words = [], attributes }: TokenTest): string {
  const rare = text !== undefined || startsWith !== undefined || attributes;
  const rest = rare ? JSON.stringify([text === undefined ? null : labelKey(text), startsWith, attributes]) : '';
  return [name, classes.join('\0'), words.join('\0'), rest].join('\n');
}

/** The same string for equal tests. Learning makes tests by the million, so this is cheaper than printing them. */
export function keyOf(test: TokenTest): string {
  let key = keys.get(test);
  if (key === undefined) {
    key = ownKeyOf(test);
    if (test.parent) key += `\n>(${keyOf(test.parent)})`;
    if (test.inside) key += `\n<(${keyOf(test.inside)})`;
    keys.set(test, key);
  }
  return key;
}

/** One token of a page, as extraction expressions see it. */
class PageToken implements Token {
  readonly name: string;
  readonly parent: Token | undefined;
  readonly #tokens: Tokens;
  readonly #at: number;
  #words: string[] | undefined;

  constructor(tokens: Tokens, at: number, parent: Token | undefined) {
    const kind = tokens.kinds[at];
    this.name = kind === TokenKind.Text ? TEXT : (kind === TokenKind.Close ? '/' : '') + tokens.name(at);
    this.parent = parent;
    this.#tokens = tokens;
    this.#at = at;
  }

  get text(): string | undefined {
    return this.name === TEXT ? this.#tokens.text(this.#at) : undefined;
  }

  get classes(): readonly string[] {
    return this.#tokens.classes(this.#at);
  }

  get words(): readonly string[] {
    this.#words ??= [...this.classes, this.attribute('id') ?? ''].flatMap(wordsOf);
    return this.#words;
  }

  attribute(name: string): string | undefined {
    if (name !== COLUMN && name !== HEADER) return this.#tokens.attribute(this.#at, name);
    const cell = gridOf(this.#tokens).cells.get(this.#at);
    return name === COLUMN ? cell?.column.toString() : cell?.header;
  }
}

/** Answers "where is the next token that passes this test?" without walking the page. */
export class TokenIndex {
  readonly tokens: readonly Token[];
  readonly #source: Tokens;
  /** Postings by one property of a token, each built when a test first needs it. */
  readonly #postings = new Map<string, Map<string, number[]>>();
  readonly #passing = new Map<string, readonly number[]>();

  constructor(source: Tokens) {
    const tokens: Token[] = [];
    for (let at = 0; at < source.length; at++) {
      const parent = source.parents[at];
      tokens.push(new PageToken(source, at, parent < 0 ? undefined : tokens[parent]));
    }
    this.tokens = tokens;
    this.#source = source;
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
      const positions = this.positions(test);
      const at = positions[backward ? countBelow(positions, to) - 1 : countBelow(positions, from)];
      if (at >= from && at < to && (best < 0 || at > best === backward)) best = at;
    }
    return best;
  };

  /** A test of ancestors is a join of two lists of positions. */
  #search(test: TokenTest): readonly number[] {
    const { parent, inside } = test;
    if (!parent && !inside) return this.#candidates(test).filter((at) => passes(this.tokens[at], test));
    const { parents, ends } = this.#source;
    const own = this.positions(
      parent && inside ? { ...test, parent: undefined } : { ...test, parent: undefined, inside: undefined },
    );
    const outer = this.positions((parent ?? inside) as TokenTest);
    const found: number[] = [];
    let end = 0;
    for (const at of own.length ? outer : NOWHERE) {
      if (at < end) continue;
      end = ends[at];
      for (const inner of between(own, at + 1, end)) if (!parent || includes(outer, parents[inner])) found.push(inner);
    }
    return found;
  }

  /** A superset of the positions that pass, from the most telling part of the test. */
  #candidates(test: TokenTest): readonly number[] {
    const { name, text, classes, words, attributes } = test;
    if (text !== undefined) {
      return this.#lookUp('text', labelKey(text), (token) => (token.name === TEXT ? [labelKey(token.text ?? '')] : []));
    }
    if (classes?.length) return this.#lookUp('class', classes[0], (token) => token.classes ?? []);
    if (words?.length) return this.#lookUp('word', words[0], (token) => token.words ?? []);
    if (attributes?.length && attributes[0][1] !== null) {
      const [attribute, value] = attributes[0];
      return this.#lookUp(`@${attribute}`, value, (token) => [token.attribute?.(attribute)]);
    }
    const symbol = test.startsWith === undefined ? name : TEXT;
    return symbol === undefined ? [...this.tokens.keys()] : this.#lookUp('name', symbol, (token) => [token.name]);
  }

  #lookUp(property: string, value: string, valuesOf: (token: Token) => readonly (string | undefined)[]) {
    let postings = this.#postings.get(property);
    if (!postings) {
      postings = new Map();
      for (let at = 0; at < this.tokens.length; at++) {
        for (const each of valuesOf(this.tokens[at])) {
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
