import type { Automaton } from './automaton.js';
import { Budget, STEPS_PER_LOOKUP } from './budget.js';
import { AutomataError } from './errors.js';
import { minimize } from './minimize.js';
import { type Regex, re } from './regex.js';
import { reverse } from './reverse.js';
import { Scope } from './scope.js';
import { type Term, Terms } from './terms.js';

/** Once there is an answer, a DFA this much larger than the input will not give a shorter one. */
const TRIAL_GROWTH = 8;
/** Small inputs are cheap to try anyway. */
const MIN_TRIAL_STATES = 2000;

/**
 * Eliminates states from three automata for the language and keeps the shortest result. The minimal DFA gives
 * `[^ p]* p`; the mirrored one gives `[^ p]* q` and `.* p . .`; the automaton as given keeps what its author wrote.
 */
export function toRegex(scope: Scope, automaton: Automaton, maxSize: number): Regex {
  if (!automaton.states.some((state) => state.accepting)) return re.nothing;
  const routes: ((trial: Scope) => Automaton)[] = [
    () => automaton,
    (trial) => reverse(trial, minimize(trial, reverse(trial, automaton))),
    (trial) => minimize(trial, automaton),
  ];
  const { maxStates } = scope.budget;
  const modest = Math.min(maxStates, Math.max(MIN_TRIAL_STATES, TRIAL_GROWTH * automaton.states.length));
  let best: Term | undefined;
  let refusal: AutomataError | undefined;
  for (const route of routes) {
    const trial = new Scope(scope.alphabet, new Budget('toRegex', best ? modest : maxStates));
    try {
      const term = eliminate(trial, route(trial), maxSize);
      if (!best || term.length <= best.length) best = term;
    } catch (error) {
      if (!(error instanceof AutomataError)) throw error;
      if (refusal?.code !== 'regex-too-large') refusal = error;
    }
  }
  if (!best) throw refusal;
  return best.regex;
}

interface Vertex {
  readonly into: Map<Vertex, Term>;
  readonly out: Map<Vertex, Term>;
  loop: Term | undefined;
  cost: number;
}

function eliminate(scope: Scope, { states }: Automaton, maxSize: number): Term {
  const terms = new Terms(scope);
  const vertex = (): Vertex => ({ into: new Map(), out: new Map(), loop: undefined, cost: 0 });
  const link = (from: Vertex, to: Vertex, added: Term): void => {
    const old = from === to ? from.loop : from.out.get(to);
    const term = old ? terms.union([old, added]) : added;
    if (term.size > maxSize) throw tooLarge(term.size, maxSize);
    if (from === to) from.loop = term;
    else {
      from.out.set(to, term);
      to.into.set(from, term);
    }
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
    const loop = gone.loop ? terms.star(gone.loop) : terms.epsilon;
    for (const from of gone.into.keys()) from.out.delete(gone);
    for (const to of gone.out.keys()) to.into.delete(gone);
    for (const [from, before] of gone.into) {
      for (const [to, after] of gone.out) link(from, to, terms.concat([before, loop, after]));
    }
    for (const near of [...gone.into.keys(), ...gone.out.keys()]) {
      scope.budget.work(STEPS_PER_LOOKUP + near.into.size + near.out.size);
      near.cost = cost(near);
    }
  }
  return source.out.get(sink) as Term;
}

/**
 * How much text eliminating a vertex would copy. The fraction breaks ties towards short labels, so that a long chain
 * is joined in halves, not one symbol at a time.
 */
function cost({ into, out, loop }: Vertex): number {
  let before = 0;
  let after = 0;
  for (const term of into.values()) before += term.size;
  for (const term of out.values()) after += term.size;
  const copied = before * (out.size - 1) + after * (into.size - 1) + (loop?.size ?? 0) * (into.size * out.size - 1);
  return copied + (before + after) / (before + after + 1);
}

function tooLarge(needed: number, supplied: number): AutomataError {
  return new AutomataError(
    'regex-too-large',
    `The expression grew to ${needed} symbols before it was finished, but the limit is ${supplied}. ` +
      'Raise maxRegexSize, or keep the automaton: its shortest expression can be exponentially longer.',
    { needed, supplied },
  );
}
