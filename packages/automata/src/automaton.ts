import type { Alphabet } from './alphabet.js';
import { hasSymbol, type SymbolSet } from './symbol-set.js';

export interface Transition {
  /** Never empty. Over a closed alphabet, a negated set means the rest of that alphabet. */
  readonly on: SymbolSet;
  readonly to: number;
}

export interface State {
  readonly accepting: boolean;
  /** At most one for each target. */
  readonly transitions: readonly Transition[];
  /** Targets of moves that read nothing. */
  readonly epsilons: readonly number[];
}

/**
 * An immutable NFA or DFA, made by an `Algebra`. It is always trim: each state lies on a path from the start to an
 * accepting state, so there is no dead state and a missing transition rejects. The one exception is the empty
 * language, which is a lone start state.
 */
export interface Automaton {
  readonly kind: 'automaton';
  /** Always 0. */
  readonly start: number;
  readonly states: readonly State[];
  /** The closed alphabet it was made over, sorted; `undefined` for the open one. */
  readonly alphabet: readonly string[] | undefined;
  /** No epsilon moves, and no symbol on two transitions of a state. */
  readonly deterministic: boolean;
  /** These states and all that epsilon moves reach from them, each once, in no promised order. */
  closure(states: Iterable<number>): number[];
  /** The closure of the states that one symbol leads to. Begin with `closure([start])`. Linear in the automaton. */
  step(states: Iterable<number>, symbol: string): number[];
  /** For a deterministic automaton: where a symbol leads, or `undefined` if it rejects. */
  target(state: number, symbol: string): number | undefined;
  /** Linear in the word. */
  accepts(word: Iterable<string>): boolean;
}

export class Machine implements Automaton {
  readonly kind = 'automaton' as const;
  readonly start: number = 0;
  readonly states: readonly State[];
  readonly #alphabet: Alphabet;
  #deterministic: boolean | undefined;
  /** A state is in the closure being built when its stamp equals the clock; that spares clearing between calls. */
  #stamps: Float64Array | undefined;
  #clock = 0;

  constructor(states: readonly State[], alphabet: Alphabet) {
    this.states = states;
    this.#alphabet = alphabet;
  }

  get alphabet(): readonly string[] | undefined {
    return this.#alphabet.symbols;
  }

  get deterministic(): boolean {
    this.#deterministic ??= this.states.every((state) => state.epsilons.length === 0 && disjoint(state.transitions));
    return this.#deterministic;
  }

  closure(states: Iterable<number>): number[] {
    // A lazy iterable could call back into this automaton while the stamps are in use.
    const seeds = Array.isArray(states) ? (states as number[]) : [...states];
    this.#stamps ??= new Float64Array(this.states.length);
    const stamps = this.#stamps;
    const clock = ++this.#clock;
    const found: number[] = [];
    for (let i = -1; i < found.length; i++) {
      for (const state of i < 0 ? seeds : this.states[found[i]].epsilons) {
        if (stamps[state] === clock) continue;
        stamps[state] = clock;
        found.push(state);
      }
    }
    return found;
  }

  step(states: Iterable<number>, symbol: string): number[] {
    if (!this.#alphabet.has(symbol)) return [];
    const targets: number[] = [];
    for (const state of states) {
      for (const { on, to } of this.states[state].transitions) if (hasSymbol(on, symbol)) targets.push(to);
    }
    return this.closure(targets);
  }

  target(state: number, symbol: string): number | undefined {
    if (!this.#alphabet.has(symbol)) return undefined;
    return this.states[state].transitions.find(({ on }) => hasSymbol(on, symbol))?.to;
  }

  accepts(word: Iterable<string>): boolean {
    let current = this.closure([this.start]);
    for (const symbol of word) {
      current = this.step(current, symbol);
      if (current.length === 0) return false;
    }
    return current.some((state) => this.states[state].accepting);
  }
}

function disjoint(transitions: readonly Transition[]): boolean {
  if (transitions.length < 2) return true;
  const negated = transitions.filter(({ on }) => on.negated);
  if (negated.length > 1) return false;
  const listed = transitions.flatMap(({ on }) => (on.negated ? [] : on.symbols));
  if (new Set(listed).size < listed.length) return false;
  return negated.every(({ on }) => !listed.some((symbol) => hasSymbol(on, symbol)));
}
