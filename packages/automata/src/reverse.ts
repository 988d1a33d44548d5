import type { Automaton, State, Transition } from './automaton.js';
import { Builder } from './builder.js';
import type { Scope } from './scope.js';

/** The same states with every move turned round, and one more, the last, to start from. */
export function reversedStates({ states }: Automaton): State[] {
  const turned = states.map((_, state) => ({
    accepting: state === 0,
    transitions: [] as Transition[],
    epsilons: [] as number[],
  }));
  states.forEach(({ transitions, epsilons }, state) => {
    for (const { on, to } of transitions) turned[to].transitions.push({ on, to: state });
    for (const to of epsilons) turned[to].epsilons.push(state);
  });
  turned.push({ accepting: false, transitions: [], epsilons: [...states.keys()].filter((i) => states[i].accepting) });
  return turned;
}

export function reverse(scope: Scope, automaton: Automaton): Automaton {
  const builder = new Builder(scope);
  const states = reversedStates(automaton);
  for (const { accepting } of states) builder.add(accepting);
  states.forEach(({ transitions, epsilons }, state) => {
    for (const { on, to } of transitions) builder.connect(state, on, to);
    for (const to of epsilons) builder.epsilon(state, to);
  });
  return builder.finish(states.length - 1);
}
