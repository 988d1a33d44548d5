import { Alphabet } from './alphabet.js';
import type { Automaton, State } from './automaton.js';
import { Budget } from './budget.js';
import { combine, compile, type Language } from './compile.js';
import { difference } from './difference.js';
import { AutomataError } from './errors.js';
import { explore, fromStates, type StateFunction } from './explore.js';
import { counterexample } from './inclusion.js';
import { minimalSize, minimize } from './minimize.js';
import { commonWord, intersection, leftQuotient, rightQuotient } from './product.js';
import { type Regex, re } from './regex.js';
import { reverse } from './reverse.js';
import { Scope } from './scope.js';
import { determinize } from './subsets.js';
import type { SymbolSet } from './symbol-set.js';
import { toRegex } from './to-regex.js';

/** Reached within seconds, and far above what expressions written or learnt for pages need. */
const DEFAULT_MAX_STATES = 100_000;
/** Far more than anyone reads, yet several times the longest expression worth testing. */
const DEFAULT_MAX_REGEX_SIZE = 10_000;

export interface AlgebraOptions {
  /** All the symbols there are; any other matches nothing. Default: the open alphabet, which always has one more. */
  readonly alphabet?: Iterable<string> | undefined;
  /** The state budget of each call. Its memory and work are bounded in proportion. Default 100,000. */
  readonly maxStates?: number | undefined;
  /** The most symbols and sets in a result of `toRegex`. Default 10,000. */
  readonly maxRegexSize?: number | undefined;
  /** What witnesses call "any other symbol" of the open alphabet; numbered from 2 if taken. Default `other`. */
  readonly otherSymbol?: string | undefined;
}

/**
 * The regular languages over one alphabet. Every method takes expressions and automata alike, has a budget of its
 * own, and throws an `AutomataError` with the code `state-budget` past it. Witnesses are shortest; `[]` is the empty
 * word and `undefined` means that there is none.
 */
export class Algebra {
  /** Sorted; `undefined` when open. */
  readonly alphabet: readonly string[] | undefined;
  readonly maxStates: number;
  readonly maxRegexSize: number;
  readonly #alphabet: Alphabet;

  constructor(options: AlgebraOptions = {}) {
    this.#alphabet = new Alphabet(options.alphabet, options.otherSymbol ?? 'other');
    this.alphabet = this.#alphabet.symbols;
    this.maxStates = limit('maxStates', options.maxStates ?? DEFAULT_MAX_STATES);
    this.maxRegexSize = limit('maxRegexSize', options.maxRegexSize ?? DEFAULT_MAX_REGEX_SIZE);
  }

  /** An NFA, linear in the expression unless that has `&` or `-`. An automaton is cut down to this alphabet. */
  compile(language: Language): Automaton {
    return compile(this.#scope('compile'), language);
  }

  /** An automaton from a table of states, such as an edited copy of another's. It is trimmed and renumbered. */
  fromStates(states: readonly Partial<State>[], start = 0): Automaton {
    return fromStates(this.#scope('fromStates'), states, start);
  }

  /** The DFA that a state function describes, explored from its start. It is trimmed, but not minimized. */
  explore<S>(definition: StateFunction<S>): Automaton {
    return explore(this.#scope('explore'), definition);
  }

  /** Cuts the alphabet into the classes that these sets tell apart, each with a symbol that stands for it. */
  partition(sets: Iterable<SymbolSet>): readonly { readonly set: SymbolSet; readonly symbol: string }[] {
    return this.#scope('partition').partition(sets);
  }

  union(parts: readonly Language[]): Automaton {
    return combine(this.#scope('union'), parts, re.union);
  }

  concat(parts: readonly Language[]): Automaton {
    return combine(this.#scope('concat'), parts, re.concat);
  }

  star(language: Language): Automaton {
    return combine(this.#scope('star'), [language], ([inner]) => re.star(inner));
  }

  /** The product automaton. To ask only whether it is empty, `commonWord` is far cheaper. */
  intersection(a: Language, b: Language): Automaton {
    return this.#binary('intersection', a, b, intersection);
  }

  /** Determinizes `b`, but only along the words of `a`. */
  difference(a: Language, b: Language): Automaton {
    return this.#binary('difference', a, b, difference);
  }

  complement(language: Language): Automaton {
    return this.#binary('complement', re.everything, language, difference);
  }

  reverse(language: Language): Automaton {
    return this.#unary('reverse', language, reverse);
  }

  /** `prefixes \ language`: what can follow a prefix to make a word of the language. Quadratic time, linear size. */
  leftQuotient(prefixes: Language, language: Language): Automaton {
    return this.#binary('leftQuotient', prefixes, language, leftQuotient);
  }

  /** `language / suffixes`: what a suffix can follow to make a word of the language. Quadratic time, linear size. */
  rightQuotient(language: Language, suffixes: Language): Automaton {
    return this.#binary('rightQuotient', language, suffixes, rightQuotient);
  }

  determinize(language: Language): Automaton {
    return this.#unary('determinize', language, determinize);
  }

  /** The minimal DFA, without a dead state. Equal languages give equal `states`. */
  minimize(language: Language): Automaton {
    return this.#unary('minimize', language, minimize);
  }

  /** The number of states of the minimal complete DFA, a dead state included if there is one. */
  minimalSize(language: Language): number {
    return this.#unary('minimalSize', language, minimalSize);
  }

  /** The witness against emptiness. Linear. */
  shortestWord(language: Language): string[] | undefined {
    return this.#binary('shortestWord', language, re.everything, commonWord);
  }

  /** The witness against disjointness: a word of both. Quadratic, and builds no automaton. */
  commonWord(a: Language, b: Language): string[] | undefined {
    return this.#binary('commonWord', a, b, commonWord);
  }

  /** The witness against universality: a word outside the language. */
  missingWord(language: Language): string[] | undefined {
    return this.#binary('missingWord', re.everything, language, (scope, x, y) => counterexample(scope, [[x, y]]));
  }

  /** The witness against inclusion: a word of `a` that is not in `b`. */
  wordOutside(a: Language, b: Language): string[] | undefined {
    return this.#binary('wordOutside', a, b, (scope, x, y) => counterexample(scope, [[x, y]]));
  }

  /** The witness against equivalence: a word of exactly one of the two. */
  distinguishingWord(a: Language, b: Language): string[] | undefined {
    return this.#binary('distinguishingWord', a, b, (scope, x, y) =>
      counterexample(scope, [
        [x, y],
        [y, x],
      ]),
    );
  }

  isEmpty(language: Language): boolean {
    return !this.compile(language).states.some((state) => state.accepting);
  }

  isUniversal(language: Language): boolean {
    return this.missingWord(language) === undefined;
  }

  /** Whether every word of `a` is in `b`. */
  isSubset(a: Language, b: Language): boolean {
    return this.wordOutside(a, b) === undefined;
  }

  isEquivalent(a: Language, b: Language): boolean {
    return this.distinguishingWord(a, b) === undefined;
  }

  /** A short expression without `&` and `-`. Throws `regex-too-large` if it finds none within `maxRegexSize`. */
  toRegex(language: Language): Regex {
    return this.#unary('toRegex', language, (scope, automaton) => toRegex(scope, automaton, this.maxRegexSize));
  }

  #scope(operation: string): Scope {
    return new Scope(this.#alphabet, new Budget(operation, this.maxStates));
  }

  #unary<T>(operation: string, language: Language, run: (scope: Scope, automaton: Automaton) => T): T {
    const scope = this.#scope(operation);
    return run(scope, compile(scope, language));
  }

  #binary<T>(operation: string, a: Language, b: Language, run: (scope: Scope, a: Automaton, b: Automaton) => T): T {
    const scope = this.#scope(operation);
    return run(scope, compile(scope, a), compile(scope, b));
  }
}

function limit(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value > 0) return value;
  throw new AutomataError('invalid-argument', `${name} must be a positive whole number, not ${value}.`);
}
