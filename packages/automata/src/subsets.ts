import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { Builder } from './builder.js';
import { append } from './multimap.js';
import type { Scope } from './scope.js';
import { hasSymbol, isEverything, type SymbolSet } from './symbol-set.js';

/** A state of the determinized automaton. Equal subsets are the same object. */
export interface Subset {
  readonly id: number;
  /** Ascending. Only states that accept or read a symbol: the others make no difference once closed over. */
  readonly members: Int32Array;
  readonly accepting: boolean;
  /** Known to accept every word from here on. */
  readonly universal: boolean;
}

export interface SubsetMove {
  readonly on: SymbolSet;
  readonly to: Subset;
}

/** A subset's object, typed array and key, apart from its members. */
const CELLS_PER_SUBSET = 24;

/** The subset construction, on demand. */
export class Subsets {
  readonly start: Subset;
  private readonly scope: Scope;
  private readonly automaton: Automaton;
  private readonly known = new Map<string, Subset>();
  private readonly moves = new Map<Subset, SubsetMove[]>();
  /** Flags accepting states that loop on every symbol. All subsets that hold one are the same state. */
  private readonly sinks: Uint8Array;

  constructor(scope: Scope, automaton: Automaton) {
    this.scope = scope;
    this.automaton = automaton;
    this.sinks = Uint8Array.from(automaton.states, ({ accepting, transitions }, state) =>
      Number(accepting && transitions.some(({ on, to }) => to === state && isEverything(on))),
    );
    this.start = this.close([0]);
  }

  /** Moves that cover the alphabet once; symbols that the automaton rejects lead to the empty subset. */
  movesFrom(subset: Subset): readonly SubsetMove[] {
    let moves = this.moves.get(subset);
    if (moves) return moves;
    const { budget } = this.scope;
    const targets = new Map<SymbolSet, number[]>();
    for (const member of subset.members) {
      const { transitions } = this.automaton.states[member];
      budget.work(transitions.length * STEPS_PER_LOOKUP);
      for (const { on, to } of transitions) append(targets, on, to);
    }
    // Indexing lone symbols keeps a state with thousands of them linear.
    const lone = new Map<string, number[]>();
    const wide: [SymbolSet, number[]][] = [];
    for (const [on, states] of targets) {
      if (on.negated || on.symbols.length > 1) wide.push([on, states]);
      else for (const state of states) append(lone, on.symbols[0], state);
    }
    const labels = new Map<Subset, SymbolSet[]>();
    for (const { set, symbol } of this.scope.partition(targets.keys())) {
      budget.work(wide.length * STEPS_PER_LOOKUP);
      const seeds = lone.get(symbol) ?? [];
      for (const [on, states] of wide) if (hasSymbol(on, symbol)) for (const state of states) seeds.push(state);
      append(labels, this.close(seeds), set);
    }
    budget.store(4 * labels.size);
    moves = Array.from(labels, ([to, sets]) => ({ on: this.scope.unite(sets), to }));
    this.moves.set(subset, moves);
    return moves;
  }

  private close(seeds: number[]): Subset {
    const { states } = this.automaton;
    const closure = this.automaton.closure(seeds);
    let steps = seeds.length + (closure.length + 8) * STEPS_PER_LOOKUP;
    for (const state of closure) steps += states[state].epsilons.length;
    this.scope.budget.work(steps);
    const sink = closure.find((state) => this.sinks[state]);
    const universal = sink !== undefined;
    const members = new Int32Array(
      universal ? [sink] : closure.filter((state) => states[state].accepting || states[state].transitions.length > 0),
    ).sort();
    const key = universal ? '*' : members.join();
    let subset = this.known.get(key);
    if (!subset) {
      this.scope.budget.store(CELLS_PER_SUBSET + members.length);
      subset = { id: this.known.size, members, universal, accepting: members.some((state) => states[state].accepting) };
      this.known.set(key, subset);
    }
    return subset;
  }
}

export function determinize(scope: Scope, automaton: Automaton): Automaton {
  if (automaton.deterministic) return automaton;
  const subsets = new Subsets(scope, automaton);
  const builder = new Builder(scope);
  const numbers = new Map([[subsets.start, builder.add(subsets.start.accepting)]]);
  for (const [subset, from] of numbers) {
    for (const { on, to } of subsets.movesFrom(subset)) {
      if (to.members.length === 0) continue;
      if (!numbers.has(to)) numbers.set(to, builder.add(to.accepting));
      builder.connect(from, on, numbers.get(to) as number);
    }
  }
  return builder.finish();
}
