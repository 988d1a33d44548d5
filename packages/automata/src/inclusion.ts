import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import type { Scope } from './scope.js';
import { type Subset, Subsets } from './subsets.js';

/**
 * How many minimal subsets a state remembers. Forgetting one only loses pruning, while scanning them all would make
 * a search with many incomparable subsets quadratic.
 */
const ANTICHAIN_WIDTH = 64;

interface Visit {
  readonly state: number;
  readonly subset: Subset;
  readonly depth: number;
  readonly parent: Visit | undefined;
  /** What was read since the parent; `undefined` after an epsilon move. */
  readonly symbol: string | undefined;
  superseded: boolean;
}

/**
 * Looks for a word of `a` outside `b`, breadth first over a state of `a` and the subset of `b` on the same word.
 * Whatever a subset rejects, a smaller one rejects too, so only an antichain of minimal subsets is followed. A visit
 * gives way only to one that is no deeper, which keeps the witness shortest.
 *
 * Yields after each word length that holds no witness, so that two searches can run in step.
 */
function* search(scope: Scope, a: Automaton, b: Automaton): Generator<undefined, string[] | undefined> {
  const subsets = new Subsets(scope, b);
  const seen = new Set<number>();
  const antichains = new Map<number, Visit[]>();
  let level: Visit[] = [];
  const within = (small: Subset, large: Subset): boolean => isSubset(scope, small.members, large.members);
  const visit = (state: number, subset: Subset, parent?: Visit, symbol?: string): void => {
    const key = subset.id * a.states.length + state;
    scope.budget.work(STEPS_PER_LOOKUP);
    if (subset.universal || seen.has(key)) return;
    seen.add(key);
    scope.budget.store(4);
    const antichain = antichains.get(state) ?? [];
    if (antichain.some((old) => within(old.subset, subset))) return;
    scope.budget.states(++visits);
    const depth = (parent?.depth ?? 0) + (symbol === undefined ? 0 : 1);
    const fresh: Visit = { state, subset, depth, parent, symbol, superseded: false };
    const kept = antichain.filter((old) => {
      if (!within(subset, old.subset)) return true;
      old.superseded ||= old.depth === depth;
      return false;
    });
    if (kept.length < ANTICHAIN_WIDTH) kept.push(fresh);
    antichains.set(state, kept);
    level.push(fresh);
  };
  let visits = 0;
  visit(0, subsets.start);
  while (level.length > 0) {
    for (const at of level) {
      if (at.superseded) continue;
      if (a.states[at.state].accepting && !at.subset.accepting) return spell(at);
      for (const to of a.states[at.state].epsilons) visit(to, at.subset, at);
    }
    yield;
    const closed = level.filter((at) => !at.superseded);
    level = [];
    for (const at of closed) {
      for (const { on, to } of a.states[at.state].transitions) {
        const moves = subsets.movesFrom(at.subset);
        scope.budget.work(moves.length);
        for (const move of moves) {
          if (scope.overlap(on, move.on)) visit(to, move.to, at, scope.alphabet.pick(scope.intersect(on, move.on)));
        }
      }
    }
  }
  return undefined;
}

/** A shortest word that, for one of the pairs, is in the first automaton and not in the second. */
export function counterexample(scope: Scope, pairs: readonly [Automaton, Automaton][]): string[] | undefined {
  const running = new Set(pairs.filter(([a, b]) => a !== b).map(([a, b]) => search(scope, a, b)));
  while (running.size > 0) {
    for (const one of running) {
      const { done, value } = one.next();
      if (value) return value;
      if (done) running.delete(one);
    }
  }
  return undefined;
}

function spell(end: Visit): string[] {
  const word: string[] = [];
  for (let at: Visit | undefined = end; at; at = at.parent) if (at.symbol !== undefined) word.push(at.symbol);
  return word.reverse();
}

function isSubset(scope: Scope, small: Int32Array, large: Int32Array): boolean {
  let i = 0;
  let j = 0;
  while (i < small.length && small.length - i <= large.length - j && small[i] >= large[j]) {
    if (small[i] === large[j]) i++;
    j++;
  }
  scope.budget.work(1 + (j >>> 1));
  return i === small.length;
}
