import type { Automaton, State } from './automaton.js';
import { Builder } from './builder.js';
import { PairQueue } from './pair-queue.js';
import { reversedStates } from './reverse.js';
import type { Scope } from './scope.js';
import { intersect, type SymbolSet } from './symbol-set.js';

/** Testing two sets for overlap and marking the pair, in steps of the budget. */
const STEPS_PER_MOVE = 2;

/** The pairs of states that one word reaches in two automata. */
class PairSearch extends PairQueue {
  private readonly scope: Scope;
  private readonly a: readonly State[];
  private readonly b: readonly State[];

  constructor(scope: Scope, a: readonly State[], b: readonly State[]) {
    super(a.length, b.length, scope.budget);
    this.scope = scope;
    this.a = a;
    this.b = b;
  }

  /** The origin of the new pairs is the complement of the index. */
  followEpsilons(index: number): void {
    const left = this.left(index);
    const right = this.right(index);
    this.scope.budget.work(STEPS_PER_MOVE * (1 + this.a[left].epsilons.length + this.b[right].epsilons.length));
    for (const to of this.a[left].epsilons) this.add(to, right, ~index);
    for (const to of this.b[right].epsilons) this.add(left, to, ~index);
  }

  /** The origin of the new pairs is the index. */
  followSymbols(index: number): void {
    const lefts = this.a[this.left(index)].transitions;
    const rights = this.b[this.right(index)].transitions;
    this.scope.budget.work(STEPS_PER_MOVE * lefts.length * (1 + rights.length));
    for (const x of lefts) for (const y of rights) if (this.scope.overlap(x.on, y.on)) this.add(x.to, y.to, index);
  }

  /** The index of a pair that accepts on both sides, by a shortest word. */
  nearestAccepting(): number | undefined {
    for (let level = 0; level < this.length; ) {
      // A level is closed under epsilon moves before any symbol is read, or a pair could be filed under a longer word.
      for (let i = level; i < this.length; i++) {
        if (this.a[this.left(i)].accepting && this.b[this.right(i)].accepting) return i;
        this.followEpsilons(i);
      }
      for (const end = this.length; level < end; level++) this.followSymbols(level);
    }
    return undefined;
  }
}

export function commonWord(scope: Scope, a: Automaton, b: Automaton): string[] | undefined {
  const pairs = new PairSearch(scope, a.states, b.states);
  pairs.add(0, 0, 0);
  const found = pairs.nearestAccepting();
  if (found === undefined) return undefined;
  const label = ({ states }: Automaton, from: number, to: number): SymbolSet =>
    states[from].transitions.filter((transition) => transition.to === to)[0].on;
  const word: string[] = [];
  for (let at = found; at !== 0; ) {
    const origin = pairs.origin(at);
    if (origin >= 0) {
      const shared = intersect(
        label(a, pairs.left(origin), pairs.left(at)),
        label(b, pairs.right(origin), pairs.right(at)),
      );
      word.push(scope.alphabet.pick(shared));
    }
    at = origin < 0 ? ~origin : origin;
  }
  return word.reverse();
}

/** Flags the states of `b` that some word accepted by `a` leads to. */
function reachedBy(scope: Scope, a: readonly State[], b: readonly State[], start: [number, number]): Uint8Array {
  const reached = new Uint8Array(b.length);
  const pairs = new PairSearch(scope, a, b);
  pairs.add(start[0], start[1], 0);
  for (let i = 0; i < pairs.length; i++) {
    if (a[pairs.left(i)].accepting) reached[pairs.right(i)] = 1;
    pairs.followEpsilons(i);
    pairs.followSymbols(i);
    pairs.release(i);
  }
  return reached;
}

/** The language's own automaton, started wherever a prefix can leave it. */
export function leftQuotient(scope: Scope, prefixes: Automaton, language: Automaton): Automaton {
  const reached = reachedBy(scope, prefixes.states, language.states, [0, 0]);
  const builder = new Builder(scope);
  builder.copy(language, (state) => language.states[state].accepting);
  const start = builder.add();
  for (const state of reached.keys()) if (reached[state]) builder.epsilon(start, state);
  return builder.finish(start);
}

/** The language's own automaton, accepting wherever a suffix can finish it. */
export function rightQuotient(scope: Scope, language: Automaton, suffixes: Automaton): Automaton {
  const start: [number, number] = [suffixes.states.length, language.states.length];
  const reached = reachedBy(scope, reversedStates(suffixes), reversedStates(language), start);
  const builder = new Builder(scope);
  builder.copy(language, (state) => reached[state] === 1);
  return builder.finish();
}

export function intersection(scope: Scope, a: Automaton, b: Automaton): Automaton {
  const builder = new Builder(scope);
  const numbers = new Map<number, number>();
  const pairs: [State, State, number, number][] = [];
  const numberOf = (left: number, right: number): number => {
    const key = left * b.states.length + right;
    let number = numbers.get(key);
    if (number === undefined) {
      number = builder.add(a.states[left].accepting && b.states[right].accepting);
      numbers.set(key, number);
      pairs.push([a.states[left], b.states[right], left, right]);
    }
    return number;
  };
  numberOf(0, 0);
  for (const [from, [first, second, left, right]] of pairs.entries()) {
    for (const to of first.epsilons) builder.epsilon(from, numberOf(to, right));
    for (const to of second.epsilons) builder.epsilon(from, numberOf(left, to));
    scope.budget.work(STEPS_PER_MOVE * first.transitions.length * second.transitions.length);
    for (const x of first.transitions) {
      for (const y of second.transitions) {
        if (scope.overlap(x.on, y.on)) builder.connect(from, scope.intersect(x.on, y.on), numberOf(x.to, y.to));
      }
    }
  }
  return builder.finish();
}
