import type { Automaton } from './automaton.js';
import { STEPS_PER_LOOKUP } from './budget.js';
import { AutomataError } from './errors.js';
import type { Scope } from './scope.js';
import { type Term, Terms } from './terms.js';

/** Every label ends up in the result, but simplification shrinks them: give up when together they are this far over. */
const SHRINKAGE = 4;
/** A union is simplified as it grows, to guide the order, up to this many symbols. Past it that would be quadratic. */
const MAX_EAGER_UNION = 64;

/** The alternatives on an edge. */
interface Label {
  terms: Term[];
  size: number;
}

interface Vertex {
  readonly into: Map<Vertex, Label>;
  readonly out: Map<Vertex, Label>;
  readonly loop: Label;
  cost: number;
}

/** State elimination, cheapest state first, for an automaton that accepts something. */
export function eliminate(scope: Scope, { states }: Automaton, maxSize: number): Term {
  const terms = new Terms(scope);
  let total = 0;
  const vertex = (): Vertex => ({ into: new Map(), out: new Map(), loop: { terms: [], size: 0 }, cost: 0 });
  const settle = (label: Label): Term => {
    const term = label.terms.length === 1 ? label.terms[0] : terms.union(label.terms);
    total += term.size - label.size;
    label.terms = [term];
    label.size = term.size;
    if (term.size > maxSize) throw tooLarge(term.size, maxSize);
    return term;
  };
  const link = (from: Vertex, to: Vertex, term: Term): void => {
    const label = from === to ? from.loop : (from.out.get(to) ?? { terms: [], size: 0 });
    scope.budget.store(2);
    label.terms.push(term);
    label.size += term.size;
    total += term.size;
    if (label.size <= MAX_EAGER_UNION) settle(label);
    if (total > SHRINKAGE * maxSize) throw tooLarge(Math.ceil(total / SHRINKAGE), maxSize);
    if (from === to) return;
    from.out.set(to, label);
    to.into.set(from, label);
  };
  const source = vertex();
  const sink = vertex();
  const vertices = states.map(vertex);
  link(source, vertices[0], terms.epsilon);
  states.forEach(({ accepting, transitions, epsilons }, state) => {
    for (const { on, to } of transitions) link(vertices[state], vertices[to], terms.set(on));
    for (const to of epsilons) link(vertices[state], vertices[to], terms.epsilon);
    if (accepting) link(vertices[state], sink, terms.epsilon);
  });
  for (const each of vertices) each.cost = cost(each);
  while (vertices.length > 0) {
    scope.budget.work(vertices.length);
    let cheapest = 0;
    for (let i = 1; i < vertices.length; i++) if (vertices[i].cost <= vertices[cheapest].cost) cheapest = i;
    const [gone] = vertices.splice(cheapest, 1);
    const loop = terms.star(settle(gone.loop));
    for (const label of [gone.loop, ...gone.into.values(), ...gone.out.values()]) {
      const { size } = settle(label);
      total -= size;
    }
    for (const from of gone.into.keys()) from.out.delete(gone);
    for (const to of gone.out.keys()) to.into.delete(gone);
    for (const [from, before] of gone.into) {
      for (const [to, after] of gone.out) link(from, to, terms.concat([settle(before), loop, settle(after)]));
    }
    for (const near of [...gone.into.keys(), ...gone.out.keys()]) {
      scope.budget.work(STEPS_PER_LOOKUP + near.into.size + near.out.size);
      near.cost = cost(near);
    }
  }
  return settle(source.out.get(sink) as Label);
}

/**
 * How much text eliminating a vertex would copy. The fraction breaks ties towards short labels, so that a long chain
 * is joined in halves, not one symbol at a time.
 */
function cost({ into, out, loop }: Vertex): number {
  let before = 0;
  let after = 0;
  for (const label of into.values()) before += label.size;
  for (const label of out.values()) after += label.size;
  const copied = before * (out.size - 1) + after * (into.size - 1) + loop.size * (into.size * out.size - 1);
  return copied + (before + after) / (before + after + 1);
}

function tooLarge(needed: number, supplied: number): AutomataError {
  return new AutomataError(
    'regex-too-large',
    `The expression was growing to ${needed} symbols or more, but the limit is ${supplied}. ` +
      'Raise maxRegexSize, or keep the automaton: its shortest expression can be exponentially longer.',
    { needed, supplied },
  );
}
