// The bridge to @ternary/automata, whose symbols here are the numbers of classes of tokens.

import {
  Algebra,
  AutomataError,
  type Automaton,
  type Language,
  type Regex as Plain,
  re,
  type SymbolSet,
} from '@ternary/automata';
import { checkExpression } from './arguments.js';
import { leastToken } from './constraint.js';
import { describeClasses } from './describe-classes.js';
import { ExpressionError } from './errors.js';
import { combine, type Expression, NO_WORD, type Regex, sequence, setOf } from './expression.js';
import { maxStatesOf, overBudget, type TheoryOptions } from './options.js';
import { printSide } from './print.js';
import { classify, type TokenClasses } from './token-classes.js';
import type { Landmark, Token } from './token-test.js';
import { fold, foldTree, keyOf, setsIn } from './walk.js';

/** A word that shows a verdict to be true. */
export interface Witness {
  /** For each token, a symbol, test or set in the syntax of expressions. Any token that matches it will do. */
  readonly word: readonly string[];
  /** One such choice, ready for `positionsOf`. */
  readonly tokens: readonly Token[];
}

/** An expression as automata. */
export interface Sides {
  readonly left: Automaton;
  readonly mark: Plain;
  readonly right: Automaton;
}

/** A result may have this many symbols for each state of the budget, so that there is one limit to raise. */
const SYMBOLS_PER_STATE = 0.2;
const LEAST_RESULT_SYMBOLS = 1000;

/** The regular languages over the classes of tokens that some expressions tell apart. */
export class Languages {
  readonly algebra: Algebra;
  readonly #classes: TokenClasses;
  readonly #descriptions = new Map<string, Regex>();

  constructor(regexes: readonly Regex[], options: TheoryOptions) {
    const maxStates = maxStatesOf(options);
    this.#classes = classify(landmarksIn(regexes), options);
    this.algebra = new Algebra({
      alphabet: Array.from(this.#classes.classes.keys(), String),
      maxStates,
      maxRegexSize: Math.max(LEAST_RESULT_SYMBOLS, Math.ceil(maxStates * SYMBOLS_PER_STATE)),
    });
  }

  /** `root` may use only sets that the constructor saw. */
  of(root: Regex): Plain {
    return fold<Plain>(root, (regex, parts) => {
      switch (regex.kind) {
        case 'empty-word':
          return re.epsilon;
        case 'set': {
          const members = this.#classes.setsByKey.get(keyOf(regex.tests))?.members.map(String) ?? [];
          return regex.negated ? re.noneOf(members) : re.anyOf(members);
        }
        case 'concatenation':
          return re.concat(parts);
        case 'union':
        case 'intersection':
          return re[regex.kind](parts);
        case 'difference':
          return re.difference(parts[0], re.union(parts.slice(1)));
        default:
          return re[regex.kind](parts[0]);
      }
    });
  }

  sidesOf({ left, mark, right }: Expression): Sides {
    const { algebra } = this;
    return { left: algebra.compile(this.of(left)), mark: this.of(setOf(mark)), right: algebra.compile(this.of(right)) };
  }

  /** A short expression for a language. */
  write(language: Language): Regex {
    const childrenOf = (node: Plain): readonly Plain[] => {
      if (node.kind === 'difference') return [node.left, node.right];
      if (node.kind === 'set') return [];
      return 'inner' in node ? [node.inner] : node.parts;
    };
    return foldTree<Plain, Regex>(this.algebra.toRegex(language), childrenOf, (node, parts) => {
      if (node.kind === 'set') return this.describe(node.set);
      if (node.kind === 'concat') return sequence(parts);
      if ('inner' in node) return { kind: node.kind, body: parts[0] };
      if (parts.length === 0) return NO_WORD;
      const flat = parts.flatMap((part) => (node.kind === 'union' && part.kind === 'union' ? part.parts : [part]));
      return combine(node.kind, flat);
    });
  }

  describe({ negated, symbols }: SymbolSet): Regex {
    const key = `${negated} ${symbols}`;
    let regex = this.#descriptions.get(key);
    if (!regex) {
      const listed = new Set(symbols.map(Number));
      const members = negated ? [...this.#classes.classes.keys()].filter((each) => !listed.has(each)) : [...listed];
      regex = describeClasses(this.#classes, members);
      this.#descriptions.set(key, regex);
    }
    return regex;
  }

  witness(symbols: readonly string[]): Witness {
    return {
      word: symbols.map((symbol) => {
        const { example, within } = this.#classes.classes[Number(symbol)];
        const regex = this.describe({ negated: false, symbols: [symbol] });
        // "p" says more than "." where p is all there is, or than "(p | q)" where nothing tells them apart.
        const named = within
          .flatMap((set) => this.#classes.sets[set].tests)
          .find((test) => Object.keys(test).length === 1 && test.name !== undefined && test.name === example.name);
        const byNameAlone = setsIn(regex).every(({ tests }) => tests.every((test) => keyOf([test]) === test.name));
        return printSide(named && byNameAlone ? setOf([named]) : regex);
      }),
      tokens: symbols.map((symbol) => leastToken(this.#classes.classes[Number(symbol)].example)),
    };
  }
}

export function partsOf(expression: Expression): Regex[] {
  checkExpression(expression);
  return [expression.left, setOf(expression.mark), expression.right];
}

export function landmarksIn(regexes: readonly Regex[]): Landmark[] {
  return regexes.flatMap(setsIn).map(({ tests }) => tests);
}

/** The way in: gives the languages of these expressions to `work`, and turns the limits it meets into our errors. */
export function withLanguages<T>(regexes: readonly Regex[], options: TheoryOptions, work: (all: Languages) => T): T {
  return withOurErrors(options, () => work(new Languages(regexes, options)));
}

export function withOurErrors<T>(options: TheoryOptions, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof AutomataError)) throw error;
    if (error.code === 'state-budget') throw overBudget('states, or their worth of work', maxStatesOf(options));
    if (error.code !== 'regex-too-large') throw error;
    throw new ExpressionError(
      'result-too-large',
      `The result has more than ${error.supplied} symbols. Simplify the expression or raise maxStates.`,
    );
  }
}
