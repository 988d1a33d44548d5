import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { Builder } from './builder.js';
import type { Scope } from './scope.js';
import { type Subset, Subsets } from './subsets.js';

/** Determinizes `b` only along the words of `a`. The result is deterministic if `a` is. */
export function difference(scope: Scope, a: Automaton, b: Automaton): Automaton {
  const subsets = new Subsets(scope, b);
  const builder = new Builder(scope);
  const numbers = new Map<number, number>();
  const pairs: [number, Subset][] = [];
  const numberOf = (state: number, subset: Subset): number => {
    const key = subset.id * a.states.length + state;
    let number = numbers.get(key);
    if (number === undefined) {
      number = builder.add(a.states[state].accepting && !subset.accepting);
      numbers.set(key, number);
      pairs.push([state, subset]);
    }
    return number;
  };
  numberOf(0, subsets.start);
  for (const [from, [state, subset]] of pairs.entries()) {
    for (const to of a.states[state].epsilons) builder.epsilon(from, numberOf(to, subset));
    for (const { on, to } of a.states[state].transitions) {
      const moves = subsets.movesFrom(subset);
      scope.budget.work(STEPS_PER_LOOKUP + moves.length);
      for (const move of moves) {
        if (move.to.universal || !scope.overlap(on, move.on)) continue;
        builder.connect(from, scope.intersect(on, move.on), numberOf(to, move.to));
      }
    }
  }
  return builder.finish();
}
