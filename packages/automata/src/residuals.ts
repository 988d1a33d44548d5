import type { Automaton, State } from './automaton.js';
import { fromStates } from './explore.js';
import { counterexample } from './inclusion.js';
import type { Scope } from './scope.js';

/**
 * A sparse NFA on the states of a small minimal DFA, or `undefined` if there is nothing to gain.
 *
 * A DFA for `.* p q .*` is tangled by its fall-back moves. Where a move leads to a state, it may also lead to any
 * state whose language is smaller, and no word is added. With all those moves in, whatever is not needed is taken
 * out, backward moves first, and what is left is `.* p q .*` again.
 */
export function untangle(scope: Scope, dfa: Automaton): Automaton | undefined {
  const within = inclusions(scope, dfa);
  const numbers = [...dfa.states.keys()];
  if (!numbers.some((i) => numbers.some((j) => i !== j && within[i][j]))) return undefined;
  let table: State[] = dfa.states.map((state) => ({
    ...state,
    transitions: state.transitions.flatMap(({ on, to }) =>
      numbers.filter((i) => within[i][to]).map((i) => ({ on, to: i })),
    ),
  }));
  const tryWithout = (drop: (from: number, to: number) => boolean): void => {
    const fewer = table.map((state, from) => ({
      ...state,
      transitions: state.transitions.filter(({ to }) => !drop(from, to)),
    }));
    if (fewer.every((state, i) => state.transitions.length === table[i].transitions.length)) return;
    if (!counterexample(scope, [[dfa, fromStates(scope, fewer, 0)]])) table = fewer;
  };
  for (const state of numbers.slice(1).reverse()) tryWithout((from, to) => from === state || to === state);
  const pairs = numbers.flatMap((i) => numbers.map((j) => [i, j])).sort(([a, b], [c, d]) => b - a - (d - c) || c - a);
  for (const [i, j] of pairs) tryWithout((from, to) => from === i && to === j);
  return fromStates(scope, table, 0);
}

/** `[i][j]` says whether state j accepts all that state i does: the greatest relation that every symbol keeps. */
function inclusions(scope: Scope, dfa: Automaton): boolean[][] {
  const { states } = dfa;
  const blocks = scope.partition(states.flatMap(({ transitions }) => transitions.map(({ on }) => on)));
  const targets = states.map((_, state) => blocks.map(({ symbol }) => dfa.target(state, symbol)));
  const within = states.map((a) => states.map((b) => b.accepting || !a.accepting));
  const kept = (i: number | undefined, j: number | undefined): boolean =>
    i === undefined || (j !== undefined && within[i][j]);
  for (let changed = true; changed; ) {
    changed = false;
    scope.budget.work(states.length ** 2 * blocks.length);
    for (const i of states.keys()) {
      for (const j of states.keys()) {
        if (!within[i][j] || targets[i].every((to, block) => kept(to, targets[j][block]))) continue;
        within[i][j] = false;
        changed = true;
      }
    }
  }
  return within;
}
