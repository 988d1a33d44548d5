import { type Automaton, Machine, type State, type Transition } from './automaton.js';
import { CELLS_PER_TRANSITION, STEPS_PER_LOOKUP } from './budget.js';
import { append } from './multimap.js';
import type { Scope } from './scope.js';
import { intersect, isNothing, type SymbolSet } from './symbol-set.js';

interface Draft {
  accepting: boolean;
  transitions: Transition[];
  epsilons: number[];
}

/** The only way to make an automaton, so that every state and transition is paid for. */
export class Builder {
  private readonly scope: Scope;
  private readonly drafts: Draft[] = [];

  constructor(scope: Scope) {
    this.scope = scope;
  }

  add(accepting = false): number {
    this.scope.budget.states(this.drafts.length + 1);
    this.scope.budget.store(CELLS_PER_TRANSITION);
    return this.drafts.push({ accepting, transitions: [], epsilons: [] }) - 1;
  }

  connect(from: number, set: SymbolSet, to: number): void {
    const on = this.scope.intern(set);
    if (isNothing(on)) return;
    this.scope.budget.store(CELLS_PER_TRANSITION);
    this.drafts[from].transitions.push({ on, to });
  }

  epsilon(from: number, to: number): void {
    this.scope.budget.store(2);
    if (from !== to) this.drafts[from].epsilons.push(to);
  }

  /** Copies an automaton in and returns the number that its state 0 gets. */
  copy(source: Automaton, accepting: (state: number) => boolean): number {
    const offset = this.drafts.length;
    // A negated set made over another closed alphabet must not grow to cover this one's further symbols.
    const foreign = source.alphabet !== this.scope.alphabet.symbols ? source.alphabet : undefined;
    const confined = new Map<SymbolSet, SymbolSet>();
    for (let state = 0; state < source.states.length; state++) this.add(accepting(state));
    source.states.forEach(({ transitions, epsilons }, state) => {
      for (const { on, to } of transitions) {
        if (foreign && on.negated && !confined.has(on)) {
          confined.set(on, intersect(on, { negated: false, symbols: foreign }));
        }
        this.connect(offset + state, confined.get(on) ?? on, offset + to);
      }
      for (const to of epsilons) this.epsilon(offset + state, offset + to);
    });
    return offset;
  }

  /** Trims, and contracts needless epsilon moves: products cost the square of what is left. */
  finish(start = 0): Automaton {
    let states = this.renumber(this.drafts, start, liveStates(this.drafts));
    if (states.some((state) => state.epsilons.length > 0)) {
      states = this.contract(states, soleExits(states));
      states = this.contract(states, soleEntries(states));
    }
    return new Machine(states, this.scope.alphabet);
  }

  /** Merges each state into its `host`. Trimness rules out a cycle of hosts. */
  private contract(states: readonly State[], host: Int32Array): State[] {
    for (let state = 0; state < host.length; state++) {
      let root = state;
      while (host[root] !== root) root = host[root];
      for (let at = state; at !== root; ) {
        const next = host[at];
        host[at] = root;
        at = next;
      }
    }
    const merged = states.map((): Draft => ({ accepting: false, transitions: [], epsilons: [] }));
    states.forEach(({ accepting, transitions, epsilons }, state) => {
      const draft = merged[host[state]];
      draft.accepting ||= accepting;
      for (const { on, to } of transitions) draft.transitions.push({ on, to: host[to] });
      for (const to of epsilons) if (host[to] !== host[state]) draft.epsilons.push(host[to]);
    });
    return this.renumber(merged, host[0], new Uint8Array(states.length).fill(1));
  }

  /** Numbers the live states breadth first, and unites parallel transitions. */
  private renumber(states: readonly State[], start: number, live: Uint8Array): State[] {
    if (!live[start]) return [{ accepting: false, transitions: [], epsilons: [] }];
    const numbers = new Int32Array(states.length).fill(-1);
    const order: number[] = [];
    const numberOf = (state: number): number => {
      if (numbers[state] < 0) numbers[state] = order.push(state) - 1;
      return numbers[state];
    };
    numberOf(start);
    const result: State[] = [];
    for (const state of order) {
      const { accepting, transitions, epsilons } = states[state];
      this.scope.budget.work((1 + transitions.length + epsilons.length) * STEPS_PER_LOOKUP);
      const byTarget = new Map<number, SymbolSet[]>();
      for (const { on, to } of transitions) if (live[to]) append(byTarget, numberOf(to), on);
      result.push({
        accepting,
        transitions: Array.from(byTarget, ([to, sets]) => ({ on: this.scope.unite(sets), to })),
        epsilons: [...new Set(epsilons)].filter((to) => live[to]).map(numberOf),
      });
    }
    return result;
  }
}

/** The states from which an accepting one can be reached. */
function liveStates(states: readonly State[]): Uint8Array {
  const sources = states.map((): number[] => []);
  states.forEach(({ transitions, epsilons }, state) => {
    for (const { to } of transitions) sources[to].push(state);
    for (const to of epsilons) sources[to].push(state);
  });
  const live = Uint8Array.from(states, (state) => Number(state.accepting));
  const queue = [...states.keys()].filter((state) => live[state]);
  for (const state of queue) {
    for (const source of sources[state]) {
      if (!live[source]) queue.push(source);
      live[source] = 1;
    }
  }
  return live;
}

/** A state that can only move on by one epsilon is its target. */
function soleExits(states: readonly State[]): Int32Array {
  return Int32Array.from(states, ({ accepting, transitions, epsilons }, state) =>
    !accepting && transitions.length === 0 && epsilons.length === 1 ? epsilons[0] : state,
  );
}

/** A state that is only entered by one epsilon is part of its source. */
function soleEntries(states: readonly State[]): Int32Array {
  const entries = new Int32Array(states.length);
  entries[0] = 1;
  for (const { transitions, epsilons } of states) {
    for (const { to } of transitions) entries[to]++;
    for (const to of epsilons) entries[to]++;
  }
  const host = Int32Array.from(states.keys());
  states.forEach(({ epsilons }, state) => {
    for (const to of epsilons) if (entries[to] === 1) host[to] = state;
  });
  return host;
}
