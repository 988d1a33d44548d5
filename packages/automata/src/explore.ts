import type { Automaton, State } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { Builder } from './builder.js';
import { AutomataError } from './errors.js';
import { append } from './multimap.js';
import type { Scope } from './scope.js';
import type { SymbolSet } from './symbol-set.js';

/** A deterministic automaton given by functions over states of any type. */
export interface StateFunction<S> {
  readonly start: S;
  /** Equal for equal states. Its length is taken as the state's size, and charged to the budget. */
  key(state: S): string;
  accepting(state: S): boolean;
  /** Every set whose membership `next` depends on in this state. They may overlap and repeat. */
  sets(state: S): Iterable<SymbolSet>;
  /** Called with one symbol of each class that `sets` tells apart, the class outside them all too. `undefined` rejects. */
  next(state: S, symbol: string): S | undefined;
}

/** A client's step is not measured, only guessed from the key it yields: this much for each character. */
const STEPS_PER_KEY_CHARACTER = 4;

export function explore<S>(scope: Scope, definition: StateFunction<S>): Automaton {
  const builder = new Builder(scope);
  const numbers = new Map<string, number>();
  const states: S[] = [];
  const numberOf = (state: S): number => {
    const key = definition.key(state);
    scope.budget.work(8 * STEPS_PER_LOOKUP + key.length * STEPS_PER_KEY_CHARACTER);
    let number = numbers.get(key);
    if (number === undefined) {
      scope.budget.store(key.length >>> 1);
      number = builder.add(definition.accepting(state));
      numbers.set(key, number);
      states.push(state);
    }
    return number;
  };
  numberOf(definition.start);
  for (const [from, state] of states.entries()) {
    const labels = new Map<number, SymbolSet[]>();
    for (const { set, symbol } of scope.partition(definition.sets(state))) {
      scope.budget.work(STEPS_PER_LOOKUP);
      const next = definition.next(state, symbol);
      if (next !== undefined) append(labels, numberOf(next), set);
    }
    for (const [to, sets] of labels) builder.connect(from, scope.unite(sets), to);
  }
  return builder.finish();
}

export function fromStates(scope: Scope, states: readonly Partial<State>[], start: number): Automaton {
  const checked = (state: number): number => {
    if (Number.isInteger(state) && state >= 0 && state < states.length) return state;
    throw new AutomataError(
      'invalid-argument',
      `There is no state ${state}: number the ${states.length} states from 0.`,
    );
  };
  const builder = new Builder(scope);
  for (const { accepting } of states) builder.add(accepting);
  states.forEach(({ transitions = [], epsilons = [] }, from) => {
    for (const { on, to } of transitions) builder.connect(from, on, checked(to));
    for (const to of epsilons) builder.epsilon(from, checked(to));
  });
  return builder.finish(checked(start));
}
