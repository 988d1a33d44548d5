import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { Builder } from './builder.js';
import { append } from './multimap.js';
import { reversedStates } from './reverse.js';
import type { Scope } from './scope.js';
import { determinize } from './subsets.js';
import { compareDisjoint, isEverything, type SymbolSet } from './symbol-set.js';

/** The minimal trim DFA. Transitions are ordered by symbol and states breadth first, so equal languages look alike. */
export function minimize(scope: Scope, automaton: Automaton): Automaton {
  const dfa = determinize(scope, automaton);
  const { blocks, blockOf } = refine(scope, dfa);
  const builder = new Builder(scope);
  for (const [state] of blocks) builder.add(dfa.states[state].accepting);
  blocks.forEach(([state], from) => {
    const labels = new Map<number, SymbolSet[]>();
    for (const { on, to } of dfa.states[state].transitions) append(labels, blockOf[to], on);
    const transitions = Array.from(labels, ([to, sets]) => ({ on: scope.unite(sets), to }));
    for (const { on, to } of transitions.sort((x, y) => compareDisjoint(x.on, y.on))) builder.connect(from, on, to);
  });
  return builder.finish(blockOf[0]);
}

/** The states of the minimal complete DFA: those of the trim one, and a dead state if any word needs it. */
export function minimalSize(scope: Scope, automaton: Automaton): number {
  const { states } = minimize(scope, automaton);
  if (scope.alphabet.symbols?.length === 0 || !states.some((state) => state.accepting)) return 1;
  const complete = states.every(({ transitions }) => isEverything(scope.unite(transitions.map(({ on }) => on))));
  return states.length + (complete ? 0 : 1);
}

/**
 * Hopcroft's refinement, for all symbols at once: a splitter parts states by the set of symbols that take them into
 * it. Both first blocks are splitters, since the dead state is left out and cannot be the one implied by the others.
 */
function refine(scope: Scope, dfa: Automaton): { blocks: Set<number>[]; blockOf: Int32Array } {
  const incoming = reversedStates(dfa);
  const blocks = [true, false]
    .map((accepting) => new Set([...dfa.states.keys()].filter((state) => dfa.states[state].accepting === accepting)))
    .filter((block) => block.size > 0);
  const blockOf = Int32Array.from(dfa.states.keys(), (state) => (blocks[0].has(state) ? 0 : 1));
  const pending = new Set(blocks.keys());
  for (const splitter of pending) {
    pending.delete(splitter);
    const labels = new Map<number, SymbolSet[]>();
    for (const state of blocks[splitter]) {
      scope.budget.work((1 + incoming[state].transitions.length) * STEPS_PER_LOOKUP);
      for (const { on, to } of incoming[state].transitions) append(labels, to, on);
    }
    const touched = new Map<number, Map<SymbolSet, number[]>>();
    for (const [state, sets] of labels) {
      const groups = touched.get(blockOf[state]) ?? new Map<SymbolSet, number[]>();
      touched.set(blockOf[state], groups);
      append(groups, scope.unite(sets), state);
    }
    for (const [block, groups] of touched) {
      const pieces = [block];
      for (const group of groups.values()) {
        if (group.length === blocks[block].size) break;
        for (const state of group) {
          blocks[block].delete(state);
          blockOf[state] = blocks.length;
        }
        pieces.push(blocks.push(new Set(group)) - 1);
      }
      const implied = pending.has(block) ? block : pieces.reduce((x, y) => (blocks[y].size > blocks[x].size ? y : x));
      for (const piece of pieces) if (piece !== implied) pending.add(piece);
    }
  }
  return { blocks, blockOf };
}
